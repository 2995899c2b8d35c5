package arena

import (
	"slices"

	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/uplink"
	"github.com/wordhall/wordhall/internal/web/page"
)

// findings are the visitor's matches that a filter holds: the unfinished ones first, and otherwise the newest.
// Those that were finished here may be very many, so they are only counted.
type findings struct {
	filter                        arena.Filter
	unfinished, finishedElsewhere []listed
	finishedHere                  int
}

func (f findings) total() int { return len(f.unfinished) + len(f.finishedElsewhere) + f.finishedHere }

func (a Pages) search(v *page.Visit, filter arena.Filter) (findings, error) {
	found := findings{filter: filter}
	var underway []uplink.Match
	if v.Owner() {
		underway = a.Server.Underway(v.R.Context(), v.Player.ID)
	}
	elsewhere, err := a.elsewhere(v, everyMatch, underway...)
	if err != nil {
		return found, err
	}
	here, err := a.Archive.UnfinishedMatches(v.R.Context(), v.Player.ID, everyMatch)
	if err != nil {
		return found, err
	}
	for _, l := range newestFirst(here, elsewhere) {
		switch {
		case !filter.Holds(l.Listing):
		case l.Result.Ending == "":
			found.unfinished = append(found.unfinished, l)
		default:
			found.finishedElsewhere = append(found.finishedElsewhere, l)
		}
	}
	found.finishedHere, err = a.Archive.CountFinished(v.R.Context(), v.Player.ID, filter)
	return found, err
}

// stretch returns the findings from one place up to another.
func (a Pages) stretch(v *page.Visit, found findings, from, to int) ([]listed, error) {
	// Even if all the others came first, this many of those finished here would come before the stretch.
	skip := max(from-len(found.unfinished)-len(found.finishedElsewhere), 0)
	here, err := a.Archive.FinishedMatches(v.R.Context(), v.Player.ID, found.filter, skip, to-skip)
	all := slices.Concat(found.unfinished, newestFirst(here, found.finishedElsewhere))
	return all[min(from-skip, len(all)):min(to-skip, len(all))], err
}
