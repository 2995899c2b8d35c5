package messages

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/js"
)

// showers are the functions that show their arguments, with the position of the first that is shown.
var showers = map[string]int{
	"h": 2, "fill": 1, "write": 1, "kbd": 0, "toast": 0, "announce": 0, "openDialog": 0, "closer": 0,
	".append": 0, ".prepend": 0, ".replaceChildren": 0,
}

// nameOf returns a variable's name, or a dot and a property's.
func nameOf(e js.IExpr) string {
	if dot, ok := e.(*js.DotExpr); ok {
		return "." + dot.Y.String()
	}
	return e.String()
}

// shownInScript returns the expressions that a piece of JavaScript puts before the reader.
func shownInScript(node js.INode) (shown []js.IExpr) {
	switch n := node.(type) {
	case *js.CallExpr:
		name, args := nameOf(n.X), n.Args.List
		first, shows := showers[name]
		if name == ".setAttribute" {
			first, shows = 1, slices.Contains(spoken, quoted(args[0].Value))
		}
		for i := first; shows && i < len(args); i++ {
			shown = append(shown, args[i].Value)
		}
	case *js.Property:
		if n.Name != nil && slices.Contains(spoken, strings.Trim(string(n.Name.Literal.Data), `"`)) {
			shown = append(shown, n.Value)
		}
	case *js.BinaryExpr:
		if n.Op == js.EqToken && slices.Contains([]string{".textContent", ".innerText", ".title", ".placeholder", ".alt", ".ariaLabel"}, nameOf(n.X)) {
			shown = append(shown, n.Y)
		}
	}
	return shown
}

// quoted returns the text of a string or a template, with 0 for each substitution, or "" for any other node.
func quoted(node js.INode) string {
	switch n := node.(type) {
	case *js.LiteralExpr:
		if n.TokenType == js.StringToken {
			return string(n.Data[1 : len(n.Data)-1])
		}
	case *js.TemplateExpr:
		var text []byte
		for _, part := range n.List {
			text = append(text, part.Value...)
		}
		return strings.NewReplacer("`", "", "${}", "0").Replace(string(text) + string(n.Tail))
	}
	return ""
}

// outcomes returns the literal text that an expression may come to.
func outcomes(e js.IExpr) string {
	switch e := e.(type) {
	case *js.GroupExpr:
		return outcomes(e.X)
	case *js.CondExpr:
		return outcomes(e.X) + outcomes(e.Y)
	case *js.BinaryExpr:
		if slices.Contains([]js.TokenType{js.AddToken, js.AndToken, js.OrToken, js.NullishToken}, e.Op) {
			return outcomes(e.X) + outcomes(e.Y)
		}
	}
	return quoted(e)
}

// scriptBypasses gathers the text in a script that does not come from the catalogue.
type scriptBypasses []string

func (found *scriptBypasses) Enter(node js.INode) js.IVisitor {
	for _, e := range shownInScript(node) {
		if isWording(outcomes(e)) {
			*found = append(*found, outcomes(e))
		}
	}
	if prose.MatchString(quoted(node)) {
		*found = append(*found, quoted(node))
	}
	return found
}

func (*scriptBypasses) Exit(js.INode) {}

func bypassesIn(t *testing.T, script string) (found scriptBypasses) {
	tree, err := js.Parse(parse.NewInputString(script), js.Options{})
	if err != nil {
		t.Fatal(err)
	}
	js.Walk(&found, tree)
	return found
}

func TestNoScriptBypassesTheCatalogue(t *testing.T) {
	for _, path := range sources(t, "../web/assets/static/js", ".js") {
		script, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, text := range bypassesIn(t, string(script)) {
			t.Errorf("%s: %q belongs in the catalogue", path, text)
		}
	}
}

func TestABypassInAScriptIsFound(t *testing.T) {
	for code, want := range map[string]bool{
		`h("p", {}, "Hello")`:                                true,
		"h('p', {}, won && `${n} points`)":                   true,
		`h("button", { "aria-label": "close" })`:             true,
		`field.setAttribute("placeholder", "word")`:          true,
		`class A { #p = h("p", {}, "Hello") }`:               true,
		`class A { #m() { this.#p.textContent = "Hello" } }`: true,
		`export const f = () => toast(ok ? t("a") : "no")`:   true,
		`helper("Try again")`:                                true,
		`h("p", { class: "big note" }, t("a.b"), " · ")`:     false,
		"write(p, kind === 'nine' && `${a}–${b}`)":           false,
		`if (key === "Enter") submit()`:                      false,
	} {
		if found := bypassesIn(t, code); (len(found) > 0) != want {
			t.Errorf("%s: found %q", code, found)
		}
	}
}
