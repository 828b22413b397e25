/* What holds, what harms and what can be hooked is plain in every theme, and to every eye. */

#include "core/rope/release.h"
#include "format/theme_reader.h"
#include "support/stage.h"

typedef enum { EYE_USUAL, EYE_PROTAN, EYE_DEUTAN, EYE_COUNT } Eye;

/* One of everything, at the height of the brightest sky and across the sun. */
#define SAMPLER                                                                         \
    "1: platform to 2 in 60\n3: bat to 4 in 60\n5: ring to 6 in 60\n7: sign s\n"        \
    "##########%%%%%%%%~~~~~~~~++++                                               .\n"  \
    "   vvvv                                       *  o   K    *   o  *   o        \n"  \
    "\n\n\n"                                                                            \
    "                  o          5   6         3        4 o  *  K  o  *           \n"  \
    "\n\n\n"                                                                            \
    "                          =====   111  2      <#>    H  * ===  Q  T $ +G+     \n"  \
    "                                              <%>    H                        \n"  \
    "   @  C    C  7  S   *    ^^^  D  b    u   #   D  7  H  C ^^^ S  E       b    \n"  \
    "#############################################%%%%%%%%###########~~~~~~~#######\n"  \
    "#############################################%%%%%%%%###########~~~~~~~#######\n"  \
    "\n\n\n  *    o     K          E          *       o        K      E             \n" \
    "\n\n ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n"

typedef struct {
    double red, green, blue;
} Light;

/* In linear light, after the simulation of Vienot, Brettel and Mollon (1999). */
static Light light_of(Colour colour, Eye eye)
{
    static const double red_share[EYE_COUNT] = {[EYE_PROTAN] = 0.1124, [EYE_DEUTAN] = 0.2928};
    static double levels[256];
    for (int i = levels[255] > 0 ? 256 : 0; i < 256; i++)
        levels[i] = i <= 10 ? i / 255.0 / 12.92 : pow((i / 255.0 + 0.055) / 1.055, 2.4);
    const Colour rgb = colour_rgb(colour);
    Light light = {levels[rgb >> 16], levels[rgb >> 8 & 0xFF], levels[rgb & 0xFF]};
    if (eye != EYE_USUAL)
        light.red = light.green = red_share[eye] * light.red + (1 - red_share[eye]) * light.green;
    return light;
}

/* WCAG 2's relative luminance. */
static double luminance(Colour colour, Eye eye)
{
    const Light light = light_of(colour, eye);
    return 0.2126 * light.red + 0.7152 * light.green + 0.0722 * light.blue;
}

static double contrast(Pen pen, Eye eye)
{
    const double fore = luminance(pen.fore, eye) + 0.05;
    const double back = luminance(pen.back, eye) + 0.05;
    return fmax(fore / back, back / fore);
}

static double lab_curve(double share)
{
    return share > 0.008856 ? cbrt(share) : 7.787 * share + 16 / 116.0;
}

/* CIELAB, of a cell seen from far enough for its glyph to blend into its background. */
static void lab_of(const Cell *cell, Eye eye, double lab[3])
{
    const double ink = cell->glyph == ' '                 ? 0
                       : cell->glyph == '#'               ? 0.28
                       : strchr(".,'`", (int)cell->glyph) ? 0.04
                                                          : 0.09;
    const Light back = light_of(cell->pen.back, eye);
    const Light fore = ink > 0 ? light_of(cell->pen.fore, eye) : back;
    const Light mix = {back.red + (fore.red - back.red) * ink,
                       back.green + (fore.green - back.green) * ink,
                       back.blue + (fore.blue - back.blue) * ink};
    const double x =
        lab_curve((0.4124 * mix.red + 0.3576 * mix.green + 0.1805 * mix.blue) / 0.9505);
    const double y = lab_curve(0.2126 * mix.red + 0.7152 * mix.green + 0.0722 * mix.blue);
    const double z = lab_curve((0.0193 * mix.red + 0.1192 * mix.green + 0.9505 * mix.blue) / 1.089);
    lab[0] = 116 * y - 16;
    lab[1] = 500 * (x - y);
    lab[2] = 200 * (y - z);
}

static double delta_e(const Cell *a, const Cell *b, Eye eye)
{
    double labs[2][3];
    lab_of(a, eye, labs[0]);
    lab_of(b, eye, labs[1]);
    return hypot(hypot(labs[0][0] - labs[1][0], labs[0][1] - labs[1][1]), labs[0][2] - labs[1][2]);
}

typedef struct {
    int all, by_colour;
} EdgeCount;

/*
 * The wall just behind each face must differ from the bare air before it, by four times what can
 * just be noticed. Or else it must have a texture that stands out, which the air has not.
 */
static void check_edges(const Canvas *canvas, const char *where, EdgeCount *count)
{
    const int steps[] = {1, -1, canvas->cols, -canvas->cols};
    for (int i = 2 * canvas->cols; i < canvas->cols * (canvas->rows - 2); i++) {
        for (int side = 0; canvas->roles[i] == ROLE_FACE && side < COUNT_OF(steps); side++) {
            const Cell *air = &canvas->cells[i + steps[side]];
            const Cell *solid = &canvas->cells[i - steps[side]];
            if (canvas->roles[i + steps[side]] != ROLE_AIR ||
                canvas->roles[i - steps[side]] != ROLE_BURIED || air->glyph != ' ' ||
                (i + 1) % canvas->cols < 2)
                continue;
            for (Eye eye = EYE_USUAL; eye < EYE_COUNT; eye++) {
                const bool differs = delta_e(solid, air, eye) >= 9.2;
                require(differs || (solid->glyph != ' ' && contrast(solid->pen, eye) >= 3),
                        "%s: '%c' on %x is only %.1f from the air's %x, for eye %d", where,
                        (char)solid->glyph, solid->pen.back, delta_e(solid, air, eye),
                        air->pen.back, eye);
                count->all++;
                count->by_colour += differs;
            }
        }
    }
}

/* Returns how many cells there were to check. */
static int check_contrast(const Canvas *canvas, const char *where)
{
    int count = 0;
    Pen passed = pen_unknown();
    for (int i = 0; i < canvas->cols * canvas->rows; i++) {
        const Cell *cell = &canvas->cells[i];
        if (canvas->roles[i] < ROLE_FACE || cell->glyph == ' ')
            continue;
        count++;
        for (Eye eye = EYE_USUAL;
             memcmp(&passed, &cell->pen, sizeof passed) != 0 && eye < EYE_COUNT; eye++)
            require(contrast(cell->pen, eye) >= 3,
                    "%s: '%c' is %x on %x, which is %.2f to 1 for eye %d", where, (char)cell->glyph,
                    cell->pen.fore, cell->pen.back, contrast(cell->pen, eye), eye);
        passed = cell->pen;
    }
    return count;
}

TEST(all_that_can_be_touched_has_a_contrast_of_3_to_1_in_every_theme_at_every_hour_and_depth)
{
    for (const Embedded *theme = embedded_themes; theme->name; theme++) {
        for (int i = 0; i < 4 * 3 * MAX_ZOOM; i++) {
            const int zoom = 1 + i % MAX_ZOOM;
            const char *header =
                text_of("theme: %s\nhour: %d\n", theme->name, i / 9 * LAST_HOUR / 3);
            Stage *stage = stage_open(text_of("%s%s", header, SAMPLER), 78 * zoom, 21 * zoom + 2,
                                      full_look((ColourDepth)(DEPTH_16 + i / 3 % 3), zoom));
            stage->look.unicode = i % 2;
            stage_play(stage, "16 right, 12 right jump, 9 rope");
            assert_true(stage->playback.world.hero.rope.held);
            assert_true(check_contrast(stage_draw(stage), header) > 250 * zoom);
            stage->look.detail = DETAIL_PLAIN;
            check_contrast(stage_draw(stage), header);
        }
    }
}

/* Blocks of each kind of wall, at every height and all across the backdrop. */
static const char *chequers(int offset)
{
    Buffer map = {0};
    for (int row = 0; row < 22; row++) {
        for (int col = 0; col < 80; col++) {
            const int across = col + 3 * offset;
            const int down = row + offset;
            const bool is_wall = across % 9 < 5 && down % 6 < 4;
            buffer_printf(&map, "%c",
                          row == 21 && col == 8 ? '@'
                          : is_wall             ? "##%#~"[(across / 9 + down / 6 + offset) % 5]
                                                : '.');
        }
        buffer_puts(&map, "\n");
    }
    return keep_text(&map);
}

TEST(which_side_of_an_edge_is_solid_is_plain_in_every_theme_at_every_hour_and_depth_to_every_eye)
{
    for (const Embedded *theme = embedded_themes; theme->name; theme++) {
        EdgeCount count = {0};
        for (int i = 0; i < 7 * 3 * 3; i++) {
            const char *header =
                text_of("theme: %s\nhour: %d\ngoal: none\n", theme->name, i / 9 * LAST_HOUR / 6);
            Stage *stage = stage_open(text_of("%s%s", header, chequers(i % 3)), 80, 24,
                                      full_look((ColourDepth)(DEPTH_16 + i / 3 % 3), 1));
            check_edges(stage_draw(stage), header, &count);
            stage->look.detail = DETAIL_PLAIN;
            check_edges(stage_draw(stage), header, &count);
        }
        require(count.all > 50000 && count.by_colour > 0.9 * count.all, "%s: %d of %d", theme->name,
                count.by_colour, count.all);
    }
}

TEST(nothing_that_can_be_touched_darkens_the_sky_behind_it)
{
    for (int i = 0; i < 2 * MAX_ZOOM; i++) {
        const int zoom = 1 + i / 2;
        const Look look = {.depth = (ColourDepth)(DEPTH_256 + i % 2), .zoom = zoom};
        Stage *stage = stage_open("hour: 0\n" SAMPLER, 78 * zoom, 21 * zoom + 2, look);
        stage_play(stage, "16 right, 12 right jump, 9 rope");
        const Canvas *canvas = stage_draw(stage);
        const Colour sky = canvas->cells[canvas->cols * (3 * zoom + 1) + canvas->cols - 1].pen.back;
        const Art *art = shipped_art();
        for (int at = 0; at < canvas->cols * canvas->rows; at++) {
            const Colour back = canvas->cells[at].pen.back;
            bool is_own = back == sky || back == palette_paper(look.depth, PAPER_LIFT).back ||
                          back == palette_paper(look.depth, PAPER_EXIT).back;
            for (int colour = 1; colour <= art->colour_count; colour++)
                is_own |=
                    art->colours[colour].is_solid && art->colours[colour].back[look.depth] == back;
            require(canvas->roles[at] < ROLE_THING || is_own, "'%c' is on %x",
                    (char)canvas->cells[at].glyph, back);
        }
    }
}

TEST(with_no_colours_the_rope_shows_the_window_coming_and_then_open)
{
    Stage *stage =
        stage_open("physics: acrobat\ngoal: none\n.              o\n\n\n\n\n\n@\n#\n\n\n\n\n.\n",
                   60, 16, (Look){.zoom = 1});
    int warned_ticks = 0;
    stage_play(stage, "9 right jump, 1 right rope");
    for (; !release_is_clean(&stage->playback.world, &stage->playback.world.hero);
         stage_step(stage, HOLD_RIGHT)) {
        stage_draw(stage);
        assert_true(stage_count(stage, '*') == 0 && stage->playback.world.tick < 200);
        warned_ticks += stage_count(stage, '!');
    }
    stage_draw(stage);
    assert_true(stage_count(stage, '*') >= 4 && warned_ticks >= 15);
}

TEST(nothing_grows_or_drifts_round_the_hero)
{
    Stage *stage =
        stage_open(text_of("goal: none\n.\n.\n.\n.\n%30s@\n%s\n", "",
                           "############################################################"),
                   60, 12, full_look(DEPTH_24BIT, 1));
    const Canvas *canvas = stage_draw(stage);
    const Spot hero = level_view_player_cell(&stage->view, &stage->playback.world);
    int further = 0;
    for (Spot at = {0, hero.row}; at.col < canvas->cols; at.col++) {
        const bool is_grown = canvas_cell(canvas, at)->glyph != ' ' && at.col != hero.col;
        assert_false(is_grown && abs(at.col - hero.col) <= 5);
        further += is_grown;
    }
    assert_true(further > 5);
}

TEST(along_every_route_there_is_one_hero_and_all_that_can_be_touched_stands_out)
{
    for (int index = 0; index < pack_length(campaign_pack()); index++) {
        const int zoom = 1 + index % MAX_ZOOM;
        Stage *stage =
            stage_open_shipped(index, 80 * zoom, 22 * zoom + 2, full_look(DEPTH_24BIT, zoom));
        for (int tick = 0; stage_follow_route(stage); tick++) {
            if (tick % (41 * zoom * zoom))
                continue;
            stage->look.depth = (ColourDepth)(DEPTH_16 + tick % 3);
            check_contrast(stage_draw(stage), shipped(index)->id.name);
            require(stage_count(stage, '@') == (stage->playback.world.hero.body.at.y >= 0),
                    "%s, tick %d", shipped(index)->id.name, tick);
        }
    }
}

static bool is_red(Colour colour)
{
    const int red = (int)(colour_rgb(colour) >> 16);
    const int green = (int)(colour_rgb(colour) >> 8 & 0xFF);
    const int blue = (int)(colour_rgb(colour) & 0xFF);
    return red > 60 && red * 10 > 18 * max_int(green, blue) && abs(green - blue) * 7 < red;
}

TEST(harm_is_red_and_nothing_else_is)
{
    for (const Embedded *theme = embedded_themes; theme->name; theme++) {
        for (int i = 0; i < 4 * 3; i++) {
            const char *header =
                text_of("theme: %s\nhour: %d\n", theme->name, i / 3 * LAST_HOUR / 3);
            const Canvas *canvas =
                stage_draw(stage_open(text_of("%s%s", header, SAMPLER), 78, 23,
                                      full_look((ColourDepth)(DEPTH_16 + i % 3), 1)));
            for (int at = 0; at < canvas->cols * canvas->rows; at++) {
                const Cell *cell = &canvas->cells[at];
                require(
                    (is_red(cell->pen.back) || (cell->glyph != ' ' && is_red(cell->pen.fore))) ==
                        (canvas->roles[at] == ROLE_HARM),
                    "%s'%c' is %x on %x", header, (char)cell->glyph, cell->pen.fore,
                    cell->pen.back);
            }
        }
    }
}

TEST(with_no_colours_no_two_tiles_have_the_same_shape_at_any_zoom)
{
    for (int zoom = 1; zoom <= MAX_ZOOM; zoom++) {
        const char *frames[TILE_WRITTEN_COUNT];
        for (int tile = 0; tile < TILE_WRITTEN_COUNT; tile++) {
            const char *map = text_of("goal: none\nhook: none\n.        G\n@     %c\n#########\n",
                                      tile == TILE_START ? '1' : tile_kinds[tile].symbol);
            frames[tile] =
                stage_text(stage_open(text_of("%s%s", tile == TILE_START ? "1: sign s\n" : "", map),
                                      40, 16, (Look){.zoom = zoom}));
            for (int other = 0; other < tile; other++)
                assert_string_not_equal(frames[tile], frames[other]);
        }
    }
}

/* A flash is a rise and a fall of a tenth in luminance, as WCAG has it. */
static void assert_no_flashing(const char *map, unsigned held)
{
    enum { COLS = 60, ROWS = 14, TICKS = 200, TOO_MANY_TURNS = 2 * 3 + 2 };
    static struct {
        double extreme;
        int way, turns, turn_ticks[TICKS];
    } cells[COLS * ROWS];
    Stage *stage = stage_open(map, COLS, ROWS, full_look(DEPTH_24BIT, 1));
    memset(cells, 0, sizeof cells);
    for (int tick = 0; tick < TICKS; tick++) {
        stage_step(stage, held);
        const Canvas *canvas = stage_draw(stage);
        const Spot hero = level_view_player_cell(&stage->view, &stage->playback.world);
        for (int i = 0; i < COLS * ROWS; i++) {
            /* The hero's own figure only moves, as it would with no effects. */
            if ((abs(i % COLS - hero.col) <= 1 && abs(i / COLS - hero.row) <= 1) ||
                canvas->cells[i].pen.fore == palette_ink(DEPTH_24BIT, INK_SCARF))
                continue;
            const double change =
                luminance(canvas->cells[i].pen.back, EYE_USUAL) - cells[i].extreme;
            const bool turns = fabs(change) >= 0.1 && sign_of(change) != cells[i].way;
            if (turns || tick == 0 || sign_of(change) == cells[i].way)
                cells[i].extreme += change;
            if (!turns || tick == 0)
                continue;
            cells[i].way = sign_of(change);
            cells[i].turn_ticks[cells[i].turns++] = tick;
            require(cells[i].turns < TOO_MANY_TURNS ||
                        tick - cells[i].turn_ticks[cells[i].turns - TOO_MANY_TURNS] >
                            TICKS_PER_SECOND,
                    "column %d, row %d flashes at tick %d:\n%s", i % COLS, i / COLS, tick,
                    stage_text(stage));
        }
    }
}

TEST(nothing_flashes_more_than_three_times_a_second)
{
    assert_no_flashing("goal: none\n.\n\n@* * * * * * * * * * *C*C*C*K*K*K * * * * * "
                       "*\n##############################################\n",
                       HOLD_RIGHT);
    assert_no_flashing("goal: none\n.\n\n  @^   \n#######\n", HOLD_RIGHT);
    assert_no_flashing("goal: none\n###\n @ \n S \n###\n", 0);
    for (const Embedded *theme = embedded_themes; theme->name; theme++)
        assert_no_flashing(text_of("theme: %s\n%s", theme->name, SAMPLER), 0);
}
