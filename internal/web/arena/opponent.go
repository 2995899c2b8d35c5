package arena

import (
	"fmt"
	"slices"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/cpu"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/web/page"
)

// plainLevels are the rungs that are named for their strength, and not after a thing.
var plainLevels = []string{"easy", "medium", "hard"}

// checkLevel refuses what is neither a rung nor Match me.
func checkLevel(level string) *reason.Reason {
	if level != cpu.MatchMe && cpu.Height(level) < 0 {
		return reason.New("setup.level", "level", lexicon.Censor(fmt.Sprintf("%.24s", level)))
	}
	return nil
}

// rungFace shows a rung, and always says that it is the computer.
func rungFace(v *page.Visit, level string) face {
	f := face{name: v.T("level." + level), avatar: page.Portrait(level), colour: "rung", level: v.T("player.computer")}
	if slices.Contains(plainLevels, level) {
		f.name, f.level = f.level, f.name
	}
	return f
}

// createMatched seats the visitor against the rung that is closest to their recent form.
func (a Pages) createMatched(v *page.Visit, setup match.Setup) (string, error) {
	if err := v.Enrol(); err != nil {
		return "", err
	}
	recent, err := a.Archive.RecentAnswers(v.R.Context(), v.Player.ID, cpu.Remembered)
	if err != nil {
		return "", err
	}
	rung := cpu.Closest(recent, setup.Rules.Order, lexicon.Builtin(v.Player.Settings.Spelling))
	setup.Contestants = []play.Contestant{{Level: rung.Name}, {Player: v.Player.ID}}
	if len(recent) > 0 {
		return a.createWithWords(v, setup)
	}
	// The computer picks first against a newcomer, who so has a rack without being asked anything.
	if setup, err = a.withWords(v, setup); err != nil {
		return "", err
	}
	return arena.CreateSeated(v.R.Context(), a.Archive, setup)
}

// playAgain offers a rematch with the computer, after a newly matched game if that is how the visitor plays.
func playAgain(v *page.Visit, s stored) Node {
	rematch := func(class string, more ...Node) Node {
		return page.PostButton(matchPath(s.log.ID)+"/rematch", class, Group(more), Text(v.T("review.rematch")))
	}
	if v.Player.Settings.Level != cpu.MatchMe || rungIn(s) == "" || s.log.Rules.Practice {
		return rematch("primary large", AutoFocus())
	}
	return Group{page.PostButton("/arena", "primary large", AutoFocus(), Text(v.T("ladder.again"))), rematch("")}
}

// rungIn names the rung that the visitor is playing, or is "".
func rungIn(s stored) string {
	if s.log.Duel() {
		if level := s.log.Contestants[s.seat.Other()].Level; cpu.Height(level) >= 0 {
			return level
		}
	}
	return ""
}
