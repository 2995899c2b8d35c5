package account

import (
	"context"
	"net/netip"
	"time"

	"github.com/wordhall/wordhall/internal/reason"
)

// Turns keeps count for the limits.
type Turns interface {
	// TakeTurn reports whether fewer than limit turns were taken under the name in the last period, and if so takes one.
	TakeTurn(ctx context.Context, nameHash string, limit int, period time.Duration) (bool, error)
}

// limit bounds how often something is done. Its turns are stored, so it holds across restarts and nodes.
type limit struct {
	turns   int
	period  time.Duration
	refusal *reason.Reason
}

var (
	guestsFromClient = limit{200, time.Hour, reason.New("account.guests.too-often")}
	mailsToAddress   = limit{5, time.Hour, reason.New("sign-in.mail.too-often", "max", 5)}
	mailsFromClient  = limit{60, time.Hour, reason.New("sign-in.network.too-often")}
	triesAtCode      = limit{5, PassLife, reason.New("sign-in.code.too-often")}
	triesFromClient  = limit{20, time.Minute, reason.New("sign-in.guess.too-often")}
	exportsOfPlayer  = limit{10, time.Hour, reason.New("account.export.too-often", "max", 10)}
)

func (l limit) key(name string) string { return hash(l.refusal.Code, name) }

func (l limit) take(ctx context.Context, turns Turns, name string) error {
	taken, err := turns.TakeTurn(ctx, l.key(name), l.turns, l.period)
	if err == nil && !taken {
		return l.refusal
	}
	return err
}

func (s Service) take(ctx context.Context, l limit, name string) error {
	return l.take(ctx, s.Store, name)
}

// network counts an IPv6 client by its /64, all of which it is likely to hold.
func network(address netip.Addr) string {
	prefix, _ := address.Prefix(min(address.BitLen(), 64))
	return prefix.String()
}
