/* cmocka, and the few things that every test wants. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <stdlib.h>
#include <string.h>

#include "core/geometry.h"
#include "store/file.h"

/* Defines a test, and enrols it in its file's group, so that none can be forgotten. */
#define TEST(name)                                              \
    static void name(void);                                     \
    static void run_##name(void **state)                        \
    {                                                           \
        (void)state;                                            \
        name();                                                 \
    }                                                           \
    __attribute__((constructor)) static void enrol_##name(void) \
    {                                                           \
        check_enrol(__FILE__, #name, run_##name);               \
    }                                                           \
    static void name(void)

void check_enrol(const char *file, const char *name, CMUnitTestFunction run);

/* Unlike cmocka's own, these are known never to return on failure, and NaN fails them. */
#define require(condition, ...)    \
    do {                           \
        if (!(condition)) {        \
            fail_msg(__VA_ARGS__); \
            abort();               \
        }                          \
    } while (0)
#define assert_near(found, wanted, slack)                                                    \
    require(fabs((double)(found) - (double)(wanted)) <= (slack), "%s is %f, not %f", #found, \
            (double)(found), (double)(wanted))
#define assert_has(text, part) require(strstr(text, part), "no \"%s\" in:\n%s", part, text)
#define assert_lacks(text, part) require(!strstr(text, part), "\"%s\" in:\n%s", part, text)

/* Ends a test that this build cannot run, and counts it. */
void skip_test(void);
/* A folder of the running test's own, which is also its working folder and its $HOME. */
const char *scratch_folder(void);
/* These give text that lasts until the test ends. */
const char *text_of(const char *format, ...) PRINTF_LIKE(1);
const char *keep_text(Buffer *text);
const char *read_file(const char *path);
/* A path under the source tree. */
const char *source_path(const char *relative);
void write_file(const char *path, const char *text);
/* Has `release` called on `thing` when the test ends, even if it fails. */
void *at_end(void *thing, void (*release)(void *thing));
