package tournament

import (
	"cmp"
	"strconv"
	"time"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/wordhall/wordhall/internal/arena"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/play/tournament"
	"github.com/wordhall/wordhall/internal/reason"
	"github.com/wordhall/wordhall/internal/web/page"
	"github.com/wordhall/wordhall/internal/web/ruleform"
)

func showCreate(v *page.Visit, problem error) error {
	sent := v.R.PostFormValue
	rounds := Group{Option(Value("0"), Text(v.T("tournament.rounds.auto")))}
	for n := range tournament.MaxRounds {
		count := strconv.Itoa(n + 1)
		rounds = append(rounds, Option(If(count == sent("rounds"), Selected()), Text(count)))
	}
	return v.Show(frame(v.T("tournament.new"), problem), Form(Class("tournament narrow stack"), Method("post"), Action("/tournaments/new"),
		H1(Text(v.T("tournament.new"))), v.Problem(problem), askName(v),
		Label(Class("field"), Strong(Text(v.T("tournament.title"))),
			Input(Name("title"), Value(sent("title")), Required(), MaxLength(strconv.Itoa(tournament.MaxTitle)), AutoComplete("off"))),
		Label(Class("field"), Strong(Text(v.T("tournament.starts"))), Small(Text(v.T("tournament.starts.note"))),
			Input(Type("datetime-local"), Name("starts"), Value(sent("starts")))),
		Div(Class("field"), Label(For("rounds"), Strong(Text(v.T("tournament.rounds")))), Select(ID("rounds"), Name("rounds"), rounds)),
		page.Toggle("listed", v.T("tournament.listed"), v.T("tournament.listed.note"), sent("listed") != ""),
		page.Toggle("rated", v.T("lobby.rated.true"), v.T("tournament.rated.note"), sent("rated") != ""),
		Div(Class("if-unrated stack"), ruleform.Format(v), ruleform.Variations(v)),
		Button(Class("button primary large"), Text(v.T("tournament.create"))),
	))
}

func (p Pages) create(v *page.Visit) error {
	terms, err := askedTerms(v)
	// Naming a visitor reloads their settings, which hold the rules as they were asked for.
	asked := v.Player.Settings
	err = cmp.Or(err, takeName(v))
	v.Player.Settings = asked
	var made tournament.View
	if err == nil {
		made, err = p.Tournaments.Create(v.R.Context(), v.Player.ID, terms)
	}
	if err == nil && !terms.Rated() {
		err = ruleform.Remember(v)
	}
	if page.Refusal(err) != nil {
		return showCreate(v, err)
	} else if err != nil {
		return err
	}
	return v.Redirect(tournament.Path(made.ID))
}

func askedTerms(v *page.Visit) (terms tournament.Terms, err error) {
	field := v.R.PostFormValue
	rules, why := ruleform.Read(v)
	if field("rated") != "" {
		rules = match.Rules{Rated: true} // the other controls were hidden
	} else if why != nil {
		return terms, why
	}
	terms = tournament.Terms{Title: field("title"), Options: arena.Options(rules), Listed: field("listed") != ""}
	if terms.Rounds, err = strconv.Atoi(cmp.Or(field("rounds"), "0")); err != nil {
		return terms, reason.New("tournament.rounds", "max", tournament.MaxRounds)
	}
	if field("starts") == "" {
		return terms, nil
	}
	starts, err := time.Parse("2006-01-02T15:04", field("starts"))
	if err != nil {
		return terms, reason.New("tournament.starts")
	}
	behind, _ := strconv.Atoi(field("behind-utc")) // in minutes; with no script to say, the time is UTC
	terms.Starts = new(starts.Add(time.Duration(behind) * time.Minute))
	return terms, nil
}
