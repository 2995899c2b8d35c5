package ratingdb_test

import (
	"database/sql"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/latency"
	"github.com/wordhall/wordhall/internal/rating"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/arenadb/arenatest"
	"github.com/wordhall/wordhall/internal/store/ratingdb"
)

// aMillionPlayers has one player in 500 in Oceania and one in 50 playing this week.
// The first has 200 friends, and 20,000 have 50 rated matches each, a million in all.
const aMillionPlayers = `
	WITH RECURSIVE n(i) AS (SELECT 1000000 UNION ALL SELECT i + 1 FROM n WHERE i < 1999999)
	INSERT INTO players (id, name, avatar, colour, settings, created_at, region)
	SELECT i, i, 'star', 'sky', '{}', 0, iif(i % 500 = 0, 'oceania', 'europe') FROM n;
	INSERT INTO standings (player_id, rating, games, region, week, week_gain)
	SELECT id, 900 + id * 7919 % 1499, 50, region, iif(id % 50 = 0, %WEEK, 0), id % 301 - 150 FROM players;
	INSERT INTO matches (id, log_version, options, seed, round, ending, winner, created_at) SELECT id, 1, '{}', '', 15, 'played', 0, 0 FROM players;
	INSERT INTO seats (match_id, seat, player_id, level, score, created_at)
		SELECT id, 0, 1000000 + (id - 1000000) / 50, '', 80, 0 FROM players UNION ALL SELECT id, 1, id, '', 70, 0 FROM players;
	INSERT INTO rating_changes SELECT id, 0, 1000000 + (id - 1000000) / 50, 1500, 1510, id % 50, 0 FROM players;
	INSERT INTO friends SELECT '1000000', id, 0 FROM players WHERE id % 5000 = 1;
	INSERT INTO friends SELECT friend_id, player_id, 0 FROM friends;`

func BenchmarkRatingsAmongAMillionPlayers(b *testing.B) {
	ctx, path := b.Context(), filepath.Join(b.TempDir(), "wordhall.db")
	db, err := store.OpenSQLite(ctx, path)
	if err != nil {
		b.Fatal(err)
	}
	defer db.Close()
	raw, _ := sql.Open("sqlite", path+"?_pragma=cache_size(-300000)")
	_, err = raw.Exec(strings.Replace(aMillionPlayers, "%WEEK", fmt.Sprint(rating.WeekOf(time.Now()).UnixMilli()), 1))
	if err = errors.Join(err, raw.Close()); err != nil {
		b.Fatal(err)
	}
	service := rating.NewService(ratingdb.New(db), time.Now)
	for _, scope := range rating.Scopes {
		latency.Run(b, string(scope), func(b *testing.B) {
			if board, err := service.Leaderboard(ctx, "1000000", scope, ""); len(board.Places) != 100 {
				b.Fatal(len(board.Places), err)
			}
		})
	}
	latency.Run(b, "profile", func(b *testing.B) {
		if p, err := service.Profile(ctx, "1000000", "1000001"); err != nil || len(p.Details.History) < 50 {
			b.Fatal(p, err)
		}
	})
	latency.Run(b, "settle", func(b *testing.B) {
		if err := arenatest.Resigned("1000002", "1000003").Store(ctx, db); err != nil {
			b.Fatal(err)
		}
	})
}
