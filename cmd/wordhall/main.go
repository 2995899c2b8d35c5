// Command wordhall is the whole of Wordhall: the app, the server, and the solvers and judges behind them.
package main

import (
	"context"
	"os"

	"github.com/wordhall/wordhall/internal/cli"
)

func main() {
	os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
