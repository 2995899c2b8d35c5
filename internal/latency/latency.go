// Package latency lets a benchmark report how long its slowest operations took, which a mean hides.
package latency

import (
	"slices"
	"testing"
	"time"
)

// Sample is the times of some operations.
type Sample []time.Duration

// Time runs an operation and adds its time.
func (s *Sample) Time(operation func()) {
	start := time.Now()
	operation()
	*s = append(*s, time.Since(start))
}

// Report gives the median and the 99th percentile in place of the benchmark's mean.
func (s Sample) Report(b *testing.B) {
	slices.Sort(s)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(s[len(s)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(s[len(s)*99/100].Seconds()*1000, "p99-ms")
}

// Run is a sub-benchmark that times one operation over and over.
func Run(b *testing.B, name string, operation func(*testing.B)) {
	b.Run(name, func(b *testing.B) {
		var s Sample
		for b.Loop() {
			s.Time(func() { operation(b) })
		}
		s.Report(b)
	})
}
