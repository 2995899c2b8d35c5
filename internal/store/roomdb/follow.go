package roomdb

import (
	"context"
	"time"

	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/play/room"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/matchdb"
)

// CreateRoom stores a room with its first events. Each new room clears away up to two that closed long ago.
func (s Store) CreateRoom(ctx context.Context, code string, setup play.Setup, opening play.Change) error {
	id, owner := opening.Match, opening.Game.(*room.Room).Owner()
	return s.Write(ctx, func(t *store.Tx) {
		matchdb.AdmitHost(t, owner)
		t.Exec("DELETE FROM matches WHERE id IN (SELECT id FROM rooms WHERE closed_at < $1 LIMIT 2)", time.Now().Add(-room.Kept).UnixMilli())
		matchdb.Create(t, id, setup)
		t.Exec("UPDATE matches SET runs_on = 1 WHERE id = $1", id)
		if t.Exec("INSERT INTO rooms (id, code, rules) VALUES ($1, $2, '') ON CONFLICT DO NOTHING", id, code) == 0 {
			t.Fail(room.ErrCodeTaken)
		}
		matchdb.New(s.DB, Follow).RecordIn(t, opening)
	})
}

// Follow stores what follows from a change to a room, in the transaction that logs it. A player may have been deleted meanwhile.
func Follow(t *store.Tx, change play.Change) {
	r, ours := change.Game.(*room.Room)
	if !ours {
		return
	}
	id := change.Match
	for _, logged := range change.Events {
		e := logged.Data.(*room.Event)
		switch {
		case e.Member != nil:
			t.Exec(`INSERT INTO room_members (room_id, seat, player_id, name, gone) SELECT $1, $2, id, $4, 0 FROM players WHERE id = $3
				ON CONFLICT (room_id, seat) DO UPDATE SET name = excluded.name, gone = 0`, id, int(e.Seat), e.Member.Player, e.Member.Name)
		case e.Settings != nil:
			t.Exec("UPDATE rooms SET rules = $2 WHERE id = $1", id, string(e.Settings.Rules))
		case e.Departs():
			t.Exec("UPDATE room_members SET gone = 1 WHERE room_id = $1 AND seat = $2", id, int(e.Seat))
		}
		if e.SetsOwner() {
			t.Exec("UPDATE rooms SET owner_id = (SELECT id FROM players WHERE id = $2) WHERE id = $1", id, r.Owner())
		}
	}
	if r.Status().Outcome != nil {
		t.Exec("UPDATE rooms SET closed_at = $2 WHERE id = $1", id, store.Now())
	}
}
