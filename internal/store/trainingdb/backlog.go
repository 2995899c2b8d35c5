package trainingdb

import (
	"context"
	"database/sql"
	"encoding/json"
	"time"

	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/background"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/matchdb"
)

const (
	// backlogStep is how many old matches are read at a time.
	backlogStep = 10
	// missesLast is the age past which an old match adds to the plot, but not to the deck.
	missesLast = 90 * 24 * time.Hour
)

// CatchUp counts the rounds that were played before there was Training. It returns once none is left, or the
// context ends. It leaves the database to others for half of the time, and any number of nodes may run it.
func (s Store) CatchUp(ctx context.Context) {
	ctx, caughtUp := context.WithCancel(ctx)
	defer caughtUp()
	background.Repeat(ctx, 0, time.Minute, "counting old matches for Training must wait", func(ctx context.Context) error {
		for {
			matches, err := s.oldMatches(ctx)
			if err != nil {
				return err
			}
			if len(matches) == 0 {
				caughtUp()
				return nil
			}
			if err := store.WriteEach(ctx, s.DB, matches, count); err != nil {
				return err
			}
		}
	})
}

// oldMatch is as much of a match as Training needs.
type oldMatch struct {
	played
	// uncounted is how many of its rounds are older than Training.
	uncounted int
	rounds    []*match.Round
}

// oldMatches does the reading and decoding, for which no write need wait.
func (s Store) oldMatches(ctx context.Context) ([]oldMatch, error) {
	matches, err := store.Collect(ctx, s.DB, func(row *sql.Rows, m *oldMatch) error {
		return row.Scan(&m.id, store.FromJSON(&m.setup.Rules), store.FromJSON(&m.setup.Repeats), store.FromMillis(&m.at), &m.uncounted)
	}, "SELECT id, options, repeats, created_at, rounds FROM (SELECT * FROM training_backlog LIMIT $1) waiting JOIN matches ON id = match_id ORDER BY id", backlogStep)
	for i := 0; err == nil && i < len(matches); i++ {
		err = s.readRest(ctx, &matches[i])
	}
	return matches, err
}

func count(t *store.Tx, m oldMatch) {
	if t.Exec("DELETE FROM training_backlog WHERE match_id = $1", m.id) == 0 {
		return // another node has counted it
	}
	m.addShares(t, m.rounds...)
	for i := 0; i < len(m.rounds) && time.Since(m.at) < missesLast; i++ {
		m.addMisses(t, m.rounds[i])
	}
}

func (s Store) readRest(ctx context.Context, m *oldMatch) (err error) {
	m.setup.Contestants, err = store.Collect(ctx, s.DB, func(row *sql.Rows, c *play.Contestant) error { return row.Scan(&c.Level, &c.Name) },
		"SELECT level, name FROM seats WHERE match_id = $1 ORDER BY seat", m.id)
	if err != nil {
		return err
	}
	rounds, err := matchdb.New(s.DB).Rounds(ctx, m.id)
	for i := 0; err == nil && i < len(rounds) && rounds[i].Number <= m.uncounted; i++ {
		m.rounds = append(m.rounds, new(match.Round))
		err = json.Unmarshal([]byte(rounds[i].Text), m.rounds[i])
	}
	return err
}
