package site

import (
	"net/http"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/lexicon/packs"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/web/page"
)

const packsPath = "/settings#packs"

func owner(handler func(*page.Visit) error) func(*page.Visit) error {
	return func(v *page.Visit) error {
		if !v.Owner() {
			return reason.New("packs.forbidden")
		}
		return handler(v)
	}
}

func packPanel(v *page.Visit, added []packs.Label, news Node) Node {
	if !v.Owner() {
		return nil
	}
	upload := func(name, label string, more ...Node) Node {
		return Label(Class("field"), Strong(Text(label)), Input(Type("file"), Name(name), Group(more)))
	}
	return panel(v.T("packs.title"), ID("packs"), P(Text(v.T("packs.text"))), news,
		Map(added, func(pack packs.Label) Node { return packRow(v, pack) }),
		Form(Class("stack"), Method("post"), Action("/settings/packs#packs"), EncType("multipart/form-data"),
			upload("pack", v.T("packs.file"), Required()), upload("licence", v.T("packs.licence")),
			Div(Button(Class("button"), Text(v.T("packs.add")))),
		))
}

func packRow(v *page.Visit, pack packs.Label) Node {
	return Form(Class("toggle"), Action(removePackPath),
		Span(Strong(Text(pack.Name)),
			Small(Text(v.T("settings.pack.words", "count", pack.Words))),
			Small(Text(v.T("packs.hash", "hash", pack.SHA256))),
			If(pack.Licence != "", Small(Text(v.T("packs.licensed", "file", pack.Licence))))),
		Button(Class("button"), Name("name"), Value(pack.Name), Text(v.T("packs.remove"))),
	)
}

func (a Pages) addPack(v *page.Visit) error {
	label, omitted, err := a.shelve(v)
	if page.Refusal(err) != nil {
		return a.showSettings(v, http.StatusUnprocessableEntity, v.Problem(err))
	} else if err != nil {
		return err
	}
	if err := v.Save(func(p *account.Player) { p.Settings.Pack = label.Name }); err != nil {
		return err
	}
	return v.RedirectWith(packsPath, addedPack{label.Name, omitted})
}

// addedPack is what the form that adds a pack leaves for Settings to tell.
type addedPack struct {
	Name string
	packs.Omissions
}

func packNews(v *page.Visit) Node {
	var added addedPack
	if !v.Note(&added) {
		return nil
	}
	return P(Class("success"), Role("status"), Text(v.T("packs.added", "name", added.Name)),
		If(added.Skipped > 0, Text(" "+v.T("packs.skipped", "count", added.Skipped))), If(added.StemsOnly, Text(" "+v.T("packs.stems-only"))))
}

func (a Pages) shelve(v *page.Visit) (packs.Label, packs.Omissions, error) {
	if err := v.ReadUpload(); err != nil {
		return packs.Label{}, packs.Omissions{}, err
	}
	defer func() { _ = v.R.MultipartForm.RemoveAll() }()
	file, header, err := v.R.FormFile("pack")
	if err != nil {
		return packs.Label{}, packs.Omissions{}, reason.New("packs.no-file")
	}
	defer file.Close()
	var licence *packs.File
	if terms, header, err := v.R.FormFile("licence"); err == nil {
		defer terms.Close()
		licence = &packs.File{Name: header.Filename, Reader: terms}
	}
	return a.Packs.Add(v.R.Context(), packs.File{Name: header.Filename, Reader: file}, licence)
}
