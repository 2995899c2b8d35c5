//go:build unix

package tenfoldtest

import (
	"errors"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/web/page"
)

// downloads grow with the data, so they are timed apart.
var downloads = []string{"/account/export", "/api/v1/me/export", "/words.csv"}

// refused are the paths that have nothing to give this player. They need a mail, a provider, a crash or an app.
var refused = []string{
	"/crashes", "/crashes/{id}", "/settings/packs/remove", "/switch/forget",
	"/sign-in/code", "/sign-in/link/{token}", "/sign-in/provider", "/sign-in/callback", "/api/v1/sign-in/link/{token}",
}

// reads returns a timed request for each way to ask for each GET pattern. It fails on one that it cannot ask for.
func (v *veteran) reads(patterns []string) (steps []func()) {
	v.host.Site, v.rival.Site = v.Site, v.Site
	addresses := v.addresses()
	for _, pattern := range patterns {
		route, isRead := strings.CutPrefix(pattern, "GET ")
		if !isRead || slices.Contains(downloads, route) {
			continue
		}
		ways := addresses[route]
		if ways == nil && strings.Contains(route, "{") {
			v.b.Errorf("there is no address for %s", pattern)
		} else if ways == nil {
			ways = []string{""}
		}
		for _, way := range ways {
			address := wildcard.ReplaceAllLiteralString(route, way)
			if address == route {
				address += way
			}
			steps = append(steps, func() { v.time("GET "+address, func() { v.read(route, address) }) })
		}
	}
	return steps
}

var wildcard = regexp.MustCompile(`\{.+\}`)

func (v *veteran) read(route, address string) {
	if strings.HasSuffix(route, "/socket") || strings.HasSuffix(route, "/watch") {
		v.dial(v.Browser, strings.TrimPrefix(address, page.APIPrefix)).leave()
	} else if got := v.Get(address); got.Status >= http.StatusInternalServerError || got.Status >= http.StatusBadRequest && !slices.Contains(refused, route) {
		v.b.Errorf("%s answered %d", address, got.Status)
	}
}

// addresses gives, by path, what to put for its wildcard, or else the queries to add to it.
func (v *veteran) addresses() map[string][]string {
	challenge := call[api.LobbyState](v, v.host, "PUT /lobby/challenge", api.Terms{Audience: api.ByCode}).Challenge.Code
	v.exec("UPDATE challenges SET expires_at = expires_at + 3600000") // as if its poster stayed in the lobby
	date, words := []string{"?date=" + v.today}, []string{"", "?page=400", "?game=fives", "?search=water"}
	scopes := []string{"global", "regional?region=europe", "friends", "weekly"}
	return map[string][]string{
		"/arena/history":                 {"", "?page=500", "?kind=rated&result=won", "?kind=practice", "?result=drew"},
		"/arena/matches/{id}":            {v.won, v.lost, v.rated, v.dailyArena},
		"/arena/daily/{date}":            {v.today},
		"/beat/{code...}":                {v.link},
		"/befriend/{code}":               {v.friendCode},
		"/crashes/{id}":                  {"none"},
		"/cryptic/{$}":                   {""},
		"/cryptic/{file}":                {"icon.png"},
		"/cryptic/days/{file}":           {v.today + ".json"},
		"/cryptic/grids/{file}":          {"weekly-1.json"},
		"/fives/games/{id}":              {v.fives},
		"/join/{code}":                   {challenge},
		"/leaderboards/{scope}":          scopes,
		"/lobby/report":                  {"?player=1000001"},
		"/players/{id}":                  {v.id, "1000001"},
		"/race/games/{id}":               {v.race},
		"/race/links/{code}":             {v.raceLink},
		"/race/matches/{id}":             {v.duel},
		"/room/{code}":                   {v.room.Code},
		"/rooms/{id}":                    {v.room.ID},
		"/rooms/{id}/screen":             {v.room.ID},
		"/rooms/{id}/results.csv":        {v.room.ID},
		"/sign-in/link/{token}":          {"none"},
		"/tournaments/{id}":              {v.tournament},
		"/tournaments/{id}/calendar.ics": {v.tournament},
		"/tournaments/{id}/results.csv":  {v.tournament},
		"/watch/{id}":                    {v.rated},
		"/words":                         words,
		"/{$}":                           {""},

		"/api/v1/cryptic/standings/{date}":  {v.today},
		"/api/v1/daily-arena/{date}":        {v.today},
		"/api/v1/fives/day":                 date,
		"/api/v1/fives/games/{id}":          {v.fives},
		"/api/v1/fives/games/{id}/analysis": {v.fives},
		"/api/v1/fives/games/{id}/result":   {v.fives},
		"/api/v1/fives/standings":           date,
		"/api/v1/fives/statistics":          date,
		"/api/v1/leaderboards/{scope}":      scopes,
		"/api/v1/lobby/codes/{code}":        {challenge},
		"/api/v1/lobby/friend-codes/{code}": {v.friendCode},
		"/api/v1/lobby/friends":             date,
		"/api/v1/lobby/matches/{id}":        {v.rated},
		"/api/v1/lobby/players/{id}":        {"1000001"},
		"/api/v1/matches/{id}/log":          {v.rated},
		"/api/v1/matches/{id}/ratings":      {v.rated},
		"/api/v1/matches/{id}/socket":       {v.rated},
		"/api/v1/matches/{id}/watch":        {v.rated},
		"/api/v1/players/{id}":              {v.id, "1000001"},
		"/api/v1/races/{id}/analysis":       {v.duel},
		"/api/v1/rooms/{id}/results":        {v.room.ID},
		"/api/v1/rooms/{id}/socket":         {v.room.ID},
		"/api/v1/sign-in/link/{token}":      {"none"},
		"/api/v1/tournaments/{id}":          {v.tournament},
		"/api/v1/word-list":                 words,
		"/api/v1/words/{word}":              {"relations"},
	}
}

// download logs how soon each download begins and ends. The export has two addresses, and is fetched from one.
func (v *veteran) download() {
	for _, address := range downloads[1:] {
		began := time.Now()
		request := v.Request(http.MethodGet, address, "", nil)
		answer, err := v.Client.Do(request)
		must.Succeed(v.b, err)
		_, err = io.CopyN(io.Discard, answer.Body, 1)
		first := time.Since(began)
		size, rest := io.Copy(io.Discard, answer.Body)
		if err := errors.Join(err, rest, answer.Body.Close()); err != nil || answer.StatusCode != http.StatusOK {
			v.b.Fatalf("%s answered %d: %v", address, answer.StatusCode, err)
		}
		v.b.Logf("%s: the first byte in %.0f ms, and all %.1f MB in %.2f s", address, millis(first), float64(size)/1e6, time.Since(began).Seconds())
	}
}
