package social

import (
	"cmp"
	"context"
	"slices"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/joincode"
	"github.com/wordhall/wordhall/internal/reason"
)

const (
	// MaxFriends counts the requests that a player has sent as well.
	MaxFriends = 200
	// MaxRequests bounds the friend requests that a player is shown.
	MaxRequests = 50
	// A friend code lasts, so it is longer than a challenge's.
	friendCodeLength = 8
)

// ErrFriends refuses one friend too many.
var ErrFriends = reason.New("lobby.friend-limit", "max", MaxFriends)

// Daily gives a player's result in one game on a day, and whether they have finished it.
type Daily func(ctx context.Context, player string, day daily.Day) (api.DailyResult, bool, error)

// Circle lists the people whom the player knows: friends who are online first, with their results for the day.
func (s *People) Circle(ctx context.Context, player string, day daily.Day) (api.Circle, error) {
	p, err := s.config.Register.Player(ctx, player)
	if err != nil {
		return api.Circle{}, err
	}
	circle, err := s.store.Circle(ctx, player)
	for err == nil && circle.Code == "" && p.Name != "" {
		if err = s.store.OfferFriendCode(ctx, player, joincode.Draw(friendCodeLength)); err == nil {
			circle, err = s.store.Circle(ctx, player)
		}
	}
	if err != nil {
		return circle, err
	}
	friends, err := s.store.Friends(ctx, player, s.config.Now())
	if err != nil {
		return circle, err
	}
	circle.Friends = append([]api.Friend{}, friends...)
	sights, err := s.Screen(ctx, player, everyoneIn(circle)...)
	if err != nil {
		return circle, err
	}
	for i := range circle.Friends {
		f := &circle.Friends[i]
		if !sights[f.ID].Presence {
			f.Presence = api.Offline
		}
		if sights[f.ID].Dailies {
			if f.Dailies, err = s.dailies(ctx, f.ID, day); err != nil {
				return circle, err
			}
		}
	}
	nearest := []api.Presence{api.Online, api.InMatch, api.Offline}
	slices.SortStableFunc(circle.Friends, func(a, b api.Friend) int {
		return cmp.Compare(slices.Index(nearest, a.Presence), slices.Index(nearest, b.Presence))
	})
	return circle, err
}

func everyoneIn(circle api.Circle) (people []*api.Person) {
	for i := range circle.Friends {
		people = append(people, &circle.Friends[i].Person)
	}
	for _, list := range [][]api.Person{circle.Asking, circle.Asked, circle.Met, circle.Blocked} {
		for i := range list {
			people = append(people, &list[i])
		}
	}
	return people
}

func (s *People) dailies(ctx context.Context, player string, day daily.Day) (results []api.DailyResult, err error) {
	for _, game := range s.config.Dailies {
		result, finished, err := game(ctx, player, day)
		if err != nil {
			return nil, err
		}
		if finished {
			results = append(results, result)
		}
	}
	return results, nil
}

// Befriend sends another player a friend request, or accepts theirs.
func (s *People) Befriend(ctx context.Context, player, other string) error {
	e, err := s.Entrant(ctx, player)
	if err != nil {
		return err
	}
	if err := cmp.Or(s.Reachable(ctx, player, other), e.Refusal()); err != nil {
		return err
	}
	return s.relate(ctx, s.store.Befriend, player, other)
}

// Unfriend ends a friendship, declines a request or takes one back.
func (s *People) Unfriend(ctx context.Context, player, other string) error {
	return s.relate(ctx, s.store.Unfriend, player, other)
}

// Block keeps two players from meeting, and from seeing each other's challenges.
func (s *People) Block(ctx context.Context, player, other string) error {
	if _, err := s.Person(ctx, player, other); err != nil {
		return err
	}
	if other == player {
		return errSelf
	}
	defer s.Tell(api.BoardChanged, player, other)
	return s.relate(ctx, s.store.Block, player, other)
}

// Blocked reports whether either player has blocked the other.
func (s *People) Blocked(ctx context.Context, one, other string) (bool, error) {
	return s.store.Blocked(ctx, one, other)
}

// Unblock lifts the player's own block.
func (s *People) Unblock(ctx context.Context, player, other string) error {
	defer s.Tell(api.BoardChanged, player, other)
	return s.relate(ctx, s.store.Unblock, player, other)
}

func (s *People) relate(ctx context.Context, change func(context.Context, string, string) error, player, other string) error {
	if err := change(ctx, player, other); err != nil {
		return err
	}
	s.Tell(api.StateChanged, player, other)
	s.Tell(api.FriendsChanged, player, other)
	return nil
}

// FindFriend returns the player whom a typed friend code leads to.
func (s *People) FindFriend(ctx context.Context, player, address, code string) (api.Person, error) {
	id, err := s.store.FriendCode(ctx, joincode.Read(code), joincode.Guessers(player, address), s.config.Now())
	if err != nil {
		return api.Person{}, err
	}
	if id == player {
		return api.Person{}, reason.New("lobby.own-code")
	}
	return s.Person(ctx, player, id)
}
