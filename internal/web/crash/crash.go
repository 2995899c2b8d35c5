// Package crash offers an app's crash reports to its owner, and takes in those that players choose to send.
package crash

import (
	"time"

	"golang.org/x/time/rate"
	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/crash"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/web/assets"
	"github.com/wordhall/wordhall/internal/web/page"
)

const (
	inbox = "/crashes"
	// perMinute is for all senders together: in a storm of reports, the first few say enough.
	perMinute = 20
)

// Pages are the crash reports' pages.
type Pages struct {
	reporter *crash.Reporter
	server   func() string
	intake   *rate.Limiter
}

// New returns the pages. Server gives the address of the server that the owner has chosen, or "".
func New(reporter *crash.Reporter, server func() string) Pages {
	return Pages{reporter, server, rate.NewLimiter(rate.Every(time.Minute/perMinute), perMinute)}
}

// Routes adds the pages to the site.
func (a Pages) Routes(rt *page.Router) {
	rt.Fill(page.EveryHead, listener)
	rt.Fill(page.TopOfHome, a.offer)
	rt.Handle("GET /crashes", a.withReports(a.list))
	rt.Handle("GET /crashes/{id}", a.withReports(save))
	rt.Handle("POST /crashes/send", a.withReports(a.send))
	rt.Handle("POST /crashes/dismiss", a.withReports(a.dismiss))

	routes, limited := rt.API("Server"), page.Before(a.admit)
	page.Receive(routes, "POST "+inbox, "sendCrash", "Send an app's crash report", a.receive, limited)
	page.Receive(routes, "POST "+inbox+"/script", "sendScriptError", "Report an error in a page's script", a.scriptFailed, page.Before(agreed), limited)
}

// listener puts the script that reports errors on a page. Only the owner's stay on their machine, so anyone else must have agreed.
func listener(v *page.Visit) Node {
	return If(agreed(v) == nil, script("listen"))
}

func script(name string) Node {
	return Script(Type("module"), Src(assets.Path("js/crash/"+name+".js")))
}

func agreed(v *page.Visit) error {
	if !v.Owner() && !v.Player.Settings.Telemetry {
		return reason.New("crash.off")
	}
	return nil
}

func (a Pages) scriptFailed(v *page.Visit, failure api.ScriptError) (page.None, error) {
	folder := a.reporter.Received
	if v.Owner() {
		folder = a.reporter.Own
	}
	report := crash.Report{Kind: crash.Script, System: v.R.UserAgent(), Detail: failure.Detail}
	return page.None{}, folder.Put(a.reporter.Describe(v.R.Context(), report, failure.Match))
}

func (a Pages) receive(_ *page.Visit, report crash.Report) (page.None, error) {
	// A report dated in the future would never be the oldest, and so never be dropped.
	if now := time.Now().UTC(); report.Time.After(now) {
		report.Time = now
	}
	return page.None{}, a.reporter.Received.Put(report)
}

func (a Pages) admit(*page.Visit) error {
	if !a.intake.Allow() {
		return reason.New("crash.too-often", "max", perMinute)
	}
	return nil
}
