package room

import (
	"encoding/json"

	. "maragu.dev/gomponents"

	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/hosted"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/web/page"
	"github.com/wordhall/wordhall/internal/web/ruleform"
)

// ruleFields are the host's choices, both for a new room and between games. They show a room's rules, not the visitor's own last.
func ruleFields(v *page.Visit, chosen json.RawMessage) Node {
	if chosen == nil {
		chosen, _ = hosted.Rulebook{}.Complete(nil)
	}
	rules, last := arena.RulesOf(chosen), &v.Player.Settings
	last.Order, last.Seconds, last.Large, last.Junior = string(rules.Order), rules.Seconds, string(rules.Large), rules.Junior
	return Group{
		ruleform.Format(v),
		page.Choice("scoring", v.T("room.scoring"), string(rules.Scoring), page.Picks(v, "room.scoring.", string(match.Everyone), string(hosted.Best))...),
		ruleform.Variations(v),
	}
}

// askedRules reads those fields. It returns what was asked for even if that is refused, so that the form can come back.
func askedRules(v *page.Visit) (json.RawMessage, error) {
	rules, why := ruleform.Read(v)
	rules.Clock, rules.Scoring, rules.Spelling = match.Studio, match.Scoring(v.R.PostFormValue("scoring")), v.Player.Settings.Spelling
	if why != nil {
		return arena.Options(rules), why
	}
	return arena.Options(rules), nil
}

// answerRules turns the form into rules, for the host's screen to send to its room.
func answerRules(v *page.Visit) error {
	rules, err := gameOf(v.R.PostFormValue("game")).read(v)
	if err != nil {
		return err
	}
	return v.JSON(rules)
}
