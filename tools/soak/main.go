// Command soak plays real matches over real sockets against running servers, and prints how they held up.
package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"
	"time"

	"github.com/wordhall/wordhall/tools/soak/crowd"
)

func main() {
	log.SetFlags(0)
	debug.SetGCPercent(400) // each collection takes the processor from a server on the same machine
	var config crowd.Config
	urls := flag.String("url", "", "the servers' addresses, with commas between them")
	asJSON := flag.Bool("json", false, "print the report as JSON, and no progress")
	flag.IntVar(&config.Matches, "matches", 50, "matches to keep going at once")
	flag.IntVar(&config.RoomSize, "room-size", 0, "play in rooms of this many players, which --matches then counts")
	flag.DurationVar(&config.Duration, "duration", 0, "how long to keep that many going")
	flag.BoolVar(&config.Finish, "finish", false, "play every match begun to its end, and check the ratings")
	flag.StringVar(&config.Order, "order", "", "play unrated matches with these rounds, such as LNC or quick")
	flag.DurationVar(&config.Lag, "lag", 0, "delay what a match's socket carries, each way, by 0 to twice this")
	flag.Float64Var(&config.Drop, "drop", 0, "disconnections of 1 to 5 s for each player each minute")
	flag.BoolVar(&config.AllowRemote, "allow-remote", false, "allow an address that is not loopback")
	flag.Parse()
	config.URLs = strings.FieldsFunc(*urls, func(r rune) bool { return r == ',' })
	if err := config.Check(); err != nil || flag.NArg() > 0 {
		if err != nil {
			log.Print(err)
		}
		log.Print("For example: soak --url http://127.0.0.1:8745 --matches 50 --duration 2m --lag 200ms")
		os.Exit(2)
	}
	if !*asJSON {
		config.Progress = progress(time.Now())
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	report, err := crowd.Run(ctx, config)
	stop()
	switch {
	case err != nil && report.Matches == 0:
	case *asJSON:
		_ = json.NewEncoder(os.Stdout).Encode(report)
	default:
		fmt.Print(report)
	}
	if err != nil {
		log.Fatal(err)
	}
	if !report.Clean() {
		os.Exit(1)
	}
}

func progress(began time.Time) func(crowd.Report) {
	last := began
	return func(r crowd.Report) {
		if time.Since(last) >= 10*time.Second {
			last = time.Now()
			log.Printf("%v: %d live, %d rounds, %d errors, %d lost", last.Sub(began).Round(time.Second), r.Live, r.Rounds, r.Errors, r.Lost)
		}
	}
}
