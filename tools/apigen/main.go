// Command apigen writes what follows from the routes' declarations: the OpenAPI document, the table of routes,
// and the browser's types. Run it from the repository's root. With --check it only compares.
package main

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/web/page"
)

const (
	documentFile = "docs/reference/openapi.json"
	tableFile    = "docs/reference/routes.md"
	typesFile    = "internal/web/assets/wire.d.ts"
)

func main() {
	log.SetFlags(0)
	check := flag.Bool("check", false, "fail if a file is out of date, and write nothing")
	flag.Parse()
	if err := generate(*check); err != nil {
		log.Fatal(err)
	}
}

func generate(check bool) error {
	document, routes, err := describe()
	if err != nil {
		return err
	}
	types, err := typesOf(document)
	if err != nil {
		return err
	}
	for name, text := range map[string][]byte{documentFile: document, tableFile: table(routes), typesFile: types} {
		if !check {
			err = os.WriteFile(name, text, 0o644)
		} else if old, _ := os.ReadFile(name); !bytes.Equal(old, text) {
			err = fmt.Errorf("%s is out of date: run go run ./tools/apigen, and check that the API has only grown", name)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// describe asks a Wordhall of its own, which listens nowhere, for what any server would give.
func describe() (document []byte, routes []page.Route, err error) {
	folder, err := os.MkdirTemp("", "apigen")
	if err != nil {
		return nil, nil, err
	}
	defer os.RemoveAll(folder)
	var router *page.Router
	site, err := app.New(context.Background(), app.Config{DataDir: folder, MoreRoutes: func(rt *page.Router) { router = rt }})
	if err != nil {
		return nil, nil, err
	}
	defer site.Close()
	answer := httptest.NewRecorder()
	site.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, "http://localhost"+page.APIPrefix+"/openapi.json", nil))
	if answer.Code != http.StatusOK {
		return nil, nil, fmt.Errorf("the API could not be described: %s", answer.Body)
	}
	return answer.Body.Bytes(), router.Routes(), nil
}

func typesOf(document []byte) ([]byte, error) {
	if said, err := exec.Command("npm", "install", "--no-save", "--no-audit", "--prefix", "tools/apigen").CombinedOutput(); err != nil {
		return nil, fmt.Errorf("installing openapi-typescript: %w: %s", err, said)
	}
	command := exec.Command("node", "tools/apigen/types.mjs")
	command.Stdin, command.Stderr = bytes.NewReader(document), os.Stderr
	return command.Output()
}
