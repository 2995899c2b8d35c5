package uplinkdb

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"strings"

	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/rating"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/uplink"
)

// Links lists the players who are signed in to a server, or were until their link lapsed.
func (s Store) Links(ctx context.Context, server string) ([]uplink.Link, error) {
	return store.Collect(ctx, s.DB, func(row *sql.Rows, l *uplink.Link) error {
		return row.Scan(&l.Player, &l.Server, &l.Token, store.FromJSON(&l.Profile))
	}, "SELECT player_id, server, token, profile FROM uplinks WHERE server = $1", server)
}

// SaveLink begins a link. It may be to another account than before, which has yet to hear of the daily results.
func (s Store) SaveLink(ctx context.Context, l uplink.Link) error {
	return s.Write(ctx, func(t *store.Tx) {
		t.Exec("DELETE FROM uplink_dailies WHERE player_id = $1 AND server = $2", l.Player, l.Server)
		t.Exec(`INSERT INTO uplinks (player_id, server, token, profile) VALUES ($1, $2, $3, $4)
			ON CONFLICT (player_id, server) DO UPDATE SET token = excluded.token, profile = excluded.profile`,
			l.Player, l.Server, l.Token, store.JSON(l.Profile))
	})
}

// LapseLink keeps a link without its token, unless another has taken its place.
func (s Store) LapseLink(ctx context.Context, l uplink.Link) error {
	return s.Write(ctx, func(t *store.Tx) {
		t.Exec("UPDATE uplinks SET token = '' WHERE player_id = $1 AND token = $2", l.Player, l.Token)
	})
}

// DropLink ends a link, unless another has taken its place.
func (s Store) DropLink(ctx context.Context, l uplink.Link) error {
	return s.Write(ctx, func(t *store.Tx) {
		t.Exec("DELETE FROM uplinks WHERE player_id = $1 AND server = $2 AND token = $3", l.Player, l.Server, l.Token)
	})
}

// KeepProfile replaces the copy of a link's profile.
func (s Store) KeepProfile(ctx context.Context, l uplink.Link, p rating.Profile) error {
	return s.Write(ctx, func(t *store.Tx) {
		t.Exec("UPDATE uplinks SET profile = $3 WHERE player_id = $1 AND token = $2", l.Player, l.Token, store.JSON(p))
	})
}

// KeepMatch adds a finished match from a server, unless the player has it already.
func (s Store) KeepMatch(ctx context.Context, player string, m uplink.Match) error {
	var log strings.Builder
	if err := m.Log.Write(&log); err != nil {
		return err
	}
	return s.Write(ctx, func(t *store.Tx) {
		t.Exec("INSERT INTO uplink_matches (player_id, match_id, record, log, created_at) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING",
			player, m.ID, store.JSON(m), log.String(), m.Created.UnixMilli())
	})
}

// KeptMatch returns one of the player's matches from a server, or [play.ErrNoMatch].
func (s Store) KeptMatch(ctx context.Context, player, id string) (m uplink.Match, err error) {
	var log string
	err = s.Row(ctx, "SELECT record, log FROM uplink_matches WHERE player_id = $1 AND match_id = $2", player, id).
		Scan(store.FromJSON(&m), &log)
	if errors.Is(err, sql.ErrNoRows) {
		return m, play.ErrNoMatch
	} else if err != nil {
		return m, err
	}
	m.Log, err = match.ReadLog(strings.NewReader(log))
	return m, err
}

// KeptMatches lists the player's latest matches from servers, newest first and without their logs.
func (s Store) KeptMatches(ctx context.Context, player string, limit int) ([]uplink.Match, error) {
	return store.Collect(ctx, s.DB, func(row *sql.Rows, m *uplink.Match) error { return row.Scan(store.FromJSON(m)) },
		"SELECT record FROM uplink_matches WHERE player_id = $1 ORDER BY created_at DESC LIMIT $2", player, limit)
}

// KeepReceipt notes what a server answered to a day's result.
func (s Store) KeepReceipt(ctx context.Context, l uplink.Link, game string, day daily.Day, answer any) error {
	return s.Write(ctx, func(t *store.Tx) {
		t.Exec(`INSERT INTO uplink_dailies (player_id, server, game, day, record) VALUES ($1, $2, $3, $4, $5)
			ON CONFLICT (player_id, server, game, day) DO UPDATE SET record = excluded.record`, l.Player, l.Server, game, int(day), store.JSON(answer))
	})
}

// Receipts returns what a server has answered to the results of a game.
func (s Store) Receipts(ctx context.Context, l uplink.Link, game string) (map[daily.Day]json.RawMessage, error) {
	return store.CollectMap(ctx, s.DB, func(row *sql.Rows, day *daily.Day, answer *json.RawMessage) error {
		return row.Scan(day, store.FromJSON(answer))
	}, "SELECT day, record FROM uplink_dailies WHERE player_id = $1 AND server = $2 AND game = $3", l.Player, l.Server, game)
}
