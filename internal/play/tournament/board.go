package tournament

import "github.com/wordhall/wordhall/internal/play"

// Result is what one side of a board got. It is empty while the game goes on.
type Result string

// A Bye counts as a win, and a NoShow as a loss.
const (
	Won    Result = "won"
	Drew   Result = "drew"
	Lost   Result = "lost"
	Bye    Result = "bye"
	NoShow Result = "no-show"
)

// Board is one game of a round, with its sides by seat. A bye has one side and no match.
type Board struct {
	Round int    `json:"round"`
	Match string `json:"match,omitempty"`
	Sides []Side `json:"sides"`
}

// Side is an entrant's part in a board.
type Side struct {
	Entrant int    `json:"entrant"`
	Result  Result `json:"result,omitempty"`
	Points  int    `json:"points"`
}

// InPlay reports whether the board has yet to end.
func (b Board) InPlay() bool { return b.Sides[0].Result == "" }

// Seats reports whether an entrant is at the board.
func (b Board) Seats(entrant int) bool {
	return b.Sides[0].Entrant == entrant || b.Sides[len(b.Sides)-1].Entrant == entrant
}

// ResultOf says what a finished game gives a seat. One that the server voided in play counts against nobody, and is a draw.
func ResultOf(game play.Status, seat play.Seat) Result {
	switch outcome := game.Outcome; {
	case outcome.Winner == seat:
		return Won
	case game.Round == 0 && outcome.Ending != play.Resigned:
		return NoShow
	case outcome.Winner == play.Nobody:
		return Drew
	}
	return Lost
}
