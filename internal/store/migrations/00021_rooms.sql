-- +goose Up
-- A room is its log, in matches and events. This row is derived from that, but for the code.
CREATE TABLE rooms (
    id        TEXT PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE,
    code      TEXT NOT NULL UNIQUE,
    owner_id  TEXT REFERENCES players (id) ON DELETE SET NULL,
    rules     TEXT NOT NULL,
    closed_at BIGINT
);
CREATE INDEX rooms_by_owner ON rooms (owner_id);
CREATE INDEX rooms_by_close ON rooms (closed_at);

-- Whose each seat is. The log names nobody, so a name goes with its player. Gone is 1 for someone who left or was removed.
CREATE TABLE room_members (
    room_id   TEXT NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
    seat      INTEGER NOT NULL,
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    name      TEXT NOT NULL,
    gone      INTEGER NOT NULL,
    PRIMARY KEY (room_id, seat)
);
CREATE INDEX room_members_by_player ON room_members (player_id);
