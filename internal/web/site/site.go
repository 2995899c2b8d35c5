// Package site serves the pages that belong to no one game: Home, How to Play, Settings and About.
package site

import (
	"context"
	"net/http"

	. "maragu.dev/gomponents"

	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/lexicon/shelf"
	"github.com/wordhall/wordhall/internal/web/page"
)

// Game is a game's part in the shared pages.
type Game interface {
	// Poster is its card on Home, and Recent what goes beneath the cards.
	Poster(*page.Visit) (Node, error)
	Recent(*page.Visit) (Node, error)
	// Rules is its section of How to Play.
	Rules(*page.Visit) Node
}

// Pages are the shared pages.
type Pages struct {
	Games   []Game
	Shelf   *shelf.Shelf
	Version string
	// Ping reports whether the database answers.
	Ping func(context.Context) error
}

// Routes adds the pages to the site.
func (a Pages) Routes(rt *page.Router) {
	rt.Handle("GET /{$}", a.home)
	rt.Handle("GET /how-to-play", a.howToPlay)
	rt.Handle("GET /about", a.about)
	rt.Handle("GET /settings", a.settings)
	rt.Handle("POST /settings", a.saveSettings)
	rt.Handle("PUT /api/v1/settings/sound", saveSound)
	rt.Handle("PUT /api/v1/settings/emotes", saveEmotes)
	rt.HandleUpload("POST /settings/packs", lexicon.MaxPackBytes+2*shelf.MaxLicenceBytes, owner(a.addPack))
	rt.Handle("POST /settings/packs/remove", owner(a.removePack))
	rt.Handle("/", func(*page.Visit) error { return page.ErrMissing })
	rt.Mux.HandleFunc("GET /healthz", a.health)
}

func (a Pages) health(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Server", "wordhall")
	if err := a.Ping(r.Context()); err != nil {
		http.Error(w, "the database does not answer", http.StatusServiceUnavailable)
		return
	}
	_, _ = w.Write([]byte("ok\n"))
}
