package crowd

import (
	"bytes"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play"
)

func run(t *testing.T, config Config) Report {
	t.Helper()
	report, err := Run(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// front stands before whichever site is current, and makes the replacements in its answers.
func front(t *testing.T, site *atomic.Pointer[apptest.Site], replacements ...string) string {
	server := httptest.NewServer(&httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) {
			target, _ := url.Parse(site.Load().URL)
			r.SetURL(target)
		},
		ModifyResponse: func(r *http.Response) error {
			if r.StatusCode != http.StatusOK {
				return nil
			}
			defer r.Body.Close()
			body, err := io.ReadAll(r.Body)
			r.Body = io.NopCloser(strings.NewReader(strings.NewReplacer(replacements...).Replace(string(body))))
			r.Header.Del("Content-Length")
			return err
		},
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) },
	})
	t.Cleanup(server.Close)
	return server.URL
}

// restartable serves a site at an address that outlasts its one restart.
func restartable(t *testing.T, pace float64) (address string, restart func()) {
	var site atomic.Pointer[apptest.Site]
	site.Store(apptest.Start(t, app.Config{TestPace: pace}))
	return front(t, &site), sync.OnceFunc(func() {
		site.Load().Stop()
		site.Store(apptest.Start(t, app.Config{TestPace: pace, DataDir: site.Load().DataDir}))
	})
}

func TestRatedMatchesAreFinishedThroughLagDropsAndARestart(t *testing.T) {
	t.Parallel()
	address, restart := restartable(t, 80)
	r := run(t, Config{
		URLs: []string{address}, Matches: 3, Finish: true, Lag: time.Millisecond, Drop: 0.3,
		Progress: func(r Report) {
			if r.Rounds >= 6 {
				restart()
			}
		},
	})
	if !r.Clean() || r.Finished != 3 || r.Rounds < 15 || r.Submissions == 0 || r.Closes == 0 || r.Drops == 0 || r.Retries == 0 {
		t.Error(r)
	}
}

func TestMatchesAreReplacedUntilTheTimeIsUpAndAServerThatIsDownIsLeft(t *testing.T) {
	t.Parallel()
	down := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusServiceUnavailable) }))
	defer down.Close()
	site := apptest.Start(t, app.Config{TestPace: 50})
	r := run(t, Config{URLs: []string{down.URL, site.URL}, Matches: 4, Duration: 4 * time.Second, Order: "N"})
	if !r.Clean() || r.Matches > 4 || r.Live != 0 || r.Rounds <= 4 || r.Retries == 0 || r.Outcomes != nil {
		t.Error(r)
	}
}

func TestAServerThatLosesSubmissionsAndMisratesIsFoundOut(t *testing.T) {
	t.Parallel()
	var site atomic.Pointer[apptest.Site]
	site.Store(apptest.Start(t, app.Config{TestPace: 30}))
	liar := front(t, &site, `"verdict":{"text":"`, `"verdict":{"text":"x`, `"games":0`, `"games":1`)
	r := run(t, Config{URLs: []string{liar}, Matches: 2, Finish: true, Order: "LN"})
	if r.Clean() || r.Errors != 0 || r.Lost == 0 || r.Lost != r.Submissions || r.Misrated != 4 {
		t.Error(r)
	}
}

func TestOnlyLoopbackIsLoadedUnlessMoreIsAllowed(t *testing.T) {
	for address, want := range map[string]bool{
		"http://127.0.0.1:8745": true, "http://[::1]:8745/": true, "http://LocalHost": true,
		"https://wordhall.invalid": false, "http://localhost.invalid": false, "http://127.0.0.1.invalid": false, "http://192.0.2.1": false,
	} {
		config := Config{URLs: []string{"http://127.0.0.1:8745", address}, Matches: 1, Finish: true}
		if err := config.Check(); (err == nil) != want {
			t.Errorf("%s: %v", address, err)
		}
		if config.AllowRemote = true; config.Check() != nil {
			t.Errorf("%s is refused although it is allowed", address)
		}
	}
}

func TestARunMustHaveAnEnd(t *testing.T) {
	if (Config{URLs: []string{"http://127.0.0.1:8745"}, Matches: 1}).Check() == nil {
		t.Error("a config with neither a duration nor Finish was accepted")
	}
}

func TestLatenessCountsOnlyRoundsThatRanToTheirDeadlineUnpaused(t *testing.T) {
	at := func(round int, phase match.Phase, clock match.Clock) *view {
		v := &view{Phase: phase, Clock: clock}
		v.Round.Number = round
		return v
	}
	b := &bout{crowd: &crowd{}}
	play := func(round int, since play.Millis) {
		b.witness(at(round, match.Playing, match.Clock{Ends: 32_000}), at(round, match.Revealing, match.Clock{Since: since}), 1)
	}
	play(1, 32_107)
	play(1, 32_107) // as the opponent sees it
	play(2, 20_000)
	paused := at(3, match.Playing, match.Clock{})
	paused.Paused = match.Fault
	b.witness(nil, paused, 1)
	play(3, 40_000)
	b.witness(nil, at(4, match.Revealing, match.Clock{Since: 40_000}), 1)
	for round := 5; round < 104; round++ {
		play(round, 32_102)
	}
	if r := b.snapshot(); r.Closes != 100 || r.CloseLateP99 != 2 || r.CloseLateMax != 7 {
		t.Error(r)
	}
}

func TestLagKeepsOrderAndStaysWithinTwiceItsMean(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		near, far := net.Pipe()
		go func() { _, _ = io.Copy(far, far) }()
		conn, began := newLaggard(near, 200*time.Millisecond), time.Now()
		defer conn.Close()
		sent := []byte("0123456789")
		for i := range sent {
			_, _ = conn.Write(sent[i : i+1])
		}
		echo := make([]byte, len(sent))
		_, err := io.ReadFull(conn, echo)
		if took := time.Since(began); err != nil || !bytes.Equal(echo, sent) || took == 0 || took > 800*time.Millisecond {
			t.Errorf("got %q after %v: %v", echo, took, err)
		}
	})
}
