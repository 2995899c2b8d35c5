package matchdb

import (
	"context"
	"fmt"
	"time"

	"github.com/wordhall/wordhall/internal/background"
	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/archive"
)

const (
	// compactEvery is how often a server looks for finished matches.
	compactEvery = time.Second
	// batch is how many matches are prepared at a time.
	batch = 12
	// sparePages are left free while matches are ending, since those in play will soon fill them.
	sparePages = 1024
)

// KeepCompacting archives finished matches and gives back their space, until the context ends.
// It writes only when there is work, and any number of nodes may run it.
func (s Store) KeepCompacting(ctx context.Context) {
	var encoder archive.Encoder
	background.Repeat(ctx, compactEvery, compactEvery, "compacting finished matches must wait", func(ctx context.Context) error {
		found, err := s.archiveAll(ctx, &encoder)
		spare := sparePages
		if !found {
			encoder, spare = archive.Encoder{}, 0 // a server at rest keeps neither
		}
		if err != nil {
			return err
		}
		return s.Shrink(ctx, spare)
	})
}

// Compact archives every finished match, and gives back all the space that is free.
func (s Store) Compact(ctx context.Context) error {
	if _, err := s.archiveAll(ctx, new(archive.Encoder)); err != nil {
		return err
	}
	return s.Shrink(ctx, 0)
}

// archiveAll takes the latest matches first, whose pages are still in memory. It finds none while a node of an earlier release is about.
func (s Store) archiveAll(ctx context.Context, encoder *archive.Encoder) (found bool, err error) {
	for ; ; found = true {
		ids, err := store.Collect(ctx, s.DB, store.Column[string], `
			SELECT id FROM matches WHERE ending IS NOT NULL AND archived = 0
				AND NOT EXISTS (SELECT 1 FROM nodes WHERE reads_archives = 0 AND expires_at > $1)
			ORDER BY finished_at DESC LIMIT $2`, store.Now()-time.Minute.Milliseconds(), batch)
		if err != nil || len(ids) == 0 {
			return found, err
		}
		steps := make([]archiving, len(ids))
		for i, id := range ids {
			if steps[i], err = s.prepare(ctx, id, encoder); err != nil {
				return true, fmt.Errorf("match %s: %w", id, err)
			}
		}
		if err := store.WriteEach(ctx, s.DB, steps, archiveStep); err != nil {
			return true, err
		}
	}
}
