package account_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/app"
	"github.com/wordhall/wordhall/internal/app/apptest"
	"github.com/wordhall/wordhall/internal/must"
)

// matchRows is the SQL for a match with one event. An ending of "" leaves it unfinished, and an opponent of "" is the computer.
func matchRows(id, ending, player, opponent string) string {
	return fmt.Sprintf(`
		INSERT INTO matches (id, log_version, options, seed, round, ending, created_at)
			VALUES ('%[1]s', 1, '{}', 'seed-of-%[1]s', 1, NULLIF('%[2]s', ''), %[5]d);
		INSERT INTO seats (match_id, seat, player_id, level, score, created_at) VALUES ('%[1]s', 0, '%[3]s', '', 50, %[5]d),
			('%[1]s', 1, NULLIF('%[4]s', ''), CASE WHEN '%[4]s' = '' THEN 'easy' ELSE '' END, 40, %[5]d);
		INSERT INTO events VALUES ('%[1]s', 1, '{"text": "entry-in-%[1]s"}');`, id, ending, player, opponent, time.Now().UnixMilli())
}

// fives is the SQL for a game of Fives.
func fives(player string, day int, word, guesses string, attempts int) string {
	return fmt.Sprintf(`INSERT INTO fives_games (id, player_id, kind, day, word, guesses, hard, attempts, difficulty, tier, skill, played_at)
		VALUES ('%[3]x', '%[1]s', 'daily', %[2]d, '%[3]s', '%[4]s', TRUE, %[5]d, 3.875, 2, 0.375, 1);`,
		player, day, word, guesses, attempts)
}

// cast is an account, a guest and a rival, whom SQL may call ADA, GUEST and RIVAL.
type cast struct {
	*site
	ada, guest, rival *apptest.Browser
	names             []string
}

func gather(t *testing.T, statements ...string) cast {
	s := start(t, app.Config{})
	c := cast{site: s, ada: s.Browser(), rival: s.Browser()}
	var guest string
	c.guest, guest = s.guest()
	c.names = []string{"ADA", s.signIn(c.ada, ada), "GUEST", guest, "RIVAL", s.signIn(c.rival, "bo@example.org")}
	s.sql(strings.Join(statements, "\n"), c.names...)
	return c
}

func (c cast) check(query, want string) {
	c.t.Helper()
	c.expectRows(query, want, c.names...)
}

func (c cast) merge() {
	c.t.Helper()
	if id := c.signIn(c.guest, ada); id != c.names[1] {
		c.t.Fatalf("the guest became %s, want %s", id, c.names[1])
	}
	c.check("SELECT count(*) FROM players WHERE id = 'GUEST'", "0")
}

func TestAGuestsDailyGamesJoinTheAccountWhoseOwnWinAClash(t *testing.T) {
	c := gather(t,
		fives("ADA", 1, "apple", "apple", 1), fives("GUEST", 1, "ample", "ample", 1), fives("GUEST", 2, "berry", "berry", 1),
		fives("ADA", 3, "cider", "", 0), fives("GUEST", 3, "cedar", "cedar", 1),
		fives("ADA", 0, "dance", "crane", 0), fives("GUEST", 0, "dunce", "crane", 0), fives("GUEST", 0, "eagle", "eagle", 1),
		fives("GUEST", 9, "fern", "fork", 0), "UPDATE fives_games SET day = 0, rules = 'blind-4' WHERE word = 'fern';",
		`INSERT INTO fives_bests VALUES ('ADA', 'daily', 10), ('GUEST', 'daily', 26), ('ADA', 'after', 8), ('GUEST', 'after', 8);
		INSERT INTO fives_worths VALUES ('daily', 10, 1), ('daily', 26, 1), ('after', 8, 2);
		INSERT INTO cryptic_results VALUES ('ADA', 1, 'a1', TRUE, 0, 0, 9, TRUE, 1, 1),
			('GUEST', 1, 'g1', TRUE, 0, 0, 9, TRUE, 2, 1), ('GUEST', 2, 'g2', TRUE, 0, 0, 9, TRUE, 1, 1);
		INSERT INTO seen VALUES ('ADA', 'teaser', 'a', 1), ('GUEST', 'teaser', 'a', 2), ('GUEST', 'teaser', 'b', 3);
		UPDATE players SET name = 'Lace' WHERE id = 'GUEST';`)
	c.merge()
	c.check("SELECT word FROM fives_games WHERE player_id = 'ADA' ORDER BY word", "apple, berry, cedar, dance, eagle, fern")
	c.check("SELECT player_id, kind, worth FROM fives_bests ORDER BY kind", "ADA after 8, ADA daily 26")
	c.check("SELECT * FROM fives_worths ORDER BY kind, worth", "after 8 1, daily 10 0, daily 26 1")
	c.check("SELECT player_id, play_id FROM cryptic_results ORDER BY day", "ADA a1, ADA g2")
	c.check("SELECT item, seen_at FROM seen ORDER BY item", "a 1, b 3")
	c.check("SELECT name FROM players WHERE id = 'ADA'", "Lace")
}

func TestAGuestWhoPlayedTheAccountLeavesNobodyFacingThemselves(t *testing.T) {
	c := gather(t,
		matchRows("both", "played", "GUEST", "ADA"), matchRows("rival", "played", "GUEST", "RIVAL"), matchRows("paused", "", "GUEST", ""),
		`INSERT INTO standings (player_id, rating, games) VALUES ('ADA', 1480, 1), ('GUEST', 1540, 2);
		INSERT INTO rating_changes VALUES ('both', 0, 'GUEST', 1500, 1520, 1, 1), ('both', 1, 'ADA', 1500, 1480, 1, 1), ('rival', 0, 'GUEST', 1520, 1540, 2, 2);
		INSERT INTO arena_totals VALUES ('ADA', 'ADA', 0, 1, 0, 0, 0, 0, 0, 0, 0), ('GUEST', 'GUEST', 2, 0, 0, 0, 0, 0, 0, 0, 0);
		INSERT INTO friends VALUES ('ADA', 'GUEST', 1), ('GUEST', 'ADA', 1), ('GUEST', 'RIVAL', 1), ('RIVAL', 'GUEST', 1), ('ADA', 'RIVAL', 2);
		INSERT INTO reports VALUES ('both', 'ADA', 'GUEST', 'name', '[]', 1), ('both', 'GUEST', 'ADA', 'name', '[]', 1), ('rival', 'RIVAL', 'GUEST', 'abuse', '[]', 1);`)
	c.merge()
	c.check("SELECT match_id, seat FROM seats WHERE player_id = 'ADA' ORDER BY 1", "both 1, paused 0, rival 0")
	c.check("SELECT player_id, rating, games FROM standings", "ADA 1480 1")
	c.check("SELECT player_id, rating_after FROM rating_changes", "ADA 1480")
	c.check("SELECT sum(wins), sum(losses) FROM arena_totals WHERE player_id = 'ADA'", "2 1")
	c.check("SELECT * FROM friends ORDER BY created_at", "RIVAL ADA 1, ADA RIVAL 2")
	c.check("SELECT player_id, reported_id FROM reports", "RIVAL ADA")
}

func TestAnUnratedAccountTakesTheGuestsRatingWithItsSanctionsAndBlocks(t *testing.T) {
	c := gather(t, matchRows("rival", "played", "GUEST", "RIVAL"),
		`INSERT INTO standings (player_id, rating, games, week_gain, region, warnings, banned) VALUES ('GUEST', 1520, 1, 20, 'asia', 2, 1);
		INSERT INTO integrity VALUES ('GUEST', 100, 0, 0, 1);
		INSERT INTO rating_changes VALUES ('rival', 0, 'GUEST', 1500, 1520, 1, 1);
		UPDATE players SET region = 'europe' WHERE id = 'ADA';
		INSERT INTO friends VALUES ('ADA', 'RIVAL', 1), ('RIVAL', 'ADA', 1);
		INSERT INTO blocks VALUES ('RIVAL', 'GUEST', 1), ('GUEST', 'ADA', 1);`)
	c.merge()
	c.check("SELECT player_id, rating, games, week_gain, region, warnings, banned FROM standings", "ADA 1520 1 20 europe 2 1")
	c.check("SELECT * FROM integrity", "ADA 100 0 0 1")
	c.check("SELECT player_id, rating_after FROM rating_changes", "ADA 1520")
	c.check("SELECT player_id, blocked_id, (SELECT count(*) FROM friends) FROM blocks", "RIVAL ADA 0")
}

func TestNobodyIsMergedOrDeletedOutOfALiveMatch(t *testing.T) {
	c := gather(t, matchRows("live", "", "GUEST", "RIVAL"))
	l := c.ask(c.guest, ada)
	c.expect(typeCode(c.guest, l.code), refused, "Finish it or resign")
	c.expect(c.rival.Post("/account/delete", url.Values{"sure": {"on"}}), refused, "Finish it or resign")
	c.check("SELECT player_id FROM seats ORDER BY seat", "GUEST, RIVAL")
	c.sql("UPDATE matches SET ending = 'played'")
	c.expect(typeCode(c.guest, l.code), ok, ada)
	c.check("SELECT player_id FROM seats ORDER BY seat", "ADA, RIVAL")
}

func TestOneAccountIsNeverMergedIntoAnother(t *testing.T) {
	c := gather(t, fives("RIVAL", 1, "apple", "apple", 1), fives("ADA", 2, "berry", "berry", 1))
	if id := c.signIn(c.rival, ada); id != c.names[1] {
		t.Errorf("signed in as %s", id)
	}
	c.expect(c.ada.Post("/sign-in/transfer", transferCode(c.guest)), ok, "account/forget")
	c.check("SELECT player_id FROM fives_games ORDER BY day", "RIVAL, ADA")
	c.check("SELECT player_id FROM identities ORDER BY subject", "ADA, RIVAL")
}

func TestAnExportHoldsAllThatIsMineAndNobodysSecrets(t *testing.T) {
	c := gather(t, matchRows("over", "played", "ADA", "RIVAL"), matchRows("live", "", "ADA", "RIVAL"), matchRows("theirs", "played", "RIVAL", "GUEST"),
		fives("ADA", 1, "apple", "crane apple", 2), fives("ADA", 2, "berry", "crane", 0), fives("RIVAL", 3, "cider", "cider", 1),
		`INSERT INTO standings (player_id, rating, games) VALUES ('ADA', 1520, 1);
		INSERT INTO integrity VALUES ('ADA', 100, 0, 0, 1);
		INSERT INTO blocks VALUES ('GUEST', 'ADA', 1);
		INSERT INTO reports VALUES ('over', 'RIVAL', 'ADA', 'cheating', '[]', 1), ('over', 'ADA', 'RIVAL', 'abuse', '[]', 1);`)
	transferCode(c.ada)
	page := c.ada.Get("/account/export?player=" + c.names[5])
	for _, text := range []string{ada, "seed-of-over", "entry-in-over", `"word":"apple"`, `"skill":0.375`, `"hard":true`, `"rating":1520`, "abuse", `"spelling":"uk"`} {
		c.expect(page, ok, text)
	}
	for _, secret := range []string{"-live", "theirs", "berry", "cider", "bo@example.org", c.names[3], "cheating", "hash", "shadow", "integrity"} {
		if strings.Contains(page.Body, secret) {
			t.Errorf("the export holds %q", secret)
		}
	}
	var export account.Export
	must.Succeed(c.t, json.Unmarshal([]byte(page.Body), &export))
	if len(export.Tables["matches"]) != 2 || strings.Count(page.Body, "3.875") != 1 || !strings.HasPrefix(page.Header.Get("Content-Disposition"), "attachment") {
		t.Errorf("got %v %s", page.Header, page.Body)
	}
	c.expect(c.Browser().Get("/api/v1/me/export"), http.StatusUnauthorized, "session.unknown")
	c.expect(c.Browser().Get("/account/export"), ok, "Nothing is kept")
	for range 9 {
		c.expect(c.ada.Get("/api/v1/me/export"), ok, ada)
	}
	c.expect(c.ada.Get("/api/v1/me/export"), http.StatusTooManyRequests, "10 times an hour")
}

func TestDeletingLeavesOpponentsTheirMatchesAndNoTraceOfThePlayer(t *testing.T) {
	c := gather(t, matchRows("shared", "played", "ADA", "RIVAL"), matchRows("computer", "played", "ADA", ""), matchRows("paused", "", "ADA", ""),
		fives("ADA", 1, "apple", "apple", 1),
		`INSERT INTO rating_changes VALUES ('shared', 0, 'ADA', 1500, 1520, 1, 1), ('shared', 1, 'RIVAL', 1500, 1480, 1, 1);
		INSERT INTO friends VALUES ('ADA', 'RIVAL', 1), ('RIVAL', 'ADA', 1);`)
	c.ask(c.Browser(), ada)
	c.expect(c.ada.Post("/account/delete", nil), refused, "Tick the box")
	c.expect(c.ada.Post("/account/delete", url.Values{"sure": {"on"}}), ok, "Your account is deleted")
	c.check("SELECT match_id, player_id, score FROM seats ORDER BY seat", "shared <nil> 50, shared RIVAL 40")
	c.check("SELECT match_id FROM events UNION SELECT match_id FROM archives", "shared")
	c.check("SELECT player_id, rating_after FROM rating_changes", "RIVAL 1480")
	c.check("SELECT subject FROM identities UNION ALL SELECT email FROM passes UNION ALL SELECT word FROM fives_games", "bo@example.org")
	if export := c.rival.Get("/account/export").Body; strings.Contains(export, c.names[1]) {
		t.Errorf("the rival still knows the player: %s", export)
	}
	if id := c.signIn(c.ada, ada); id == c.names[1] {
		t.Error("the account came back")
	}
	c.rival.Call(http.MethodDelete, "/api/v1/me", nil, nil)
	c.check("SELECT count(*) FROM matches", "0")
}
