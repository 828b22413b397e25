#include "scenes/editor/playtest.h"

#include "arcade/workshop.h"
#include "base/trig.h"
#include "core/step.h"
#include "core/terrain.h"
#include "format/level_reader.h"
#include "scenes/editor/saving.h"
#include "scenes/editor/solving.h"
#include "scenes/play/win_panel.h"

enum { LONGEST_ARC_TICKS = 900 };

/* False if the body would not fit there. */
static bool world_at_cursor(const Editor *editor, Map *map, World *world)
{
    const Tuning tuning = level_own_tuning(&editor->level);
    *map = editor->level.map; /* shares the cells */
    map->start = editor->cursor;
    if (!map_holds(map, map->start))
        return false;
    *world = world_start(map, &tuning);
    return terrain_has_room(world, &world->hero, world->hero.body.at);
}

typedef struct {
    Editor *editor;
    bool is_whole; /* it is the draft as it is written, with no faults, from its start */
} Playtest;

enum { REQUEST_PUBLISH = REQUEST_OF_MODE };

static bool is_proof(const Play *play)
{
    return ((const Playtest *)play->state)->is_whole && play->attempt.kind == RUN_FAIR;
}

static void take_proof(Play *play)
{
    if (is_proof(play) && play_world(play)->tick <= MAX_ROUTE_MINUTES * 60 * TICKS_PER_SECOND)
        editor_take_proof(((Playtest *)play->state)->editor, &play->attempt.timeline.script,
                          "Your win proves it: your route");
}

static void offer_publishing(Menu *menu, const Play *play)
{
    Guest *guest = play->setup->guest;
    const Level *level = attempt_level(&play->attempt);
    const Shelf shelf = guest_shelf(guest);
    const Work work = works_find(&shelf, ((const Playtest *)play->state)->editor->code);
    const bool is_same = works_has_text(shelf.database, work.code, &level->text);
    menu_add(menu, REQUEST_PUBLISH, is_same ? "Publish this time" : "Publish it", "");
    if (work.state != WORK_DRAFT && work.revision != level->revision)
        buffer_puts(&menu->panel.text, "\nAn update starts a new table.");
    if (work.state == WORK_LISTED && !is_same && shelf.mode == WORKSHOP_APPROVED)
        buffer_puts(&menu->panel.text, "\nIt then waits for the host again.");
}

static void offer_editor(Menu *menu, const Play *play)
{
    if (play->setup->guest && is_proof(play))
        offer_publishing(menu, play);
    else if (play->setup->guest)
        buffer_puts(&menu->panel.text,
                    "\nTo publish it, win it from the\nstart, with no rewind or assist.");
    else
        menu_add(menu, REQUEST_LEAVE, play_leave_label(play), "");
}

static void publish(Play *play, int request)
{
    Editor *editor = ((Playtest *)play->state)->editor;
    Guest *guest = play->setup->guest;
    const char *code = editor->code.text;
    Message words;
    (void)request;
    if (!workshop_publish(guest, editor->code, &play->attempt,
                          controls_are_guessed(play->setup->controls), &words)) {
        menu_tell(play->scene.stack, "Not published", words.text);
        return;
    }
    const Shelf shelf = guest_shelf(guest);
    if (works_find(&shelf, editor->code).state == WORK_LISTED)
        message_set(&editor->news,
                    "Published as %s. Anyone can find it in the workshop now, or by that code.",
                    code);
    else
        message_set(&editor->news, "Published as %s. Others can play it once the host approves it.",
                    code);
    play->scene.closed = true;
}

/* Nothing is saved, and no other guest sees it. */
static void play(Editor *editor, const PackLevel *level, bool is_whole)
{
    static const Mode mode = {.state_size = sizeof(Playtest),
                              .saves = SAVE_NOTHING,
                              .activity = ACTIVITY_MAKING,
                              .leave_label = "Back to the editor",
                              .on_win = take_proof,
                              .after_cheer = win_panel_open,
                              .add_to_win_panel = offer_editor,
                              .on_request = publish};
    play_open(editor->scene.stack, editor->setup, level, &mode, &(Playtest){editor, is_whole},
              (PlayOptions){.ghost = &(Script){0}});
    scenes_notify(editor->scene.stack, "Playing from the %s. Quitting returns to the editor.",
                  is_whole ? "start" : "cursor");
}

/* What a guest publishes must first be saved, and so within limits.
 */
void editor_play_from_start(Editor *editor)
{
    editor_keep_recovery(editor);
    if (!editor_can_be_won(editor) || (editor->setup->guest && draft_is_changed(&editor->draft)))
        return;
    if (!editor->setup->guest) {
        play(editor, &(PackLevel){.level = editor->level}, true);
        return;
    }
    PackLevel level = {0};
    Buffer text = workshop_text_to_publish(&editor->draft.document, editor->code);
    Faults faults = {0};
    if (level_parse(&level.level, span_of_buffer(&text), &faults))
        play(editor, &level, true);
    else
        editor->news = faults.list[0].message;
    level_free(&level.level);
    faults_free(&faults);
    buffer_free(&text);
}

void editor_playtest(Editor *editor)
{
    editor_build(editor);
    PackLevel level = {.level = editor->level};
    World world;
    if (editor->faults.count == 0 && level.level.map.goal != GOAL_NONE &&
        spot_equal(editor->cursor, level.level.map.start)) {
        editor_play_from_start(editor);
    } else if (editor->setup->guest && editor->faults.count > 0) {
        editor_can_be_won(editor); /* one of them may be a limit, which guards the host */
    } else if (world_at_cursor(editor, &level.level.map, &world)) {
        editor_keep_recovery(editor);
        play(editor, &level, false);
    } else {
        message_set(&editor->news,
                    "Put the cursor in open air, inside the map, to play from there.");
    }
}

void editor_draw_reach(const Editor *editor, const Painter *painter)
{
    Map map;
    World start;
    if ((editor->setup->guest && editor->faults.count > 0) ||
        !world_at_cursor(editor, &map, &start))
        return;
    start.climber_count = 1;         /* or the tether would cut the arc short */
    start.hero.body.grounded = true; /* as if there were a floor */
    start.hero.body.jump.coyote_ticks = 2;
    for (int way = -1; way <= 1; way += 2) {
        World world = start;
        world.hero.body.speed.x = (float)way * world.tuning.run_speed;
        do {
            world_step(&world, (Actions){.held = HOLD_JUMP | hold_x(way)});
            painter_decorate_in_ink(painter, camera_cell_of(painter->camera, world.hero.body.at),
                                    ':', INK_GEM);
        } while (world_state(&world) == STATE_AIR && world.tick < LONGEST_ARC_TICKS);
    }
    for (int degrees = 0; start.tuning.hook != HOOK_NONE && degrees <= 180; degrees += 2) {
        const Vec out = {trig_cos((float)degrees), -trig_sin((float)degrees)};
        painter_decorate_in_ink(
            painter,
            camera_cell_of(painter->camera,
                           vec_add(start.hero.body.at, vec_scale(out, start.tuning.rope_reach))),
            '`', INK_ROPE);
    }
}
