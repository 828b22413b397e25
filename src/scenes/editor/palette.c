#include "scenes/editor/palette.h"

/* A tile's id is its symbol. */
enum { FIRST_THING = 0x110000 };

static const struct {
    const char *key, *name, *help;
    MarkerKind kind;
    MoverKind mover;
    ZoneKind zone;
} things[] = {
    {"p", "moving platform", "It goes to and fro between two places.", MARKER_MOVER,
     .mover = MOVER_PLATFORM},
    {"w", "wind", "Mark the corner that it blows from, and then the far one.", .kind = MARKER_ZONE,
     .zone = ZONE_WIND},
    {"s", "sign", "Its words show when the player is near.", .kind = MARKER_SIGN},
    {"r", "moving ring", "It goes to and fro, and carries whoever has hooked it.", MARKER_MOVER,
     .mover = MOVER_RING},
    {"l", "rail", "A ring that slides along it, under the player's weight.", MARKER_MOVER,
     .mover = MOVER_RAIL},
    {"f", "bat", "It flies to and fro, and harms.", MARKER_MOVER, .mover = MOVER_BAT},
    {"g", "another gravity", "Mark two corners. Enter then changes the planet.",
     .kind = MARKER_ZONE, .zone = ZONE_GRAVITY},
    {"c", "chasing wall", "Mark the corner that it starts from, and then the far one.",
     .kind = MARKER_ZONE, .zone = ZONE_CHASE},
};

static void build(Menu *menu)
{
    const Markers *markers = &((EditorMenu *)menu)->editor->level.markers;
    menu_title(menu, "The palette");
    menu_add(menu, MENU_HEADING, "Things", "");
    for (int i = 0; i < COUNT_OF(things); i++)
        menu_add(menu, FIRST_THING + i, things[i].name, things[i].key)->help = things[i].help;
    menu_add(menu, MENU_HEADING, "Tiles", "");
    for (int tile = 0; tile < TILE_WRITTEN_COUNT; tile++) {
        const char symbol[] = {(char)(tile == TILE_AIR ? '.' : tile_kinds[tile].symbol), '\0'};
        menu_add(menu, tile_kinds[tile].symbol, tile_kinds[tile].name, symbol);
    }
    /* A letter cannot be typed in the grid, since it is a command. */
    for (const Marker *marker = markers->list; marker && marker < markers->list + markers->count;
         marker++)
        if (marker->symbol > '9')
            menu_add(menu, (int)marker->symbol, "marker", marker_symbol_text(marker->symbol).text);
}

static void choose(Menu *menu, int id)
{
    Editor *editor = ((EditorMenu *)menu)->editor;
    menu->scene.closed = true;
    if (id < FIRST_THING) {
        editor->brush = (uint32_t)id;
        editor->tool = editor->tool <= TOOL_RECTANGLE ? editor->tool : TOOL_NONE;
        return;
    }
    const int i = id - FIRST_THING;
    editor->pattern = (Marker){.kind = things[i].kind,
                               .words = "moon",
                               .mover = things[i].mover,
                               .zone.kind = things[i].zone};
    editor->tool = TOOL_THING;
}

/* Each item's own key chooses it. */
static bool on_event(Menu *menu, const Event *event)
{
    for (int i = 0; event_is_press(event) && event->text > ' ' && i < menu->panel.count; i++) {
        if ((uint32_t)menu->panel.items[i].value[0] == event->text) {
            choose(menu, menu->panel.items[i].id);
            return true;
        }
    }
    return false;
}

void editor_open_palette(Editor *editor)
{
    static const MenuKind kind = {sizeof(EditorMenu), build, choose, .event = on_event};
    menu_open(editor->scene.stack, &kind, &(EditorMenu){.editor = editor});
}
