package page

import (
	"slices"
	"strings"

	"github.com/wordhall/wordhall/internal/account"
)

// KeyName words a shortcut's key as a keyboard labels it.
func (v *Visit) KeyName(key string) string {
	if slices.Contains(account.NamedKeys, key) {
		return v.T("common.key." + key)
	}
	return strings.ToUpper(key)
}
