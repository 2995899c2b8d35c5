package app

import (
	"context"
	"time"

	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/play/live"
	"github.com/wordhall/wordhall/internal/play/tournament"
	"github.com/wordhall/wordhall/internal/social"
	"github.com/wordhall/wordhall/internal/store/tournamentdb"
	"github.com/wordhall/wordhall/internal/web/matchsocket"
	"github.com/wordhall/wordhall/internal/web/page"
	tournamentweb "github.com/wordhall/wordhall/internal/web/tournament"
	uplinkweb "github.com/wordhall/wordhall/internal/web/uplink"
)

// tournaments serves them, and keeps moving them on until the app closes.
func (a *App) tournaments(config Config, router *page.Router, people *social.People) *tournament.Service {
	service := tournament.New(tournament.Config{
		Store: tournamentdb.New(a.store), People: people, Now: time.Now, SignInOffered: config.SignIn.Offered(),
		Games: map[string]tournament.Rulebook{arena.Name: arena.Challenges{}}, DefaultGame: arena.Name,
	})
	remote := func(v *page.Visit) bool { return uplinkweb.BackendOf(v) != uplinkweb.App }
	router.Wrap(a.online.Choose, tournamentweb.Pages{Tournaments: service, Remote: remote}.Routes)
	a.upkeep.Go(func(ctx context.Context) { service.Run(ctx, time.Second) })
	return service
}

// fairGallery keeps a tournament's players from watching the deals that they have yet to play.
type fairGallery struct {
	matchsocket.Hall
	tournaments *tournament.Service
}

func (g fairGallery) Join(ctx context.Context, ticket live.Ticket) (live.Line, error) {
	if err := g.tournaments.MayWatch(ctx, ticket.Player, ticket.Match); err != nil {
		return nil, err
	}
	return g.Hall.Join(ctx, ticket)
}
