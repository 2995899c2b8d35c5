-- +goose Up
-- The game that a match is of. Its options, repeats and events are in that game's own JSON.
ALTER TABLE matches ADD COLUMN game TEXT NOT NULL DEFAULT 'arena';

-- 1 if, until it ends, some node must run the match even with nobody there: it is between people.
ALTER TABLE matches ADD COLUMN runs_on INTEGER NOT NULL DEFAULT 1;
UPDATE matches SET runs_on = 0
WHERE ending IS NULL AND (SELECT count(*) FROM seats WHERE match_id = matches.id AND level = '') < 2;
CREATE INDEX matches_running_on ON matches (owner) WHERE ending IS NULL AND runs_on = 1;
