#include "tests/support/program.h"

#include <criterion/criterion.h>

Test(cli_refusals, bad_input_has_status_2_and_one_message) {
    static const char *const checks[][2] = {
        {"odd", "did you mean 'odds'?"},
        {"--seed 2 odds Sp Ax", "the command comes before its options"},
        {"odds Sp", "odds needs A B"},
        {"odds Kn S Bd", "put quotes round"},
        {"odds Knn Bd", "did you mean 'Kn'?"},
        {"odds \xff Bd", "unknown troop"},
        {"odds 'Wb(I)' Bd", "Wb"},
        {"odds Sp Ax --trials 0", "--trials must be"},
        {"odds Sp Ax --trials", "missing argument for --trials"},
        {"odds Sp Ax --trails 5", "did you mean '--trials'?"},
        {"odds Sp Ax --gap 5", "it belongs to shoot"},
        {"odds Sp Ax --locked=no", "--locked takes no value"},
        {"odds Sp Ax --format jsn", "did you mean 'json'?"},
        {"odds Sp Ax --with hedgehgs", "did you mean 'hedgehogs'?"},
        {"odds Sp Ax --set factors.Kn.shot=1", "shot_at"},
        {"odds Sp Ax --set factors.Kn.foot", "PATH=VALUE"},
        {"odds Sp Ax --rules loop.yaml", "loop.yaml:1:"},
        {"odds Sp Ax --rules twice.yaml", "twice.yaml:3:1:"},
        {"shoot Bw Bd --gap 900", "out of range"},
        {"shoot Bd Bw", "name the shooter first"},
        {"fight Sp Ax --bounds 0", "from 1 to 1000"},
        {"matrix --bounds 5", "--bounds means nothing to odds"},
        {"matrix --play shoot --troops Bd", "no troops that can shoot"},
        {"matrix --measure \xff", "unknown measure"},
        {"report balanse", "did you mean 'balance'?"},
        {"report --out ''", "--out needs"},
    };
    g_autoptr(Folder) folder = folder_new();
    folder_write(folder, "loop.yaml", "extends: loop.yaml\n", 0600);
    folder_write(folder, "twice.yaml", "extends: dbm24\nabout: a\nabout: b\n", 0600);
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
        expect_bad_input(folder, checks[i][0], checks[i][1]);
    }
}
