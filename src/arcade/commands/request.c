#include "arcade/commands/request.h"

static const struct {
    const char *word, *arguments, *meaning;
    bool has_json;
} commands[ASK_COUNT] = {
    [ASK_TITLE] = {"", "", "", false},
    [ASK_RACE] = {"race", " [ROOM]",
                  "join the public race, or a room, which its first visitor opens", false},
    [ASK_DUO] = {"duo", " [ROOM]", "climb on one rope with whoever names the same room", false},
    [ASK_DAILY] = {"daily", "", "play today's level", false},
    [ASK_WATCH] = {"watch", " [NAME]", "follow a player live", false},
    [ASK_WATCH_ROOM] = {"watch", " room ROOM", "follow a room's race", false},
    [ASK_WORKSHOP] = {"workshop", "", "make levels, and play those of other guests", false},
    [ASK_PLAY] = {"play", " CODE", "play that level of the workshop, or your draft, to publish it",
                  false},
    [ASK_WHO] = {"who", "", "who is here, what the race is on, and the listed rooms", true},
    [ASK_SCORES] = {"scores", " [LEVEL]",
                    "every top ten, or one table: also overall, records or a date", true},
    [ASK_RESULTS] = {"results", " [ROOM] [DATE]",
                     "the latest rounds of the race or a room, or a day's", true},
    [ASK_REPLAY] = {"replay", " LEVEL NAME", "that player's best run, to open with grapnel replay",
                    false},
    [ASK_LEVELS] = {"levels", " [LIST] [PAGE]", "the workshop's new, liked, hard or unwon, or mine",
                    true},
    [ASK_MAP] = {"map", " CODE", "that level's map, to play or edit at home", false},
    [ASK_UPLOAD] = {"upload", " [CODE]", "take a map on standard input as a draft; prints its code",
                    false},
    [ASK_LINK] = {"link", " [CODE]", "print a code; give it with another key to be one player",
                  false},
    [ASK_ABOUT] = {"about", "", "the arcade's name, message and rules", true},
    [ASK_HELP] = {"help", "", "this list", false},
};

/* Takes the last word. */
static Span last_word(Span *words)
{
    const char *end = words->at + words->length;
    while (words->length > 0 && words->at[words->length - 1] != ' ')
        words->length--;
    const Span word = {words->at + words->length, (size_t)(end - words->at) - words->length};
    *words = span_trim(*words);
    return word;
}

/* It may come first or last. */
static bool take_json(Span *words)
{
    Span after = *words;
    Span before = *words;
    const bool is_first = span_is(span_word(&after), "--json");
    const bool is_last = span_is(last_word(&before), "--json");
    *words = is_first ? span_trim(after) : is_last ? before : *words;
    return is_first || is_last;
}

static bool read_arguments(Span words, GuestRequest *request)
{
    const Ask ask = request->ask;
    Span before = words;
    if (ask == ASK_RESULTS && day_parse(last_word(&before), &request->day))
        words = before;
    if (ask == ASK_RACE || ask == ASK_DUO || ask == ASK_WATCH || ask == ASK_RESULTS ||
        ask == ASK_REPLAY || ask == ASK_LINK)
        span_copy(last_word(&words), request->name, sizeof request->name);
    before = words;
    if (ask == ASK_REPLAY && span_is(last_word(&before), "&")) {
        span_copy(last_word(&before), request->partner, sizeof request->partner);
        words = before;
    }
    span_copy(words, request->level, sizeof request->level);
    if (ask == ASK_WATCH && span_is(words, "room"))
        request->ask = ASK_WATCH_ROOM;
    return ask == ASK_REPLAY || ask == ASK_PLAY || ask == ASK_MAP
               ? words.length > 0
               : ask == ASK_SCORES || ask == ASK_LEVELS || ask == ASK_UPLOAD ||
                     request->ask == ASK_WATCH_ROOM || words.length == 0;
}

bool guest_request_parse(const char *command, GuestRequest *request, Message *why)
{
    Span words = span_trim(span_of(command ? command : ""));
    const Span word = span_word(&words);
    Message fault;
    words = span_trim(words);
    *request = (GuestRequest){0};
    while (request->ask < ASK_COUNT && !span_is(word, commands[request->ask].word))
        request->ask++;
    if (request->ask == ASK_COUNT)
        return message_set(
            why, "Sorry, this server offers only the game, and the commands that 'help' lists.");
    request->is_json = commands[request->ask].has_json && take_json(&words);
    if (!read_arguments(words, request))
        return message_set(why, "Sorry, this server offers only the game. That command is: %s%s%s",
                           commands[request->ask].word, commands[request->ask].arguments,
                           commands[request->ask].has_json ? " [--json]" : "");
    return !request->name[0] || request->ask == ASK_LINK ||
           (nickname_check(request->name, &fault) &&
            (!request->partner[0] || nickname_check(request->partner, &fault))) ||
           message_set(why, "Sorry, that is not a name. %s", fault.text);
}

void guest_request_write_help(Buffer *out)
{
    buffer_puts(out, "With no command, ssh opens the game's title. These go straight to a screen, "
                     "with ssh -t:\n");
    for (Ask ask = ASK_RACE; ask < ASK_COUNT; ask++) {
        char usage[32];
        text_printf(usage, sizeof usage, "%s%s", commands[ask].word, commands[ask].arguments);
        buffer_printf(out, "%s  %-23s%s%s\n",
                      ask == ASK_WHO ? "These print text. Those with a + also take --json.\n" : "",
                      usage, commands[ask].meaning, commands[ask].has_json ? " +" : "");
    }
}
