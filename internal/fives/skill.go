package fives

import "github.com/wordhall/wordhall/internal/fives/difficulty"

// Skill is the attempts a game that a player saves on what their words are
// expected to take. A newcomer's is 0. Players see only its tier, as a badge.
type Skill float64

const (
	// A newcomer is taken to have played priorGames at par, so that one lucky word moves them little.
	priorGames = 5
	// Skill is a plain mean up to memoryGames. After that old games fade, so that it follows a player who improves.
	memoryGames = 40
)

var skillCuts = difficulty.Cuts{-0.6, -0.25, 0.25, 0.6}

// tier is that of the words which suit the player, and their rung on the ladder of badges.
func (s Skill) tier() int { return skillCuts.Of(float64(s)) }

func (h history) skill() (skill Skill) {
	for i, g := range h {
		saved := Skill(g.Rating.Difficulty) - Skill(g.Attempts())
		skill += (saved - skill) / Skill(min(priorGames+i+1, memoryGames))
	}
	return skill
}
