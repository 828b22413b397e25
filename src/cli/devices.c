#include "cli/devices.h"

/* A button that is held is reported again and again. After this long a silence, it is let go. */
enum { SILENCE_MS = 20 * REPORT_MS };

Devices devices_open(SceneStack *scenes, const PlaySetup *setup)
{
    return (Devices){.link = device_link_open(setup->guest),
                     .scenes = scenes,
                     .profile = setup->profile,
                     .controls = setup->controls};
}

void devices_close(Devices *devices)
{
    device_link_close(&devices->link);
}

bool devices_are_offered(const Devices *devices)
{
    return devices->link.program.text[0];
}

void devices_observe(Devices *devices, Event *event)
{
    const bool is_on = devices->profile->settings.values[SETTING_SOUND];
    const bool works_menus =
        event->key == KEYCODE_ESCAPE || (event->key == KEYCODE_ENTER && event->verb > VERB_REWIND);
    if (event->pad_key && works_menus && !scenes_are_steered(devices->scenes))
        event->verb = VERB_NONE; /* whatever it has been bound to */
    if (!event->pad_key &&
        (event->type == EVENT_FOCUS_IN || event->type == EVENT_FOCUS_OUT || event_is_press(event)))
        devices->lacks_focus = event->type == EVENT_FOCUS_OUT;
    if (event_verb(event) != VERB_SOUND || event->is_held || !devices_are_offered(devices) ||
        !scenes_share_sound_key(devices->scenes))
        return;
    profile_set(devices->profile, SETTING_SOUND, !is_on);
    devices->scenes->notice.text[0] = '\0';
    scenes_notify(devices->scenes, "Sound is %s.",
                  is_on ? "off"
                  : devices->profile->settings.values[SETTING_VOLUME]
                      ? "on"
                      : "on, but its volume is 0 in Settings");
}

int64_t devices_deadline(const Devices *devices)
{
    return devices->pad.down || devices->second_pad.down ? devices->link.reported_ms + SILENCE_MS
                                                         : NO_DEADLINE;
}

/* A pad that is only lying there neither rumbles nor pauses the game. */
static bool is_in_use(const Devices *devices)
{
    return devices->controls->pad_style || devices->pad.down || devices->second_pad.down;
}

static void follow_pads(Devices *devices, const DeviceReport *report, int64_t now_ms,
                        bool *is_changed)
{
    const PadState *pads = &report->pads;
    const Vec aim = devices->pad.aim;
    const bool was_in_use = is_in_use(devices);
    const PadUse use = devices->lacks_focus                  ? PAD_IGNORED
                       : scenes_are_steered(devices->scenes) ? PAD_IN_LEVEL
                                                             : PAD_IN_MENU;
    /* A button that goes from one of the two to the other has not been pressed again. */
    const bool has_changed_hands = (report->second.count > 0) != devices->are_parted;
    devices->are_parted = report->second.count > 0;
    pad_update(&devices->pad, pads, has_changed_hands ? PAD_IGNORED : use, now_ms);
    pad_update(&devices->second_pad, &report->second, has_changed_hands ? PAD_IGNORED : use,
               now_ms);
    devices->controls->pad_aim = devices->pad.aim;
    *is_changed |= !vec_equal(aim, devices->pad.aim) || pads->count < devices->controls->pad_count;
    if (devices->pad.down & ~devices->pad.told ||
        vec_length(devices->pad.aim) > vec_length(aim) + 0.5F)
        devices->controls->pad_style = pads->style;
    if (pads->count < devices->controls->pad_count && was_in_use)
        scenes_interrupt(devices->scenes, INTERRUPT_UNPLUGGED);
    if (pads->count == 0)
        devices->controls->pad_style = PAD_NONE;
    devices->has_had_pad |= pads->count > 0;
    devices->controls->pad_count = pads->count;
}

bool devices_next(Devices *devices, int64_t now_ms, Event *event, bool *is_changed)
{
    DeviceLink *link = &devices->link;
    while (!pad_next(&devices->pad, event)) {
        if (pad_next(&devices->second_pad, event)) {
            event->is_second_pad = true;
            break;
        }
        const bool has_come = device_link_receive(link, now_ms);
        const int64_t deadline_ms = devices_deadline(devices);
        const bool is_lost = !link->pid || (deadline_ms != NO_DEADLINE && now_ms >= deadline_ms);
        if (!has_come && !(is_lost && devices->controls->pad_count))
            return false;
        follow_pads(devices, has_come ? &link->report : &(DeviceReport){0}, now_ms, is_changed);
    }
    return true;
}

static bool tell_of_failure(Devices *devices)
{
    const DeviceLink *link = &devices->link;
    if (devices->has_told || !(devices->was_on || devices->has_had_pad) ||
        !(link->has_failed || link->report.lacks_audio))
        return false;
    devices->scenes->notice.text[0] = '\0';
    scenes_notify(devices->scenes, "%s",
                  !devices->was_on
                      ? "The gamepad has stopped. Turn it off and on in Settings to try again."
                  : link->has_failed ? "The sound has stopped. Turn it off and on to try again."
                                     : "Sound is on, but no device for it would open.");
    devices->has_told = true;
    return true;
}

bool devices_play(Devices *devices)
{
    const int *settings = devices->profile->settings.values;
    if (!devices_are_offered(devices))
        return false;
    const bool is_on = settings[SETTING_SOUND];
    const Soundscape scape = scenes_listen(devices->scenes);
    if ((is_on && !devices->was_on) || (settings[SETTING_GAMEPAD] && !devices->wanted_pads))
        devices->has_told = devices->link.has_failed = devices->link.report.lacks_audio = false;
    devices->was_on = is_on;
    devices->wanted_pads = settings[SETTING_GAMEPAD];

    DeviceOrder order = {.wants_pads = settings[SETTING_GAMEPAD],
                         .parts_pads = scenes_have_two_players(devices->scenes),
                         .is_playing = scenes_are_steered(devices->scenes) ||
                                       scenes_are_ticking(devices->scenes),
                         .rumbles = is_in_use(devices) && scenes_are_steered(devices->scenes)};
    order.cue.events = order.rumbles ? scape.cue.events : 0;
    if (is_on) {
        order.cue = scape.cue;
        order.levels = (Levels){settings[SETTING_VOLUME], settings[SETTING_MUSIC], scape.is_paused};
    }
    device_link_send(&devices->link, order, is_on ? scape.music : "");
    return tell_of_failure(devices);
}
