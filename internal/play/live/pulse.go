package live

import (
	"context"
	"sync"
	"time"

	"github.com/wordhall/wordhall/internal/background"
)

const (
	pulseEvery = time.Second
	// stallAfter is how long the program may miss its pulse before it counts as having been stopped.
	stallAfter = 4 * time.Second
)

// pulse notices that the whole program has stood still, as under SIGSTOP or in a laptop's sleep.
// It goes by the wall clock, since on some systems the monotonic one sleeps too.
type pulse struct {
	mu       sync.Mutex
	last     time.Time
	lastWall time.Time
	stall    time.Time
}

func newPulse() *pulse {
	return &pulse{last: time.Now(), lastWall: time.Now().Round(0)}
}

func (p *pulse) run(ctx context.Context) {
	for background.Sleep(ctx, pulseEvery) {
		p.latestStall()
	}
}

// latestStall takes a beat, and returns when the latest stall began, or zero if there has been none.
func (p *pulse) latestStall() time.Time {
	p.mu.Lock()
	defer p.mu.Unlock()
	wall := time.Now().Round(0)
	if wall.Sub(p.lastWall) > stallAfter {
		p.stall = p.last
	}
	p.last, p.lastWall = time.Now(), wall
	return p.stall
}
