package account_test

import (
	"database/sql"
	"errors"
	"fmt"
	"io"
	"mime/quotedprintable"
	"net"
	"net/http"
	"net/mail"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/must"
)

// site is a Wordhall with a mail server of its own, and a way into its database.
type site struct {
	*apptest.Site
	t     *testing.T
	inbox chan letter
	db    *sql.DB
}

type letter struct {
	to               string
	header           mail.Header
	body, link, code string
}

func start(t *testing.T, config app.Config) *site {
	t.Parallel()
	s := &site{t: t, inbox: make(chan letter, 100)}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must.Succeed(s.t, err)
	server := smtp.NewServer(smtp.BackendFunc(func(*smtp.Conn) (smtp.Session, error) { return &delivery{inbox: s.inbox}, nil }))
	server.AllowInsecureAuth = true
	go func() { _ = server.Serve(listener) }()
	t.Cleanup(func() { _ = server.Close() })

	config.SignIn.SMTPURL, config.SignIn.MailFrom = "smtp://hall:p%40ss@"+listener.Addr().String(), "Wordhall <words@example.org>"
	s.Site = apptest.Start(t, config)
	if s.DatabaseURL != "" {
		s.db, err = sql.Open("pgx", s.DatabaseURL)
	} else {
		s.db, err = sql.Open("sqlite", app.DatabaseFile(s.DataDir)+"?_pragma=busy_timeout(10000)&_pragma=foreign_keys(ON)")
	}
	must.Succeed(s.t, err)
	t.Cleanup(func() { _ = s.db.Close() })
	return s
}

// delivery is one connection to the mail server, which wants a password and has no mailbox named nobody.
type delivery struct {
	inbox chan letter
	known bool
	to    []string
}

func (*delivery) AuthMechanisms() []string { return []string{sasl.Plain} }
func (d *delivery) Reset()                 { d.to = nil }
func (*delivery) Logout() error            { return nil }

func (d *delivery) Auth(string) (sasl.Server, error) {
	return sasl.NewPlainServer(func(_, user, password string) error {
		d.known = user == "hall" && password == "p@ss"
		return nil
	}), nil
}

func (d *delivery) Mail(string, *smtp.MailOptions) error {
	if !d.known {
		return smtp.ErrAuthRequired
	}
	return nil
}

func (d *delivery) Rcpt(to string, _ *smtp.RcptOptions) error {
	if strings.HasPrefix(to, "nobody@") {
		return errors.New("no such mailbox")
	}
	d.to = append(d.to, to)
	return nil
}

var (
	linkPattern = regexp.MustCompile(`http\S+`)
	codePattern = regexp.MustCompile(`\b[2-9A-Z]{4}-[2-9A-Z]{4}\b`)
)

func (d *delivery) Data(r io.Reader) error {
	message, err := mail.ReadMessage(r)
	if err != nil {
		return err
	}
	text, err := io.ReadAll(quotedprintable.NewReader(message.Body))
	body := string(text)
	d.inbox <- letter{strings.Join(d.to, ","), message.Header, body, linkPattern.FindString(body), codePattern.FindString(body)}
	return err
}

// expect checks a page's status, and that it holds a text.
func (s *site) expect(page apptest.Page, status int, text string) {
	s.t.Helper()
	if page.Status != status || !strings.Contains(page.Body, text) {
		s.t.Fatalf("%s answered %d, want %d with %q:\n%s", page.Path, page.Status, status, text, page.Body)
	}
}

// ask has a browser ask for a mail, and returns that mail with its link cut down to a path.
func (s *site) ask(b *apptest.Browser, email string) letter {
	s.t.Helper()
	s.expect(b.Post("/sign-in", url.Values{"email": {email}}), http.StatusOK, "Check your email")
	l := <-s.inbox
	l.link = strings.TrimPrefix(l.link, s.URL)
	return l
}

func typeCode(b *apptest.Browser, code string) apptest.Page {
	return b.Post("/sign-in/code", url.Values{"code": {code}})
}

// signIn signs a browser in by code, and returns who it then is.
func (s *site) signIn(b *apptest.Browser, email string) string {
	s.t.Helper()
	s.expect(typeCode(b, s.ask(b, email).code), http.StatusOK, "")
	return me(b).ID
}

// guest returns a browser that has become a guest, and its id.
func (s *site) guest() (*apptest.Browser, string) {
	s.t.Helper()
	b := s.Browser()
	s.expect(b.Call(http.MethodPut, "/api/v1/fives/settings", struct{}{}, nil), http.StatusOK, "")
	return b, me(b).ID
}

func me(b *apptest.Browser) (player api.Me) {
	b.Call(http.MethodGet, "/api/v1/me", nil, &player)
	return player
}

// sql runs statements in which each name of a pair stands for its id.
func (s *site) sql(statements string, pairs ...string) {
	s.t.Helper()
	_, err := s.db.Exec(strings.NewReplacer(pairs...).Replace(statements))
	must.Succeed(s.t, err)
}

// expectRows checks a query's rows, written with spaces between columns and commas between rows.
func (s *site) expectRows(query, want string, pairs ...string) {
	s.t.Helper()
	names := strings.NewReplacer(pairs...)
	rows, err := s.db.Query(names.Replace(query))
	must.Succeed(s.t, err)
	defer rows.Close()
	columns, _ := rows.Columns()
	var lines []string
	for rows.Next() {
		values, targets := make([]any, len(columns)), make([]any, len(columns))
		for i := range values {
			targets[i] = &values[i]
		}
		must.Succeed(s.t, rows.Scan(targets...))
		lines = append(lines, strings.TrimSpace(fmt.Sprintln(values...)))
	}
	must.Succeed(s.t, rows.Err())
	if got := strings.Join(lines, ", "); got != names.Replace(want) {
		s.t.Errorf("%s\ngave %q, want %q, where %q", query, got, want, pairs)
	}
}
