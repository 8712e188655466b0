// A game with its own clock and bodies.

#include "harness.h"

static void a_step_runs_the_ticks_that_are_due(void) {
    mw_host *host = new_host(MW_BODIES_GAME);
    const mw_entity bat = spawn(host, "bat", "zombie", at(4.5, 4.5));
    spawn(host, "player", NULL, at(14.5, 4.5));
    const mw_body quick = {.who = bat, .position = {4.5, 3, 4.5}, .airborne = true, .speed = 0.5};
    OK(mw_report_bodies(host, &quick, sizeof quick, 1));
    uint32_t ticks;
    CHECK(mw_advance(host, 0.12, &ticks) == MW_OK && ticks == 2);
    CHECK(mw_advance(host, 0.09, &ticks) == MW_OK && ticks == 2);
    OK(mw_advance(host, 0.1, NULL));
    mw_move move;
    size_t count;
    OK(mw_moves(host, &move, sizeof move, 1, &count));
    CHECK(count == 1 && move.mode == MW_MOVE_MODE_FLY && move.walk.x > 0.4);
    FAILS(VALUE, "seconds", mw_advance(host, -1, NULL));
    FAILS(VALUE, "seconds", mw_advance(host, (double)NAN, NULL));
    OK(mw_host_free(host));
}

static void a_batch_of_bodies_lists_the_entities_that_are_gone(void) {
    mw_host *host = new_host(MW_BODIES_GAME);
    const mw_entity gone = spawn(host, "player", NULL, at(1.5, 1.5));
    const mw_entity alive = spawn(host, "player", NULL, at(1.5, 1.5));
    OK(mw_despawn(host, gone));
    const mw_body bodies[] = {{.who = gone, .position = at(5.5, 5.5)}, {.who = alive, .position = at(5.5, 5.5)}};
    mw_entity stale[COUNT(bodies)];
    size_t count;
    OK(mw_report_living_bodies(host, bodies, sizeof *bodies, COUNT(bodies), stale, &count));
    CHECK(count == 1 && stale[0] == gone && info(host, alive).position.x == 5.5);
    CHECK(mw_report_living_bodies(host, bodies, sizeof *bodies, COUNT(bodies), NULL, &count) == MW_OK && count == 1);
    OK(mw_host_free(host));
}

void test_steps(void) {
    a_step_runs_the_ticks_that_are_due();
    a_batch_of_bodies_lists_the_entities_that_are_gone();
}
