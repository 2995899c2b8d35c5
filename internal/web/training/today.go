package training

import (
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/arena/letters"
	"github.com/wordhall/wordhall/internal/arena/numbers/coach"
	"github.com/wordhall/wordhall/internal/arena/training"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/web/page"
)

var examples = map[coach.Idea]string{
	coach.Add: "75 + 50 + 7", coach.Adjust: "75 × 7 + 3", coach.Split: "(100 + 4) × 8 − 7",
	coach.Factorise: "(50 + 6) × (7 + 2)", coach.Divide: "(100 × 9 + 6) ÷ 2",
}

func (p Pages) showToday(v *page.Visit) error {
	today, err := p.Trainer.Today(v.R.Context(), v.Player.ID)
	if err != nil {
		return err
	}
	suggested := training.Suggest(spelling(v), daily.Of(p.Trainer.Now().UTC()))
	return show(v,
		Section(Class("panel today"), lead(v, today, suggested)),
		drills(v, "ideas", Map(coach.Ideas, func(idea coach.Idea) Node {
			return Button(Class("button"), Name("idea"), Value(string(idea)), Strong(Text(v.T("coach.idea."+string(idea)))), Small(Text(examples[idea])))
		})),
		drills(v, "stems", Map(training.Stems(spelling(v)), func(stem letters.Stem) Node {
			return Button(Class("button"), Name("stem"), Value(stem.Word),
				Strong(Class("word"), page.Verbatim(), Text(stem.Word)), Small(Text(v.T("training.hooks", "count", len(stem.Hooks)))))
		})),
	)
}

// lead is the one thing to do now: carry on, train what is due, or else a drill.
func lead(v *page.Visit, today training.Today, suggested training.Drill) Node {
	words := func(tiles, heading, note string) Node {
		return Group{page.Tiles(tiles), H2(Text(heading)), P(Text(note))}
	}
	due := func(class, label string) Node {
		return If(today.Due > 0, page.PostButton(homePath, class, Text(label)))
	}
	switch s := today.Session; {
	case s.Unfinished():
		return Group{words("train", v.T("training.paused"), v.T("training.paused.note", "number", len(s.Lessons)+1, "total", len(s.Cards))),
			A(Class("button primary large"), Href(sessionPath), Text(v.T("training.resume"))),
			If(s.Drill != training.Drill{}, due("", v.T("training.reminder", "count", today.Due)))}
	case today.Done:
		return Group{words("done", v.T("training.done"), v.T("training.done.note")), offer(v, suggested), due("", v.T("training.more"))}
	case today.Due > 0:
		return Group{words("train", v.T("training.due", "count", today.Due), v.T("training.due.note")), due("primary large", v.T("training.start"))}
	}
	return Group{words("train", v.T("training.empty"), v.T("training.empty.note")), offer(v, suggested)}
}

func offer(v *page.Visit, d training.Drill) Node {
	field, value, name := "stem", d.Stem, strings.ToUpper(d.Stem)
	if d.Stem == "" {
		field, value, name = "idea", string(d.Idea), v.T("coach.idea."+string(d.Idea))
	}
	return page.PostButton(homePath, "primary large", Name(field), Value(value), Text(v.T("training.offer", "name", name)))
}

func drills(v *page.Visit, family string, buttons Node) Node {
	return Section(Class("panel stack"), H2(Text(v.T("training."+family))), P(Text(v.T("training."+family+".note"))),
		Form(Class("drills "+family), Method("post"), Action(homePath), buttons))
}
