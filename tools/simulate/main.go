// Command simulate plays the computer against itself and prints how it did.
package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"text/tabwriter"
)

func main() {
	matches := flag.Int("matches", 1000, "standard matches for each pair of levels")
	seed := flag.String("seed", "simulate", "the same seed plays the same matches")
	ladder := flag.Bool("ladder", false, "play every rung against the one below, and not only Easy, Medium and Hard")
	matchMe := flag.Bool("match-me", false, "play five simulated people against the rungs that Match me gives them")
	asJSON := flag.Bool("json", false, "print a line of JSON for each row")
	flag.Parse()
	log.SetFlags(0)

	var bouts []bout
	switch {
	case *matches < 1:
		log.Fatal("--matches must be at least 1")
	case flag.NArg() > 0:
		log.Fatalf("%q is not a flag", flag.Arg(0))
	case *ladder && *matchMe:
		log.Fatal("give --ladder or --match-me, not both")
	case *ladder:
		bouts = rungs()
	case *matchMe:
		bouts = careers()
	default:
		bouts = namedLevels()
	}
	rows, err := playAll(bouts, *seed, *matches)
	if err != nil {
		log.Fatal(err)
	}
	write := writeTable
	if *asJSON {
		write = writeLines
	}
	if err := write(rows); err != nil {
		log.Fatal(err)
	}
}

func writeLines(rows []row) error {
	lines := json.NewEncoder(os.Stdout)
	for _, r := range rows {
		if err := lines.Encode(r); err != nil {
			return err
		}
	}
	return nil
}

func writeTable(rows []row) error {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "level\tagainst\twins\tmean score\tword length\tlongest word\texact\tconundrums")
	for _, r := range rows {
		fmt.Fprintf(table, "%s\t%s\t%.1f%%\t%.1f\t%.2f\t%.1f%%\t%.1f%%\t%.1f%%\n",
			r.Level, r.Against, 100*r.Wins, r.Score, r.WordLength, 100*r.Longest, 100*r.Exact, 100*r.Conundrums)
	}
	return table.Flush()
}
