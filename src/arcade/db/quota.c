#include "arcade/db/quota.h"

enum { MINUTE_MS = 60000 };

bool quota_check(Database *database, Quota quota, const char *who, Message *why)
{
    const int64_t now_ms = wall_clock_ms();
    const int64_t free_ms = database_run(
        database,
        "SELECT expires FROM quotas WHERE what = ? AND who = ? AND expires > ? "
        "ORDER BY expires DESC LIMIT 1 OFFSET ?",
        SQL_VALUES(sql_text(quota.what), sql_text(who), sql_int(now_ms), sql_int(quota.most - 1)));
    const int minutes = (int)((free_ms - now_ms + MINUTE_MS - 1) / MINUTE_MS);
    return !free_ms ||
           message_set(why, "Too many %s: the limit is %d. Try again in %d %s.", quota.what,
                       quota.most, minutes < 120 ? minutes : (minutes + 59) / 60,
                       minutes < 120 ? "min" : "h");
}

void quota_spend(Database *database, Quota quota, const char *who)
{
    database_run(database, "DELETE FROM quotas WHERE expires < ?", SQL_VALUES(sql_now()));
    database_run(database, "INSERT INTO quotas VALUES (?, ?, ?)",
                 SQL_VALUES(sql_text(quota.what), sql_text(who),
                            sql_int(wall_clock_ms() + (int64_t)quota.minutes * MINUTE_MS)));
}
