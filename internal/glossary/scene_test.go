package glossary

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

// emoji12 matches one character from the ranges that held emoji by version 12.
// It refuses later additions, joined sequences and flags, but lets through the
// plain symbols that share those ranges.
var emoji12 = regexp.MustCompile(`^[` +
	`\x{203C}\x{2049}\x{2122}\x{2194}-\x{21AA}\x{231A}-\x{23FA}\x{25AA}-\x{26A1}\x{26AA}-\x{27BF}\x{2934}\x{2935}\x{2B05}-\x{2B55}\x{3030}` +
	`\x{1F004}\x{1F0CF}\x{1F170}-\x{1F19A}\x{1F300}-\x{1F3FA}\x{1F400}-\x{1F64F}` +
	`\x{1F680}-\x{1F6D5}\x{1F6E0}-\x{1F6FA}\x{1F7E0}-\x{1F7EB}` +
	`\x{1F90D}-\x{1F971}\x{1F973}-\x{1F976}\x{1F97A}-\x{1F9A2}\x{1F9A5}-\x{1F9AA}\x{1F9AE}-\x{1F9CA}\x{1F9CD}-\x{1F9FF}` +
	`\x{1FA70}-\x{1FA73}\x{1FA78}-\x{1FA7A}\x{1FA80}-\x{1FA82}\x{1FA90}-\x{1FA95}` +
	`]\x{FE0F}?$`)

func TestASceneIsOneToThreeOldEmojiOrDrawingsOnAKnownBackdrop(t *testing.T) {
	for _, c := range allCards() {
		if !slices.Contains(Backdrops, c.Scene.Backdrop) {
			t.Errorf("%s: unknown backdrop %q", c.Word, c.Scene.Backdrop)
		}
		if n := len(c.Scene.Emoji); n < 1 || n > 3 {
			t.Errorf("%s: %d emoji, want 1 to 3", c.Word, n)
		}
		for _, emoji := range c.Scene.Emoji {
			if !strings.HasPrefix(emoji, "#") && !emoji12.MatchString(emoji) {
				t.Errorf("%s: %s (%+q) is not a single emoji of version 12 or older", c.Word, emoji, emoji)
			}
		}
	}
}

func TestAPosedSceneHasKnownPosesForEachEmoji(t *testing.T) {
	for _, c := range allCards() {
		if s := c.Scene; s.Poses != nil && len(s.Poses) != len(s.Emoji) {
			t.Errorf("%s: %d poses for %d emoji", c.Word, len(s.Poses), len(s.Emoji))
		}
		for pose := range strings.FieldsSeq(strings.Join(c.Scene.Poses, " ")) {
			if !slices.Contains(Poses, pose) {
				t.Errorf("%s: unknown pose %q", c.Word, pose)
			}
		}
	}
}

func TestNewerAndJoinedEmojiAreRefused(t *testing.T) {
	for _, emoji := range []string{"🥲", "🪙", "🦣", "🛖", "🛻", "🧋", "🤌", "🫠", "👩\u200D🍳", "👍🏽", "🇬🇧", "🐍🐍", "a", ""} {
		if emoji12.MatchString(emoji) {
			t.Errorf("%+q is accepted", emoji)
		}
	}
}

func TestNoTwoCardsShareAScene(t *testing.T) {
	owners := map[string]string{}
	for _, c := range allCards() {
		// Neither the order nor a variation selector makes a different picture.
		emoji := strings.Fields(strings.ReplaceAll(strings.Join(c.Scene.Emoji, " "), "\uFE0F", ""))
		slices.Sort(emoji)
		scene := c.Scene.Backdrop + " " + strings.Join(slices.Compact(emoji), " ")
		if owner, taken := owners[scene]; taken {
			t.Errorf("%s and %s share %s", owner, c.Word, scene)
		}
		owners[scene] = c.Word
	}
}

// Backdrops lists the ids of the settings that a Scene may be drawn on.
var Backdrops = []string{
	"meadow", "forest", "sea", "desert", "snow", "night",
	"sky", "city", "room", "kitchen", "stage", "desk",
}

// Poses lists the ways that a figure may be drawn other than plainly, the first
// large in the middle, the second on its left and the third on its right.
var Poses = []string{
	"above", "below", "on", "top", // against the first: in the air, beneath it, over its middle, resting on it
	"big", "small", "tiny", "tall", "wide", "flat",
	"tilted", "fallen", "upturned", "mirrored", "raised",
	"faint", "blurred", "dark", "grey", "glowing",
}
