package fives_test

import (
	"math/rand/v2"
	"net/http"
	"testing"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/fives/bank"
	"github.com/wordhall/wordhall/internal/latency"
)

// timed times a request from the client's side of a loopback connection.
func timed(b *testing.B, watch *latency.Sample, request func() apptest.Page) {
	watch.Time(func() {
		if page := request(); page.Status != http.StatusOK {
			b.Fatal(page.Body)
		}
	})
}

// playAtRandom has a new player finish a game with random words, which leave the solver the most to work out.
func playAtRandom(b *testing.B, site *apptest.Site, rng *rand.Rand, watch *latency.Sample) (*apptest.Browser, fives.View) {
	browser := site.Browser()
	v := deal(browser, daily.First+daily.Day(rng.IntN(20)))
	for _, i := range rng.Perm(len(bank.Answers(bank.Length))) {
		if timed(b, watch, func() apptest.Page { return guess(browser, &v, bank.Answers(bank.Length)[i]) }); v.Answer != "" {
			break
		}
	}
	return browser, v
}

// BenchmarkGuess includes making the guess durable.
func BenchmarkGuess(b *testing.B) {
	site, rng := apptest.Start(b, app.Config{}), rand.New(rand.NewPCG(1, 1))
	var watch latency.Sample
	for b.Loop() {
		playAtRandom(b, site, rng, &watch)
	}
	watch.Report(b)
}

func BenchmarkAnalysis(b *testing.B) {
	site, rng := apptest.Start(b, app.Config{}), rand.New(rand.NewPCG(1, 1))
	var watch latency.Sample
	for b.Loop() {
		browser, v := playAtRandom(b, site, rng, new(latency.Sample))
		timed(b, &watch, func() apptest.Page { return browser.Get(root + "/games/" + v.ID + "/analysis") })
	}
	watch.Report(b)
}
