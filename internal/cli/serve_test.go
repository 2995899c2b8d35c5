package cli

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/arena/arenaapi"
	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/remote"
	"github.com/wordhall/wordhall/tools/soak/crowd"
)

// served is a command that runs until its test ends.
type served struct {
	running
	mu  sync.Mutex
	log strings.Builder
}

func (s *served) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.log.Write(p)
}

// logged returns what the pattern's group matched in the log.
func (s *served) logged(t *testing.T, pattern string) string {
	t.Helper()
	s.mu.Lock()
	defer s.mu.Unlock()
	found := regexp.MustCompile(pattern).FindStringSubmatch(s.log.String())
	if found == nil {
		t.Fatalf("no %s in the log:\n%s", pattern, &s.log)
	}
	return found[1]
}

func start(t *testing.T, line string) *served {
	s, status := &served{}, make(chan int, 1)
	ctx, stop := context.WithCancel(t.Context())
	printed, out := io.Pipe()
	go func() {
		defer out.Close()
		status <- Run(ctx, strings.Fields(line+" --json --addr 127.0.0.1:0"), nil, out, s)
	}()
	t.Cleanup(func() {
		if stop(); <-status != done {
			t.Errorf("%s did not stop cleanly", line)
		}
	})
	if err := json.NewDecoder(printed).Decode(&s.running); err != nil || !isWordhall(s.URL) {
		t.Fatalf("%s: nothing answers at %q: %v", line, s.URL, err)
	}
	return s
}

func TestTheAppAndTheServerAnswerUntilStopped(t *testing.T) {
	for _, command := range []string{"serve", "--no-browser"} {
		t.Run(command, func(t *testing.T) {
			inFolder(t, nil)
			taken := strings.TrimPrefix(start(t, command).URL, "http://")
			expect(t, "serve --addr "+taken, failed, "choose another address with --addr")
			expect(t, "serve --addr 127.0.0.1:0 --metrics-addr "+taken, failed, "choose another address with --metrics-addr")
		})
	}
}

func TestAMatchShowsInTheLogAndTheMetrics(t *testing.T) {
	inFolder(t, nil)
	s := start(t, "serve --metrics-addr 127.0.0.1:0")
	if report := must.Have(crowd.Run(t.Context(), crowd.Config{URLs: []string{s.URL}, Matches: 1, Duration: time.Second})); !report.Clean() {
		t.Fatal(report)
	}
	id := s.logged(t, `"msg":"a match began","match":"(\w+)"`)
	ending := s.logged(t, `"msg":"a match ended","match":"`+id+`","ending":"(\w+)"`)

	response, err := http.Get(s.logged(t, `"msg":"serving metrics","url":"(.+)"`))
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	page := string(must.Have(io.ReadAll(response.Body)))
	for _, line := range []string{
		`wordhall_matches_ended_total{ending="` + ending + `"} `, "wordhall_matches ", "wordhall_commit_seconds_count ",
		`wordhall_request_seconds_count{route="POST /api/v1/guests"} `,
	} {
		if !regexp.MustCompile(`(?m)^` + regexp.QuoteMeta(line) + `[1-9]`).MatchString(page) {
			t.Errorf("nothing is counted for %s", line)
		}
	}
}

func TestABackupTakenWhileServingRestores(t *testing.T) {
	inFolder(t, nil)
	ctx := t.Context()
	client := must.Have(remote.New(start(t, "serve").URL))
	token := must.Have(client.NewGuest(ctx, "Ada")).Token
	id := must.Have(client.As(token).NewMatch(ctx, arenaapi.NewMatch{Level: "easy"}))

	if err := os.Mkdir("restored", 0o700); err != nil {
		t.Fatal(err)
	}
	expect(t, "backup restored/wordhall.db", done, "Wrote ")
	expect(t, "backup restored/wordhall.db", failed, "already exists")

	restored := must.Have(remote.New(start(t, "serve --data-dir restored").URL))
	if matches := must.Have(restored.As(token).Matches(ctx)); len(matches) != 1 || matches[0].ID != id {
		t.Errorf("the restored server has %+v, want match %s", matches, id)
	}
}

func TestAHouseholdIsToldWhereToGo(t *testing.T) {
	inFolder(t, nil)
	s := start(t, "serve --lan")
	if s.LAN == nil || len(*s.LAN) != 1 || (*s.LAN)[0] != s.URL {
		t.Fatalf("got %+v", s.running)
	}
	// A QR code opens with its margin, and then the top of a finder pattern.
	if said := s.human(&console{}); !strings.Contains(said, "Other devices can open "+s.URL) || !strings.Contains(said, "█\n████ ▄▄▄▄▄ █") {
		t.Errorf("got\n%s", said)
	}
	if got := (serveCommand{listening: listening{Addr: defaultAddr}, LAN: true}).address(); got != ":8745" {
		t.Errorf("with no --addr it listens on %s", got)
	}
}

func TestTheServerSaysWhyItCannotStart(t *testing.T) {
	inFolder(t, map[string]string{"wordhall.db": "a shopping list"})
	const serve = "serve --addr 127.0.0.1:0 "
	expect(t, serve+"--data-dir .", failed, string(os.PathSeparator)+"wordhall.db is damaged")
	expect(t, serve+"--public-url words.example.org", misuse, "--public-url must be")
	expect(t, serve+"--public-url https://words.example.org/games", misuse, "with no path")
	expect(t, serve+"--test-pace=-1", misuse, "positive")
	expect(t, serve+"--test-pace=NaN", misuse, "positive")
}
