package page

import (
	"cmp"
	"html"
	"net/http"
	"net/url"
	"regexp"

	"github.com/wordhall/wordhall/internal/reason"
)

// A claim names the player that a page was drawn for. Its calls carry it in
// the header, and its forms and sockets in the field. A request need have none.
const (
	claimHeader = "Wordhall-Player"
	claimField  = "as"
	// visitorClaim is that of a page drawn before there was a player.
	visitorClaim = "visitor"
	// enrolledCookie holds the id of the guest that this browser's visitor became, who inherits the visitor's pages.
	enrolledCookie = "wordhall-enrolled"
)

var (
	errSwitched  = reason.New("session.switched.conflict")
	errSignedOut = reason.New("session.ended.conflict")
)

func (v *Visit) claim() string { return cmp.Or(v.Player.ID, visitorClaim) }

// Claimed returns the address of a download that only the page's own player may have. The path has no query.
func (v *Visit) Claimed(path string) string {
	return path + "?" + claimField + "=" + url.QueryEscape(v.claim())
}

// checkClaims refuses a request from a page that was drawn for someone else.
func checkClaims(v *Visit, claims []string) error {
	for _, claim := range claims {
		switch {
		case claim == v.claim(), claim == visitorClaim && v.Player.ID == v.Cookie(enrolledCookie):
		case v.Player.ID == "":
			return errSignedOut
		default:
			return errSwitched
		}
	}
	return nil
}

// AnswerClaim has nothing to do: a script calls it to learn whether its page's claim is refused.
func AnswerClaim(v *Visit) error {
	v.W.WriteHeader(http.StatusNoContent)
	return nil
}

// postForm finds only real tags, since text and attribute values have their angle brackets escaped.
var postForm = regexp.MustCompile(`<form[^>]* method="post"[^>]*>`)

// claimForms adds the claim to each form of a finished page, so that none can be without it.
func (v *Visit) claimForms(page []byte) []byte {
	return postForm.ReplaceAll(page, []byte(`$0<input type="hidden" name="`+claimField+`" value="`+html.EscapeString(v.claim())+`">`))
}
