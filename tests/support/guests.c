#include "support/guests.h"

#include "arcade/account.h"
#include "arcade/commands/answer.h"
#include "base/memory.h"
#include "scenes/visit.h"
#include "support/arcade.h"

static void close_guest(void *guest)
{
    guest_close(guest);
    free(guest);
}

Guest *guest_with_key(const char *key)
{
    Message why;
    arcade_require();
    if (!file_exists("track/pack")) {
        write_file("track/pack", "name: Track\n");
        write_file("track/lane.map", LANE);
        write_file("arcade/options",
                   text_of("round: %s\nrace: packs\npack: track\n", arcade_long_round()));
    }
    Guest *guest = at_end(memory_zeroed(1, sizeof *guest), close_guest);
    require(guest_open(guest, "arcade", NULL, key, &why), "%s", why.text);
    return guest;
}

/* Locks do not keep one process from itself, so the seat is given and not taken. */
Game *guest_sits(int seat, Guest *guest)
{
    static const GuestRequest to_title = {.ask = ASK_TITLE};
    Message why;
    require(presence_table_open(&guest->presences, "arcade", seat, &why), "%s", why.text);
    guest->seat = seat;
    database_wait(&guest->database, 0);
    Game *game = game_at_home(player_home("arcade", &guest->player));
    game->setup.catalogue = &guest->catalogue;
    game->setup.guest = guest;
    visit_open(&game->scenes, &game->setup, &to_title);
    game->scenes.notice.text[0] = '\0';
    return game;
}

Game *guest_in_seat(int seat, const char *name)
{
    Message why;
    Guest *guest = guest_with_key(name);
    require(account_take_name(guest, name, &why), "%s", why.text);
    return guest_sits(seat, guest);
}

const char *look(Game *game)
{
    profile_save(&game->profile);
    game->setup.guest->presence.heartbeat_ms = 0;
    scenes_poll(&game->scenes, game->now_ms += 1000);
    return game_screen(game);
}

void choose_item(Game *game, const char *label)
{
    for (int moves = 0; !strstr(game_screen(game), text_of("> %s", label)); moves++) {
        require(moves < 100, "no \"%s\" in:\n%s", label, game_screen(game));
        game_type(game, "s");
    }
    game_type(game, "\r");
}

const char *answer(Guest *guest, const char *command)
{
    GuestRequest request;
    Buffer text = {0};
    Message why;
    if (guest_request_parse(command, &request, &why) &&
        text_command_answer(&text, guest, &request, &why))
        return keep_text(&text);
    buffer_free(&text);
    return text_of("refused: %s", why.text);
}

void await(Game *game, const char *text)
{
    const int64_t give_up_ms = wall_clock_ms() + 30000;
    while (!strstr(look(game), text))
        require(wall_clock_ms() < give_up_ms, "no \"%s\" in:\n%s", text, look(game));
}
