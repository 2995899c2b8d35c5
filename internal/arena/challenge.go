package arena

import (
	"cmp"
	"encoding/json"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
)

// Challenges lets people challenge each other to the Arena in the lobby.
type Challenges struct{}

// Complete gives rules their defaults and checks them. Online play is always timed, and with the built-in words.
func (c Challenges) Complete(sent json.RawMessage, poster account.Player) (json.RawMessage, error) {
	var asked match.Rules
	if len(sent) > 0 {
		if err := json.Unmarshal(sent, &asked); err != nil {
			return nil, reason.New("request.malformed", "detail", err)
		}
	}
	rules := match.Rules{
		Order: match.Standard, Rated: asked.Rated, Variations: asked.Plain(),
		Clock: cmp.Or(asked.Clock, match.ClockStart(poster.Settings.Clock)), Spelling: cmp.Or(asked.Spelling, poster.Settings.Spelling),
	}
	if !asked.Rated && asked.Order != "" {
		var why *reason.Reason
		if rules.Order, why = match.ParseOrder(string(asked.Order)); why != nil {
			return nil, why
		}
	}
	setup, err := c.Setup(Options(rules), play.Contestant{}, play.Contestant{})
	return setup.Rules, err
}

// Setup draws a seed and the seats.
func (Challenges) Setup(options json.RawMessage, contestants ...play.Contestant) (play.Setup, error) {
	setup, why := match.NewSetup(RulesOf(options), play.NewSeed(), contestants...)
	if why != nil {
		return play.Setup{}, why
	}
	return Stored(setup), nil
}

// Options returns rules as a challenge and the store hold them.
func Options(rules match.Rules) json.RawMessage {
	options, _ := json.Marshal(rules)
	return options
}

// RulesOf reads what [Options] wrote.
func RulesOf(options json.RawMessage) (rules match.Rules) {
	_ = json.Unmarshal(options, &rules) // anything else gives rules that no match accepts
	return rules
}
