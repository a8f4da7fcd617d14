"""Format 2: changes that can be undone alone, cards that close, and things that expire."""

import time
from sqlite3 import Connection

import orjson

from bot.storage import patches

SCHEMA = """
-- When a server was last used while the bot was no member of it.
ALTER TABLE servers ADD COLUMN used_at INTEGER;

ALTER TABLE members ADD COLUMN last_act TEXT NOT NULL DEFAULT '';
ALTER TABLE members ADD COLUMN drafting INTEGER NOT NULL DEFAULT 1;

-- Where each player has played, so that moving a channel can ask about them.
CREATE TABLE player_places (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    user_id     INTEGER NOT NULL,
    channel_id  INTEGER NOT NULL,
    category_id INTEGER,
    PRIMARY KEY (campaign_id, user_id, channel_id)
) WITHOUT ROWID;
CREATE INDEX player_places_by_user ON player_places (user_id);
CREATE INDEX player_places_by_channel ON player_places (channel_id);

-- Places that a campaign's own Keeper gave up, and may take back.
CREATE TABLE former_places (
    id          INTEGER PRIMARY KEY,
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE
);
CREATE INDEX former_places_by_campaign ON former_places (campaign_id);

ALTER TABLE investigators ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
ALTER TABLE investigators ADD COLUMN bound_for INTEGER REFERENCES campaigns ON DELETE SET NULL;
ALTER TABLE investigators ADD COLUMN note TEXT NOT NULL DEFAULT '';
CREATE INDEX investigators_by_destination ON investigators (bound_for) WHERE bound_for IS NOT NULL;

CREATE TABLE changes (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    actor_id    INTEGER,
    at          INTEGER NOT NULL,
    kind        TEXT    NOT NULL,
    undone      INTEGER NOT NULL DEFAULT 0,
    other       TEXT    NOT NULL DEFAULT ''
);
CREATE INDEX changes_by_actor ON changes (actor_id, campaign_id);
CREATE INDEX changes_by_campaign ON changes (campaign_id);
CREATE INDEX changes_of_drafts ON changes (campaign_id, actor_id, undone) WHERE kind = 'draft';

DROP INDEX history_undoable;
DROP INDEX history_by_request;
ALTER TABLE history RENAME COLUMN undo TO patch;
ALTER TABLE history ADD COLUMN change_id INTEGER;
ALTER TABLE history ADD COLUMN follows INTEGER;
ALTER TABLE history ADD COLUMN offers_open INTEGER NOT NULL DEFAULT 0;
ALTER TABLE history ADD COLUMN undone INTEGER NOT NULL DEFAULT 0;

ALTER TABLE requests ADD COLUMN at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE requests ADD COLUMN closed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE requests ADD COLUMN channel_id INTEGER;
ALTER TABLE requests ADD COLUMN message_id INTEGER;
DROP INDEX requests_by_campaign;
CREATE INDEX requests_by_campaign ON requests (campaign_id, closed);

-- Who was in the party when a request was made.
CREATE TABLE asked (
    request_id      INTEGER NOT NULL REFERENCES requests ON DELETE CASCADE,
    investigator_id INTEGER NOT NULL REFERENCES investigators ON DELETE CASCADE,
    PRIMARY KEY (request_id, investigator_id)
) WITHOUT ROWID;
CREATE INDEX asked_by_investigator ON asked (investigator_id);

ALTER TABLE challenges ADD COLUMN issued_by INTEGER;
ALTER TABLE challenges ADD COLUMN at INTEGER NOT NULL DEFAULT 0;

CREATE TABLE questions (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    user_id     INTEGER NOT NULL,
    question    TEXT    NOT NULL,
    at          INTEGER NOT NULL,
    UNIQUE (campaign_id, user_id)
);

ALTER TABLE notices ADD COLUMN at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE notices ADD COLUMN about INTEGER;
CREATE INDEX notices_by_subject ON notices (about) WHERE about IS NOT NULL;

-- Those in the file beside the backups that this database has had applied.
CREATE TABLE erasures (
    salt        TEXT PRIMARY KEY,
    fingerprint TEXT NOT NULL
) WITHOUT ROWID;
"""

DATA = """
INSERT INTO changes (id, campaign_id, actor_id, at, kind)
SELECT h.id, i.campaign_id, h.actor_id, h.at, iif(h.source = 'check', 'tick', 'sheets')
FROM history h JOIN investigators i ON i.id = h.investigator_id WHERE h.patch IS NOT NULL;
UPDATE history SET change_id = id WHERE patch IS NOT NULL;

-- A draft's answers come last, since /undo took them first.
INSERT INTO changes (campaign_id, actor_id, at, kind, other)
SELECT s.campaign_id, s.user_id, :now, 'draft', e.answers
FROM earlier_answers e JOIN seats s ON s.id = e.seat_id ORDER BY e.seat_id, e.revision;
DROP TABLE earlier_answers;

-- Buttons stay open from each investigator's latest roll or downtime on.
UPDATE history SET offers_open = 1 WHERE NOT followed_up AND id >= (
    SELECT coalesce(max(id), 0) FROM history later WHERE later.investigator_id = history.investigator_id
    AND (later.source = 'check' OR later.events LIKE '%["Practised",%'))
AND (source = 'check' OR events LIKE '%["Afflicted",%' OR events LIKE '[["Checked",%');
ALTER TABLE history DROP COLUMN followed_up;

CREATE INDEX history_undoable ON history (investigator_id) WHERE change_id IS NOT NULL AND NOT undone;
CREATE INDEX history_by_change ON history (change_id) WHERE change_id IS NOT NULL;
CREATE INDEX history_by_request ON history (request_id, investigator_id) WHERE request_id IS NOT NULL;
CREATE INDEX history_with_offers ON history (investigator_id) WHERE offers_open;

UPDATE requests SET at = :now, closed = 10 <= (
    SELECT count(*) FROM requests newer WHERE newer.campaign_id = requests.campaign_id AND newer.id > requests.id);
INSERT INTO asked SELECT request_id, investigator_id FROM history WHERE request_id IN (SELECT id FROM requests)
UNION SELECT r.id, i.id FROM requests r JOIN investigators i ON i.campaign_id = r.campaign_id
WHERE NOT r.closed AND i.status = 'active'
AND NOT EXISTS (SELECT 1 FROM history h WHERE h.request_id = r.id AND h.actor_id = i.user_id);

UPDATE seats SET state = json_remove(json_set(state, '$.dice_seen', json_extract(state, '$.glimpses')), '$.glimpses')
WHERE json_type(state, '$.glimpses') NOT NULL;
UPDATE origins
SET origin = json_remove(json_set(origin, '$.dice_seen', json_extract(origin, '$.glimpses')), '$.glimpses');

UPDATE challenges SET at = :now, issued_by = (SELECT user_id FROM investigators WHERE id = challenger_id);

UPDATE notices SET at = :now, about = (SELECT user_id FROM investigators i
    WHERE i.campaign_id = notices.campaign_id AND i.name = json_extract(notices.facts, '$.name'));
-- One that names a sheet which is gone could never be erased with its player.
DELETE FROM notices WHERE reader_id = 0 AND about IS NULL AND json_extract(facts, '$.name') IS NOT NULL;
"""


def migrate(db: Connection) -> None:
    _run(db, SCHEMA)
    for (investigator_id,) in db.execute(
        "SELECT DISTINCT investigator_id FROM history WHERE patch NOT NULL"
    ).fetchall():
        _turn_undo_records_into_patches(db, investigator_id)
    _run(db, DATA)


def _run(db: Connection, script: str) -> None:
    """One statement at a time, since `executescript` would commit."""
    for statement in script.split(";"):
        db.execute(statement, {"now": int(time.time())})


def _turn_undo_records_into_patches(db: Connection, investigator_id: int) -> None:
    """Each record held the earlier values of whole fields. Walking back from today's sheet gives the later ones."""
    [(text,)] = db.execute("SELECT sheet FROM investigators WHERE id = ?", (investigator_id,))
    sheet = orjson.loads(text)
    query = "SELECT id, patch FROM history WHERE investigator_id = ? AND patch NOT NULL ORDER BY id DESC"
    for entry_id, earlier_text in db.execute(query, (investigator_id,)).fetchall():
        earlier = orjson.loads(earlier_text)
        patch = patches.between_plain(earlier, sheet)
        db.execute("UPDATE history SET patch = ? WHERE id = ?", (patches.dump(patch), entry_id))
        sheet |= earlier
