#include "store/pack_sandbox.h"

#include <string.h>

bool sandbox_holds(const char *sandbox, const char *path)
{
    const Path folder = path_real(sandbox);
    const Path real = path_real(path);
    const size_t length = strcmp(folder.text, "/") == 0 ? 0 : strlen(folder.text);
    return folder.text[0] && strncmp(real.text, folder.text, length) == 0 &&
           real.text[length] == '/';
}

bool sandbox_admits(const char *sandbox, const char *path, Faults *faults)
{
    const bool is_there = file_exists(path) || strcmp(path_follow(path).text, path) != 0;
    return !is_there || sandbox_holds(sandbox, path) ||
           fault_add(faults, 0, 0, "it is a link to something outside the pack");
}

bool sandbox_read(const char *sandbox, const char *path, Buffer *text, Faults *faults)
{
    *text = (Buffer){0};
    if (sandbox && !sandbox_admits(sandbox, path, faults))
        return false;
    if (!sandbox || !file_exists(path))
        return file_read_stored(path, text, faults);
    if (!file_is_ordinary(path))
        return fault_add(faults, 0, 0, "it is not an ordinary file");
    if (file_size(path) > MAX_PACK_FILE_BYTES)
        return fault_add(faults, 0, 0, "it is too large: the limit for a file in a pack is %d MiB",
                         MAX_PACK_FILE_BYTES >> 20);
    return file_read_stored(path, text, faults);
}
