-- +goose Up
-- A profile's chart is read from the index alone, where a player's matches lie together.
DROP INDEX rating_changes_by_player;
CREATE INDEX rating_changes_by_player ON rating_changes (player_id, created_at, games, rating_before, rating_after);
