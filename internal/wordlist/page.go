package wordlist

const pageSize = 20

// Page is one page of the entries that were found.
type Page struct {
	Entries []Entry `json:"entries"`
	// Total counts the entries on all the pages.
	Total int `json:"total"`
	// Number runs from 1 to Pages, which is at least 1.
	Number int `json:"page"`
	Pages  int `json:"pages"`
}

// pageOf returns the page with that number, or the nearest that there is, and which of those found are to be its entries.
func pageOf(found []Headword, number int) (Page, []Headword) {
	pages := max((len(found)+pageSize-1)/pageSize, 1)
	number = min(max(number, 1), pages)
	return Page{Entries: []Entry{}, Total: len(found), Number: number, Pages: pages}, found[(number-1)*pageSize : min(number*pageSize, len(found))]
}
