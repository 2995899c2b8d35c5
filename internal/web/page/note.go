package page

import (
	"encoding/base64"
	"encoding/json"
	"net/http"
	"strings"

	. "maragu.dev/gomponents"
)

const noteCookie = "wordhall-note"

// RedirectWith is [Visit.Redirect] for a form that has something small to tell, which the
// page at the path takes with [Visit.Note]. Unlike a query, it cannot be made up by a link.
func (v *Visit) RedirectWith(path string, note any) error {
	text, err := json.Marshal(note)
	if err != nil {
		return err
	}
	page, _, _ := strings.Cut(path, "#")
	v.setNote(page, base64.RawURLEncoding.EncodeToString(text), 60)
	return v.Redirect(path)
}

// Note reads what a form left for this page, once, and reports whether there was anything.
func (v *Visit) Note(into any) bool {
	text, err := base64.RawURLEncoding.DecodeString(v.Cookie(noteCookie))
	if err != nil || len(text) == 0 {
		return false
	}
	v.setNote(v.R.URL.Path, "", -1)
	return json.Unmarshal(text, into) == nil
}

func (v *Visit) setNote(path, value string, seconds int) {
	http.SetCookie(v.W, &http.Cookie{
		Name: noteCookie, Value: value, Path: path, MaxAge: seconds, HttpOnly: true, Secure: v.router.Secure, SameSite: http.SameSiteLaxMode,
	})
}

// Unpost belongs in every head. A refused form is answered in place, to keep what was typed, and this stops a reload from sending it again.
func Unpost(v *Visit) Node {
	return Iff(v.R.Method == http.MethodPost, func() Node { return Modules("unpost") })
}
