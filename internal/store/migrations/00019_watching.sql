-- +goose Up
-- Anyone may watch a match that is listed, or one whose players all admit watchers.
ALTER TABLE matches ADD COLUMN listed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN admits_watchers INTEGER NOT NULL DEFAULT 0;
CREATE INDEX matches_listed ON matches (created_at) WHERE ending IS NULL AND listed = 1;

CREATE INDEX challenges_by_rating ON challenges (rating) WHERE status = 'open' AND audience IN ('public', 'now');
