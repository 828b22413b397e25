#include "base/text.h"
#include "base/utf8.h"
#include "format/level_reader.h"
#include "format/script_text.h"
#include "support/worlds.h"

typedef struct {
    const char *text;
    const char *fault; /* how the one message starts, after the file's name */
} BadFile;

static const char *messages_of(Faults *faults)
{
    Buffer text = {0};
    for (int i = 0; i < faults->count; i++) {
        fault_write(&text, "f", &faults->list[i]);
        buffer_puts(&text, "\n");
    }
    faults_free(faults);
    return keep_text(&text);
}

static const char *map_faults(const char *text)
{
    Level level;
    Faults faults = {0};
    level_parse(&level, span_of(text), &faults);
    level_free(&level);
    return messages_of(&faults);
}

static void assert_one_fault(const char *messages, const char *start)
{
    require(strncmp(messages, text_of("f:%s", start), strlen(start) + 2) == 0 &&
                strchr(messages, '\n')[1] == '\0',
            "wanted only \"%s\", but got:\n%s", start, messages);
}

static const char *repeated(const char *text, int times)
{
    Buffer all = {0};
    while (times-- > 0)
        buffer_puts(&all, text);
    return keep_text(&all);
}

TEST(every_map_fault_names_its_line_and_column)
{
    static const BadFile maps[] = {
        {"", "1:1: the map has no grid"},
        {"name: x\n\n E\n", "3:1: the map has no start"},
        {" @\n", "1:1: the map has no exit"},
        {"@E\n  @\n", "2:3: a second start '@'; the first is on line 1"},
        {"@E \xC3\xA9\n", "1:4: unknown tile '\xC3\xA9'"},
        {"@E O\n", "1:4: unknown tile 'O'; did you mean 'o' (ring)?"},
        {"@E\x1b\n", "1:3: unknown tile U+001B"},
        {"@\tE\n", "1:2: a tab in the grid"},
        {"@E\n ; no\n", "2:2: a comment inside the grid"},
        {"@E\nname: x\n", "2:1: a header line inside the grid"},
        {"name First\n@E\n", "1:1: this looks like words"},
        {"par: 1:75\n@E\n", "1:6: par must be a time"},
        {"nmae: x\n@E\n", "1:1: unknown header key 'nmae'; did you mean 'name'?"},
        {"name: a\nNAME: b\n@E\n", "2:1: a second 'NAME'; the first is on line 1"},
        {"physics: clasic\n@E\n", "1:10: unknown preset 'clasic'; did you mean 'classic'?"},
        {"camera: zoom\n@E\n", "1:9: unknown camera 'zoom'; use one of: static, rolling"},
        {"goal: egde\n@\n", "1:7: unknown goal 'egde'; did you mean 'edge'?"},
        {"theme: cave\n@E\n", "1:8: unknown theme"},
        {"par: soon\n@E\n", "1:6: par must be a time"},
        {"run_speed: nan\n@E\n", "1:12: run_speed must be a number from 0.1 to 256"},
        {"run_speed: 1e999\n@E\n", "1:12: run_speed must be a number"},
        {"run_speed: 2,5\n@E\n", "1:12: run_speed must be a number"},
        {"air_jumps: 1.5\n@E\n", "1:12: air_jumps must be a whole number"},
        {"hook: ring\n@E\n", "1:7: unknown hook 'ring'; did you mean 'rings'?"},
        {"jump_height: 9\nphysics: sky\n@E\n",
         "1:1: this physics cannot honour jump_height; the presets that can: arc, modern"},
        {"@E 4\n", "1:4: marker 4 is not defined"},
        {"1: sgin Hi\n@E1\n", "1:4: unknown marker 'sgin'; did you mean 'sign'?"},
        {"1: sign\n@E1\n", "1:4: the sign needs some words"},
        {"1: ring to 2\n@E1\n", "1:4: expected 'ring to DIGIT in TICKS'"},
        {"1: bat to 2 in 9\n@E1\n", "1:1: marker 1 moves to 2, which is not in the grid"},
        {"1: bat to 2 in 1\n@E1  2\n",
         "2:3: this moves faster than 6 units a tick; give it at least 4 ticks"},
    };
    for (int i = 0; i < COUNT_OF(maps); i++)
        assert_one_fault(map_faults(maps[i].text), maps[i].fault);
    assert_has(map_faults("\xC3\xA9?@E\n"), "\nf:1:2: unknown tile '?'");
}

TEST(another_kind_of_file_is_told_once_that_it_is_not_a_map)
{
    const char *const files[] = {
        "{\n \"__header__\": {\n  \"app\": \"LDtk\"\n }\n}\n",
        text_of("{ \"layers\": [{\"data\": [%s1]}]}\n", repeated("0, ", 3000)),
        "<?xml version=\"1.0\"?>\n<map>\n</map>\n",
        "return {\n  version = \"1.10\",\n}\n",
        repeated("-1,-1,3,3,12,-1\n", 9),
        "grapnel replay 1\nlevel: m\n",
        "1,1,1,1\n0,0,-1,0\n2,2,2,2\n",
        "1;1\n0;2\n",
        "1 1 0\n0 2 2\n",
        "{}\n",
        "[]\n",
        "{\n // c\n \"a\":1 }\n",
    };
    for (int i = 0; i < COUNT_OF(files); i++)
        assert_one_fault(map_faults(files[i]), "1:1: this is not a grapnel map");
    assert_has(map_faults("\x1b[32m@ E\x1b[0m\n###\n"), "colour codes");
    assert_has(map_faults(text_of("@E\n%s\n", repeated("X", 60))), "2:1: unknown tile 'X'");
    assert_has(map_faults("a E\n###\n"), "1:1: unknown tile 'a'");
}

TEST(each_limit_is_allowed_and_one_more_is_refused)
{
    static const struct {
        const char *piece;
        int limit;
        const char *fault;
    } limits[] = {
        {"#", MAX_MAP_COLS, "2:4097: this row is 4097 columns wide"},
        {"#\n", MAX_MAP_ROWS - 1, "1025:1: the grid is too tall"},
        {"*", MAX_GEMS, "2:1025: too many gems"},
        {"K", MAX_KEYS, "2:33: too many keys"},
        {"D ", MAX_DOORS, "2:65: too many doors"},
        {"+ ", MAX_SLABS, "2:257: too many crumbling slabs"},
        {"C", MAX_CHECKPOINTS, "2:257: too many checkpoints"},
        {"b", MAX_MOVERS, "2:65: too many creatures"},
    };
    for (int i = 0; i < COUNT_OF(limits); i++) {
        assert_string_equal(
            map_faults(text_of("@E\n%s", repeated(limits[i].piece, limits[i].limit))), "");
        assert_one_fault(
            map_faults(text_of("@E\n%s", repeated(limits[i].piece, limits[i].limit + 1))),
            limits[i].fault);
    }
}

TEST(every_script_fault_names_its_line_and_column)
{
    static const BadFile scripts[] = {
        {"1 -\n3 rihgt\n", "2:3: unknown action 'rihgt'; did you mean 'right'?"},
        {"right\n", "1:1: a line starts with a count"},
        {"-1 right\n", "1:1: a line starts with a count"},
        {"5\n", "1:1: the count needs actions"},
        {"1000000000000 -\n", "1:1: the run would pass the limit of 24 hours"},
        {"5184000 -\n1 -\n", "2:1: the run would pass the limit"},
        {"1 rope=5\n", "1:3: expected rope=X,Y"},
        {"1 rope=100001,0\n", "1:3: expected rope=X,Y"},
        {"phsyics arc\n", "1:1: unknown word 'phsyics'; did you mean 'physics'?"},
        {"set run_sped=1\n", "1:5: unknown tunable 'run_sped'; did you mean 'run_speed'?"},
        {"physics sky\nset jump_height=9\n", "2:5: this physics cannot honour jump_height"},
    };
    for (int i = 0; i < COUNT_OF(scripts); i++) {
        Faults faults = {0};
        Script script =
            script_parse(span_of(scripts[i].text), preset_tuning(PRESET_MODERN), &faults);
        script_free(&script);
        assert_one_fault(messages_of(&faults), scripts[i].fault);
    }
}

TEST(a_script_is_written_as_it_is_read)
{
    const char *text = "4 right\n12 right jump\nphysics timed\nset planet=moon\nset metre=1.1\n1 "
                       "rope=60.25,-24\n30 -\n";
    Buffer written = {0};
    script_write(&written, script_from(text, preset_base()));
    assert_string_equal(keep_text(&written), text);
}

static const char *decoded(const char *bytes, size_t length)
{
    Buffer text = text_clean((Span){bytes, length});
    return keep_text(&text);
}

TEST(text_reads_the_same_however_it_was_saved)
{
    static const char *const forms[] = {"a\xC3\xA9\r\n b\r\n", "a\xC3\xA9\r b",
                                        "\xEF\xBB\xBF"
                                        "a\xC3\xA9 \t\n b",
                                        "a\xC3\xA9\xC2\xA0\n\xC2\xA0"
                                        "b\n"};
    const char *wanted = "a\xC3\xA9\n b\n";
    for (int i = 0; i < COUNT_OF(forms); i++)
        assert_string_equal(decoded(forms[i], strlen(forms[i])), wanted);
}

TEST(a_byte_that_is_not_utf8_is_kept_and_warned_of_and_changes_no_revision)
{
    const char *map = decoded("name: \xCF\xF0\r\n1: sign a\xE9\r\n; \xED\xB0\x80\r\n@1E", 32);
    Faults warnings = {0};
    faults_warn_of_encoding(&warnings, span_of(map));
    assert_string_equal(map, "name: \xCF\xF0\n1: sign a\xE9\n; \xED\xB0\x80\n@1E\n");
    assert_string_equal(messages_of(&warnings),
                        "f:1:7: warning: the byte 0xCF is not UTF-8; " UTF8_CURE "\n"
                        "f:2:10: warning: the byte 0xE9 is not UTF-8; " UTF8_CURE "\n"
                        "f:3:3: warning: the byte 0xED is not UTF-8; " UTF8_CURE "\n");
    assert_int_equal(level_from(map)->revision, level_from("@ E\n")->revision);
    assert_has(replay_of_dash(level_from(text_of("%s###\n", map)), "m", 0), "a\xEF\xBF\xBD\n");
    assert_one_fault(map_faults("@\xA0 E\n"), "1:2: this byte is not UTF-8; save");
    assert_string_equal(decoded("a\0z", 3), "a\xEF\xBF\xBDz\n");
}

TEST(a_character_is_as_wide_as_the_c_library_says_in_any_locale)
{
    assert_int_equal(utf8_width(0x2B50), 2); /* a star */
    assert_int_equal(utf8_width(0xE31), 0);  /* a Thai vowel mark */
    assert_int_equal(utf8_width(0xE9), 1);
    assert_int_equal(utf8_lower(0x401), 0x451);
}

TEST(a_message_never_carries_a_control_sequence)
{
    assert_has(map_faults("physics: \x1b]0;\xC2\x9B\x07\n@E\n"), "'?]0'");
    assert_has(map_faults("camera: a\xC2\x9Bz\n@E\n"), "'a?z'");
}

TEST(the_preset_comes_first_then_the_header_then_the_choice)
{
    const Level *level =
        level_from("Run_Speed: 5 ; fast\nair_jumps: 1\njump_height: 20\nPHYSICS: Arc\n@E\n");
    Rules choice = {true, PRESET_CLASSIC, *script_from("set air_jumps=2", preset_base())};
    Tuning tuning;
    Message why;
    assert_true(level_tuning(level, &choice, &tuning, &why));
    assert_true(tuning.jump_speed == 14 && tuning.run_speed == 5 && tuning.air_jumps == 2);
    assert_near(level_own_tuning(level).jump_height, 20, 0);
}

TEST(exported_header_lines_give_the_same_tuning)
{
    Tuning tuning = preset_tuning(PRESET_MODERN);
    Buffer header = {0};
    tuning_set(&tuning, TUNABLE(gravity), 0.35F);
    tuning_set(&tuning, TUNABLE(hook), HOOK_RINGS);
    rules_write_header(&header, PRESET_MODERN, &tuning);
    const Tuning read_back = level_own_tuning(level_from(text_of("%s@E\n", keep_text(&header))));
    assert_true(tuning_equal(&tuning, &read_back));
}

TEST(the_manual_lists_every_tunable_with_its_range_and_every_tile)
{
    const char *physics = read_file(source_path("docs/physics.md"));
    const char *maps = read_file(source_path("docs/maps.md"));
    for (int i = 0; i < tunable_count; i++) {
        const Tunable *t = &tunables[i];
        assert_has(physics, t->kind <= VALUE_WHOLE
                                ? text_of("| `%s` | %g to %g |", t->name, t->low, t->high)
                                : text_of("| `%s` |", t->name));
    }
    for (int tile = TILE_ROCK; tile < TILE_WRITTEN_COUNT; tile++)
        assert_has(maps, text_of("`%c`", tile_kinds[tile].symbol));
}
