#include "cli/frame/help.h"

#include "cli/frame/options.h"

#include <stdio.h>
#include <string.h>

static const char SIDES[] =
    "A side is a column from front to back, then flags after commas:\n"
    "  Kn   'Kn(S)'   Pk:4   Bd/Ps   'Bw(S):2,aided=1'   Kn,general,uphill\n"
    "Flags: general, uphill, fortified, demoralised, overlaps=N, flanked, turned, aided=N,\n"
    "hedgehog, bows. Stances: hold, shoot, advance, stalk.\n";

void help_for_program(const Command *const *commands) {
    printf("dbm24 measures the balance of DBM24's rules by playing them millions of times.\n\n"
           "Usage: dbm24 COMMAND [ARGUMENTS] [OPTIONS]\n\n");
    for (; *commands; commands++) {
        g_autofree char *usage = g_strjoin(" ", (*commands)->name, (*commands)->words, NULL);
        printf("  %-24s %s\n", usage, (*commands)->summary);
    }
    printf("\n%s\n'dbm24 COMMAND --help' has each command's options and examples.\n", SIDES);
}

static void list_options(const char *heading, const Option *const *options) {
    printf("\n%s:\n", heading);
    for (; *options; options++) {
        g_autofree char *usage = g_strjoin(" ", (*options)->name, (*options)->value, NULL);
        printf("  --%-22s %s\n", usage, (*options)->help);
    }
}

void help_for_command(const Command *command) {
    printf("Usage: dbm24 %s%s%s [OPTIONS]\n\n%s\n", command->name, *command->words ? " " : "",
           command->words, command->about);
    if (strcmp(command->words, "A B") == 0) {
        printf("\n%s", SIDES);
    }
    if (command->options) {
        list_options("Options", command->options);
    }
    list_options("Options of every command", COMMON_OPTIONS);
    printf("\nExamples:\n");
    g_auto(GStrv) examples = g_strsplit(command->examples, "\n", -1);
    for (char **example = examples; *example; example++) {
        printf("  dbm24 %s %s\n", command->name, *example);
    }
}
