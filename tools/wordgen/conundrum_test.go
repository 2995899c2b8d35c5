package main

import "testing"

func conundrumFixture(t *testing.T) *fixture {
	f := newFixture(t, map[string]string{
		"english-words.10": "adventure awareness champion champions education prejudice seventeen sexuality",
		"english-words.35": "crocodile",
		"english-words.70": "quadratic",
		"british-words.10": "behaviour cautioned",
	})
	f.list("offensive", "[coarse] sexuality")
	return f
}

func TestAnswersAreFamiliarWordsThatMeetEveryRule(t *testing.T) {
	conundrumFixture(t).wantRows(answersPath, "adventure, awareness, prejudice", 0)
}

func TestTheListIncludesAndExcludesAnswers(t *testing.T) {
	f := conundrumFixture(t)
	f.list("conundrum", "[include] crocodile [exclude] prejudice")
	f.wantRows(answersPath, "adventure, awareness, crocodile", 0)
}

func TestTheListCannotWaiveARule(t *testing.T) {
	f := conundrumFixture(t)
	f.list("conundrum", `
		[include] adventure behaviour champions education quadratic seventeen sexuality
		[exclude] crocodile`)
	f.wantError(
		`"adventure": it is chosen anyway`,
		`"behaviour": it is not a nine-letter word in both spellings`,
		`"champions": it is a plural`,
		`"crocodile": it would not be chosen anyway`,
		`"education": its letters make all of [cautioned education]`,
		`"quadratic": its size, 70, is too obscure`,
		`"seventeen": it has fewer than 50 scrambles`,
		`"sexuality": it is offensive`,
	)
}

func TestTheRarestAnswerWithNoGiveawayIsCrucial(t *testing.T) {
	f := newFixture(t, map[string]string{
		"english-words.10": "adventure chocolate important knowledge newspaper",
		"english-words.35": "flake labyrinth snow",
		"english-words.40": "snowflake",
		"english-words.50": "sprawling",
	})
	f.list("conundrum", "[include] snowflake")
	f.wantRows(answersPath, "adventure standard, chocolate standard, important standard, "+
		"knowledge standard, labyrinth crucial, newspaper standard, snowflake standard, sprawling standard", 0, 2)
}
