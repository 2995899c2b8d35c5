package account_test

import (
	"bytes"
	"log"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
)

func TestWithNoMailServerTheLinkAndCodeGoToTheLog(t *testing.T) {
	var logged bytes.Buffer
	log.SetOutput(&logged)
	defer log.SetOutput(os.Stderr)
	s := &site{Site: apptest.Start(t, app.Config{}), t: t}
	b := s.Browser()
	s.expect(b.Post("/sign-in", url.Values{"email": {ada}}), ok, "Ask the operator")
	s.expect(b.Get(strings.TrimPrefix(linkPattern.FindString(logged.String()), s.URL)), ok, ada)
	s.expect(typeCode(b, codePattern.FindString(logged.String())), ok, "Signed in")
}
