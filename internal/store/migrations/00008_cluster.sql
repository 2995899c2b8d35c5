-- +goose Up
-- A node's lease. A node that loses it starts again under a new id.
CREATE TABLE nodes (
    id         TEXT PRIMARY KEY,
    expires_at BIGINT NOT NULL
);

-- The only node that may add to the match's log. A lone server leaves it empty.
ALTER TABLE matches ADD COLUMN owner TEXT;
CREATE INDEX matches_by_owner ON matches (owner) WHERE ending IS NULL;
