package matchdb

import (
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/playerdb"
)

// AdmitHost fails the write if the player already hosts [play.MaxHosted] rooms and tournaments.
// It locks the player, so that those opened together are counted one by one.
func AdmitHost(t *store.Tx, player string) {
	playerdb.Lock(t, player)
	t.RefuseIf(play.ErrHosting, `
		(SELECT count(*) FROM rooms WHERE owner_id = $1 AND `+InPlay("rooms.id")+`) +
		(SELECT count(*) FROM tournaments JOIN tournament_organisers ON tournament_id = id WHERE player_id = $1 AND status IN ('open', 'running')) >= $2`,
		player, play.MaxHosted)
}
