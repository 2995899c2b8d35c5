package arena

import (
	"encoding/json"

	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/play"
)

// Round deals one round of a tournament, and returns what sets up each of its boards. A board has a seed
// of its own, for tie-breaks alone: a finished log discloses it, and the one behind the deals is never kept.
func (Challenges) Round(options json.RawMessage, tournament string) func(rated bool, contestants play.Contestants) play.Setup {
	rules := RulesOf(options)
	rules.Tournament = tournament
	deals := dealAll(rules, play.NewSeed())
	return func(rated bool, contestants play.Contestants) play.Setup {
		setup := match.Setup{Rules: rules, Contestants: contestants, Seed: play.NewSeed(), Repeats: deals}
		setup.Rules.Rated = rated
		return Stored(setup)
	}
}

// dealAll deals every round of the order, as the game would for choosers who made no call.
func dealAll(rules match.Rules, seed play.Seed) []round.Deal {
	d := round.Dealer{Seed: seed, Words: lexicon.Builtin(rules.Spelling), Large: rules.Large}
	for i, code := range rules.Order {
		d.Deals = append(d.Deals, round.Deal{Kind: round.Code(code), Puzzle: round.Puzzle{Junior: rules.Junior}})
		deal := &d.Deals[i]
		for _, dealt := range match.KindOf(deal.Kind).Fill(d) {
			if deal.Rack += dealt.Tile; dealt.Tile == "" {
				deal.Puzzle, deal.Answer = dealt.Puzzle, dealt.Answer
			}
		}
	}
	return d.Deals
}
