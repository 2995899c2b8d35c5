package account

import (
	"cmp"
	"net/url"
	"regexp"
	"strings"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/web/page"
)

// A browser keeps one pending sign-in of each kind, in a cookie of that name.
const (
	byMail     = "wordhall-mail"
	byProvider = "wordhall-provider"
)

// pendingSignIn is a sign-in that this browser has begun.
type pendingSignIn struct{ ticket, email, next string }

func (s pendingSignIn) keep(v *page.Visit, kind string) {
	fields := url.Values{"ticket": {s.ticket}, "email": {s.email}, "next": {s.next}}
	v.SetCookie(kind, fields.Encode(), int(account.PassLife.Seconds()))
}

func pendingSignInOf(v *page.Visit, kind string) pendingSignIn {
	fields, _ := url.ParseQuery(v.Cookie(kind)) // what cannot be read is left empty
	return pendingSignIn{ticket: fields.Get("ticket"), email: fields.Get("email"), next: localPath(fields.Get("next"))}
}

var onThisSite = regexp.MustCompile(`^(/[\w-]+)+(\?[\w=&%+.-]*)?$`)

// localPath returns "" for anything that could lead a browser to another site.
func localPath(path string) string {
	if !onThisSite.MatchString(path) {
		return ""
	}
	return path
}

// destination is where to go after signing in: where the form or link says, or back to the page that led here.
func destination(v *page.Visit) string {
	next := v.R.FormValue("next")
	if from, ours := strings.CutPrefix(v.R.Referer(), v.URL("")); ours && !strings.HasPrefix(from, "/account") && !strings.HasPrefix(from, "/sign-in") {
		next = cmp.Or(next, from)
	}
	return localPath(next)
}

// welcome gives the browser its new session, and sends it on.
func welcome(v *page.Visit, a account.Admission, next string) error {
	v.Remember(a.Token)
	v.SetCookie(byMail, "", 0)
	v.SetCookie(byProvider, "", 0)
	if v.Player.SignedIn && v.Player.ID != a.Player.ID {
		// Otherwise the games that the browser keeps for the last account would be sent to this one.
		return parting{
			Tiles: "sign-in.tiles", Title: v.T("sign-in.switched"), Lead: v.T("sign-in.switched.lead"),
			Next: cmp.Or(next, "/account"), NextLabel: v.T("sign-in.continue"),
		}.send(v)
	}
	return v.Redirect(cmp.Or(next, "/account?welcome"))
}
