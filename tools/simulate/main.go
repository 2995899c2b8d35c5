// Command simulate plays each computer level against the one below and prints how they did.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"text/tabwriter"

	"github.com/wordhall/wordhall/internal/arena/cpu"
)

func main() {
	matches := flag.Int("matches", 1000, "standard matches for each pair of levels")
	seed := flag.String("seed", "simulate", "the same seed plays the same matches")
	flag.Parse()
	log.SetFlags(0)
	if *matches < 1 {
		log.Fatal("--matches must be at least 1")
	}

	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "level\tagainst\twins\tmean score\tword length\tlongest word\texact\tconundrums")
	for i := 1; i < len(cpu.Levels); i++ {
		pair := cpu.Levels[i-1 : i+1]
		forms, err := cpu.Duel(*seed, *matches, pair[0], pair[1])
		if err != nil {
			log.Fatal(err)
		}
		for side, f := range forms {
			fmt.Fprintf(table, "%s\t%s\t%.1f%%\t%.1f\t%.2f\t%.1f%%\t%.1f%%\t%.1f%%\n", pair[side].Name, pair[1-side].Name,
				100*mean(f.Wins, f.Matches), mean(f.Score, f.Matches), mean(f.WordLetters, f.Racks),
				100*mean(f.Maxima, f.Racks), 100*mean(f.Exact, f.Targets), 100*mean(f.Solved, f.Conundrums))
		}
	}
	if err := table.Flush(); err != nil {
		log.Fatal(err)
	}
}

func mean(total, count int) float64 { return float64(total) / float64(count) }
