package cli

import (
	"fmt"

	"github.com/wordhall/wordhall/internal/fives"
)

type rateCommand struct {
	Word []string `arg:"" help:"Any legal guess, or - to read one from each line of standard input." sep:"none"`
}

func (rateCommand) Help() string { return example("rate camel") }

func (r rateCommand) Run(c *console) error {
	ratings := fives.NewRatings(nil)
	return c.fivesWords(r.Word, func(word string) answer { return ratedWord{Word: word, Rating: ratings.Of(word)} })
}

type ratedWord struct {
	Word string `json:"word"`
	fives.Rating
}

func (r ratedWord) human(c *console) string {
	return fmt.Sprintf("%s  %.2f attempts expected, tier %d of 5: %s",
		c.letterTiles(r.Word), r.Difficulty, r.Tier, c.paint(gold, c.T(fmt.Sprint("fives.tier.", r.Tier))))
}
