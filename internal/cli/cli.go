// Package cli is the command line, with one file for each command.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/messages"
)

// The exit statuses.
const (
	done   = 0
	failed = 1
	misuse = 2
)

type globals struct {
	JSON        bool             `help:"Print one JSON object per line."`
	DataDir     string           `help:"The folder that holds the database." default:"${data_dir}" type:"path" placeholder:"DIR"`
	DatabaseURL string           `name:"database-url" help:"Keep the data in PostgreSQL instead." placeholder:"URL"`
	Spelling    lexicon.Spelling `help:"The spelling profile: uk or us." default:"uk" placeholder:"uk|us"`
}

type commands struct {
	globals `embed:""`

	Open  openCommand  `cmd:"" default:"withargs" help:"Start the app and open it in the browser (the default)."`
	Serve serveCommand `cmd:"" help:"Serve the games to other people."`
	Solve struct {
		Letters solveLetters `cmd:"" help:"Find the longest words in a rack."`
		Numbers solveNumbers `cmd:"" help:"Get as near a target as the tiles allow."`
		Sweep   solveSweep   `cmd:"" help:"Count the selections that reach each target."`
		Fives   solveFives   `cmd:"" help:"Show the solver's guesses for a five-letter word."`
		Tree    solveTree    `cmd:"" help:"Find the strategy that needs the fewest guesses for a list of words."`
	} `cmd:"" help:"Solve a puzzle."`
	Judge struct {
		Word  judgeWord  `cmd:"" help:"Rule on a word made from a rack."`
		Sum   judgeSum   `cmd:"" help:"Rule on a typed numbers line."`
		Guess judgeGuess `cmd:"" help:"Mark a five-letter guess against an answer."`
	} `cmd:"" help:"Rule on an answer."`
	Define defineCommand `cmd:"" help:"Say what a word means."`
	Rate   rateCommand   `cmd:"" help:"Estimate how hard people find a five-letter word."`
	Clues  struct {
		Check  cluesCheck  `cmd:"" help:"Prove the wordplay of the built-in clues, or of a file's."`
		Import cluesImport `cmd:"" help:"Add a file's clues to the schedule."`
		Export cluesExport `cmd:"" help:"Write Daily Cryptic as a static site."`
	} `cmd:"" help:"Check, import and export cryptic clues."`
	Grids struct {
		Check gridsCheck `cmd:"" help:"Prove the shape, answers and clues of the built-in grids, or of a file's."`
		Read  gridsRead  `cmd:"" help:"List the clues and answers of an .ipuz or .puz file."`
	} `cmd:"" help:"Check and read crosswords."`
	Admin struct {
		Reports adminReports `cmd:"" help:"List players' reports, newest first."`
		Flags   adminFlags   `cmd:"" help:"List the players who are warned, shadow-banned or banned."`
		Ban     adminBan     `cmd:"" help:"Bar a player from online play."`
		Clear   adminClear   `cmd:"" help:"Lift a player's bans and warnings, and reset their integrity score."`
	} `cmd:"" help:"Review reports and flags, and ban or clear a player."`
	Packs   packsCommand   `cmd:"" help:"Add, list and remove dictionary packs."`
	Replay  replayCommand  `cmd:"" help:"Reproduce a match from its decision log."`
	Backup  backupCommand  `cmd:"" help:"Copy the database to a file, even while it is in use."`
	Restore restoreCommand `cmd:"" help:"Replace the database with a backup."`
	Move    moveCommand    `cmd:"" help:"Copy a SQLite server's data into PostgreSQL."`
	Version versionCommand `cmd:"" help:"Print the version."`
}

// Help gives the example for the program as a whole.
func (*commands) Help() string { return example("", "solve letters TRANGILED") }

// usageError marks an error as a mistake in the command line itself.
type usageError struct{ error }

func (u usageError) Unwrap() error { return u.error }

// Run runs a command line and returns its exit status.
func Run(ctx context.Context, args []string, in io.Reader, out, errs io.Writer) int {
	var root commands
	helped := false
	parser := kong.Must(&root,
		kong.Name("wordhall"), kong.Description("Word games in one program."),
		kong.DefaultEnvars("WORDHALL"), kong.Vars{"data_dir": app.DefaultDataDir(), "addr": defaultAddr},
		kong.Writers(out, errs), kong.Exit(func(int) { helped = true }), kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
	)
	command, err := parser.Parse(args)
	if helped {
		return done
	} else if err != nil {
		fmt.Fprintf(screen{errs}, "wordhall: %v\nTry “wordhall --help”.\n", err)
		return misuse
	}
	c := &console{ctx: ctx, globals: root.globals, in: in, out: screen{out}, errs: screen{errs}, Printer: messages.English()}
	if err = command.Run(c); err == nil {
		return done
	}
	if !errors.Is(err, errReported) {
		c.report(err)
	}
	if _, ok := errors.AsType[usageError](err); ok {
		return misuse
	}
	return failed
}

// example formats command lines for a command's help.
func example(lines ...string) string {
	const indent = "\n    wordhall "
	return "Example:\n" + indent + strings.Join(lines, indent)
}
