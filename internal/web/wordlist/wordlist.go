// Package wordlist serves a player's word list, as a page, as JSON and as a CSV file.
package wordlist

import (
	"net/url"
	"strconv"

	"github.com/wordhall/wordhall/internal/web/page"
	"github.com/wordhall/wordhall/internal/wordlist"
)

// Pages are the word list's pages.
type Pages struct{ Lists wordlist.Lists }

// Routes adds the pages to the site.
func (a Pages) Routes(rt *page.Router) {
	rt.Handle("GET /words", a.show)
	rt.Handle("GET /words.csv", a.download)
	rt.Handle("POST /words/remove", a.removeByForm)

	routes := rt.API("Word list")
	page.Answer(routes, "GET /word-list", "listWords", "The words that the player has met, newest first", a.list,
		page.Query("search", "Text to find in a word, its definition or its clue."),
		page.Query("game", "arena, fives or cryptic."),
		page.Query("page", "A page's number, from 1. One out of range gives the nearest."))
	page.Answer(routes, "DELETE /word-list/{game}/{word}", "removeWord", "Take a word off the player's list", a.remove)
}

// query is the part of the list that a request asks for.
type query struct {
	wordlist.Filter
	page int
}

func queryOf(v *page.Visit) query {
	values := v.R.URL.Query()
	number, _ := strconv.Atoi(values.Get("page")) // anything but a number means the first page
	return query{wordlist.Filter{Search: values.Get("search"), Game: wordlist.Game(values.Get("game"))}, number}
}

// at returns the address that makes this query of a path.
func (q query) at(path string) *url.URL {
	values := url.Values{}
	if q.Search != "" {
		values.Set("search", q.Search)
	}
	if q.Game != "" {
		values.Set("game", string(q.Game))
	}
	if q.page > 1 {
		values.Set("page", strconv.Itoa(q.page))
	}
	return &url.URL{Path: path, RawQuery: values.Encode()}
}

func (a Pages) list(v *page.Visit) (wordlist.Page, error) {
	q := queryOf(v)
	return a.Lists.Page(v.R.Context(), v.Player.ID, q.Filter, q.page)
}

func (a Pages) download(v *page.Visit) error {
	found, err := a.Lists.All(v.R.Context(), v.Player.ID, queryOf(v).Filter)
	if err != nil {
		return err
	}
	v.W.Header().Set("Content-Type", "text/csv; charset=utf-8")
	v.W.Header().Set("Content-Disposition", `attachment; filename="wordhall-words.csv"`)
	return wordlist.WriteCSV(v.W, found)
}

func (a Pages) remove(v *page.Visit) (page.None, error) {
	return page.None{}, a.Lists.Remove(v.R.Context(), v.Player.ID, wordlist.Game(v.R.PathValue("game")), v.R.PathValue("word"))
}

func (a Pages) removeByForm(v *page.Visit) error {
	form := v.R.PostForm
	if err := a.Lists.Remove(v.R.Context(), v.Player.ID, wordlist.Game(form.Get("game")), form.Get("word")); err != nil {
		return err
	}
	back := queryOf(v).at("/words")
	back.Fragment = removedNotice
	return v.Redirect(back.String())
}
