package ruleform

import (
	"cmp"
	"net/url"
	"strconv"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/arena/round"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/web/page"
)

const custom = "custom"

func remembered(s account.Settings) match.Variations {
	return match.Variations{Seconds: s.Seconds, Large: round.LargeTiles(s.Large), Junior: s.Junior}.Plain()
}

// Read returns the rules that a form asks for, taking whatever it leaves out from the visitor's last choices.
// It notes them on the visitor, unsaved, so that a refused form comes back as it was sent.
func Read(v *page.Visit) (match.Rules, *reason.Reason) {
	last, field := &v.Player.Settings, v.R.PostFormValue
	last.Order, last.Clock = cmp.Or(field("format"), last.Order), cmp.Or(field("clock"), last.Clock)
	if last.Order == custom {
		last.Order = field("order")
	}
	// A switch that is off sends nothing, so the clock stands for all three.
	if field("seconds") != "" {
		seconds, err := strconv.Atoi(field("seconds"))
		if err != nil {
			return match.Rules{}, reason.New("setup.seconds")
		}
		last.Seconds, last.Large, last.Junior = seconds, field("large"), field("junior") != ""
	}
	order, why := match.ParseOrder(last.Order)
	return match.Rules{Order: order, Clock: match.ClockStart(last.Clock), Variations: remembered(*last)}, why
}

// Remember keeps what [Read] noted for the visitor's next form. Call it once the rules have been accepted.
func Remember(v *page.Visit) error {
	asked := v.Player.Settings
	order, _ := match.ParseOrder(asked.Order)
	return v.Save(func(p *account.Player) {
		s := &p.Settings
		s.Order, s.Clock, s.Seconds, s.Large, s.Junior = string(order), asked.Clock, remembered(asked).Seconds, asked.Large, asked.Junior
	})
}

// Fields returns what the controls would send for rules that are already settled.
func Fields(r match.Rules) url.Values {
	fields := url.Values{
		"format": {string(r.Order)}, "clock": {string(r.Clock)}, "seconds": {strconv.Itoa(int(r.RoundTime() / 1000))}, "large": {string(r.Large)},
	}
	if r.Junior {
		fields.Set("junior", "on")
	}
	return fields
}
