package desktop

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"sync"
)

const (
	firstPort  = 8746
	portsToTry = 20
)

// The window's smallest size, and its first, which fits a laptop's screen at 150%.
var (
	Smallest  = Size{Width: 360, Height: 600}
	firstSize = Size{Width: 1100, Height: 660}
)

// notes are what the app remembers between launches. Later releases read them.
type notes struct {
	// Port is the one to ask for, because browser storage belongs to a port. Address is what the app last got.
	Port    int    `json:"port"`
	Address string `json:"address"`
	Size    Size   `json:"size"`
	// Zoom is a percentage, or 0 if the player has never zoomed.
	Zoom int `json:"zoom,omitempty"`
	// Key tells the app's own display, and a second launch, from anything else that can reach the port.
	Key string `json:"key"`
	// Session is the player's token. Not every web view keeps cookies.
	Session string `json:"session"`
	// Locker and Others are the cookies that hold the device's other players.
	Locker string `json:"locker,omitempty"`
	Others string `json:"others,omitempty"`
}

// memory keeps the notes in a file. It is safe for concurrent use.
type memory struct {
	path  string
	mu    sync.Mutex
	notes notes
}

// recall reads the notes, with a fresh start for whatever is missing or damaged.
func recall(dataDir string) *memory {
	m := &memory{path: filepath.Join(dataDir, "desktop.json")}
	text, _ := os.ReadFile(m.path)
	_ = json.Unmarshal(text, &m.notes)
	m.notes.Key = cmp.Or(m.notes.Key, rand.Text())
	if size := m.notes.Size; size.Width < Smallest.Width || size.Height < Smallest.Height {
		m.notes.Size = firstSize
	}
	return m
}

func (m *memory) read() notes {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.notes
}

// change replaces the file whole, so that a power cut leaves the old notes or the new.
func (m *memory) change(edit func(*notes)) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	edit(&m.notes)
	draft, err := os.OpenFile(m.path+".new", os.O_WRONLY|os.O_CREATE|os.O_TRUNC|os.O_SYNC, 0o600)
	if err != nil {
		return err
	}
	if err := cmp.Or(json.NewEncoder(draft).Encode(m.notes), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), m.path)
}

// listen takes the remembered port. While something else has that, it takes the
// next free one up, which is then likely to be the same each time.
func (m *memory) listen() (net.Listener, error) {
	wanted := cmp.Or(m.read().Port, firstPort)
	for step := 0; ; step++ {
		port := wanted + step
		if step == portsToTry {
			port = 0
		}
		listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port))
		if err != nil && step < portsToTry {
			continue
		} else if err != nil {
			return nil, err
		}
		err = m.change(func(n *notes) {
			n.Port, n.Address = cmp.Or(n.Port, listener.Addr().(*net.TCPAddr).Port), "http://"+listener.Addr().String()
		})
		if err != nil {
			listener.Close()
			return nil, err
		}
		return listener, nil
	}
}
