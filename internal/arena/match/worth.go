package match

// Worth returns what a seat's entry in a revealed round would have scored had nobody bettered it.
func (r *Round) Worth(seat Seat) int {
	unopposed := *r
	unopposed.Verdicts[seat.Other()] = nil
	return unopposed.score()[seat]
}
