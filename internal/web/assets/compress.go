package assets

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"

	"github.com/andybalholm/brotli"
)

type compressor interface {
	io.WriteCloser
	Reset(io.Writer)
}

// encodings are in order of preference. Browsers offer Brotli only over HTTPS and to their own machine.
// One compressor serves every file in turn, since each is compressed only once and a compressor takes most of a megabyte.
var encodings = [...]struct {
	name       string
	compressor func() compressor
}{
	// The highest quality would save another twentieth, for forty times the work.
	{"br", sync.OnceValue(func() compressor {
		return brotli.NewWriterOptions(nil, brotli.WriterOptions{Quality: 6, LGWin: 16})
	})},
	{"gzip", sync.OnceValue(func() compressor {
		w, _ := gzip.NewWriterLevel(nil, gzip.BestCompression)
		return w
	})},
}

var compressing sync.Mutex

// Body is a file that never changes. It is compressed in an encoding when a client first takes that.
type Body struct {
	Plain   []byte
	encoded [len(encodings)]func() []byte
}

// NewBody returns the body for some bytes, which it keeps.
func NewBody(plain []byte) *Body {
	b := &Body{Plain: plain}
	for i, encoding := range encodings {
		b.encoded[i] = sync.OnceValue(func() []byte { return compressed(encoding.compressor(), plain) })
	}
	return b
}

// Send answers with the body, in the best encoding that the request offers without reservation.
func (b *Body) Send(w http.ResponseWriter, r *http.Request) {
	offered := strings.Split(strings.ReplaceAll(r.Header.Get("Accept-Encoding"), " ", ""), ",")
	text := b.Plain
	for i, encoding := range encodings {
		if slices.Contains(offered, encoding.name) {
			w.Header().Set("Content-Encoding", encoding.name)
			text = b.encoded[i]()
			break
		}
	}
	w.Header().Set("Vary", "Accept-Encoding")
	_, _ = w.Write(text) // fails only if the visitor has gone
}

func compressed(w compressor, plain []byte) []byte {
	compressing.Lock()
	defer compressing.Unlock()
	var small bytes.Buffer
	w.Reset(&small)
	_, _ = w.Write(plain) // writing to memory cannot fail
	_ = w.Close()
	return bytes.Clone(small.Bytes())
}
