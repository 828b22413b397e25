#include "scenes/editor/thing_menu.h"

#include "format/rules.h"
#include "scenes/editor/form.h"
#include "ui/prompt.h"

typedef enum { TIME, PHASE, WIDTH, WAY, SPEED, GRAVITY, MOVE_END, LINE, REMOVE } Choice;

static const float speed_step = 0.25F;

static bool answer_sign(void *context, const char *text, Message *why)
{
    Editor *editor = context;
    const Thing old = editor_thing(editor, false);
    const Span words = span_trim(span_of(text));
    Marker sign = {.kind = MARKER_SIGN, .symbol = old.marker ? old.marker->symbol : 0};
    if (words.length == 0 || words.length >= sizeof sign.words - strlen("sign "))
        return message_set(why, "A sign needs some words, and up to 500 bytes of them.");
    span_copy(words, sign.words, sizeof sign.words);
    draft_begin(&editor->draft);
    if (old.marker)
        things_set_line(&editor->draft, &sign);
    return old.marker || things_place(&editor->draft, sign, editor->cursor, editor->cursor, why);
}

void editor_ask_for_sign(Editor *editor)
{
    editor_build(editor);
    const Thing old = editor_thing(editor, false);
    prompt_open(editor->scene.stack,
                (Question){"A sign",
                           "What does it say? {jump} and {rope} stand for the reader's keys.",
                           answer_sign, editor, false},
                span_of(old.marker ? old.marker->words : ""));
}

static void add_figure(Menu *menu, Choice id, const char *label, double figure, const char *unit)
{
    char value[32];
    menu_add(menu, (int)id, label, text_printf(value, sizeof value, "%.3g%s", figure, unit))
        ->adjustable = true;
}

static void add_settings(Menu *menu, const Thing *thing)
{
    const Marker *marker = thing->marker;
    if (thing->mover && marker->mover != MOVER_RAIL) {
        add_figure(menu, TIME, "Time each way",
                   (double)course_ticks(&marker->course) / TICKS_PER_SECOND, " s");
        add_figure(menu, PHASE, "Head start", (double)marker->course.phase / TICKS_PER_SECOND,
                   " s");
    }
    if (thing->mover && marker->mover == MOVER_PLATFORM)
        add_figure(menu, WIDTH, "Width", thing->mover->width, "");
    if (thing->zone && marker->zone.kind == ZONE_GRAVITY) {
        menu_add(menu, GRAVITY, "Gravity", marker->words)->adjustable = true;
    } else if (thing->zone) {
        menu_add(menu, WAY, "Direction", marker_way_name(marker->zone.way))->adjustable = true;
        add_figure(menu, SPEED, "Speed", marker->zone.speed, "");
    }
    menu_add(menu, MOVE_END, thing->zone ? "Move its far corner" : "Move its far end", "");
}

static void build(Menu *menu)
{
    Editor *editor = ((EditorMenu *)menu)->editor;
    editor_build(editor);
    const Thing thing = editor_thing(editor, false);
    menu->scene.closed = !thing.marker;
    if (!thing.marker)
        return;
    menu_title(menu, marker_name(thing.marker));
    if (thing_is_simple(thing.marker))
        add_settings(menu, &thing);
    menu_add(menu, LINE, "Type its line", "");
    menu_add(menu, REMOVE, "Remove it", "");
}

/* The planets, and then the kinds of jump. */
static const char *next_gravity(const char *name, int way)
{
    const char *names[64];
    int count = 0;
    int now = 0;
    for (const NamedValue *planet = TUNABLE(planet)->names; planet->name; planet++)
        names[count++] = planet->name;
    for (int preset = 0; preset <= PRESET_CLASSIC; preset++)
        names[count++] = preset_names[preset];
    while (now < count - 1 && strcmp(names[now], name) != 0)
        now++;
    return names[wrap_int(now + way, count)];
}

static void turn(Marker *marker, const Thing *thing, Choice id, int way)
{
    Zone *zone = &marker->zone;
    int *ticks = &marker->course.legs[0].end_tick;
    if (id == TIME) {
        *ticks = max_int(things_least_ticks(thing->at, thing->end), *ticks + way * QUARTER_SECOND);
        marker->course.phase %= 2 * *ticks;
    } else if (id == PHASE) {
        marker->course.phase = wrap_int(marker->course.phase + way * QUARTER_SECOND, 2 * *ticks);
    } else if (id == WAY) {
        zone->way = (Spot){-way * zone->way.row, way * zone->way.col};
    } else if (id == SPEED) {
        zone->speed = fmaxf(speed_step, zone->speed + (float)way * speed_step);
    } else {
        span_copy(span_of(next_gravity(thing->marker->words, way)), marker->words,
                  sizeof marker->words);
    }
}

/* A step past a limit is taken back. */
static void adjust(Menu *menu, int id, int way)
{
    Editor *editor = ((EditorMenu *)menu)->editor;
    const Thing thing = editor_thing(editor, false);
    const int faults = editor->faults.count;
    Marker marker = *thing.marker;
    draft_begin(&editor->draft);
    if (id == WIDTH) {
        things_set_width(&editor->draft, &thing, thing.mover->width + (way ? way : 1));
        return;
    }
    turn(&marker, &thing, (Choice)id, way ? way : 1);
    things_set_line(&editor->draft, &marker);
    editor_build(editor);
    if (editor->faults.count > faults) {
        scenes_notify(menu->scene.stack, "%s", editor->faults.list[0].message.text);
        draft_undo(&editor->draft);
    }
}

static bool answer_line(void *context, const char *text, Message *why)
{
    Editor *editor = context;
    return editor_set_line(
        editor, marker_symbol_text(*document_cell(&editor->draft.document, editor->cursor)).text,
        text, why);
}

static void choose(Menu *menu, int id)
{
    Editor *editor = ((EditorMenu *)menu)->editor;
    const Thing thing = editor_thing(editor, false);
    const SymbolText key = marker_symbol_text(thing.marker->symbol);
    menu->scene.closed = id != LINE;
    if (id == LINE) {
        prompt_open(
            menu->scene.stack,
            (Question){key.text, "Its line in the map's header.", answer_line, editor, false},
            document_get(&editor->draft.document, key.text));
    } else if (id == MOVE_END) {
        editor->tool = TOOL_MOVE_END;
        editor->mark = thing.at;
        editor->cursor = thing.end;
    } else {
        draft_begin(&editor->draft);
        things_remove(&editor->draft, &editor->level, &thing);
    }
}

/* The cursor goes to its own cell, which stays whatever is changed. */
void editor_open_thing_menu(Editor *editor)
{
    static const MenuKind kind = {sizeof(EditorMenu), build, choose, .adjust = adjust};
    const Thing thing = editor_thing(editor, true);
    editor->cursor = thing.at;
    if (thing.marker->kind == MARKER_SIGN)
        editor_ask_for_sign(editor);
    else
        menu_open(editor->scene.stack, &kind, &(EditorMenu){.editor = editor});
}
