// Package training serves the Arena's Training: what is due, the drills, a session's screen and the plot of progress.
package training

import (
	"encoding/json"
	"errors"
	"log/slog"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/arena/numbers/coach"
	"github.com/wordhall/wordhall/internal/arena/training"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/web/page"
)

const (
	homePath     = "/arena/training"
	sessionPath  = homePath + "/session"
	progressPath = homePath + "/progress"
)

// Pages are Training's pages.
type Pages struct{ Trainer training.Trainer }

// Routes adds the pages to the site.
func (p Pages) Routes(rt *page.Router) {
	rt.Fill(page.ArenaWays, p.reminder)
	rt.Handle("GET "+homePath, p.showToday)
	rt.Handle("POST "+homePath, p.begin)
	rt.Handle("GET "+sessionPath, p.showSession)
	rt.Handle("GET "+progressPath, p.showProgress)

	routes := rt.API("Training")
	page.Answer(routes, "GET /training/session", "getTraining", "The player's latest training session",
		func(v *page.Visit) (training.View, error) { return p.Trainer.View(v.R.Context(), v.Player.ID) })
	page.Receive(routes, "POST /training/session/answer", "answerTraining", "Answer the question on show, or ask to be shown",
		func(v *page.Visit, a training.Answer) (training.View, error) {
			return p.Trainer.Answer(v.R.Context(), v.Player.ID, a)
		})
	page.Receive(routes, "POST /training/session/next", "advanceTraining", "Go on from a lesson",
		func(v *page.Visit, from training.Place) (training.View, error) {
			return p.Trainer.Next(v.R.Context(), v.Player.ID, from)
		})
}

// reminder is the link on Home. It is nothing unless cards are due and the day's five minutes are still to do.
func (p Pages) reminder(v *page.Visit) Node {
	today, err := p.Trainer.Today(v.R.Context(), v.Player.ID)
	if err != nil && v.R.Context().Err() == nil {
		slog.Error("reading what is due for training failed", "error", err)
	}
	return If(today.Due > 0 && !today.Done,
		A(Class("button"), Href(homePath), page.Icon("bolt"), Text(v.T("training.reminder", "count", today.Due))))
}

func (p Pages) begin(v *page.Visit) error {
	drill := training.Drill{Stem: v.R.PostFormValue("stem"), Idea: coach.Idea(v.R.PostFormValue("idea"))}
	if err := v.Enrol(); err != nil {
		return err
	}
	switch err := p.Trainer.Begin(v.R.Context(), v.Player.ID, drill, spelling(v)); {
	case errors.Is(err, training.ErrNothingDue):
		return v.Redirect(homePath)
	case err != nil:
		return err
	}
	return v.Redirect(sessionPath)
}

func spelling(v *page.Visit) lexicon.Spelling { return v.Player.Settings.Spelling }

func (p Pages) showSession(v *page.Visit) error {
	view, err := p.Trainer.View(v.R.Context(), v.Player.ID)
	if errors.Is(err, training.ErrNoSession) {
		return v.Redirect(homePath)
	} else if err != nil {
		return err
	}
	frame := page.Frame{
		Title: v.T("training.title"), Studio: true, Board: true, Script: "training/training-session",
		Styles:   []string{"arena/stage", "arena/boards", "arena/numbers", "training/session"},
		Messages: []string{"training.play.", "coach.idea.", "match.", "kind.", "reason.word.", "reason.sum.", "reason.conundrum."},
	}
	data, _ := json.Marshal(view) // a view is plain data
	return v.Show(frame, El("training-session", Data("view", string(data)),
		Main(Class("stage"),
			Header(Class("bar"),
				A(Class("tool"), Href(homePath), Aria("label", v.T("training.play.back")), Title(v.T("training.play.back")), page.Icon("back")),
				H1(Text(frame.Title))),
			Div(Class("pips"), Aria("hidden", "true")),
			H2(Class("caption"), TabIndex("-1"), Text(frame.Title)),
			Div(Class("board")),
			P(Class("toast"), Role("alert")),
		)))
}

// show frames the two pages that scroll.
func show(v *page.Visit, content ...Node) error {
	tab := func(path, label string) Node {
		return A(Href(path), If(path == v.R.URL.Path, Aria("current", "page")), Text(label))
	}
	frame := page.Frame{Title: v.T("training.title"), Studio: true, Styles: []string{"training/pages"}}
	return v.Show(frame, Div(Class("training stack"),
		H1(Text(frame.Title)),
		Nav(Class("tabs"), Aria("label", frame.Title),
			tab(homePath, v.T("training.today")), tab(progressPath, v.T("training.progress"))),
		Group(content)))
}
