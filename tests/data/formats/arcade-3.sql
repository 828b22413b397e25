-- Version 3 of an arcade's database, as SQL.
CREATE TABLE players (id INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT NOT NULL UNIQUE,
  name TEXT UNIQUE COLLATE NOCASE);
CREATE TABLE bans (key TEXT PRIMARY KEY, name TEXT NOT NULL COLLATE NOCASE);
CREATE TABLE levels (name TEXT NOT NULL, revision INTEGER NOT NULL,
  PRIMARY KEY (name, revision));
CREATE TABLE scores (id INTEGER PRIMARY KEY AUTOINCREMENT, revision INTEGER NOT NULL,
  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  ticks INTEGER NOT NULL, no_releases INTEGER NOT NULL);
CREATE INDEX scores_by_time ON scores (revision, ticks, id, player, no_releases);
CREATE INDEX scores_by_player ON scores (player, revision, ticks, no_releases);
CREATE TABLE replays (score INTEGER PRIMARY KEY REFERENCES scores ON DELETE CASCADE,
  text TEXT NOT NULL);
CREATE TABLE records (id INTEGER PRIMARY KEY, time INTEGER NOT NULL,
  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  level TEXT NOT NULL, title TEXT NOT NULL, revision INTEGER NOT NULL,
  ticks INTEGER NOT NULL, no_releases INTEGER NOT NULL);
CREATE TABLE round_times (round INTEGER NOT NULL,
  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  ticks INTEGER NOT NULL, no_releases INTEGER NOT NULL, UNIQUE (round, player));
INSERT INTO players VALUES (1, 'first-key', 'swinger_1');
INSERT INTO bans VALUES ('second-key', 'swinger_2');
INSERT INTO levels VALUES ('samples/sample', 1324030281991502779);
INSERT INTO scores VALUES (1, 1324030281991502779, 1, 26, 1);
INSERT INTO records VALUES (1, 1798761600, 1, 'samples/sample', 'Sample', 1324030281991502779, 26, 1);
INSERT INTO round_times VALUES (1798761500, 1, 26, 1);
INSERT INTO replays VALUES (1, 'grapnel replay 1
level: sample.map
kind: fair
result: won
ticks: 26
deaths: 0
gems: 1
hash: 82ba6254fdaafbac

map 7227a0623166d52a

script
set jump_model=arc
set jump_height=55
set jump_ticks=38
set jump_speed=5.5
set gravity=0.28947368
set fall_speed=8
set air_jumps=0
set air_control=on
set run_speed=2.5
set ground_accel=0.42
set ground_friction=0.6
set air_accel=0.35
set air_friction=0.2
set coyote_ticks=6
set buffer_ticks=6
set jump_cut=0.5
set apex_gravity=0.5
set apex_speed=0.9
set corner_slide=3
set ledge_step=4
set wall_slide=on
set wall_slide_speed=1.2
set wall_jump=on
set wall_kick_ticks=8
set ladder_speed=2
set spring_power=1.6
set ice_grip=0.1
set harm=on
set rope_model=modern
set hook=solid
set rope_reach=144
set rope_buffer_ticks=15
set rope_climb=1.5
set rope_reel=3
set rope_min_length=20
set rope_damping=0.998
set rope_bounce=0
set hook_speed=24
set rope_push=0.07
set rope_catch=1.4
set rope_jump=0.75
set rope_top_speed=8
26 right

end 1b2f7a991c862b71
');
PRAGMA user_version = 3;
