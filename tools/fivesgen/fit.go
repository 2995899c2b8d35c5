package main

import (
	"errors"
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"

	"github.com/wordhall/wordhall/internal/fives/bank"
	"github.com/wordhall/wordhall/internal/fives/difficulty"
	"github.com/wordhall/wordhall/internal/lexicon"
)

const (
	folds        = 10
	leastSamples = 50
)

// A sample is a word's traits and the mean attempts that people took over it.
type sample struct {
	traits difficulty.Traits
	mean   float64
}

func refit(path string, save saver) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	samples, err := parseSamples(string(text))
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if len(samples) < leastSamples {
		return fmt.Errorf("%s has %d words, and a fit needs at least %d", path, len(samples), leastSamples)
	}
	model := leastSquares(samples)
	rho, rmse := crossValidate(samples)
	if math.IsNaN(rho) {
		return errors.New("every word has the same mean, so there is nothing to fit")
	}
	fmt.Printf("%s\n%d words, %d-fold cross-validation: Spearman %.3f, root mean square error %.3f\n", model, len(samples), folds, rho, rmse)
	return save(modelPath, []byte(model.String()))
}

// parseSamples reads a word and its mean from each line, under an optional header.
func parseSamples(text string) (samples []sample, err error) {
	separators := strings.NewReplacer(",", " ", ";", " ", `"`, " ", "\t", " ")
	for i, line := range strings.Split(text, "\n") {
		fields := strings.Fields(lexicon.Fold(separators.Replace(line)))
		if len(fields) == 0 || i == 0 && !strings.ContainsAny(line, "0123456789") {
			continue
		}
		mean, err := strconv.ParseFloat(fields[len(fields)-1], 64)
		if err != nil || len(fields) != 2 || !bank.WellFormed(fields[0], bank.Length) || !(mean >= 1 && mean <= difficulty.Miss) {
			return nil, fmt.Errorf("line %d should be a five-letter word and a mean from 1 to 7, as in \"camel 4.25\"", i+1)
		}
		samples = append(samples, sample{difficulty.Measure(fields[0]), mean})
	}
	return samples, nil
}

// crossValidate predicts each sample from a model fitted without its fold.
func crossValidate(samples []sample) (rho, rmse float64) {
	var predicted, actual []float64
	for fold := range folds {
		var training, held []sample
		for i, s := range samples {
			if i%folds == fold {
				held = append(held, s)
			} else {
				training = append(training, s)
			}
		}
		model := leastSquares(training)
		for _, s := range held {
			prediction := model.Predict(s.traits)
			predicted, actual = append(predicted, prediction), append(actual, s.mean)
			rmse += (prediction - s.mean) * (prediction - s.mean)
		}
	}
	return spearman(predicted, actual), math.Sqrt(rmse / float64(len(samples)))
}
