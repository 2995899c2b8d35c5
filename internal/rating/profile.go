package rating

import (
	"context"
	"slices"
	"strings"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/social"
)

// historyLength is how many rated matches a profile looks back over.
const historyLength = 50

// ErrNoPlayer says that an id is nobody's.
var ErrNoPlayer = reason.New("profile.missing")

// Face is what anyone may know of a player. Name is empty for a guest who has not picked one.
type Face struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Avatar string `json:"avatar"`
	Colour string `json:"colour"`
}

func faceOf(p account.Player) Face { return Face{p.ID, p.Name, p.Avatar, p.Colour} }

// Profile is a player as one viewer may see them.
type Profile struct {
	Face
	Relation social.Relation `json:"relation"`
	// Details is nil if the player keeps them from this viewer.
	Details *Details `json:"details,omitempty"`
	// Privacy is given only to the player themselves.
	Privacy *account.Privacy `json:"privacy,omitempty"`
}

// Details are the part of a profile that can be made private.
type Details struct {
	// Dailies says that another viewer may see the player's daily games. It is sent to nobody.
	Dailies bool `json:"-"`

	Bio    string `json:"bio"`
	Region string `json:"region"`
	// Standing tells of a warning or a ban only to the player themselves.
	Standing Standing `json:"standing"`
	// History is the rating before the latest rated matches and after each, or empty if there were none.
	History []int  `json:"history"`
	Totals  Totals `json:"totals"`
	// Pools are the player's other ratings, such as those for each kind of round.
	Pools []Pool `json:"pools,omitempty"`
}

// Profile returns a player's profile, or [ErrNoPlayer]. A visitor, whose id is empty, has a blank one of their own.
func (s *Service) Profile(ctx context.Context, viewer, player string) (Profile, error) {
	p, err := s.store.Player(ctx, player)
	if err != nil {
		return Profile{}, err
	} else if p.ID != player {
		return Profile{}, ErrNoPlayer
	}
	sights, err := social.Sights(ctx, s.store, viewer, player)
	sight := sights[player]
	profile := Profile{Face: faceOf(p), Relation: sight.Relation}
	if err != nil || !sight.Details {
		return profile, err
	}
	if profile.Details, err = s.details(ctx, p); err != nil {
		return profile, err
	}
	if sight.Relation == social.Self {
		profile.Privacy = &p.Settings.Privacy
	} else {
		profile.Details.Dailies = sight.Dailies
		profile.Details.Standing.Warned, profile.Details.Standing.Banned = false, false
	}
	return profile, nil
}

func (s *Service) details(ctx context.Context, p account.Player) (*Details, error) {
	standing, err := s.store.Standing(ctx, p.ID)
	if err != nil {
		return nil, err
	}
	changes, err := s.store.RatingHistory(ctx, p.ID, historyLength)
	if err != nil {
		return nil, err
	}
	pools, err := s.store.Pools(ctx, p.ID)
	if err != nil {
		return nil, err
	}
	pools = slices.DeleteFunc(pools, func(p Pool) bool { return strings.HasPrefix(p.Name, Unshown) })
	totals, err := s.store.ArenaTotals(ctx, p.ID)
	return &Details{
		Bio: p.Bio, Region: p.Region, Standing: standing, History: history(changes, standing.Rating), Totals: totals, Pools: pools,
	}, err
}

// history ends at the present rating, which decay may have moved since the last match.
func history(changes []Change, present int) []int {
	if len(changes) == 0 {
		return []int{}
	}
	ratings := []int{changes[0].Before}
	for _, c := range changes {
		ratings = append(ratings, c.After)
	}
	if ratings[len(ratings)-1] != present {
		ratings = append(ratings, present)
	}
	return ratings
}
