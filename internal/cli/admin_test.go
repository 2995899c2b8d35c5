package cli

import (
	"errors"
	"strings"
	"testing"
	"unicode"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/social"
	"github.com/wordhall/wordhall/internal/store/accountdb"
	"github.com/wordhall/wordhall/internal/store/arenadb/arenatest"
	"github.com/wordhall/wordhall/internal/store/socialdb"
)

const shownName = `Sto\u001b\u009bat`

// withAReport gives the commands a database in which OTTER has reported STOAT, whose name and chat hold control codes.
func withAReport(t *testing.T) {
	ctx, folder := t.Context(), t.TempDir()
	t.Setenv("WORDHALL_DATA_DIR", folder)
	db, err := app.OpenStore(ctx, folder, "")
	if err != nil {
		t.Fatal(err)
	}
	g := arenatest.Resigned("STOAT", "OTTER")
	err = errors.Join(arenatest.Enrol(ctx, db, "OTTER"), arenatest.Enrol(ctx, db, "STOAT"), g.Store(ctx, db))
	_, renaming := accountdb.New(db).ChangePlayer(ctx, "STOAT", func(p *account.Player) error { p.Name = "Sto\x1b\u009bat"; return nil })
	err = errors.Join(err, renaming, socialdb.New(db).FileReport(ctx, social.Report{
		Match: g.ID, Reporter: "OTTER", Reported: "STOAT", Cause: "abuse",
		Chat: []social.Quote{{From: "reported", Text: "one\r\ntwo\x1b[2J\u202e\x7f\a"}},
	}), db.Close())
	if err != nil {
		t.Fatal(err)
	}
}

func TestReportsAreListedWithoutControlCodes(t *testing.T) {
	withAReport(t)
	expect(t, "admin reports", done, "abuse: "+shownName+" (STOAT)\n  reported by OTTER (OTTER)", `reported: one\u000d\u000atwo\u001b[2J\u202e\u007f\u0007`)
	expect(t, "admin reports stoat --json", done, `"reported_name":"`+shownName+`","cause":"abuse","chat":[{"from":"reported","text":"one\r\ntwo\u001b[2J\u202e\u007f\u0007"}]`)
	expect(t, "admin reports otter", done, "There are no reports.")
	expect(t, "admin reports --limit 0", misuse, "at least 1")
	for _, line := range []string{"admin reports", "admin reports --json", "admin ban STOAT --json", "admin flags"} {
		if out := run(t, "", strings.Fields(line)...).out; strings.ContainsFunc(out, func(r rune) bool { return r != '\n' && !unicode.IsPrint(r) }) {
			t.Errorf("%s printed %q", line, out)
		}
	}
}

func TestAPlayerIsBannedAndCleared(t *testing.T) {
	withAReport(t)
	expect(t, "admin flags", done, "Nobody is flagged")
	expect(t, "admin ban stoat", done, shownName+" (STOAT) is banned: integrity 100, warnings 0, rating 1520 after 1 rated match\n")
	expect(t, "admin flags --json", done,
		`{"player":"STOAT","name":"`+shownName+`","rating":1520,"games":1,"integrity":100,"warnings":0,"shadow_banned":false,"banned":true}`)
	expect(t, "admin clear STOAT", done, "is clear")
	expect(t, "admin flags", done, "Nobody is flagged")
	expect(t, "admin ban nobody", failed, "no such player")
	expect(t, "admin clear", misuse, "<player>")
}
