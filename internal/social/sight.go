// Package social is what players are to one another, in any game: their ties, and what each may know of another.
package social

import (
	"context"

	"github.com/wordhall/wordhall/internal/account"
)

// Member is a player, with their ties to whoever is looking.
type Member struct {
	ID      string
	Privacy account.Privacy
	Ties    Ties
}

// Sight is what a viewer may know of a player, beyond the name and avatar that anyone may. Its zero value allows no more.
type Sight struct {
	Relation Relation
	// Details are the rating, the region, the bio and the figures.
	Details bool
	// Place is a line on the leaderboards, which shows the rating.
	Place bool
	// Presence is whether the player is online, and Dailies how they did in the daily games.
	Presence, Dailies bool
	// Listing is a line in the lobby for a public match that the player is in.
	Listing bool
}

// See is the only place that decides what one player may know of another.
func See(viewer, player Member) Sight {
	wishes := player.Privacy
	if viewer.ID == player.ID {
		return Sight{Relation: Self, Details: true, Place: !wishes.Unlisted, Presence: true, Dailies: true, Listing: true}
	}
	relation, welcome := player.Ties.relation(), !player.Ties.BlockedBy
	friend := welcome && relation == Friend
	return Sight{
		Relation: relation,
		Details:  friend || welcome && !wishes.Private,
		Place:    !wishes.Unlisted,
		Presence: friend && !wishes.Invisible,
		Dailies:  friend && wishes.ShareDailies && viewer.Privacy.ShareDailies,
		Listing:  welcome && !player.Ties.Blocked && !wishes.Invisible,
	}
}

// Directory finds players.
type Directory interface {
	// Members returns those of the players who exist, with their ties to the viewer.
	Members(ctx context.Context, viewer string, players []string) (map[string]Member, error)
}

// Sights is [See] for each of the players, by id. The viewer is "" for a visitor.
func Sights(ctx context.Context, directory Directory, viewer string, players ...string) (map[string]Sight, error) {
	members, err := directory.Members(ctx, viewer, append([]string{viewer}, players...))
	if err != nil {
		return nil, err
	}
	sights := map[string]Sight{}
	for _, id := range players {
		if member, exists := members[id]; exists || id == viewer {
			sights[id] = See(members[viewer], member)
		}
	}
	return sights, nil
}
