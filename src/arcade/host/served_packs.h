/* The packs that an arcade serves. */
#pragma once

#include "arcade/host/house_rules.h"
#include "store/catalogue.h"

/*
 * Opens them afresh. One that cannot be served is left out, and the first such makes the result
 * false. `faults` gains a line for each fault in their maps.
 */
bool served_packs_open(Catalogue *catalogue, const HouseRules *rules, Buffer *faults, Message *why);
