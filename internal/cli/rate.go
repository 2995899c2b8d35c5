package cli

import (
	"fmt"

	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/fives/solver"
	"github.com/wordhall/wordhall/internal/once"
)

type rateCommand struct {
	fivesMode
	Word []string `arg:"" help:"Any legal guess of 3 to 7 letters, or - to read one from each line of standard input." sep:"none"`
}

func (rateCommand) Help() string { return example("rate camel") }

func (r rateCommand) Run(c *console) error {
	ratings := once.PerKey(func(rules solver.Rules) fives.Ratings { return fives.NewRatings(rules, nil) })
	return c.fivesWords(r.Word, r.mode(), func(rules solver.Rules, word string) answer {
		return ratedWord{Word: word, Rating: ratings(rules).Of(word)}
	})
}

type ratedWord struct {
	Word string `json:"word"`
	fives.Rating
}

func (r ratedWord) human(c *console) string {
	return fmt.Sprintf("%s  %.2f attempts expected, tier %d of 5: %s",
		c.letterTiles(r.Word), r.Difficulty, r.Tier, c.paint(gold, c.T(fmt.Sprint("fives.tier.", r.Tier))))
}
