package app

import (
	"time"

	"github.com/wordhall/wordhall/internal/rating"
	"github.com/wordhall/wordhall/internal/store/ratingdb"
	"github.com/wordhall/wordhall/internal/uplink"
	"github.com/wordhall/wordhall/internal/web/page"
	ratingweb "github.com/wordhall/wordhall/internal/web/rating"
	uplinkweb "github.com/wordhall/wordhall/internal/web/uplink"
)

// Ratings configures ratings.
type Ratings struct {
	Decay bool `name:"rating-decay" help:"Take 10 points from a rating for every 90 days without a rated match."`
}

func (a *App) ratings(config Config, router *page.Router) {
	service := rating.NewService(ratingdb.New(a.store), time.Now)
	if config.Ratings.Decay {
		a.upkeep.Go(service.Decay)
	}
	remote := uplink.Ratings{Uplink: a.online.Uplink}
	backends := map[uplinkweb.Backend]ratingweb.Backend{
		uplinkweb.App:    {Ratings: service},
		uplinkweb.Server: {Ratings: remote, Edit: remote.Edit, AccountPath: uplinkweb.Path},
		uplinkweb.Copy:   {Ratings: uplink.KeptRatings{Ratings: remote}, Edit: remote.Edit, AccountPath: uplinkweb.Path, Notice: uplinkweb.KeptNotice},
	}
	backend := func(v *page.Visit) ratingweb.Backend { return backends[uplinkweb.BackendOf(v)] }
	router.Wrap(a.online.Profiles, ratingweb.Pages{Backend: backend, Games: a.dailies.scored()}.Routes)
}
