// How much a user's file may hold. docs/limits.md states these, and those of each engine.
#pragma once

enum {
    MEGABYTE = 1 << 20,
    MOST_FILE_MEGABYTES = 1,     // a rule file, study, terrain file or army list
    MOST_JSON_MEGABYTES = 64,    // a saved run, or a report's data
    MOST_OUTPUT_MEGABYTES = 256, // any other file that the program wrote, and reads back
    MOST_YAML_DEPTH = 32,
    MOST_YAML_NODES = 200000, // counting each use of an alias, as the size does too
    MOST_YAML_KEYS = 5000,    // in one map
    MOST_TEXT_BYTES = 20000,  // in one key or value
    MOST_RULE_FILES = 200,
    MOST_RULE_ROWS = 1000, // rows or clauses with names of their own, in one section
    MOST_PATCHES = 1000,
    MOST_ALSO_BYTES = 500,      // of other names for a type or a flag
    MOST_CONDITION_WORDS = 400, // which also bounds the depth of recursion
    MOST_LIST_LINES = 1000,     // of an army list; this and the next leave out empty lines and rows
    MOST_LIST_BYTES = 80000,
    LONGEST_LIST_LINE = 2000,
    MOST_LIST_COMMANDS = 100,
    MOST_LIST_ELEMENTS = 100000,
};
