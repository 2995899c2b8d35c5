package uplink

import (
	"context"
	"time"
)

// underwayPatience is short because a page that is mostly the app's own is waiting.
const underwayPatience = 2 * time.Second

// Underway lists the player's unfinished matches against people on the server, or none if it does not answer soon.
func (u *Uplink) Underway(ctx context.Context, player string) (underway []Match) {
	l, err := u.Link(ctx, player)
	if err != nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, underwayPatience)
	defer cancel()
	latest, _ := l.Client().Matches(ctx)
	for _, listed := range latest {
		if listed.Result != nil || !againstPerson(listed) {
			continue
		}
		if m, err := u.fetch(ctx, l, listed); err == nil {
			underway = append(underway, m)
		}
	}
	return underway
}
