#include "format/story.h"

#include "format/embedded.h"
#include "format/fields.h"
#include "format/spelling.h"

enum { LONGEST_SECONDS = 60 };

typedef enum {
    KEY_TITLE,
    KEY_NEXT,
    KEY_LEVEL,
    KEY_THEME,
    KEY_MUSIC,
    KEY_GROUND,
    KEY_SECONDS,
    KEY_SAY,
    KEY_EVENT,
    KEY_HOUR,
    KEY_FAR,
    KEY_PAN,
    KEY_FIGURE,
    KEY_HERO,
    KEY_ROPE,
    KEY_AT,
    KEY_OVER,
    KEY_UNTIL,
    KEY_COUNT
} Key;

static const char *const key_names[KEY_COUNT] = {
    "title", "next", "level", "theme",  "music", "ground", "seconds", "say",  "event",
    "hour",  "far",  "pan",   "figure", "hero",  "rope",   "at",      "over", "until"};

static bool read_time(Span *words, int *tick, Message *why)
{
    const Span word = span_word(words);
    double seconds = 0;
    if (!span_number(word, &seconds) || seconds < 0 || seconds > LONGEST_SECONDS)
        return message_set(why, "expected a time of up to %d seconds, not '%.*s'", LONGEST_SECONDS,
                           SPAN_SHOWN(word));
    *tick = (int)(seconds * TICKS_PER_SECOND + 0.5);
    return true;
}

static bool read_waypoint(Motion *motion, Span words, Message *why)
{
    Waypoint point = {0};
    float *const numbers[] = {&point.at.x, &point.at.y, &point.size};
    if (!read_time(&words, &point.tick, why))
        return false;
    point.is_at_hero = span_is(words, "hero");
    for (int i = 0; !point.is_at_hero && words.length > 0; i++) {
        double number = 0;
        if (i == COUNT_OF(numbers) || !span_number(span_word(&words), &number) ||
            fabs(number) > 200)
            return message_set(why,
                               "after the time come up to three numbers of at most 200, or 'hero'");
        *numbers[i] = (float)number;
    }
    if (motion->count == MAX_MOMENTS ||
        (motion->count > 0 && point.tick <= motion->points[motion->count - 1].tick))
        return message_set(why, "a motion has up to %d times, each later than the last",
                           MAX_MOMENTS);
    motion->points[motion->count++] = point;
    return true;
}

static bool read_line(char line[LINE_SIZE], Span words, Message *why)
{
    span_copy(words, line, LINE_SIZE);
    return words.length < LINE_SIZE ||
           message_set(why, "a line has at most %d bytes", LINE_SIZE - 1);
}

static bool read_caption(Cutscene *scene, Span words, Message *why)
{
    if (scene->caption_count == MAX_LINES)
        return message_set(why, "a scene can say at most %d things", MAX_LINES);
    const int index = scene->caption_count++;
    return read_time(&words, &scene->captions[index].tick, why) &&
           read_line(scene->captions[index].words, words, why);
}

static bool read_event(Cutscene *scene, Span words, Message *why)
{
    static const char *const names[] = {"jump",  "land",   "throw", "miss",   "hook", "let_go",
                                        "stomp", "bounce", "pull",  "secret", "win"};
    static const WorldEvent events[COUNT_OF(names)] = {DID_JUMP, DID_LAND,   DID_THROW, DID_MISS,
                                                       DID_HOOK, DID_LET_GO, DID_STOMP, DID_BOUNCE,
                                                       DID_PULL, DID_SECRET, DID_WIN};
    int choice = 0;
    if (scene->event_count == MAX_MOMENTS)
        return message_set(why, "a scene can have at most %d events", MAX_MOMENTS);
    if (!read_time(&words, &scene->events[scene->event_count].tick, why) ||
        !spelling_choose(words, names, COUNT_OF(names), "event", &choice, why))
        return false;
    scene->events[scene->event_count++].event = events[choice];
    return true;
}

static bool read_ground(Numbers *ground, Span words, Message *why)
{
    for (int height = 0; words.length > 0; ground->values[ground->count++] = (float)height)
        if (ground->count == MAX_NUMBERS || !span_whole(span_word(&words), 0, 100, &height))
            return message_set(why, "ground is up to %d heights, in percent", MAX_NUMBERS);
    return true;
}

static bool add_actor(Cutscene *scene, ActorKind kind, Span name, Message *why)
{
    if (scene->actor_count == MAX_ACTORS)
        return message_set(why, "a scene can have at most %d actors", MAX_ACTORS);
    Actor *actor = &scene->actors[scene->actor_count++];
    *actor = (Actor){.kind = kind, .figure = kind == ACTOR_FIGURE ? figure_find(name, why) : NULL};
    return kind != ACTOR_FIGURE || actor->figure;
}

static bool read_name(Cutscene *scene, Key key, Span value, Message *why)
{
    char *const names[] = {scene->title, scene->next, scene->level, scene->theme, scene->music};
    const Embedded *const lists[] = {
        [KEY_NEXT] = embedded_scenes, [KEY_THEME] = embedded_themes, [KEY_MUSIC] = embedded_music};
    span_copy(value, names[key], NAME_SIZE);
    return !lists[key] || embedded_has(lists[key], key_names[key], value, why);
}

static bool read_scene_field(void *context, Span name, Span value, Message *why)
{
    Cutscene *scene = context;
    Actor *actor = &scene->actors[max_int(0, scene->actor_count - 1)];
    int key = 0;
    if (!spelling_choose(name, key_names, KEY_COUNT, "scene key", &key, why))
        return false;
    if (key >= KEY_AT && scene->actor_count == 0)
        return message_set(why, "%s belongs to a figure, the hero or the rope", key_names[key]);
    switch ((Key)key) {
    case KEY_GROUND:
        return read_ground(&scene->ground, value, why);
    case KEY_SECONDS:
    case KEY_UNTIL:
        return read_time(&value, key == KEY_SECONDS ? &scene->ticks : &actor->last_tick, why);
    case KEY_SAY:
        return read_caption(scene, value, why);
    case KEY_EVENT:
        return read_event(scene, value, why);
    case KEY_HOUR:
    case KEY_FAR:
    case KEY_PAN:
    case KEY_AT:
        return read_waypoint(key == KEY_HOUR  ? &scene->hour
                             : key == KEY_PAN ? &scene->pan
                             : key == KEY_FAR ? &scene->far
                                              : &actor->motion,
                             value, why);
    case KEY_OVER:
        return read_waypoint(&actor->over, value, why);
    case KEY_FIGURE:
    case KEY_HERO:
    case KEY_ROPE:
        return add_actor(scene, (ActorKind)(key - KEY_FIGURE), value, why);
    default:
        return read_name(scene, (Key)key, value, why);
    }
}

bool cutscene_parse(Cutscene *scene, Span text, Faults *faults)
{
    static const FileFormat format = {"scene", 1, false};
    *scene = (Cutscene){0};
    return fields_parse(text, &format, read_scene_field, scene, faults) == FILE_SOUND &&
           ((scene->ticks > 0 &&
             (scene->level[0] || (scene->theme[0] && scene->ground.count > 0))) ||
            fault_add(faults, 0, 0,
                      "a scene needs 'seconds', and a 'level' or a 'theme' with its 'ground'"));
}

static bool read_speaker_field(void *context, Span name, Span value, Message *why)
{
    enum { NAME, SPRITE, LINE, AFTER };
    static const char *const names[] = {"name", "sprite", "line", "after"};
    Speaker *speaker = context;
    int key = 0;
    if (!spelling_choose(name, names, COUNT_OF(names), "speaker key", &key, why))
        return false;
    if (key == SPRITE)
        return (speaker->sprite = sprite_find(value, why)) != NULL;
    if (key == LINE && speaker->line_count == MAX_LINES)
        return message_set(why, "a speaker can have at most %d lines", MAX_LINES);
    return read_line(key == NAME   ? speaker->name
                     : key == LINE ? speaker->lines[speaker->line_count++]
                                   : speaker->after,
                     value, why);
}

bool speaker_parse(Speaker *speaker, Span text, Faults *faults)
{
    static const FileFormat format = {"speaker", 1, false};
    *speaker = (Speaker){0};
    return fields_parse(text, &format, read_speaker_field, speaker, faults) == FILE_SOUND &&
           ((speaker->sprite && speaker->line_count > 0) ||
            fault_add(faults, 0, 0, "a speaker needs a 'sprite' and a 'line'"));
}

Speaker speaker_of_world(int world)
{
    Speaker speaker = {0};
    Faults faults = {0};
    char name[16];
    const char *text =
        embedded_text(embedded_speakers, text_printf(name, sizeof name, "%d", world));
    if (text)
        speaker_parse(&speaker, span_of(text), &faults);
    assert(faults.count == 0);
    return speaker;
}
