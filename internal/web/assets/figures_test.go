package assets

import (
	"bytes"
	"encoding/xml"
	"strings"
	"testing"

	"github.com/wordhall/wordhall/internal/glossary/glossarytest"
)

func TestScenesUseEveryDrawingAndNoOthers(t *testing.T) {
	var sheet struct {
		Symbols []struct {
			ID string `xml:"id,attr"`
		} `xml:"symbol"`
	}
	if err := xml.Unmarshal(get(Path("figures.svg"), "").Body.Bytes(), &sheet); err != nil {
		t.Fatal(err)
	}
	drawn, used := map[string]bool{}, map[string]bool{}
	for _, symbol := range sheet.Symbols {
		if drawn[symbol.ID] {
			t.Errorf("#%s is drawn twice", symbol.ID)
		}
		drawn[symbol.ID] = true
	}
	for _, card := range glossarytest.Cards() {
		for _, figure := range card.Scene.Emoji {
			id, isDrawing := strings.CutPrefix(figure, "#")
			if isDrawing && !drawn[id] {
				t.Errorf("%s: %s is not drawn", card.Word, figure)
			}
			used[id] = true
		}
	}
	for id := range drawn {
		if !used[id] {
			t.Errorf("no scene uses #%s", id)
		}
	}
}

func TestDrawingsHaveNoStylesForTheContentPolicyToBlock(t *testing.T) {
	if bytes.Contains(get(Path("figures.svg"), "").Body.Bytes(), []byte("style")) {
		t.Error("figures.svg has a style; use presentation attributes")
	}
}
