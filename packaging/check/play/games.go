package main

import (
	"encoding/json"
	"log"
	"net/http"
	"path"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/cryptic/crypticapi"
	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/fives/fivesapi"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/remote"
)

// fives follows the computer's guesses to the day's word.
func (p *player) fives(date string) {
	p.open("/fives")
	var game fives.View
	p.call(http.MethodPost, "/api/v1/fives/games", fivesapi.Deal{Date: date}, &game)
	for game.Answer == "" {
		var turn fives.Turn
		p.call(http.MethodPost, "/api/v1/fives/computer", fivesapi.Position{Rows: game.Rows}, &turn)
		p.call(http.MethodPost, "/api/v1/fives/games/"+game.ID+"/guesses", fivesapi.Guess{Attempt: len(game.Rows) + 1, Word: turn.Move.Guess}, &game)
	}
	log.Printf("Fives: %s, %s in %d", game.Answer, game.State, len(game.Rows))
}

// cryptic does what the browser does, which is to judge the answer itself and send in the result.
func (p *player) cryptic(date string) {
	p.open("/cryptic")
	var puzzle crypticapi.Puzzle
	p.call(http.MethodGet, "/cryptic/days/"+date+".json", nil, &puzzle)
	var sealed struct{ Answer string }
	check(json.Unmarshal(puzzle.Sealed, &sealed))
	results := crypticapi.Results{Results: []crypticapi.Result{{Date: date, Play: "packaged", Solved: true, Seconds: 60, OnDay: true}}}
	p.call(http.MethodPost, "/api/v1/cryptic/results", results, &struct{}{})
	var standing crypticapi.Standing
	p.call(http.MethodGet, "/api/v1/cryptic/standings/"+date, nil, &standing)
	if sealed.Answer == "" || standing.Solvers == 0 {
		log.Fatalf("the answer is %q, and the standing %+v", sealed.Answer, standing)
	}
	log.Printf("Daily Cryptic: %s (%s): %s", puzzle.Clue, puzzle.Enumeration, sealed.Answer)
}

// arena plays a match of one letters round against the computer, and returns the path of its review.
func (p *player) arena() string {
	screen, _ := p.request(http.MethodPost, "/arena", "application/x-www-form-urlencoded", []byte("level=easy&format=custom&order=L&clock=studio"))
	p.open(screen.Path)
	socket, _, err := websocket.Dial(p.ctx, p.site+"/api/v1/matches/"+path.Base(screen.Path)+"/socket", &websocket.DialOptions{HTTPClient: p.client}) //nolint:bodyclose // Dial closes it.
	check(err)
	moved := map[step]bool{}
	for {
		var update remote.Update
		check(wsjson.Read(p.ctx, socket, &update))
		view := update.View
		if view == nil {
			continue
		}
		if view.Result != nil {
			log.Printf("Arena: %d–%d", view.Scores[view.Seat], view.Scores[view.Seat.Other()])
			if view.Scores[view.Seat] == 0 {
				log.Fatal("the longest word did not score")
			}
			p.open(screen.Path)
			return screen.Path
		}
		if now := (step{view.Round.Number, view.Phase}); !moved[now] {
			moved[now] = true
			for _, move := range moves(view) {
				move.Round = now.round
				check(wsjson.Write(p.ctx, socket, remote.Request{Move: move}))
			}
		}
	}
}

type step struct {
	round int
	phase match.Phase
}

// moves plays the longest word, and resigns a tie rather than wait for its tie-break.
func moves(view *match.View) []match.Move {
	switch {
	case view.Round.Number > 1:
		return []match.Move{{Type: match.Resign}}
	case view.Phase == match.Picking:
		return []match.Move{{Type: match.Fill}}
	case view.Phase == match.Playing:
		words := letters.Longest(lexicon.Builtin(lexicon.UK), view.Round.Rack).Valid
		return []match.Move{{Type: match.Submit, Text: words[0]}, {Type: match.Done}}
	case view.Phase == match.Revealing:
		return []match.Move{{Type: match.Next}}
	}
	return nil
}
