package packs_test

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/lexicon/packs"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/store/packdb"
	"github.com/wordhall/wordhall/internal/store/storetest"
)

const club = "word,definition\nzzyzx,\"A place, \"\"far\"\" away\"\ntea,\nx-ray,\n"

func file(name, text string) *packs.File {
	return &packs.File{Name: name, Reader: strings.NewReader(text)}
}

func hash(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }

func code(err error) string {
	if why, ok := errors.AsType[*reason.Reason](err); ok {
		return why.Code
	}
	return fmt.Sprint(err)
}

func add(t *testing.T, s *packs.Collection, text string) packs.Label {
	t.Helper()
	label, _, err := s.Add(t.Context(), *file("club.csv", text), nil)
	if err != nil {
		t.Fatal(err)
	}
	return label
}

func open(t *testing.T, s *packs.Collection) *lexicon.Lexicon {
	t.Helper()
	words, err := s.Open(t.Context(), "CLUB", lexicon.US)
	if err != nil {
		t.Fatal(err)
	}
	return words
}

func TestAPackThatNeedsALicenceIsAddedOnlyWithOne(t *testing.T) {
	const pack = "# licence: required\ntea\n"
	s := packs.New(packdb.New(storetest.Open(t)))
	for want, licence := range map[string]*packs.File{
		"shelf.licence-needed": nil,
		"shelf.licence-empty":  file("terms.txt", "\ufeff \r\n"),
		"shelf.licence-large":  file("terms.txt", strings.Repeat("x", packs.MaxLicenceBytes+1)),
	} {
		if _, _, err := s.Add(t.Context(), *file("club.txt", pack), licence); code(err) != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if labels, _ := s.List(t.Context()); len(labels) > 0 {
		t.Errorf("a refused pack was kept: %v", labels)
	}
	_, _, err := s.Add(t.Context(), *file("club.txt", pack), file("terms.txt", "Members only."))
	want := packs.Label{Name: "club", Words: 1, SHA256: hash(pack), Licence: "terms.txt", LicenceSHA256: hash("Members only.")}
	if got, _ := s.Find(t.Context(), "club"); got != want {
		t.Errorf("got %+v: %v", got, err)
	}
}

func TestANameHoldsOnePack(t *testing.T) {
	s := packs.New(packdb.New(storetest.Open(t)))
	first := add(t, s, club)
	if again, omitted, err := s.Add(t.Context(), *file("club.csv", club), nil); again != first || omitted.Skipped != 1 || err != nil {
		t.Errorf("the same file again gives %+v, %d skipped: %v", again, omitted.Skipped, err)
	}
	if _, _, err := s.Add(t.Context(), *file("CLUB.txt", "coffee\n"), nil); code(err) != "shelf.taken" {
		t.Errorf("another file of that name: %v", err)
	}
	if labels, _ := s.List(t.Context()); !slices.Equal(labels, []packs.Label{first}) {
		t.Errorf("listed %+v", labels)
	}
}

func TestACollectionSeesWhatAnotherAddsAndRemoves(t *testing.T) {
	db := storetest.Open(t)
	server, operator := packs.New(packdb.New(db)), packs.New(packdb.New(db))
	add(t, operator, club)
	words := open(t, server)
	if entry, _ := words.Lookup("zzyzx"); words.Len() != 2 || words.SHA256() != hash(club) || entry.Definition != `A place, "far" away` {
		t.Errorf("opened %d words, with %+v", words.Len(), entry)
	}
	if open(t, server) != words {
		t.Error("the pack was indexed twice")
	}

	if _, err := operator.Remove(t.Context(), "Club"); err != nil {
		t.Fatal(err)
	}
	if _, err := operator.Remove(t.Context(), "club"); code(err) != "pack.missing" {
		t.Errorf("removing it again: %v", err)
	}
	if name := open(t, server).Name(); name != "wordhall-us" {
		t.Errorf("a removed pack opens as %s", name)
	}

	add(t, operator, "coffee\n")
	if _, found := open(t, server).Lookup("coffee"); !found {
		t.Error("the old pack of that name is still in use")
	}
}
