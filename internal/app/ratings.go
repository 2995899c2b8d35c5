package app

import (
	"context"
	"time"

	"github.com/wordhall/wordhall/internal/rating"
	"github.com/wordhall/wordhall/internal/store/ratingdb"
	"github.com/wordhall/wordhall/internal/web/page"
	ratingweb "github.com/wordhall/wordhall/internal/web/rating"
)

// Ratings configures ratings.
type Ratings struct {
	Decay bool `name:"rating-decay" help:"Take 10 points from a rating for every 90 days without a rated match."`
}

func (a *App) ratings(ctx context.Context, config Config, router *page.Router) error {
	service := rating.NewService(ratingdb.New(a.store), time.Now)
	if config.Ratings.Decay {
		go service.Decay(ctx)
	}
	ratingweb.Pages{Ratings: service, Games: a.dailies.scored()}.Routes(router)
	return nil
}
