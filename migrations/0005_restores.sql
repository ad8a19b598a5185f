-- Each time that the file was found to have been put back. `at` is when, and `since` is its last heartbeat before.
CREATE TABLE restores (
    at     INTEGER NOT NULL,
    since  INTEGER,
    -- Its tables have been made safe and told.
    mended INTEGER NOT NULL DEFAULT 0
) STRICT;

-- The erasures that this file has had: the id of the tap that asked, and a hash of it with the person's id.
CREATE TABLE erasures (event INTEGER NOT NULL, digest TEXT NOT NULL, PRIMARY KEY (event, digest)) STRICT, WITHOUT ROWID;

-- Set on a letter that may name someone who has been erased. It is dropped if it has not arrived by then.
ALTER TABLE outbox ADD COLUMN expires_at INTEGER;
