#include "cli/admin_actions.h"

#include <stdio.h>
#include <string.h>

#include "arcade/commands/score_text.h"
#include "arcade/db/inbox.h"
#include "arcade/db/judging.h"
#include "arcade/db/merging.h"
#include "arcade/db/notices.h"
#include "arcade/host/admission.h"
#include "arcade/host/log.h"
#include "arcade/host/served_packs.h"
#include "cli/admin_backup.h"
#include "cli/admin_workshop.h"
#include "cli/report.h"
#include "format/spelling.h"
#include "format/units.h"

static bool find_player(Admin *admin, int word, Account *player, Message *why)
{
    *player = players_named(&admin->arcade.database, admin->words[word]);
    return database_check(&admin->arcade.database, why) &&
           (player->id || message_set(why, "no player is called '%s'", admin->words[word]));
}

static bool print_list(Admin *admin, Buffer *list, const char *if_empty, Message *why)
{
    if (list->length == 0 && !admin->arcade.database.has_failed)
        puts(if_empty);
    report_output(list);
    return database_check(&admin->arcade.database, why);
}

static bool list_guests(Admin *admin, Message *why)
{
    Guest *arcade = &admin->arcade;
    Buffer list = {0};
    if (!presence_table_open(&arcade->presences, arcade->arcade, NO_SEAT, why))
        return false;
    Crowd crowd = presence_table_crowd(&arcade->presences, NO_SEAT, true);
    for (int i = 0; i < crowd.count; i++) {
        const Presence *guest = &crowd.sitters[i].presence;
        const Room room = rooms_find(&arcade->database, guest->room);
        buffer_printf(&list, "%-16s %4d min  %s%s%s%s\n", guest->name,
                      (int)((wall_clock_ms() - guest->joined_ms) / 60000),
                      presence_doing(guest).text, room.id ? " called " : "", room.match.room,
                      guest->is_hidden ? " (hidden from guests)" : "");
    }
    crowd_free(&crowd);
    return print_list(admin, &list, "Nobody is here.", why);
}

static bool list_players(Admin *admin, Message *why)
{
    Buffer list = {0};
    players_write_list(&admin->arcade.database, admin->word_count ? admin->words[0] : "", &list);
    return print_list(
        admin, &list,
        admin->word_count ? "No player's name or key matches." : "There are no players yet.", why);
}

static bool list_bans(Admin *admin, Message *why)
{
    Buffer list = {0};
    players_write_bans(&admin->arcade.database, &list);
    return print_list(admin, &list, "Nobody is banned.", why);
}

static bool list_blocks(Admin *admin, Message *why)
{
    Buffer list = {0};
    names_write_blocks(&admin->arcade.database, &list);
    return print_list(admin, &list, "No word is blocked.", why);
}

static bool list_runs(Admin *admin, Message *why)
{
    Buffer list = {0};
    judging_write_list(&admin->arcade.database, &list);
    return print_list(admin, &list, "No run is marked or struck.", why);
}

static bool kick(Admin *admin, Message *why)
{
    Account player;
    if (!find_player(admin, 0, &player, why))
        return false;
    message_set(&admin->done, "%s has been sent away, and may come back.", player.name);
    return admission_kick(admin->arcade.arcade, &player) ||
           message_set(why, "%s is not here now", player.name);
}

static bool ban(Admin *admin, Message *why)
{
    Account player;
    if (!find_player(admin, 0, &player, why))
        return false;
    players_ban(&admin->arcade.database, player.id);
    if (!database_check(&admin->arcade.database, why))
        return false;
    admission_kick(admin->arcade.arcade, &player);
    message_set(&admin->done, "%s is banned. Their times stay until you remove them.", player.name);
    return true;
}

static bool unban(Admin *admin, Message *why)
{
    const bool was_banned = players_unban(&admin->arcade.database, admin->words[0]);
    message_set(&admin->done, "%s may come back.", admin->words[0]);
    return database_check(&admin->arcade.database, why) &&
           (was_banned || message_set(why, "nobody called '%s' is banned", admin->words[0]));
}

/* The old name is retired, or they could take it again. */
static bool rename_player(Admin *admin, Message *why)
{
    Database *database = &admin->arcade.database;
    const char *name = admin->words[1];
    Account player;
    if (!find_player(admin, 0, &player, why))
        return false;
    database_begin(database);
    names_bring_back(database, name);
    const bool is_free = players_may_take(database, player.id, name, why);
    if (is_free)
        players_set_name(database, player.id, name);
    if (is_free && strcmp(name_shape(name).text, name_shape(player.name).text) != 0)
        names_retire(database, player.name);
    message_set(&admin->done, "%s is now %s.", player.name, name);
    return database_end_request(database, is_free, why);
}

/* They are sent away first, since a guest saves as it goes. Their files go last: a full disk cannot
 * stop that. */
static bool remove_player(Admin *admin, Message *why)
{
    Database *database = &admin->arcade.database;
    Account player;
    if (!find_player(admin, 0, &player, why))
        return false;
    admission_kick(admin->arcade.arcade, &player);
    database_begin(database);
    players_remove(database, player.id);
    names_retire(database, player.name);
    message_set(&admin->done,
                "%s is removed, with their times and their progress. Nobody may take that name "
                "until you unblock it.",
                player.name);
    return database_end(database, why) &&
           file_remove_tree(player_home(admin->arcade.arcade, &player).data.text, why);
}

static bool merge(Admin *admin, Message *why)
{
    Guest *arcade = &admin->arcade;
    Account from;
    Account to;
    if (!find_player(admin, 0, &from, why) || !find_player(admin, 1, &to, why))
        return false;
    if (from.id == to.id)
        return message_set(why, "%s cannot be merged with themselves", to.name);
    admission_kick(arcade->arcade, &from);
    admission_kick(arcade->arcade, &to);
    message_set(&admin->done,
                "%s is merged into %s, who has the keys of both, and the better of each time.",
                from.name, to.name);
    return inbox_empty(&arcade->database, &arcade->catalogue, from.id, why) &&
           merge_players(&arcade->database, &arcade->catalogue, &from, &to, why);
}

static bool block(Admin *admin, Message *why)
{
    const char *word = admin->words[0];
    if (!nickname_check(word, why) || !name_shape(word).text[0])
        return message_set(why, "a word to block is 1 to %d letters or digits, as in a name",
                           NICKNAME_SIZE - 1);
    names_block(&admin->arcade.database, word);
    message_set(&admin->done,
                "No new name may have '%s' in it. Those that exist stay: 'players %s' finds them.",
                word, word);
    return database_check(&admin->arcade.database, why);
}

static bool unblock(Admin *admin, Message *why)
{
    const bool was_blocked = names_unblock(&admin->arcade.database, admin->words[0]);
    message_set(&admin->done, "'%s' is no longer blocked.", admin->words[0]);
    return database_check(&admin->arcade.database, why) &&
           (was_blocked ||
            message_set(why, "'%s' is not blocked; 'blocks' lists what is", admin->words[0]));
}

/* A level that has left the arcade is still known by its name. The level must be freed either way.
 */
static bool find_level_and_player(Admin *admin, PackLevel *level, Account *player, Message *why)
{
    Guest *arcade = &admin->arcade;
    if (!score_text_find_level(&arcade->catalogue, admin->words[0], level, why)) {
        *level = (PackLevel){.entry.id = level_id_parse(span_of(admin->words[0]))};
        if (!scores_has_any(&arcade->database, &level->entry.id))
            return false;
    }
    return find_player(admin, 1, player, why) &&
           inbox_empty(&arcade->database, &arcade->catalogue, player->id, why);
}

static bool strike(Admin *admin, Message *why)
{
    Database *database = &admin->arcade.database;
    PackLevel level;
    Account player;
    char clock[CLOCK_SIZE];
    const bool is_known = find_level_and_player(admin, &level, &player, why);
    const LevelIdText name = level_id_text(&level.entry.id);
    level_free(&level.level);
    if (!is_known)
        return false;
    database_begin(database);
    const int ticks = judging_strike(database, player.id, &level.entry.id);
    message_set(&admin->done,
                "%s's %s on %s is struck, and any next best counts. 'allow' puts it back.",
                player.name, time_text(ticks, clock), name.text);
    return database_end(database, why) &&
           (ticks || message_set(why, "%s has no time on %s", player.name, name.text));
}

static ScoreId find_judged_run(Admin *admin, PackLevel *level, Account *player, Message *why)
{
    if (!find_level_and_player(admin, level, player, why))
        return 0;
    message_set(why, "%s has no run on %s that is marked or struck", player->name,
                level_id_text(&level->entry.id).text);
    return judging_find(&admin->arcade.database, player->id, &level->entry.id);
}

static bool allow(Admin *admin, Message *why)
{
    Database *database = &admin->arcade.database;
    PackLevel level;
    Account player;
    Message news = {""};
    char clock[CLOCK_SIZE];
    const ScoreId score = find_judged_run(admin, &level, &player, why);
    level_free(&level.level);
    if (!score)
        return false;
    database_begin(database);
    time_text(judging_allow(database, score, &level.entry, &news), clock);
    if (!database_end(database, why))
        return false;
    if (news.text[0])
        log_event(admin->arcade.arcade, "%s", news.text);
    message_set(&admin->done, "%s's %s on %s counts.", player.name, clock,
                level_id_text(&level.entry.id).text);
    return true;
}

static bool print_run(Admin *admin, Message *why)
{
    PackLevel level;
    Account player;
    Buffer text = {0};
    const ScoreId score = find_judged_run(admin, &level, &player, why);
    const bool is_written =
        score && score_text_write_run(&text, &admin->arcade.database, score, &level, why);
    if (is_written)
        report_output(&text);
    buffer_free(&text);
    level_free(&level.level);
    return is_written;
}

static bool say(Admin *admin, Message *why)
{
    Buffer text = {0};
    Message notice;
    for (int i = 0; i < admin->word_count; i++)
        buffer_printf(&text, "%s%s", i ? " " : "", admin->words[i]);
    const size_t length = span_trim(span_of_buffer(&text)).length;
    message_set(&notice, "The host says: %s", buffer_text(&text));
    message_set(&admin->done, "Everyone who is on is told: %s", buffer_text(&text));
    buffer_free(&text);
    if (length == 0 || length > MAX_NOTICE_BYTES)
        return message_set(why, "what you say must be 1 to %d bytes long", MAX_NOTICE_BYTES);
    notices_post(&admin->arcade.database, notice.text);
    return database_check(&admin->arcade.database, why);
}

static bool reload(Admin *admin, Message *why)
{
    Guest *arcade = &admin->arcade;
    Buffer faults = {0};
    house_rules_free(&arcade->rules);
    arcade->rules = house_rules_load(arcade->arcade, NULL, &faults);
    const bool is_sound = served_packs_open(&arcade->catalogue, &arcade->rules, &faults, why) &&
                          (faults.length == 0 || message_set(why, "the rest is in force"));
    fputs(buffer_text(&faults), stderr);
    buffer_free(&faults);
    notices_post(&arcade->database, "");
    message_set(&admin->done, "The arcade is reloaded, and serves %d pack%s.",
                arcade->catalogue.pack_count, arcade->catalogue.pack_count == 1 ? "" : "s");
    return database_check(&arcade->database, why) && is_sound;
}

static bool close_arcade(Admin *admin, Message *why)
{
    admission_evict_all(admin->arcade.arcade, &admin->arcade.database, -1);
    message_set(&admin->done, "Everyone has been warned, and sent away.");
    return database_check(&admin->arcade.database, why);
}

static bool back_up(Admin *admin, Message *why)
{
    message_set(&admin->done, "The arcade is backed up in %s.", admin->words[0]);
    return admin_back_up(&admin->arcade, admin->words[0], why);
}

static const AdminAction actions[] = {
    {"who", "", "list who is on", 0, 0, list_guests},
    {"players", " [TEXT]", "list every player, or search their names and keys", 0, 1, list_players},
    {"kick", " NAME", "save that player's game, and disconnect them", 1, 1, kick},
    {"ban", " NAME", "kick them, and keep all of their keys out", 1, 1, ban},
    {"unban", " NAME", "lift the ban", 1, 1, unban},
    {"bans", "", "list who is banned", 0, 0, list_bans},
    {"rename", " NAME NEW", "change a nickname", 2, 2, rename_player},
    {"remove", " NAME", "delete a player, with their times and progress", 1, 1, remove_player},
    {"merge", " FROM TO", "make two players one, with the better of each time", 2, 2, merge},
    {"block", " WORD", "refuse new names that have it in them", 1, 1, block},
    {"unblock", " WORD", "allow a word again, or a name that you took away", 1, 1, unblock},
    {"blocks", "", "list what is blocked", 0, 0, list_blocks},
    {"strike", " LEVEL NAME", "take that player's best run out of the table", 2, 2, strike},
    {"allow", " LEVEL NAME", "let a run count that was struck or marked", 2, 2, allow},
    {"runs", "", "list the runs that are struck or marked", 0, 0, list_runs},
    {"run", " LEVEL NAME", "print such a run, to watch with grapnel replay", 2, 2, print_run},
    {"levels", " [waiting]", "list the workshop's levels, or those that wait for you", 0, 1,
     admin_list_levels},
    {"reports", "", "list the levels that guests have reported, and why", 0, 0, admin_list_reports},
    {"map", " CODE", "print a level, to look at or to give to grapnel play", 1, 1, admin_print_map},
    {"approve", " CODE", "list a level, and drop its reports", 1, 1, admin_approve},
    {"hide", " CODE", "take a level away from everyone but its author", 1, 1, admin_hide},
    {"say", " TEXT", "tell everyone who is on", 1, INT_MAX, say},
    {"reload", "", "check the packs and " HOUSE_FILE ", and put them in force", 0, 0, reload},
    {"close", "", "warn everyone, save their games, and disconnect them", 0, 0, close_arcade},
    {"backup", " FILE", "write the whole arcade to one file", 1, 1, back_up},
};

const AdminAction *admin_find_action(const char *name, Message *why)
{
    Spelling spelling = spelling_of(span_of(name));
    for (const AdminAction *action = actions; action < actions + COUNT_OF(actions); action++)
        if (spelling_offer(&spelling, action->name))
            return action;
    spelling_complain(&spelling, "action", why);
    return NULL;
}

void admin_write_actions(Buffer *out)
{
    buffer_puts(out, "\nActions:\n");
    for (const AdminAction *action = actions; action < actions + COUNT_OF(actions); action++)
        buffer_printf(out, "  %s%-*s%s\n", action->name, 19 - (int)strlen(action->name),
                      action->words, action->meaning);
}
