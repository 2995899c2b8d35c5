package store

import "github.com/wordhall/wordhall/internal/arena/match"

func settle(_ *tx, _ string, _ *match.Match) {}
