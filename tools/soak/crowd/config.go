package crowd

import (
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"time"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play/room"
	"github.com/wordhall/wordhall/internal/remote"
)

// Config is the load to make. It needs a Duration, or Finish, or both.
type Config struct {
	// URLs are servers that share one database. They must be on loopback, unless AllowRemote.
	URLs        []string
	AllowRemote bool
	// Matches are kept going at once, each between two new guests.
	Matches int
	// RoomSize, unless 0, makes each of them a room of so many new guests.
	RoomSize int
	// Until Duration has passed, a match that ends is replaced. Those still going are then
	// resigned or, with Finish, played to their end and checked against the ratings.
	Duration time.Duration
	Finish   bool
	// Order, if set, makes the matches unrated ones with those rounds.
	Order string
	// Lag delays what a match's socket carries, each way, by 0 to twice this much real time.
	Lag time.Duration
	// Drop is how often each player disconnects, on average, in a minute of the match's time.
	Drop float64
	// Progress, if set, is given the report so far ten times a second, from the goroutine that called [Run].
	Progress func(Report)
}

// Check says what is wrong with a config. It sends nothing.
func (c Config) Check() error {
	switch {
	case len(c.URLs) == 0:
		return errors.New("--url must name at least one server")
	case c.Matches < 1:
		return errors.New("--matches must be at least 1")
	case c.RoomSize < 0 || c.RoomSize > room.MaxPlayers:
		return fmt.Errorf("--room-size must be from 1 to %d", room.MaxPlayers)
	case c.Duration < 0 || c.Lag < 0 || !(c.Drop >= 0):
		return errors.New("--duration, --lag and --drop cannot be negative")
	case c.Duration == 0 && !c.Finish:
		return errors.New("give --duration or --finish, to say when to stop")
	}
	if _, why := match.ParseOrder(c.Order); c.Order != "" && why != nil {
		return fmt.Errorf("--order must be a format's name, or rounds such as LNC: %w", why)
	}
	for _, address := range c.URLs {
		server, err := remote.New(address)
		if err != nil {
			return fmt.Errorf("%q is not an address like http://127.0.0.1:8745", address)
		}
		if !c.AllowRemote && !loopback(server.URL) {
			return fmt.Errorf("%s is not on loopback; if the server is yours to load, add --allow-remote", address)
		}
	}
	return nil
}

func loopback(address string) bool {
	u, err := url.Parse(address)
	if err != nil {
		return false
	}
	ip, _ := netip.ParseAddr(u.Hostname())
	return ip.IsLoopback() || u.Hostname() == "localhost"
}

func (c Config) terms() api.Terms {
	return api.Terms{Audience: api.ByCode, Options: arena.Options(match.Rules{Rated: c.Order == "", Order: match.Order(c.Order)})}
}

// ramp is how long the first matches take to start.
func (c Config) ramp() time.Duration {
	ramp := time.Duration(c.Matches*max(c.RoomSize/2, 1)) * 10 * time.Millisecond
	if c.Duration > 0 {
		return min(ramp, c.Duration/2)
	}
	return ramp
}
