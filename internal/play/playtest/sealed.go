// Package playtest has a tiny game and a store in memory, for tests of what runs games.
package playtest

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

// BidTime is how long the seats of a game of [Sealed] have to bid.
const BidTime play.Millis = 10_000

// Games has the tiny game in it.
var Games = play.Games{"sealed": open}

// Setup returns a game of [Sealed] between the players.
func Setup(players ...string) play.Setup {
	setup := play.Setup{Game: "sealed", Version: 1, Rules: []byte("{}"), Deals: []byte("null")}
	for _, player := range players {
		setup.Contestants = append(setup.Contestants, play.Contestant{Player: player})
	}
	return setup
}

// Sealed is a game of one round: each seat may bid a number in secret, and at the deadline the highest wins.
type Sealed struct {
	contestants play.Contestants
	status      play.Status
	seq         int
	bids        []int
}

// Bid is the only move.
type Bid struct {
	Type string `json:"type"`
	Bid  int    `json:"bid"`
}

// View is what a viewer is sent. Scores are the bids, once they are opened.
type View struct {
	Halted  bool          `json:"halted"`
	Scores  []int         `json:"scores"`
	Outcome *play.Outcome `json:"outcome"`
	Bid     int           `json:"bid"`
}

type event struct {
	Type string      `json:"type"`
	At   play.Millis `json:"at"`
	Seat play.Seat   `json:"seat"`
	Bid  int         `json:"bid"`
}

func open(_ context.Context, log play.Log) (play.Game, error) {
	s := &Sealed{contestants: log.Contestants, bids: make([]int, len(log.Contestants))}
	for _, line := range log.Events {
		var e event
		if err := json.Unmarshal(line, &e); err != nil {
			return nil, err
		}
		s.emit(e)
	}
	return s, nil
}

func (s *Sealed) emit(e event) []play.Event {
	s.seq, s.status.Now = s.seq+1, max(s.status.Now, e.At)
	switch e.Type {
	case "begin":
		s.status.Round = 1
	case "bid":
		s.bids[e.Seat] = e.Bid
	case "halt", "recover":
		s.status.Halted, s.status.Paused = e.Type == "halt", e.Type == "halt"
	case "end":
		s.status.Scores = s.bids
		s.status.Outcome = &play.Outcome{Winner: play.Seat(slices.Index(s.bids, slices.Max(s.bids))), Ending: play.PlayedOut}
	}
	return []play.Event{{Seq: s.seq, Data: e}}
}

// Contestants implements [play.Game].
func (s *Sealed) Contestants() play.Contestants { return s.contestants }

// Status implements [play.Game].
func (s *Sealed) Status() play.Status { return s.status }

// Attend begins once everyone is there.
func (s *Sealed) Attend(present []bool, _ play.Millis) []play.Event {
	if s.status.Round > 0 || !s.contestants.AllPresent(present) {
		return nil
	}
	return s.emit(event{Type: "begin"})
}

// Play takes a [Bid].
func (s *Sealed) Play(seat play.Seat, move play.Move, now play.Millis) ([]play.Event, *reason.Reason) {
	var bid Bid
	if _, open := s.Deadline(); !open || move.Read(&bid) != nil {
		return nil, reason.New("move.not-now")
	}
	return s.emit(event{Type: "bid", At: now, Seat: seat, Bid: bid.Bid}), nil
}

// Deadline is when the bids are opened.
func (s *Sealed) Deadline() (play.Millis, bool) {
	return BidTime, s.status.Round > 0 && !s.status.Halted && s.status.Outcome == nil
}

// Tick opens them.
func (s *Sealed) Tick(now play.Millis) ([]play.Event, error) {
	return s.emit(event{Type: "end", At: now}), nil
}

// Halt stops the clock.
func (s *Sealed) Halt(now play.Millis) []play.Event {
	if _, open := s.Deadline(); !open {
		return nil
	}
	return s.emit(event{Type: "halt", At: now})
}

// Recover starts it again.
func (s *Sealed) Recover([]bool) []play.Event { return s.emit(event{Type: "recover"}) }

// Common is all but the viewer's bid.
func (s *Sealed) Common() []play.Part {
	return []play.Part{{Name: "table", Value: map[string]any{"halted": s.status.Halted, "scores": s.status.Scores, "outcome": s.status.Outcome}}}
}

// Own is a seat's bid.
func (s *Sealed) Own(viewer play.Viewer) []play.Part {
	own := map[string]int{}
	if viewer.Role == play.Player {
		own["bid"] = s.bids[viewer.Seat]
	}
	return []play.Part{{Name: "own", Value: own}}
}
