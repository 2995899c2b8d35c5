package rating

// Totals add up a player's matches, rated or not, against people or the computer.
type Totals struct {
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
	Draws  int `json:"draws"`
	// Words counts the valid words declared, and Letters their letters.
	Words   int `json:"words"`
	Letters int `json:"letters"`
	// Targets counts the numbers rounds played, and Exact those that hit the target.
	Targets int `json:"targets"`
	Exact   int `json:"exact"`
	// Solved counts the conundrums won, and BuzzMillis the time that their buzzes took.
	Solved     int `json:"solved"`
	BuzzMillis int `json:"buzz_millis"`
}
