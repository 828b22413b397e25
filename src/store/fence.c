#include "store/fence.h"

#include <string.h>

bool fence_holds(const char *fence, const char *path)
{
    const Path folder = path_real(fence);
    const Path real = path_real(path);
    const size_t length = strcmp(folder.text, "/") == 0 ? 0 : strlen(folder.text);
    return folder.text[0] && strncmp(real.text, folder.text, length) == 0 &&
           real.text[length] == '/';
}

bool fence_admits(const char *fence, const char *path, Faults *faults)
{
    const bool is_there = file_exists(path) || strcmp(path_follow(path).text, path) != 0;
    return !is_there || fence_holds(fence, path) ||
           fault_add(faults, 0, 0, "it is a link to something outside the pack");
}

bool fence_read(const char *fence, const char *path, Buffer *text, Faults *faults)
{
    *text = (Buffer){0};
    if (fence && !fence_admits(fence, path, faults))
        return false;
    if (!fence || !file_exists(path))
        return file_read_stored(path, text, faults);
    if (!file_is_ordinary(path))
        return fault_add(faults, 0, 0, "it is not an ordinary file");
    if (file_size(path) > MAX_PACK_FILE_BYTES)
        return fault_add(faults, 0, 0, "it is too large: the limit for a file in a pack is %d MiB",
                         MAX_PACK_FILE_BYTES >> 20);
    return file_read_stored(path, text, faults);
}
