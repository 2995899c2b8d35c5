package messages

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	// word is too much to write where a reader will see it.
	word = regexp.MustCompile(`\pL{2}`)
	// prose is too much to write anywhere in a page or script, since it can be meant only for a reader.
	prose = regexp.MustCompile(`^\p{Lu}\p{Ll}* \pL|\pL \pL+[.!?…]$`)
	// address is the same in every language.
	address = regexp.MustCompile(`^(https:)?/\S+$`)
	// routeDeclaration describes the API to programmers, in English alone.
	routeDeclaration = regexp.MustCompile(`^page\.(Answer|Receive|Stream)|\.API$`)
	// spoken are the attributes that are shown or read out.
	spoken = []string{"alt", "title", "placeholder", "aria-label", "aria-description", "aria-valuetext"}
)

func isWording(text string) bool { return word.MatchString(text) && !address.MatchString(text) }

// shownInPage returns the expressions that a piece of Go puts before the reader.
func shownInPage(node ast.Node) []ast.Expr {
	switch n := node.(type) {
	case *ast.KeyValueExpr:
		if slices.Contains([]string{"Title", "Label", "Note", "title", "lead"}, types.ExprString(n.Key)) {
			return []ast.Expr{n.Value}
		}
	case *ast.CallExpr:
		switch types.ExprString(n.Fun) {
		case "Text", "Textf", "Raw", "Rawf", "Alt", "Title", "Placeholder":
			return n.Args
		case "Aria", "Attr":
			if name := literal(n.Args[0]); slices.Contains(spoken, name) || slices.Contains(spoken, "aria-"+name) {
				return n.Args[1:]
			}
		}
	}
	return nil
}

// spelt returns the literal text in an expression that joins or formats strings.
func spelt(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.BinaryExpr:
		return spelt(e.X) + spelt(e.Y)
	case *ast.CallExpr:
		if strings.HasPrefix(types.ExprString(e.Fun), "fmt.Sprint") {
			return spelt(e.Args[0])
		}
	}
	return literal(e)
}

// pageBypasses lists the text in a Go file that does not come from the catalogue.
func pageBypasses(file *ast.File) (texts []string) {
	ast.Inspect(file, func(node ast.Node) bool {
		if call, ok := node.(*ast.CallExpr); ok && routeDeclaration.MatchString(types.ExprString(call.Fun)) {
			return false
		}
		for _, e := range shownInPage(node) {
			if isWording(spelt(e)) {
				texts = append(texts, spelt(e))
			}
		}
		if e, ok := node.(ast.Expr); ok && prose.MatchString(literal(e)) {
			texts = append(texts, literal(e))
		}
		return true
	})
	return texts
}

func TestNoPageBypassesTheCatalogue(t *testing.T) {
	for _, path := range sources(t, "../web", ".go") {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		if !slices.ContainsFunc(file.Imports, func(i *ast.ImportSpec) bool { return strings.Contains(i.Path.Value, "gomponents") }) {
			continue
		}
		for _, text := range pageBypasses(file) {
			t.Errorf("%s: %q belongs in the catalogue", path, text)
		}
	}
}

func TestABypassInAPageIsFound(t *testing.T) {
	for code, want := range map[string]bool{
		`P(Text("Hello"))`:                     true,
		`Text(name + " wins")`:                 true,
		`Textf("%d points", n)`:                true,
		`Text(fmt.Sprintf("%d points", n))`:    true,
		`Nav(Aria("label", "menu"))`:           true,
		`page.Frame{Title: "Lobby"}`:           true,
		`helper(v, "Try again")`:               true,
		`P(Class("lead"), Text(v.T("a.b")))`:   false,
		`Textf("%d · %s", n, v.T("a.b"))`:      false,
		`Div(Aria("hidden", "true"), Alt(""))`: false,
	} {
		file, err := parser.ParseFile(token.NewFileSet(), "", "package p; var _ = "+code, 0)
		if err != nil {
			t.Fatal(err)
		}
		if found := pageBypasses(file); (len(found) > 0) != want {
			t.Errorf("%s: found %q", code, found)
		}
	}
}
