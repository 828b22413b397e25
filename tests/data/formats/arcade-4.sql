-- Version 4 of an arcade's database, as SQL.
CREATE TABLE players (id INTEGER PRIMARY KEY AUTOINCREMENT, folder TEXT NOT NULL UNIQUE, name TEXT
UNIQUE COLLATE NOCASE, shape TEXT, seen INTEGER);
INSERT INTO players VALUES(1,'first-key','swinger_1','swlnger-l',1798761600000);
CREATE TABLE keys (key TEXT PRIMARY KEY, player INTEGER NOT NULL REFERENCES players ON DELETE
CASCADE, added INTEGER);
INSERT INTO keys VALUES('first-key',1,NULL);
INSERT INTO keys VALUES('laptop',1,1798761600000);
CREATE TABLE links (code TEXT PRIMARY KEY, player INTEGER NOT NULL REFERENCES players ON DELETE
CASCADE UNIQUE, expires INTEGER);
CREATE TABLE bans (key TEXT PRIMARY KEY, name TEXT NOT NULL COLLATE NOCASE, player INTEGER);
INSERT INTO bans VALUES('second-key','swinger_2',2);
CREATE TABLE blocks (word TEXT COLLATE NOCASE, is_name INTEGER, shape TEXT, PRIMARY KEY (word,
is_name));
INSERT INTO blocks VALUES('rude',0,'rude');
CREATE TABLE quotas (what TEXT, who TEXT, expires INTEGER);
CREATE TABLE notices (id INTEGER PRIMARY KEY AUTOINCREMENT, text TEXT NOT NULL);
CREATE TABLE levels (name TEXT NOT NULL, revision INTEGER NOT NULL, PRIMARY KEY (name, revision));
INSERT INTO levels VALUES('samples/sample',7);
CREATE TABLE scores (id INTEGER PRIMARY KEY AUTOINCREMENT, revision INTEGER NOT NULL, player
INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, ticks INTEGER NOT NULL, no_releases INTEGER
NOT NULL, standing TEXT NOT NULL DEFAULT 'best', since INTEGER, copied INTEGER);
INSERT INTO scores VALUES(1,7,1,30,1,'best',1798761600000,0);
INSERT INTO scores VALUES(2,7,1,26,1,'marked',1798761600000,0);
CREATE TABLE replays ( score INTEGER PRIMARY KEY REFERENCES scores ON DELETE CASCADE, text TEXT NOT
NULL);
CREATE TABLE records (id INTEGER PRIMARY KEY, time INTEGER NOT NULL, player INTEGER NOT NULL
REFERENCES players ON DELETE CASCADE, level TEXT NOT NULL, title TEXT NOT NULL, revision INTEGER
NOT NULL, ticks INTEGER NOT NULL, no_releases INTEGER NOT NULL);
CREATE TABLE rooms (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT UNIQUE COLLATE NOCASE, owner
INTEGER, is_listed INTEGER, seconds INTEGER, source INTEGER, rounds INTEGER, picks TEXT, turn
INTEGER, begun INTEGER, rounds_left INTEGER);
CREATE TABLE sent_out (room INTEGER REFERENCES rooms ON DELETE CASCADE, player INTEGER NOT NULL
REFERENCES players ON DELETE CASCADE);
CREATE TABLE rounds (id INTEGER PRIMARY KEY AUTOINCREMENT, room TEXT COLLATE NOCASE, begun INTEGER,
number INTEGER, starts INTEGER, ends INTEGER, next INTEGER, level TEXT, title TEXT, revision
INTEGER);
INSERT INTO rounds
VALUES(1,'den',1798761500000,1,1798761503000,1798761743000,1798761753000,'samples/sample','Sample',7
);
CREATE TABLE round_maps (round INTEGER PRIMARY KEY REFERENCES rounds ON DELETE CASCADE, text TEXT
NOT NULL);
CREATE TABLE round_times (round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE, player
INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, ticks INTEGER NOT NULL, no_releases INTEGER
NOT NULL, counts INTEGER NOT NULL, UNIQUE (round, player, counts));
INSERT INTO round_times VALUES(1,1,30,1,1);
CREATE INDEX players_by_shape ON players (shape);
CREATE INDEX keys_by_player ON keys (player);
CREATE INDEX quotas_by_who ON quotas (what, who);
CREATE INDEX quotas_by_age ON quotas (expires);
CREATE INDEX scores_by_time ON scores (revision, standing, ticks, id, player, no_releases);
CREATE INDEX scores_by_player ON scores (player, revision);
CREATE INDEX best_by_player ON scores (player, revision, ticks, no_releases, standing) WHERE
standing = 'best';
CREATE INDEX rounds_by_match ON rounds (room, begun, id);
CREATE INDEX rounds_by_start ON rounds (room, starts);
CREATE INDEX rounds_by_age ON rounds (next);
CREATE INDEX round_times_by_player ON round_times (player);
PRAGMA user_version = 4;
