package page

// Scorecard is a daily game's part in a player's profile, already worded. It holds no answers.
type Scorecard struct {
	Name    string
	Figures []Tally
	// Bars are a histogram of the finished games, and BarsTitle says of what.
	BarsTitle string
	Bars      []Tally
	Badges    []string
	// Play leads to the game, and Statistics to the visitor's own figures in full.
	Play, Statistics Destination
}

// Tally is a count and its label.
type Tally struct {
	Label string
	Count int
}

// Destination is a link and its label.
type Destination struct{ Path, Label string }
