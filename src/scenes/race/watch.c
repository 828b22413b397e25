#include "scenes/race/watch.h"

#include "arcade/db/ranking.h"
#include "scenes/hud.h"
#include "scenes/menus/help.h"
#include "scenes/play/rival_sources.h"
#include "scenes/race/standings.h"
#include "ui/menu.h"
#include "view/art/title_art.h"

enum { WATCH_POLL_MS = 100, STANDINGS_MS = 500, STILL_TICKS = TICKS_PER_SECOND, NIGHT = 90 };

typedef struct {
    Scene scene;
    const PlaySetup *setup;
    Guest *guest;
    char name[NICKNAME_SIZE];      /* of whom it follows, or empty */
    char room_name[NICKNAME_SIZE]; /* among whose players it stays, or empty */
    RoomId room;
    bool is_chosen;      /* by the watcher, so it stays with them through their menus */
    Sitter followed;     /* whose seat is NO_SEAT while they are not here */
    int players;         /* that could be watched */
    Standings standings; /* while they race, or of that room */

    /* These are valid while the scene is `ticking`. */
    PackLevel level;
    Tuning tuning;
    bool has_world;
    World world;
    LevelView view;
    LiveRivals live;
    RecordedRivals recorded;
    Rivals rivals;
    int still_ticks; /* since their world last moved on */
} Watch;

/* The events of any ticks that were missed are added up, so that no splash of dust is lost. */
static void take_world(Watch *watch, const Broadcast *broadcast)
{
    const int tick = broadcast->world.tick;
    const int gone = watch->has_world ? tick - watch->world.tick : -1;
    watch->has_world = true;
    watch->scene.stack->is_attended |= gone > 0;
    watch->still_ticks = gone ? 0 : watch->still_ticks + 1;
    watch->world = broadcast->world;
    watch->world.events = 0;
    for (int back = 0; back < min_int(gone, RECENT_TICKS); back++)
        watch->world.events |= broadcast->events[(tick - back) % RECENT_TICKS];
    if (gone < 0)
        level_view_clear_effects(&watch->view);
    if (gone < -RECENT_TICKS)
        watch->view.camera = (Camera){0};
    if (gone > 0 || watch->world.won)
        level_view_step(&watch->view, &watch->world);
}

static void on_tick(Scene *scene, int64_t now_ms)
{
    Watch *watch = (Watch *)scene;
    const PresenceTable *presences = &watch->guest->presences;
    Presence presence;
    Broadcast broadcast;
    (void)now_ms;
    if (!presence_table_read(presences, watch->followed.seat, wall_clock_ms(), &presence,
                             &broadcast) ||
        presence.player != watch->followed.presence.player || presence.is_hidden ||
        presence.revision != watch->level.level.revision ||
        strcmp(presence.level, watch->followed.presence.level) != 0 ||
        !broadcast_check(&broadcast, &watch->level.level.map, &watch->tuning))
        return;
    watch->followed.presence = presence;
    take_world(watch, &broadcast);
    live_rivals_read(&watch->live, presences, &watch->followed, &watch->world, &watch->rivals);
    recorded_rivals_join(&watch->recorded, watch->world.tick, &watch->rivals);
}

/* A pack may have changed since the watcher came, and a round has its own copy of the map. */
static bool load_level(Watch *watch, const Presence *presence)
{
    Guest *guest = watch->guest;
    Round round = rounds_find(&guest->database, presence->round);
    round.level = level_id_parse(span_of(presence->level));
    round.level.revision = presence->revision;
    if (round.level.origin == ORIGIN_PACK)
        guest_reload(guest);
    return rounds_load_level(&guest->database, &guest->catalogue, &round, &watch->level) &&
           watch->level.level.revision == presence->revision;
}

static Crowd find_players(Watch *watch)
{
    Guest *guest = watch->guest;
    Crowd crowd = presence_table_crowd(&guest->presences, guest->seat, false);
    if (!watch->room_name[0]) {
        racing_leave_out_unlisted(guest, &crowd);
        return crowd;
    }
    const RoomId room = rooms_named(&guest->database, watch->room_name).id;
    crowd_keep_room(&crowd, room ? room : -1);
    watch->room = crowd.count ? room : 0;
    return crowd;
}

static bool is_race(const Watch *watch)
{
    return watch->room || watch->followed.presence.activity == ACTIVITY_RACING;
}

static void follow(Watch *watch, const Sitter *sitter)
{
    const Presence *presence = &sitter->presence;
    if (presence->player != watch->followed.presence.player ||
        presence->revision != watch->followed.presence.revision ||
        strcmp(presence->level, watch->followed.presence.level) != 0) {
        recorded_rivals_free(&watch->recorded);
        level_free(&watch->level.level);
        watch->level = (PackLevel){0};
        watch->scene.ticking = presence->revision && load_level(watch, presence);
        if (watch->scene.ticking)
            watch->tuning = level_own_tuning(&watch->level.level);
        if (watch->scene.ticking && presence->activity == ACTIVITY_RACING && !presence->room)
            watch->recorded =
                recorded_rivals_load(&watch->guest->database, presence->player, &watch->level);
        watch->standings.race.now_ms = 0;
        watch->has_world = false;
        watch->view =
            (LevelView){.level = &watch->level.level, .rivals = &watch->rivals, .is_remote = true};
        watch->live = (LiveRivals){0};
    }
    watch->followed = *sitter;
    if (presence->player || !watch->is_chosen)
        span_copy(span_of(presence->name), watch->name, sizeof watch->name);
    if (watch->scene.ticking && !watch->has_world)
        on_tick(&watch->scene, 0);
}

/* With a `way` of 0 it keeps to the same player if it can. Otherwise it flips to the next. */
static void look_round(Watch *watch, int way)
{
    Crowd crowd = find_players(watch);
    int now = -1;
    watch->players = 0;
    for (int i = 0; i < crowd.count; i++) {
        const Presence *other = &crowd.sitters[i].presence;
        const PlayerId followed = watch->followed.presence.player; /* whose name may change */
        now = (followed ? other->player == followed : span_is(span_of(other->name), watch->name))
                  ? i
                  : now;
        watch->players += other->revision != 0;
    }
    const bool is_playing = now >= 0 && crowd.sitters[now].presence.revision;
    if (!way && !is_playing && !watch->is_chosen)
        way = 1;
    for (int step = 1, from = now; way && step <= crowd.count; step++) {
        const int next = wrap_int(from + step * way, crowd.count);
        if (crowd.sitters[next].presence.revision) {
            now = next;
            break;
        }
    }
    follow(watch, now >= 0 ? &crowd.sitters[now] : &(Sitter){.seat = NO_SEAT});
    crowd_free(&crowd);
}

static bool on_poll(Scene *scene, int64_t now_ms)
{
    Watch *watch = (Watch *)scene;
    const Presence before = watch->followed.presence;
    const int players = watch->players;
    const RoomId room = watch->room;
    (void)now_ms;
    look_round(watch, 0);
    const Presence *after = &watch->followed.presence;
    if (is_race(watch) &&
        wall_clock_ms() / STANDINGS_MS != watch->standings.race.now_ms / STANDINGS_MS) {
        const RaceState race = racing_read(watch->guest, watch->room ? watch->room : after->room);
        watch->standings = standings_read(watch->guest, &race, after->player);
        return true;
    }
    return after->player != before.player || after->activity != before.activity ||
           after->revision != before.revision || strcmp(after->level, before.level) != 0 ||
           watch->players != players || watch->room != room;
}

static void on_event(Scene *scene, const Event *event)
{
    Watch *watch = (Watch *)scene;
    const Spot way = menu_way(event);
    if (event_key(event) == KEYCODE_ESCAPE || event_verb(event) == VERB_PAUSE) {
        scene->closed = true;
    } else if (event_verb(event) == VERB_HELP) {
        help_open(scene->stack, watch->setup, false);
    } else if (way.col || way.row) {
        look_round(watch, way.col + way.row);
        watch->is_chosen = watch->name[0] != '\0';
    }
}

static void layout(Scene *scene)
{
    Watch *watch = (Watch *)scene;
    const Display *display = &scene->stack->display;
    watch->view.emote = presence_emote(&watch->followed.presence, wall_clock_ms());
    if (watch->has_world)
        level_view_layout(&watch->view, &watch->world, bars_frame(display->screen), display->look);
}

static Message caption_of(const Watch *watch)
{
    const Presence *presence = &watch->followed.presence;
    const int others = watch->players - (presence->revision != 0);
    Message state = {"Nobody is playing yet. Whoever starts will show here."};
    Message caption;
    const bool has_paused =
        watch->still_ticks > STILL_TICKS && watch->world.tick && !watch->world.won;
    if (watch->room_name[0] && !watch->has_world)
        message_set(&state,
                    watch->room ? "The room %s is waiting for its next round."
                                : "Nobody is in the room %s. It will show here when it opens.",
                    watch->room_name);
    else if (watch->has_world)
        message_set(&state, "Watching %s, %s.", watch->name,
                    has_paused ? "who has paused" : "live");
    else if (presence->activity == ACTIVITY_RACING)
        message_set(&state, "%s is waiting for the next round.", watch->name);
    else if (presence->player)
        message_set(&state, "%s is %s.", watch->name, presence_doing(presence).text);
    else if (watch->name[0])
        message_set(&state, "%s is not here.", watch->name);
    if (others > 0)
        message_set(&caption, "%s Left and Right flip to %d more. Esc leaves.", state.text, others);
    else
        message_set(&caption, "%s Esc leaves.", state.text);
    return caption;
}

static void draw(const Scene *scene, Canvas *canvas)
{
    const Watch *watch = (const Watch *)scene;
    const Message caption = caption_of(watch);
    const Standings *standings = &watch->standings;
    const bool has_race = is_race(watch) && standings->race.now_ms;
    Buffer note = {0};
    if (has_race && (standings->race.phase == RACE_STANDINGS || standings_have_podium(standings))) {
        (standings_have_podium(standings) ? standings_draw_podium : standings_draw_final)(
            standings, "Esc leaves.", scene->stack->display.look, canvas);
        return;
    }
    if (!watch->has_world) {
        title_art_draw(canvas, scene->stack->display.look, "GRAPNEL", NIGHT);
        bars_draw_caption(canvas, INK_TITLE, caption.text);
        return;
    }
    if (has_race)
        buffer_printf(&note, "%s left",
                      countdown_to(standings->race.round.end_ms, standings->race.now_ms).text);
    if (has_race && standings->ranking.own.place)
        buffer_printf(&note, "  %s", rank_place_text(&standings->ranking).text);
    hud_draw(&(Hud){.note = buffer_text(&note), .caption = caption.text}, &watch->view,
             &watch->world, canvas);
    if (has_race)
        standings_draw_corner(&standings->ranking, &watch->world,
                              level_view_player_cell(&watch->view, &watch->world), canvas);
    buffer_free(&note);
}

static void on_close(Scene *scene)
{
    Watch *watch = (Watch *)scene;
    guest_show_activity(watch->guest, ACTIVITY_MENUS);
    recorded_rivals_free(&watch->recorded);
    level_free(&watch->level.level);
}

static void open_watch(SceneStack *stack, const PlaySetup *setup, const char *name,
                       const char *room)
{
    static const SceneKind kind = {.event = on_event,
                                   .tick = on_tick,
                                   .poll = on_poll,
                                   .layout = layout,
                                   .draw = draw,
                                   .close = on_close};
    Watch *watch = scene_push(stack, &kind, sizeof *watch);
    watch->setup = setup;
    watch->guest = setup->guest;
    watch->is_chosen = name[0] != '\0';
    watch->scene.polling = true;
    watch->scene.poll_ms = WATCH_POLL_MS;
    span_copy(span_of(name), watch->name, sizeof watch->name);
    span_copy(span_of(room), watch->room_name, sizeof watch->room_name);
    guest_show_activity(watch->guest, ACTIVITY_WATCHING);
    look_round(watch, 0);
}

void watch_open(SceneStack *stack, const PlaySetup *setup, const char *name)
{
    Database *database = &setup->guest->database;
    const bool is_room =
        name[0] && !players_named(database, name).id && rooms_named(database, name).id;
    open_watch(stack, setup, is_room ? "" : name, is_room ? name : "");
}

void watch_open_room(SceneStack *stack, const PlaySetup *setup, const char *room)
{
    open_watch(stack, setup, "", room);
}
