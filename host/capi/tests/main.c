// Tests the C library as a game would use it: tests BRAINS EMPTY_FOLDER.

#include <stdio.h>
#include <stdlib.h>

#include "harness.h"

int main(int argc, char **argv) {
    CHECK(argc == 3);
    set_up(argv[1], argv[2]);

    test_world();
    test_entities();
    test_brains();
    test_bodies();
    test_struct_sizes();
    test_steps();
    test_verbs();
    test_polling();
    test_inspector();
    test_params();
    test_powers();
    test_signals();
    test_stored();
    test_threads();
    test_stack();
    test_address_space();
    test_mods();
    test_bad_input();

    tear_down();
    printf("the tests of the C library %s have passed\n", mw_version());
    return EXIT_SUCCESS;
}
