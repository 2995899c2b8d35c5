package lexicon

import (
	"crypto/sha256"
	"encoding/hex"
	"io"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wordhall/wordhall/internal/lexicon/packfile"
	"github.com/wordhall/wordhall/internal/reason"
)

// MaxPackBytes is the size of the largest pack file.
const MaxPackBytes = 64 << 20

const maxPackName = 40

// ReadPack reads a word list in any of the forms that docs/reference/packs.md describes.
// Unless the file declares a name, the pack is named after fileName.
// Every error is a *reason.Reason.
func ReadPack(fileName string, r io.Reader) (*Pack, error) {
	tooLarge := reason.New("pack.large", "mebibytes", MaxPackBytes>>20)
	data, err := io.ReadAll(io.LimitReader(r, MaxPackBytes+1))
	if err != nil {
		return nil, reason.New("pack.unreadable", "cause", err)
	}
	if len(data) > MaxPackBytes {
		return nil, tooLarge
	}
	file, err := packfile.Parse(data)
	if err != nil {
		return nil, err
	}
	rows, err := playableRows(file)
	if err != nil {
		return nil, err
	}
	name, err := packName(file, fileName)
	if err != nil {
		return nil, err
	}
	sum := sha256.Sum256(data)
	pack := &Pack{
		Name: name, SHA256: hex.EncodeToString(sum[:]), NeedsLicence: file.NeedsLicence, StemsOnly: file.StemsOnly,
		Skipped: len(file.Entries) - len(rows), Rows: distinct(rows),
	}
	// Text can outgrow the file, and what is stored must be readable again.
	if len(pack.Text()) > MaxPackBytes {
		return nil, tooLarge
	}
	return pack, nil
}

func playableRows(file *packfile.File) ([]Row, error) {
	rows := make([]Row, 0, len(file.Entries))
	casing := surveyCasing(file.Entries)
	for i, e := range file.Entries {
		word := Fold(e.Word)
		if !playable(word) || i == 0 && casing.isTitle(e) || casing.marksOut(e.Word) && !file.OftenLowerCase(e) {
			continue
		}
		frequency, err := file.Frequency(e)
		if err != nil {
			return nil, err
		}
		// A clone lets the file's text be freed.
		rows = append(rows, Row{strings.Clone(word), frequency, showable(e.Definition), showable(e.Origin)})
	}
	if len(rows) == 0 {
		return nil, reason.New("pack.empty", "skipped", len(file.Entries))
	}
	return rows, nil
}

// showable puts a definition or origin on one line, or drops it for using a barred word.
func showable(text string) string {
	text = oneLine(text)
	if slices.ContainsFunc(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) }), Barred) {
		return ""
	}
	return strings.Clone(text)
}

func oneLine(text string) string {
	visible := strings.Map(func(r rune) rune {
		if invisible(r) {
			return -1
		}
		return r
	}, strings.ToValidUTF8(text, ""))
	return strings.Join(strings.Fields(visible), " ")
}

func packName(file *packfile.File, fileName string) (string, error) {
	name := file.Name
	if !file.Named {
		base := fileName[strings.LastIndexAny(fileName, `/\`)+1:]
		name = strings.TrimSuffix(base, path.Ext(base))
	}
	// Spreadsheets add quotation marks and pad a line with separators.
	name = strings.Trim(oneLine(strings.ReplaceAll(name, `"`, "")), ",;| ")
	switch folded := Fold(name); {
	case name == "":
		return "", reason.New("pack.unnamed")
	case utf8.RuneCountInString(name) > maxPackName:
		return "", reason.New("pack.longname", "limit", maxPackName)
	case folded == builtinPrefix+string(UK), folded == builtinPrefix+string(US):
		return "", reason.New("pack.reserved", "name", name)
	}
	return strings.Clone(name), nil
}
