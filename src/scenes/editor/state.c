#include "scenes/editor/state.h"

#include <stdlib.h>

#include "arcade/workshop_limits.h"
#include "format/level_reader.h"
#include "format/units.h"
#include "game/level_warnings.h"
#include "store/pack_listing.h"
#include "store/sidecar_files.h"

/* A guest's map may name no file. */
static bool check_surroundings(Editor *editor)
{
    const char *sandbox = editor_sandbox(editor);
    if (editor->setup->guest)
        return workshop_limits_check(&editor->level, &editor->faults);
    editor->theme_stamp = sidecar_theme_stamp(&editor->level, editor->path.text, sandbox);
    return sidecar_files_load(&editor->level, editor->path.text, sandbox, &editor->faults);
}

void editor_build(Editor *editor)
{
    if (editor->built_edits == editor->draft.edit_count)
        return;
    solver_job_free(editor->job);
    editor->job = NULL;
    editor->is_solving = editor->shows_proof = false;
    level_free(&editor->level);
    faults_free(&editor->faults);
    faults_free(&editor->warnings);
    const bool sound = level_build(&editor->level, &editor->draft.document, &editor->faults);
    if (check_surroundings(editor) && sound)
        level_warnings(&editor->level, &editor->draft.document, &editor->warnings);
    faults_warn_of_encoding(&editor->warnings, span_of_buffer(&editor->draft.document.header));
    level_theme(&editor->level, &editor->theme);
    editor->built_edits = editor->draft.edit_count;
}

Thing editor_thing(const Editor *editor, bool or_within)
{
    return editor->built_edits == editor->draft.edit_count
               ? things_at(&editor->level, &editor->draft.document, editor->cursor, or_within)
               : (Thing){0};
}

Message editor_fault_text(const Editor *editor, const Fault *fault)
{
    static const char mention[] = "on line ";
    const Document *document = &editor->draft.document;
    const char *words = fault->message.text;
    const char *other = strstr(words, mention);
    Message text = fault->message;
    Spot spot;
    Span key;
    for (Lines lines = lines_of(span_of_buffer(&document->header)); lines_next(&lines);)
        if (lines.number == fault->line && document_split(lines.line, &key, &(Span){0}))
            message_set(&text, "'%.*s' in the form (m): %s", SPAN_SHOWN(key), words);
    if (!editor_fault_spot(editor, fault, &spot))
        return text;
    message_set(&text, "%d,%d: %s", spot.col + 1, spot.row + 1, words);
    if (other) {
        char *rest = NULL;
        const long line = strtol(other + strlen(mention), &rest, 10);
        message_set(&text, "%d,%d: %.*sin row %ld%s", spot.col + 1, spot.row + 1,
                    (int)(other - words), words, line - document_first_line(document) + 1, rest);
    }
    return text;
}

bool editor_fault_spot(const Editor *editor, const Fault *fault, Spot *spot)
{
    *spot = (Spot){fault->column - 1, fault->line - document_first_line(&editor->draft.document)};
    return spot->row >= 0;
}

void editor_take_proof(Editor *editor, const Script *route, const char *how)
{
    const int par = rater_par_ticks(route);
    const bool is_home = !editor->setup->guest;
    char clock[CLOCK_SIZE];
    char offer[48] = "";
    script_free(&editor->proof);
    for (const ScriptLine *line = route->lines; line != script_end(route); line++)
        if (line->ticks > 0)
            script_hold_team(&editor->proof, line->ticks, line->actions);
    editor->proved_revision = editor->level.revision;
    editor->shows_proof = true;
    editor->offered_par = is_home && par != editor->level.par_ticks ? par / TICKS_PER_SECOND : 0;
    if (editor->offered_par)
        text_printf(offer, sizeof offer, " Enter sets the par to %d s.", editor->offered_par);
    message_set(&editor->news, "%s takes %s.%s\n%s", how, time_text(route->ticks, clock), offer,
                is_home ? "The route is kept beside the saved map, as its ghost."
                        : "To publish it, press P and win it from the start.");
    editor->is_behind = editor->scene.polling = true; /* which is when it is written */
}

void editor_keep_proof(Editor *editor)
{
    Message why;
    if (editor->proof.ticks == 0 || editor->setup->guest || draft_is_changed(&editor->draft) ||
        !file_is_ordinary(editor->path.text))
        return;
    editor_build(editor);
    if (editor->faults.count == 0 && editor->level.revision == editor->proved_revision &&
        !route_file_offer(&editor->level, editor->path.text, &editor->proof, &why))
        scenes_notify(editor->scene.stack, "The route was not kept: %s", why.text);
}

Path editor_path_for(const Home *home, const char *name)
{
    const Path own = home_map(home, name);
    if (file_exists(name))
        return path_of("%s", name);
    if (path_is_bare(name) && own.text[0])
        return own;
    const bool needs_suffix = !map_suffix_length(name) && pack_listing_is_in_pack(home, name);
    return path_of("%s%s", name, needs_suffix ? MAP_SUFFIX : "");
}
