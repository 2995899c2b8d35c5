package messages

import "testing"

func TestTheFirstWishThatCanBeMetChoosesTheLanguage(t *testing.T) {
	for wish, want := range map[string]string{
		"": "en", "ja": "en", "not a header;;": "en", "en-US,de;q=0.9": "en",
		"de-AT": "de", "fr-CA,en;q=0.8": "fr", "ja,pl;q=0.8,en;q=0.5": "pl", "de;q=0.2,fr;q=0.7": "fr",
	} {
		if got := For(wish).Language(); got != want {
			t.Errorf("%q chose %s, want %s", wish, got, want)
		}
	}
}

func TestPluralsAndNumbersFollowTheLanguage(t *testing.T) {
	de, fr, pl := For("de"), For("fr"), For("pl")
	for _, c := range [][2]string{
		{de.T("ago.days", "count", 1), "vor 1 Tag"},
		{de.T("ago.days", "count", 12345), "vor 12.345 Tagen"},
		{fr.T("ago.days", "count", 0), "il y a 0 jour"},
		{fr.T("ago.days", "count", 2), "il y a 2 jours"},
		{pl.T("match.say.seconds", "count", 1), "Jeszcze 1 sekunda."},
		{pl.T("match.say.seconds", "count", 22), "Jeszcze 22 sekundy."},
		{pl.T("match.say.seconds", "count", 12), "Jeszcze 12 sekund."},
		{English().Number(12345), "12,345"},
		{pl.Number(12345), "12\u00a0345"},
		{English().Decimal(6.5), "6.5"},
		{de.Decimal(6.5), "6,5"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
