#include "cli/frame/table_options.h"

#include "cli/frame/options.h"
#include "cli/frame/print.h"

const Option OPTION_TERRAIN = {"terrain", "NAME|FILE",
                               "steppe, farmland, hills, forest, common or own (common)"};
const Option OPTION_POLICY = {"policy", "NAME", "how armies deploy: wary or forward (wary)"};
const Option OPTION_POLICY_A = {"policy-a", "NAME", "the first army's alone"};
const Option OPTION_POLICY_B = {"policy-b", "NAME", "the second's alone"};
const Option OPTION_OPTION_A = {"option-a", "NAME",
                                "a package that the first army takes; repeatable"};
const Option OPTION_OPTION_B = {"option-b", "NAME", "one that the second takes; repeatable"};
const Option OPTION_ENCODING = {"encoding", "NAME",
                                "of your army lists, such as windows-1252 or utf-16 (utf-8)"};

const char *arguments_encoding(const Arguments *arguments) {
    return arguments_text(arguments, &OPTION_ENCODING, NULL);
}

const char *arguments_policy(const Arguments *arguments, int side) {
    return arguments_text(arguments, side ? &OPTION_POLICY_B : &OPTION_POLICY_A,
                          arguments_text(arguments, &OPTION_POLICY, NULL));
}

const char *const *arguments_packages(const Arguments *arguments, int side) {
    return arguments_all(arguments, side ? &OPTION_OPTION_B : &OPTION_OPTION_A);
}

void arguments_note_going(const Arguments *arguments) {
    if (arguments_find(arguments, &OPTION_GOING)) {
        print_message("note: --going has no effect here; the terrain gives the going");
    }
}
