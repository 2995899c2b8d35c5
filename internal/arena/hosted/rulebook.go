// Package hosted offers the Arena to rooms.
package hosted

import (
	"cmp"
	"encoding/json"

	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/room"
	"github.com/wordhall/wordhall/internal/reason"
)

// Best is how a room's rules ask for [match.BestOnly], since with no word on it everyone scores.
const Best match.Scoring = "best"

// Rulebook is the Arena's [room.Rulebook]. A room is timed and unrated, and plays with the built-in words.
type Rulebook struct{}

// Complete gives rules their defaults, and checks them.
func (Rulebook) Complete(sent json.RawMessage) (json.RawMessage, *reason.Reason) {
	var r match.Rules
	if len(sent) > 0 {
		if why := (play.Move{JSON: sent}).Read(&r); why != nil {
			return nil, why
		}
	}
	r.Pack, r.Daily, r.Link, r.Tournament, r.Rated, r.Practice, r.Untimed, r.Endless = "", "", "", "", false, false, false, false
	r.Clock, r.Spelling, r.Scoring = cmp.Or(r.Clock, match.Studio), cmp.Or(r.Spelling, lexicon.UK), cmp.Or(r.Scoring, match.Everyone)
	r.Seconds = cmp.Or(r.Seconds, int(match.RoundTime/1000))
	var why *reason.Reason
	if r.Order, why = match.ParseOrder(string(cmp.Or(r.Order, match.Quick))); why == nil {
		_, why = setup(r, "").Redraw("")
	}
	rules, _ := json.Marshal(r)
	return rules, why
}

// Open brings a match back from its events.
func (Rulebook) Open(stored json.RawMessage, seed play.Seed, lines []json.RawMessage) (room.Game, error) {
	var rules match.Rules
	err := json.Unmarshal(stored, &rules)
	events := make([]match.Event, len(lines))
	for i := 0; err == nil && i < len(lines); i++ {
		err = json.Unmarshal(lines[i], &events[i])
	}
	if err != nil {
		return nil, err
	}
	m, err := match.Restore(setup(rules, seed), match.Kit{Words: lexicon.Builtin(rules.Spelling)}, events)
	return game{m}, err
}

func setup(rules match.Rules, seed play.Seed) match.Setup {
	if rules.Scoring == Best {
		rules.Scoring = match.BestOnly
	}
	return match.Setup{Rules: rules, Seed: seed, Hosted: true}
}
