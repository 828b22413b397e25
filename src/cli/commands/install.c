#include <locale.h>
#include <stdio.h>

#include "base/text.h"
#include "base/utf8.h"
#include "cli/commands.h"
#include "store/install.h"

static void print_result(const Installation *done)
{
    Buffer text = {0};
    buffer_printf(&text, "%s %s, with %d level%s. It is under Packs on the title menu, and in ",
                  done->is_update ? "Updated" : "Installed", done->name, done->levels,
                  done->levels == 1 ? "" : "s");
    text_add_printable(&text, done->folder.text);
    if (done->kept.text[0]) {
        buffer_puts(&text, "\nWhat you may have changed in the old version is kept in ");
        text_add_printable(&text, done->kept.text);
    }
    buffer_puts(&text, "\n");
    report_output(&text);
}

Status command_install(const Options *options)
{
    const char *source = options->words[0];
    const Home home = home_of_user();
    Installation result = {0};
    Message why;
    setlocale(LC_CTYPE, UTF8_LOCALE); /* in which libarchive gives the files' names */
    const bool is_done =
        (!map_suffix_length(source) || file_is_folder(source) ||
         message_set(&why, "it is one map, and not a pack; give it to grapnel play")) &&
        (file_exists(source) || message_set(&why, "there is no such file or folder")) &&
        install_pack(&home, source, &result, &why);
    fputs(buffer_text(&result.faults), stderr);
    buffer_free(&result.faults);
    if (is_done)
        print_result(&result);
    else
        report("%s: %s", source, why.text);
    return is_done ? STATUS_OK : STATUS_FAILED;
}
