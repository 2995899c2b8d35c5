package account

import (
	"context"
	"crypto/rand"
	"net/netip"
	"time"

	"github.com/wordhall/wordhall/internal/background"
)

// Enrol makes a guest, who may bring a name, and returns the token by which they are known.
// Only so many may come from one address, unless it is loopback.
func (r *Register) Enrol(ctx context.Context, address netip.Addr, name string) (Player, string, error) {
	p, token := Visitor(), rand.Text()
	p.ID, p.Name = rand.Text(), name
	err := p.tidy()
	if err == nil && !address.IsLoopback() {
		err = guestsFromClient.take(ctx, r.store, network(address))
	}
	if err != nil {
		return Visitor(), "", err
	}
	return p, token, r.store.CreatePlayer(ctx, p, freshSession(token))
}

// Unenrol undoes [Register.Enrol], for a guest who was made for a request that was then refused.
func (r *Register) Unenrol(ctx context.Context, address netip.Addr, guest string) error {
	return r.store.UncreatePlayer(ctx, guest, guestsFromClient.key(network(address)))
}

// Sweep clears away expired sessions, with their guests if those never played, every hour until the context ends.
func (r *Register) Sweep(ctx context.Context) {
	// An app may never run for an hour, so the first sweep comes soon.
	background.Repeat(ctx, time.Minute, time.Hour, "expired sessions were not cleared away", r.store.SweepSessions)
}
