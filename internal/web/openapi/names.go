package openapi

import (
	"cmp"
	"path"
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"
)

// releasedNames keeps the name of each schema whose Go type has been moved or renamed since a release described it.
var releasedNames = map[string]string{
	"ArenaCreatedMatch": "CreatedMatch", "ArenaListedMatch": "ListedMatch", "ArenaMatches": "Matches", "ArenaNewMatch": "NewMatch",
	"ArenaRatingChange": "RatingChange", "ArenaRatingChanges": "RatingChanges",
	"LiveChatLine": "ChatLine", "LiveUpdate": "Update", "RemoteRequest": "Request",
	"MatchRules": "MatchOptions", "PlayContestant": "MatchContestant", "PlayOutcome": "MatchResult",
	"RoundBest": "MatchBest", "RoundCitation": "MatchCitation", "RoundDeal": "MatchRepeat", "RoundStep": "NumbersStep", "RoundVerdict": "MatchVerdict",
}

// schemaName names a type for its package too, since several have a View or a Result. A package's "api" ending is left out.
func schemaName(t reflect.Type, hint string) string {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	name, home := huma.DefaultSchemaNamer(t, hint), strings.TrimSuffix(path.Base(t.PkgPath()), "api")
	if t.PkgPath() != "" && home != "" && !strings.EqualFold(home, name) {
		name = strings.ToUpper(home[:1]) + home[1:] + name
	}
	return cmp.Or(releasedNames[name], name)
}
