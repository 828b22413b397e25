#include "scenes/workshop/browser.h"

#include "format/units.h"
#include "scenes/menus/score_table.h"
#include "scenes/modes/modes.h"
#include "scenes/workshop/opinion_menu.h"
#include "view/art/miniature.h"
#include "view/canvas/bars.h"

enum { TABS = LIST_UNWON + 1, MOST_CARDS = 10, SHORT_CARD_ROWS = 5, CARD_ROWS = 7 };

static const char *const tabs[TABS] = {"New", "Liked", "Hard", "Not yet won"};
static const char *const if_empty[TABS] = {
    "Nobody has published a level yet. Yours could be the first.", "Nobody has liked a level yet.",
    "No level has been won yet, but by its author.", "Every level has been won by somebody."};

typedef struct {
    Scene scene;
    const PlaySetup *setup;
    WorkList list;
    int chosen, total; /* among the whole list */

    int first, count, room; /* of the cards that are loaded */
    Work works[MOST_CARDS];
    Opinion opinions[MOST_CARDS];
    Level levels[MOST_CARDS];
} Browser;

Message browser_figures(const Work *work)
{
    Message words = {"Not played yet"};
    if (work->plays)
        message_set(&words, "%d play%s, %d%% won, %d like%s", work->plays,
                    work->plays == 1 ? "" : "s", work_win_percent(work), work->likes,
                    work->likes == 1 ? "" : "s");
    return words;
}

/* With the gap above it. */
static int card_rows(const Scene *scene)
{
    return scene->stack->display.screen.rows - 2 < 3 * CARD_ROWS ? SHORT_CARD_ROWS : CARD_ROWS;
}

static int cards_that_fit(const Scene *scene)
{
    return clamp_int((scene->stack->display.screen.rows - 2) / card_rows(scene), 1, MOST_CARDS);
}

static void drop_cards(Scene *scene)
{
    Browser *browser = (Browser *)scene;
    while (browser->count > 0)
        level_free(&browser->levels[--browser->count]);
}

static void load_cards(Scene *scene)
{
    Browser *browser = (Browser *)scene;
    Guest *guest = browser->setup->guest;
    const Shelf shelf = guest_shelf(guest);
    drop_cards(scene);
    guest_save_play_notes(guest);
    browser->total = works_count(&shelf, browser->list);
    browser->room = cards_that_fit(scene);
    browser->chosen = clamp_int(browser->chosen, 0, max_int(0, browser->total - 1));
    browser->first = browser->chosen - browser->chosen % browser->room;
    browser->count =
        works_list(&shelf, browser->list, browser->first, browser->room, browser->works);
    for (int i = 0; i < browser->count; i++) {
        PackLevel level;
        works_load(shelf.database, &browser->works[i], &level);
        browser->levels[i] = level.level;
        browser->opinions[i] =
            work_plays_opinion(shelf.database, browser->works[i].code, shelf.player);
    }
}

static void move_by(Browser *browser, int cards)
{
    browser->chosen = clamp_int(browser->chosen + cards, 0, max_int(0, browser->total - 1));
    if (browser->chosen < browser->first || browser->chosen >= browser->first + browser->room)
        load_cards(&browser->scene);
}

static void turn_to(Browser *browser, int tab)
{
    browser->list = (WorkList)wrap_int(tab, TABS);
    browser->chosen = 0;
    load_cards(&browser->scene);
}

static void act_on_card(Browser *browser, uint32_t key)
{
    SceneStack *stack = browser->scene.stack;
    const int card = browser->chosen - browser->first;
    if (card >= browser->count)
        return;
    const WorkCode code = browser->works[card].code;
    if (key == KEYCODE_ENTER || key == ' ') {
        workshop_play(stack, browser->setup, code);
    } else if (key == 't') {
        score_table_open(stack, browser->setup, (LevelId[]){level_id_of_work(code)});
    } else if (key == 'r') {
        opinion_menu_open_report(stack, browser->setup->guest, code);
    } else if (key == '+' || key == '=') {
        opinion_toggle_like(stack, browser->setup->guest, code);
        load_cards(&browser->scene);
    }
}

static int tab_col(int tab)
{
    int col = 1;
    for (int i = 0; i < tab; i++)
        col += text_width(tabs[i]) + 2;
    return col;
}

static void on_click(Browser *browser, Spot at)
{
    const int card = (at.row - 1) / card_rows(&browser->scene);
    for (int tab = 0; at.row == 0 && tab < TABS; tab++)
        if (at.col >= tab_col(tab) && at.col < tab_col(tab + 1))
            turn_to(browser, tab);
    if (at.row > 0 && card < browser->count) {
        browser->chosen = browser->first + card;
        act_on_card(browser, KEYCODE_ENTER);
    }
}

static void on_event(Scene *scene, const Event *event)
{
    Browser *browser = (Browser *)scene;
    const uint32_t key = event_key(event);
    const Spot way =
        event->type == EVENT_MOUSE || event_is_press(event) ? menu_way(event) : (Spot){0, 0};
    if (event_is_click(event))
        on_click(browser, event->at);
    else if (way.col)
        turn_to(browser, (int)browser->list + way.col);
    else if (way.row)
        move_by(browser, way.row);
    else if (key == KEYCODE_PAGE_UP || key == KEYCODE_PAGE_DOWN)
        move_by(browser, key == KEYCODE_PAGE_UP ? -browser->room : browser->room);
    else if (key == KEYCODE_ESCAPE || event_verb(event) == VERB_PAUSE)
        scene->closed = true;
    else
        act_on_card(browser, key);
}

static void layout(Scene *scene)
{
    if (((Browser *)scene)->room != cards_that_fit(scene))
        load_cards(scene);
}

static void draw_card(const Browser *browser, Canvas *canvas, int card)
{
    const Work *work = &browser->works[card];
    const Opinion opinion = browser->opinions[card];
    const bool is_chosen = browser->first + card == browser->chosen;
    const int rows = card_rows(&browser->scene);
    const Rect picture = {2, 2 + card * rows, clamp_int(canvas->cols - 36, 10, 70), rows - 1};
    const int col = picture.col + picture.cols + 1;
    const int cols = canvas->cols - col;
    const Pen pen = canvas_pen(canvas, INK_TEXT, PAPER_PAGE);
    const Pen faint = canvas_pen(canvas, INK_FAINT, PAPER_PAGE);
    char clock[CLOCK_SIZE];
    miniature_draw(canvas, browser->scene.stack->display.look, picture, &browser->levels[card]);
    if (is_chosen)
        canvas_put(canvas, (Spot){0, picture.row}, '>', canvas_pen(canvas, INK_TITLE, PAPER_PAGE));
    canvas_text(canvas, (Spot){col, picture.row}, cols,
                is_chosen ? palette_paper(canvas->depth, PAPER_CHOSEN)
                          : canvas_pen(canvas, INK_TITLE, PAPER_PAGE),
                work->title);
    canvas_printf(canvas, (Spot){col, picture.row + 1}, cols, pen, "by %s, in %s",
                  work->author_name, time_text(work->ticks, clock));
    canvas_text(canvas, (Spot){col, picture.row + 2}, cols, pen, browser_figures(work).text);
    canvas_printf(canvas, (Spot){col, picture.row + 3}, cols, faint, "%s%s", work->code.text,
                  opinion.likes        ? "  you like it"
                  : opinion.has_played ? "  you have played it"
                                       : "");
}

static void draw(const Scene *scene, Canvas *canvas)
{
    const Browser *browser = (const Browser *)scene;
    char place[32];
    canvas_fill(canvas, canvas_rect(canvas), ' ', canvas_pen(canvas, INK_TEXT, PAPER_PAGE));
    canvas_fill(canvas, (Rect){0, 0, canvas->cols, 1}, ' ',
                canvas_pen(canvas, INK_TEXT, PAPER_BAR));
    text_printf(place, sizeof place, "%d/%d ", browser->chosen + 1, browser->total);
    if (browser->total > 0)
        canvas_text(canvas, (Spot){canvas->cols - text_width(place), 0}, canvas->cols,
                    canvas_pen(canvas, INK_TEXT, PAPER_BAR), place);
    for (int tab = 0; tab < TABS; tab++) {
        const bool is_open = tab == (int)browser->list;
        canvas_printf(canvas, (Spot){tab_col(tab) - 1, 0}, canvas->cols,
                      is_open ? palette_paper(canvas->depth, PAPER_CHOSEN)
                              : canvas_pen(canvas, INK_FAINT, PAPER_BAR),
                      is_open ? "[%s]" : " %s ", tabs[tab]);
    }
    for (int card = 0; card < browser->count; card++)
        draw_card(browser, canvas, card);
    if (browser->count == 0)
        canvas_wrap(canvas, (Rect){2, canvas->rows / 2 - 1, canvas->cols - 4, 3}, true,
                    canvas_pen(canvas, INK_TEXT, PAPER_PAGE), if_empty[browser->list]);
    bars_draw_caption(
        canvas, INK_FAINT,
        canvas->cols < 76
            ? "Enter, T times, + like, R report"
            : "Enter plays, Left and Right turn the list, T times, + like, R report, Esc");
}

void browser_open(SceneStack *stack, const PlaySetup *setup)
{
    static const SceneKind kind = {.event = on_event,
                                   .layout = layout,
                                   .draw = draw,
                                   .uncover = load_cards,
                                   .close = drop_cards};
    Browser *browser = scene_push(stack, &kind, sizeof *browser);
    browser->setup = setup;
    load_cards(&browser->scene);
}
