// Lists in the styles that players post, and words that must never pass for a name.
#include "sim/army/strength.h"
#include "tests/sim/load/army/listed.h"
#include "tests/support/given.h"

#include <criterion/criterion.h>

Test(army_posted, a_drill_or_grade_is_read_wherever_it_stands) {
    static const ListCheck checks[] = {
        {"4 Irr Kn lancers (F)\n2 Irr Wb 'F'", "4 Irr Kn(F), 2 Irr Wb(F) = 42"},
        {"2 Irr Knights (Sup.)\n2 Cv (Irr, S)", "2 Irr Kn(S), 2 Irr Cv(S) = 42"},
        {"4 Slingers - Psiloi (Ordinary), irregular", "4 Irr Ps(O) = 8"},
        {"8\tI\tKn\tF\n4\tI\tBd\tI\n2 R Cv(S)", "8 Irr Kn(F), 4 Irr Bd(I), 2 Reg Cv(S) = 104"},
        {"Qty;Type;Regular;Mounted;General\n1;Cv;x;;x\n4;Bw;;x;\n4;Bd;yes;no;no",
         "1 C-in-C Reg Cv(O), 4 Irr Mtd Bw(O), 4 Reg Bd(O) = 72"},
        {"4 Legio X Reg Bd\n4 Irregular Archers – Regular Bow (I)\n2 Fast lancers Irr Cv(O)",
         "4 Reg Bd(O), 4 Reg Bw(I), 2 Irr Cv(O) = 54"},
        {"List: 1 Sub-Roman Cv(O), 2 Commander guards Cv(S)\nUp country levies Irr Hd(O) 4",
         "1 Reg Cv(O), 2 Reg Cv(S), 4 Irr Hd(O) = 32"},
        {"4 Horse archers, 2 Psiloi with crossbows", "4 Reg LH(O), 2 Reg Ps(O) = 24"},
        {"[b]Left wing[/b]\n[*]2 Irr Kn[i]", "2 Irr Kn(I) = 16"},
    };
    EXPECT_ALL(expect_troops, checks);
}

Test(army_posted, generals_and_sums_on_a_command_s_line) {
    static const ListCheck checks[] = {
        {"CinC Cv\nSecond in command Cv\nArmenian allies:\nGeneral Cv\n2 Bw on horseback",
         "1 C-in-C Reg Cv(O) | 1 Sub-general Reg Cv(O) | 1 Ally general Reg Cv(O), 2 Reg Mtd Bw(O) "
         "= 86"},
        {"5 Cv, of which 1 is the general", "1 C-in-C Reg Cv(O), 4 Reg Cv(O) = 60"},
        {"Gen + 1 Kn(F), 2 Cv", "1 C-in-C Reg Kn(F), 1 Reg Kn(F), 2 Reg Cv(O) = 58"},
        {"3 Irr LH(F) (one is the ally general)", "1 Ally general Irr LH(F), 2 Irr LH(F) = 17"},
        {"CinC Cv\nSG1 Cv\nSG2 Cv\nAllied commander Cv\n4 Ally cavalry Irr Cv(O)",
         "1 C-in-C Reg Cv(O) | 1 Sub-general Reg Cv(O) | 1 Sub-general Reg Cv(O) | "
         "1 Ally general Reg Cv(O), 4 Irr Cv(O) = 130"},
        {"CinC Cv, 4 Bd, 2 Ps = 7 elements, 56 AP",
         "1 C-in-C Reg Cv(O), 4 Reg Bd(O), 2 Reg Ps(O) = 56"},
        {"4 Reg Bd(O) x 6AP = 24\nReg Bd(O) 4 x 6AP\n4 Pk 2 deep",
         "4 Reg Bd(O), 4 Reg Bd(O), 4 Reg Pk(O) = 64"},
        {"Qty,Name,Type,Cmd 1,Cmd 2\n2,Generals,Cv,1,1\n7,Legion,Bd,4,3",
         "1 C-in-C Reg Cv(O), 4 Reg Bd(O) | 1 Sub-general Reg Cv(O), 3 Reg Bd(O) = 98"},
    };
    EXPECT_ALL(expect_troops, checks);
}

Test(army_posted, the_notations_of_dba_and_dbmm) {
    static const ListCheck checks[] = {
        {"IV/64b French\n2x3Kn//4Bd, 2x 3/4Sp, 4Cb\nAggression 1",
         "2 Reg Kn(O) [dismounts as Bd(O)], 2 Reg Sp(O), 1 Reg Bw(O) = 39"},
        {"3Kn x 2\n4Sp x 6\nCamp", "2 Reg Kn(O), 6 Reg Sp(O) = 54"},
        {"4Bd x 6AP, 2Ps", "4 Reg Bd(O), 2 Reg Ps(O) = 28"},
        {"3Kn, 4Sp", "3 Reg Kn(O), 4 Reg Sp(O) = 56"},
        {"Cmd 1: 4 Cv(S), 2 Bge(F) = 12ME\nTotal 12ME, breaks at 6.5", "4 Reg Cv(S) = 40"},
    };
    EXPECT_ALL(expect_troops, checks);
}

#define DOUBLE_BASES "2 Reg Bw(X), 2 Reg Bw(O) double-based rear = 20"

Test(army_posted, mounted_infantry) {
    static const ListCheck checks[] = {
        {"2 Reg Bw(O) w/ horses\n2 Irr Bd(O) with ponies\n2 Cv with horses",
         "2 Reg Mtd Bw(O), 2 Irr Mtd Bd(O), 2 Reg Cv(O) = 40"},
        {"2 Reg Bw(O) not w/ horses\n2 Reg Bw(O) not mntd", "2 Reg Bw(O), 2 Reg Bw(O) = 20"},
        {"2 Reg Bw(O) (not on horses)", "2 Reg Bw(O) = 10"},
    };
    EXPECT_ALL(expect_troops, checks);
    static const ListCheck doubts[] = {
        {LEGAL "2 Reg Bw(O) (M)", "3 mistake: 'M' was taken for part of the name"},
    };
    EXPECT_ALL(expect_problems, doubts);
}

Test(army_posted, double_bases) {
    static const ListCheck checks[] = {
        {"2 Reg Bw(X/O) DBEs", DOUBLE_BASES},
        {"Reg Bw(X)/(O) 4 elements", DOUBLE_BASES},
        {"4 Reg Bw(X)/Bw(O) 20 AP", DOUBLE_BASES},
        {"2 Reg Bw(X/O) 20 AP", DOUBLE_BASES},
        {"2+2 Reg Bw(X/O)", DOUBLE_BASES},
        {"2 Reg Bw(X) double based with 2 Reg Bw(O)", DOUBLE_BASES},
        {"4 Guards, double-based 1/2 Reg Bw(X), 1/2 Reg Bw(O)", DOUBLE_BASES},
        {"2 Reg Bw(X) DBE\n2 Reg Bw(O) DBE rear", DOUBLE_BASES},
        {"2 Reg Bw(X)\n2 Reg Bw(O) rear rank 6 AP", DOUBLE_BASES},
        {"4 Irr Kn(I) double based", "2 Irr Kn(I), 2 Irr Kn(I) double-based rear = 30"},
        {"4 half Irr Ps(S), half Irr Ps(O)", "2 Irr Ps(S), 2 Irr Ps(O) = 10"},
    };
    EXPECT_ALL(expect_troops, checks);
    static const ListCheck doubts[] = {
        {LEGAL "2 Reg Bw(O) rear rank", "3 mistake: the rear rank was priced as single elements"},
        {LEGAL "Legionaries: 8 elements", "3 mistake: 'Legionaries' and its number"},
        {LEGAL "eight legionaries", "3 mistake: 'eight legionaries' was not read"},
    };
    EXPECT_ALL(expect_problems, doubts);
}

Test(army_posted, what_is_in_doubt_is_refused_with_its_cause) {
    static const ListCheck checks[] = {
        {"4 Irr Kn(I) DBE", ":1: 4 may count the double bases or their elements"},
        {"6 Irr Ps(S/O)", "two troops share one count"},
        {"4 Irr Ax inf", "'inf' may be a grade"},
        {"4 Irr Kn(O), superior", "a second drill or grade"},
        {"2 ranks of 4 Reg Pk(O)", "only a part of the count"},
        {"4+4 Reg Pk(O)", "only a part of the count"},
        {"Reg Pk(O) 2x4", "only a part of the count"},
        {"4 Reg Pk(O) x 2", "two counts"},
        {"4 or 6 Reg Pk(O)", "'or' leaves in doubt"},
        {"8 Irr Bw(O), half mounted", "'half' leaves in doubt"},
        {LEGAL "Not taken:\n4 Bd", ":4: line 3 says that what follows is not taken"},
        {"Qty,Type,Irregular\n4,Kn,maybe", "takes yes or no"},
        {"Qty,Type,C1,C2\n4,Kn,1,2", ":2: the row has 4 such elements, but its commands have 3"},
    };
    EXPECT_ALL(expect_unreadable, checks);
}

Test(army_posted, a_number_in_a_name_is_no_count) {
    static const ListCheck checks[] = {
        {"No 1 Legion Reg Bd(O) 4\nNo. 2 Legion Reg Bd(O) 6", "4 Reg Bd(O), 6 Reg Bd(O) = 60"},
        {"Legio #2 Reg Bd(O) 4\nClass 1 hoplites Reg Sp(O) 4", "4 Reg Bd(O), 4 Reg Sp(O) = 44"},
        {"CinC in 2 horse chariot Reg Cv(O)\n4-horse chariots Reg Kn(O) 2",
         "1 C-in-C Reg Cv(O) chariots, 2 Reg Kn(O) chariots = 49"},
        {"No 4 Legionaries Reg Bd(O)\nMax 4 Reg Ps(O)", "4 Reg Bd(O), 4 Reg Ps(O) = 32"},
        {"CinC Cv with 4 horse archers", "1 C-in-C Reg Cv(O), 4 Reg LH(O) = 48"},
        {"Elephants with 3 crew Irr El(O) 2", "2 Irr El(O) = 32"},
        {"Reg Bd(O) min 4 max 16 used 8\n(2) Reg Ps(O)", "8 Reg Bd(O), 2 Reg Ps(O) = 52"},
        {"Legion Reg Bd(O) No. 4\n2 horse archers", "4 Reg Bd(O), 2 Reg LH(O) = 34"},
    };
    EXPECT_ALL(expect_troops, checks);
}

Test(army_posted, a_drill_may_be_given_once_for_the_troops_below) {
    static const ListCheck checks[] = {
        {"Vikings (all irregular)\nLeft\n4 Bd\nRight\n1 Art, 1 Reg Cv",
         "4 Irr Bd(O) | 1 Reg Art(O), 1 Reg Cv(O) = 36"},
        {"Left\nAll troops are Irr\n4 Bd\nRight\n4 Bd", "4 Irr Bd(O) | 4 Reg Bd(O) = 44"},
        {"Irregulars:\n4 Bd\nRegulars:\n4 Bd", "4 Irr Bd(O), 4 Reg Bd(O) = 44"},
        {"4 Bd, irregular\n4 Bd", "4 Irr Bd(O), 4 Reg Bd(O) = 44"},
    };
    EXPECT_ALL(expect_troops, checks);
}

Test(army_posted, remarks_and_markup_add_nothing) {
    static const ListCheck checks[] = {
        {"4 Bd\n~~2 Irr LH(O)~~\n[s]4 Reg Ps(O)[/s]\nSummary: 4 Bd", "4 Reg Bd(O) = 24"},
        {"Ag 3. WW, Rv, H(S), H(G), Wd, BUA\n4 Irr Bw(O) not mounted", "4 Irr Bw(O) = 16"},
        {"4 Bd(O) (as reserve)\n2 Ps (good against elephants)", "4 Reg Bd(O), 2 Reg Ps(O) = 28"},
        {"1 Generals bodyguard Reg Cv(S)", "1 Reg Cv(S) = 10"},
        {"**Command 1**\n**4** Bd\n**Command 2**\n2 Cv", "4 Reg Bd(O) | 2 Reg Cv(O) = 40"},
    };
    EXPECT_ALL(expect_troops, checks);
}

Test(army_posted, shorthand_for_other_troops_is_refused) {
    static const ListCheck checks[] = {
        {LEGAL "Commands 2 and 3: Sub Cv, 4 Bd", ":3: 'Commands 2 and 3' stands for"},
        {LEGAL "Left and right wings, each:\n4 Bd", "not written out"},
        {LEGAL "Right wing\nAs left wing", ":4: 'As left wing' stands for"},
        {LEGAL "Command 2: same as command 1", "not written out"},
        {LEGAL "Principes ditto", "not written out"},
        {"4 Reg Bd(O), of which 2 Bd(S)", "'of which 2' leaves in doubt"},
        {"4 Reg Bd(O) including 2 Reg Bd(S)", "leaves in doubt"},
        {"4 Reg Bw(O) (2 mounted)", "leaves in doubt"},
        {"4 Reg Bw(O) some mounted", "'some mounted' leaves in doubt"},
        {"4 Reg Bw(O), some with horses", "'some with horses' leaves in doubt"},
        {"4 Reg Bw(O) (half of them are mtd)", "leaves in doubt"},
        {"4 Reg Bw(O) partly mounted", "leaves in doubt"},
        {"4 Reg Bw(O) (2 with horses)", "leaves in doubt"},
        {"4 Reg Bw(O) may be on horses", "leaves in doubt"},
        {"Bd(O), Ps(O) x4 each", "leaves in doubt"},
        {"4 Reg Bd(O) each with a Ps", "leaves in doubt"},
        {LEGAL "I might swap 2 Bd(O) for 4 Ax(S).", "leaves in doubt"},
        {LEGAL "Options:\n4 Reg Ax(S)", "what follows is not taken"},
        {"4 Hastati and 4 Principes Reg Bd(O)", "'Hastati' has a count but no type"},
    };
    EXPECT_ALL(expect_unreadable, checks);
}

Test(army_posted, talk_about_troops_is_not_taken_for_troops) {
    static const ListCheck checks[] = {
        {LEGAL "The Bd(O) go in the centre.", ":3: 'go' makes this look like a remark"},
        {LEGAL "The 4 Bd did well against his Kn(F).", "like a remark"},
        {LEGAL "Any thoughts? Maybe 2 more LH(F)?", "like a remark"},
        {LEGAL "Irr LH(O) none", "like a remark"},
        {"4 Reg Ps(O), can support Reg Bd(O)", "like a remark"},
        {"3 Reg Gal(O), carrying Bd(O)", "like a remark"},
        {"C-in-C Reg Kn(F) 31\nCompanions Reg Kn(F) 11", ":2: 11 may be the count or the cost"},
    };
    EXPECT_ALL(expect_unreadable, checks);
}

#define XML(rows) "<army name='A &amp; B'><rows>\n" rows "</rows></army>"
#define ROW "<row drill='Irr' type='Bw' grade='O' "
#define EXPORT_FOOT "\n  4   (elements)      Elements:  4"

Test(army_posted, the_editor_s_files) {
    static const ListCheck checks[] = {
        {XML(ROW
             "quantity='2' adjustment='mtdally' description='Sub 4 Kn' cmdQty1='1' cmdQty3='1'/>"
             "<row quantity='4' drill='Fort' type='TF' grade='n/a' adjustment='camp'/><row/>"),
         "1 Ally general Irr Mtd Bw(O) | 1 Ally general Irr Mtd Bw(O) = 24"},
        {"  4    A name of more than 13 Reg Ax(O)               3.5  14           1     "
         "3" EXPORT_FOOT,
         "1 Reg Ax(O) | 3 Reg Ax(O) = 14"},
    };
    EXPECT_ALL(expect_troops, checks);
    static const ListCheck faults[] = {
        {XML(ROW "quantity='2' cmdQty0='2'/>\n" ROW "quantity='2'/>"),
         ":3: these troops are in no command"},
        {XML(ROW "quantity='2' adjustment='odd'/>"), ":2: unknown adjustment 'odd'"},
        {XML(ROW "quantity='2'"), "the XML is damaged"},
        {"<?xml version='1.0'?><Workbook/>", "not one army from the DBM army list editor"},
        {"4 Foot Reg Ax(O) 3.5 14 1 3" EXPORT_FOOT,
         ":1: the editor's columns have lost their spacing"},
    };
    EXPECT_ALL(expect_unreadable, faults);
}

Test(army_posted, the_fewest_losses_may_break_commands) {
    static const struct {
        const char *text;
        int half_ee;
    } armies[] = {{"Gen Bd\n11 Bd\nGen Bd\n11 Bd", 8},
                  {"Gen Bd\n8 Bd\nGen Bd\n8 Bd\nGen Bd\n2 Bd", 8},  // 9 and 3 break, of 21
                  {"Gen Bd\n8 Bd\nGen Bd\n5 Bd\nGen Bd\n3 Bd", 7}}; // 9 break, and a half more
    g_autoptr(Rules) rules = given_rules(NULL, "");
    for (size_t i = 0; i < G_N_ELEMENTS(armies); i++) {
        g_autoptr(Army) army = listed_army(rules, armies[i].text, NULL, NULL);
        cr_expect_eq(least_half_ee_to_beat(rules, army), armies[i].half_ee, "%s", armies[i].text);
    }
}
