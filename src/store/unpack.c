#include "store/unpack.h"

#include <string.h>
#include <sys/stat.h>

#include "config.h"
#include "store/pack_sandbox.h"
#include "store/save_file.h"

enum { MOST_DEPTH = 8 };

typedef struct {
    const char *folder;
    int files;
    size_t bytes;
} Unpacker;

static bool refuse_kind(const char *name, Message *why)
{
    return message_set(why, "%s is a link or a device; a pack may hold only files and folders",
                       name);
}

static bool count_in(Unpacker *unpacker, const char *name, size_t bytes, Message *why)
{
    unpacker->bytes += bytes;
    if (bytes > MAX_PACK_FILE_BYTES)
        return message_set(why, "%s is too large: the limit for a file in a pack is %d MiB", name,
                           MAX_PACK_FILE_BYTES >> 20);
    return (++unpacker->files <= MAX_UNPACKED_FILES && unpacker->bytes <= MAX_UNPACKED_BYTES) ||
           message_set(why, "it is too large: the limit is %d files, or %d MiB in all",
                       MAX_UNPACKED_FILES, MAX_UNPACKED_BYTES >> 20);
}

/* Nothing here makes a link, so a path with no ".." in it stays within the folder. */
static bool add_file(Unpacker *unpacker, const char *name, Span bytes, Message *why)
{
    const Path parts = path_of("%s/", name);
    Span rest = span_of(parts.text);
    bool is_hidden = false;
    int depth = 0;
    for (Span part; span_cut(&rest, '/', &part); depth++) {
        if (span_is(part, "..") || name[0] == '/')
            return message_set(why, "%s would be written outside the pack", name);
        is_hidden |= (part.length > 1 && part.at[0] == '.') || span_is(part, "__MACOSX");
    }
    if (!count_in(unpacker, name, bytes.length, why))
        return false;
    const Path path = path_of("%s/%s", unpacker->folder, name);
    if (!is_hidden && (depth == 0 || depth > MOST_DEPTH || !path.text[0]))
        return message_set(why, "%.*s is too deep within it, or its name is too long",
                           SPAN_SHOWN(span_of(name)));
    return is_hidden ||
           (file_make_folders(path.text, why) && file_export(path.text, bytes, false, why));
}

static bool copy_file(Unpacker *unpacker, const char *path, const char *name, Message *why)
{
    Buffer bytes;
    Faults faults = {0};
    const bool is_read = file_read_bytes(path, MAX_PACK_FILE_BYTES, &bytes, &faults);
    save_file_describe((Path[]){path_of("%s", name)}, &faults, why);
    const bool is_added = is_read && add_file(unpacker, name, span_of_buffer(&bytes), why);
    buffer_free(&bytes);
    return is_added;
}

static bool copy_folder(Unpacker *unpacker, const char *source, Message *why)
{
    const Path top = path_real(source);
    FileList paths = file_list_tree(top.text);
    bool is_whole = true;
    for (int i = 1; is_whole && i < paths.count; i++) {
        const char *name = paths.names[i] + (path_base(top.text) - top.text);
        struct stat status = {0};
        lstat(paths.names[i], &status);
        is_whole = S_ISDIR(status.st_mode) ||
                   (S_ISREG(status.st_mode) ? copy_file(unpacker, paths.names[i], name, why)
                                            : refuse_kind(name, why));
    }
    file_list_free(&paths);
    return is_whole;
}

#ifdef HAVE_LIBARCHIVE

#include <archive.h>
#include <archive_entry.h>

static bool fail(struct archive *archive, Message *why)
{
    const char *cause = archive_error_string(archive);
    return message_set(why, "it is not a zip or a tar that can be read: %s",
                       cause ? cause : "it is cut short");
}

/* By what it really unpacks to, and not by the size that it claims. */
static bool read_entry(Unpacker *unpacker, struct archive *archive, struct archive_entry *entry,
                       Buffer *bytes, Message *why)
{
    const char *name = archive_entry_pathname(entry);
    char block[1 << 14];
    if (!name)
        return message_set(why, "a file's name in it is not UTF-8");
    if (archive_entry_hardlink(entry) ||
        (archive_entry_filetype(entry) != AE_IFREG && archive_entry_filetype(entry) != AE_IFDIR))
        return refuse_kind(name, why);
    buffer_truncate(bytes, 0);
    for (la_ssize_t count = 1; count > 0 && bytes->length <= MAX_PACK_FILE_BYTES;) {
        count = archive_read_data(archive, block, sizeof block);
        if (count < 0)
            return fail(archive, why);
        buffer_add(bytes, block, (size_t)count);
    }
    return archive_entry_filetype(entry) == AE_IFDIR
               ? count_in(unpacker, name, bytes->length, why)
               : add_file(unpacker, name, span_of_buffer(bytes), why);
}

static bool read_archive(Unpacker *unpacker, const char *source, Message *why)
{
    struct archive *archive = archive_read_new();
    struct archive_entry *entry = NULL;
    Buffer bytes = {0};
    archive_read_support_format_zip(archive);
    archive_read_support_format_tar(archive);
    archive_read_support_filter_gzip(archive);
    archive_read_support_filter_bzip2(archive);
    archive_read_support_filter_xz(archive);
    archive_read_support_filter_zstd(archive);
    bool is_whole =
        archive_read_open_filename(archive, source, BUFSIZ) == ARCHIVE_OK || fail(archive, why);
    for (int result;
         is_whole && (result = archive_read_next_header(archive, &entry)) != ARCHIVE_EOF;)
        is_whole = result >= ARCHIVE_WARN ? read_entry(unpacker, archive, entry, &bytes, why)
                                          : fail(archive, why);
    buffer_free(&bytes);
    archive_read_free(archive);
    return is_whole;
}

#else

static bool read_archive(Unpacker *unpacker, const char *source, Message *why)
{
    (void)unpacker, (void)source;
    return message_set(why, "this copy of grapnel was built without libarchive; unpack it "
                            "yourself, and install the folder");
}

#endif

bool unpack(const char *source, const char *folder, Message *why)
{
    Unpacker unpacker = {.folder = folder};
    return file_make_folders(path_of("%s/", folder).text, why) &&
           (file_is_folder(source) ? copy_folder : read_archive)(&unpacker, source, why);
}
