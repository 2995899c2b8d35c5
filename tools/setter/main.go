// Setter lists the ways to cut an answer up for a cryptic clue, rarest first.
// BIG + POT< is a charade with a reversal, SHORE* an anagram, (TOO in PLAN) a container, and (FLIGHT - L) and
// BADGEr are deletions. A charade has up to three pieces, and an anagram's fodder is one word.
//
// With -grids it fills grids instead, one a line, with their clues left blank. It avoids the answers in the
// files named, so name the schedule, the lessons and every grid. Read the answers through before writing clues.
//
//	go run ./tools/setter -most 40 platoon "dead heat"
//	go run ./tools/setter -grids 4 -seed 7 internal/cryptic/*.jsonl internal/cryptic/grid/data/*.json
package main

import (
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"regexp"
	"strings"

	"github.com/wordhall/wordhall/internal/cryptic/wordplay"
	"github.com/wordhall/wordhall/internal/lexicon"
)

func main() {
	most := flag.Int("most", 0, "the most cuts to list for an answer, or 0 for all")
	grids := flag.Int("grids", 0, "fill this many grids, avoiding the answers in the files named")
	seed := flag.Uint64("seed", 1, "the same seed and files give the same grids")
	flag.Parse()
	if *grids > 0 {
		if err := writeGrids(os.Stdout, everydayPieces(), *grids, *seed, flag.Args()); err != nil {
			log.Fatal(err)
		}
		return
	}
	if flag.NArg() == 0 {
		log.Fatal("name at least one answer")
	}
	known := everydayPieces()
	for _, answer := range flag.Args() {
		if err := list(os.Stdout, known, answer, *most); err != nil {
			log.Fatal(err)
		}
	}
}

var answerForm = regexp.MustCompile(fmt.Sprintf(`^[A-Z]{2,%d}$`, wordplay.MaxAnswerLetters))

// list writes a line for each cut: the answer, the device and the pieces, with tabs between.
func list(w io.Writer, known pieces, answer string, most int) error {
	letters := lettersOf(answer)
	if !answerForm.MatchString(letters) {
		return fmt.Errorf("%q is not an answer of 2 to %d letters", answer, wordplay.MaxAnswerLetters)
	}
	cuts := known.cuts(letters)
	if most > 0 {
		cuts = cuts[:min(most, len(cuts))]
	}
	for _, c := range cuts {
		if _, err := fmt.Fprintf(w, "%s\t%s\t%s\n", letters, c.device, c.text); err != nil {
			return err
		}
	}
	return nil
}

func lettersOf(answer string) string {
	return strings.ToUpper(strings.NewReplacer(" ", "", "-", "").Replace(lexicon.Fold(answer)))
}
