AM_CPPFLAGS = -I$(srcdir)/src -D_GNU_SOURCE -D_DARWIN_C_SOURCE \
	-DGRAPNEL_BINDIR='"$(bindir)"' -DGRAPNEL_LIBEXECDIR='"$(pkglibexecdir)"' $(SQLITE_CFLAGS) \
	$(ARCHIVE_CFLAGS)
AM_CFLAGS = $(EXACT_CFLAGS) $(WARNING_CFLAGS)
AM_LDFLAGS = $(EXACT_CFLAGS)
ARFLAGS = cr

# The game

bin_PROGRAMS = grapnel
noinst_LIBRARIES = libgame.a libterm.a

# All that needs no terminal.
libgame_a_SOURCES = \
	src/arcade/account.c src/arcade/account.h src/arcade/commands/answer.c \
	src/arcade/commands/answer.h src/arcade/commands/rank_json.c \
	src/arcade/commands/rank_json.h src/arcade/commands/request.c \
	src/arcade/commands/request.h src/arcade/commands/results.c src/arcade/commands/results.h \
	src/arcade/commands/score_text.c src/arcade/commands/score_text.h \
	src/arcade/commands/work_text.c src/arcade/commands/work_text.h src/arcade/db/backup.c \
	src/arcade/db/backup.h src/arcade/db/copies.c src/arcade/db/copies.h \
	src/arcade/db/database.c src/arcade/db/database.h src/arcade/db/inbox.c \
	src/arcade/db/inbox.h src/arcade/db/judging.c src/arcade/db/judging.h src/arcade/db/keys.c \
	src/arcade/db/keys.h src/arcade/db/merging.c src/arcade/db/merging.h \
	src/arcade/db/migration.c src/arcade/db/migration.h src/arcade/db/names.c \
	src/arcade/db/names.h src/arcade/db/notices.c src/arcade/db/notices.h \
	src/arcade/db/players.c src/arcade/db/players.h src/arcade/db/quota.c \
	src/arcade/db/quota.h src/arcade/db/ranking.c src/arcade/db/ranking.h \
	src/arcade/db/rooms.c src/arcade/db/rooms.h src/arcade/db/rounds.c src/arcade/db/rounds.h \
	src/arcade/db/schema.c src/arcade/db/schema.h src/arcade/db/scores.c \
	src/arcade/db/scores.h src/arcade/db/shared_level.c src/arcade/db/shared_level.h \
	src/arcade/db/work_plays.c src/arcade/db/work_plays.h src/arcade/db/works.c \
	src/arcade/db/works.h src/arcade/guest.c src/arcade/guest.h src/arcade/host/admission.c \
	src/arcade/host/admission.h src/arcade/host/authorize.c src/arcade/host/authorize.h \
	src/arcade/host/house_rules.c src/arcade/host/house_rules.h src/arcade/host/log.c \
	src/arcade/host/log.h src/arcade/host/served_packs.c src/arcade/host/served_packs.h \
	src/arcade/host/setup.c src/arcade/host/setup.h src/arcade/host/sshd.c \
	src/arcade/host/sshd.h src/arcade/host/sshd_config.c src/arcade/host/sshd_config.h \
	src/arcade/live/presence.c src/arcade/live/presence.h src/arcade/live/presence_table.c \
	src/arcade/live/presence_table.h src/arcade/live/rotation.c src/arcade/live/rotation.h \
	src/arcade/racing.c src/arcade/racing.h src/arcade/tie.c src/arcade/tie.h \
	src/arcade/workshop.c src/arcade/workshop.h src/arcade/workshop_limits.c \
	src/arcade/workshop_limits.h src/base/buffer.c src/base/buffer.h src/base/colour.c \
	src/base/colour.h src/base/day.c src/base/day.h src/base/dice.h src/base/hash.h \
	src/base/json.c src/base/json.h src/base/maths.h src/base/memory.c src/base/memory.h \
	src/base/process.c src/base/process.h src/base/span.c src/base/span.h src/base/text.c \
	src/base/text.h src/base/trig.c src/base/trig.h src/base/utf8.c src/base/utf8.h \
	src/core/actions.h src/core/bird.c src/core/bird.h src/core/collision.c \
	src/core/collision.h src/core/crumble.c src/core/crumble.h src/core/geometry.h \
	src/core/jump.c src/core/jump.h src/core/ladder.c src/core/ladder.h src/core/line.c \
	src/core/line.h src/core/map.c src/core/map.h src/core/mover.c src/core/mover.h \
	src/core/pair/pull.c src/core/pair/pull.h src/core/pair/signals.c src/core/pair/signals.h \
	src/core/pair/stance.c src/core/pair/stance.h src/core/pair/tether.c \
	src/core/pair/tether.h src/core/patrol.c src/core/patrol.h src/core/platform.c \
	src/core/platform.h src/core/preset.c src/core/preset.h src/core/rings.c src/core/rings.h \
	src/core/rope/aim.c src/core/rope/aim.h src/core/rope/bends.c src/core/rope/bends.h \
	src/core/rope/classic.c src/core/rope/classic.h src/core/rope/hook.c src/core/rope/hook.h \
	src/core/rope/modern.c src/core/rope/modern.h src/core/rope/raycast.c \
	src/core/rope/raycast.h src/core/rope/release.c src/core/rope/release.h \
	src/core/rope/rope.c src/core/rope/rope.h src/core/steer.c src/core/steer.h \
	src/core/step.c src/core/step.h src/core/terrain.c src/core/terrain.h src/core/tile.c \
	src/core/tile.h src/core/triggers.c src/core/triggers.h src/core/tuning.c \
	src/core/tuning.h src/core/world.c src/core/world.h src/core/zone.h \
	src/core/zone_effects.c src/core/zone_effects.h src/edit/clip.c src/edit/clip.h \
	src/edit/draft.c src/edit/draft.h src/edit/shapes.c src/edit/shapes.h src/edit/things.c \
	src/edit/things.h src/format/document.c src/format/document.h src/format/embedded.c \
	src/format/embedded.h src/format/fault.c src/format/fault.h src/format/fields.c \
	src/format/fields.h src/format/grid.c src/format/grid.h src/format/header.c \
	src/format/header.h src/format/level.c src/format/level.h src/format/level_reader.c \
	src/format/level_reader.h src/format/marker.c src/format/marker.h src/format/music.c \
	src/format/music.h src/format/paint.c src/format/paint.h src/format/placer.c \
	src/format/placer.h src/format/range_coder.c src/format/range_coder.h src/format/replay.c \
	src/format/replay.h src/format/revision.c src/format/revision.h src/format/rules.c \
	src/format/rules.h src/format/run_code.c src/format/run_code.h src/format/script_text.c \
	src/format/script_text.h src/format/spelling.c src/format/spelling.h src/format/sprites.c \
	src/format/sprites.h src/format/story.c src/format/story.h src/format/theme.h \
	src/format/theme_reader.c src/format/theme_reader.h src/format/units.c src/format/units.h \
	src/game/attempt.c src/game/attempt.h src/game/autosave.c src/game/autosave.h \
	src/game/challenge.c src/game/challenge.h src/game/daily.c src/game/daily.h \
	src/game/keyboard_file.c src/game/keyboard_file.h src/game/level_history.c \
	src/game/level_history.h src/game/level_warnings.c src/game/level_warnings.h \
	src/game/profile.c src/game/profile.h src/game/random_level.c src/game/random_level.h \
	src/game/rating_text.c src/game/rating_text.h src/game/settings.c src/game/settings.h \
	src/game/settings_file.c src/game/settings_file.h src/game/solver_job.c \
	src/game/solver_job.h src/game/timed_run.c src/game/timed_run.h src/game/unlocks.c \
	src/game/unlocks.h src/generate/beat.c src/generate/beat.h src/generate/cave.c \
	src/generate/cave.h src/generate/composer.c src/generate/composer.h src/generate/flight.c \
	src/generate/flight.h src/generate/generator.c src/generate/generator.h \
	src/generate/landscape.c src/generate/landscape.h src/generate/leg.c src/generate/leg.h \
	src/generate/legend.c src/generate/legend.h src/generate/motif.c src/generate/motif.h \
	src/generate/phrase.c src/generate/phrase.h src/generate/pit.c src/generate/pit.h \
	src/generate/props.c src/generate/props.h src/generate/recipe.c src/generate/recipe.h \
	src/generate/region.c src/generate/region.h src/generate/rest.c src/generate/rest.h \
	src/generate/roof.c src/generate/roof.h src/generate/set_piece.c src/generate/set_piece.h \
	src/input/bindings.c src/input/bindings.h src/input/controls.c src/input/controls.h \
	src/input/decoder.c src/input/decoder.h src/input/event.h src/input/guess.c \
	src/input/guess.h src/input/key_repeat.c src/input/key_repeat.h src/input/key_watch.c \
	src/input/key_watch.h src/input/keymap.c src/input/keymap.h src/input/ladder_catch.c \
	src/input/ladder_catch.h src/input/ledge_guard.c src/input/ledge_guard.h src/input/pad.c \
	src/input/pad.h src/input/releases.c src/input/releases.h src/input/sequence.c \
	src/input/sequence.h src/input/stick_aim.c src/input/stick_aim.h src/input/win32.c \
	src/input/win32.h src/lab/clearance.c src/lab/clearance.h src/lab/fit.c src/lab/fit.h \
	src/lab/fit_request.c src/lab/fit_request.h src/lab/jump_code.c src/lab/jump_code.h \
	src/lab/jump_export.c src/lab/jump_export.h src/lab/track.c src/lab/track.h \
	src/run/action_list.c src/run/action_list.h src/run/coach.c src/run/coach.h src/run/cue.c \
	src/run/cue.h src/run/foresight.c src/run/foresight.h src/run/ghost.c src/run/ghost.h \
	src/run/playback.c src/run/playback.h src/run/same_keys.c src/run/same_keys.h \
	src/run/script.c src/run/script.h src/run/timeline.c src/run/timeline.h src/run/tries.c \
	src/run/tries.h src/scenes/duo/duo_menu.c src/scenes/duo/duo_menu.h \
	src/scenes/duo/rope_room.c src/scenes/duo/rope_room.h src/scenes/editor/chooser.c \
	src/scenes/editor/chooser.h src/scenes/editor/draw.c src/scenes/editor/draw.h \
	src/scenes/editor/editor.c src/scenes/editor/editor.h src/scenes/editor/form.c \
	src/scenes/editor/form.h src/scenes/editor/keys.c src/scenes/editor/keys.h \
	src/scenes/editor/lines_menu.c src/scenes/editor/lines_menu.h src/scenes/editor/new_map.c \
	src/scenes/editor/new_map.h src/scenes/editor/order_menu.c src/scenes/editor/order_menu.h \
	src/scenes/editor/packing.c src/scenes/editor/packing.h src/scenes/editor/palette.c \
	src/scenes/editor/palette.h src/scenes/editor/playtest.c src/scenes/editor/playtest.h \
	src/scenes/editor/saving.c src/scenes/editor/saving.h src/scenes/editor/solving.c \
	src/scenes/editor/solving.h src/scenes/editor/state.c src/scenes/editor/state.h \
	src/scenes/editor/thing_art.c src/scenes/editor/thing_art.h src/scenes/editor/thing_menu.c \
	src/scenes/editor/thing_menu.h src/scenes/editor/tools.c src/scenes/editor/tools.h \
	src/scenes/hud.c src/scenes/hud.h src/scenes/keyboard_advice.c \
	src/scenes/keyboard_advice.h src/scenes/lab/charts.c src/scenes/lab/charts.h \
	src/scenes/lab/lab.c src/scenes/lab/lab.h src/scenes/lab/lab_draw.c \
	src/scenes/lab/lab_draw.h src/scenes/lab/pages.c src/scenes/lab/pages.h \
	src/scenes/lab/tunable_panel.c src/scenes/lab/tunable_panel.h src/scenes/medal_art.c \
	src/scenes/medal_art.h src/scenes/menus/account_menu.c src/scenes/menus/account_menu.h \
	src/scenes/menus/challenge_menu.c src/scenes/menus/challenge_menu.h \
	src/scenes/menus/daily_menu.c src/scenes/menus/daily_menu.h src/scenes/menus/ending.c \
	src/scenes/menus/ending.h src/scenes/menus/help.c src/scenes/menus/help.h \
	src/scenes/menus/level_maker.c src/scenes/menus/level_maker.h \
	src/scenes/menus/level_menu.c src/scenes/menus/level_menu.h src/scenes/menus/more_menu.c \
	src/scenes/menus/more_menu.h src/scenes/menus/pack_menu.c src/scenes/menus/pack_menu.h \
	src/scenes/menus/random_menu.c src/scenes/menus/random_menu.h \
	src/scenes/menus/rebind_menu.c src/scenes/menus/rebind_menu.h \
	src/scenes/menus/score_menu.c src/scenes/menus/score_menu.h src/scenes/menus/score_table.c \
	src/scenes/menus/score_table.h src/scenes/menus/settings_menu.c \
	src/scenes/menus/settings_menu.h src/scenes/menus/terminal_test.c \
	src/scenes/menus/terminal_test.h src/scenes/menus/timed_run_menu.c \
	src/scenes/menus/timed_run_menu.h src/scenes/menus/title.c src/scenes/menus/title.h \
	src/scenes/modes/campaign.c src/scenes/modes/daily.c src/scenes/modes/duo.c \
	src/scenes/modes/live_file.c src/scenes/modes/modes.h src/scenes/modes/race.c \
	src/scenes/modes/take_over.c src/scenes/modes/timed_run.c src/scenes/modes/workshop.c \
	src/scenes/play/multiplayer.c src/scenes/play/multiplayer.h src/scenes/play/pause_menu.c \
	src/scenes/play/pause_menu.h src/scenes/play/play.c src/scenes/play/play.h \
	src/scenes/play/play_screen.c src/scenes/play/play_screen.h src/scenes/play/play_state.h \
	src/scenes/play/rival_sources.c src/scenes/play/rival_sources.h src/scenes/play/rollback.c \
	src/scenes/play/rollback.h src/scenes/play/route_hint.c src/scenes/play/route_hint.h \
	src/scenes/play/team.c src/scenes/play/team.h src/scenes/play/win_panel.c \
	src/scenes/play/win_panel.h src/scenes/player_input.c src/scenes/player_input.h \
	src/scenes/race/countdown.c src/scenes/race/countdown.h src/scenes/race/level_picker.c \
	src/scenes/race/level_picker.h src/scenes/race/race.c src/scenes/race/race.h \
	src/scenes/race/room_menu.c src/scenes/race/room_menu.h src/scenes/race/rooms_menu.c \
	src/scenes/race/rooms_menu.h src/scenes/race/standings.c src/scenes/race/standings.h \
	src/scenes/race/watch.c src/scenes/race/watch.h src/scenes/replay/cast.c \
	src/scenes/replay/cast.h src/scenes/replay/replay_menu.c src/scenes/replay/replay_menu.h \
	src/scenes/replay/viewer.c src/scenes/replay/viewer.h src/scenes/setup.h \
	src/scenes/story/cutscene.c src/scenes/story/cutscene.h src/scenes/visit.c \
	src/scenes/visit.h src/scenes/workshop/browser.c src/scenes/workshop/browser.h \
	src/scenes/workshop/death_map.c src/scenes/workshop/death_map.h \
	src/scenes/workshop/opinion_menu.c src/scenes/workshop/opinion_menu.h \
	src/scenes/workshop/own_levels.c src/scenes/workshop/own_levels.h \
	src/scenes/workshop/workshop_menu.c src/scenes/workshop/workshop_menu.h src/solve/blind.c \
	src/solve/blind.h src/solve/forgiveness.c src/solve/forgiveness.h src/solve/hash_counter.c \
	src/solve/hash_counter.h src/solve/heap.c src/solve/heap.h src/solve/heuristic.c \
	src/solve/heuristic.h src/solve/key_moves.c src/solve/key_moves.h src/solve/moves.c \
	src/solve/moves.h src/solve/pilot.c src/solve/pilot.h src/solve/rater.c src/solve/rater.h \
	src/solve/search.c src/solve/search.h src/solve/shortcut.c src/solve/shortcut.h \
	src/solve/solver.c src/solve/solver.h src/solve/stretch.c src/solve/stretch.h \
	src/solve/tour.c src/solve/tour.h src/solve/trail.c src/solve/trail.h src/solve/typist.c \
	src/solve/typist.h src/solve/walled_off.c src/solve/walled_off.h src/sound/mixer.c \
	src/sound/mixer.h src/sound/sequencer.c src/sound/sequencer.h src/sound/sound_effects.c \
	src/sound/sound_effects.h src/sound/synth.c src/sound/synth.h src/sound/wav.c \
	src/sound/wav.h src/store/catalogue.c src/store/catalogue.h src/store/file.c \
	src/store/file.h src/store/home.c src/store/home.h src/store/install.c src/store/install.h \
	src/store/level_id.c src/store/level_id.h src/store/lock.c src/store/lock.h \
	src/store/medal.c src/store/medal.h src/store/pack.c src/store/pack.h \
	src/store/pack_folder.c src/store/pack_folder.h src/store/pack_index.c \
	src/store/pack_index.h src/store/pack_listing.c src/store/pack_listing.h \
	src/store/pack_order.c src/store/pack_order.h src/store/pack_sandbox.c \
	src/store/pack_sandbox.h src/store/path.c src/store/path.h src/store/progress.c \
	src/store/progress.h src/store/progress_file.c src/store/progress_file.h \
	src/store/recovery.c src/store/recovery.h src/store/replay_files.c \
	src/store/replay_files.h src/store/run_maps.c src/store/run_maps.h src/store/save_file.c \
	src/store/save_file.h src/store/sidecar_files.c src/store/sidecar_files.h \
	src/store/unpack.c src/store/unpack.h src/store/upgrade/progress_v1.c \
	src/store/upgrade/progress_v1.h src/store/upgrade/progress_v3.c \
	src/store/upgrade/progress_v3.h src/ui/menu.c src/ui/menu.h src/ui/panel.c src/ui/panel.h \
	src/ui/plot.c src/ui/plot.h src/ui/prompt.c src/ui/prompt.h src/ui/scene.c src/ui/scene.h \
	src/view/art/cutscene_view.c src/view/art/cutscene_view.h src/view/art/diorama.c \
	src/view/art/diorama.h src/view/art/miniature.c src/view/art/miniature.h \
	src/view/art/speaker_art.c src/view/art/speaker_art.h src/view/art/title_art.c \
	src/view/art/title_art.h src/view/art/world_map.c src/view/art/world_map.h \
	src/view/canvas/bars.c src/view/canvas/bars.h src/view/canvas/canvas.c \
	src/view/canvas/canvas.h src/view/canvas/dots.h src/view/canvas/look.h \
	src/view/canvas/palette.c src/view/canvas/palette.h src/view/canvas/pen.c \
	src/view/canvas/pen.h src/view/world/actors.c src/view/world/actors.h \
	src/view/world/anchor_marks.c src/view/world/anchor_marks.h src/view/world/backdrop.c \
	src/view/world/backdrop.h src/view/world/bird_art.c src/view/world/bird_art.h \
	src/view/world/camera.c src/view/world/camera.h src/view/world/effects.c \
	src/view/world/effects.h src/view/world/false_rock.c src/view/world/false_rock.h \
	src/view/world/figure.c src/view/world/figure.h src/view/world/hero.c \
	src/view/world/hero.h src/view/world/level_view.c src/view/world/level_view.h \
	src/view/world/light.c src/view/world/light.h src/view/world/material.c \
	src/view/world/material.h src/view/world/painter.c src/view/world/painter.h \
	src/view/world/pointers.c src/view/world/pointers.h src/view/world/rivals.c \
	src/view/world/rivals.h src/view/world/rope_line.c src/view/world/rope_line.h \
	src/view/world/scenery.c src/view/world/scenery.h src/view/world/sprite.c \
	src/view/world/sprite.h src/view/world/tiles.c src/view/world/tiles.h \
	src/view/world/walls.c src/view/world/walls.h src/view/world/zone_art.c \
	src/view/world/zone_art.h
nodist_libgame_a_SOURCES = embedded_maps.c

libterm_a_SOURCES = \
	src/term/clock.h src/term/colour_entry.c src/term/colour_entry.h src/term/colour_pairs.c \
	src/term/colour_pairs.h src/term/colour_support.c src/term/colour_support.h \
	src/term/compression/compression.c src/term/compression/compression.h \
	src/term/compression/row_slide.c src/term/compression/row_slide.h \
	src/term/compression/sgr.c src/term/compression/sgr.h src/term/curses.h src/term/lag.c \
	src/term/lag.h src/term/pacer.c src/term/pacer.h src/term/screen.c src/term/screen.h \
	src/term/signals.c src/term/signals.h src/term/terminal.c src/term/terminal.h \
	src/term/terminfo.c src/term/terminfo.h src/term/terminfo_names.h src/term/ticker.c \
	src/term/ticker.h src/term/tty.c src/term/tty.h src/term/x11.c src/term/x11.h
# The curses.h of macOS 13 and older declares its wide functions only with this.
libterm_a_CPPFLAGS = -D_XOPEN_SOURCE_EXTENDED $(CURSES_CFLAGS) $(XCB_CFLAGS) $(AM_CPPFLAGS)

grapnel_SOURCES = \
	src/cli/admin_actions.c src/cli/admin_actions.h src/cli/admin_backup.c \
	src/cli/admin_backup.h src/cli/admin_request.h src/cli/admin_workshop.c \
	src/cli/admin_workshop.h src/cli/command_table.c src/cli/command_table.h \
	src/cli/commands.h src/cli/commands/admin.c src/cli/commands/authorize.c \
	src/cli/commands/challenge.c src/cli/commands/check.c src/cli/commands/daily.c \
	src/cli/commands/edit.c src/cli/commands/generate.c src/cli/commands/guest.c \
	src/cli/commands/host.c src/cli/commands/install.c src/cli/commands/keys.c \
	src/cli/commands/lab.c src/cli/commands/levels.c src/cli/commands/menu.c \
	src/cli/commands/play.c src/cli/commands/rate.c src/cli/commands/replay.c \
	src/cli/commands/sim.c src/cli/commands/solve.c src/cli/device_link.c \
	src/cli/device_link.h src/cli/devices.c src/cli/devices.h src/cli/loop.c src/cli/loop.h \
	src/cli/main.c src/cli/open.c src/cli/open.h src/cli/options.c src/cli/options.h \
	src/cli/report.c src/cli/report.h src/cli/session.c src/cli/session.h
grapnel_LDADD = libterm.a libgame.a $(SQLITE_LIBS) $(ARCHIVE_LIBS) $(CURSES_LIBS) $(XCB_LIBS)

# Sound and gamepads. Before it is installed, the game finds it at this path from itself.
if HAVE_SDL
pkglibexec_PROGRAMS = libexec/grapnel/devices
endif
libexec_grapnel_devices_SOURCES = \
	src/devices/gamepads.c src/devices/gamepads.h src/devices/main.c src/devices/protocol.h \
	src/devices/speaker.c src/devices/speaker.h
libexec_grapnel_devices_CPPFLAGS = $(AM_CPPFLAGS) $(SDL_CFLAGS)
libexec_grapnel_devices_LDADD = libgame.a $(SDL_LIBS)

# Made every time, and replaced only if a map has changed, so that no list of maps is kept.
embedded_maps.c: FORCE
	@$(SHELL) $(srcdir)/maps/embed.sh >$@.new
	@if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi
FORCE:
CLEANFILES = embedded_maps.c

# The tests

TEST_CPPFLAGS = $(AM_CPPFLAGS) -I$(srcdir)/tests $(TESTS_CFLAGS) \
	-DSOURCE_FOLDER='"$(abs_srcdir)"' -DGRAPNEL_PROGRAM='"$(abs_builddir)/grapnel$(EXEEXT)"'

EXTRA_LIBRARIES = libsupport.a
libsupport_a_SOURCES = \
	tests/support/arcade.c tests/support/arcade.h tests/support/check.c tests/support/check.h \
	tests/support/child.c tests/support/child.h tests/support/desktop.c \
	tests/support/desktop.h tests/support/dice.h tests/support/far_game.c \
	tests/support/far_game.h tests/support/far_pilot.c tests/support/far_pilot.h \
	tests/support/game.c tests/support/game.h tests/support/generated.c \
	tests/support/generated.h tests/support/guests.c tests/support/guests.h \
	tests/support/invariants.c tests/support/invariants.h tests/support/keyboard.c \
	tests/support/keyboard.h tests/support/link.c tests/support/link.h tests/support/mortal.c \
	tests/support/mortal.h tests/support/oversized.c tests/support/oversized.h \
	tests/support/pty.c tests/support/pty.h tests/support/stage.c tests/support/stage.h \
	tests/support/tables.c tests/support/tables.h tests/support/typist.c \
	tests/support/typist.h tests/support/worlds.c tests/support/worlds.h
libsupport_a_CPPFLAGS = $(TEST_CPPFLAGS)

# It is loaded into the real program for gamepads, to plug a virtual one in.
if HAVE_SDL
check_DATA = tests/virtual-pad.so
endif
tests/virtual-pad.so: tests/preload/virtual_pad.c
	$(AM_V_CCLD)$(MKDIR_P) tests && $(CC) $(AM_CPPFLAGS) $(SDL_CFLAGS) $(AM_CFLAGS) -shared -fPIC \
		-o $@ $(srcdir)/tests/preload/virtual_pad.c $(SDL_LIBS) -ldl
CLEANFILES += tests/virtual-pad.so

if CAN_TEST
check_PROGRAMS = tests/rating-tests tests/system-tests tests/arcade-tests tests/unit-tests
TESTS = $(check_PROGRAMS)
else
check-local:
	@echo "make check needs cmocka and libvterm (libcmocka-dev, libvterm-dev)." \
		"Install them and run configure again, or use ./bootstrap check." >&2; exit 1
endif

tests_unit_tests_SOURCES = \
	tests/fuzz/fuzz.h tests/fuzz/targets.c tests/unit/accounts.c tests/unit/acrobat.c \
	tests/unit/animation.c tests/unit/assists.c tests/unit/authorize.c tests/unit/camera.c \
	tests/unit/campaign.c tests/unit/cheats.c tests/unit/controls.c tests/unit/daily.c \
	tests/unit/decoder.c tests/unit/duo.c tests/unit/duo_levels.c tests/unit/editing.c \
	tests/unit/editor_keys.c tests/unit/findings.c tests/unit/formats.c tests/unit/gadgets.c \
	tests/unit/jumps.c tests/unit/key_watch.c tests/unit/lab.c tests/unit/ladder_keys.c \
	tests/unit/lag.c tests/unit/legibility.c tests/unit/modes.c tests/unit/multiplayer.c \
	tests/unit/pacing.c tests/unit/pack_folders.c tests/unit/packs.c tests/unit/pad.c \
	tests/unit/paths.c tests/unit/properties.c tests/unit/ranks.c tests/unit/rating.c \
	tests/unit/releases.c tests/unit/replays.c tests/unit/respawning.c tests/unit/rooms.c \
	tests/unit/ropes.c tests/unit/run_codes.c tests/unit/scenes.c tests/unit/slow_player.c \
	tests/unit/sound.c tests/unit/store.c tests/unit/story.c tests/unit/tether.c \
	tests/unit/themes.c tests/unit/tiles.c tests/unit/view.c tests/unit/workshop.c
tests_unit_tests_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_tests_LDADD = libsupport.a libterm.a libgame.a $(SQLITE_LIBS) $(TESTS_LIBS)

tests_system_tests_SOURCES = \
	tests/system/bootstrap.c tests/system/colours.c tests/system/commands.c \
	tests/system/daily.c tests/system/devices.c tests/system/editor.c tests/system/exports.c \
	tests/system/frames.c tests/system/installing.c tests/system/packs.c \
	tests/system/playing.c tests/system/recording.c tests/system/released.c \
	tests/system/terminal.c tests/system/warnings.c tests/system/x11.c
tests_system_tests_CPPFLAGS = $(TEST_CPPFLAGS)
tests_system_tests_LDADD = libsupport.a libterm.a libgame.a $(SQLITE_LIBS) $(CURSES_LIBS) $(XCB_LIBS) $(TESTS_LIBS)

tests_arcade_tests_SOURCES = \
	tests/arcade/admin.c tests/arcade/duo.c tests/arcade/hosting.c tests/arcade/racing.c
tests_arcade_tests_CPPFLAGS = $(TEST_CPPFLAGS)
tests_arcade_tests_LDADD = $(tests_system_tests_LDADD)

tests_rating_tests_SOURCES = tests/rating/campaign.c tests/rating/generated.c
tests_rating_tests_CPPFLAGS = $(TEST_CPPFLAGS)
tests_rating_tests_LDADD = libsupport.a libgame.a $(SQLITE_LIBS) $(TESTS_LIBS)

# Benchmarks, fuzzing, and tools for designing levels

EXTRA_PROGRAMS = tests/bench/bench tests/bench/routes
tests_bench_bench_SOURCES = \
	tests/bench/arcade.c tests/bench/costs.c tests/bench/costs.h tests/bench/generated.c \
	tests/bench/growth.c tests/bench/guessing.c tests/bench/key_route.c \
	tests/bench/key_route.h tests/bench/lag.c tests/bench/local.c tests/bench/measure.c \
	tests/bench/measure.h tests/bench/picture.c tests/bench/pilot.c tests/bench/racer.c \
	tests/bench/racer.h tests/bench/remote.c tests/bench/sound.c tests/bench/tracker.c \
	tests/bench/tracker.h tests/bench/waits.c
tests_bench_bench_CPPFLAGS = $(TEST_CPPFLAGS)
tests_bench_bench_LDADD = libsupport.a libterm.a libgame.a $(SQLITE_LIBS) $(CURSES_LIBS) $(TESTS_LIBS)
tests_bench_routes_SOURCES = tests/bench/routes.c tests/bench/key_route.c tests/support/mortal.c \
	tests/support/typist.c
tests_bench_routes_CPPFLAGS = $(TEST_CPPFLAGS)
tests_bench_routes_LDADD = libgame.a $(SQLITE_LIBS)
CLEANFILES += $(EXTRA_PROGRAMS) $(EXTRA_LIBRARIES)

BENCH = local picture sound guessing pilot waits growth remote lag arcade
FUZZ_SECONDS = 600

.PHONY: bench-programs bench routes fuzz sheet generated-sheet readme-picture generated-levels
bench-programs: $(bin_PROGRAMS) $(pkglibexec_PROGRAMS) $(EXTRA_PROGRAMS)
bench: bench-programs
	for part in $(BENCH); do tests/bench/bench$(EXEEXT) $$part || exit; done
routes: tests/bench/routes$(EXEEXT)
	tests/bench/routes$(EXEEXT) $(srcdir)/tests/routes $(srcdir)/maps/[1-9]-*/*.map
generated-levels: bench-programs
	tests/bench/bench$(EXEEXT) generated
fuzz: embedded_maps.c
	$(SHELL) $(srcdir)/tests/fuzz/run.sh $(FUZZ_SECONDS) "$(FUZZ_TARGETS)"
clean-local:
	rm -rf fuzz-work sheet.png

# These need Python with Pillow, and the font DejaVu Sans Mono. SHEET takes options of sim.
PYTHON = python3
SHEET =
sheet: grapnel$(EXEEXT)
	$(PYTHON) $(srcdir)/tests/pictures/pictures.py ./grapnel$(EXEEXT) sheet sheet.png $(SHEET)
generated-sheet: grapnel$(EXEEXT)
	$(PYTHON) $(srcdir)/tests/pictures/pictures.py ./grapnel$(EXEEXT) generated sheet.png $(SHEET)
readme-picture: grapnel$(EXEEXT)
	$(PYTHON) $(srcdir)/tests/pictures/pictures.py ./grapnel$(EXEEXT) readme $(srcdir)/docs/play.gif

# What else is installed and distributed

dist_man6_MANS = packaging/grapnel.6
dist_doc_DATA = \
	README.md NEWS LICENSE \
	docs/arcade.md docs/architecture.md docs/art.md docs/duo.md docs/editor.md docs/generator.md \
	docs/hosting.md docs/lab.md docs/maps.md docs/packs.md docs/performance.md \
	docs/physics.md docs/playing.md docs/replays.md docs/sound.md docs/terminals.md \
	docs/themes.md docs/workshop.md docs/play.gif \
	packaging/grapnel-host.service \
	packaging/grapnel-sshd.conf
# The pages are installed beside the README, and the two files for hosting name the program where it
# has been installed.
install-data-hook:
	sed 's|](docs/|](|' $(srcdir)/README.md >"$(DESTDIR)$(docdir)/README.md"
	for file in grapnel-host.service grapnel-sshd.conf; do \
		sed 's|/usr/local/bin/|$(bindir)/|' $(srcdir)/packaging/$$file \
			>"$(DESTDIR)$(docdir)/$$file" || exit; \
	done
themesdir = $(pkgdatadir)/themes
themes_DATA = \
	maps/themes/cavern.music maps/themes/cavern.theme maps/themes/crags.music \
	maps/themes/crags.theme maps/themes/forge.music maps/themes/forge.theme \
	maps/themes/glacier.music maps/themes/glacier.theme maps/themes/loft.music \
	maps/themes/loft.theme maps/themes/meadow.music maps/themes/meadow.theme \
	maps/themes/museum.music maps/themes/museum.theme
desktopdir = $(datadir)/applications
dist_desktop_DATA = packaging/grapnel.desktop
bashcompletiondir = $(datadir)/bash-completion/completions
dist_bashcompletion_DATA = packaging/grapnel.bash
zshcompletiondir = $(datadir)/zsh/site-functions
dist_zshcompletion_DATA = packaging/_grapnel
fishcompletiondir = $(datadir)/fish/vendor_completions.d
dist_fishcompletion_DATA = packaging/grapnel.fish

EXTRA_DIST = LICENSE bootstrap .clang-format .clang-tidy maps tests/data tests/preload tests/released tests/routes \
	tests/pictures/pictures.py tests/layers.sh tests/lint.sh tests/fuzz/findings tests/fuzz/main.c tests/fuzz/run.sh
