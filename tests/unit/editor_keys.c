/* The editor's tools, by their keys. In these, < > ` and , are the arrows, and { } the leaps. */
#include "format/embedded.h"
#include "scenes/editor/editor.h"
#include "scenes/editor/state.h"
#include "store/pack_listing.h"
#include "support/dice.h"
#include "support/game.h"

#define FLOOR                                                             \
    "physics: acrobat\n\n.\n.\n.\n@                                     " \
    "E\n#######################################\n"

static Game *editing(const char *name)
{
    Game *game = game_in_scratch_home();
    assert_true(editor_open(&game->scenes, &game->setup, name, &(Faults){0}));
    return game;
}

static Game *editing_text(const char *map)
{
    write_file("a.map", map);
    return editing("a.map");
}

static const char *press(Game *game, const char *keys)
{
    static const char arrows[] = "`,<>{}";
    static const uint32_t codes[] = {KEYCODE_UP,    KEYCODE_DOWN, KEYCODE_LEFT,
                                     KEYCODE_RIGHT, KEYCODE_LEFT, KEYCODE_RIGHT};
    for (; *keys; keys++) {
        const char *arrow = strchr(arrows, *keys);
        if (arrow)
            game_send(game, (Event){.key = codes[arrow - arrows],
                                    .modifiers = arrow - arrows >= 4 ? MOD_SHIFT : 0});
        else
            game_type(game, (char[]){*keys, '\0'});
    }
    scenes_poll(&game->scenes, game->now_ms += 1000);
    return game_screen(game);
}

static const char *saved(Game *game)
{
    assert_has(press(game, "s"), "Saved");
    return read_file("a.map");
}

TEST(a_platform_a_wind_and_a_sign_are_drawn_with_no_line_typed_but_the_signs)
{
    Game *game = editing_text(FLOOR);
    press(game, ">>ts\rRide\r"
                "`tp>>\r}}\r"
                ">>>>>>tw\r``>\r");
    assert_has(saved(game), "1: sign Ride\n2: platform to 3 in 1.5s\n4: wind up 4 to 5\n");
    assert_has(press(game, ""), "faults 0");
    assert_has(press(game, "<,"), "A wind that blows up at 4");
    assert_has(press(game, ",{{<<<<<"), "A platform that goes to 21,3 in 1.5 s, and back. Enter");
    assert_has(game_screen(game), "...x     w");
    assert_has(game_screen(game), "@ ?");

    press(game, "\r>,,<,\r>>\r");
    assert_has(saved(game), "2: platform to 3 in 1.75s\n");
    assert_has(read_file("a.map"), "   2222              3   4\n");
    press(game, "x");
    assert_lacks(saved(game), "platform");
    assert_lacks(read_file("a.map"), "3");
    press(game, "z");
    assert_has(saved(game), "2222              3");
}

TEST(a_thing_moves_in_place_for_a_while_and_then_the_editor_rests)
{
    Game *game = editing_text("1: bat to 2 in 1s\n\n1                 2\n@ E\n###\n");
    const char *before = press(game, "");
    assert_string_not_equal(press(game, ""), before);
    game->now_ms += 20000;
    press(game, "");
    assert_int_equal(scenes_next_poll_ms(&game->scenes), NO_DEADLINE);
}

TEST(a_selection_is_cut_moved_and_flipped_with_its_markers)
{
    Game *game = editing_text("1: wind right 2 to 2\n\n@1> 2   E\n#########\n");
    press(game, ">c>>>f\x1b");
    assert_string_equal(saved(game), "1: wind left 2 to 2\n\n@2 <1   E\n#########\n");
    press(game, "c<<<m>>>\r");
    assert_string_equal(saved(game), "1: wind left 2 to 2\n\n@   2 <1E\n#########\n");
    press(game, "c>>>x");
    assert_string_equal(saved(game), "\n@       E\n#########\n");
    press(game, "<<<<<<i");
    assert_string_equal(saved(game), "1: wind left 2 to 2\n\n@2 <1   E\n#########\n");
    press(game, "zzzz");
    assert_string_equal(saved(game), "1: wind right 2 to 2\n\n@1> 2   E\n#########\n");
}

TEST(rows_and_columns_are_inserted_and_deleted_at_the_cursor)
{
    Game *game = editing_text("@*oE\n####\n%%%%\n");
    press(game, ",>w\r,\r\r,\r\r,\r\r\r\x1b");
    assert_string_equal(saved(game), "@oE\n%%%\n");
}

TEST(faults_and_ratings_count_in_cells)
{
    Game *game = editing_text("name: A\n; a note\n\n@\n  @ E\n#####\n");
    assert_has(press(game, ""), "3,2: a second start '@'; the first is in row 1");
    game = editing_text("name: A\nhour: soon\n\n@ # E\n#####\n");
    assert_has(press(game, ""), "'hour' in the form (m):");
}

TEST(typing_a_name_replaces_the_old_one)
{
    Game *game = editing_text("name: untitled\n\n@E\n");
    press(game, "m\rFerry\r\x1b");
    assert_string_equal(saved(game), "name: Ferry\n\n@E\n");
}

TEST(a_fair_win_from_the_start_is_a_proof_with_a_route_and_a_par)
{
    Game *game = editing_text(FLOOR);
    press(game, "}pd");
    game_run(game, 200);
    assert_lacks(press(game, "\r"), "proves");
    assert_false(file_exists("a.route"));
    press(game, "Pd");
    game_run(game, 200);
    assert_has(press(game, "\r"), "Your win proves it: your route takes 0:02.");
    press(game, "\r");
    assert_has(saved(game), "par: 3\n");
    Script route = route_file_load(level_from(read_file("a.map")), "a.map", NULL, &(Faults){0});
    assert_in_range(route.ticks, 120, 180);
    script_free(&route);
}

static const char *order_of(const char *pack)
{
    FileList maps = pack_listing_maps(pack);
    Buffer names = {0};
    for (int i = 0; i < maps.count; i++)
        buffer_printf(&names, "%s ", maps.names[i]);
    file_list_free(&maps);
    return keep_text(&names);
}

TEST(a_packs_maps_are_reordered_with_their_routes_and_deleted)
{
    write_file("hills/pack", "");
    for (int i = 0; i < 3; i++)
        write_file(text_of("hills/0%d-%c.map", i + 1, 'a' + i), "@E\n##\n");
    write_file("hills/01-a.route", "9 right\n");
    Game *game = editing("hills");
    press(game, "j++");
    assert_string_equal(order_of("hills"), "01-b.map 02-c.map 03-a.map ");
    assert_true(file_exists("hills/03-a.route"));
    assert_has(press(game, "\x1b,,#s"), "Saved hills/03-a.map");
    assert_has(press(game, "jx,\r"), "02-c.map");
    assert_string_equal(order_of("hills"), "01-b.map 02-c.map ");
    assert_string_equal(read_file("hills/.deleted-1-03-a.map"), "@E\n##\n#\n");
}

TEST(a_new_map_takes_its_packs_theme_whose_file_is_read_again_when_it_changes)
{
    write_file("hills/bog.theme", embedded_themes[0].text);
    write_file("hills/01-a.map", "theme: bog.theme\n\n@E\n##\n");
    Game *game = editing("hills");
    press(game, "]Mire\rs");
    assert_has(read_file("hills/02-mire.map"), "theme: bog.theme\n");
    assert_has(press(game, ">"), "faults 0");
    write_file("hills/bog.theme", "no such key: 1\n");
    assert_has(press(game, ""), "faults 1");
}

TEST(whatever_keys_are_pressed_all_is_undone_to_the_map_as_it_was)
{
    static const char *const moves[] = {
        ">",    ">>>", "<",  "`",  ",",  "}",        "{",      "\r",      "\r",         "\r",
        "\x1b", "x",   "c",  "f",  "v",  "i",        "z",      "y",       "#",          "tp",
        "tw",   "tl",  "tg", "tc", "tf", "ts\rHi\r", "c>>>,m", "w\r\x1b", "w,,,\r\x1b", "7"};
    for (Dice dice = {0}, seeds = {0}; seeds.state < 8; dice.state = ++seeds.state) {
        Game *game = editing_text(FLOOR);
        Editor *editor = (Editor *)game->scenes.scenes[0];
        for (int i = 0; i < 150; i++) {
            const char *move = moves[dice_roll(&dice, COUNT_OF(moves))];
            press(game, scene_is_on_top(&editor->scene) || !move[1] ? move : "\x1b");
        }
        Buffer text = {0};
        while (draft_undo(&editor->draft))
            continue;
        document_write(&text, &editor->draft.document);
        assert_string_equal(keep_text(&text), FLOOR);
        scenes_close_all(&game->scenes);
    }
}
