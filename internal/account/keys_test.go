package account

import (
	"errors"
	"testing"

	"github.com/wordhall/wordhall/internal/reason"
)

func TestAShortcutMayNotTakeAKeyThatPlayNeeds(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*Keys)
		want   string
	}{
		"letters call tiles and buzz":      {func(k *Keys) { k.Vowel, k.Consonant, k.Buzz = "é", "k", "k" }, ""},
		"different rounds share a key":     {func(k *Keys) { k.Deal = "PageDown" }, ""},
		"a sign that no sum uses":          {func(k *Keys) { k.Line = "#" }, ""},
		"two calls on one key":             {func(k *Keys) { k.Vowel = "c" }, "account.key-clash"},
		"pause works in every round":       {func(k *Keys) { k.Pause = "PageDown" }, "account.key-clash"},
		"a letter while a word is typed":   {func(k *Keys) { k.Mute = "m" }, "account.key-reserved"},
		"a space or a sign within a sum":   {func(k *Keys) { k.Line = "Space" }, "account.key-reserved"},
		"a digit, which already calls":     {func(k *Keys) { k.Vowel = "2" }, "account.key-reserved"},
		"the key that reloads the browser": {func(k *Keys) { k.Buzz = "F5" }, "account.key-reserved"},
		"no key at all":                    {func(k *Keys) { k.Buzz = "" }, "account.key-reserved"},
	} {
		keys := StandardKeys
		c.change(&keys)
		var got string
		if refusal, ok := errors.AsType[*reason.Reason](keys.check()); ok {
			got = refusal.Code
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
