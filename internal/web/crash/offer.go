package crash

import (
	"fmt"
	"io"
	"slices"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/crash"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/web/page"
)

// withReports gives the app's owner the reports on offer: all of them, or the one that the request names.
func (a Pages) withReports(handler func(*page.Visit, []crash.Report) error) func(*page.Visit) error {
	return func(v *page.Visit) error {
		if !v.Owner() {
			return reason.New("crash.forbidden")
		}
		reports, err := a.reporter.Offered(v.R.Context())
		if err != nil {
			return err
		}
		if id := v.R.PathValue("id") + v.R.PostFormValue("id"); id != "" {
			reports = slices.DeleteFunc(reports, func(r crash.Report) bool { return r.ID() != id })
		}
		return handler(v, reports)
	}
}

// offer is the notice on Home. For an owner who has agreed, showing it also sends the reports.
func (a Pages) offer(v *page.Visit) Node {
	if !v.Owner() {
		return nil
	}
	reports, _ := a.reporter.Offered(v.R.Context()) // Home is not worth failing for this
	if len(reports) == 0 {
		return nil
	}
	unsent := slices.ContainsFunc(reports, func(r crash.Report) bool { return !r.Sent })
	return Aside(Class("panel notice"), Aria("label", v.T("crash.title")),
		P(Text(v.T("crash.offer", "count", len(reports)))),
		Div(Class("actions"),
			A(Class("button"), Href("/crashes"), Text(v.T("crash.view"))),
			page.PostButton("/crashes/dismiss", "", Text(v.T("crash.dismiss")))),
		If(unsent && a.maySend(v) == nil, script("send")),
	)
}

func (a Pages) list(v *page.Visit, reports []crash.Report) error {
	destination := v.T("crash.send.to", "server", a.server())
	if !v.Player.Settings.Telemetry {
		destination = v.T("crash.send.off")
	} else if a.server() == "" {
		destination = v.T("crash.send.nowhere")
	}
	return v.Show(page.Frame{Title: v.T("crash.title")}, Div(Class("prose"),
		H1(Text(v.T("crash.title"))),
		P(Class("lead"), Text(v.T("crash.lead")), Text(" "), Text(destination)),
		If(len(reports) == 0, P(Text(v.T("crash.none")))),
		Map(reports, func(r crash.Report) Node { return a.card(v, r) }),
		Div(A(Class("button"), Href("/"), Text(v.T("crash.home")))),
	))
}

func (a Pages) card(v *page.Visit, r crash.Report) Node {
	button := func(action string, label ...Node) Node {
		return Button(Class("button"), FormAction(action), Name("id"), Value(r.ID()), Group(label))
	}
	return Section(Class("panel stack"),
		H2(Text(v.T("crash.kind."+string(r.Kind)))),
		Form(Class("actions"), Method("post"),
			A(Class("button"), Href("/crashes/"+r.ID()), Download(""), page.Icon("download"), Text(v.T("crash.save"))),
			If(!r.Sent && a.maySend(v) == nil, button("/crashes/send", page.Icon("send"), Text(v.T("crash.send")))),
			button("/crashes/dismiss", Text(v.T("crash.dismiss"))),
			If(r.Sent, Span(Class("chip won"), Text(v.T("crash.sent")))),
		),
		Pre(Lang("en"), Text(r.Text())),
	)
}

func save(v *page.Visit, reports []crash.Report) error {
	if len(reports) == 0 {
		return reason.New("crash.missing")
	}
	v.W.Header().Set("Content-Type", "text/plain; charset=utf-8")
	v.W.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="wordhall-crash-%s.txt"`, reports[0].ID()))
	_, err := io.WriteString(v.W, reports[0].Text())
	return err
}

func (a Pages) dismiss(v *page.Visit, reports []crash.Report) error {
	for _, r := range reports {
		if err := a.reporter.Own.Remove(r); err != nil {
			return err
		}
	}
	if v.R.PostFormValue("id") == "" {
		return v.Redirect("/")
	}
	return v.Redirect("/crashes")
}
