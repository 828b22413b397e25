#include "generate/region.h"

static const char oak[] = "    =======\n"
                          "  ===== =====\n"
                          "======  H======\n"
                          "  ======H====\n"
                          "        H\n"
                          "     ===H\n"
                          "        H\n"
                          "        H\n";
static const char saplings[] = " =====\n"
                               "===H===   ===\n"
                               " ==H==   ==H==\n"
                               "   H       H\n"
                               "   H       H\n";
static const char knoll[] = "     #######\n"
                            "  #############\n"
                            "#################\n";
static const char barn[] = "     #####\n"
                           "  ###########\n"
                           "###############\n"
                           "  H         H\n"
                           "  H  =====  H\n"
                           "  H         H\n";
static const char stalagmites[] = "   #\n"
                                  "  ###      #\n"
                                  " #####    ###\n";
static const char pit_props[] = "=================\n"
                                " H      H      H\n"
                                " H      H      H\n"
                                " H      H      H\n";
static const char geode[] = "    %%%%%\n"
                            " %%%#####%%%\n";
static const char pyramid[] = "      ###\n"
                              "   #########\n"
                              "###############\n";
static const char temple[] = "       ###\n"
                             "   ###########\n"
                             "#################\n"
                             " H    H   H    H\n"
                             " H    H   H    H\n"
                             " H    H   H    H\n"
                             " H    H   H    H\n";
static const char plinths[] = "%%%   %%%   %%%\n"
                              "###   ###   ###\n";
static const char gallery[] = "==H=========H==\n"
                              "  H         H\n"
                              "  H         H\n"
                              "==H=========H==\n"
                              "  H         H\n"
                              "  H         H\n";
static const char fir[] = "     =\n"
                          "    =H=\n"
                          "  ===H===\n"
                          "   ==H==\n"
                          "=====H=====\n"
                          "     H\n"
                          "     H\n";
static const char ice_block[] = "    ~~~~~~\n"
                                "  ~~~~~~~~~~~\n";
static const char cairn[] = "   ##\n"
                            "  ####\n"
                            "########\n";
static const char anvil[] = "###########\n"
                            "  #######\n";
static const char gantry[] = "===H===========H===\n"
                             "   H     H     H\n"
                             "   H     H     H\n"
                             "   H           H\n"
                             "   H           H\n"
                             "   H           H\n";
static const char ingots[] = "    %%%%\n"
                             "  %%%%%%%%\n"
                             "############\n";
static const char battlements[] = "##   ##   ##   ##\n"
                                  "#################\n";
static const char belfry[] = "     #\n"
                             "   #####\n"
                             " #########\n"
                             "  H     H\n"
                             "  H     H\n"
                             "==H=====H==\n"
                             "  H     H\n"
                             "  H     H\n"
                             "  H     H\n";

const Region regions[REGION_COUNT] = {
    {"meadow",
     ROOF_CAVE,
     true,
     '%',
     {"Clover", "Foxglove", "Bramble", "Skylark", "Thistle", "Hazel", "Badger", "Barley"},
     {"Pasture", "Orchard", "Downs", "Common", "Dell", "Heath", "Acre", "Copse"},
     {oak, saplings, knoll, barn}},
    {"cavern",
     ROOF_CAVE,
     false,
     '%',
     {"Echo", "Quartz", "Lantern", "Flint", "Glow-worm", "Garnet", "Miner's", "Slate"},
     {"Grotto", "Deeps", "Hollow", "Seam", "Burrow", "Gulf", "Diggings", "Den"},
     {stalagmites, pit_props, geode, knoll}},
    {"museum",
     ROOF_VAULT,
     false,
     '%',
     {"Marble", "Curator's", "Fossil", "Velvet", "Amber", "Sphinx", "Mosaic", "Bronze"},
     {"Gallery", "Wing", "Archive", "Annexe", "Atrium", "Exhibit", "Cloister", "Rotunda"},
     {pyramid, temple, plinths, gallery}},
    {"glacier",
     ROOF_CAVE,
     true,
     '~',
     {"Rime", "Ptarmigan", "Aurora", "Sleet", "Icicle", "Ermine", "Polar", "Snowdrop"},
     {"Icefall", "Col", "Moraine", "Crevasse", "Ridge", "Shelf", "Fjord", "Tundra"},
     {fir, ice_block, cairn, barn}},
    {"forge",
     ROOF_HALL,
     false,
     '%',
     {"Cinder", "Bellows", "Copper", "Ember", "Rivet", "Tinker's", "Soot", "Pewter"},
     {"Foundry", "Kiln", "Smithy", "Furnace", "Works", "Crucible", "Mill", "Boiler"},
     {anvil, gantry, ingots, pit_props}},
    {"loft",
     ROOF_VAULT,
     true,
     '%',
     {"Comet", "Owl", "Silver", "Midnight", "Cirrus", "Swift", "Starling", "Zenith"},
     {"Ramparts", "Spires", "Terrace", "Eaves", "Belfry", "Parapet", "Turrets", "Heights"},
     {battlements, belfry, temple, gallery}},
};
