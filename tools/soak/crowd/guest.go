package crowd

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/wordhall/wordhall/internal/background"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/remote"
)

const (
	callPatience = 10 * time.Second
	// longestOutage is how long a guest goes on trying before it counts as an error.
	longestOutage = 3 * time.Minute
)

// guest is one player, and the server that they are using for now.
type guest struct {
	*crowd
	id, token string
	server    int
}

func (c *crowd) enrol(ctx context.Context, name string) (*guest, error) {
	g := &guest{crowd: c, server: rand.N(len(c.servers))}
	return g, g.persist(ctx, func(ctx context.Context) error {
		session, err := g.client().NewGuest(ctx, name)
		g.id, g.token = session.Player.ID, session.Token
		return err
	})
}

func (g *guest) client() remote.Client { return g.servers[g.server].As(g.token) }

// moveOn picks another server, if there is one.
func (g *guest) moveOn() {
	if n := len(g.servers); n > 1 {
		g.server = (g.server + 1 + rand.N(n-1)) % n
	}
}

// persist tries something until it works, is refused for good, or has failed for too long.
func (g *guest) persist(ctx context.Context, try func(context.Context) error) error {
	for began := time.Now(); ; {
		attempt, cancel := context.WithTimeout(ctx, callPatience)
		err := try(attempt)
		cancel()
		if err == nil || !passing(err) {
			return err
		}
		if err := g.backOff(ctx, began, err); err != nil {
			return err
		}
	}
}

// backOff waits, the longer the longer an outage has lasted, and moves to another server. It fails once that is hopeless.
func (g *guest) backOff(ctx context.Context, began time.Time, cause error) error {
	lasted := time.Since(began)
	if lasted > longestOutage || !background.Sleep(ctx, rand.N(min(100*time.Millisecond+lasted, 2*time.Second))) {
		return fmt.Errorf("gave up: %w", cause)
	}
	g.count(func(r *Report) { r.Retries++ })
	g.moveOn()
	return nil
}

// passing reports whether an error may come of an outage. The lobby's refusals are
// what a pairing meets if its challenge lapsed meanwhile, or an earlier try took effect after all.
func passing(err error) bool {
	why, refused := errors.AsType[*reason.Reason](err)
	return !refused || slices.Contains([]string{
		"server.fault", "lobby.away", "lobby.playing", "lobby.taken", "lobby.challenge.missing", "lobby.code.missing",
	}, why.Code)
}
