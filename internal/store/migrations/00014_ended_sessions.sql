-- +goose Up
-- Sessions that were lately ended, from which every node learns which sockets to close.
CREATE TABLE ended_sessions (
    token_hash TEXT PRIMARY KEY,
    ended_at   BIGINT NOT NULL
);
CREATE INDEX ended_sessions_by_time ON ended_sessions (ended_at);
CREATE INDEX sessions_by_expiry ON sessions (expires_at);
CREATE INDEX passes_by_email ON passes (email);
