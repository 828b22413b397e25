#include "view/world/tile_art.h"

/* A crumbling block's frames are its stages, as are a brittle ring's, and a spring's are at rest
 * and sprung. */
static const Sprite tiles[TILE_COUNT] = {
    [TILE_CRUMBLE] = {.ink = INK_WOOD,
                      .paper = PAPER_CRUMBLE,
                      .frames = {{"{+}", "{;}", "{:}"},
                                 {"{++}\n{++}", "{+;}\n{;+}", "{:.}\n{.:}"},
                                 {"{+-+}\n{-+-}\n{+-+}", "{+;+}\n{;+;}\n{+;,}",
                                  "{:.:}\n{.:.}\n: :"}}},
    [TILE_PLATFORM] = {.ink = INK_WOOD,
                       .paper = PAPER_PLANK,
                       .frames = {{"{=}"}, {"{==}\n  "}, {"{===}\n   \n   "}}},
    [TILE_LADDER] = {.ink = INK_WOOD,
                     .paper = PAPER_LADDER,
                     .frames = {{"{H}"}, {"{HH}\n{HH}"}, {"{|-|}\n{|-|}\n{|-|}"}}},
    [TILE_RING] = {.ink = INK_RING,
                   .paper = PAPER_RING,
                   .frames = {{"{o}"}, {"{()}"}, {".-.\n{( )}\n'-'"}}},
    [TILE_SPIKE_UP] = {.ink = INK_HAZARD,
                       .paper = PAPER_SPIKE,
                       .frames = {{"{^}"}, {"/\\\n{^^}"}, {" ^ \n/{^}\\\n{^^^}"}},
                       .unicode = {"{▲}", "▗▖\n▟▙", " ▄ \n▐█▌\n███"}},
    [TILE_SPIKE_DOWN] = {.ink = INK_HAZARD,
                         .paper = PAPER_SPIKE,
                         .frames = {{"{v}"}, {"{vv}\n\\/"}, {"{vvv}\n\\{v}/\n v "}},
                         .unicode = {"{▼}", "▜▛\n▝▘", "███\n▐█▌\n ▀ "}},
    [TILE_SPIKE_LEFT] = {.ink = INK_HAZARD,
                         .paper = PAPER_SPIKE,
                         .frames = {{"{<}"}, {"<{<}\n<{<}"}, {" <{<}\n<{<<}\n <{<}"}},
                         .unicode = {"{◄}"}},
    [TILE_SPIKE_RIGHT] = {.ink = INK_HAZARD,
                          .paper = PAPER_SPIKE,
                          .frames = {{"{>}"}, {"{>}>\n{>}>"}, {"{>}> \n{>>}>\n{>}> "}},
                          .unicode = {"{►}"}},
    [TILE_SPRING] = {.ink = INK_SPRING,
                     .paper = PAPER_SPRING,
                     .frames = {{"{S}", "=\n{S}"},
                                {"__\n{SS}", "==\nSS\n{SS}"},
                                {"===\n{SSS}", "===\n S \n S \n{SSS}"}}},
    [TILE_GEM] = {.ink = INK_GEM,
                  .paper = PAPER_GEM,
                  .frame_ticks = 24,
                  .frames = {{"{*}"},
                             {"{/\\}\n{\\/}", " {/\\}'\n {\\/} ", "{/\\}\n{\\/}",
                              " {/\\} \n.{\\/} "},
                             {"___\n{\\*/}\n V ", " ___+\n {\\*/} \n  V  ", "___\n{\\*/}\n V ",
                              " ___ \n {\\*/} \n+ V  "}},
                  .unicode = {"◆", "▟▙\n▜▛", "▄█▄\n▜█▛\n ▀ "}},
    [TILE_KEY] = {.ink = INK_KEY,
                  .paper = PAPER_DOOR,
                  .frame_ticks = 40,
                  .frames = {{"K"},
                             {"   \n{K}=m", "{K}=m\n   "},
                             {"   \n{K}=m\n   ", "{K}=m\n   \n   "}}},
    [TILE_DOOR] = {.ink = INK_KEY,
                   .paper = PAPER_DOOR,
                   .frames = {{"{D}"}, {"{[]}\n{D]}"}, {"{|-|}\n{|D|}\n{|-|}"}}},
    [TILE_CHECKPOINT] = {.ink = INK_TEXT,
                         .paper = PAPER_FURLED_FLAG,
                         .frames = {{"{C}"},
                                    {"  .   \n  |   \n  |{C}> "},
                                    {"    .    \n    |    \n    |    \n    |{C }> "}}},
    [TILE_EXIT] = {.ink = INK_GOOD,
                   .paper = PAPER_EXIT,
                   .frame_ticks = 30,
                   .frames = {{"{E}"},
                              {"|{EX}|\n|{IT}|"},
                              {"|{'  }|\n|{ E }|\n|{  .}|", "|{  .}|\n|{ E }|\n|{.  }|",
                               "|{  '}|\n|{ E }|\n|{'  }|"}}},
    [TILE_SIGN] = {.ink = INK_WOOD,
                   .paper = PAPER_PLAQUE,
                   .frames = {{"{?}"}, {"{ ? }\n | "}, {"{.---.}\n{' ? '}\n  |  "}}},
    [TILE_BRITTLE_RING] = {.ink = INK_WOOD,
                           .paper = PAPER_CRUMBLE,
                           .frames = {{"{Q}", "{c}", "{:}"},
                                      {"{(;}", "{(:}", "{::}"},
                                      {". .\n{(Q)}\n' '", ".  \n{(c:}\n  '", "   \n{:.:}\n. ."}}},
    [TILE_PULL_RING] = {.ink = INK_SECRET,
                        .paper = PAPER_GATE,
                        .frames = {{"{T}"}, {"TT\n{()}"}, {"_T_\n{( )}\n'-'"}}},
    [TILE_GATE] = {.ink = INK_SECRET,
                   .paper = PAPER_GATE,
                   .frames = {{"{G}"}, {"{||}\n{++}"}, {"{|||}\n{+G+}\n{|||}"}}},
    [TILE_SECRET] = {.ink = INK_SECRET,
                     .paper = PAPER_SECRET,
                     .frame_ticks = 30,
                     .frames = {{"{$}"},
                                {" .. \n({$$})", " '' \n({$$})"},
                                {" . \n{($)}\n/_\\", " ' \n{($)}\n/_\\"}}},
};

/* They face right. */
static const Sprite creatures[MOVER_KIND_COUNT] = {
    [MOVER_BAT] = {.ink = INK_HAZARD,
                   .paper = PAPER_CREATURE,
                   .frame_ticks = 20,
                   .frames = {{"{W}", "{M}"},
                              {"\\  /\n {oo} ", "    \n/{oo}\\"},
                              {"\\_ _/\n {oWo} \n     ", "     \n/{oMo}\\\n'   '"}}},
    [MOVER_URCHIN] = {.ink = INK_HAZARD,
                      .paper = PAPER_SPIKE,
                      .frame_ticks = 20,
                      .frames = {{"{X}"},
                                 {"\\{XX}/\n/{XX}\\", "-{XX}-\n-{XX}-"},
                                 {"\\|/\n{-X-}\n/|\\", "x^x\n{<X>}\nxvx"}}},
    [MOVER_BEETLE] = {.ink = INK_HAZARD,
                      .paper = PAPER_CREATURE,
                      .frame_ticks = 20,
                      .frames = {{"{b}"},
                                 {"  __/ \n ({oo}> ", "  __. \n ({oo}> "},
                                 {" __/ \n({=oo}>\n /\\\\ ", " __. \n({=oo}>\n //\\ "}}},
};

const Sprite sprite_flag_raised = {
    .ink = INK_GOOD,
    .paper = PAPER_FLAG,
    .frame_ticks = 22,
    .frames = {{" {P}~", " {P}-"},
               {"  |{P}>~\n  |   \n  |   ", "  |{P}>-\n  |   \n  |   "},
               {"    |{P }>~\n    |    \n    |    \n    |    ",
                "    |{P }>-\n    |    \n    |    \n    |    "}}};

const Sprite sprite_flag_rising = {.ink = INK_GOOD,
                                   .paper = PAPER_FLAG,
                                   .frames = {{"{P}"},
                                              {"  .   \n  |{P}> \n  |   "},
                                              {"    .    \n    |    \n    |{P }> \n    |    ",
                                               "    .    \n    |{P }> \n    |    \n    |    "}}};

const Sprite sprite_exit_arch = {
    .ink = INK_GOOD, .paper = PAPER_EXIT, .frames = {{"_"}, {".--."}, {".---."}}};

const Sprite sprite_fallen_slab = {
    .ink = INK_FAINT, .paper = PAPER_CRUMBLE, .frames = {{"."}, {". \n ."}, {".  \n  .\n . "}}};

const Sprite sprite_opening_door = {
    .ink = INK_KEY,
    .paper = PAPER_DOOR,
    .frames = {{"|", ":", "'"},
               {"||\n||", "||\n''", "''\n  "},
               {"|||\n|||\n'''", "|||\n'''\n   ", "'''\n   \n   "}}};

const Sprite sprite_open_gate = {.ink = INK_SECRET,
                                 .paper = PAPER_GATE,
                                 .frames = {{"'", ":", "!"},
                                            {"''\n  ", "::\n''", "!!\n!!"},
                                            {"'''\n   \n   ", ":::\n'''\n   ", "!!!\n!!!\n'''"}}};

const Sprite sprite_found_gem = {
    .ink = INK_GHOST, .paper = PAPER_GEM, .frames = {{"*"}, {"/\\\n\\/"}, {"___\n\\ /\n V "}}};

const Sprite *tile_sprite(Tile tile)
{
    return tiles[tile].frames[0][0] ? &tiles[tile] : NULL;
}

const Sprite *creature_sprite(MoverKind kind)
{
    assert(creatures[kind].frames[0][0]);
    return &creatures[kind];
}
