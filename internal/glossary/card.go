package glossary

// A Card teaches the everyday sense of one word.
type Card struct {
	Word string `json:"word"`
	// POS is the part of speech of the sense defined, such as "noun".
	POS string `json:"pos"`
	// Theme is one of Themes.
	Theme string `json:"theme"`
	// Definition never holds the word or its stem, so it may be shown as a hint.
	Definition string `json:"definition"`
	// Example is a sentence that uses the word or an inflection of it.
	Example string `json:"example"`
	Origin  Origin `json:"origin"`
	Scene   Scene  `json:"scene"`
}

// An Origin says where a word comes from.
type Origin struct {
	// Language is the English name of Root's language, or "unknown".
	Language string `json:"language"`
	// Root is written in Latin letters, and is empty when Language is "unknown".
	Root string `json:"root"`
	// Note tells the word's story in a sentence or two, and may name the word.
	Note string `json:"note"`
	// Confirmed reports that the Collaborative International Dictionary of
	// English (GCIDE) gives the same Language and Root. It does not vouch for Note.
	Confirmed bool `json:"confirmed"`
}

// A Scene is a card's picture. No two cards have the same one.
type Scene struct {
	// Backdrop is one of Backdrops.
	Backdrop string `json:"backdrop"`
	// Emoji holds one to three figures, the main subject first. Each is an emoji
	// no newer than Emoji 12, the last version that Windows 10 draws, or names a
	// drawing in the web assets' figures.svg, as "#anvil" does.
	Emoji []string `json:"emoji"`
	// Poses, if given, has for each figure any of [Poses], separated by spaces.
	Poses []string `json:"poses,omitempty"`
	// Alt describes the picture to someone who cannot see it.
	Alt string `json:"alt"`
}

// Backdrops lists the ids of the settings that a Scene may be drawn on.
var Backdrops = []string{
	"meadow", "forest", "sea", "desert", "snow", "night",
	"sky", "city", "room", "kitchen", "stage", "desk",
}

// Themes lists the ids of the subjects that a Card may belong to. They are
// broad, so that a theme narrows a guess without giving the word away.
var Themes = []string{
	"actions", "animals", "arts", "body", "character", "clothing", "conflict",
	"feelings", "food", "home", "language", "materials", "movement",
	"nature", "people", "places", "plants", "qualities", "quantity", "science",
	"senses", "shapes", "society", "sport", "thought", "time", "tools",
	"trade", "travel", "work",
}

// Poses lists the ways that a figure may be drawn other than plainly, the first
// large in the middle, the second on its left and the third on its right.
var Poses = []string{
	"above", "below", "on", "top", // against the first: in the air, beneath it, over its middle, resting on it
	"big", "small", "tiny", "tall", "wide", "flat",
	"tilted", "fallen", "upturned", "mirrored", "raised",
	"faint", "blurred", "dark", "grey", "glowing",
}
