package cryptic

import (
	"context"
	"io"
	"os"

	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/reason"
)

// daysAhead is how many days after today a browser may already hold.
const daysAhead = 7

// Duplicate is why an import skips a clue that the schedule has, or that came earlier in the file.
var Duplicate = reason.New("cryptic.duplicate")

// Imported says how many clues an import added, and the first and last days that they took.
type Imported struct {
	Count       int
	First, Last daily.Day
}

// Import schedules the good rows of a clue file, all or none, and tells skip of each other row.
//
// If from is nil they follow the last scheduled day. Otherwise they take the days
// from that one on, passing over any that hold an imported clue. Past days and
// the coming week are never taken.
func (s Schedule) Import(ctx context.Context, file io.Reader, from *daily.Day, skip func(row int, why *reason.Reason)) (Imported, error) {
	if _, err := s.start(from, 0); err != nil {
		return Imported{}, err // before a long read, rather than after it
	}
	held, err := s.takeStock(ctx)
	if err != nil {
		return Imported{}, err
	}
	// The new clues wait on disk, so that the file is read in little memory and outside the transaction.
	spool, err := os.CreateTemp("", "wordhall-clues-")
	if err != nil {
		return Imported{}, err
	}
	defer os.Remove(spool.Name())
	defer spool.Close()
	count, err := held.sift(ctx, file, spool, skip)
	if err != nil || count == 0 {
		return Imported{}, err
	}
	start, err := s.start(from, held.last)
	if err != nil {
		return Imported{}, err
	}
	if _, err := spool.Seek(0, io.SeekStart); err != nil {
		return Imported{}, err
	}
	done := Imported{Count: count}
	added, err := s.Runs.AddCrypticImport(ctx, held.imports+1, held.layOut(spool, start, &done))
	if err == nil && !added {
		err = reason.New("cryptic.import-clash")
	}
	return done, err
}

// start returns the first day that an import may take.
func (s Schedule) start(from *daily.Day, last daily.Day) (daily.Day, error) {
	open := max(daily.Latest(s.Now())+daysAhead+1, daily.First)
	switch {
	case from == nil:
		return max(open, last+1), nil
	case *from < open:
		return 0, reason.New("cryptic.settled", "date", *from, "earliest", open)
	}
	return *from, nil
}
