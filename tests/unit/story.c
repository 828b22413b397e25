/* The scenes, the speakers, and the files that they and the sprites come from. */
#include "format/embedded.h"
#include "scenes/menus/ending.h"
#include "scenes/menus/title.h"
#include "support/game.h"
#include "support/guests.h"
#include "support/stage.h"
#include "view/art/cutscene_view.h"
#include "view/art/speaker_art.h"
#include "view/world/sprite.h"

#define SKIPS "any key skips"

static Game *at_title(void)
{
    Game *game = game_in_scratch_home();
    title_open(&game->scenes, &game->setup, NULL);
    return game;
}

/* Returns the ticks that the scene on top has lasted. */
static int watch_through(Game *game)
{
    int ticks = 0;
    for (; strstr(game_screen(game), SKIPS); ticks += 5)
        game_run(game, 5);
    return ticks;
}

TEST(the_opening_plays_once_in_under_15_seconds_and_again_from_the_menu)
{
    Game *game = at_title();
    choose_item(game, "Lab and replays");
    assert_lacks(game_screen(game), "Story");
    game_type(game, "\x1b");
    choose_item(game, "Play");
    assert_in_range(watch_through(game), 5 * TICKS_PER_SECOND, 15 * TICKS_PER_SECOND - 1);
    assert_has(game_screen(game), "Scarecrow: In my defence");
    assert_true(profile_save(&game->profile));

    game = game_at_home(game->profile.home);
    title_open(&game->scenes, &game->setup, NULL);
    game_type(game, "\r");
    assert_lacks(game_screen(game), SKIPS);
    game_type(game, "pw\r");
    choose_item(game, "Story, lab and replays");
    choose_item(game, "Story");
    assert_has(game_screen(game), "> The thief");
    assert_lacks(game_screen(game), "The egg");
    game_type(game, "\r");
    assert_has(game_screen(game), "looking pale");
}

TEST(any_key_skips_a_scene_and_a_move_is_already_the_first_step)
{
    for (const char *key = "z \rd"; *key; key++) {
        Game *game = game_at_home((Home){0});
        campaign_continue(&game->scenes, &game->setup);
        game_run(game, 10);
        game_type(game, text_of("%c", *key));
        game_run(game, 10);
        assert_int_equal(game->scenes.depth, 1);
        assert_int_equal(play_world((Play *)game->scenes.scenes[0])->tick, *key == 'd' ? 10 : 0);
    }
}

TEST(each_world_is_led_into_by_a_scene_but_not_in_a_timed_run)
{
    const Pack *campaign = campaign_pack();
    Game *game = game_in_scratch_home();
    const TimedRun run = timed_run_start(campaign, WHOLE_GAME);
    Play *timed =
        play_open_in_pack(&game->scenes, &game->setup, campaign, 0, &timed_run_mode, &run);
    timed->mode->on_request(timed, REQUEST_OF_MODE);
    assert_has(game_screen(game), "Thank you");
    assert_int_equal(game->profile.progress.seen, 0);
    for (int index = 0; index < pack_length(campaign); index++) {
        const PackEntry *entry = &campaign->entries[index];
        scenes_close_all(&game->scenes);
        campaign_open(&game->scenes, &game->setup, campaign, index);
        const int ticks = watch_through(game);
        assert_int_equal(ticks > 0, entry->number == 1 && entry->chapter < 6);
        assert_true(entry->chapter == 1 || ticks <= 7 * TICKS_PER_SECOND);
    }
    ending_open(game->scenes.scenes[0], &game->setup, campaign, true);
    watch_through(game);
    assert_has(game_screen(game), "Thank you");
    scenes_close_all(&game->scenes);
    campaign_open(&game->scenes, &game->setup, campaign, pack_length(campaign) - 1);
    assert_has(game_screen(game), "old shells");
}

static void free_view(void *view)
{
    cutscene_view_free(view);
    free(view);
}

static CutsceneView *view_of(const char *text)
{
    CutsceneView *view = at_end(calloc(1, sizeof *view), free_view);
    assert_true(cutscene_parse(&view->scene, span_of(text), &(Faults){0}));
    view->level =
        view->scene.level[0] ? level_from(shipped_text(shipped_index(view->scene.level))) : NULL;
    return view;
}

static void draw_view(CutsceneView *view, Stage *stage)
{
    canvas_prepare(&stage->canvas, stage->look);
    cutscene_view_layout(view, bars_frame(canvas_rect(&stage->canvas)), stage->look);
    cutscene_view_draw(view, &stage->canvas);
}

TEST(the_last_picture_of_the_opening_is_the_first_of_the_level)
{
    for (int zoom = 1; zoom <= 2; zoom++) {
        Stage *level =
            stage_open_shipped(0, 80 * zoom, 24 * zoom, full_look(DEPTH_24BIT, ZOOM_AUTO));
        Stage *scene =
            stage_open_shipped(0, 80 * zoom, 24 * zoom, full_look(DEPTH_24BIT, ZOOM_AUTO));
        CutsceneView *view = view_of(embedded_text(embedded_scenes, "opening"));
        for (draw_view(view, scene); view->tick < view->scene.ticks;)
            cutscene_view_step(view);
        draw_view(view, scene);
        for (int i = level->canvas.cols; i < level->canvas.cols * (level->canvas.rows - 1); i++)
            require(cell_equal(level->canvas.cells[i], scene->canvas.cells[i]),
                    "zoom %d, cell %d: '%c' and '%c'", zoom, i, (char)level->canvas.cells[i].glyph,
                    (char)scene->canvas.cells[i].glyph);
    }
}

TEST(each_scene_shows_the_hero_and_a_figure_on_the_smallest_screen_and_holds_still_on_a_slow_link)
{
    for (const Embedded *file = embedded_scenes; file->name; file++) {
        Stage *stage = stage_open_shipped(0, MIN_SCREEN_COLS, MIN_SCREEN_ROWS, (Look){0});
        CutsceneView *view = view_of(file->text);
        uint32_t last[MIN_SCREEN_COLS * MIN_SCREEN_ROWS] = {0};
        int pictures = 0;
        int heroes = 0;
        int most_painted = 0;
        for (; view->tick < view->scene.ticks; cutscene_view_step(view)) {
            bool has_changed = false;
            int painted = 0;
            draw_view(view, stage);
            for (int i = 0; i < COUNT_OF(last); i++) {
                has_changed |= last[i] != stage->canvas.cells[i].glyph;
                last[i] = stage->canvas.cells[i].glyph;
                painted += (stage->canvas.cells[i].pen.style & STYLE_REVERSE) != 0;
            }
            pictures += has_changed;
            heroes += stage_count(stage, '@');
            most_painted = max_int(most_painted, painted);
            assert_true(canvas_wrap(NULL, (Rect){0, 0, MIN_SCREEN_COLS - 2, 0}, true, (Pen){0},
                                    cutscene_view_caption(view)) <= 2);
        }
        require(heroes > view->tick / 3 && most_painted > 12 && pictures > 2 &&
                    pictures < 3 * view->tick / TICKS_PER_SECOND,
                "%s: %d heroes, %d painted, %d pictures", file->name, heroes, most_painted,
                pictures);
    }
}

TEST(each_level_has_a_line_of_its_own_until_the_first_move_and_nearly_each_has_room_for_its_speaker)
{
    const Pack *campaign = campaign_pack();
    Game *game = game_in_scratch_home();
    int placed = 0;
    for (int index = 0; index < pack_length(campaign); index++) {
        const PackEntry *entry = &campaign->entries[index];
        Speaker speaker;
        assert_true(speaker_parse(
            &speaker, span_of(embedded_text(embedded_speakers, text_of("%d", entry->chapter))),
            &(Faults){0}));
        assert_true(entry->number <= speaker.line_count && speaker.after[0]);
        const Play *play = game_play_shipped(game, index);
        const char *words = text_of("%s: %.6s", speaker.name, speaker.lines[entry->number - 1]);
        assert_has(game_screen(game), words);
        assert_has(game_screen(game), "@");
        placed += speaker_art_place(play_world(play)->map).col >= 0;
        game_type(game, "s");
        game_run(game, 1);
        assert_lacks(game_screen(game), words);
        scenes_close_all(&game->scenes);
    }
    assert_in_range(placed, pack_length(campaign) - 2, pack_length(campaign));
}

TEST(the_bird_is_in_every_world_and_nearer_in_each)
{
    float size = 0;
    for (int index = 0; index < pack_length(campaign_pack()); index++) {
        Theme theme;
        float found = 0;
        level_theme(level_from(shipped_text(index)), &theme);
        for (int i = 0; i < theme.layer_count; i++)
            if (theme.layers[i].figure &&
                span_starts(span_of(theme.layers[i].figure->name), "bird"))
                found = theme.layers[i].size;
        assert_true(shipped(index)->number > 1 || found > size);
        size = shipped(index)->number == 1 ? found : size;
    }
}

TEST(from_zoom_2_each_thing_is_painted_and_none_shows_its_letter_from_the_map)
{
    const Art *art = shipped_art();
    for (int id = 0; id < SPRITE_COUNT; id++) {
        const Sprite *sprite = sprite_of(id);
        const bool is_thing = id < SPRITE_FALLEN_SLAB || id >= SPRITE_CREATURE;
        const int letter = id >= SPRITE_TILE ? tile_kinds[id - SPRITE_TILE].symbol : 0;
        for (int zoom = 2; sprite && is_thing && zoom <= MAX_ZOOM; zoom++) {
            const Sheet *sheet = &sprite->sheets[0][zoom - 1];
            int solid = 0;
            for (int i = 0; i < sheet->cols * sheet->rows * sheet->frames; i++) {
                const SpriteCell cell = art->cells[sheet->first_cell + i];
                solid += art->colours[cell.colour].is_solid;
                require(letter < 'A' || letter > 'Z' || cell.glyph != letter, "%s", sprite->name);
            }
            require(sheet->frames > 0 && solid >= 2 * sheet->frames, "%s at zoom %d", sprite->name,
                    zoom);
        }
    }
}

TEST(a_fault_in_a_drawing_or_a_scene_names_its_line_and_its_cause)
{
    static const char *const cases[][2] = {
        {"sprites 1\nsprite: a\nzoom: 1\nrow: {@}{h}", "no line 'colour' above gives 'h'"},
        {"sprites 1\nsprite: a\nzoom: 1\nrow: {@@}{ }", "frame 1 needs 1 glyphs"},
        {"sprites 1\nfigure: a\n\nmoved: 1 2", "moved follows a shape"},
        {"scene 1\nhero:\nat: 2 0 0\nat: 1 0 0", "each later than the last"},
        {"scene 1\n\n\nfigure: brid-flying", "did you mean 'bird-flying'?"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Span text = span_of(text_of("grapnel %s", cases[i][0]));
        Faults faults = {0};
        Buffer words = {0};
        assert_false(cases[i][0][1] == 'p'
                         ? art_parse(at_end(calloc(1, sizeof(Art)), free), text, &faults)
                         : cutscene_parse(&(Cutscene){0}, text, &faults));
        faults_write(&words, "f", &faults);
        const char *told = keep_text(&words);
        assert_has(told, "f:4:1: ");
        assert_has(told, cases[i][1]);
    }
}

TEST(the_bird_shows_in_every_world_at_every_depth)
{
    enum { LEAST_CELLS = 30 };
    for (int index = 0; index < pack_length(campaign_pack()); index++) {
        for (int depth = 0; depth < DEPTH_COUNT && shipped(index)->number == 1; depth++) {
            Stage *with = stage_open_shipped(index, 80, 24, full_look((ColourDepth)depth, 1));
            Stage *without = stage_open_shipped(index, 80, 24, with->look);
            Theme *theme = &without->view.theme;
            int most = 0;
            stage_draw(without);
            for (int i = 0; i < theme->layer_count; i++)
                if (theme->layers[i].figure &&
                    span_starts(span_of(theme->layers[i].figure->name), "bird"))
                    theme->layers[i].size = 0;
            for (int tick = 0;
                 stage_follow_route(with) && stage_follow_route(without) && most < LEAST_CELLS;
                 tick++) {
                if (tick % TICKS_PER_SECOND)
                    continue;
                const Cell *a = stage_draw(with)->cells;
                const Cell *b = stage_draw(without)->cells;
                int cells = 0;
                for (int i = 0; i < 80 * 24; i++)
                    cells += a[i].glyph != b[i].glyph || a[i].pen.back != b[i].pen.back;
                most = max_int(most, cells);
            }
            require(most >= LEAST_CELLS, "%s, depth %d: %d cells", shipped(index)->id.name, depth,
                    most);
        }
    }
}
