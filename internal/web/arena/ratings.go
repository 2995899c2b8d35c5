package arena

import (
	"maps"

	"github.com/wordhall/wordhall/internal/arena/arenaapi"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/rating"
	"github.com/wordhall/wordhall/internal/social"
	"github.com/wordhall/wordhall/internal/web/page"
)

// shownRating is the rating beside a face at a match, or 0 if there is none or the visitor may not know it.
func (a Pages) shownRating(v *page.Visit, s stored, f face) (int, error) {
	if s.remote() {
		if !s.log.Rules.Rated {
			return 0, nil
		}
		return f.rating, nil
	}
	sights, err := social.Sights(v.R.Context(), a.Ratings, v.Player.ID, f.player)
	if err != nil || !sights[f.player].Details {
		return 0, err
	}
	standing, err := a.Ratings.Standing(v.R.Context(), f.player)
	if standing.Games == 0 && !s.log.Rules.Rated {
		return 0, err
	}
	return standing.Rating, err
}

// ratingChanges returns what a match did to each rating that the visitor may know.
func (a Pages) ratingChanges(v *page.Visit, s stored) (map[play.Seat]rating.Change, error) {
	if s.remote() || !s.log.Rules.Rated {
		return s.changes, nil
	}
	changes, err := a.Ratings.RatingChanges(v.R.Context(), s.log.ID)
	if err != nil {
		return nil, err
	}
	sights, err := social.Sights(v.R.Context(), a.Ratings, v.Player.ID, s.faces[0].player, s.faces[1].player)
	maps.DeleteFunc(changes, func(seat play.Seat, _ rating.Change) bool { return !sights[s.faces[seat].player].Details })
	return changes, err
}

func (a Pages) listRatingChanges(v *page.Visit) (arenaapi.RatingChanges, error) {
	s, err := a.matchAsked(v)
	if err != nil {
		return arenaapi.RatingChanges{}, err
	}
	changes, err := a.ratingChanges(v, s)
	answer := arenaapi.RatingChanges{Changes: []arenaapi.RatingChange{}}
	for seat := range s.log.Seats() {
		if c, rated := changes[seat]; rated {
			answer.Changes = append(answer.Changes, arenaapi.RatingChange{Seat: seat, Before: c.Before, After: c.After})
		}
	}
	return answer, err
}
