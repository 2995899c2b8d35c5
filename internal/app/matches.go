package app

import (
	"context"
	"time"

	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/daily"
	"github.com/wordhall/wordhall/internal/bus"
	"github.com/wordhall/wordhall/internal/fives/race"
	"github.com/wordhall/wordhall/internal/lexicon/packs"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/cluster"
	"github.com/wordhall/wordhall/internal/play/live"
	"github.com/wordhall/wordhall/internal/play/room"
	"github.com/wordhall/wordhall/internal/social"
	"github.com/wordhall/wordhall/internal/store/arenadb"
	"github.com/wordhall/wordhall/internal/store/dailydb"
	"github.com/wordhall/wordhall/internal/store/matchdb"
	"github.com/wordhall/wordhall/internal/store/racedb"
	"github.com/wordhall/wordhall/internal/store/roomdb"
	"github.com/wordhall/wordhall/internal/store/socialdb"
	"github.com/wordhall/wordhall/internal/store/tournamentdb"
	"github.com/wordhall/wordhall/internal/store/trainingdb"
)

// tables are where matches run: one hall, or a cluster of them.
type tables interface {
	bus.Bus
	Join(ctx context.Context, ticket live.Ticket) (live.Line, error)
	Chat(ctx context.Context, id, player string) ([]social.Quote, error)
	Ready() error
	Close()
}

type loneHall struct {
	*live.Hall
	bus.Local
}

func (*loneHall) Ready() error { return nil }

func (a *App) openTables(ctx context.Context, config Config, dictionaries *packs.Collection) (tables, error) {
	pace := 1.0
	if config.TestPace != 0 {
		if err := a.store.MarkForTests(ctx); err != nil {
			return nil, err
		}
		pace = config.TestPace
	}
	games := play.Games{arena.Name: daily.Opener(arena.Opener(dictionaries, arenadb.New(a.store)), dailydb.New(a.store))}
	games[room.Name] = room.Opener(roomGames, roomdb.New(a.store))
	games[race.Name] = race.Open
	matches := matchdb.New(a.store, racedb.Follow, arenadb.Follow, dailydb.Follow, trainingdb.Follow, tournamentdb.Follow, roomdb.Follow)
	newHall := func(store live.Store) *live.Hall {
		hall := live.NewHall(store, socialdb.New(a.store), games, pace)
		hall.Panicked = func(id, detail string) { a.reporter.Panicked("", id, detail) }
		return hall
	}
	if config.NATSURL == "" {
		hall := newHall(matches)
		hall.Attend(time.Duration(float64(30*time.Second) / pace))
		return &loneHall{Hall: hall}, hall.Recover(ctx)
	}
	return cluster.Join(ctx, cluster.Config{
		NATS: config.NATSURL, NewHall: newHall,
		NewLease: func(ctx context.Context) (cluster.Lease, error) { return matches.Lease(ctx, cluster.LeaseLife) },
	})
}
