package crowd

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play"
)

// bout is one match, and what its players have seen of it between them.
type bout struct {
	*crowd
	id      string
	players []*player
	// resignAt is zero for a match that is to be played out.
	resignAt time.Time

	mu       sync.Mutex
	live     bool
	result   *play.Outcome
	revealed int
	// timed is the latest round whose close has been measured, or must not be.
	timed int
}

// pair has one new guest post a challenge and another accept it by its code.
func (c *crowd) pair(ctx context.Context) (*bout, error) {
	if c.RoomSize > 0 {
		return c.gather(ctx)
	}
	b := &bout{crowd: c}
	for _, name := range []string{"Soak host", "Soak caller"} {
		g, err := c.enrol(ctx, name)
		if err != nil {
			return nil, err
		}
		b.players = append(b.players, b.newPlayer(g))
	}
	host, caller, again := b.players[0], b.players[1], false
	return b, host.persist(ctx, func(ctx context.Context) error {
		if again {
			caller.moveOn()
			if state, err := host.client().State(ctx); err != nil || state.Match != nil {
				return b.adopt(state, err)
			}
		}
		again = true
		state, err := host.client().Post(ctx, c.terms())
		if err != nil || state.Challenge == nil {
			return b.adopt(state, err)
		}
		challenge, err := caller.client().Find(ctx, state.Challenge.Code)
		if err != nil {
			return err
		}
		return b.adopt(caller.client().Accept(ctx, challenge.ID))
	})
}

func (b *bout) newPlayer(g *guest) *player {
	return &player{guest: g, bout: b, pace: 1, acked: map[int]string{}, lost: map[int]bool{}}
}

func (b *bout) adopt(state api.LobbyState, err error) error {
	switch {
	case err != nil:
		return err
	case state.Match == nil:
		return errors.New("the lobby shows no match")
	}
	b.id = state.Match.ID
	return nil
}

// play reports whether the match came to a result.
func (b *bout) play(ctx context.Context) bool {
	var all sync.WaitGroup
	for _, p := range b.players {
		all.Go(func() {
			if err := p.play(ctx); err != nil {
				b.fail(ctx, fmt.Errorf("playing: %w", err))
			}
		})
	}
	all.Wait()
	b.setLive(false)
	return b.result != nil
}

func (b *bout) setLive(live bool) {
	if live == b.live {
		return
	}
	b.live = live
	b.count(func(r *Report) {
		if live {
			r.Live++
		} else {
			r.Live--
		}
		r.Matches = max(r.Matches, r.Live)
	})
}

// witness takes note of a view. Before is the one that it followed on the same socket, if any:
// across a gap, a pause may have moved the deadline unseen.
func (b *bout) witness(before, v *view, pace float64) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if v.Result != nil {
		b.result = v.Result
	}
	b.setLive(b.result == nil && (b.live || v.Phase != match.Waiting))
	if fresh := len(v.Played) - b.revealed; fresh > 0 {
		b.revealed += fresh
		b.count(func(r *Report) { r.Rounds += fresh })
	}
	if round := v.Round.Number; round > b.timed {
		late, closed := lateness(before, v)
		if closed {
			b.closed(realTime(late, pace))
		}
		if closed || v.Paused != "" {
			b.timed = round
		}
	}
}

// lateness says how long after its deadline a round was closed, if that is what happened between two views.
func lateness(before, v *view) (play.Millis, bool) {
	if before == nil || before.Phase != match.Playing || before.Round.Number != v.Round.Number ||
		v.Phase != match.Declaring && v.Phase != match.Revealing {
		return 0, false
	}
	late := v.Clock.Since - (before.Clock.Ends + match.Grace)
	return late, late >= 0
}

func realTime(length play.Millis, pace float64) time.Duration {
	return time.Duration(float64(length) / pace * float64(time.Millisecond))
}
