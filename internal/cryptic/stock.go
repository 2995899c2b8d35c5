package cryptic

import (
	"bufio"
	"context"
	"encoding/json"
	"hash/maphash"
	"io"
	"iter"
	"strings"

	"github.com/wordhall/wordhall/internal/cryptic/cluefile"
	"github.com/wordhall/wordhall/internal/cryptic/wordplay"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/reason"
)

// runLength is the most days in one run.
const runLength = 100

// stock is what the schedule held when an import began.
type stock struct {
	imports int
	last    daily.Day
	// taken maps the first day of each run to its last.
	taken map[daily.Day]daily.Day
	seed  maphash.Seed
	known map[uint64]struct{}
}

func (s Schedule) takeStock(ctx context.Context) (*stock, error) {
	imports, err := s.Runs.CountCrypticImports(ctx)
	if err != nil {
		return nil, err
	}
	held := &stock{imports: imports, taken: map[daily.Day]daily.Day{}, seed: maphash.MakeSeed(), known: map[uint64]struct{}{}}
	for _, clue := range builtin() {
		held.note(clue)
	}
	for by := endOfTime; ; {
		run, err := s.Runs.CrypticRun(ctx, by)
		held.last = max(held.last, lastWith(run))
		if err != nil || run.Lines == "" {
			return held, err
		}
		for line := range strings.Lines(run.Lines) {
			var clue wordplay.Clue
			if err := json.Unmarshal([]byte(line), &clue); err != nil {
				return nil, err
			}
			held.note(clue)
		}
		held.taken[run.First], by = run.Last, run.First-1
	}
}

// note remembers a clue, and reports whether it is new.
func (held *stock) note(clue wordplay.Clue) bool {
	key := maphash.String(held.seed, clue.Letters()+" "+strings.ToLower(clue.Text))
	_, known := held.known[key]
	held.known[key] = struct{}{}
	return !known
}

// sift writes a line to the spool for each new clue in the file, and counts them.
func (held *stock) sift(ctx context.Context, file io.Reader, spool io.Writer, skip func(int, *reason.Reason)) (count int, err error) {
	buffer := bufio.NewWriter(spool)
	lines := json.NewEncoder(buffer)
	for row, err := range cluefile.Read(file) {
		switch {
		case ctx.Err() != nil:
			return 0, ctx.Err()
		case err != nil:
			return 0, err
		case row.Skipped != nil:
			skip(row.Number, row.Skipped)
		case !held.note(row.Clue):
			skip(row.Number, Duplicate)
		default:
			if err := lines.Encode(row.Clue); err != nil {
				return 0, err
			}
			count++
		}
	}
	return count, buffer.Flush()
}

// layOut deals the spool's lines onto the free days from a start, and notes in done which days they took.
func (held *stock) layOut(spool io.Reader, day daily.Day, done *Imported) iter.Seq2[Run, error] {
	return func(yield func(Run, error) bool) {
		lines := bufio.NewReader(spool)
		day = held.free(day)
		done.First = day
		for left := done.Count; left > 0; day = held.free(day) {
			var text strings.Builder
			first := day
			for ; left > 0 && day < first+runLength && held.taken[day] == 0; day, left = day+1, left-1 {
				line, err := lines.ReadString('\n')
				if err != nil {
					yield(Run{}, err)
					return
				}
				text.WriteString(line)
			}
			if done.Last = day - 1; !yield(Run{First: first, Last: done.Last, Lines: text.String()}, nil) {
				return
			}
		}
	}
}

// free returns the first day, from the one given, that has no imported clue.
func (held *stock) free(day daily.Day) daily.Day {
	for back := range daily.Day(runLength) {
		if last := held.taken[day-back]; last >= day {
			return held.free(last + 1)
		}
	}
	return day
}
