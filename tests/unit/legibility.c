/* What holds, what harms and what can be hooked is plain in every theme, and to every eye. */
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

/* WCAG 2's relative luminance, after the simulation of Vienot, Brettel and Mollon (1999). */
static double luminance(Colour colour, Eye eye)
{
    static const double red_share[EYE_COUNT] = {[EYE_PROTAN] = 0.1124, [EYE_DEUTAN] = 0.2928};
    double light[3];
    for (int i = 0; i < 3; i++) {
        const double level = (colour_rgb(colour) >> (16 - 8 * i) & 0xFF) / 255.0;
        light[i] = level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4);
    }
    if (eye != EYE_USUAL)
        light[0] = light[1] = red_share[eye] * light[0] + (1 - red_share[eye]) * light[1];
    return 0.2126 * light[0] + 0.7152 * light[1] + 0.0722 * light[2];
}

static double contrast(Pen pen, Eye eye)
{
    const double fore = luminance(pen.fore, eye) + 0.05;
    const double back = luminance(pen.back, eye) + 0.05;
    return fmax(fore / back, back / fore);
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
    for (const EmbeddedTheme *theme = embedded_themes; theme->name; theme++) {
        for (int i = 0; i < 4 * 3 * MAX_ZOOM; i++) {
            const int zoom = 1 + i % MAX_ZOOM;
            const char *header =
                text_of("theme: %s\nhour: %d\n", theme->name, i / 9 * LAST_HOUR / 3);
            Stage *stage = stage_open(text_of("%s%s", header, SAMPLER), 78 * zoom, 21 * zoom + 2,
                                      full_look((ColourDepth)(DEPTH_16 + i / 3 % 3), zoom));
            stage->look.unicode = i % 2;
            stage_play(stage, "16 right, 12 right jump, 9 rope");
            assert_true(stage->playback.world.rope.held);
            assert_true(check_contrast(stage_draw(stage), header) > 250 * zoom);
            stage->look.detail = DETAIL_PLAIN;
            check_contrast(stage_draw(stage), header);
        }
    }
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
            require(stage_count(stage, '@') == (stage->playback.world.body.at.y >= 0),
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
    for (const EmbeddedTheme *theme = embedded_themes; theme->name; theme++) {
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
    for (const EmbeddedTheme *theme = embedded_themes; theme->name; theme++)
        assert_no_flashing(text_of("theme: %s\n%s", theme->name, SAMPLER), 0);
}
