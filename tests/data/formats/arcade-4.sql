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
NOT NULL, standing TEXT NOT NULL DEFAULT 'best', since INTEGER, copied INTEGER, partner INTEGER
REFERENCES players ON DELETE CASCADE);
INSERT INTO scores VALUES(1,7,1,30,1,'best',1798761600000,0,NULL);
INSERT INTO scores VALUES(2,7,1,26,1,'marked',1798761600000,0,NULL);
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
CREATE TABLE works (code TEXT PRIMARY KEY, author INTEGER NOT NULL REFERENCES players ON DELETE
CASCADE, draft_title TEXT NOT NULL, draft_bytes INTEGER NOT NULL, title TEXT, revision INTEGER,
ticks INTEGER, bytes DEFAULT 0, published INTEGER, listed INTEGER, seen INTEGER, is_approved
DEFAULT 0, is_hidden DEFAULT 0, is_withdrawn DEFAULT 0, plays DEFAULT 0, wins DEFAULT 0, likes
DEFAULT 0, deaths DEFAULT 0, races DEFAULT 0);
INSERT INTO works
VALUES('K7QM2X',1,'Dash',4096,'Dash',9,30,60,1798761600000,1798761600000,NULL,1,0,0,0,0,0,0,0);
CREATE TABLE work_maps (code TEXT NOT NULL REFERENCES works ON DELETE CASCADE PRIMARY KEY, text
TEXT NOT NULL);
INSERT INTO work_maps VALUES('K7QM2X',replace('name: Dash\n\n@E\n','\n',char(10)));
CREATE TABLE work_plays (code TEXT NOT NULL REFERENCES works ON DELETE CASCADE, player INTEGER NOT
NULL REFERENCES players ON DELETE CASCADE, has_won INTEGER, likes INTEGER, PRIMARY KEY (player,
code));
CREATE TABLE work_deaths (code TEXT NOT NULL REFERENCES works ON DELETE CASCADE, x INTEGER, y
INTEGER, count INTEGER, PRIMARY KEY (code, x, y)) WITHOUT ROWID;
CREATE TABLE work_reports (code TEXT NOT NULL REFERENCES works ON DELETE CASCADE, player INTEGER
NOT NULL REFERENCES players ON DELETE CASCADE, reason TEXT NOT NULL, PRIMARY KEY (code, player));
CREATE INDEX players_by_shape ON players (shape);
CREATE INDEX keys_by_player ON keys (player);
CREATE INDEX quotas_by_who ON quotas (what, who);
CREATE INDEX quotas_by_age ON quotas (expires);
CREATE INDEX scores_by_partner ON scores (partner) WHERE partner IS NOT NULL;
CREATE INDEX scores_by_time ON scores (revision, standing, ticks, id, player, no_releases);
CREATE INDEX scores_by_player ON scores (player, revision);
CREATE INDEX best_by_player ON scores (player, revision, ticks, no_releases, standing) WHERE
standing = 'best';
CREATE INDEX rounds_by_match ON rounds (room, begun, id);
CREATE INDEX rounds_by_start ON rounds (room, starts);
CREATE INDEX rounds_by_age ON rounds (next);
CREATE INDEX round_times_by_player ON round_times (player);
CREATE INDEX works_by_author ON works (author);
CREATE INDEX works_by_use ON works (plays + races, listed);
CREATE INDEX work_plays_by_code ON work_plays (code);
CREATE TRIGGER on_play AFTER INSERT ON work_plays BEGIN UPDATE works SET plays = plays + 1, wins =
wins + new.has_won, likes = likes + new.likes WHERE code = new.code; END;
CREATE TRIGGER on_change AFTER UPDATE ON work_plays BEGIN UPDATE works SET wins = wins +
new.has_won - old.has_won, likes = likes + new.likes - old.likes WHERE code = new.code; END;
CREATE TRIGGER on_removal AFTER DELETE ON work_plays BEGIN UPDATE works SET plays = plays - 1, wins
= wins - old.has_won, likes = likes - old.likes WHERE code = old.code; END;
CREATE TRIGGER on_deletion AFTER DELETE ON works BEGIN DELETE FROM scores WHERE revision IN (SELECT
revision FROM levels WHERE name = 'workshop/' || old.code); DELETE FROM levels WHERE name =
'workshop/' || old.code; DELETE FROM records WHERE level = 'workshop/' || old.code; UPDATE rounds
SET title = 'A level that is gone' WHERE level = 'workshop/' || old.code; END;
PRAGMA user_version = 4;
