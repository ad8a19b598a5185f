-- Ids are Discord's. Times are seconds since 1970, except outbox.due_at, which is in milliseconds.

-- `state` is the truth about a table. The other columns repeat parts of it, for look-ups.
CREATE TABLE games (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    guild         INTEGER NOT NULL,
    channel       INTEGER NOT NULL,
    parent        INTEGER NOT NULL,
    status        TEXT    NOT NULL CHECK (status IN ('lobby', 'running', 'finished', 'abandoned')),
    name          TEXT    NOT NULL,
    joinable      INTEGER NOT NULL,
    homeless      INTEGER NOT NULL,
    rematch_of    INTEGER,
    waiting_since INTEGER NOT NULL,
    wake_at       INTEGER,
    thinking      INTEGER NOT NULL,
    updated_at    INTEGER NOT NULL,
    state         TEXT    NOT NULL
) STRICT;
CREATE INDEX games_by_channel ON games (channel);
CREATE INDEX games_by_guild ON games (guild, status);
CREATE INDEX games_running ON games (waiting_since) WHERE status = 'running';
CREATE INDEX games_to_wake ON games (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX games_thinking ON games (updated_at) WHERE thinking;
CREATE UNIQUE INDEX one_rematch ON games (rematch_of) WHERE rematch_of IS NOT NULL AND status != 'abandoned';

CREATE TABLE moves (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    entry  TEXT    NOT NULL,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;

-- Everyone whom a game's state names, seated or not.
CREATE TABLE players (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user   INTEGER NOT NULL,
    seated INTEGER NOT NULL,
    PRIMARY KEY (game, user)
) STRICT, WITHOUT ROWID;
CREATE INDEX players_by_user ON players (user, seated);

CREATE TABLE people (
    user        INTEGER PRIMARY KEY,
    preferences TEXT    NOT NULL DEFAULT '{}',
    dm_channel  INTEGER,
    -- The latest DM of theirs that the bot has answered.
    last_read   INTEGER NOT NULL DEFAULT 0
) STRICT;

-- Interactions and DMs that have been applied, so that a second delivery is not.
CREATE TABLE handled (id INTEGER PRIMARY KEY, at INTEGER NOT NULL) STRICT;

-- Commands that wait for their caller to pick a game.
CREATE TABLE pending (id INTEGER PRIMARY KEY, user INTEGER NOT NULL, command TEXT NOT NULL, at INTEGER NOT NULL) STRICT;

-- A lane is a channel or a person. Only a lane's oldest letter has a `due_at`; a lane without one is parked.
CREATE TABLE outbox (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    is_dm      INTEGER NOT NULL,
    target     INTEGER NOT NULL,
    game       INTEGER REFERENCES games ON DELETE CASCADE,
    letter     TEXT    NOT NULL,
    nonce      TEXT    NOT NULL,
    attempts   INTEGER NOT NULL DEFAULT 0,
    due_at     INTEGER,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX outbox_lanes ON outbox (is_dm, target, id);
CREATE INDEX outbox_due ON outbox (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX outbox_by_game ON outbox (game);

-- DMs about one round of bids, so that a reply to one finds its round.
CREATE TABLE bid_messages (
    message INTEGER PRIMARY KEY,
    user    INTEGER NOT NULL,
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    step    INTEGER NOT NULL
) STRICT;
CREATE INDEX bid_messages_by_game ON bid_messages (game, step);

CREATE TABLE results (
    game        INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user        INTEGER NOT NULL,
    guild       INTEGER NOT NULL,
    score       INTEGER,
    won         INTEGER NOT NULL,
    answers     INTEGER NOT NULL,
    answer_time INTEGER NOT NULL,
    PRIMARY KEY (game, user)
) STRICT, WITHOUT ROWID;
CREATE INDEX results_by_user ON results (user, guild);

CREATE TABLE ratings (
    guild       INTEGER NOT NULL,
    user        INTEGER NOT NULL,
    skill       REAL    NOT NULL,
    uncertainty REAL    NOT NULL,
    games       INTEGER NOT NULL,
    wins        INTEGER NOT NULL,
    PRIMARY KEY (guild, user)
) STRICT, WITHOUT ROWID;
CREATE INDEX ratings_by_user ON ratings (user);

CREATE TABLE heartbeat (id INTEGER PRIMARY KEY CHECK (id = 1), at INTEGER NOT NULL) STRICT;
CREATE TABLE downtime (until INTEGER PRIMARY KEY, since INTEGER NOT NULL) STRICT;

-- Servers that have removed the bot.
CREATE TABLE departures (guild INTEGER PRIMARY KEY, at INTEGER NOT NULL) STRICT;
