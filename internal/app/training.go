package app

import (
	"time"

	"github.com/wordhall/wordhall/internal/arena/training"
	"github.com/wordhall/wordhall/internal/lexicon/packs"
	"github.com/wordhall/wordhall/internal/store/trainingdb"
	trainingweb "github.com/wordhall/wordhall/internal/web/training"
)

func (a *App) training(dictionaries *packs.Collection) trainingweb.Pages {
	return trainingweb.Pages{Trainer: training.Trainer{Store: trainingdb.New(a.store), Words: dictionaries.Open, Now: time.Now}}
}
