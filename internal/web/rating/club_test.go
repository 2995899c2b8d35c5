package rating_test

import (
	"database/sql"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/rating"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/arenadb/arenatest"
)

// club is a running site, and a second way into its database.
type club struct {
	*apptest.Site
	t  *testing.T
	db *store.DB
}

type member struct {
	*apptest.Browser
	id string
}

func openClub(t *testing.T) club {
	c := club{Site: apptest.Start(t, app.Config{}), t: t}
	var err error
	c.db, err = app.OpenStore(t.Context(), c.DataDir, c.DatabaseURL)
	must.Succeed(c.t, err)
	t.Cleanup(func() { must.Succeed(c.t, c.db.Close()) })
	return c
}

func (c club) join(edit map[string]any) member {
	b := c.Browser()
	var p rating.Profile
	b.Call("PATCH", "/api/v1/profile", edit, &p)
	return member{b, p.ID}
}

func (c club) beat(winner, loser member) {
	must.Succeed(c.t, arenatest.Resigned(winner.id, loser.id).Store(c.t.Context(), c.db))
}

func (c club) execute(statement string, args ...any) {
	raw, _ := sql.Open("sqlite", filepath.Join(c.DataDir, "wordhall.db")+"?_pragma=busy_timeout(10000)&_pragma=foreign_keys(ON)")
	if c.DatabaseURL != "" {
		raw, _ = sql.Open("pgx", c.DatabaseURL)
	}
	_, err := raw.Exec(statement, args...)
	must.Succeed(c.t, errors.Join(err, raw.Close()))
}

// tie adds a row to friends or blocks.
func (c club) tie(table string, from, to member) {
	c.execute("INSERT INTO "+table+" VALUES ($1, $2, 0)", from.id, to.id)
}

func (c club) expectBoard(viewer member, board string, want ...member) (got rating.Leaderboard) {
	c.t.Helper()
	viewer.Call("GET", "/api/v1/leaderboards/"+board, nil, &got)
	if !slices.EqualFunc(got.Places, want, func(p rating.Place, m member) bool { return p.ID == m.id && p.You == (m == viewer) }) {
		c.t.Errorf("%s: got %+v, want %v", board, got.Places, want)
	}
	return got
}

// expectText checks that a page holds each text, or lacks it if it begins with "!".
func expectText(t *testing.T, p apptest.Page, status int, texts ...string) {
	t.Helper()
	if p.Status != status {
		t.Errorf("%s: status %d, want %d", p.Path, p.Status, status)
	}
	for _, text := range texts {
		if text, unwanted := strings.CutPrefix(text, "!"); strings.Contains(p.Body, text) == unwanted {
			t.Errorf("%s: holding %q is %v", p.Path, text, unwanted)
		}
	}
}
