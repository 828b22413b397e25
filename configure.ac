AC_PREREQ([2.69])
AC_INIT([grapnel], [1.2.0])
AC_CONFIG_SRCDIR([src/cli/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB
AC_SEARCH_LIBS([sqrtf], [m])
AC_SEARCH_LIBS([clock_gettime], [rt])
AC_CHECK_FUNCS([memfd_create])

dnl GRAPNEL_TRY_FLAGS(VARIABLE, FLAGS): adds each flag that the compiler takes.
AC_DEFUN([GRAPNEL_TRY_FLAGS], [
  for flag in $2; do
    saved_CFLAGS=$CFLAGS
    CFLAGS="$CFLAGS -Werror $flag"
    AC_COMPILE_IFELSE([AC_LANG_SOURCE([[extern int probe;]])], [$1="$$1 $flag"])
    CFLAGS=$saved_CFLAGS
  done
])

AC_MSG_CHECKING([for warnings to turn on])
GRAPNEL_TRY_FLAGS([WARNING_CFLAGS], [-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wundef \
  -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wcast-qual -Wformat=2 -Wvla])
AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [make warnings errors])])
AS_IF([test "$enable_werror" = yes], [WARNING_CFLAGS="$WARNING_CFLAGS -Werror"])
AC_MSG_RESULT([$WARNING_CFLAGS])
AC_SUBST([WARNING_CFLAGS])

dnl Replays must give the same bits everywhere: no fused multiply-add, and no widened floats. i386
dnl widens them on the x87, and s390x whenever gcc is asked for strict C.
EXACT_CFLAGS="-std=c11 -ffp-contract=off"
AC_MSG_CHECKING([for flags that keep floats single])
saved_CFLAGS=$CFLAGS
for flags in "" "-msse2 -mfpmath=sse" -fexcess-precision=fast unknown; do
  CFLAGS="$EXACT_CFLAGS $flags $saved_CFLAGS"
  AC_COMPILE_IFELSE([AC_LANG_SOURCE([[#include <float.h>
_Static_assert(FLT_EVAL_METHOD == 0, "");]])], [break])
done
CFLAGS=$saved_CFLAGS
AC_MSG_RESULT([${flags:-none needed}])
AS_IF([test "$flags" = unknown],
  [AC_MSG_ERROR([this compiler widens floats, so replays would not verify; try gcc or clang])])
EXACT_CFLAGS="$EXACT_CFLAGS $flags"
AC_SUBST([EXACT_CFLAGS])

AC_MSG_CHECKING([for a UTF-8 locale])
AC_RUN_IFELSE([AC_LANG_PROGRAM([[#include <locale.h>]], [[
#ifdef __APPLE__
if (!setlocale(LC_CTYPE, "en_US.UTF-8")) return 1;
#else
if (!setlocale(LC_CTYPE, "C.UTF-8")) return 1;
#endif
]])], [AC_MSG_RESULT([yes])],
  [AC_MSG_ERROR([text cannot be measured: install the locale C.UTF-8])],
  [AC_MSG_RESULT([assumed, since this is a cross build])])

AC_ARG_WITH([timerfd],
  [AS_HELP_STRING([--without-timerfd], [tick by the monotonic clock and poll's time-out])])
AS_IF([test "$with_timerfd" != no],
  [AC_CHECK_FUNC([timerfd_create], [AC_DEFINE([HAVE_TIMERFD], [1], [Tick by a timerfd.])])])

AC_ARG_VAR([PKG_CONFIG], [the pkg-config program])
AC_ARG_VAR([CURSES_CFLAGS], [compiler flags for ncursesw])
AC_ARG_VAR([CURSES_LIBS], [linker flags for ncursesw])
AC_CHECK_TOOLS([PKG_CONFIG], [pkg-config pkgconf], [false])

dnl GRAPNEL_TRY_CURSES(CFLAGS, LIBS): takes them if they link and nothing has been taken yet.
AC_DEFUN([GRAPNEL_TRY_CURSES], [
  AS_IF([test "$found_curses" = no], [
    saved_LIBS=$LIBS
    LIBS="$2 $LIBS"
    AC_LINK_IFELSE([AC_LANG_PROGRAM([[char wadd_wch(void); char tigetstr(void); char init_extended_pair(void);]],
                                    [[return wadd_wch() + tigetstr() + init_extended_pair();]])],
      [found_curses=yes CURSES_CFLAGS=${CURSES_CFLAGS:-$1} CURSES_LIBS=$2])
    LIBS=$saved_LIBS
  ])
])

AC_MSG_CHECKING([for ncursesw])
found_curses=no
AS_IF([test -n "$CURSES_LIBS"], [GRAPNEL_TRY_CURSES([], [$CURSES_LIBS])], [
  for asker in "$PKG_CONFIG ncursesw" ncursesw6-config; do
    AS_IF([curses_libs=`$asker --libs 2>/dev/null`], [
      curses_cflags=`$asker --cflags`
      GRAPNEL_TRY_CURSES([$curses_cflags], [$curses_libs])])
  done
  for curses_libs in -lncursesw "-lncursesw -ltinfow" "-lncursesw -ltinfo" -lncurses; do
    GRAPNEL_TRY_CURSES([], [$curses_libs])
  done
])
AS_IF([test "$found_curses" = no],
  [AC_MSG_ERROR([ncursesw 6.1 or later was not found; install libncurses-dev or ncurses-devel, or set CURSES_LIBS])])
AC_MSG_RESULT([$CURSES_LIBS])
saved_CPPFLAGS=$CPPFLAGS
CPPFLAGS="$CPPFLAGS $CURSES_CFLAGS"
AC_CHECK_HEADERS([ncursesw/curses.h curses.h], [found_header=yes; break])
CPPFLAGS=$saved_CPPFLAGS
AS_IF([test "$found_header" != yes],
  [AC_MSG_ERROR([curses.h was not found; install libncurses-dev or ncurses-devel, or set CURSES_CFLAGS])])

AC_ARG_WITH([x11], [AS_HELP_STRING([--without-x11], [never ask an X server for key releases])])
AC_ARG_VAR([XCB_CFLAGS], [compiler flags for libxcb])
AC_ARG_VAR([XCB_LIBS], [linker flags for libxcb])
AC_MSG_CHECKING([for libxcb])
found_xcb=no
AS_IF([test "$with_x11" != no], [
  AS_IF([test -z "$XCB_LIBS"], [
    XCB_CFLAGS=`$PKG_CONFIG --cflags xcb 2>/dev/null`
    XCB_LIBS=`$PKG_CONFIG --libs xcb 2>/dev/null || echo -lxcb`
  ])
  XCB_LIBS="$XCB_LIBS -pthread"
  saved_LIBS=$LIBS
  LIBS="$XCB_LIBS $LIBS"
  CPPFLAGS="$CPPFLAGS $XCB_CFLAGS"
  AC_LINK_IFELSE([AC_LANG_PROGRAM([[#include <xcb/xcb.h>]], [[xcb_disconnect(xcb_connect(0, 0));]])],
    [found_xcb=yes])
  LIBS=$saved_LIBS
  CPPFLAGS=$saved_CPPFLAGS
])
AC_MSG_RESULT([$found_xcb])
AS_IF([test "$found_xcb" = yes], [AC_DEFINE([HAVE_XCB], [1], [Ask the X server for key releases.])],
  [XCB_CFLAGS= XCB_LIBS=])

AC_ARG_WITH([arcade], [AS_HELP_STRING([--without-arcade], [leave out hosting, and SQLite with it])])
AC_ARG_VAR([SQLITE_CFLAGS], [compiler flags for SQLite])
AC_ARG_VAR([SQLITE_LIBS], [linker flags for SQLite])
AC_MSG_CHECKING([for SQLite 3.27 or later])
found_sqlite=no
AS_IF([test "$with_arcade" != no], [
  AS_IF([test -z "$SQLITE_LIBS"], [
    SQLITE_CFLAGS=`$PKG_CONFIG --cflags sqlite3 2>/dev/null`
    SQLITE_LIBS=`$PKG_CONFIG --libs sqlite3 2>/dev/null || echo -lsqlite3`
  ])
  saved_LIBS=$LIBS
  LIBS="$SQLITE_LIBS $LIBS"
  CPPFLAGS="$CPPFLAGS $SQLITE_CFLAGS"
  AC_LINK_IFELSE([AC_LANG_PROGRAM([[#include <sqlite3.h>
#if SQLITE_VERSION_NUMBER < 3027000
#error A backup needs VACUUM INTO.
#endif]], [[sqlite3_close(0);]])], [found_sqlite=yes])
  LIBS=$saved_LIBS
  CPPFLAGS=$saved_CPPFLAGS
])
AC_MSG_RESULT([$found_sqlite])
AS_IF([test "$found_sqlite" = yes], [AC_DEFINE([HAVE_SQLITE], [1], [Host an arcade.])],
  [SQLITE_CFLAGS= SQLITE_LIBS=])

AC_ARG_WITH([libarchive], [AS_HELP_STRING([--without-libarchive], [install packs only from folders])])
AC_ARG_VAR([ARCHIVE_CFLAGS], [compiler flags for libarchive])
AC_ARG_VAR([ARCHIVE_LIBS], [linker flags for libarchive])
AC_MSG_CHECKING([for libarchive])
found_archive=no
AS_IF([test "$with_libarchive" != no && test -n "$ARCHIVE_LIBS"], [found_archive=yes],
  [test "$with_libarchive" != no && $PKG_CONFIG --exists 'libarchive >= 3.2'], [
  found_archive=yes
  ARCHIVE_CFLAGS=`$PKG_CONFIG --cflags libarchive`
  ARCHIVE_LIBS=`$PKG_CONFIG --libs libarchive`
])
AC_MSG_RESULT([$found_archive])
AS_IF([test "$found_archive" = yes], [AC_DEFINE([HAVE_LIBARCHIVE], [1], [Install zips and tars.])],
  [ARCHIVE_CFLAGS= ARCHIVE_LIBS=])

AC_ARG_WITH([sdl], [AS_HELP_STRING([--without-sdl], [leave out sound and gamepads])])
AC_ARG_VAR([SDL_CFLAGS], [compiler flags for SDL2])
AC_ARG_VAR([SDL_LIBS], [linker flags for SDL2])
AC_MSG_CHECKING([for SDL 2.0.14 or later])
found_sdl=no
AS_IF([test "$with_sdl" != no], [
  AS_IF([test -z "$SDL_LIBS"], [
    SDL_CFLAGS=`$PKG_CONFIG --cflags sdl2 2>/dev/null | sed 's/-I/-isystem /g'`
    SDL_LIBS=`$PKG_CONFIG --libs sdl2 2>/dev/null || echo -lSDL2`
  ])
  saved_LIBS=$LIBS
  LIBS="$SDL_LIBS $LIBS"
  CPPFLAGS="$CPPFLAGS $SDL_CFLAGS"
  AC_LINK_IFELSE([AC_LANG_PROGRAM([[#define SDL_MAIN_HANDLED
#include <SDL.h>]], [[return SDL_GameControllerGetType(0) == SDL_CONTROLLER_TYPE_PS5;]])], [found_sdl=yes])
  LIBS=$saved_LIBS
  CPPFLAGS=$saved_CPPFLAGS
])
AC_MSG_RESULT([$found_sdl])
AM_CONDITIONAL([HAVE_SDL], [test "$found_sdl" = yes])

dnl Only the tests need these.
AC_ARG_VAR([TESTS_CFLAGS], [compiler flags for cmocka and libvterm])
AC_ARG_VAR([TESTS_LIBS], [linker flags for cmocka and libvterm])
AC_MSG_CHECKING([for cmocka and libvterm])
AS_IF([test -z "$TESTS_LIBS"], [
  TESTS_CFLAGS=`$PKG_CONFIG --cflags cmocka vterm 2>/dev/null`
  TESTS_LIBS=`$PKG_CONFIG --libs cmocka vterm 2>/dev/null || echo -lcmocka -lvterm`
])
saved_LIBS=$LIBS
LIBS="$TESTS_LIBS $LIBS"
CPPFLAGS="$CPPFLAGS $TESTS_CFLAGS"
AC_LINK_IFELSE([AC_LANG_PROGRAM([[#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <cmocka.h>
#include <vterm.h>]], [[assert_non_null(vterm_new(1, 1));]])], [can_test=yes], [can_test=no])
LIBS=$saved_LIBS
CPPFLAGS=$saved_CPPFLAGS
AC_MSG_RESULT([$can_test])
AM_CONDITIONAL([CAN_TEST], [test "$can_test" = yes])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT

AS_IF([test "$found_xcb" = yes], [AC_MSG_NOTICE([key releases from a local X display: yes])],
  [test "$with_x11" = no], [AC_MSG_NOTICE([key releases from a local X display: no])],
  [AC_MSG_WARN([key releases from a local X display: no; install libxcb1-dev or libxcb-devel])])
AS_IF([test "$found_sqlite" = yes], [AC_MSG_NOTICE([hosting an arcade: yes])],
  [test "$with_arcade" = no], [AC_MSG_NOTICE([hosting an arcade: no])],
  [AC_MSG_WARN([hosting an arcade: no; install libsqlite3-dev or sqlite-devel])])
AS_IF([test "$found_archive" = yes], [AC_MSG_NOTICE([packs from zips and tars: yes])],
  [test "$with_libarchive" = no], [AC_MSG_NOTICE([packs from zips and tars: no])],
  [AC_MSG_WARN([packs from zips and tars: no; install libarchive-dev or libarchive-devel])])

AS_IF([test "$found_sdl" = yes], [AC_MSG_NOTICE([sound and gamepads: yes])],
  [test "$with_sdl" = no], [AC_MSG_NOTICE([sound and gamepads: no])],
  [AC_MSG_WARN([sound and gamepads: no; install libsdl2-dev or SDL2-devel])])
