// Package metrics is what an operator can watch, in Prometheus's format.
package metrics

import (
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

// seconds has a bound at 30 ms, which is how late a round may close.
var seconds = []float64{.001, .005, .01, .02, .03, .05, .1, .25, 1, 5}

// The instruments. Each one's Help says what it measures.
var (
	Matches = promauto.NewGauge(prometheus.GaugeOpts{
		Name: "wordhall_matches", Help: "Matches running on this node.",
	})
	Players = promauto.NewGauge(prometheus.GaugeOpts{
		Name: "wordhall_match_sockets", Help: "Players connected to a match through this node.",
	})
	Results = promauto.NewCounterVec(prometheus.CounterOpts{
		Name: "wordhall_matches_ended_total", Help: "Matches between people that have ended.",
	}, []string{"ending"})
	Lateness = promauto.NewHistogram(prometheus.HistogramOpts{
		Name: "wordhall_deadline_lateness_seconds", Help: "How long after a deadline its match acted on it.", Buckets: seconds,
	})
	Commits = promauto.NewHistogram(prometheus.HistogramOpts{
		Name: "wordhall_commit_seconds", Help: "How long a move took to become durable.", Buckets: seconds,
	})
	Faults = promauto.NewCounterVec(prometheus.CounterOpts{
		Name: "wordhall_faults_total", Help: "Requests and matches stopped by a fault of the server's.",
	}, []string{"in"})
	requests = promauto.NewHistogramVec(prometheus.HistogramOpts{
		Name: "wordhall_request_seconds", Help: "How long requests took, sockets and static files aside.", Buckets: seconds,
	}, []string{"route"})
)

// TimeRequest returns the function to call when a request has been answered.
func TimeRequest(route string) (done func()) {
	began := time.Now()
	return func() { requests.WithLabelValues(route).Observe(time.Since(began).Seconds()) }
}
