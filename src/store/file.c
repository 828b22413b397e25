#include "store/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"

/* A program that was started beside this one has this long to open its end of a named pipe. */
enum { PIPE_WAIT_MS = 1000, PIPE_GLANCE_MS = 20 };

bool file_is_pipe(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISFIFO(status.st_mode);
}

bool file_is_ordinary(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool file_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

int64_t file_size(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status.st_size : 0;
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool file_is_same(const char *path, const char *other)
{
    struct stat a;
    struct stat b;
    return stat(path, &a) == 0 && stat(other, &b) == 0 && S_ISREG(a.st_mode) &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

static bool read_all(int file, size_t most_bytes, Buffer *bytes, Faults *faults)
{
    enum { CHUNK_BYTES = 8192 };
    for (;;) {
        const size_t before = bytes->length;
        const ssize_t count = read(file, buffer_extend(bytes, CHUNK_BYTES), CHUNK_BYTES);
        buffer_truncate(bytes, before + (count > 0 ? (size_t)count : 0));
        if (count == 0)
            return true;
        if (count < 0 && errno != EINTR)
            return fault_add(faults, 0, 0, "cannot read it: %s", strerror(errno));
        if (bytes->length > most_bytes)
            return fault_add(faults, 1, 1, "the file is too large; the limit is %zu %s",
                             most_bytes >> (most_bytes >> 20 ? 20 : 10),
                             most_bytes >> 20 ? "MiB" : "KiB");
    }
}

/* Opens a file that may be a pipe, without waiting for ever for its other end. */
static int open_patiently(const char *path, int flags)
{
    int file = -1;
    for (int waited_ms = 0; waited_ms < PIPE_WAIT_MS; waited_ms += PIPE_GLANCE_MS) {
        file = open(path, flags | O_NONBLOCK | O_CLOEXEC);
        if (file >= 0 || errno != ENXIO)
            break;
        poll(NULL, 0, PIPE_GLANCE_MS);
        errno = EPIPE;
    }
    if (file >= 0)
        fcntl(file, F_SETFL, flags);
    return file;
}

/* UTF-16 and most binary files have a NUL among their first few bytes. */
static bool starts_as_text(const Buffer *bytes, Faults *faults)
{
    enum { FIRST_BYTES = 16 };
    return !memchr(buffer_text(bytes), '\0',
                   bytes->length < FIRST_BYTES ? bytes->length : FIRST_BYTES) ||
           fault_add(faults, 1, 1, "this is not UTF-8 text; " UTF8_CURE);
}

bool file_read_within(const char *path, size_t most_bytes, Buffer *text, Faults *faults)
{
    const bool is_stdin = strcmp(path, "-") == 0;
    const int file = is_stdin ? STDIN_FILENO : open_patiently(path, O_RDONLY);
    *text = (Buffer){0};
    if (file < 0)
        return fault_add(faults, 0, 0, "cannot open it: %s", strerror(errno));

    Buffer bytes = {0};
    /* With no writer, a pipe stays silent and then reads as empty. */
    const bool silent = !is_stdin && file_is_pipe(path) &&
                        poll(&(struct pollfd){file, POLLIN, 0}, 1, PIPE_WAIT_MS) == 0;
    const bool whole = read_all(file, most_bytes, &bytes, faults) &&
                       (!silent || bytes.length > 0 ||
                        fault_add(faults, 0, 0, "it is a pipe, and nothing is writing to it"));
    if (!is_stdin)
        close(file);
    const bool is_text = whole && starts_as_text(&bytes, faults);
    if (is_text)
        *text = text_clean(span_of_buffer(&bytes));
    buffer_free(&bytes);
    return is_text;
}

bool file_read(const char *path, Buffer *text, Faults *faults)
{
    return file_read_within(path, MAX_FILE_BYTES, text, faults);
}

bool file_read_bytes(const char *path, size_t most_bytes, Buffer *bytes, Faults *faults)
{
    const int file = open_patiently(path, O_RDONLY);
    *bytes = (Buffer){0};
    if (file < 0)
        return fault_add(faults, 0, 0, "cannot open it: %s", strerror(errno));
    const bool is_whole = read_all(file, most_bytes, bytes, faults);
    close(file);
    return is_whole;
}

bool file_read_stored(const char *path, Buffer *text, Faults *faults)
{
    *text = (Buffer){0};
    return file_is_pipe(path) ? fault_add(faults, 0, 0, "it is a pipe, and not a file")
                              : file_read(path, text, faults);
}

static bool write_all(int file, Span text)
{
    while (text.length > 0) {
        const ssize_t count = write(file, text.at, text.length);
        if (count < 0 && errno != EINTR)
            return false;
        if (count > 0)
            text = (Span){text.at + count, text.length - (size_t)count};
    }
    return true;
}

static bool cannot_write(const char *path, Message *why)
{
    return message_set(why, "cannot write %s: %s", path,
                       errno == EPIPE ? "it is a pipe, and nothing is reading it"
                                      : strerror(errno));
}

static bool write_in_place(const char *path, Span text, Message *why)
{
    const int file = open_patiently(path, O_WRONLY);
    const bool written = (file >= 0 && write_all(file, text)) || cannot_write(path, why);
    if (file >= 0)
        close(file);
    return written;
}

bool file_can_write(const char *path, Message *why)
{
    return access(file_exists(path) ? path : path_folder(path).text, W_OK) == 0 ||
           cannot_write(path, why);
}

/* Makes the rename itself last through a power cut, where the system allows. */
static void sync_folder_of(const char *path)
{
    const int folder = open(path_folder(path).text, O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

static bool replace(const char *path, Span text, mode_t most_mode, Message *why)
{
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return write_in_place(path, text, why);
    if (exists && access(path, W_OK) != 0)
        return cannot_write(path, why);

    const Path target = path_follow(path);
    if (!target.text[0])
        return cannot_write(path, why);
    const Path temporary = path_of("%s.%ld.tmp", target.text, (long)getpid());
    unlink(temporary.text);
    const int file =
        open(temporary.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, most_mode & 0666);
    if (file < 0)
        return cannot_write(path, why);

    if (exists)
        fchmod(file, old.st_mode & most_mode);
    bool written = (write_all(file, text) && fsync(file) == 0) || cannot_write(path, why);
    close(file);
    written = written && (rename(temporary.text, target.text) == 0 || cannot_write(path, why));
    if (written)
        sync_folder_of(target.text);
    else
        unlink(temporary.text);
    return written;
}

bool file_write(const char *path, Span text, Message *why)
{
    if (text.length > MAX_FILE_BYTES)
        return message_set(why, "cannot write %s: it would be over %d MiB, the most that is read",
                           path, MAX_FILE_BYTES >> 20);
    return replace(path, text, 0777, why);
}

bool file_export(const char *path, Span bytes, bool is_secret, Message *why)
{
    return replace(path, bytes, is_secret ? 0600 : 0777, why);
}

bool file_make_folders(const char *path, Message *why)
{
    Path partial = path_follow(path);
    for (char *slash = strchr(partial.text, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (slash > partial.text && !file_exists(partial.text) &&
            mkdir(path_follow(partial.text).text, 0700) != 0 && !file_exists(partial.text))
            return message_set(why, "cannot make the folder %s", partial.text);
        *slash = '/';
    }
    return true;
}

static Path free_name(const char *path, const char *label)
{
    int number = 1;
    while (file_exists(path_of("%s.%s-%d", path, label, number).text))
        number++;
    return path_of("%s.%s-%d", path, label, number);
}

bool file_set_aside(const char *path, const char *label, Path *aside, Message *why)
{
    const Path target = path_follow(path);
    *aside = free_name(target.text, label);
    return rename(target.text, aside->text) == 0 || cannot_write(aside->text, why);
}

bool file_keep_copy(const char *path, const char *label, Message *why)
{
    const uint64_t stamp = file_stamp(path);
    if (stamp == file_stamp(path_of("%s.%s-1", path, label).text))
        return true;
    Buffer text;
    Faults faults = {0};
    const bool kept = file_read(path, &text, &faults)
                          ? file_write(free_name(path, label).text, span_of_buffer(&text), why)
                          : message_set(why, "%s: %s", path, faults.list[0].message.text);
    faults_free(&faults);
    buffer_free(&text);
    return kept;
}

uint64_t file_stamp(const char *path)
{
    Buffer text = {0};
    Faults faults = {0};
    if (!file_is_ordinary(path))
        return 0;
    /* By content, since two saves can fall within one tick of the file system's clock. */
    file_read(path, &text, &faults);
    const uint64_t stamp = hash_text(HASH_START, text.data, text.length);
    buffer_free(&text);
    faults_free(&faults);
    return stamp;
}

uint64_t file_stamp_of_bytes(const char *path)
{
    Buffer bytes = {0};
    Faults faults = {0};
    const bool is_read =
        file_is_ordinary(path) && file_read_bytes(path, MAX_FILE_BYTES, &bytes, &faults);
    const uint64_t stamp = is_read ? hash_text(HASH_START, bytes.data, bytes.length) : 0;
    buffer_free(&bytes);
    faults_free(&faults);
    return stamp;
}

void file_list_add(FileList *list, Span name)
{
    list->names =
        memory_reserve(list->names, &list->capacity, (size_t)list->count + 1, sizeof *list->names);
    list->names[list->count] = memory_zeroed(name.length + 1, 1);
    memcpy(list->names[list->count++], name.at, name.length);
}

FileList file_list(const char *folder, const char *suffix)
{
    struct dirent **entries = NULL;
    const int count = max_int(0, scandir(folder, &entries, NULL, alphasort));
    FileList list = {0};
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        const int stem = (int)strlen(name) - (int)strlen(suffix);
        if (name[0] != '.' && stem > 0 && strcmp(name + stem, suffix) == 0)
            file_list_add(&list, (Span){name, (size_t)stem});
        free(entries[i]);
    }
    free(entries);
    return list;
}

FileList file_list_tree(const char *top)
{
    FileList paths = {0};
    file_list_add(&paths, span_of(top));
    for (int i = 0; i < paths.count; i++) {
        struct stat status;
        if (lstat(paths.names[i], &status) != 0 || !S_ISDIR(status.st_mode))
            continue;
        FileList names = file_list(paths.names[i], "");
        for (int j = 0; j < names.count; j++)
            file_list_add(&paths, span_of(path_of("%s/%s", paths.names[i], names.names[j]).text));
        file_list_free(&names);
    }
    return paths;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

bool file_remove_tree(const char *top, Message *why)
{
    enum { OPEN_FOLDERS = 16 };
    return nftw(top, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0 || errno == ENOENT ||
           message_set(why, "cannot delete %s: %s", top, strerror(errno));
}

Path file_find(const char *path)
{
    Path found = path_of("%s", path);
    FileList names = file_exists(path) ? (FileList){0} : file_list(path_folder(path).text, "");
    const char *wanted = path_base(path);
    for (int i = 0; i < names.count; i++) {
        const char *name = names.names[i];
        if (strncasecmp(name, wanted, strlen(wanted)) == 0 &&
            (!name[strlen(wanted)] || strcasecmp(name + strlen(wanted), ".txt") == 0))
            found = path_of("%.*s%s", (int)(wanted - path), path, name);
    }
    file_list_free(&names);
    return found;
}

void file_list_free(FileList *list)
{
    for (int i = 0; i < list->count; i++)
        free(list->names[i]);
    free(list->names);
    *list = (FileList){0};
}
