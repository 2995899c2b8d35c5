// Package household serves the people on one's own network, and nobody else.
package household

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"strconv"
	"sync"

	"github.com/wordhall/wordhall/internal/httpserver"
	"github.com/wordhall/wordhall/internal/reason"
)

const (
	onFact, portFact = "hosting", "hosting-port"
	firstPort        = "8746"
)

// Store remembers whether the app is hosting, and on which port.
type Store interface {
	Fact(ctx context.Context, name, fallback string) (string, error)
	SetFact(ctx context.Context, name, value string) error
}

// Host gives an app a second listener for them. It is safe for concurrent use once its fields are set.
type Host struct {
	Store Store
	// Site is what visitors are served.
	Site http.Handler
	// IP is the one address to listen on. If it is not valid, every IPv4 address is.
	IP netip.Addr

	mu   sync.Mutex
	port uint16
	stop func() // nil unless hosting
}

// Resume starts hosting if the app was when it last ran. If it cannot, the app runs without.
func (h *Host) Resume(ctx context.Context) {
	on, err := h.Store.Fact(ctx, onFact, "")
	if on != "" {
		err = h.Start(ctx)
	}
	if err != nil {
		slog.Warn("hosting could not be resumed", "error", err)
	}
}

// Start hosts, now and at later launches. It keeps to one port while that is free, so that bookmarks go on working.
func (h *Host) Start(ctx context.Context) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.stop != nil {
		return nil
	}
	port, err := h.Store.Fact(ctx, portFact, firstPort)
	if err != nil {
		return err
	}
	listener, err := h.listen(port)
	if err != nil {
		listener, err = h.listen("0")
	}
	if err != nil {
		return reason.New("household.listen", "detail", err)
	}
	h.serve(listener)
	if err := h.Store.SetFact(ctx, portFact, strconv.Itoa(int(h.port))); err != nil {
		return err
	}
	return h.Store.SetFact(ctx, onFact, "yes")
}

func (h *Host) listen(port string) (net.Listener, error) {
	if h.IP.IsValid() {
		return net.Listen("tcp", net.JoinHostPort(h.IP.String(), port))
	}
	return net.Listen("tcp4", ":"+port)
}

func (h *Host) serve(listener net.Listener) {
	// Closing a server leaves its sockets open, and ending their context does not.
	serving, hangUp := context.WithCancel(context.Background())
	server := httpserver.New(Only(h.Site))
	server.BaseContext = func(net.Listener) context.Context { return serving }
	go func() { _ = server.Serve(listener) }() // ends when it is closed
	h.port = listener.Addr().(*net.TCPAddr).AddrPort().Port()
	h.stop = func() {
		hangUp()
		_, _ = server.Close(), listener.Close()
	}
}

// Stop ends hosting, for later launches too.
func (h *Host) Stop(ctx context.Context) error {
	h.Close()
	return h.Store.SetFact(ctx, onFact, "")
}

// Close cuts every visitor off, and leaves hosting to resume at the next launch.
func (h *Host) Close() {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.stop != nil {
		h.stop()
		h.stop = nil
	}
}

// On reports whether the app is hosting.
func (h *Host) On() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.stop != nil
}

// Addresses lists where visitors can reach the app just now, the likeliest first.
func (h *Host) Addresses() []string {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.stop == nil {
		return nil
	}
	return Addresses(netip.AddrPortFrom(h.IP, h.port))
}
