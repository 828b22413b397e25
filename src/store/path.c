#include "store/path.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

Path path_of(const char *format, ...)
{
    Path path;
    va_list values;
    va_start(values, format);
    if (vsnprintf(path.text, sizeof path.text, format, values) >= PATH_SIZE)
        path.text[0] = '\0';
    va_end(values);
    return path;
}

bool path_is_bare(const char *path)
{
    return !strchr(path, '/') && !strchr(path, '.');
}

const char *path_base(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

Path path_real(const char *path)
{
    char *found = realpath(path, NULL);
    const Path real = path_of("%s", found ? found : "");
    free(found);
    return real;
}

Path path_folder(const char *path)
{
    return path_of("%.*s.", (int)(path_base(path) - path), path);
}

Path path_follow(const char *path)
{
    enum { MOST_LINKS = 40 };
    Path at = path_of("%s", path);
    for (int links = 0; links < MOST_LINKS; links++) {
        Path target = {""};
        if (readlink(at.text, target.text, sizeof target.text - 1) <= 0)
            return at;
        at = target.text[0] == '/'
                 ? target
                 : path_of("%.*s%s", (int)(path_base(at.text) - at.text), at.text, target.text);
    }
    return (Path){""};
}
