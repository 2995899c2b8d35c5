package wordlist_test

import (
	"encoding/csv"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/cryptic/crypticapi"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/fives/fivesapi"
	"github.com/wordhall/wordhall/internal/wordlist"
)

func list(b *apptest.Browser, query string) (p wordlist.Page) {
	b.Call(http.MethodGet, "/api/v1/word-list?"+query, nil, &p)
	return p
}

// finishClues reports a result for each of the first days.
func finishClues(b *apptest.Browser, days daily.Day) {
	var body crypticapi.Results
	for day := daily.First; day <= days; day++ {
		body.Results = append(body.Results, crypticapi.Result{Date: day.String(), Play: "play", Solved: day%2 == 0})
	}
	b.Call(http.MethodPost, "/api/v1/cryptic/results", body, &body)
}

func shows(t *testing.T, page apptest.Page, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(page.Body, text) {
			t.Errorf("%s (%d) lacks %q", page.Path, page.Status, text)
		}
	}
}

func TestANewVisitorFindsAnEmptyListFromHomeAndTheProfile(t *testing.T) {
	b := apptest.Start(t, app.Config{}).Browser()
	shows(t, b.Get("/"), `href="/words"`)
	shows(t, b.Get("/profile"), `href="/words"`)
	shows(t, b.Get("/words"), "Your collection starts here")
	shows(t, b.Get("/api/v1/word-list"), `"entries":[]`)
}

func TestAFivesAnswerIsListedOnlyOnceItsGameIsOver(t *testing.T) {
	b := apptest.Start(t, app.Config{}).Browser()
	finishClues(b, 1)
	var game fives.View
	b.Call(http.MethodPost, "/api/v1/fives/games", fivesapi.Deal{Date: daily.Of(time.Now().UTC()).String()}, &game)
	// No answer is a plural, so all six of these miss.
	for i, word := range []string{"bones", "cakes", "dolls", "farms", "gifts", "hills"} {
		if early := list(b, "game=fives"); early.Total > 0 {
			t.Fatalf("before attempt %d the list has %+v", i+1, early.Entries)
		}
		b.Call(http.MethodPost, "/api/v1/fives/games/"+game.ID+"/guesses", fivesapi.Guess{Attempt: i + 1, Word: word}, &game)
	}
	all := list(b, "")
	e := all.Entries[0]
	if all.Total != 2 || e.Source != wordlist.FivesDay || e.Ref != game.ID || e.Card == nil || e.Definition != e.Card.Definition {
		t.Fatalf("got %+v", all)
	}
	shows(t, b.Get("/api/v1/fives/games/"+game.ID+"/result"), `"`+e.Word+`"`)
	shows(t, b.Get("/words?game=fives"), "1 word<", ">"+e.Word+"<", "Picture and origin", "just now")
}

func TestTheListIsPagedAndSearchedAndDownloadedWhole(t *testing.T) {
	b := apptest.Start(t, app.Config{}).Browser()
	finishClues(b, 21)
	first, second := list(b, ""), list(b, "page=2")
	oldest := second.Entries[0]
	if first.Total != 21 || first.Entries[0].Number != 21 || len(second.Entries) != 1 || oldest.Ref != "2026-12-01" {
		t.Fatalf("got %+v and %+v", first, second)
	}
	shows(t, b.Get("/words?game=cryptic"), "Page 1 of 2", `href="/words?game=cryptic&amp;page=2"`)

	for _, search := range []string{" " + strings.ToUpper(oldest.Word), oldest.Clue} {
		found := list(b, url.Values{"search": {search}}.Encode())
		if found.Total > 5 || !slices.ContainsFunc(found.Entries, func(e wordlist.Entry) bool { return e.Word == oldest.Word }) {
			t.Errorf("%q finds %+v", search, found)
		}
	}
	shows(t, b.Get("/words?search=%25%3Cb%3E"), "No words found", `value="%&lt;b&gt;"`)
	shows(t, b.Get("/words?game=chess"), "There is no such game")

	rows, err := csv.NewReader(strings.NewReader(b.Get("/words.csv?page=2").Body)).ReadAll()
	if err != nil || len(rows) != 22 || rows[21][0] != oldest.Word || rows[21][2] != oldest.Clue {
		t.Errorf("the file has %q: %v", rows, err)
	}
}

func TestARemovedWordLeavesOnlyItsOwnersListAndStaysOffWhenAResultIsSentAgain(t *testing.T) {
	site := apptest.Start(t, app.Config{})
	b, other := site.Browser(), site.Browser()
	finishClues(b, 3)
	finishClues(other, 3)
	entries := list(b, "").Entries

	back := b.Post("/words/remove?game=cryptic", url.Values{"game": {"cryptic"}, "word": {entries[0].Word}})
	shows(t, back, "2 words", `name="game" value="cryptic"><button class="button primary"`)
	for _, word := range []string{entries[1].Word, entries[1].Word} {
		if page := b.Call(http.MethodDelete, "/api/v1/word-list/cryptic/"+url.PathEscape(word), nil, &struct{}{}); page.Status != http.StatusOK {
			t.Errorf("removing %q: %d", word, page.Status)
		}
	}
	finishClues(b, 3)
	if left := list(b, ""); left.Total != 1 || left.Entries[0].Word != entries[2].Word || list(other, "").Total != 3 {
		t.Errorf("%+v are left, and the other player has %d", left, list(other, "").Total)
	}
}
