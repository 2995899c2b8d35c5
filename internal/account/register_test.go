package account_test

import (
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/store/accountdb"
	"github.com/wordhall/wordhall/internal/store/storetest"
)

func TestASessionLastsAYearFromItsLatestUse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const day = 24 * time.Hour
		register := account.NewRegister(accountdb.New(storetest.Open(t)))
		guest, token, err := register.Enrol(t.Context(), netip.IPv6Loopback(), "")
		if err != nil {
			t.Fatal(err)
		}
		for _, visit := range []struct {
			after   time.Duration
			id      string
			renewed bool
		}{{time.Hour, guest.ID, false}, {364 * day, guest.ID, true}, {364 * day, guest.ID, true}, {366 * day, "", false}} {
			time.Sleep(visit.after)
			if p, renewed, err := register.Identify(t.Context(), token); p.ID != visit.id || renewed != visit.renewed || err != nil {
				t.Errorf("%+v: got %q, renewed %t: %v", visit, p.ID, renewed, err)
			}
		}
	})
}

func TestOnlyTheTokenIdentifiesAndItIsNotStored(t *testing.T) {
	db := storetest.Open(t)
	register := account.NewRegister(accountdb.New(db))
	guest, token, _ := register.Enrol(t.Context(), netip.IPv6Loopback(), "")
	if p, _, _ := accountdb.New(db).SessionPlayer(t.Context(), token); p.ID != "" {
		t.Error("the token is stored as it is")
	}
	for _, wrong := range []string{"", guest.ID, token + "x"} {
		if p, _, err := register.Identify(t.Context(), wrong); p.ID != "" || err != nil {
			t.Errorf("%q identifies %q: %v", wrong, p.ID, err)
		}
	}
}

func TestAChangeTidiesANameAndRefusesWhatIsNotOnOffer(t *testing.T) {
	register := account.NewRegister(accountdb.New(storetest.Open(t)))
	guest, _, _ := register.Enrol(t.Context(), netip.IPv6Loopback(), "")
	for typed, want := range map[string]string{
		"  Zoe\u0308 \t B\n":    "Zoë B",
		"a\x1b[2Jb\u202e":       "a[2Jb",
		"Scunthorpe":            "Scunthorpe",
		strings.Repeat("é", 24): strings.Repeat("é", 24),
	} {
		_, err := register.Change(t.Context(), guest.ID, func(p *account.Player) error { p.Name = typed; return nil })
		if got, _ := register.Player(t.Context(), guest.ID); got.Name != want {
			t.Errorf("%q was saved as %q: %v", typed, got.Name, err)
		}
	}
	for want, change := range map[string]func(*account.Player){
		"account.name-long max=24": func(p *account.Player) { p.Name = strings.Repeat("é", 25) },
		"account.name-barred":      func(p *account.Player) { p.Name = "an_ABBO1" },
		"account.avatar":           func(p *account.Player) { p.Colour = "puce" },
		"account.volume":           func(p *account.Player) { p.Settings.Sound.Tiles = 101 },
		"setup.spelling":           func(p *account.Player) { p.Settings.Spelling = "fr" },
	} {
		_, err := register.Change(t.Context(), guest.ID, func(p *account.Player) error { change(p); return nil })
		if err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
