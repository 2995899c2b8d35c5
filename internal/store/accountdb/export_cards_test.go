package accountdb_test

import (
	"bytes"
	"encoding/json"
	"slices"
	"strconv"
	"testing"

	"github.com/wordhall/wordhall/internal/must"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/accountdb"
	"github.com/wordhall/wordhall/internal/store/storetest"
)

func TestAnExportHasEveryCardOfALargeDeckOnce(t *testing.T) {
	db := storetest.Open(t)
	storetest.Enrol(t, db, "ada")
	const cards = 1201
	must.Succeed(t, db.Write(t.Context(), func(t *store.Tx) {
		for i := range cards {
			t.Exec("INSERT INTO training_cards VALUES ('ada', $1, $2, '{}', 0, 0, $3)", string("LNC"[i%3]), strconv.Itoa(i/3), i)
		}
	}))
	var file bytes.Buffer
	must.Succeed(t, accountdb.New(db).ExportPlayer(t.Context(), "ada", &file))
	var export struct {
		Tables struct {
			Cards []struct{ Kind, Item string } `json:"training_cards"`
		}
	}
	must.Succeed(t, json.Unmarshal(file.Bytes(), &export))
	if got := export.Tables.Cards; len(got) != cards || len(slices.Compact(got)) != cards {
		t.Errorf("got %d cards, want %d different ones", len(got), cards)
	}
}
