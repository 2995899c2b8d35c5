// Package crowd is a load test: guests who pair up in the lobby, play real
// matches through lag, drops and outages, and check that the server lost nothing.
package crowd

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/wordhall/wordhall/internal/background"
	"github.com/wordhall/wordhall/internal/messages"
	"github.com/wordhall/wordhall/internal/remote"
)

const (
	// longestMatch outlasts any match in which the server does its part.
	longestMatch = 30 * time.Minute
	// windDown is the time that resigning may take.
	windDown = time.Minute
	// callers is how many connections to each server carry everything but the sockets.
	callers = 64
	// pairings is how many matches are being arranged at once. The ramp waits for the server, rather than timing out in a queue of its own.
	pairings = 16
)

// crowd is one run.
type crowd struct {
	Config
	tally
	servers        []remote.Client
	calls, sockets *http.Transport
	pairing        chan struct{}
}

// Run makes the load, and always stops by itself. What goes wrong during play is in the report. The error
// is for a bad config, servers that cannot be used at all, or a context that ended, which leaves a partial report.
func Run(ctx context.Context, config Config) (Report, error) {
	if err := config.Check(); err != nil {
		return Report{}, err
	}
	c := &crowd{
		Config:  config,
		pairing: make(chan struct{}, pairings),
		calls:   &http.Transport{DialContext: dialer(0), MaxConnsPerHost: callers, MaxIdleConnsPerHost: callers, DisableCompression: true},
		sockets: &http.Transport{DialContext: dialer(config.Lag), DisableCompression: true},
	}
	defer c.calls.CloseIdleConnections()
	defer c.sockets.CloseIdleConnections()
	if err := c.findServers(ctx); err != nil {
		return Report{}, err
	}
	if config.Finish {
		c.report.Outcomes = &Outcomes{}
	}

	done := make(chan struct{})
	go func() {
		defer close(done)
		c.audit(ctx, c.load(ctx))
	}()
	for ticks := time.Tick(100 * time.Millisecond); ; {
		select {
		case <-done:
			return c.snapshot(), ctx.Err()
		case <-ticks:
			if config.Progress != nil {
				config.Progress(c.snapshot())
			}
		}
	}
}

// findServers needs one server that answers. The others may be down for now, but not be something else.
func (c *crowd) findServers(ctx context.Context) error {
	var silent []error
	for _, address := range c.URLs {
		server, err := remote.New(address)
		if err == nil {
			server.Transport = c.calls
			_, err = server.Check(ctx)
		}
		if errors.Is(err, remote.ErrUnreachable) {
			silent = append(silent, err)
		} else if err != nil {
			return errors.New(messages.English().Explain(err))
		}
		c.servers = append(c.servers, server)
	}
	if len(silent) == len(c.URLs) {
		return errors.Join(silent...)
	}
	return nil
}

// load keeps the matches going, and returns all that were begun.
func (c *crowd) load(ctx context.Context) (begun []*bout) {
	began, allowed := time.Now(), windDown
	if c.Finish {
		allowed = longestMatch
	}
	ctx, cancel := context.WithTimeout(ctx, c.Duration+c.ramp()+allowed)
	defer cancel()

	bouts := make([][]*bout, c.Matches)
	var lanes sync.WaitGroup
	for i := range bouts {
		offset := c.ramp() * time.Duration(i) / time.Duration(c.Matches)
		lanes.Go(func() {
			if background.Sleep(ctx, offset) {
				// Resignations are spread out too, or they would be the heaviest load of the run.
				bouts[i] = c.lane(ctx, began.Add(c.Duration), offset/4)
			}
		})
	}
	lanes.Wait()
	for _, lane := range bouts {
		begun = append(begun, lane...)
	}
	return begun
}

// lane plays one match after another until it is time to stop, or something goes wrong.
func (c *crowd) lane(ctx context.Context, stop time.Time, overtime time.Duration) (begun []*bout) {
	for len(begun) == 0 || time.Now().Before(stop) {
		c.pairing <- struct{}{}
		b, err := c.pair(ctx)
		<-c.pairing
		if err != nil {
			c.fail(ctx, fmt.Errorf("pairing: %w", err))
			break
		}
		if !c.Finish {
			b.resignAt = stop.Add(overtime)
		}
		begun = append(begun, b)
		if !b.play(ctx) {
			break
		}
	}
	return begun
}
