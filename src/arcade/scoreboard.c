#include "arcade/scoreboard.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static const FileFormat player_format = {"player", 1, false};

Path scoreboard_player_folder(const char *host, const char *player)
{
    return path_of("%s/players/%s", host, player);
}

static void rank(Ranking *ranking, const Score *score)
{
    int at = ranking->count;
    ranking->count = min_int(ranking->count + 1, SCOREBOARD_PLACES);
    for (; at > 0 && ranking->scores[at - 1].ticks > score->ticks; at--)
        if (at < SCOREBOARD_PLACES)
            ranking->scores[at] = ranking->scores[at - 1];
    if (at < SCOREBOARD_PLACES)
        ranking->scores[at] = *score;
}

Path scoreboard_replay_path(const char *host, const char *level, const Score *score)
{
    return path_of("%s/scores/%s/%s", host, level, score->file);
}

static void read_score(Scores *scores, const char *host, const LevelKey *level, const char *file)
{
    Score score;
    char player[PLAYER_ID_SIZE];
    span_copy(span_of(file), score.file, sizeof score.file);
    span_copy((Span){file, strcspn(file, ".")}, player, sizeof player);
    const Path path = scoreboard_replay_path(host, level->name, &score);
    Replay replay;
    Message ignored;
    if (replay_files_load(&path, &replay, &ignored) == FILE_SOUND &&
        replay_sets_time(&replay, replay.level.revision)) {
        score.ticks = replay.claim.ticks;
        if (!scoreboard_nickname(host, player, score.nickname))
            text_printf(score.nickname, sizeof score.nickname, "(unnamed)");
        rank(replay.level.revision == level->revision ? &scores->present : &scores->earlier,
             &score);
    }
    replay_free(&replay);
}

Scores scoreboard_scores(const char *host, const LevelKey *level)
{
    Scores scores = {0};
    FileList files = file_list(path_of("%s/scores/%s", host, level->name).text, "");
    for (int i = 0; i < files.count; i++)
        if (replay_files_is_listed(files.names[i]))
            read_score(&scores, host, level, files.names[i]);
    file_list_free(&files);
    return scores;
}

static bool check_nickname(const char *nickname, Message *why)
{
    return (strlen(nickname) < NICKNAME_SIZE &&
            span_is_made_of(span_of(nickname), LETTERS_AND_DIGITS "_-")) ||
           message_set(why, "Use 1 to %d letters, digits, - or _.", NICKNAME_SIZE - 1);
}

static bool read_nickname(void *nickname, Span key, Span value, Message *why)
{
    span_copy(value, nickname, NICKNAME_SIZE);
    return span_is(key, "nickname") && check_nickname(nickname, why);
}

static Path player_file(const char *host, const char *player)
{
    return path_of("%s/player", scoreboard_player_folder(host, player).text);
}

bool scoreboard_nickname(const char *host, const char *player, char nickname[NICKNAME_SIZE])
{
    const Path path = player_file(host, player);
    Message why = {"expected 'nickname: NAME'"};
    nickname[0] = '\0';
    return save_file_read(&path, &player_format, read_nickname, nickname, &why) == FILE_SOUND &&
           nickname[0];
}

/* A symbolic link to the player's id, since making one is atomic and fails if it exists. */
static bool reserve(const char *host, const char *player, const char *nickname, Message *why)
{
    Path link = path_of("%s/names/%s", host, nickname);
    char owner[PLAYER_ID_SIZE] = "";
    for (char *c = link.text + strlen(link.text) - strlen(nickname); *c; c++)
        if (*c >= 'A' && *c <= 'Z')
            *c = (char)(*c - 'A' + 'a');
    if (!file_make_folders(link.text, why))
        return false;
    if (symlink(player, link.text) == 0)
        return true;
    if (errno != EEXIST)
        return message_set(why, "The name could not be saved: %s.", strerror(errno));
    return (readlink(link.text, owner, sizeof owner - 1) > 0 && strcmp(owner, player) == 0) ||
           message_set(why, "That name is taken. Try another.");
}

bool scoreboard_claim_nickname(const char *host, const char *player, const char *nickname,
                               Message *why)
{
    if (!check_nickname(nickname, why) || !reserve(host, player, nickname, why))
        return false;
    const Path path = player_file(host, player);
    Buffer text = {0};
    fields_begin(&text, &player_format);
    buffer_printf(&text, "nickname: %s\n", nickname);
    const bool saved = home_write(&path, &text, why);
    buffer_free(&text);
    return saved;
}
