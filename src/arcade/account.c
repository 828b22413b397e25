#include "arcade/account.h"

#include <string.h>

#include "arcade/db/quota.h"
#include "arcade/host/log.h"

static const Quota renames = {"new names in a day", 3, 24 * 60};

/* So that nobody can pass for a player who has just changed their name. */
static const Quota given_up = {"names given up", 1, 24 * 60};

static Message hold_of(const char *name, const char *folder)
{
    Message hold;
    message_set(&hold, "%s %s", name_shape(name).text, folder);
    return hold;
}

static bool is_held_for_another(Database *database, const char *name, const Account *player,
                                Message *why)
{
    return !quota_check(database, given_up, hold_of(name, "").text, why) &&
           quota_check(database, given_up, hold_of(name, player->folder).text, why) &&
           !message_set(why, "That name was somebody else's within the last day. Try another.");
}

bool account_take_name(Guest *guest, const char *name, Message *why)
{
    Database *database = &guest->database;
    const Account before = guest->player;
    Message remark = {""};
    if (name[0] && strcmp(name, before.name) == 0)
        return true;
    guest_begin_request(guest);
    const bool is_free = quota_check(database, renames, before.folder, why) &&
                         players_may_take(database, before.id, name, why) &&
                         !is_held_for_another(database, name, &before, why);
    if (is_free)
        players_set_name(database, players_add(database, guest->key), name);
    if (is_free && before.name[0]) {
        quota_spend(database, renames, before.folder);
        quota_spend(database, given_up, hold_of(before.name, "").text);
        quota_spend(database, given_up, hold_of(before.name, before.folder).text);
    }
    const Account after = players_with_key(database, guest->key);
    players_note_visit(database, after.id);
    if (!guest_end_request(guest, is_free, why))
        return false;
    guest->player.id = after.id;
    span_copy(span_of(name), guest->player.name, sizeof guest->player.name);
    if (before.name[0])
        message_set(&remark, "who was %s", before.name);
    guest_log(guest, "named", remark.text);
    /* If this fails, their first save says why. */
    file_make_folders(path_of("%s/", player_home(guest->arcade, &after).data.text).text, &remark);
    return true;
}

bool account_make_code(Guest *guest, LinkCode *code, Message *why)
{
    guest_begin_request(guest);
    return guest_end_request(guest, keys_make_code(&guest->database, guest->key, code, why), why);
}

bool account_link(Guest *guest, const char *code, Message *why)
{
    guest_begin_request(guest);
    if (!guest_end_request(
            guest, keys_link(&guest->database, guest->key, guest->address, code, why), why)) {
        guest_log(guest, "refused", why->text);
        return false;
    }
    guest->presence.heartbeat_ms = 0;
    log_event(guest->arcade, "linked %s (%s)", players_with_key(&guest->database, guest->key).name,
              guest->key);
    return true;
}

bool account_drop_key(Guest *guest, const char *key, Message *why)
{
    if (strcmp(key, guest->key) == 0)
        return message_set(why, "This is the key that you have come with. Drop it from another.");
    guest_begin_request(guest);
    keys_drop(&guest->database, guest->player.id, key);
    if (!guest_end_request(guest, true, why))
        return false;
    guest_log(guest, "key dropped by", key);
    return true;
}

bool account_delete(Guest *guest, Message *why)
{
    guest_begin_request(guest);
    players_remove(&guest->database, guest->player.id);
    guest->is_deleted = guest_end_request(guest, true, why);
    if (guest->is_deleted)
        guest_log(guest, "deleted", "");
    return guest->is_deleted;
}
