package upgrade

import (
	"database/sql"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	_ "github.com/jackc/pgx/v5/stdlib"
	_ "modernc.org/sqlite"

	"github.com/wordhall/wordhall/internal/cli"
	"github.com/wordhall/wordhall/internal/store/storetest"
)

// restore puts a release's database in place, and returns the flags that lead to it.
// Only its sessions are changed, since they would lapse a year after it was made.
func restore(t *testing.T, fixture string) (flags []string) {
	folder := t.TempDir()
	flags = []string{"--data-dir", folder}
	var db *sql.DB
	var err error
	if url := storetest.URL(t); url != "" {
		flags = append(flags, "--database-url", url)
		db, err = sql.Open("pgx", url)
		check(t, err)
		_, err = db.ExecContext(t.Context(), readFile(t, fixture+"postgres.sql"))
	} else {
		path := filepath.Join(folder, "wordhall.db")
		check(t, os.WriteFile(path, []byte(readFile(t, fixture+"wordhall.db")), 0o600))
		db, err = sql.Open("sqlite", path)
	}
	check(t, err)
	_, err = db.ExecContext(t.Context(), "UPDATE sessions SET expires_at = $1", time.Now().AddDate(0, 6, 0).UnixMilli())
	check(t, err)
	check(t, db.Close())
	return flags
}

// command runs the program, and returns the one object that it prints.
func command(t *testing.T, args ...string) any {
	t.Helper()
	var printed strings.Builder
	if status := cli.Run(t.Context(), append(args, "--json"), strings.NewReader(""), &printed, t.Output()); status != 0 {
		t.Fatalf("%v exited with %d", args, status)
	}
	return decode[any](t, printed.String())
}

// server is `wordhall serve`, running until the test ends.
type server struct {
	URL string

	t      *testing.T
	tokens map[string]string
}

func serve(t *testing.T, flags []string, tokens map[string]string) *server {
	printed, out := io.Pipe()
	status := make(chan int, 1)
	args := slices.Concat(flags, []string{"serve", "--json", "--addr", "127.0.0.1:0"})
	go func() {
		defer out.Close()
		status <- cli.Run(t.Context(), args, strings.NewReader(""), out, os.Stderr)
	}()
	t.Cleanup(func() {
		_ = printed.Close()
		if code := <-status; code != 0 {
			t.Errorf("serve exited with %d", code)
		}
	})
	s := &server{t: t, tokens: tokens}
	check(t, json.NewDecoder(printed).Decode(s))
	return s
}

func (s *server) as(player string) http.Header {
	return http.Header{"Authorization": {"Bearer " + s.tokens[player]}}
}

func (s *server) get(player, route string) string {
	s.t.Helper()
	request, err := http.NewRequestWithContext(s.t.Context(), http.MethodGet, s.URL+"/api/v1"+route, nil)
	check(s.t, err)
	request.Header = s.as(player)
	response, err := http.DefaultClient.Do(request)
	check(s.t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		s.t.Fatalf("GET %s: %s %s, %v", route, response.Status, body, err)
	}
	return string(body)
}
