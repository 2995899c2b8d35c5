package arena

import (
	"cmp"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/cpu"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/web/page"
)

// askedOptions takes whatever the form leaves out from the player's last choices, so Home's one button works.
// It notes the choices on the visitor, unsaved, so that a refused form comes back as it was sent.
func askedOptions(v *page.Visit) (match.Rules, *reason.Reason) {
	last, field := &v.Player.Settings, v.R.PostFormValue
	last.Order, last.Clock = cmp.Or(field("format"), last.Order), cmp.Or(field("clock"), last.Clock)
	if last.Order == "custom" {
		last.Order = field("order")
	}
	order, why := match.ParseOrder(last.Order)
	return match.Rules{Order: order, Clock: match.ClockStart(last.Clock)}, why
}

func (a Pages) startMatch(v *page.Visit) error {
	level := cmp.Or(v.R.PostFormValue("level"), v.Player.Settings.Level)
	options, why := askedOptions(v)
	if why != nil {
		v.Player.Settings.Level = level
		return showSetup(v, why)
	}
	id, err := a.create(v, options, level)
	if err != nil {
		return err
	}
	err = v.Save(func(p *account.Player) {
		p.Settings.Level, p.Settings.Order, p.Settings.Clock = level, string(options.Order), string(options.Clock)
	})
	if err != nil {
		return err
	}
	return v.Redirect(matchPath(id))
}

func (a Pages) startPractice(v *page.Visit) error {
	field := v.R.PostFormValue
	untimed := field("timing") == "untimed"
	if field("rounds") == "missed" {
		repeats, words, err := a.recentlyMissed(v)
		if err != nil {
			return err
		}
		return a.practiseAgain(v, repeats, words, untimed, field("level"))
	}
	order, why := match.ParseOrder(cmp.Or(field("rounds"), string(match.Standard)))
	if why != nil {
		return why
	}
	id, err := a.create(v, match.Rules{
		Order: order, Clock: match.ClockStart(v.Player.Settings.Clock),
		Practice: true, Untimed: untimed, Endless: len(order) == 1,
	}, field("level"))
	if err != nil {
		return err
	}
	return v.Redirect(matchPath(id))
}

// create seats the visitor against a level or alone.
func (a Pages) create(v *page.Visit, options match.Rules, level string, repeats ...round.Deal) (string, error) {
	if _, known := cpu.LevelNamed(level); !known && level != "" {
		return "", reason.New("setup.level")
	}
	contestants := []play.Contestant{{}}
	if level != "" {
		contestants = append(contestants, play.Contestant{Level: level})
	}
	return a.createFrom(v, match.Setup{Rules: options, Contestants: contestants, Repeats: repeats})
}

// createFrom makes the visitor the setup's first contestant.
func (a Pages) createFrom(v *page.Visit, setup match.Setup) (string, error) {
	if err := v.Enrol(); err != nil {
		return "", err
	}
	setup.Contestants[0].Player = v.Player.ID
	return a.createWithWords(v, setup)
}

// createWithWords gives a match the visitor's present dictionary, unless it repeats rounds, which keep their own.
func (a Pages) createWithWords(v *page.Visit, setup match.Setup) (string, error) {
	options := &setup.Rules
	if len(setup.Repeats) == 0 {
		options.Spelling, options.Pack = v.Player.Settings.Spelling, v.Player.Settings.Pack
	}
	// A pack that has been removed gives way to the built-in words.
	pack, err := a.Packs.Find(v.R.Context(), options.Pack)
	if err != nil && page.Refusal(err) == nil {
		return "", err
	}
	options.Pack = pack.Name
	return arena.CreateLike(v.R.Context(), a.Archive, setup)
}

// rematch starts another match like this one. A person must be asked first, which the lobby does.
func (a Pages) rematch(v *page.Visit, s stored) error {
	if s.log.BetweenPeople() || oneTry(s.log.Rules) {
		return page.ErrMissing
	}
	id, err := a.createWithWords(v, s.log.Setup)
	if err != nil {
		return err
	}
	return v.Redirect(matchPath(id))
}
