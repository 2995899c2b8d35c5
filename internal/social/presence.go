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

// Attend keeps a player present for that long, and tells their friends if they have just arrived.
func (s *People) Attend(ctx context.Context, player string, stay time.Duration) error {
	now := s.config.Now()
	arrived, err := s.store.Attend(ctx, player, now, now.Add(stay))
	if arrived {
		s.Tell(api.FriendsChanged, s.OnlineFriends(ctx, player)...)
	}
	return err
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
