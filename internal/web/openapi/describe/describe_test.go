package main

import (
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/web/page"
)

func patterns() (all []string) {
	for _, area := range areas {
		for _, o := range area.operations {
			route, _, _ := strings.Cut(o.route, "?")
			all = append(all, strings.Replace(route, " ", " "+prefix, 1))
		}
	}
	return all
}

func TestTheServedDescriptionIsUpToDate(t *testing.T) {
	want, err := describe()
	if err != nil {
		t.Fatal(err)
	}
	if got := apptest.Start(t, app.Config{}).Browser().Get(prefix + "/openapi.json"); got.Body != string(want) {
		t.Error("the API has changed: run go generate ./internal/web/openapi, and check that it has only grown")
	}
}

func TestEveryOperationIsServed(t *testing.T) {
	var mux *http.ServeMux
	apptest.Start(t, app.Config{MoreRoutes: func(rt *page.Router) { mux = rt.Mux }})
	for _, want := range patterns() {
		method, path, _ := strings.Cut(want, " ")
		if _, got := mux.Handler(httptest.NewRequest(method, wildcard.ReplaceAllString(path, "x"), nil)); got != want {
			t.Errorf("%s is in the table, but leads to %q", want, got)
		}
	}
}

// A ServeMux does not list its routes, so they are found among the constants in the source.
func TestEveryRouteIsAnOperation(t *testing.T) {
	positions, packages := token.NewFileSet(), map[string][]*ast.File{}
	for _, root := range []string{"../..", "../../../app"} {
		err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			file, err := parser.ParseFile(positions, path, nil, 0)
			packages[filepath.Dir(path)] = append(packages[filepath.Dir(path)], file)
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	route, found := regexp.MustCompile(`^[A-Z]+ `+prefix+`/`), map[string]bool{}
	for folder, files := range packages {
		// Imports are left unresolved, which does not stop a package's own constants from being worked out.
		info := &types.Info{Types: map[ast.Expr]types.TypeAndValue{}}
		_, _ = (&types.Config{Error: func(error) {}}).Check(folder, positions, files, info)
		for _, e := range info.Types {
			if e.Value != nil && e.Value.Kind() == constant.String && route.MatchString(constant.StringVal(e.Value)) {
				found[constant.StringVal(e.Value)] = true
			}
		}
	}
	for _, pattern := range patterns() {
		if !found[pattern] {
			t.Errorf("%s was not found in the source", pattern)
		}
		delete(found, pattern)
	}
	for _, pattern := range slices.Sorted(maps.Keys(found)) {
		t.Errorf("%s is missing from operations.go", pattern)
	}
}
