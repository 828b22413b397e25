#include "scenes/editor/state.h"

#include "format/level_reader.h"
#include "game/level_warnings.h"
#include "store/pack_listing.h"
#include "store/sidecar_files.h"

void editor_build(Editor *editor)
{
    if (editor->built_edits == editor->draft.edit_count)
        return;
    solver_free(editor->solver);
    editor->solver = NULL;
    rater_free(editor->rater);
    editor->rater = NULL;
    editor->scene.ticking = false;
    level_free(&editor->level);
    faults_free(&editor->faults);
    faults_free(&editor->warnings);
    const char *sandbox = editor->pack.text[0] ? editor->pack.text : NULL;
    const bool sound = level_build(&editor->level, &editor->draft.document, &editor->faults);
    if (sidecar_files_load(&editor->level, editor->path.text, sandbox, &editor->faults) && sound)
        level_warnings(&editor->level, &editor->draft.document, &editor->warnings);
    faults_warn_of_encoding(&editor->warnings, span_of_buffer(&editor->draft.document.header));
    level_theme(&editor->level, &editor->theme);
    editor->built_edits = editor->draft.edit_count;
}

bool editor_fault_spot(const Editor *editor, const Fault *fault, Spot *spot)
{
    *spot = (Spot){fault->column - 1, fault->line - document_first_line(&editor->draft.document)};
    return spot->row >= 0;
}

void editor_keep_proof(Editor *editor)
{
    Message why;
    if (editor->proof.ticks == 0 || draft_is_changed(&editor->draft) ||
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
