package uplink

import (
	"context"
	"errors"
	"log/slog"
	"time"
)

const syncEvery = 2 * time.Minute

// Run keeps the app and the server in step until the context ends. With nobody signed in, it sends nothing.
func (u *Uplink) Run(ctx context.Context) {
	for {
		if err := u.sync(ctx); err != nil {
			slog.Debug("the app is not in step with its server", "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-u.wake:
		case <-time.After(syncEvery):
		}
	}
}

// SyncSoon brings the next round of [Uplink.Run] forward.
func (u *Uplink) SyncSoon() {
	select {
	case u.wake <- struct{}{}:
	default:
	}
}

func (u *Uplink) sync(ctx context.Context) error {
	links, err := u.store.Links(ctx, u.Server())
	for _, l := range links {
		if !l.Lapsed() {
			err = errors.Join(err, u.syncLink(ctx, l))
		}
	}
	return err
}

func (u *Uplink) syncLink(ctx context.Context, l Link) error {
	if err := check(ctx, l.Client()); err != nil {
		return err
	}
	if _, err := u.keepProfile(ctx, l); err != nil {
		return err
	}
	return errors.Join(u.keepMatches(ctx, l), u.sendDailies(ctx, l))
}
