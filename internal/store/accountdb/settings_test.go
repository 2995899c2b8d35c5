package accountdb_test

import (
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/accountdb"
	"github.com/wordhall/wordhall/internal/store/playerdb"
	"github.com/wordhall/wordhall/internal/store/storetest"
)

func TestUnchangedSettingsTakeNoRoomButAreReadAndExportedInFull(t *testing.T) {
	db := storetest.Open(t)
	s, ada := accountdb.New(db), storetest.Enrol(t, db, "ada")
	for _, teasers := range []bool{true, false, true} {
		ada.Settings.Teasers = teasers
		must.Have(s.ChangePlayer(t.Context(), "ada", func(p *account.Player) error {
			p.Settings.Teasers = teasers
			return nil
		}))
		var stored string
		var export strings.Builder
		must.Succeed(t, db.Row(t.Context(), "SELECT settings FROM players").Scan(&stored))
		must.Succeed(t, s.ExportPlayer(t.Context(), "ada", &export))
		want, read := store.JSON(ada.Settings), store.JSON(must.Have(playerdb.New(db).Player(t.Context(), "ada")).Settings)
		if (stored == "{}") != teasers || read != want || !strings.Contains(export.String(), `"settings":`+want) {
			t.Errorf("%s is stored as %s, read as %s and exported in %s", want, stored, read, &export)
		}
	}
}
