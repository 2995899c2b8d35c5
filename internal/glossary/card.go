package glossary

// A Card teaches the everyday sense of one word.
type Card struct {
	Word string `json:"word"`
	// POS is the part of speech of the sense defined, such as "noun".
	POS string `json:"pos"`
	// Theme is a broad subject. The tests list them, as they do the backdrops and poses.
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
	// Backdrop is the setting that the scene is drawn on.
	Backdrop string `json:"backdrop"`
	// Emoji holds one to three figures, the main subject first. Each is an emoji
	// no newer than Emoji 12, the last version that Windows 10 draws, or names a
	// drawing in the web assets' figures.svg, as "#anvil" does.
	Emoji []string `json:"emoji"`
	// Poses, if given, has for each figure any ways to draw it other than plainly, separated by spaces.
	Poses []string `json:"poses,omitempty"`
	// Alt describes the picture to someone who cannot see it.
	Alt string `json:"alt"`
}
