// Arenagen lengthens the Daily Arena's schedule. It only adds rows, so no day that is there ever changes.
//
//	go run ./tools/arenagen -until 2030-11-30
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/play"
)

func main() {
	path := flag.String("schedule", "internal/arena/daily/schedule.tsv", "the file to add to")
	until := flag.String("until", "", "the last date that the schedule is to have")
	flag.Parse()
	if err := lengthen(*path, *until); err != nil {
		log.Fatal(err)
	}
}

func lengthen(path, until string) error {
	last, err := daily.Parse(until)
	if err != nil {
		return fmt.Errorf("-until needs a date like 2030-11-30: %w", err)
	}
	rows, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	day, lastSet := daily.First, map[string]int64{}
	note := func(row string) {
		fields := strings.Fields(row)
		lastSet[fields[len(fields)-1]] = int64(day)
		day++
	}
	for row := range strings.Lines(string(rows)) {
		note(row)
	}
	for seed := play.NewSeed(); day <= last; {
		row := deal(day, seed.Stream("day", int(day)), lastSet)
		rows = append(rows, row...)
		note(row)
	}
	return os.WriteFile(path, rows, 0o644)
}
