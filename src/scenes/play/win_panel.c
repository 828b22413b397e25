#include "scenes/play/win_panel.h"

#include "arcade/db/ranking.h"
#include "format/units.h"
#include "run/coach.h"
#include "scenes/hud.h"
#include "scenes/medal_art.h"
#include "scenes/replay/viewer.h"
#include "store/medal.h"

/* The other ids are requests. */
enum { WATCH = MENU_HEADING - 1, WATCH_RIVAL = MENU_HEADING - 2 };
enum { HAMMERING_MS = 400 };

typedef struct {
    Menu menu;
    Play *play;
    Rerun rerun;
    LevelView view;
    Script rival; /* the ghost's run, or else that of par */
    Coaching coaching;
    bool awaits_rank;
} WinPanel;

static Medal medal_of(const Attempt *attempt)
{
    return attempt->kind == RUN_FAIR
               ? pack_medal_for(&attempt->played.entry, attempt_world(attempt)->tick)
               : MEDAL_NONE;
}

static void write_results(Buffer *text, const Play *play)
{
    const Attempt *attempt = &play->attempt;
    const World *world = attempt_world(attempt);
    const int par_ticks = attempt_level(attempt)->par_ticks;
    const bool fair = attempt->kind == RUN_FAIR;
    char clock[CLOCK_SIZE];
    buffer_printf(text, "Time    %s  %s\n", time_text(world->tick, clock),
                  fair ? medal_names[medal_of(attempt)] : run_kind_names[attempt->kind]);
    if (par_ticks)
        buffer_printf(text, "Par     %s\n", time_text(par_ticks, clock));
    if (medal_of(attempt) >= MEDAL_GOLD && attempt_level(attempt)->record_ticks)
        buffer_printf(text, "Record  %s\n", time_text(attempt_level(attempt)->record_ticks, clock));
    if (play->best_ticks)
        buffer_printf(text, "Best    %s%s\n", time_text(play->best_ticks, clock),
                      fair && world->tick < play->best_ticks ? "  beaten!" : "");
    if (play->ghost && play->ghost->wins)
        buffer_printf(text, "Ghost   %+.2f s\n", (double)play->ghost->gap_ticks / TICKS_PER_SECOND);
    if (world->map->gem_count)
        buffer_printf(text, "Gems    %d of %d\n", world->gem_count, world->map->gem_count);
    if (world->has_secret)
        buffer_puts(text, "Secret  found!\n");
    buffer_printf(text, "Deaths  %d", world->deaths);
}

/* A level that is all one stretch has no worst one. */
static bool has_worst_stretch(const Coaching *coaching)
{
    return coaching->stretch && coaching->stretch_count > 1;
}

static bool can_practise(const WinPanel *panel)
{
    return has_worst_stretch(&panel->coaching) && !panel->play->mode->is_shared;
}

static void write_coaching(Buffer *text, const Coaching *coaching)
{
    if (coaching->releases)
        buffer_printf(text, "\nClean   %d of %d release%s", coaching->clean_releases,
                      coaching->releases, coaching->releases == 1 ? "" : "s");
    if (has_worst_stretch(coaching))
        buffer_printf(text, "\nLost    %.2f s in stretch %d of %d",
                      (double)coaching->lost_ticks / TICKS_PER_SECOND, coaching->stretch,
                      coaching->stretch_count);
}

/* The rank is that of their best, which this run may not be. */
static void write_rank(WinPanel *panel)
{
    Guest *guest = panel->play->setup->guest;
    Buffer *text = &panel->menu.panel.text;
    const bool is_pairs = panel->play->input.partner == PARTNER_AFAR;
    const Ranking ranking = (is_pairs ? ranking_of_pairs : ranking_of_level)(
        &guest->database, attempt_level(&panel->play->attempt)->revision, guest->player.id);
    panel->awaits_rank = guest->has_wins_waiting;
    if (panel->awaits_rank || !ranking.own.place ||
        ranking.own.ticks > play_world(panel->play)->tick) {
        buffer_puts(text, panel->awaits_rank
                              ? "\nRank    on its way"
                              : "\nRank    held for the host:\nthe keys match another run");
        return;
    }
    buffer_printf(text, "\nRank    %s", rank_place_text(&ranking).text);
    if (ranking.total > 1)
        buffer_printf(text, "\n%s", rank_gap_text(&ranking).text);
}

static bool is_rank_in(Menu *menu)
{
    const WinPanel *panel = (WinPanel *)menu;
    menu->scene.polling = panel->awaits_rank;
    return panel->awaits_rank && !panel->play->setup->guest->has_wins_waiting;
}

static void build(Menu *menu)
{
    WinPanel *panel = (WinPanel *)menu;
    const Play *play = panel->play;
    menu_title(menu, "Level complete!");
    menu->panel.emblem = medal_emblem(medal_of(&play->attempt));
    menu->panel.emblem_ink = medal_ink(medal_of(&play->attempt));
    write_results(&menu->panel.text, play);
    write_coaching(&menu->panel.text, &panel->coaching);
    if (play->multiplayer.is_ranked)
        write_rank(panel);
    if (play->mode->add_to_win_panel)
        play->mode->add_to_win_panel(menu, play);
    const bool can_leave = menu->panel.count > 0 && menu->panel.items[0].id == REQUEST_LEAVE;
    menu_add(menu, REQUEST_RESTART, "Play again", "");
    menu_add(menu, WATCH, "Watch the replay", "");
    if (can_practise(panel))
        menu_add(menu, REQUEST_PRACTICE, "Practise that stretch",
                 pad_menu_name(menu->scene.stack->display.pad, 't'));
    if (panel->coaching.stretch)
        menu_add(menu, WATCH_RIVAL, play->ghost ? "Watch the ghost" : "Watch a faster run",
                 menu->scene.stack->display.pad ? "" : "G");
    if (!can_leave)
        menu_add(menu, REQUEST_LEAVE, play_leave_label(play), "");
}

static void watch_rival(const WinPanel *panel)
{
    Viewer *viewer = viewer_open(panel->menu.scene.stack, &panel->play->attempt.played,
                                 &panel->rival, sizeof *viewer);
    timeline_seek(&viewer->timeline, panel->coaching.rival_tick);
}

static void choose(Menu *menu, int id)
{
    const WinPanel *panel = (WinPanel *)menu;
    const Attempt *attempt = &panel->play->attempt;
    if (id == WATCH) {
        viewer_open(menu->scene.stack, &attempt->played, &attempt->timeline.script, sizeof(Viewer));
    } else if (id == WATCH_RIVAL) {
        watch_rival(panel);
    } else {
        panel->play->request = (PlayRequest)id;
        panel->play->practice_tick = panel->coaching.own_tick;
        menu->scene.closed = true;
    }
}

static void on_close(Menu *menu)
{
    script_free(&((WinPanel *)menu)->rival);
}

static bool on_event(Menu *menu, const Event *event)
{
    Play *play = ((WinPanel *)menu)->play;
    const Verb verb = event_verb(event);
    /* A jump button also chooses, but not while it is still being hammered. */
    const bool is_hammered = verb == VERB_JUMP && event->time_ms - play->jumped_ms < HAMMERING_MS;
    play->jumped_ms = verb == VERB_JUMP ? event->time_ms : play->jumped_ms;
    const bool leaves =
        verb == VERB_PAUSE || verb == VERB_QUIT || event_key(event) == KEYCODE_ESCAPE;
    const Coaching *coaching = &((WinPanel *)menu)->coaching;
    const uint32_t key = verb == VERB_NONE || verb == VERB_TRAIL ? event_key(event) : KEYCODE_NONE;
    if ((key == 'g' && coaching->stretch) || (key == 't' && can_practise((WinPanel *)menu)))
        choose(menu, key == 'g' ? WATCH_RIVAL : REQUEST_PRACTICE);
    if (verb == VERB_RESTART || leaves)
        choose(menu, leaves ? REQUEST_LEAVE : REQUEST_RESTART);
    return verb == VERB_RESTART || leaves || is_hammered;
}

static void play_tries(Menu *menu)
{
    WinPanel *panel = (WinPanel *)menu;
    menu->scene.ticking = rerun_step(&panel->rerun);
    panel->view.tries_tick = panel->rerun.try_tick;
    level_view_step(&panel->view, &panel->rerun.playback.world);
    if (!menu->scene.ticking)
        level_view_clear_effects(&panel->view);
}

static void follow_tries(Menu *menu)
{
    WinPanel *panel = (WinPanel *)menu;
    const Display *display = &menu->scene.stack->display;
    level_view_layout(&panel->view, &panel->rerun.playback.world, bars_frame(display->screen),
                      display->look);
}

static void draw_tries(const Menu *menu, Canvas *canvas)
{
    const WinPanel *panel = (const WinPanel *)menu;
    char caption[48];
    text_printf(caption, sizeof caption, "All %d of your tries at once",
                panel->play->tries.failed + 1);
    hud_draw(&(Hud){.caption = caption}, &panel->view, &panel->rerun.playback.world, canvas);
}

/* Out of their way, where there is room. */
static Rect corner_of(Rect screen)
{
    enum { COLS = 42, ROWS = 22 };
    return (Rect){screen.cols - COLS, screen.rows > ROWS, COLS, min_int(ROWS, screen.rows)};
}

void win_panel_open(Play *play)
{
    static const MenuKind still = {
        sizeof(WinPanel), build, choose, .event = on_event, .close = on_close, .poll = is_rank_in};
    static const MenuKind with_tries = {sizeof(WinPanel),
                                        build,
                                        choose,
                                        .event = on_event,
                                        .background = draw_tries,
                                        .room = corner_of,
                                        .tick = play_tries,
                                        .layout = follow_tries,
                                        .close = on_close,
                                        .poll = is_rank_in};
    SceneStack *stack = play->scene.stack;
    const Level *level = attempt_level(&play->attempt);
    WinPanel panel = {.play = play, .view = {.level = level, .tries = &play->tries}};
    panel.rival = play->ghost ? script_copy(&play->ghost_run) : pack_route(&play->attempt.played);
    panel.coaching = coach_review(&level->map, &play->attempt.timeline.script, &panel.rival);
    const bool shows_tries = play->tries.count > 0 && stack->display.look.detail > DETAIL_PLAIN;
    if (shows_tries)
        panel.rerun = rerun_start(&level->map, &play->attempt.timeline.script);
    menu_open(stack, shows_tries ? &with_tries : &still, &panel);
}
