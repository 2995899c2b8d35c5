package app

import (
	"context"
	"errors"
	"net"
	"time"

	"github.com/wordhall/wordhall/internal/httpserver"
)

// Serve answers on the listener until the context ends, and then closes the app.
func (a *App) Serve(ctx context.Context, listener net.Listener) error {
	a.store.ServedAt("http://" + listener.Addr().String())
	server := httpserver.New(a)
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return errors.Join(err, a.Close())
	case <-ctx.Done():
	}
	// Browsers hold spare connections open, so the wait for the last request is kept short.
	finishing, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	if server.Shutdown(finishing) != nil {
		_ = server.Close()
	}
	return a.Close()
}
