-- Ids that buttons carry use AUTOINCREMENT, so an old button can never reach a newer row.

CREATE TABLE servers (
    id         INTEGER PRIMARY KEY,
    removed_at INTEGER
);

-- A server's default campaign has the server's id and no name.
CREATE TABLE campaigns (
    id                 INTEGER PRIMARY KEY,
    server_id          INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    name               TEXT    NOT NULL DEFAULT '',
    rules              TEXT    NOT NULL DEFAULT '{}',
    ended              INTEGER NOT NULL DEFAULT 0,
    days_ended         INTEGER NOT NULL DEFAULT 0,
    development_phases INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX campaigns_by_server ON campaigns (server_id);

-- The channels and categories bound to a campaign.
CREATE TABLE places (
    id          INTEGER PRIMARY KEY,
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE
);
CREATE INDEX places_by_campaign ON places (campaign_id);

CREATE TABLE keepers (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    user_id     INTEGER NOT NULL,
    PRIMARY KEY (campaign_id, user_id)
) WITHOUT ROWID;
CREATE INDEX keepers_by_user ON keepers (user_id);

-- Display names as last seen. A mention in an embed shows as a bare number on many phones.
CREATE TABLE members (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    user_id     INTEGER NOT NULL,
    name        TEXT    NOT NULL,
    PRIMARY KEY (campaign_id, user_id)
) WITHOUT ROWID;
CREATE INDEX members_by_user ON members (user_id);

CREATE TABLE boards (
    campaign_id  INTEGER PRIMARY KEY REFERENCES campaigns ON DELETE CASCADE,
    channel_id   INTEGER NOT NULL,
    message_id   INTEGER NOT NULL,
    numbers      INTEGER NOT NULL,
    changes_owed INTEGER NOT NULL DEFAULT 0,
    shown        TEXT    NOT NULL DEFAULT '',  -- a digest, to skip edits that change nothing
    fault        TEXT    NOT NULL DEFAULT ''
);

CREATE TABLE investigators (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    user_id     INTEGER NOT NULL,
    status      TEXT    NOT NULL CHECK (status IN ('active', 'shelved', 'retired', 'pending', 'returned')),
    name        TEXT    NOT NULL,
    occupation  TEXT    NOT NULL,
    format      INTEGER NOT NULL,
    sheet       TEXT    NOT NULL
);
CREATE INDEX investigators_by_user ON investigators (user_id, campaign_id);
CREATE INDEX investigators_by_campaign ON investigators (campaign_id, status, user_id);

CREATE TABLE origins (
    investigator_id INTEGER PRIMARY KEY REFERENCES investigators ON DELETE CASCADE,
    origin          TEXT NOT NULL
);

-- A player's place in a campaign. The sealed dice live here, so they outlast any draft.
CREATE TABLE seats (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign_id  INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    user_id      INTEGER NOT NULL,
    submitted_id INTEGER REFERENCES investigators ON DELETE SET NULL,
    state        TEXT    NOT NULL,
    UNIQUE (campaign_id, user_id)
);
CREATE INDEX seats_by_user ON seats (user_id);
CREATE INDEX seats_by_submission ON seats (submitted_id) WHERE submitted_id IS NOT NULL;

-- A draft's answers before each revision, for undo.
CREATE TABLE earlier_answers (
    seat_id  INTEGER NOT NULL REFERENCES seats ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    answers  TEXT    NOT NULL,
    PRIMARY KEY (seat_id, revision)
) WITHOUT ROWID;

-- A Keeper's group roll.
CREATE TABLE requests (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    request     TEXT    NOT NULL
);
CREATE INDEX requests_by_campaign ON requests (campaign_id);

-- An opposed roll that waits for its second player.
CREATE TABLE challenges (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign_id   INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    challenger_id INTEGER REFERENCES investigators ON DELETE CASCADE,
    opponent_id   INTEGER NOT NULL REFERENCES investigators ON DELETE CASCADE,
    challenge     TEXT    NOT NULL
);
CREATE INDEX challenges_by_campaign ON challenges (campaign_id);
CREATE INDEX challenges_by_challenger ON challenges (challenger_id);
CREATE INDEX challenges_by_opponent ON challenges (opponent_id);

CREATE TABLE history (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    investigator_id INTEGER NOT NULL REFERENCES investigators ON DELETE CASCADE,
    actor_id        INTEGER,
    at              INTEGER NOT NULL,
    source          TEXT    NOT NULL CHECK (source IN ('manual', 'rolled', 'check', 'keeper')),
    request_id      INTEGER,
    followed_up     INTEGER NOT NULL DEFAULT 0,  -- its button has been used
    events          TEXT    NOT NULL,
    undo            TEXT                         -- the earlier values of the fields it changed
);
CREATE INDEX history_by_investigator ON history (investigator_id);
CREATE INDEX history_undoable ON history (investigator_id) WHERE undo IS NOT NULL;
CREATE INDEX history_by_keeper ON history (actor_id) WHERE source = 'keeper';
CREATE UNIQUE INDEX history_by_request ON history (request_id, actor_id) WHERE request_id IS NOT NULL;

-- Waits for its reader's next command. Reader 0 is any Keeper of the campaign.
CREATE TABLE notices (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    reader_id   INTEGER NOT NULL,
    code        TEXT    NOT NULL,
    facts       TEXT    NOT NULL,
    PRIMARY KEY (campaign_id, reader_id, code, facts)
) WITHOUT ROWID;
CREATE INDEX notices_by_reader ON notices (reader_id);
