// The calculator beside a report, and links that open it at the report's match-ups.
#pragma once

#include "analysis/report/frame/page.h"
#include "analysis/report/study/grid.h"

// Whether results/ in that folder has the calculator, or will have once the page is published. The
// shipped one is added to the page's files if there is nothing of its name, and is never replaced.
bool calculator_provide(Page *page, const char *folder);

// A link to the odds of the grid's first duel. There is none if the calculator is not there, or
// could not play by the same rules.
void calculator_link_odds(Page *page, const Grid *grid);

// The same for what a change does to that duel. `change` may be NULL, and the grid may be empty.
void calculator_link_what_if(Page *page, const Grid *grid, const Change *change, const char *words);
