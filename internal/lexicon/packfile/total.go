package packfile

import (
	"math"
	"slices"
)

// dropTotal takes off the row in which a spreadsheet adds up the frequencies. The word "total" has a figure of its own, and stays.
func (f *File) dropTotal() {
	last := len(f.Entries) - 1
	if last < 2 || !slices.Contains([]string{"Total", "TOTAL", "Sum", "SUM"}, f.Entries[last].Word) {
		return
	}
	var sum float64
	for _, e := range f.Entries[:last] {
		frequency, _ := f.Frequency(e) // a bad one is refused later, with its line
		sum += frequency
	}
	if total, _ := f.Frequency(f.Entries[last]); math.Abs(total-sum) < sum/1000 {
		f.Entries = f.Entries[:last]
	}
}
