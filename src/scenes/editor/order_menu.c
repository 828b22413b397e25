#include "scenes/editor/order_menu.h"

#include "scenes/editor/packing.h"
#include "scenes/editor/saving.h"
#include "store/pack_listing.h"
#include "store/pack_order.h"

/* An item's id is its map's place. */
typedef struct {
    Menu menu;
    Editor *editor;
    FileList maps;
} OrderMenu;

static Path chosen_map(const OrderMenu *order)
{
    return path_of("%s/%s", order->editor->pack.text, order->maps.names[menu_chosen(&order->menu)]);
}

static void build(Menu *menu)
{
    OrderMenu *order = (OrderMenu *)menu;
    const Editor *editor = order->editor;
    file_list_free(&order->maps);
    order->maps = pack_listing_maps(editor->pack.text);
    const int own = editor_place_among(editor, &editor->pack, &order->maps);
    menu_title(menu, "The pack's maps");
    buffer_puts(&menu->panel.text,
                "- and + move one up and down.\nEnter opens it, and x deletes it.");
    for (int i = 0; i < order->maps.count; i++)
        menu_add(menu, i, order->maps.names[i], i == own ? "open" : "");
}

static void open_map(Menu *menu, int id)
{
    OrderMenu *order = (OrderMenu *)menu;
    (void)id;
    editor_go_to(order->editor, (Path[]){chosen_map(order)});
}

static void move_map(OrderMenu *order, int way)
{
    Editor *editor = order->editor;
    const int place = menu_chosen(&order->menu);
    const Path world = path_folder(chosen_map(order).text);
    Message why;
    if (!pack_order_move(editor->pack.text, place, way, &editor->path, &why))
        scenes_notify(order->menu.scene.stack, "%s", why.text);
    else if (strcmp(path_folder(
                        path_of("%s/%s", editor->pack.text, order->maps.names[place + way]).text)
                        .text,
                    world.text) == 0)
        menu_select(&order->menu, place + way);
    recovery_leave_slot(&editor->recovery);
    editor->recovery = recovery_take_slot(editor->home, &editor->path, false);
}

/* If it was the open one, the editor goes on to its neighbour. */
static void delete_map(void *context)
{
    OrderMenu *order = context;
    Editor *editor = order->editor;
    const int place = menu_chosen(&order->menu);
    const Path map = chosen_map(order);
    const bool is_open = file_is_same(map.text, editor->path.text);
    Message why;
    if (!pack_order_delete(map.text, &why))
        scenes_notify(order->menu.scene.stack, "%s", why.text);
    else if (is_open)
        editor_go_to(editor, (Path[]){path_of("%s/%s", editor->pack.text,
                                              order->maps.names[place ? place - 1 : 1])});
}

static void ask_to_delete(OrderMenu *order)
{
    Message words;
    message_set(&words, "%s leaves the pack. It stays in the folder, under a hidden name.",
                path_base(chosen_map(order).text));
    menu_confirm(order->menu.scene.stack, words.text, "Delete the map", delete_map, order);
}

static bool on_event(Menu *menu, const Event *event)
{
    OrderMenu *order = (OrderMenu *)menu;
    const uint32_t key = !event_is_press(event) || menu_chosen(menu) == MENU_HEADING ? 0
                         : event->text                                               ? event->text
                                                                                     : event->key;
    const bool deletes = key == 'x' || key == KEYCODE_DELETE;
    if (key == '-' || key == '+' || key == '=')
        move_map(order, key == '-' ? -1 : 1);
    else if (deletes && order->maps.count == 1)
        scenes_notify(menu->scene.stack, "A pack needs one map at least.");
    else if (deletes)
        ask_to_delete(order);
    else
        return false;
    return true;
}

static void on_close(Menu *menu)
{
    file_list_free(&((OrderMenu *)menu)->maps);
}

/* Loose maps are left alone, since numbering them would change the names that they are played by.
 */
void editor_open_order_menu(Editor *editor)
{
    static const MenuKind kind = {sizeof(OrderMenu), build, open_map, .event = on_event,
                                  .close = on_close};
    if (!editor->pack.text[0] && !pack_listing_is_in_pack(editor->home, editor->path.text)) {
        message_set(&editor->news, "This map is in no pack. k adds it to one.");
    } else if (draft_is_changed(&editor->draft)) {
        message_set(&editor->news, "Save this map first.");
    } else {
        editor->pack = editor_pack_folder(editor);
        Menu *menu = menu_open(editor->scene.stack, &kind, &(OrderMenu){.editor = editor});
        menu_select(menu, editor_place_among(editor, &editor->pack, &((OrderMenu *)menu)->maps));
    }
}
