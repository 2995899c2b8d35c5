package rating

import (
	"net/http"
	"strconv"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/rating"
	"github.com/wordhall/wordhall/internal/web/page"
)

func (a Pages) save(v *page.Visit, edit api.ProfileEdit) error {
	if a.Backend(v).Edit != nil {
		return a.Backend(v).Edit(v.R.Context(), v.Player.ID, edit)
	}
	return v.Save(func(p *account.Player) { apply(edit, p) })
}

func apply(edit api.ProfileEdit, p *account.Player) {
	p.Bio, p.Region, p.Settings.RegionChosen, p.Settings.Privacy = edit.Bio, edit.Region, true, edit.Privacy
}

// saveJSON changes only what is sent.
func (a Pages) saveJSON(v *page.Visit, sent page.Partial[api.ProfileEdit]) (rating.Profile, error) {
	err := v.TrySave(func(p *account.Player) error {
		edit := api.ProfileEdit{Bio: p.Bio, Region: p.Region, Privacy: p.Settings.Privacy}
		err := sent.Onto(&edit)
		apply(edit, p)
		return err
	})
	if err != nil {
		return rating.Profile{}, err
	}
	return a.profile(v)
}

func (a Pages) saveForm(v *page.Visit) error {
	on := v.R.PostForm.Has
	edit := api.ProfileEdit{Bio: v.R.PostFormValue("bio"), Region: v.R.PostFormValue("region"), Privacy: account.Privacy{
		Unlisted: on("unlisted"), Private: on("private"), Invisible: on("invisible"), ShareDailies: on("share_dailies"),
	}}
	refusal := a.save(v, edit)
	if refusal == nil {
		return v.Redirect("/profile?saved")
	} else if page.Refusal(refusal) == nil {
		return refusal
	}
	form := editor(v, edit, refusal)
	err := a.saveTheRest(v, edit, refusal)
	if err == nil {
		err = a.drawProfile(v, http.StatusUnprocessableEntity, form)
	}
	if page.Refusal(err) == nil {
		return err
	}
	// An app's server is out of reach, so there is no profile to draw. What was typed is still here to send again.
	frame := page.Frame{Title: v.T("profile.edit"), Status: http.StatusUnprocessableEntity, Studio: true, Styles: []string{"rating/rating", "rating/profile"}}
	return v.Show(frame, Div(Class("ratings stack"), H1(Class("unseen"), Text(frame.Title)), form))
}

// saveTheRest saves a refused edit with each bad field left as it was. It passes on a refusal that is about no field.
func (a Pages) saveTheRest(v *page.Visit, edit api.ProfileEdit, err error) error {
	for why := page.Refusal(err); why != nil; why = page.Refusal(err) {
		badBio, badRegion := strings.HasPrefix(why.Code, "account.bio"), why.Code == "account.region"
		if !badBio && !badRegion {
			break
		}
		stored, unread := a.profile(v)
		if unread != nil || stored.Details == nil {
			return unread
		}
		switch was := stored.Details; {
		case badBio && edit.Bio != was.Bio:
			edit.Bio = was.Bio
		case badRegion && edit.Region != was.Region:
			edit.Region = was.Region
		default:
			return nil
		}
		err = a.save(v, edit)
	}
	return err
}

// editor is folded away, unless it has a refusal to show beside what was typed.
func editor(v *page.Visit, edit api.ProfileEdit, refusal error) Node {
	privacy := edit.Privacy
	return Details(Class("panel editor"), If(refusal != nil, Attr("open")),
		Summary(Text(v.T("profile.edit"))),
		Form(Class("stack"), Method("post"), Action("/profile"),
			v.Problem(refusal),
			Label(Class("field"), Strong(Text(v.T("profile.bio"))),
				Textarea(Name("bio"), Rows("3"), MaxLength(strconv.Itoa(account.MaxBio)), If(refusal != nil, AutoFocus()),
					Placeholder(v.T("profile.bio.hint", "max", account.MaxBio)), Text(edit.Bio))),
			Label(Class("field"), Strong(Text(v.T("profile.region"))), Select(Name("region"),
				Option(Value(""), Text(v.T("profile.region.none"))),
				Map(account.Regions, func(region string) Node {
					return Option(Value(region), If(region == edit.Region, Selected()), Text(v.T("region."+region)))
				}))),
			page.Toggle("private", v.T("profile.private"), v.T("profile.private.note"), privacy.Private),
			page.Toggle("unlisted", v.T("profile.unlisted"), v.T("profile.unlisted.note"), privacy.Unlisted),
			page.Toggle("invisible", v.T("profile.invisible"), v.T("profile.invisible.note"), privacy.Invisible),
			page.Toggle("share_dailies", v.T("profile.dailies"), v.T("profile.dailies.note"), privacy.ShareDailies),
			Div(Class("actions"),
				Button(Class("button primary"), Text(v.T("profile.save"))),
				A(Class("link"), Href("/settings"), Text(v.T("profile.identity")))),
		))
}
