package fives_test

import (
	"math/rand/v2"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/fives/bank"
)

// stopwatch times requests, each from the client's side of a loopback connection.
type stopwatch []time.Duration

func (s *stopwatch) time(b *testing.B, request func() apptest.Page) {
	start := time.Now()
	page := request()
	*s = append(*s, time.Since(start))
	if page.Status != http.StatusOK {
		b.Fatal(page.Body)
	}
}

func (s stopwatch) report(b *testing.B) {
	slices.Sort(s)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(s[len(s)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(s[len(s)*99/100].Seconds()*1000, "p99-ms")
}

// playAtRandom has a new player finish a game with random words, which leave the solver the most to work out.
func playAtRandom(b *testing.B, site *apptest.Site, rng *rand.Rand, watch *stopwatch) (*apptest.Browser, fives.View) {
	browser := site.Browser()
	v := deal(browser, daily.First+daily.Day(rng.IntN(20)))
	for _, i := range rng.Perm(len(bank.Answers())) {
		if watch.time(b, func() apptest.Page { return guess(browser, &v, bank.Answers()[i]) }); v.Answer != "" {
			break
		}
	}
	return browser, v
}

// BenchmarkGuess includes making the guess durable.
func BenchmarkGuess(b *testing.B) {
	site, rng := apptest.Start(b, app.Config{}), rand.New(rand.NewPCG(1, 1))
	var watch stopwatch
	for b.Loop() {
		playAtRandom(b, site, rng, &watch)
	}
	watch.report(b)
}

func BenchmarkAnalysis(b *testing.B) {
	site, rng := apptest.Start(b, app.Config{}), rand.New(rand.NewPCG(1, 1))
	var watch stopwatch
	for b.Loop() {
		browser, v := playAtRandom(b, site, rng, new(stopwatch))
		watch.time(b, func() apptest.Page { return browser.Get(root + "/games/" + v.ID + "/analysis") })
	}
	watch.report(b)
}
