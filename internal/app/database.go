package app

import (
	"context"
	"path/filepath"

	"github.com/adrg/xdg"

	"github.com/wordhall/wordhall/internal/store"
	"github.com/wordhall/wordhall/internal/store/accountdb"
	"github.com/wordhall/wordhall/internal/store/matchdb"
	"github.com/wordhall/wordhall/internal/store/trainingdb"
)

// DefaultDataDir returns the user's folder for Wordhall's data.
func DefaultDataDir() string { return filepath.Join(xdg.DataHome, "wordhall") }

// DatabaseFile returns the path of a data folder's SQLite database.
func DatabaseFile(dataDir string) string { return filepath.Join(dataDir, "wordhall.db") }

// OpenStore opens the PostgreSQL database at the URL or, if there is none, the data folder's.
func OpenStore(ctx context.Context, dataDir, databaseURL string) (*store.DB, error) {
	if databaseURL != "" {
		return store.OpenPostgres(ctx, databaseURL)
	}
	return store.OpenSQLite(ctx, DatabaseFile(dataDir))
}

// ReadStore is [OpenStore] for reading alone. It neither creates nor migrates the database.
func ReadStore(ctx context.Context, dataDir, databaseURL string) (*store.DB, error) {
	if databaseURL != "" {
		return store.ReadPostgres(ctx, databaseURL)
	}
	return store.ReadSQLite(ctx, DatabaseFile(dataDir))
}

// serveStore is [OpenStore] for a server, of which a SQLite database can have only one.
func serveStore(ctx context.Context, config Config) (*store.DB, error) {
	if config.DatabaseURL != "" {
		return store.OpenPostgres(ctx, config.DatabaseURL)
	}
	return store.ServeSQLite(ctx, DatabaseFile(config.DataDir))
}

// startUpkeep clears away deleted players, compacts finished matches, and has Training count the matches that are older than it.
func (a *App) startUpkeep() {
	a.upkeep.Go(accountdb.New(a.store).KeepRemoving)
	a.upkeep.Go(matchdb.New(a.store).KeepCompacting)
	a.upkeep.Go(trainingdb.New(a.store).CatchUp)
}
