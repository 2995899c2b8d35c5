package account

import (
	"context"
	"time"

	"github.com/wordhall/wordhall/internal/reason"
)

// limit bounds how often something is done. Its turns are stored, so it holds across restarts and nodes.
type limit struct {
	turns   int
	period  time.Duration
	refusal *reason.Reason
}

var (
	mailsToAddress  = limit{5, time.Hour, reason.New("sign-in.mail.too-often", "max", 5)}
	mailsFromClient = limit{60, time.Hour, reason.New("sign-in.network.too-often")}
	triesAtCode     = limit{5, PassLife, reason.New("sign-in.code.too-often")}
	triesFromClient = limit{20, time.Minute, reason.New("sign-in.guess.too-often")}
	exportsOfPlayer = limit{10, time.Hour, reason.New("account.export.too-often", "max", 10)}
)

func (d Desk) take(ctx context.Context, l limit, name string) error {
	taken, err := d.Store.TakeTurn(ctx, hash(l.refusal.Code, name), l.turns, l.period)
	if err == nil && !taken {
		return l.refusal
	}
	return err
}

// network counts an IPv6 client by its /64, all of which it is likely to hold.
func (c Caller) network() string {
	network, _ := c.Address.Prefix(min(c.Address.BitLen(), 64))
	return network.String()
}
