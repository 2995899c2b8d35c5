package arena

import (
	"cmp"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/arena/cpu"
	"github.com/wordhall/wordhall/internal/arena/live"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/web/page"
)

// startMatch takes whatever the form leaves out from the player's last choices, so Home's one button works.
func (a Pages) startMatch(v *page.Visit) error {
	last, field := v.Player.Settings, v.R.PostFormValue
	level, clock := cmp.Or(field("level"), last.Level), cmp.Or(field("clock"), last.Clock)
	format := cmp.Or(field("format"), last.Order)
	if format == "custom" {
		format = field("order")
	}
	order, why := match.ParseOrder(format)
	if why != nil {
		v.Player.Settings.Level, v.Player.Settings.Order, v.Player.Settings.Clock = level, format, clock
		return showSetup(v, why)
	}
	id, err := a.create(v, match.Options{Order: order, Clock: match.ClockStart(clock)}, level)
	if err != nil {
		return err
	}
	err = v.Save(func(p *account.Player) {
		p.Settings.Level, p.Settings.Order, p.Settings.Clock = level, string(order), clock
	})
	if err != nil {
		return err
	}
	return v.Redirect(matchPath(id))
}

func (a Pages) startPractice(v *page.Visit) error {
	field := v.R.PostFormValue
	order, why := match.ParseOrder(cmp.Or(field("rounds"), string(match.Standard)))
	if why != nil {
		return why
	}
	id, err := a.create(v, match.Options{
		Order: order, Clock: match.ClockStart(v.Player.Settings.Clock),
		Practice: true, Untimed: field("timing") == "untimed", Endless: len(order) == 1,
	}, field("level"))
	if err != nil {
		return err
	}
	return v.Redirect(matchPath(id))
}

// create seats the visitor, with their dictionary, against a level or alone.
func (a Pages) create(v *page.Visit, options match.Options, level string) (string, error) {
	if _, known := cpu.LevelNamed(level); !known && level != "" {
		return "", reason.New("setup.level")
	}
	if err := v.Enrol(); err != nil {
		return "", err
	}
	contestants := []match.Contestant{{Player: v.Player.ID}}
	if level != "" {
		contestants = append(contestants, match.Contestant{Level: level})
	}
	// A pack that has been removed since it was chosen gives way to the built-in words.
	pack, err := a.Shelf.Find(v.R.Context(), v.Player.Settings.Pack)
	if err != nil && page.Refusal(err) == nil {
		return "", err
	}
	options.Spelling, options.Pack = v.Player.Settings.Spelling, pack.Name
	return live.Create(v.R.Context(), a.Archive, options, contestants...)
}

// rematch starts another match like this one. A person must be asked first, which the lobby does.
func (a Pages) rematch(v *page.Visit, s stored) error {
	if s.log.BetweenPeople() {
		return page.ErrMissing
	}
	id, err := live.Create(v.R.Context(), a.Archive, s.log.Options, s.log.Contestants...)
	if err != nil {
		return err
	}
	return v.Redirect(matchPath(id))
}
