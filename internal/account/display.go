package account

import "slices"

// Display says how pages look. Each field is one of its [Looks], and becomes a data attribute of the page's root.
type Display struct {
	Theme   string `json:"theme"`
	Palette string `json:"palette"`
	Text    string `json:"text"`
	Font    string `json:"font"`
	Motion  string `json:"motion"`
}

// Look is one field of a [Display], with what it may hold.
type Look struct {
	Name    string
	Value   *string
	Choices []string
}

// Looks lists the fields in the order that Settings shows them.
func (d *Display) Looks() []Look {
	return []Look{
		{"theme", &d.Theme, []string{"system", "light", "dark"}},
		{"palette", &d.Palette, []string{"standard", "red-green", "blue-yellow"}},
		{"text", &d.Text, []string{"standard", "large"}},
		{"font", &d.Font, []string{"standard", "dyslexic"}},
		{"motion", &d.Motion, []string{"system", "reduced"}},
	}
}

var standardDisplay = Display{Theme: "system", Palette: "standard", Text: "standard", Font: "standard", Motion: "system"}

func (d *Display) onOffer() bool {
	return !slices.ContainsFunc(d.Looks(), func(look Look) bool { return !slices.Contains(look.Choices, *look.Value) })
}
