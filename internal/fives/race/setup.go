package race

import (
	"context"
	"encoding/json"
	"time"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/fives/difficulty"
	"github.com/wordhall/wordhall/internal/fives/solver"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

// Deal is a duel's secret: its word, and the whole game of a seat that follows a script.
type Deal struct {
	Word   string   `json:"word"`
	Script []string `json:"script,omitempty"`
}

// Levels are the computer's, weakest first.
var Levels = []string{"easy", "medium", "hard"}

var computers = map[string]difficulty.Person{"easy": difficulty.Weak, "medium": difficulty.Average, "hard": difficulty.Strong}

// Recorded is the level of a seat that replays a finished game.
const Recorded = "recorded"

// draw picks a round's word, which is none of the coming dailies.
func draw(seed play.Seed, round int, now time.Time) string {
	words := fives.Spare(solver.Classic, now)
	return words[seed.Stream("word", round).IntN(len(words))]
}

func setup(rules Rules, seed play.Seed, deal Deal, contestants ...play.Contestant) play.Setup {
	deals, _ := json.Marshal(deal)
	return play.Setup{Game: Name, Version: logVersion, Rules: rules.JSON(), Deals: deals, Seed: seed, Contestants: contestants}
}

// againstComputer deals a race in which the computer guesses as a simulated person would, knowing only its own colours.
func againstComputer(player, level string, seed play.Seed, now time.Time) (play.Setup, error) {
	computer, known := computers[level]
	if !known {
		return play.Setup{}, reason.New("race.level")
	}
	deal := Deal{Word: draw(seed, 0, now)}
	deal.Script = computer.Guesses(seed.Stream("computer", 0), solver.Classic, deal.Word)
	return setup(Rules{}, seed, deal, play.Contestant{Player: player}, play.Contestant{Level: level}), nil
}

// Open is the [play.Opener] of races.
func Open(_ context.Context, log play.Log) (play.Game, error) { return restore(log) }

func restore(log play.Log) (*Duel, error) {
	if log.Game != Name {
		return nil, play.ErrNoMatch
	}
	d := &Duel{course: course{rules: RulesOf(log.Rules), plays: []bool{true, true}}, contestants: log.Contestants}
	if err := json.Unmarshal(log.Deals, &d.deal); err != nil {
		return nil, err
	}
	return d, d.replay(log.Events)
}

// Challenges lets people challenge each other to a race in the lobby.
type Challenges struct{ Now func() time.Time }

// Complete keeps only whether the race is rated.
func (Challenges) Complete(sent json.RawMessage, _ account.Player) (json.RawMessage, error) {
	asked, why := readRules(sent)
	if why != nil {
		return nil, why
	}
	return Rules{Rated: asked.Rated}.JSON(), nil
}

// Setup draws the word.
func (c Challenges) Setup(rules json.RawMessage, contestants ...play.Contestant) (play.Setup, error) {
	seed := play.NewSeed()
	return setup(RulesOf(rules), seed, Deal{Word: draw(seed, 0, c.Now())}, contestants...), nil
}

func readRules(sent json.RawMessage) (rules Rules, why *reason.Reason) {
	if len(sent) > 0 {
		why = play.Move{JSON: sent}.Read(&rules)
	}
	return rules, why
}
