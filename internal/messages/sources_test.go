package messages

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// sources lists the files of a kind under a folder, leaving out tests.
func sources(t *testing.T, folder, ending string) (paths []string) {
	err := filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(path, ending) && !strings.HasSuffix(path, "_test.go") {
			paths = append(paths, path)
		}
		return err
	})
	if err != nil || len(paths) == 0 {
		t.Fatalf("no %s files in %s: %v", ending, folder, err)
	}
	return paths
}

// literal returns the value of a string literal, or "" for any other expression.
func literal(e ast.Expr) string {
	if basic, ok := e.(*ast.BasicLit); ok {
		text, _ := strconv.Unquote(basic.Value)
		return text
	}
	return ""
}

// messageID returns the message that a call of reason.New or T names outright, or "".
func messageID(call *ast.CallExpr) string {
	if len(call.Args) == 0 || literal(call.Args[0]) == "" {
		return ""
	}
	switch name := types.ExprString(call.Fun); {
	case name == "reason.New":
		return "reason." + literal(call.Args[0])
	case strings.HasSuffix(name, ".T"):
		return literal(call.Args[0])
	}
	return ""
}

func TestEveryMessageThatGoNamesExistsAndIsGivenItsArguments(t *testing.T) {
	positions := token.NewFileSet()
	for _, path := range slices.Concat(sources(t, "..", ".go"), sources(t, "../../cmd", ".go"), sources(t, "../../tools", ".go")) {
		file, err := parser.ParseFile(positions, path, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			call, ok := node.(*ast.CallExpr)
			if !ok || messageID(call) == "" {
				continue
			}
			id, where := messageID(call), positions.Position(call.Pos())
			raw, found := English().raw[id]
			if !found {
				t.Errorf("%s: no message %q", where, id)
			}
			for _, needed := range placeholder.FindAllStringSubmatch(string(raw), -1) {
				if !call.Ellipsis.IsValid() && !slices.ContainsFunc(call.Args[1:], func(e ast.Expr) bool { return literal(e) == needed[1] }) {
					t.Errorf("%s: %q is not given %q", where, id, needed[1])
				}
			}
		}
	}
}

func TestEveryMessageThatAScriptNamesExists(t *testing.T) {
	call := regexp.MustCompile(`\bt\(\s*"([^"]+)"\s*[,)]`)
	for _, path := range sources(t, "../web/assets/static/js", ".js") {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, found := range call.FindAllStringSubmatch(string(text), -1) {
			if English().raw[found[1]] == nil {
				t.Errorf("%s: no message %q", path, found[1])
			}
		}
	}
}
