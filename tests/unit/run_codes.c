/* Runs as words to paste, and the coaching after a win. */

#include "core/rings.h"
#include "game/challenge.h"
#include "run/coach.h"
#include "scenes/menus/title.h"
#include "support/game.h"

static const char *code_of(const char *level, Revision revision, const Script *script)
{
    Buffer code = {0};
    Message why;
    require(run_code_write(&code, level, revision, script, &why), "%s", why.text);
    return keep_text(&code);
}

static const Script *route_of(int index)
{
    return script_from(shipped(index)->route, level_own_tuning(level_from(shipped_text(index))));
}

static const char *code_of_route(int index)
{
    return code_of(shipped(index)->id.name, shipped(index)->id.revision, route_of(index));
}

/* The ticks of its ghost, or else why it was refused. */
static const char *verdict(const char *text)
{
    const Catalogue catalogue = {.campaign = campaign_pack()};
    RunCode code;
    PackLevel level = {0};
    Script ghost = {0};
    Message why = {"it needs a map"};
    if (run_code_read(&code, span_of(text), &why) &&
        challenge_load(&code, &catalogue, &level, &(Seed){0}, &why) == CHALLENGE_LOADED)
        ghost = challenge_ghost(&code, &level, &why);
    const char *words = ghost.ticks ? text_of("%d", ghost.ticks) : text_of("%s", why.text);
    script_free(&ghost);
    script_free(&code.keys);
    level_free(&level.level);
    return words;
}

TEST(each_route_comes_back_from_its_code_and_a_minute_of_them_takes_400_characters_at_most)
{
    for (int index = 0; index < pack_length(campaign_pack()); index++) {
        Script minute = {0};
        assert_string_equal(verdict(code_of_route(index)), text_of("%d", route_of(index)->ticks));
        for (int next = index; minute.ticks < 60 * TICKS_PER_SECOND;
             next = (next + 1) % pack_length(campaign_pack())) {
            const Script *route = route_of(next);
            for (size_t i = 0; i < route->count && minute.ticks < 60 * TICKS_PER_SECOND; i++)
                script_hold_team(&minute, route->lines[i].ticks, route->lines[i].actions);
        }
        const char *code = code_of("daily/2027-01-31", 1, &minute);
        script_free(&minute);

        assert_true(span_is_made_of(span_of(code), LETTERS_AND_DIGITS));
        assert_in_range(strlen(code), 50, 400);
    }
}

/* Three fingers that keep no beat with each other, and change a key five times a second. */
static Script busy_minute(Dice *dice)
{
    Script minute = {0};
    unsigned held = 0;
    for (int turn = 0, jump = 30, throw = 45; minute.ticks < 60 * TICKS_PER_SECOND;) {
        const bool throws = minute.ticks == throw;
        if (minute.ticks == turn) {
            const bool runs = !(held & (HOLD_LEFT | HOLD_RIGHT));
            held = (held & HOLD_JUMP) | (runs ? hold_x(dice_roll(dice, 4) ? 1 : -1) : 0);
            turn += runs ? dice_between(dice, 15, 125) : dice_between(dice, 2, 20);
        }
        if (minute.ticks == jump) {
            held ^= HOLD_JUMP;
            jump += held & HOLD_JUMP ? dice_between(dice, 6, 25) : dice_between(dice, 15, 85);
        }
        throw += throws ? dice_between(dice, 30, 100) : 0;
        script_hold(&minute, 1, (Actions){.held = held | (throws ? HOLD_ROPE : 0U)});
    }
    return minute;
}

TEST(a_busy_minute_takes_400_characters_at_most)
{
    Dice dice = {5};
    for (int i = 0; i < 40; i++) {
        Script minute = busy_minute(&dice);
        const size_t lines = minute.count;
        const char *code = code_of("daily/2027-01-31", 1, &minute);
        script_free(&minute);
        assert_in_range(lines, 270, 340);
        assert_in_range(strlen(code), 50, 400);
    }
}

TEST(clicks_on_the_rings_that_the_key_would_hook_take_no_room)
{
    const int index = shipped_index("daisy-chain");
    const Level *level = level_from(shipped_text(index));
    const Tuning tuning = level_own_tuning(level);
    Script pressed = {0};
    Script clicked = {0};
    Buffer code = {0};
    int clicks = 0;
    Playback playback = playback_start(&level->map, &tuning);
    for (const Script *route = route_of(index); playback_step(&playback, route);) {
        Actions actions = playback.world.hero.last;
        const Vec ring = playback.world.hero.hook.target.at;
        const bool throws = playback.world.events & DID_THROW;
        actions.held = (actions.held & ~(unsigned)HOLD_ROPE) | (throws ? HOLD_ROPE : 0U);
        script_hold(&pressed, 1, actions);
        script_hold(&clicked, 1,
                    throws && rings_is_ring(&level->map, playback.world.hero.hook.target)
                        ? (Actions){actions.held | HOLD_AIM, {ring.x + 3, ring.y - (float)++clicks}}
                        : actions);
    }
    assert_true(
        challenge_write(&code, &shipped(index)->id, level, RUN_FAIR, &clicked, &(Message){""}));
    assert_true(clicks >= 5);
    assert_string_equal(keep_text(&code), code_of("daisy-chain", level->revision, &pressed));
    script_free(&pressed);
    script_free(&clicked);
}

TEST(any_keys_and_aims_come_back_as_they_were)
{
    Dice dice = {30};
    for (int i = 0; i < 300; i++) {
        Script keys = {0};
        RunCode code;
        for (int lines = dice_roll(&dice, 60); lines >= 0; lines--) {
            const unsigned held = (unsigned)dice_roll(&dice, 256);
            const int reach = dice_roll(&dice, 2) ? 400 : MAX_AIM;
            const Vec aim = {(float)(dice_roll(&dice, 2 * reach + 1) - reach),
                             (float)dice_roll(&dice, reach)};
            script_hold(&keys,
                        lines == 0 && i % 50 == 0 ? 70000
                                                  : 1 + dice_roll(&dice, 1 << dice_roll(&dice, 9)),
                        (Actions){held, held & HOLD_AIM ? aim : (Vec){0, 0}});
        }
        assert_true(run_code_read(&code, span_of(code_of("random/7-3", 0xABCDEF123456, &keys)),
                                  &(Message){""}));
        assert_true(strcmp(code.level, "random/7-3") == 0 && code.revision == 0x123456 &&
                    code.keys.count == keys.count);
        for (size_t line = 0; line < keys.count; line++)
            assert_true(
                code.keys.lines[line].ticks == keys.lines[line].ticks &&
                team_actions_equal(code.keys.lines[line].actions, keys.lines[line].actions));
        script_free(&keys);
        script_free(&code.keys);
    }
}

TEST(a_code_that_is_cut_altered_or_of_another_revision_is_refused_with_the_reason)
{
    const char *code = code_of_route(2);
    const char *ticks = text_of("%d", route_of(2)->ticks);
    const int length = (int)strlen(code);
    for (int at = 2; at < length; at++) {
        assert_has(verdict(text_of("%.*s", at, code)), "cut short");
        const char *altered =
            verdict(text_of("%.*s%c%s", at, code, code[at] == 'a' ? 'A' : 'a', code + at + 1));
        assert_has(altered, at < 4 ? "this code" : "altered");
    }
    assert_has(verdict(text_of("%sx", code)), "altered");
    assert_has(verdict(text_of("G2%s", code + 2)), "newer grapnel");
    assert_has(verdict("hello"), "no run code");
    assert_has(verdict(code_of("first-swing", 7, route_of(2))), "another revision of first-swing");
    assert_has(verdict(code_of("first-swing", shipped(2)->id.revision, route_of(0))), "do not win");
    assert_has(verdict(code_of("last-swing", 7, route_of(2))), "'last-swing', which");
    assert_has(verdict(code_of("random/1-9", 7, route_of(2))), "does not have");
    assert_string_equal(verdict(code_of("random/1-5", 7, route_of(2))), "it needs a map");
    assert_string_equal(verdict(text_of("Gold! `%s`. Beat that", code)), ticks);
    assert_string_equal(verdict(text_of("G2G, G1 was fun: %s", code)), ticks);
    assert_has(verdict(code_of("random/042-3", 7, route_of(2))), "does not have");
    assert_has(verdict(code_of("random/42-03", 7, route_of(2))), "does not have");
    assert_string_equal(verdict(code_of("random/0-3", 7, route_of(2))), "it needs a map");
    assert_string_equal(verdict(text_of("%.30s\r\n  %s", code, code + 30)), ticks);
}

TEST(a_code_from_this_version_is_read_by_every_later_one)
{
    RunCode code;
    assert_true(run_code_read(
        &code, span_of(read_file(source_path("tests/data/formats/run-code-1"))), &(Message){""}));
    assert_string_equal(code.level, "first-swing");
    assert_int_equal(code.keys.ticks, 941);
    script_free(&code.keys);
}

static void paste(Game *game, const char *text)
{
    for (; *text; text++)
        game_send(game, (Event){.type = EVENT_PASTE, .text = (uint32_t)*text});
    game_run(game, 20);
    scenes_poll(&game->scenes, game->now_ms);
}

TEST(a_code_that_is_pasted_at_the_title_starts_the_race)
{
    Game *game = game_in_scratch_home();
    title_open(&game->scenes, &game->setup, NULL);
    paste(game, text_of("%.20s", code_of_route(2)));
    assert_has(game_screen(game), "cut short");
    paste(game, text_of("beat this: %s", code_of_route(2)));
    assert_has(game_screen(game), "your challenger");
    assert_int_equal(((Play *)game->scenes.scenes[2])->ghost->path_ticks, route_of(2)->ticks + 1);
    game_type(game, "pw\r");
    assert_int_equal(game->scenes.depth, 1);
}

#define THREE_STRETCHES                                           \
    "physics: acrobat\n\n.\n.\n.\n@         C         C         " \
    "E\n###############################\n"

static const Script *recorded(const Level *level, const char *keys)
{
    const Tuning tuning = level_own_tuning(level);
    const Script *plain = script_from(keys, tuning);
    Script *script = at_end(calloc(1, sizeof *script), free);
    script_spell_out(script, &tuning);
    for (size_t i = 0; i < plain->count; i++)
        script_hold_team(script, plain->lines[i].ticks, plain->lines[i].actions);
    at_end(script->lines, free);
    return script;
}

TEST(the_coach_finds_the_stretch_that_lost_most_and_counts_the_clean_releases)
{
    const Level *level = level_from(THREE_STRETCHES);
    const Script *quick = recorded(level, "200 right");
    const Script *slow = recorded(level, "10 -\n50 right\n40 -\n200 right");
    const Coaching coaching = coach_review(&level->map, slow, quick);
    assert_true(coaching.stretch == 2 && coaching.stretch_count == 3 &&
                coaching.own_tick == coaching.rival_tick + 10);
    assert_near(coaching.lost_ticks, 40, 4);
    assert_int_equal(coach_review(&level->map, quick, slow).stretch, 0);
    assert_int_equal(coach_review(&level->map, slow, recorded(level, "5 right")).stretch, 0);

    const Level *swing =
        level_from("physics: acrobat\ngoal: none\n.              o\n\n\n\n\n\n@\n#\n\n\n\n\n.\n");
    int clean = 0;
    for (int ticks = 15; ticks < 75; ticks += 5) {
        const Coaching one = coach_review(
            &swing->map,
            recorded(swing, text_of("9 right jump\n1 right rope\n%d right\n1 jump", ticks)),
            &(Script){0});
        assert_int_equal(one.releases, 1);
        clean += one.clean_releases;
    }
    assert_in_range(clean, 1, 6);

    const Level *brittle =
        level_from("physics: acrobat\ngoal: none\n.              Q\n\n\n\n\n\n@\n#\n\n\n\n\n.\n");
    const Script *dropped = recorded(brittle, "9 right jump\n1 right rope\n200 -");
    assert_int_equal(coach_review(&brittle->map, dropped, &(Script){0}).releases, 0);
}

TEST(one_key_practises_that_stretch_and_another_watches_the_ghost_take_it)
{
    Game *game = game_in_scratch_home();
    PackLevel level = {.level = *level_from(THREE_STRETCHES)};
    pack_describe(&level);
    const Play *play = play_open(&game->scenes, &game->setup, &level, &campaign_mode, NULL,
                                 (PlayOptions){.ghost = recorded(&level.level, "200 right")});
    game_type(game, "d");
    game_run(game, 50);
    game_type(game, "s");
    game_run(game, 60);
    game_type(game, "d");
    game_run(game, 200);
    assert_has(game_screen(game), "in stretch 2 of 3");
    game_type(game, "g");
    assert_has(game_screen(game), "replay x1");
    assert_has(game_screen(game), "0:00.5");
    game_type(game, "\x1bt");
    assert_has(game_screen(game), "practice");
    game_run(game, 30);
    assert_true(play_world(play)->checkpoint == 0 && play_world(play)->tick < 40);
    assert_int_equal(progress_of(&game->profile.progress, &level.entry.id).wins, 1);
}
