package accountdb

import (
	"strings"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/store"
)

// unchanged is stored for settings that are all a visitor's, as most guests' are. In full they are
// most of what a player takes in the database. Any setting that a row leaves out is read as a visitor's.
const unchanged = "{}"

func settingsText(settings account.Settings) string {
	if text := store.JSON(settings); text != store.JSON(account.Visitor().Settings) {
		return text
	}
	return unchanged
}

// fullSettings is SQL for a player's settings, written out even if they are unchanged.
func fullSettings() string {
	visitors := strings.ReplaceAll(store.JSON(account.Visitor().Settings), "'", "''")
	return "CASE WHEN settings = '" + unchanged + "' THEN '" + visitors + "' ELSE settings END"
}
