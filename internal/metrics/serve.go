package metrics

import (
	"log/slog"
	"net"
	"net/http"
	"net/http/pprof"

	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/wordhall/wordhall/internal/httpserver"
)

// Serve answers /metrics and /debug/pprof/ until it is stopped. They have an
// address of their own, so that no proxy can show them to players by mistake.
func Serve(address string) (stop func(), err error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, err
	}
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.Handler())
	mux.HandleFunc("GET /debug/pprof/", pprof.Index)
	mux.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
	server := httpserver.New(mux)
	go func() { _ = server.Serve(listener) }() // ends when it is closed
	slog.Info("serving metrics", "url", "http://"+listener.Addr().String()+"/metrics")
	return func() { _ = server.Close() }, nil
}
