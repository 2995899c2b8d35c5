package social

import (
	"context"
	"time"

	"github.com/wordhall/wordhall/internal/api"
)

// Topic is the bus's topic for news that concerns one player. A message's payload is the type of update that it calls for.
func Topic(player string) string { return "lobby.player." + player }

// Tell has the players' open pages look again.
func (s *People) Tell(news api.LobbyUpdateType, players ...string) {
	for _, player := range players {
		s.config.Bus.Publish(Topic(player), []byte(news))
	}
}

// Attend keeps a player present for that long, and reports whether they have just arrived, which their friends are told.
func (s *People) Attend(ctx context.Context, player string, stay time.Duration) (arrived bool, err error) {
	now := s.config.Now()
	arrived, err = s.store.Attend(ctx, player, now, now.Add(stay))
	if arrived {
		s.Tell(api.FriendsChanged, s.OnlineFriends(ctx, player)...)
	}
	return arrived, err
}

// Present counts the others who are online, and names those whom the viewer may know to be.
// A friend who hides it is not counted either, since on a small server the count would give them away.
func (s *People) Present(ctx context.Context, viewer string) (others int, named []api.Person, err error) {
	others, friends, err := s.store.Present(ctx, viewer, s.config.Now())
	if err != nil {
		return 0, nil, err
	}
	people := make([]*api.Person, len(friends))
	for i := range friends {
		people[i] = &friends[i]
	}
	sights, err := s.Screen(ctx, viewer, people...)
	named = []api.Person{}
	for _, friend := range friends {
		if sights[friend.ID].Presence {
			named = append(named, friend)
		}
	}
	return max(others-len(friends), 0) + len(named), named, err
}

// OnlineFriends lists whom to tell of a change. It can afford to fail, since watchers look again unprompted.
func (s *People) OnlineFriends(ctx context.Context, player string) (online []string) {
	friends, _ := s.store.Friends(ctx, player, s.config.Now())
	for _, f := range friends {
		if f.Presence != api.Offline {
			online = append(online, f.ID)
		}
	}
	return online
}
