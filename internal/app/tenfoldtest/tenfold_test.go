//go:build unix

// Package tenfoldtest times a whole running site that holds ten times the usual data.
package tenfoldtest

import (
	"cmp"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/latency"
	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/web/page"
)

// BenchmarkTenTimesTheData asks for every page and route, and makes the writes that could grow with the data, as a player
// with 10,000 matches on a day when a million have played each daily. With -short there are 50,000, and fewer rounds.
func BenchmarkTenTimesTheData(b *testing.B) {
	crowd, rounds := 1_000_000, 100
	if testing.Short() {
		crowd, rounds = 50_000, 5
	}
	defer slog.SetLogLoggerLevel(slog.SetLogLoggerLevel(slog.LevelWarn))
	began := time.Now()
	site := apptest.Start(b, app.Config{TestPace: 400})
	v := newVeteran(b, site)
	site.Stop()
	v.multiply(crowd)
	built := time.Now()

	var router *page.Router
	v.Site = apptest.Start(b, app.Config{DataDir: site.DataDir, TestPace: 1, MoreRoutes: func(rt *page.Router) { router = rt }})
	b.Logf("built in %.0f s, and opened in %.1f s", built.Sub(began).Seconds(), time.Since(built).Seconds())

	steps := append(v.reads(router.Patterns()), v.writes)
	for _, step := range steps {
		step() // loads what is loaded once, such as the dictionary
	}
	clear(v.timings)
	for b.Loop() {
		repeat(steps, rounds)
	}
	v.timings.report(b)
	v.download()
}

// repeat takes the steps in turn. To save time, one that has averaged under 25 ms in a fifth of the rounds sits out the rest.
func repeat(steps []func(), rounds int) {
	spent := make([]time.Duration, len(steps))
	for round := range rounds {
		for i, step := range steps {
			if trial := rounds / 5; round < trial || spent[i] > time.Duration(trial)*25*time.Millisecond {
				began := time.Now()
				step()
				spent[i] += time.Since(began)
			}
		}
	}
}

// timing is the runs of one request, and the processor time that they took in the server and its client together.
type timing struct {
	name      string
	runs      latency.Sample
	processor time.Duration
}

func (t *timing) percentile(p int) time.Duration { return t.runs[(len(t.runs)*p+99)/100-1] }

type timings map[string]*timing

func (v *veteran) time(name string, request func()) {
	if v.timings[name] == nil {
		v.timings[name] = &timing{name: name}
	}
	t, before := v.timings[name], processorTime(v.b)
	t.runs.Time(request)
	t.processor += processorTime(v.b) - before
}

func processorTime(b *testing.B) time.Duration {
	var used syscall.Rusage
	must.Succeed(b, syscall.Getrusage(syscall.RUSAGE_SELF, &used))
	return time.Duration(used.Utime.Nano() + used.Stime.Nano())
}

func (all timings) report(b *testing.B) {
	var worst []*timing
	var processor time.Duration
	for _, t := range all {
		slices.Sort(t.runs)
		t.processor /= time.Duration(len(t.runs))
		worst, processor = append(worst, t), max(processor, t.processor)
	}
	slices.SortFunc(worst, func(a, b *timing) int { return cmp.Compare(b.percentile(99), a.percentile(99)) })
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(millis(worst[0].percentile(99)), "slowest-p99-ms")
	b.ReportMetric(millis(processor), "dearest-cpu-ms")
	var table strings.Builder
	for _, t := range worst[:10] {
		fmt.Fprintf(&table, "\n%6.1f %6.1f %6.1f  %s", millis(t.percentile(99)), millis(t.percentile(50)), millis(t.processor), t.name)
	}
	// The log of a benchmark is cut at ten lines.
	fmt.Printf("The worst of %d requests, in ms: p99, median, mean processor time%s\n", len(worst), &table)
}

func millis(d time.Duration) float64 { return d.Seconds() * 1000 }
