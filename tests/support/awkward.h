// A user's files, from tests/cases/awkward, with awkward text wherever they can have any.
#pragma once

#include "tests/support/program.h"

// Markup or code in one format or another. The name also serves in keys and in files' names.
#define AWKWARD_TEXT "=<b>é</script>&amp; x \"y\" `id` $y$ @z _u_ ^{v}~ \\| %s %n [a](b) *騎士* 🐘"
#define AWKWARD_NAME "+<b>İı&amp\"x\"`id`@z _u_^{v}~\\|%s[ab](bc)*騎士*🐘"

// Has NAME.txt, NAME-rules.yaml, NAME-terrain.yaml and NAME-study.yaml.
Folder *awkward_folder(void);

// program_ok, with AWKWARD_NAME for each NAME in the line.
Run *awkward_run(const Folder *folder, const char *line, const char *more);
