package arena

import (
	"cmp"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/cpu"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/web/page"
	"github.com/wordhall/wordhall/internal/web/ruleform"
)

func (a Pages) startMatch(v *page.Visit) error {
	level := cmp.Or(v.R.PostFormValue("level"), v.Player.Settings.Level)
	options, why := ruleform.Read(v)
	if unknown := checkLevel(level); unknown != nil {
		return showSetup(v, unknown)
	}
	if why != nil {
		v.Player.Settings.Level = level
		return showSetup(v, why)
	}
	id, err := a.create(v, options, level)
	if err != nil {
		return err
	}
	if err := ruleform.Remember(v); err != nil {
		return err
	}
	if err := v.Save(func(p *account.Player) { p.Settings.Level = level }); err != nil {
		return err
	}
	return v.Redirect(matchPath(id))
}

// begin sends the visitor to the match that their form has made, and remembers its rules.
func begin(v *page.Visit, id string) error {
	if err := ruleform.Remember(v); err != nil {
		return err
	}
	return v.Redirect(matchPath(id))
}

func (a Pages) startPractice(v *page.Visit) error {
	field := v.R.PostFormValue
	untimed := field("timing") == "untimed"
	rules, why := ruleform.Read(v)
	if why != nil {
		return showPractice(v, why)
	}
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
	rules.Order, rules.Practice, rules.Untimed, rules.Endless = order, true, untimed, len(order) == 1
	id, err := a.create(v, rules, field("level"))
	if err != nil {
		return err
	}
	return begin(v, id)
}

// create seats the visitor against a level or alone.
func (a Pages) create(v *page.Visit, options match.Rules, level string, repeats ...round.Deal) (string, error) {
	setup := match.Setup{Rules: options, Contestants: []play.Contestant{{}}, Repeats: repeats}
	if level == "" {
		return a.createFrom(v, setup)
	}
	if why := checkLevel(level); why != nil {
		return "", why
	}
	if level == cpu.MatchMe {
		return a.createMatched(v, setup)
	}
	setup.Contestants = append(setup.Contestants, play.Contestant{Level: level})
	return a.createFrom(v, setup)
}

// createFrom makes the visitor the setup's first contestant.
func (a Pages) createFrom(v *page.Visit, setup match.Setup) (string, error) {
	if err := v.Enrol(); err != nil {
		return "", err
	}
	setup.Contestants[0].Player = v.Player.ID
	return a.createWithWords(v, setup)
}

func (a Pages) createWithWords(v *page.Visit, setup match.Setup) (string, error) {
	setup, err := a.withWords(v, setup)
	if err != nil {
		return "", err
	}
	return arena.CreateLike(v.R.Context(), a.Archive, setup)
}

// withWords gives a match the visitor's present dictionary, unless it repeats rounds, which keep their own.
func (a Pages) withWords(v *page.Visit, setup match.Setup) (match.Setup, error) {
	options := &setup.Rules
	if len(setup.Repeats) == 0 {
		options.Spelling, options.Pack = v.Player.Settings.Spelling, v.Player.Settings.Pack
	}
	// A pack that has been removed gives way to the built-in words.
	pack, err := a.Packs.Find(v.R.Context(), options.Pack)
	if err != nil && page.Refusal(err) == nil {
		return setup, err
	}
	options.Pack = pack.Name
	return setup, nil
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
