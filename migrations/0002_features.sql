-- Work that is due at a time: a game's clock, a computer's move. `key` is a game's id unless the kind says otherwise.
CREATE TABLE jobs (
    kind   TEXT    NOT NULL,
    key    INTEGER NOT NULL,
    due_at INTEGER NOT NULL,
    PRIMARY KEY (kind, key)
) STRICT, WITHOUT ROWID;
CREATE INDEX jobs_due ON jobs (kind, due_at);

INSERT INTO jobs SELECT 'clock', id, wake_at FROM games WHERE wake_at IS NOT NULL;
INSERT INTO jobs SELECT 'computer', id, updated_at FROM games WHERE thinking;
DROP INDEX games_to_wake;
DROP INDEX games_thinking;
ALTER TABLE games DROP COLUMN wake_at;
ALTER TABLE games DROP COLUMN thinking;
ALTER TABLE games RENAME COLUMN homeless TO cut_off;

-- `players.seated` is 2 for a host who has no seat. A game played in a DM has guild 0.
ALTER TABLE games ADD COLUMN league INTEGER;
CREATE INDEX games_by_league ON games (league) WHERE league IS NOT NULL;
DROP INDEX games_running;
CREATE INDEX games_active ON games (waiting_since) WHERE status IN ('lobby', 'running');
DROP INDEX one_rematch;
CREATE UNIQUE INDEX one_rematch ON games (rematch_of) WHERE rematch_of IS NOT NULL AND status IN ('lobby', 'running');
UPDATE games SET joinable = 0
    WHERE status = 'lobby' AND CASE WHEN json_valid(state) THEN json_array_length(state, '$.info.chairs') = 5 END;

-- The messages of a person's DMs, so that a reply or an edit finds its game and its round. None of their text is kept.
CREATE TABLE dm_messages (
    message   INTEGER PRIMARY KEY,
    user      INTEGER NOT NULL,
    game      INTEGER REFERENCES games ON DELETE CASCADE,
    -- The table's step in the round of bids that it is about.
    step      INTEGER,
    -- 'request' asks for a bid and has not been closed; 'bid' is the person's own, and was placed.
    kind      TEXT    NOT NULL CHECK (kind IN ('request', 'bid', 'other')),
    -- The latest edit that has been answered, in milliseconds.
    edited_at INTEGER NOT NULL DEFAULT 0,
    at        INTEGER NOT NULL
) STRICT;
CREATE INDEX dm_messages_by_game ON dm_messages (game, step);
INSERT INTO dm_messages SELECT message, user, game, step, 'other', 0, updated_at FROM bid_messages JOIN games ON id = game;
DROP TABLE bid_messages;

-- Posts that are kept up to date. A letter with a topic replaces any that still wait with the same.
CREATE TABLE posts (
    channel INTEGER NOT NULL,
    slot    TEXT    NOT NULL,
    game    INTEGER REFERENCES games ON DELETE CASCADE,
    message INTEGER NOT NULL,
    screen  TEXT,
    PRIMARY KEY (channel, slot)
) STRICT, WITHOUT ROWID;
CREATE INDEX posts_by_game ON posts (game);
ALTER TABLE outbox ADD COLUMN topic TEXT;

-- What each player is called in a server, for its leaderboard.
CREATE TABLE members (
    guild INTEGER NOT NULL,
    user  INTEGER NOT NULL,
    name  TEXT    NOT NULL,
    PRIMARY KEY (user, guild)
) STRICT, WITHOUT ROWID;
INSERT OR REPLACE INTO members
    SELECT guild, chair.value ->> '$.holder.person', chair.value ->> 'name'
    FROM games, json_each(CASE WHEN json_valid(state) THEN state ELSE '{}' END, '$.info.chairs') AS chair
    WHERE chair.value ->> '$.holder.person' IS NOT NULL ORDER BY games.id;

-- What a server's moderators have set.
CREATE TABLE servers (guild INTEGER PRIMARY KEY, settings TEXT NOT NULL) STRICT;
