package cli

import (
	"runtime"

	"github.com/wordhall/wordhall/internal/app"
)

type versionCommand struct{}

func (versionCommand) Help() string { return example("version") }

func (versionCommand) Run(c *console) error {
	return c.print(build{Version: app.Version(), Go: runtime.Version()})
}

type build struct {
	Version string `json:"version"`
	Go      string `json:"go"`
}

func (b build) human(*console) string { return "wordhall " + b.Version + " (" + b.Go + ")" }
