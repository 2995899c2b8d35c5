//go:build unix

package clustertest

import (
	"net/http"
	"net/url"
	"testing"

	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/play/tournament"
	"github.com/wordhall/wordhall/internal/remote"
)

func TestATournamentOutlivesTheNodeThatBeganIt(t *testing.T) {
	t.Parallel()
	p := newPair(t)
	organiser := p.nodes[0].Browser()
	path := organiser.Post("/tournaments/new", url.Values{"name": {"Ada"}, "title": {"Open"}, "seconds": {"90"}}).Path
	var players [][2]remote.Client
	for range tournament.MinPlayers {
		token := must.Have(p.guests[0].NewGuest(p.context, "Player")).Token
		entry := organiser.Request(http.MethodPut, "/api/v1"+path+"/entry", "", nil)
		entry.Header.Set("Authorization", "Bearer "+token)
		p.nodes[0].Browser().Do(entry)
		players = append(players, [2]remote.Client{p.guests[0].As(token), p.guests[1].As(token)})
	}
	organiser.Post(path+"/start", nil)
	view := func(node *apptest.Site) (v tournament.View) {
		node.Browser().Call(http.MethodGet, "/api/v1"+path, nil, &v)
		return v
	}
	sit := func(b tournament.Board, node int) *seat {
		p.match = b.Match
		p.join(players[b.Sides[0].Entrant][node])
		s := p.join(players[b.Sides[1].Entrant][node])
		s.until(func() bool { return s.view.Round.Rack != "" })
		return s
	}
	boards := view(p.nodes[0]).Boards
	before := sit(boards[0], 0)
	before.send(match.Submit, "zz")
	before.until(func() bool { return before.view.Entry.Locked })

	p.nodes[0].Stop()
	after := sit(boards[0], 1)
	after.expectSameRound(before.view)
	after.send(match.Resign, "")
	sit(boards[1], 1).send(match.Resign, "")
	must.Eventually(t, "the second round", func() bool { return len(view(p.nodes[1]).Boards) == 4 })
}
