package main

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/cookiejar"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/wordhall/wordhall/internal/must"
)

// server is the real program, running, and one visitor to it.
type server struct {
	URL string `json:"url"`

	b       *testing.B
	client  *http.Client
	process *os.Process
	stop    func()
}

func build(b *testing.B) string {
	program := filepath.Join(b.TempDir(), "wordhall.exe")
	if out, err := exec.Command("go", "build", "-o", program, ".").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	return program
}

// start returns once the program has printed its address.
func start(b *testing.B, program, dataDir string, flags ...string) *server {
	command := exec.CommandContext(b.Context(), program, append(flags, "--no-browser", "--json", "--addr", "127.0.0.1:0", "--data-dir", dataDir)...)
	printed, err := command.StdoutPipe()
	must.Succeed(b, err)
	must.Succeed(b, command.Start())
	jar, _ := cookiejar.New(nil)
	s := &server{b: b, client: &http.Client{Jar: jar}, process: command.Process, stop: func() { _, _ = command.Process.Kill(), command.Wait() }}
	must.Succeed(b, json.NewDecoder(printed).Decode(s))
	return s
}

// load reads a page, and says where any redirects led.
func (s *server) load(method, address string) (path, body string) {
	request, err := http.NewRequest(method, s.URL+address, nil)
	must.Succeed(s.b, err)
	response, err := s.client.Do(request)
	must.Succeed(s.b, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		s.b.Fatalf("%s: %s, %v", response.Request.URL, response.Status, err)
	}
	return response.Request.URL.Path, string(text)
}

// BenchmarkFirstPage times the program from exec until Home has been read.
func BenchmarkFirstPage(b *testing.B) {
	program, used := build(b), b.TempDir()
	start(b, program, used).stop()
	measure := func(dataDir func() string) func(*testing.B) {
		return func(b *testing.B) {
			for b.Loop() {
				s := start(b, program, dataDir())
				s.load(http.MethodGet, "/")
				b.StopTimer()
				s.stop()
				b.StartTimer()
			}
		}
	}
	b.Run("fresh", measure(b.TempDir))
	b.Run("existing", measure(func() string { return used }))
}
