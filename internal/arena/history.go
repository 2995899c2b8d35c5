package arena

import (
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play"
)

// Kind names whom a match was against: daily, link, practice, pair, person or computer.
func (l Listing) Kind() string {
	switch {
	case l.Options.Daily != "":
		return "daily"
	case l.Options.Link != "":
		return "link"
	case l.Options.Practice:
		return "practice"
	case l.Opponent.Level == match.Companion:
		return "pair"
	case l.Opponent.IsPerson():
		return "person"
	}
	return "computer"
}

// Outcome says how the player fared: unfinished, void, practised, won, drew or lost.
func (l Listing) Outcome() string {
	switch {
	case l.Result.Ending == "":
		return "unfinished"
	case l.Result.Ending == play.Void:
		return "void"
	case l.Result.Ending == play.Stopped || l.Alone || l.Kind() == "pair":
		return "practised"
	case l.Result.Winner == l.Seat:
		return "won"
	case l.Result.Winner == play.Nobody:
		return "drew"
	}
	return "lost"
}

// Category is [Listing.Kind], but that a rated match is "rated".
func (l Listing) Category() string {
	if l.Options.Rated {
		return "rated"
	}
	return l.Kind()
}

// Filter chooses matches by [Listing.Category] and by [Listing.Outcome]. An empty field narrows nothing.
type Filter struct{ Kind, Outcome string }

// Also names a second category that the filter takes in, or else its own.
func (f Filter) Also() string {
	if f.Kind == "person" {
		return "rated"
	}
	return f.Kind
}

// Holds reports whether a match passes the filter.
func (f Filter) Holds(l Listing) bool {
	return (f.Kind == "" || l.Category() == f.Kind || l.Category() == f.Also()) && (f.Outcome == "" || f.Outcome == l.Outcome())
}
