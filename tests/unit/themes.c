#include "format/theme_reader.h"
#include "support/stage.h"

#define FACE "111111 eeeeee | 0 15 | black white\n"
#define ROCK "top: " FACE "side: " FACE "underside: " FACE "rock: " FACE
#define SKY "sky: 102030 | 17 | blue\n"

static const char *first_fault(Faults *faults)
{
    Buffer text = {0};
    if (faults->count)
        fault_write(&text, "", &faults->list[0]);
    faults_free(faults);
    return keep_text(&text);
}

static const char *theme_fault(const char *text)
{
    Theme theme;
    Faults faults = {0};
    const bool sound = theme_parse(&theme, span_of(text), &faults);
    assert_int_equal(sound, faults.count == 0);
    return first_fault(&faults);
}

static const char *load_fault(const char *path, PackLevel *loaded)
{
    Faults faults = {0};
    pack_load_file(path, loaded, &faults);
    return first_fault(&faults);
}

TEST(each_shipped_theme_has_layers_at_several_distances_and_something_adrift)
{
    int count = 0;
    for (const Embedded *shipped_theme = embedded_themes; shipped_theme->name;
         shipped_theme++, count++) {
        Theme theme;
        assert_string_equal(theme_fault(shipped_theme->text), "");
        theme_parse(&theme, span_of(shipped_theme->text), &(Faults){0});
        assert_true(theme.layer_count >= 2 && theme.motes.percent > 0);
        const BackdropLayer *nearest = &theme.layers[theme.layer_count - 1];
        while (nearest->figure) /* which has no distance */
            nearest--;
        assert_true(theme.layers[0].distance > nearest->distance);
    }
    assert_true(count >= 5);
}

TEST(the_sample_of_the_first_version_still_reads)
{
    assert_string_equal(theme_fault(read_file(source_path("tests/data/formats/theme-1"))), "");
    assert_string_equal(theme_fault(read_file(source_path("tests/data/formats/theme-2"))), "");
}

TEST(a_ramp_is_blended_in_24_bits_and_only_ever_the_named_colours_in_fewer)
{
    Paint paint = {0};
    Message why;
    assert_true(paint_parse(&paint, span_of("000000 #808080/50 | 17 - | red bright-blue"), &why));
    assert_true(paint_parse(&paint, span_of("800000|200|grey"), &why));
    assert_int_equal(paint_at(&paint, DEPTH_24BIT, 0, RAMP_END / 2).colour, 0x404040);
    assert_int_equal(paint_at(&paint, DEPTH_24BIT, 0, RAMP_END / 2).opacity, 75);
    assert_int_equal(paint_at(&paint, DEPTH_24BIT, LAST_HOUR / 2, 0).colour, 0x400000);
    assert_int_equal(paint_at(&paint, DEPTH_256, 49, RAMP_END / 2).colour, colour_numbered(17));
    assert_int_equal(paint_at(&paint, DEPTH_256, 49, RAMP_END).opacity, 0);
    assert_int_equal(paint_at(&paint, DEPTH_256, 51, 0).colour, colour_numbered(200));
    assert_int_equal(paint_stop(&paint, DEPTH_16, 0, 1).colour, colour_numbered(BRIGHT + BLUE));
    assert_int_equal(paint_at(&paint, DEPTH_NONE, 0, 0).opacity, 0);
}

TEST(a_fault_in_a_theme_names_its_place_and_its_cause)
{
    static const char *const cases[][2] = {
        {"skye: 102030 | 17 | blue\n", "1:1: unknown theme key 'skye'; did you mean 'sky'?"},
        {"sky: 102030\n", "1:1: give the colours for 24 bits, for 256 and for 16"},
        {"sky: 102030 | 17 | blue | 4\n", "give the colours"},
        {"sky: 10203g | 17 | blue\n", "not '10203g'"},
        {"sky: 102030/101 | 17 | blue\n", "percent opaque"},
        {"sky: 102030 | 256 | blue\n", "from 0 to 255"},
        {"sky: 102030 | 17 | bleu\n", "did you mean 'blue'?"},
        {SKY SKY SKY SKY SKY, "5:1: colours can be given for at most 4 hours"},
        {"distance: 3\n", "put 'layer: NAME' above it"},
        {"layer: a\ndistance: 0\n", "2:1: distance takes a number from 1 to 1000"},
        {"layer: a\nto:\n", "to takes a number"},
        {"motes: 1 @\n", "not '@'"},
        {"tufts: 5 \x1b[2J\n", "not '?[2J'"},
        {"sky: 102030 | - | blue\n" ROCK, "a theme needs a line 'sky', with no '-'"},
        {SKY, "a theme needs a line 'top'"},
        {"grapnel theme 3\n", "from a newer grapnel"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_has(theme_fault(cases[i][0]), cases[i][1]);
}

TEST(a_map_may_bring_a_theme_of_its_own_from_beside_it)
{
    PackLevel loaded;
    Theme theme;
    write_file("pack/bog.map", "name: Bog\ntheme: bog.theme\n@E\n##\n");
    assert_has(load_fault("pack/bog.map", &loaded), ":2:1: bog.theme: ");
    level_free(&loaded.level);
    write_file("pack/bog.theme", SKY "rock: 12 | 1 | red\n");
    assert_has(load_fault("pack/bog.map", &loaded), ":2:1: bog.theme:2:1: a 24-bit colour is like");
    level_free(&loaded.level);
    write_file("pack/bog.theme", SKY ROCK);
    assert_string_equal(load_fault("pack/bog.map", &loaded), "");
    level_theme(&loaded.level, &theme);
    level_free(&loaded.level);
    assert_int_equal(paint_at(&theme.sky, DEPTH_24BIT, 0, 0).colour, 0x102030);

    write_file("pack/bog.map", "theme: ../bog.theme\n@E\n##\n");
    assert_has(load_fault("pack/bog.map", &loaded), "lies beside the map");
    level_free(&loaded.level);
}

TEST(a_map_whose_own_theme_is_not_to_be_had_as_in_a_replay_gets_the_default)
{
    const Look look = full_look(DEPTH_24BIT, 1);
    assert_string_equal(stage_ansi(stage_open("theme: bog.theme\n@E\n##\n", 40, 12, look)),
                        stage_ansi(stage_open("@E\n##\n", 40, 12, look)));
}

static Colour low_sky(Stage *stage)
{
    const Painter painter = level_view_painter(&stage->view, &stage->canvas);
    return painter_tint(&painter, &painter.theme->sky, RAMP_END / 2).colour;
}

TEST(the_meadow_darkens_level_by_level_and_the_last_level_breaks_into_dawn)
{
    Colour green = 256;
    for (int index = 0; shipped(index)->role == LEVEL_ON_PATH; index++) {
        const Colour next =
            low_sky(stage_open_shipped(index, 80, 24, full_look(DEPTH_24BIT, 1))) >> 8 & 0xFF;
        assert_true(next < green);
        green = next;
    }
    Stage *stage = stage_open_shipped(shipped_index("daybreak"), 80, 24, full_look(DEPTH_24BIT, 1));
    const Colour night = low_sky(stage) & 0xFF;
    while (stage_follow_route(stage))
        continue;
    stage_draw(stage);
    assert_true((low_sky(stage) & 0xFF) > 3 * night);
}

TEST(the_theme_and_the_hour_are_no_part_of_a_revision)
{
    assert_true(level_from("theme: forge\nhour: 3 to 9\n@E\n##\n")->revision ==
                level_from("@E\n##\n")->revision);
}
