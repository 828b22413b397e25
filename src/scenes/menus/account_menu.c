#include "scenes/menus/account_menu.h"

#include "arcade/account.h"
#include "ui/menu.h"
#include "ui/prompt.h"

typedef enum { RENAME, LINK, DELETE, FIRST_KEY } Choice;

typedef struct {
    Menu menu;
    const PlaySetup *setup;
    PlayerKey keys[MAX_PLAYER_KEYS];
    int unwanted;
} AccountMenu;

/* Its start, as ssh-keygen -l prints it. */
static Message fingerprint_of(const PlayerKey *key)
{
    Message words;
    message_set(&words, "SHA256:%.12s...", key->key);
    for (char *slash = strchr(words.text, '_'); slash; slash = strchr(slash, '_'))
        *slash = '/';
    return words;
}

static void build(Menu *menu)
{
    AccountMenu *account = (AccountMenu *)menu;
    Guest *guest = account->setup->guest;
    const int count = keys_list(&guest->database, guest->player.id, account->keys);
    menu_title(menu, "Your account");
    menu_add(menu, RENAME, "Change your name", guest->player.name);
    menu_add(menu, LINK, "Link another key", "")->help =
        "Be the same player on another computer, and have a spare if you lose this key.";
    menu_add(menu, DELETE, "Delete yourself", "");
    menu_add(menu, MENU_HEADING, "Your SSH keys", "");
    for (int i = 0; i < count; i++) {
        const PlayerKey *key = &account->keys[i];
        const bool is_in_use = strcmp(key->key, guest->key) == 0;
        const DayText added = day_text((Day)(key->added_ms / 1000 / DAY_SECONDS));
        menu_add(menu, FIRST_KEY + i, fingerprint_of(key).text,
                 is_in_use       ? "this one"
                 : key->added_ms ? added.text
                                 : "")
            ->help =
            is_in_use ? "A key is dropped from another of your keys." : "Enter drops this key.";
    }
}

static bool answer_name(void *context, const char *name, Message *why)
{
    return account_take_name(((AccountMenu *)context)->setup->guest, name, why);
}

static bool answer_deletion(void *context, const char *name, Message *why)
{
    const AccountMenu *account = context;
    Guest *guest = account->setup->guest;
    if (!span_is(span_of(name), guest->player.name))
        return message_set(why, "Type %s to delete yourself, or press Esc to stay.",
                           guest->player.name);
    if (!account_delete(guest, why))
        return false;
    buffer_printf(&account->setup->profile->parting,
                  "%s is deleted, with their keys, times and progress.\n", guest->player.name);
    scenes_quit(account->menu.scene.stack);
    return true;
}

static void drop_key(void *context)
{
    const AccountMenu *account = context;
    Message why;
    if (!account_drop_key(account->setup->guest, account->keys[account->unwanted].key, &why))
        scenes_notify(account->menu.scene.stack, "%s", why.text);
}

static void show_code(SceneStack *stack, Guest *guest)
{
    LinkCode code;
    Message words;
    if (account_make_code(guest, &code, &words))
        message_set(
            &words,
            "    %s\n\nConnect with the other key, and type this code in place of a nickname. "
            "It works once, within %d minutes. Whoever has it can become you, so give it to "
            "nobody.",
            code.text, LINK_MINUTES);
    menu_tell(stack, "Link another key", words.text);
}

static void choose(Menu *menu, int id)
{
    static const char warning[] =
        "Your name, keys, times and progress here go for good. To go on, type your name.";
    AccountMenu *account = (AccountMenu *)menu;
    Guest *guest = account->setup->guest;
    SceneStack *stack = menu->scene.stack;
    Message question;
    if (id == RENAME) {
        prompt_open(
            stack,
            (Question){"Change your name", "Your times go with you.", answer_name, account, false},
            span_of(""));
    } else if (id == LINK) {
        show_code(stack, guest);
    } else if (id == DELETE) {
        prompt_open(stack, (Question){"Delete yourself", warning, answer_deletion, account, false},
                    span_of(""));
    } else if (strcmp(account->keys[id - FIRST_KEY].key, guest->key) != 0) {
        account->unwanted = id - FIRST_KEY;
        message_set(&question, "%s would no longer be %s.",
                    fingerprint_of(&account->keys[account->unwanted]).text, guest->player.name);
        menu_confirm(stack, question.text, "Drop the key", drop_key, account);
    }
}

void account_menu_open(SceneStack *stack, const PlaySetup *setup)
{
    static const MenuKind kind = {.size = sizeof(AccountMenu), .build = build, .choose = choose};
    menu_open(stack, &kind, &(AccountMenu){.setup = setup});
}
