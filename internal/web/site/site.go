// Package site serves the pages that belong to no one game: Home, How to Play, Settings and About.
package site

import (
	"context"
	"net/http"
	"time"

	. "maragu.dev/gomponents"

	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/lexicon/packs"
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
	Packs   *packs.Collection
	Matches Matches
	Version string
	// Ready reports whether the database, and any cluster, can be reached.
	Ready func(context.Context) error
}

// Routes adds the pages to the site.
func (a Pages) Routes(rt *page.Router) {
	rt.Fill(page.EveryHead, page.Unpost)
	rt.Handle("GET /{$}", a.home)
	rt.Handle("GET /how-to-play", a.howToPlay)
	rt.Handle("GET /about", a.about)
	rt.Handle("GET /settings", a.settings)
	rt.Handle("POST /settings", saveSettings)
	settingRoutes(rt.API("Accounts"))
	rt.HandleUpload("POST /settings/packs", lexicon.MaxPackBytes+2*packs.MaxLicenceBytes, owner(a.addPack))
	rt.Handle("GET "+removePackPath, owner(a.askToRemovePack))
	rt.Handle("POST "+removePackPath, owner(a.removePack))
	rt.Handle("/", func(*page.Visit) error { return page.ErrMissing })
	rt.Mux.HandleFunc("GET /healthz", alive)
	rt.Mux.HandleFunc("GET /readyz", a.ready)
}

// alive asks nothing of the database, since restarting the program would not bring that back.
func alive(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Server", "wordhall")
	_, _ = w.Write([]byte("ok\n"))
}

func (a Pages) ready(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), 2*time.Second)
	defer cancel()
	if a.Ready(ctx) != nil {
		http.Error(w, "the database or the cluster does not answer", http.StatusServiceUnavailable)
		return
	}
	alive(w, r)
}
