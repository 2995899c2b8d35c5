package arena

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/wordhall/wordhall/internal/arena/cpu"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/lexicon"
	"github.com/wordhall/wordhall/internal/play"
)

// Dictionaries finds the words for a match.
type Dictionaries interface {
	Open(ctx context.Context, pack string, spelling lexicon.Spelling) (*lexicon.Lexicon, error)
}

// Memory knows what players have met before.
type Memory interface {
	// SeenConundrums says when any of the contestants last met each answer.
	SeenConundrums(ctx context.Context, contestants play.Contestants) (map[string]int64, error)
}

// Opener returns the Arena's [play.Opener].
func Opener(dictionaries Dictionaries, memory Memory) play.Opener {
	return func(ctx context.Context, stored play.Log) (play.Game, error) {
		log, err := Read(stored)
		if err != nil {
			return nil, err
		}
		var kit match.Kit
		if kit.Words, err = dictionaries.Open(ctx, log.Rules.Pack, log.Rules.Spelling); err != nil {
			return nil, err
		}
		if kit.Seen, err = memory.SeenConundrums(ctx, log.Contestants); err != nil {
			return nil, err
		}
		m, err := match.Restore(log.Setup, kit, log.Events)
		return &Game{Match: m, computer: cpu.Seated(log.Setup, kit.Words)}, err
	}
}

// Stored returns a setup as the store keeps it.
func Stored(setup match.Setup) play.Setup {
	deals, _ := json.Marshal(setup.Repeats)
	return play.Setup{Game: Name, Version: match.LogVersion, Rules: Options(setup.Rules), Deals: deals, Seed: setup.Seed, Contestants: setup.Contestants}
}

// Read decodes a stored log. Another game's is [play.ErrNoMatch].
func Read(stored play.Log) (match.Log, error) {
	if stored.Game != Name {
		return match.Log{}, play.ErrNoMatch
	}
	log := match.Log{Events: make([]match.Event, len(stored.Events))}
	log.ID, log.Version, log.Seed, log.Contestants = stored.ID, stored.Version, stored.Seed, stored.Contestants
	err := errors.Join(json.Unmarshal(stored.Rules, &log.Rules), json.Unmarshal(stored.Deals, &log.Repeats))
	for i := 0; err == nil && i < len(stored.Events); i++ {
		err = json.Unmarshal(stored.Events[i], &log.Events[i])
	}
	return log, err
}
