#include "tests/support/given.h"

#include <criterion/criterion.h>

#define IN_FILE(text, message)                                                                     \
    { EXTENDS text "\n", "", "house.yaml:" message }

Test(rule_refusals, an_unknown_word_gets_its_place_and_the_nearest_valid_one) {
    static const RefusalCheck checks[] = {
        IN_FILE("factors:\n  Knigts: {foot: 3}",
                "3:3: unknown troop 'Knigts'; did you mean 'knights'?"),
        IN_FILE("with: [d3-pips, hedghogs]",
                "2:17: unknown patch 'hedghogs'; did you mean 'hedgehogs'?"),
        IN_FILE("factros: {}", "2:1: unknown key 'factros'; did you mean 'factors'?"),
        IN_FILE("whit: hedgehogs", "2:1: unknown key 'whit'; did you mean 'with'?"),
        IN_FILE("factors.Kn: {shotat: 3}",
                "2:14: unknown key under factors.Kn: 'shotat'; did you mean 'shot_at'?"),
        IN_FILE("support.pikes.rank2: 2",
                "2:1: support.pikes is new, so it needs 'front'; did you mean 'pike'?"),
        IN_FILE("patches.x: 1", "2:1: 'patches' stands by itself, outside any path or patch"),
        IN_FILE("patches:\n  x: {sett: {}}", "3:7: unknown key 'sett'; did you mean 'set'?"),
        IN_FILE("tactical.uphill.limit: flank", "2:24: tactical.uphill.limit: unknown limit "
                                                "'flank'; did you mean 'flanks'?"),
        {"extends: dmb24", "", "house.yaml:1:10: unknown rule set 'dmb24'; did you mean 'dbm24'?"},
        {NULL, "--with pike", "--with: unknown patch 'pike'; did you mean 'pike-ranks'?"},
        {NULL, "--set factors.Kn.shoot_at=3",
         "--set: unknown key under factors.Kn: 'shoot_at'; did you mean 'shot_at'?"},
        {NULL, "--set support.pikes.rank2=3",
         "--set: unknown name under support: 'pikes'; did you mean 'pike'?"},
        {NULL, "--rules dbm.yaml",
         "--rules: there is no file 'dbm.yaml'; did you mean the shipped 'dbm'?"},
    };
    EXPECT_ALL(expect_refusals, checks);
}

Test(rule_refusals, a_value_must_be_of_its_kind_and_in_range) {
    static const RefusalCheck checks[] = {
        IN_FILE("factors.Kn.foot: 21", "2:18: factors.Kn.foot must be from -20 to 20, not 21"),
        IN_FILE("factors.Kn.foot: 2.5", "2:18: factors.Kn.foot must be a whole number, not 2.5"),
        IN_FILE("factors.Kn.foot: nan", "2:18: factors.Kn.foot must be a number, not 'nan'"),
        IN_FILE("factors.Kn.foot:", "2:17: factors.Kn.foot has no value"),
        IN_FILE("factors.Kn.foot: [3]", "2:18: factors.Kn.foot takes one value, not a list"),
        IN_FILE("factors.Kn: 3",
                "2:13: factors.Kn is not one value: it has keys of its own, as in factors.Kn.foot"),
        IN_FILE("ranges.Bw: -1", "2:12: ranges.Bw must be from 0 to 10000, not -1"),
        IN_FILE("costs.Ax.reg.S: 4.2", "2:17: costs.Ax.reg.S goes in steps of 0.5, not 4.2"),
        IN_FILE("dismounting.remount: maybe",
                "2:22: dismounting.remount is yes or no, not 'maybe'"),
        IN_FILE("format: 2", "2:9: format 2 needs a newer dbm24; this one reads up to format 1"),
        {NULL, "--set pips.die=0", "--set: pips.die must be from 1 to 20, not 0"},
    };
    EXPECT_ALL(expect_refusals, checks);
}

Test(rule_refusals, an_entry_that_could_never_apply_is_not_passed_over) {
    static const RefusalCheck checks[] = {
        IN_FILE("factors.Wb(I).foot: 2", "2:1: there is no Wb(I), only Wb(S), Wb(O), Wb(F)"),
        IN_FILE("costs.Wb.irr.I: 2",
                "2:17: costs.Wb.irr.I: there is no Wb(I), only Wb(S), Wb(O), Wb(F)"),
        IN_FILE("costs.Kn(S).reg.O: 2", "2:20: costs.Kn(S).reg.O: Kn(S) has no other grade"),
        IN_FILE("types.Ch: {name: knights, class: mounted, grades: O}",
                "2:1: types.Ch: 'knights' is already a name of Kn"),
        IN_FILE("types.Ch: {name: chariots, class: mounted, grades: O}",
                "2:1: Ch(O) needs the entry factors.Ch.foot"),
    };
    EXPECT_ALL(expect_refusals, checks);
}

Test(rule_refusals, nothing_is_said_twice) {
    static const RefusalCheck checks[] = {
        IN_FILE("width: 80\nWidth: 60", "3:1: duplicate key 'Width', first given on line 2"),
        IN_FILE("factors:\n  Kn: {foot: 3}\n  knights: {foot: 4}",
                "4:13: duplicate key: factors.Kn.foot was already given on line 3"),
        IN_FILE("with: hedgehogs\nwithout: hedgehogs",
                "3:10: 'hedgehogs' is switched both on and off"),
    };
    EXPECT_ALL(expect_refusals, checks);
}

Test(rule_refusals, a_file_of_the_wrong_shape_is_told_what_to_change) {
    static const RefusalCheck checks[] = {
        {"extends: house.yaml", "", "house.yaml:1:10: the rule file 'house.yaml' extends itself"},
        IN_FILE("include: house", "2:10: the rule file 'house.yaml' includes itself"),
        {"width: 80", "",
         "house.yaml:1:1: this file has no troops of its own; add the line 'extends: dbm24', or "
         "name another rule set there. If it holds corrections from your rulebook, give it to "
         "--book instead"},
        IN_FILE("factors:\nKn: {foot: 3}",
                "3:1: 'Kn' belongs under a section, as in factors.Kn; is its indent missing?"),
        IN_FILE("set: {width: 60}",
                "2:1: 'set' belongs in a patch; here, write the paths without it"),
        IN_FILE("factors.Kn:\n  foot:3",
                "3:3: factors.Kn must hold lines of 'key: value', with a space after the colon"),
    };
    EXPECT_ALL(expect_refusals, checks);
}

Test(rule_refusals, a_condition_says_what_it_expected) {
    static const RefusalCheck checks[] = {
        IN_FILE("trapped.x: flanked and", "2:12: trapped.x: expected a condition at the end"),
        IN_FILE("trapped.x: (flanked", "2:12: trapped.x: expected ')' at the end"),
        IN_FILE("trapped.x: flanked uphill",
                "2:12: trapped.x: expected 'and' or 'or', not 'uphill'"),
        IN_FILE("trapped.x: flankd",
                "2:12: trapped.x: unknown condition 'flankd'; did you mean 'flanked'?"),
        IN_FILE("trapped.x: Kn", "2:12: trapped.x: expected 'is', 'against', 'by' or 'shot by' "
                                 "before troops, not 'Kn'"),
        IN_FILE("trapped.x: by chargrs",
                "2:12: trapped.x: unknown troop 'chargrs'; did you mean 'chargers'?"),
        IN_FILE("trapped.x: by monted",
                "2:12: trapped.x: unknown troop 'monted'; did you mean 'mounted'?"),
    };
    EXPECT_ALL(expect_refusals, checks);
}
