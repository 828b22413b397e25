/* The test runner. Its arguments are a part of a file's name, and then of a test's. */
#include "support/check.h"

#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"

enum { MAX_TESTS = 1024 };

typedef struct {
    void *thing;
    void (*release)(void *thing);
} Debt;

static struct CMUnitTest tests[MAX_TESTS];
static const char *files[MAX_TESTS];
static int test_count, skipped_count;
static Debt *debts;
static size_t debt_count, debt_capacity;
static Path scratch, source;

void *at_end(void *thing, void (*release)(void *thing))
{
    debts = memory_reserve(debts, &debt_capacity, debt_count + 1, sizeof *debts);
    debts[debt_count++] = (Debt){thing, release};
    return thing;
}

void skip_test(void)
{
    skipped_count++;
    skip();
}

const char *scratch_folder(void)
{
    return scratch.text;
}
const char *source_path(const char *relative)
{
    return text_of("%s/%s", source.text, relative);
}
const char *keep_text(Buffer *text)
{
    return text->data ? at_end(text->data, free) : "";
}

const char *text_of(const char *format, ...)
{
    char *text = NULL;
    va_list values;
    va_start(values, format);
    const int length = vasprintf(&text, format, values);
    va_end(values);
    require(length >= 0, "out of memory");
    return at_end(text, free);
}

const char *read_file(const char *path)
{
    Buffer text;
    Faults faults = {0};
    require(file_read(path, &text, &faults), "cannot read %s", path);
    return keep_text(&text);
}

void write_file(const char *path, const char *text)
{
    Message why;
    require(file_make_folders(path, &why) && file_write(path, span_of(text), &why), "%s", why.text);
}

static int set_up(void **state)
{
    (void)state;
    scratch = path_of("/tmp/grapnel-test-XXXXXX");
    return !mkdtemp(scratch.text) || chmod(scratch.text, 0755) || chdir(scratch.text) ||
           setenv("HOME", scratch.text, 1);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

static int tear_down(void **state)
{
    (void)state;
    while (debt_count > 0) {
        const Debt debt = debts[--debt_count];
        debt.release(debt.thing);
    }
    nftw(scratch.text, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    return 0;
}

void check_enrol(const char *file, const char *name, CMUnitTestFunction run)
{
    if (test_count == MAX_TESTS)
        abort();
    files[test_count] = path_base(file);
    tests[test_count++] = (struct CMUnitTest){name, run, set_up, tear_down, NULL};
}

int main(int count, char **arguments)
{
    static const char *const unwanted[] = {"XDG_CONFIG_HOME",
                                           "XDG_DATA_HOME",
                                           "NO_COLOR",
                                           "COLORTERM",
                                           "SSH_AUTH_SOCK",
                                           "DISPLAY",
                                           "SSH_CONNECTION",
                                           "SSH_CLIENT",
                                           "SSH_TTY",
                                           "TMUX",
                                           "STY"};
    for (int i = 0; i < COUNT_OF(unwanted); i++)
        unsetenv(unwanted[i]);
    signal(SIGPIPE, SIG_IGN);
    source = path_of("%s", SOURCE_FOLDER);

    int kept = 0;
    for (int i = 0; i < test_count; i++) {
        if ((count > 1 && !strstr(files[i], arguments[1])) ||
            (count > 2 && !strstr(tests[i].name, arguments[2])))
            continue;
        files[kept] = files[i];
        tests[kept++] = tests[i];
    }
    test_count = kept;

    int failed = 0;

    for (int first = 0, end = 0; first < test_count; first = end) {
        while (end < test_count && strcmp(files[end], files[first]) == 0)
            end++;

        failed +=
            _cmocka_run_group_tests(files[first], tests + first, (size_t)(end - first), NULL, NULL);
    }
    printf("%d passed, %d failed, %d skipped\n", test_count - failed - skipped_count, failed,
           skipped_count);
    free(debts);
    failed += getenv("GRAPNEL_SKIP_NOTHING") ? skipped_count : 0;
    return failed || test_count == 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
