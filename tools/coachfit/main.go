// Command coachfit fits the numbers coach's weights to the methods of television contestants.
//
// It reads a table with a heading and two columns: a round, as its target and tiles, and a
// contestant's method, which is empty where both missed. It reports how well each fifth of the
// rounds is foretold by a fit to the rest, and then writes a fit to them all.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
)

func main() {
	out := flag.String("out", "internal/arena/numbers/coach/weights.tsv", "where to write the weights")
	flag.Parse()
	log.SetFlags(0)
	if flag.NArg() != 1 {
		log.Fatal("usage: coachfit [--out FILE] METHODS.tsv")
	}
	table, err := os.ReadFile(flag.Arg(0))
	if err != nil {
		log.Fatal(err)
	}
	var traits index
	all, err := readRounds(string(table), &traits)
	if err != nil {
		log.Fatal(err)
	}

	fmt.Println("held out:", crossValidate(all, len(traits.all)))
	m := fit(all, len(traits.all))
	fmt.Println("fitted:  ", m.measure(all))
	if err := os.WriteFile(*out, []byte(m.text(traits.all)), 0o644); err != nil {
		log.Fatal(err)
	}
}
