package lobbydb

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/latency"
	"github.com/wordhall/wordhall/internal/store"
)

// crowdedLobby has a million players with ratings, of whom one in fifty has a public challenge open.
// Player p7 has 200 friends and has blocked 50 players.
func crowdedLobby(b *testing.B) Store {
	s, err := store.OpenSQLite(b.Context(), filepath.Join(b.TempDir(), "wordhall.db"))
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = s.Close() })
	const count = "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < $1) "
	err = s.Write(b.Context(), func(t *store.Tx) {
		t.Exec(count+"INSERT INTO players (id, name, avatar, colour, settings, created_at) SELECT 'p' || n, 'Player', 'star', 'sky', '{}', 0 FROM numbers", 1_000_000)
		t.Exec(count+"INSERT INTO standings (player_id, rating) SELECT 'p' || n, 1000 + n * 7919 % 1001 FROM numbers", 1_000_000)
		t.Exec(count+"INSERT INTO matches (id, log_version, options, seed, round, ending, created_at) SELECT 'm' || n, 1, '{}', '', 15, 'played', 0 FROM numbers", 1_000_000)
		t.Exec(count+`INSERT INTO challenges SELECT 'p' || (n * 50), 'c' || n, 'k' || n, 'open', 'public', NULL, $2, false, n % 2 = 0,
			CASE n % 3 WHEN 0 THEN 'asia' ELSE 'europe' END, 1000 + n * 50 * 7919 % 1001, 0, 0, n, $3 FROM numbers`,
			20_000, store.JSON(api.Terms{Audience: api.Public}), time.Now().Add(time.Hour).UnixMilli())
		t.Exec(count+"INSERT INTO friends SELECT 'p7', 'p' || (n * 4995), 0 FROM numbers UNION SELECT 'p' || (n * 4995), 'p7', 0 FROM numbers", 200)
		t.Exec(count+"INSERT INTO blocks SELECT 'p7', 'p' || (n * 100), 0 FROM numbers", 50)
	})
	if err != nil {
		b.Fatal(err)
	}
	return New(s)
}

func BenchmarkLobbySearch(b *testing.B) {
	s := crowdedLobby(b)
	for _, c := range []struct {
		name   string
		filter api.ChallengeFilter
		found  int
	}{
		{"all", api.ChallengeFilter{}, 50},
		{"narrowed", api.ChallengeFilter{Rated: new(true), Region: "asia", Band: api.Band{Min: 1400, Max: 1599}}, 50},
		{"friends", api.ChallengeFilter{Friends: true}, 20},
		{"nothing", api.ChallengeFilter{Region: "oceania"}, 0},
	} {
		latency.Run(b, c.name, func(b *testing.B) {
			found, err := s.SearchChallenges(b.Context(), api.Person{ID: "p7", Rating: 1500}, c.filter, time.Now())
			if err != nil || len(found) != c.found {
				b.Fatalf("found %d: %v", len(found), err)
			}
		})
	}
}
