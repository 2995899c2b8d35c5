package site

import (
	"maps"
	"slices"
	"strconv"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/web/page"
)

// settingFields gives the place in a player of each field of the Settings form.
func settingFields(p *account.Player) map[string]any {
	s := &p.Settings
	fields := map[string]any{
		"name": &p.Name, "avatar": &p.Avatar, "colour": &p.Colour,
		"language": &s.Language, "spelling": (*string)(&s.Spelling), "pack": &s.Pack,
		"teasers": &s.Teasers, "origins": &s.Origins, "remarks": &s.Remarks, "telemetry": &s.Telemetry, "haptics": &s.Haptics,
		"muted": &s.Sound.Muted, "clock": &s.Sound.Clock, "tiles": &s.Sound.Tiles, "results": &s.Sound.Results,
	}
	for _, look := range s.Display.Looks() {
		fields[look.Name] = look.Value
	}
	return fields
}

// saveSettings changes only the fields that are sent, of which the page sends one at a time. An empty one turns a switch off.
func saveSettings(v *page.Visit) error {
	sent := slices.DeleteFunc(slices.Collect(maps.Keys(settingFields(&v.Player))), func(name string) bool { return !v.R.PostForm.Has(name) })
	err := saveFields(v, sent...)
	if page.Refusal(err) != nil && len(sent) > 1 {
		for _, name := range sent { // so that a bad field holds back no other
			if fault := saveFields(v, name); fault != nil && page.Refusal(fault) == nil {
				return fault
			}
		}
	}
	switch {
	case err != nil:
		return err
	case v.R.Header.Get("Accept") == "application/json":
		return v.JSON(v.Player.Settings)
	}
	return v.Redirect("/settings")
}

func saveFields(v *page.Visit, names ...string) error {
	return v.Save(func(p *account.Player) {
		places := settingFields(p)
		for _, name := range names {
			setField(places[name], v.R.PostForm.Get(name))
		}
	})
}

func setField(place any, value string) {
	switch place := place.(type) {
	case *string:
		*place = value
	case *bool:
		*place = value != ""
	case *int:
		var err error
		if *place, err = strconv.Atoi(value); err != nil {
			*place = -1 // out of range, so it is refused by name
		}
	}
}
