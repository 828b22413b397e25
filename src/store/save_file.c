#include "store/save_file.h"

void save_file_describe(const Path *path, Faults *faults, Message *why)
{
    Buffer text = {0};
    if (faults->count) {
        fault_write(&text, path_base(path->text), &faults->list[0]);
        if (faults->count > 1)
            buffer_printf(&text, " (and %d more)", faults->count - 1);
        message_set(why, "%s", buffer_text(&text));
    }
    buffer_free(&text);
    faults_free(faults);
}

FileHealth save_file_read(const Path *path, const FileFormat *format, FieldReader *read,
                          void *context, Message *why)
{
    if (!file_exists(path->text))
        return FILE_SOUND;
    Buffer text;
    Faults faults = {0};
    const FileHealth health =
        file_read_stored(path->text, &text, &faults)
            ? fields_parse(span_of_buffer(&text), format, read, context, &faults)
            : FILE_DAMAGED;
    if (format->hand_written && health == FILE_SOUND)
        faults_warn_of_encoding(&faults, span_of_buffer(&text));
    save_file_describe(path, &faults, why);
    buffer_free(&text);
    return health;
}

int save_file_version(const Path *path, const FileFormat *format)
{
    Buffer text;
    Faults faults = {0};
    FileFormat older = {format->name, 1, false};
    file_read_stored(path->text, &text, &faults);
    while (older.version < format->version &&
           fields_open((Lines[]){lines_of(span_of_buffer(&text))}, &older, &faults) != FILE_SOUND)
        older.version++;
    faults_free(&faults);
    buffer_free(&text);
    return older.version;
}

bool save_file_prepare_to_write(const Path *path, FileHealth health, Message *why)
{
    const Message fault = *why;
    Path aside;
    if (health != FILE_DAMAGED)
        return health == FILE_SOUND;
    if (!file_set_aside(path->text, "damaged", &aside, why))
        return false;
    message_set(why, "A damaged file was set aside as %s. %s", path_base(aside.text), fault.text);
    return true;
}

int save_file_lock(const Path *path)
{
    Message ignored; /* the write that follows will fail, and say why */
    return path->text[0] && file_make_folders(path->text, &ignored) ? lock_take(path->text, true)
                                                                    : -1;
}
