#include <inttypes.h>
#include <poll.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "game/level_history.h"
#include "store/pack_folder.h"
#include "store/pack_listing.h"
#include "store/pack_sandbox.h"
#include "support/worlds.h"

typedef struct {
    Pack pack;
    PackReport report;
} Opened;

static void release(void *thing)
{
    Opened *opened = thing;
    pack_free(&opened->pack);
    pack_report_free(&opened->report);
    free(opened);
}

static const Opened *opened(const char *folder)
{
    Opened *result = at_end(calloc(1, sizeof *result), release);
    require(result, "out of memory");
    const bool opens =
        pack_folder_open(folder, KEY_BY_IDENTITY, NULL, &result->pack, &result->report);
    assert_true(opens == (result->pack.count > 0) && opens == !result->report.refusal.text[0]);
    return result;
}

/* Each length is another revision. */
static const char *yard(int length)
{
    return text_of("@%*sE\n%.*s\n", length, "", length + 2, "####################");
}

static const char *listing(const Pack *pack)
{
    Buffer text = {0};
    for (const PackEntry *level = pack->entries; level < pack->entries + pack->count; level++)
        buffer_printf(&text, "%d-%d %s in %s; ", level->chapter, level->number, level->id.name,
                      level->chapter_name);
    return keep_text(&text);
}

TEST(maps_come_in_the_order_of_their_numbers_with_subfolders_as_worlds)
{
    static const char *const files[] = {
        "10-late.map",          "2 early.MAP",   "zed.map",
        "1-high_places/7.map",  "2-deep/a.map",  "2-deep/1-early.map",
        "2-deep/more/lost.map", "._2 early.map", "notes.txt"};
    for (int i = 0; i < COUNT_OF(files); i++)
        write_file(text_of("hills/%s", files[i]), yard(i));
    write_file("hills/1-sandpit.map", "goal: none\n\n@\n#\n");
    assert_string_equal(listing(&opened("hills/")->pack),
                        "1-1 2_early.MAP in hills; 1-2 late in hills; 1-3 zed in hills; "
                        "2-1 7 in High places; 3-1 2-deep/1-early.map in Deep; 3-2 a in Deep; "
                        "0-1 sandpit in Extras; ");
    assert_string_equal(pack_listing_next_path("hills", span_of(" Over the/Top!")).text,
                        "hills/2-deep/08-over-the-top.map");
}

TEST(a_pack_goes_by_the_name_in_its_file_however_that_was_saved)
{
    write_file("hills/a.map", yard(1));
    write_file("hills/pack.txt", "\xef\xbb\xbfName : A/B \x1b[2J\r\n");
    assert_string_equal(level_id_text(&opened("hills")->pack.entries[0].id).text, "A_B_?[2J/a");
    write_file("hills/pack", read_file(source_path("tests/data/formats/pack-1")));
    assert_string_equal(opened("hills")->pack.name, "Green Hills");
    assert_string_equal(opened("hills")->pack.author, "The grapnel project");
    write_file("hills/pack", "name: Hills\nauther: X\n");
    assert_string_equal(opened("hills")->pack.name, "Hills");
    assert_has(buffer_text(&opened("hills")->report.faults),
               "hills/pack:2:1: unknown key 'auther'");
}

TEST(a_bad_map_is_named_and_skipped)
{
    write_file("hills/1-a.map", "@ ? E\n");
    assert_has(opened("hills")->report.refusal.text, "every map in it has faults");
    write_file("hills/2-b.map", yard(1));
    assert_int_equal(mkfifo("hills/3-c.map", 0600), 0);
    const Opened *hills = opened("hills");
    assert_string_equal(listing(&hills->pack), "1-1 b in hills; ");
    assert_string_equal(buffer_text(&hills->report.skipped), "1-a.map, 3-c.map");
    assert_has(buffer_text(&hills->report.faults), "hills/1-a.map:1:3: unknown tile '?'");
}

static void release_level(void *loaded)
{
    level_free(&((PackLevel *)loaded)->level);
    free(loaded);
}

static const PackLevel *loaded_level(const Pack *pack, int index)
{
    PackLevel *loaded = at_end(calloc(1, sizeof *loaded), release_level);
    require(loaded && pack_load(pack, index, loaded, &(Faults){0}), "the map has faults");
    return loaded;
}

static int route_ticks(const Pack *pack)
{
    Script route = pack_route(loaded_level(pack, 0));
    const int ticks = route.ticks;
    script_free(&route);
    return ticks;
}

TEST(a_pack_reads_nothing_outside_its_folder)
{
    const char *theme = read_file(source_path("tests/data/formats/theme-1"));
    write_file("private/secret.map", yard(2));
    write_file("private/secret.route", "60 right\n");
    write_file("private/pack", "name: Secret\n");
    write_file("above.theme", theme);
    write_file("hills/1-good.map", yard(2));
    write_file("hills/3-linked.map", text_of("theme: linked.theme\n\n%s", yard(3)));
    write_file("hills/4-above.map", text_of("theme: above.theme\n\n%s", yard(4)));
    write_file("hills/5-path.map", text_of("theme: ../above.theme\n\n%s", yard(5)));
    static const char *const links[][2] = {{"../private/secret.map", "hills/2-link.map"},
                                           {"../private/secret.route", "hills/1-good.route"},
                                           {"../private/pack", "hills/pack"},
                                           {"../private", "hills/world"},
                                           {"../above.theme", "hills/linked.theme"}};
    for (int i = 0; i < COUNT_OF(links); i++)
        assert_int_equal(symlink(links[i][0], links[i][1]), 0);
    const Opened *hills = opened("hills");
    assert_string_equal(listing(&hills->pack), "1-1 good in hills; ");
    assert_has(buffer_text(&hills->report.faults),
               "hills/2-link.map: it is a link to something outside the pack");
    assert_int_equal(route_ticks(&hills->pack), 0);
}

TEST(its_worlds_share_a_theme_at_its_top)
{
    write_file("hills/bog.theme", read_file(source_path("tests/data/formats/theme-1")));
    write_file("hills/low/a.map", text_of("theme: bog.theme\n\n%s", yard(1)));
    assert_true(loaded_level(&opened("hills")->pack, 0)->level.theme_text.length > 0);
}

TEST(a_route_is_a_ghost_only_if_it_wins_by_keys_alone)
{
    static const char *const bad[] = {"60 left\n", "set run_speed=9\n60 right\n", "sixty right\n",
                                      "40000 -\n60 right\n"};
    write_file("hills/a.map", yard(3));
    const Pack *pack = &opened("hills")->pack;
    for (int i = 0; i < COUNT_OF(bad); i++) {
        write_file("hills/a.route", bad[i]);
        assert_int_equal(route_ticks(pack), 0);
    }
    const Level *level = level_from(yard(3));
    static const struct {
        const char *offered;
        int kept_ticks;
    } offers[] = {{"60 right\n", 60}, {"70 right\n", 60}, {"50 right\n", 50}};
    for (int i = 0; i < COUNT_OF(offers); i++) {
        assert_true(route_file_offer(level, "hills/a.map",
                                     script_from(offers[i].offered, level_own_tuning(level)),
                                     &(Message){""}));
        assert_int_equal(route_ticks(pack), offers[i].kept_ticks);
    }
}

static void write_maps(const char *folder, int count, const char *text)
{
    for (int i = 0; i < count; i++)
        write_file(text_of("%s/%d.map", folder, i), text);
}

TEST(a_pack_past_a_limit_is_refused)
{
    Buffer tall = {0};
    buffer_printf(&tall, "@%*s\n", MAX_MAP_COLS - 1, "E");
    for (int row = 1; row < MAX_MAP_ROWS; row++)
        buffer_puts(&tall, "#\n");
    write_maps("many", MAX_PACK_MAPS + 1, yard(1));
    write_maps("wide", 4, keep_text(&tall));
    write_maps("heavy", 17, text_of(";%*s\n%s", MAX_PACK_FILE_BYTES - 99, "x", yard(1)));
    write_maps("one", 1, text_of(";%*s\n%s", MAX_PACK_FILE_BYTES, "x", yard(1)));
    write_file("empty/readme", "");
    assert_has(opened("many")->report.refusal.text, "the limit for a pack is 200");
    assert_has(opened("wide")->report.refusal.text, "16 million cells");
    assert_has(opened("heavy")->report.refusal.text, "16 MiB");
    assert_has(buffer_text(&opened("one")->report.faults), "a file in a pack is 1 MiB");
    assert_has(opened("empty")->report.refusal.text, "it has no maps");
    assert_int_equal(remove("many/0.map"), 0);
    assert_int_equal(opened("many")->pack.count, MAX_PACK_MAPS);
}

/* As the game would see it at its next start. */
static LevelProgress progress_in(const char *folder, const char *name)
{
    const Pack *pack = &opened(folder)->pack;
    Profile profile = profile_load(&(Home){.config = {"config"}, .data = {"data"}});
    level_history_note_pack(&profile, pack);
    assert_true(pack_find(pack, name) >= 0 && profile_save(&profile));
    const LevelProgress done =
        progress_of(&profile.progress, &pack->entries[pack_find(pack, name)].id);
    profile_free(&profile);
    return done;
}

static void win_all(const char *folder)
{
    const Pack *pack = &opened(folder)->pack;
    Profile profile = profile_load(&(Home){.config = {"config"}, .data = {"data"}});
    for (int i = 0; i < pack->count; i++)
        profile_add_progress(
            &profile, &(Record){.id = pack->entries[i].id, .wins = 1, .best_ticks = 100 + i});
    assert_true(profile_save(&profile));
    profile_free(&profile);
}

static void assert_kept(const char *folder, const char *name, int best_ticks, int earlier_ticks)
{
    const LevelProgress done = progress_in(folder, name);
    assert_int_equal(done.wins, 1);
    assert_int_equal(done.best_ticks, best_ticks);
    assert_int_equal(done.earlier_ticks, earlier_ticks);
}

TEST(reordering_renaming_and_updating_a_pack_lose_no_progress)
{
    write_file("hills/1-a.map", yard(1));
    write_file("hills/2-b.map", yard(2));
    write_file("hills/pack", "id: 1\n");
    win_all("hills");
    write_file("hills/new/0-c.map", yard(3));
    assert_int_equal(rename("hills/1-a.map", "hills/new/3-a.map"), 0);
    assert_kept("hills", "a", 100, 0);
    assert_false(progress_in("hills", "c").played);

    /* Renamed and updated at once, so that only its id says which pack it is. */
    write_file("hills/pack", "id: 1\nname: Highlands\n");
    assert_int_equal(rename("hills", "hills-2"), 0);
    write_file("hills-2/2-b.map", yard(4));
    assert_kept("hills-2", "b", 0, 101);

    assert_int_equal(rename("hills-2/new/3-a.map", "hills-2/first.map"), 0);
    assert_kept("hills-2", "first", 100, 0);
    write_file("hills-2/first.map", yard(5));
    assert_kept("hills-2", "first", 0, 100);
}

TEST(a_named_pack_keeps_its_progress_when_every_map_and_its_folder_change)
{
    write_file("hills/pack", "name: Hills\n");
    write_file("hills/1-a.map", yard(1));
    win_all("hills");
    write_file("download/pack", "name: Hills\n");
    write_file("download/5-a.map", yard(2));
    assert_kept("download", "a", 0, 100);
    write_file("other/1-a.map", yard(3));
    assert_false(progress_in("other", "a").played);
}

static bool is_unplayed(const char *folder, const char *name)
{
    const LevelProgress done = progress_in(folder, name);
    return !done.played && !done.earlier_ticks;
}

TEST(a_pack_that_shares_a_map_shares_only_that_and_takes_nothing)
{
    for (int i = 0; i < 2; i++) {
        const char *pack = i ? "second" : "first";
        write_file(text_of("%s/pack", pack), text_of("name: %s\n", pack));
        write_file(text_of("%s/1-intro.map", pack), yard(1));
        write_file(text_of("%s/2-finale.map", pack), yard(2 + i));
    }
    win_all("first");
    assert_kept("second", "intro", 100, 0);
    assert_true(is_unplayed("second", "finale"));
    write_file("first/1-intro.map", yard(8));
    write_file("first/2-finale.map", yard(9));
    assert_kept("first", "intro", 0, 100);
    assert_kept("first", "finale", 0, 101);
}

TEST(packs_are_told_apart_by_their_ids_or_else_by_where_they_are)
{
    write_file("a/maps/1-one.map", yard(1));
    write_file("b/maps/1-one.map", yard(2));
    win_all("a/maps");
    assert_true(is_unplayed("b/maps", "one"));
    write_file("a/maps/1-one.map", yard(3));
    assert_kept("a/maps", "one", 0, 100);

    assert_true(pack_folder_create("a/maps", "Maps", &(Message){""}) &&
                pack_folder_create("b/maps", "Maps", &(Message){""}));
    win_all("a/maps");
    assert_true(is_unplayed("b/maps", "one"));
}

TEST(a_map_that_takes_anothers_number_is_unplayed_and_the_other_stays_won)
{
    write_file("hills/01.map", yard(1));
    win_all("hills");
    write_file("hills/01.map", yard(2));
    write_file("hills/02.map", yard(1));
    assert_true(is_unplayed("hills", "01"));
    assert_kept("hills", "02", 100, 0);
    write_file("hills/02.map", yard(3));
    assert_true(is_unplayed("hills", "01"));
    assert_kept("hills", "02", 0, 100);
}

TEST(a_map_that_takes_anothers_name_in_an_earlier_world_is_unplayed)
{
    write_file("hills/2-caves/01-intro.map", yard(1));
    win_all("hills");
    write_file("hills/1-fields/01-intro.map", yard(2));
    assert_true(is_unplayed("hills", "1-fields/01-intro.map"));
    assert_kept("hills", "2-caves/01-intro.map", 100, 0);
}

TEST(a_renamed_map_takes_the_win_on_an_earlier_drawing_with_it)
{
    write_file("hills/1-a.map", yard(1));
    win_all("hills");
    write_file("hills/1-a.map", yard(2));
    assert_kept("hills", "a", 0, 100);
    write_file("hills/1-a.map", yard(3));
    write_file("hills/2-b.map", yard(2));
    assert_kept("hills", "b", 0, 100);
    assert_true(is_unplayed("hills", "a"));
}

/* As version 1.1 left a win on yard(1): under the pack's name, and with the path in its replay. */
static void write_old_win(const char *id, const char *played_as)
{
    const Level *old = level_from(yard(1));
    write_file(
        "data/progress",
        text_of("grapnel progress 3\n%s: wins 1 deaths 0 gems 0 best 100 revision %016" PRIx64 "\n",
                id, old->revision));
    write_file(text_of("data/replays/map-%016" PRIx64 ".last.replay", old->revision),
               replay_of_dash(old, played_as, 0));
}

TEST(an_old_record_of_a_pack_with_no_name_goes_only_to_the_folder_where_it_was_played)
{
    write_file("a/maps/2-one.map", yard(2));
    write_file("b/maps/1-one.map", yard(3));
    write_old_win("maps/one", "maps/1-one.map"); /* which could be either */
    assert_true(is_unplayed("b/maps", "one"));
    write_old_win("maps/one", text_of("%s/a/./maps/1-one.map", path_real(".").text));
    assert_true(is_unplayed("b/maps", "one"));
    assert_kept("a/maps", "one", 0, 100);
}

TEST(an_old_record_stays_with_its_drawing_when_another_map_has_taken_its_name)
{
    for (int is_named = 0; is_named < 2; is_named++) {
        write_old_win("hills/intro", text_of("%s/hills/02-intro.map", path_real(".").text));
        write_file("hills/pack", is_named ? "name: hills\n" : "");
        write_file("hills/01-intro.map", yard(2));
        write_file("hills/02-intro.map", yard(1));
        assert_true(is_unplayed("hills", "01-intro.map"));
        write_file("hills/02-intro.map", yard(3));
        assert_kept("hills", "02-intro.map", 0, 100);
        assert_true(is_unplayed("hills", "01-intro.map"));
    }
}

TEST(a_pack_with_an_id_takes_nothing_from_another_of_its_name)
{
    write_old_win("Hills/a", "hills/1-a.map");
    write_file("hills/pack", "id: 1\nname: Hills\n");
    write_file("hills/1-a.map", yard(2));
    assert_true(is_unplayed("hills", "a"));
}

TEST(names_as_windows_leaves_them_are_read_and_a_map_with_no_suffix_is_named)
{
    write_file("outer/hills/Pack.txt", "name: Hills\n");
    write_file("outer/hills/level10.map", yard(1));
    write_file("outer/hills/LEVEL10.ROUTE", "60 right\n");
    write_file("outer/hills/level2.map.txt", yard(2));
    write_file("outer/hills/level3", yard(3));
    write_file("outer/hills/tops/1-top.map", yard(4));
    const Pack *pack = &opened("outer")->pack;
    assert_string_equal(listing(pack),
                        "1-1 level2 in Hills; 1-2 level10 in Hills; 2-1 top in Tops; ");
    Script route = pack_route(loaded_level(pack, 1));
    assert_int_equal(route.ticks, 60);
    script_free(&route);
    Buffer warnings = {0};
    pack_listing_warn(&warnings, pack->folder.text);
    assert_string_equal(
        keep_text(&warnings),
        "outer/hills/level3: warning: it is a map, but is not played; end its name with .map\n");
}

static PackEntry first_by_index(void)
{
    Opened result;
    assert_true(
        pack_folder_open("hills", KEY_BY_IDENTITY, &(Path){"data"}, &result.pack, &result.report));
    const PackEntry first = result.pack.entries[0];
    pack_free(&result.pack);
    pack_report_free(&result.report);
    return first;
}

TEST(a_packs_index_stands_in_for_its_maps_until_they_change)
{
    char key[PACK_KEY_SIZE];
    write_file("hills/a.map", "name: Field#1\npar: 3\n\n@ * E\n#####\n");
    pack_key_of_place("hills", key);
    const char *index = text_of("data/index/%s", key);
    const PackEntry parsed = first_by_index();
    for (int tries = 0; !file_exists(index) && tries < 1000; tries++) {
        poll(NULL, 0, 50); /* until the map is old enough */
        first_by_index();
    }
    const char *text = read_file(index);
    write_file(index, text_of("%.*s32\n", (int)(strlen(text) - strlen("31\n")), text));
    const PackEntry indexed = first_by_index();
    assert_string_equal(indexed.title, "Field#2");
    assert_true(indexed.id.revision == parsed.id.revision && indexed.par_ticks == 180 &&
                indexed.gem_count == 1);
    write_file("hills/a.map", "name: Field#3\npar: 3\n\n@ * E\n#####\n");
    assert_string_equal(first_by_index().title, "Field#3");
}
