package web_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/web/page"
)

type Note struct {
	Text  string `json:"text"`
	Stars int    `json:"stars"`
}

func withNotes(t *testing.T) *apptest.Browser {
	echo := func(_ *page.Visit, n Note) (Note, error) { return n, nil }
	return apptest.Start(t, app.Config{MoreRoutes: func(rt *page.Router) {
		routes := rt.API("Notes")
		page.Receive(routes, "POST /notes", "addNote", "Add a note", echo, page.Query("folder", "Where to."))
		page.Receive(routes, "POST /notes/optional", "addOptional", "Add a note or none", echo, page.OptionalBody)
		page.Receive(routes, "POST /notes/own", "addOwn", "Add a player's note", echo, page.Before((*page.Visit).Known))
		page.Receive(routes, "POST /notes/partial", "editNote", "Edit a note", func(_ *page.Visit, sent page.Partial[Note]) (Note, error) {
			stored := Note{"old", 3}
			err := sent.Onto(&stored)
			return stored, err
		})
	}}).Browser()
}

func TestADeclaredRouteIsLenientAndGuarded(t *testing.T) {
	b := withNotes(t)
	for _, c := range []struct {
		path, body string
		status     int
		want       string
	}{
		{"", `{"text":"a","later":1}`, 200, `{"text":"a","stars":0}`},
		{"", ``, 422, `"request.malformed"`},
		{"", `{"stars":"many"}`, 422, `"request.malformed"`},
		{"", `{"text":"\u0000"}`, 422, `"request.not-text"`},
		{"?folder=%00", `{}`, 422, `"request.not-text"`},
		{"?as=someone", `{}`, 409, `"session.ended.conflict"`},
		{"", `{"text":"` + strings.Repeat("a", page.MaxBody) + `"}`, 413, `"request.large"`},
		{"/optional", ``, 200, `{"text":"","stars":0}`},
		{"/own", `not JSON`, 401, `"session.unknown"`},
		{"/partial", `{"stars":5}`, 200, `{"text":"old","stars":5}`},
		{"/partial", `{"stars":"many"}`, 422, `"request.malformed"`},
	} {
		got := b.Do(b.Request("POST", "/api/v1/notes"+c.path, "application/json", strings.NewReader(c.body)))
		if got.Status != c.status || !strings.Contains(got.Body, c.want) {
			t.Errorf("%q with %.30q gave %d %s, want %d with %s", c.path, c.body, got.Status, got.Body, c.status, c.want)
		}
	}
}

func TestTheDescriptionFollowsFromTheDeclarations(t *testing.T) {
	var doc struct {
		Paths      map[string]json.RawMessage
		Components struct{ Schemas map[string]json.RawMessage }
	}
	withNotes(t).Call("GET", "/api/v1/openapi.json", nil, &doc)
	for _, c := range []struct {
		part json.RawMessage
		want string
	}{
		{doc.Paths["/notes"], `"addNote"`},
		{doc.Paths["/notes"], `"folder"`},
		{doc.Paths["/notes"], `"x-max-bytes": 65536`},
		{doc.Paths["/notes/partial"], `NoteInput"`},
		{doc.Paths["/matches/{id}/socket"], `/RequestInput"`},
		{doc.Paths["/matches/{id}/log"], `/MatchEvent"`},
		{doc.Components.Schemas["Update"], `/MatchView"`},
		{doc.Components.Schemas["Challenge"], `/MatchOptions"`},
		{doc.Components.Schemas["TermsInput"], `/MatchOptionsInput"`},
	} {
		if !strings.Contains(string(c.part), c.want) {
			t.Errorf("%s is missing from %s", c.want, c.part)
		}
	}
}
