// Package preview draws the pictures that chat programs show beside a link. They hold no player's text and no answer.
package preview

import (
	"bytes"
	"image/png"
	"net/http"
	"sync"
)

// The size of a picture, in pixels.
const (
	Width  = 1200
	Height = 630
)

// Picture names a design.
type Picture string

// The pictures.
const (
	Wordhall   Picture = "wordhall"
	Arena      Picture = "arena"
	DailyArena Picture = "daily-arena"
	BeatMyGame Picture = "beat-my-game"
	Invitation Picture = "invitation"
	Fives      Picture = "fives"
	Race       Picture = "race"
	Cryptic    Picture = "cryptic"
)

var drawings = map[Picture]func() []byte{
	Wordhall:   drawing(paper, row{"WORD", "bbbb"}, row{"HALL", "yyyy"}),
	Arena:      drawing(studio, row{"WORDHALL", "bbbbbbbb"}, row{"ARENA", "yyyyy"}),
	DailyArena: drawing(studio, row{"DAILY", "yyyyy"}, row{"ARENA", "bbbbb"}),
	BeatMyGame: drawing(studio, row{"BEAT", "yyyy"}, row{"MY GAME", "bb bbbb"}),
	Invitation: drawing(studio, row{"JOIN", "bbbb"}, row{"ME", "yy"}),
	Fives:      drawing(paper, row{"SIEVE", "ygyyx"}, row{"FIVES", "ggggg"}),
	Race:       drawing(paper, row{"FIVES", "xxxyx"}, row{"RACE", "gggg"}),
	Cryptic:    drawing(paper, row{"DAILY", "xxxxx"}, row{"CRYPTIC", "gggyggg"}),
}

// Path returns the picture's address on the site.
func (p Picture) Path() string { return "/previews/" + string(p) + ".png" }

// Routes serves the pictures. Each is drawn when it is first asked for.
func Routes(mux *http.ServeMux) {
	for picture, file := range drawings {
		mux.HandleFunc("GET "+picture.Path(), func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", "image/png")
			w.Header().Set("Cache-Control", "public, max-age=86400")
			_, _ = w.Write(file()) // fails only if the visitor has gone
		})
	}
}

func drawing(ground shade, rows ...row) func() []byte {
	return sync.OnceValue(func() []byte {
		var file bytes.Buffer
		_ = png.Encode(&file, draw(ground, rows)) // writing to memory cannot fail
		return file.Bytes()
	})
}
