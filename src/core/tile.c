#include "core/tile.h"

const TileKind tile_kinds[TILE_COUNT] = {
    [TILE_AIR] = {' ', 0, "air"},
    [TILE_ROCK] = {'#', TRAIT_WALL | TRAIT_GRIP, "rock"},
    [TILE_SLICK] = {'%', TRAIT_WALL, "slick rock"},
    [TILE_ICE] = {'~', TRAIT_WALL, "ice"},
    [TILE_CRUMBLE] = {'+', TRAIT_GATE | TRAIT_GRIP, "crumbling block"},
    [TILE_PLATFORM] = {'=', 0, "platform"},
    [TILE_LADDER] = {'H', 0, "ladder"},
    [TILE_RING] = {'o', TRAIT_RING, "ring"},
    [TILE_SPIKE_UP] = {'^', TRAIT_HAZARD, "floor spikes"},
    [TILE_SPIKE_DOWN] = {'v', TRAIT_HAZARD, "ceiling spikes"},
    [TILE_SPIKE_LEFT] = {'<', TRAIT_HAZARD, "spikes facing left"},
    [TILE_SPIKE_RIGHT] = {'>', TRAIT_HAZARD, "spikes facing right"},
    [TILE_SPRING] = {'S', 0, "spring"},
    [TILE_GEM] = {'*', TRAIT_TRIGGER, "gem"},
    [TILE_KEY] = {'K', TRAIT_TRIGGER, "key"},
    [TILE_DOOR] = {'D', TRAIT_GATE, "door"},
    [TILE_CHECKPOINT] = {'C', TRAIT_TRIGGER, "checkpoint"},
    [TILE_BEETLE] = {'b', 0, "beetle"},
    [TILE_URCHIN] = {'u', 0, "urchin"},
    [TILE_START] = {'@', 0, "start"},
    [TILE_EXIT] = {'E', TRAIT_TRIGGER, "exit"},
    [TILE_BRITTLE_RING] = {'Q', TRAIT_RING, "brittle ring"},
    [TILE_PULL_RING] = {'T', TRAIT_RING, "pull ring"},
    [TILE_GATE] = {'G', TRAIT_GATE, "gate"},
    [TILE_FALSE_ROCK] = {'&', 0, "false rock"},
    [TILE_SECRET] = {'$', TRAIT_TRIGGER, "secret"},
    [TILE_SIGN] = {'?', 0, "sign"},
    [TILE_ABOVE_CHECKPOINT] = {' ', TRAIT_TRIGGER, "air"},
};

bool tile_from_symbol(uint32_t symbol, Tile *tile)
{
    if (symbol == '.')
        symbol = ' ';
    for (int i = 0; i < TILE_WRITTEN_COUNT; i++) {
        if ((uint32_t)tile_kinds[i].symbol == symbol) {
            *tile = (Tile)i;
            return true;
        }
    }
    return false;
}
