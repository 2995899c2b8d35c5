package app

import (
	"context"
	"net/http"
	"sync"

	"github.com/wordhall/wordhall/internal/household"
	"github.com/wordhall/wordhall/internal/store/arenadb"
	"github.com/wordhall/wordhall/internal/uplink"
	"github.com/wordhall/wordhall/internal/web"
	lobbyweb "github.com/wordhall/wordhall/internal/web/lobby"
	"github.com/wordhall/wordhall/internal/web/page"
	ratingweb "github.com/wordhall/wordhall/internal/web/rating"
	uplinkweb "github.com/wordhall/wordhall/internal/web/uplink"
)

// presetServer is the server that an app uses until its owner chooses. A build sets it with -ldflags -X.
var presetServer string

// goOnline puts an app's link to a server in front of its site, and resumes any hosting.
func (a *App) goOnline(ctx context.Context, config Config, home *page.Router, link *uplink.Uplink) (http.Handler, error) {
	front, away, kept := home.Beside(), home.Beside(), home.Beside()
	ratings := uplink.Ratings{Uplink: link}
	lobbyweb.Pages{Lobby: func(*page.Visit) lobbyweb.Lobby { return uplink.Lobby{Uplink: link} }}.Routes(away)
	profiles := ratingweb.Pages{Ratings: ratings, Games: a.dailies.scored(), Edit: ratings.Edit, AccountPath: uplinkweb.Path}
	profiles.Routes(away)
	away.Handle("/", func(*page.Visit) error { return page.ErrMissing })
	profiles.Ratings, profiles.Notice = uplink.KeptRatings{Ratings: ratings}, uplinkweb.KeptNotice
	profiles.Routes(kept)

	site, err := web.Guard(front.Mux, config.PublicURL)
	if err != nil {
		return nil, err
	}
	host := &household.Host{Store: a.store, Site: page.ForNeighbours(site), IP: config.HostIP}
	uplinkweb.Pages{
		Uplink: link, Host: host, Fives: a.dailies.fives.Service, Archive: arenadb.New(a.store), Home: home.Mux, Away: away.Mux, Kept: kept.Mux,
	}.Routes(front)
	front.Fill(page.EveryHead, lobbyweb.Presence(func(v *page.Visit) bool {
		if !v.Owner() || host.On() {
			return lobbyweb.IsNamed(v)
		}
		_, err := link.Link(v.R.Context(), v.Player.ID)
		return err == nil
	}))
	host.Resume(ctx)

	var running sync.WaitGroup
	syncing, stop := context.WithCancel(ctx)
	running.Go(func() { link.Run(syncing) })
	a.goOffline = func() {
		host.Close()
		stop()
		running.Wait()
	}
	return site, nil
}
