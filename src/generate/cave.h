/* An open cave: one great hollow of hanging islands, whose gems are gathered in any order. */
#pragma once

#include "format/document.h"
#include "generate/recipe.h"

/* It draws the grid, and adds its own lines to the header. */
void cave_build(Document *document, const Recipe *recipe, Dice dice);
