#include "scenes/editor/form.h"

#include "base/utf8.h"
#include "format/header.h"
#include "ui/menu.h"
#include "ui/prompt.h"

/* The form's ids: these, then the header's keys, the markers and the tunables. */
enum { SIZE, FIRST_KEY };

typedef struct {
    char key[32];
    const char *meaning;
    const Tunable *tunable; /* or NULL */
} Field;

enum { DIGITS = 10 };

/* The ten digits, and then each letter that has been made a marker. */
static uint32_t marker_symbol(const Level *level, int place)
{
    if (place < DIGITS)
        return (uint32_t)('0' + place);
    for (int i = 0; i < level->markers.count; i++)
        if (level->markers.list[i].symbol > '9' && place-- == DIGITS)
            return level->markers.list[i].symbol;
    return 0;
}

static Field field_of(const Level *level, int id)
{
    const int marker = id - FIRST_KEY - header_key_count;
    Field field = {.meaning = "sign WORDS; ring, bat, bird or platform to 2 in TICKS, wait TICKS; "
                              "ring on 2; rail to 2; wind or "
                              "chase up 1.5 to 2; gravity moon to 2"};
    if (marker < 0) {
        text_printf(field.key, sizeof field.key, "%s", header_keys[id - FIRST_KEY].name);
        field.meaning = header_keys[id - FIRST_KEY].meaning;
    } else if (marker < MAX_MARKERS) {
        text_printf(field.key, sizeof field.key, "%s",
                    marker_symbol_text(marker_symbol(level, marker)).text);
    } else {
        field.tunable = &tunables[marker - MAX_MARKERS];
        field.meaning = field.tunable->meaning;
        text_printf(field.key, sizeof field.key, "%s", field.tunable->name);
    }
    return field;
}

/* A workshop fills these in, or has no use for them. */
static bool is_not_for_guests(const char *key)
{
    static const char *const keys[] = {"author", "par", "record", "table", "unlock", "role"};
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (strcmp(key, keys[i]) == 0)
            return true;
    return false;
}

static void add_field(Menu *menu, const Editor *editor, const Tuning *tuning, int id)
{
    const Field field = field_of(&editor->level, id);
    if (!field.key[0] || (editor->setup->guest && is_not_for_guests(field.key)))
        return;
    const Span written = document_get(&editor->draft.document, field.key);
    char value[120];
    char usual[VALUE_SIZE];
    span_copy(written, value, sizeof value);
    if (field.tunable && !written.length && !tuning_uses(tuning, field.tunable))
        return;
    if (field.tunable && !written.length)
        text_printf(value, sizeof value, "(%s)",
                    rules_value_text(field.tunable, tuning_get(tuning, field.tunable), usual));
    menu_add(menu, id, field.key, value)->help = field.meaning;
}

static void build_form(Menu *menu)
{
    Editor *editor = ((EditorMenu *)menu)->editor;
    const Document *document = &editor->draft.document;
    const int first_marker = FIRST_KEY + header_key_count;
    char size[32];
    editor_build(editor);
    const Tuning tuning = level_own_tuning(&editor->level);

    menu_title(menu, "The map");
    for (int id = FIRST_KEY; id < first_marker + MAX_MARKERS + tunable_count; id++) {
        if (id == first_marker) {
            menu_add(menu, SIZE, "size",
                     text_printf(size, sizeof size, "%dx%d", document->cols, document->rows));
        }
        if (id == first_marker || id == first_marker + MAX_MARKERS)
            menu_add(menu, MENU_HEADING, id == first_marker ? "Markers" : "Tunables", "");
        add_field(menu, editor, &tuning, id);
    }
}

static bool answer_size(void *menu, const char *text, Message *why)
{
    Draft *draft = &((EditorMenu *)menu)->editor->draft;
    const Spot most = draft_most_size(draft);
    Span rest = span_trim(span_of(text));
    Span width;
    Spot size = {0, 0};
    if (!span_cut(&rest, 'x', &width) || !span_whole(span_trim(width), 1, most.col, &size.col) ||
        !span_whole(span_trim(rest), 1, most.row, &size.row))
        return message_set(why, "Give COLSxROWS, such as 120x21, up to %dx%d.", most.col, most.row);
    draft_begin(draft);
    draft_resize(draft, size.col, size.row);
    return true;
}

/* The line is read by itself first, under the map's preset, so that a slip is caught here. */
bool editor_set_line(Editor *editor, const char *key, const char *text, Message *why)
{
    Level trial = {.rules = {true, level_preset(&editor->level, NULL),
                             script_copy(&editor->level.rules.sets)}};
    Buffer line = {0};
    Faults faults = {0};
    char value[SENTENCE_SIZE];
    span_copy(span_trim(span_of(text)), value, sizeof value);
    buffer_printf(&line, "%s: %s\n", key, value);
    if (*value)
        header_read(&trial, span_of_buffer(&line), &faults);
    const bool sound = faults.count == 0 || message_set(why, "%s", faults.list[0].message.text);
    if (sound) {
        draft_begin(&editor->draft);
        draft_set_header(&editor->draft, key, value);
    }
    level_free(&trial);
    faults_free(&faults);
    buffer_free(&line);
    return sound;
}

static bool answer_field(void *menu, const char *text, Message *why)
{
    Editor *editor = ((EditorMenu *)menu)->editor;
    return editor_set_line(editor, field_of(&editor->level, menu_chosen(menu)).key, text, why);
}

static void choose_field(Menu *menu, int id)
{
    Editor *editor = ((EditorMenu *)menu)->editor;
    const MenuItem *item = &menu->panel.items[menu->panel.chosen];
    Message words;
    if (id < FIRST_KEY) {
        prompt_open(menu->scene.stack,
                    (Question){item->label, "Columns x rows. The top left corner stays.",
                               answer_size, menu, false},
                    span_of(item->value));
        return;
    }
    if (document_get(&editor->draft.document, field_of(&editor->level, id).key).length + UTF8_MAX >=
        SENTENCE_SIZE) {
        scenes_notify(menu->scene.stack,
                      "That line is too long to change here. Use a text editor.");
        return;
    }
    message_set(&words, "%s. Leave it empty to remove the line.",
                field_of(&editor->level, id).meaning);
    prompt_open(menu->scene.stack, (Question){item->label, words.text, answer_field, menu, false},
                document_get(&editor->draft.document, field_of(&editor->level, id).key));
}

void editor_open_form(Editor *editor)
{
    static const MenuKind kind = {
        .size = sizeof(EditorMenu), .build = build_form, .choose = choose_field};
    menu_open(editor->scene.stack, &kind, &(EditorMenu){.editor = editor});
}
