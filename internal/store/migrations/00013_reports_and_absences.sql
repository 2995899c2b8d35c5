-- +goose Up
-- A report made from a profile may concern no match, and any report outlives the match and the players that it names.
CREATE TABLE earlier_reports AS SELECT * FROM reports;
DROP TABLE reports;
CREATE TABLE reports (
    match_id    TEXT REFERENCES matches (id) ON DELETE SET NULL,
    player_id   TEXT REFERENCES players (id) ON DELETE SET NULL,
    reported_id TEXT REFERENCES players (id) ON DELETE SET NULL,
    cause       TEXT NOT NULL,
    chat        TEXT NOT NULL,
    created_at  BIGINT NOT NULL,
    UNIQUE (match_id, player_id)
);
INSERT INTO reports SELECT * FROM earlier_reports;
DROP TABLE earlier_reports;
CREATE INDEX reports_by_player ON reports (player_id);
CREATE INDEX reports_by_reported ON reports (reported_id);

-- The seats that are away from a running match between people, and when each will have been away too long.
CREATE TABLE absences (
    match_id   TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    seat       INTEGER NOT NULL,
    forfeit_at BIGINT NOT NULL,
    PRIMARY KEY (match_id, seat)
);
