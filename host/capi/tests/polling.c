// A game that takes no callbacks.

#include "harness.h"

static void verbs_are_polled_and_answered(void) {
    const mw_verb verbs[] = {
        {.name = "howl", .polled = MW_POLLED_ACTION},
        {.name = "smell", .type = MW_TYPE_POSITION, .polled = MW_POLLED_SENSOR},
        {.name = "full_moon", .type = MW_TYPE_BOOL},
        {.name = "rank", .type = MW_TYPE_INTEGER},
    };
    mw_host *host = new_host(MW_BODIES_HOST);
    OK(mw_register(host, verbs, sizeof *verbs, COUNT(verbs)));
    const mw_entity wolf = spawn(host, "zombie", "howler", at(4.5, 4.5));
    OK(mw_set_fact(host, 0, "full_moon", &(mw_value){.type = MW_TYPE_BOOL, .boolean = true}));
    FAILS(VALUE, "no call", mw_answer_action(host, MW_OUTCOME_SUCCESS, MW_REASON_NONE));

    const mw_value scent = {.type = MW_TYPE_POSITION, .position = at(20.5, 4.5)};
    int steps = 0;
    int stops = 0;
    for (int step = 0; step < 20; step++) {
        OK(mw_advance(host, 0.1, NULL));
        for (mw_call call = {.size = sizeof call}; mw_next_call(host, &call) == MW_OK;) {
            mw_value volume;
            CHECK(call.who == wolf);
            if (call.kind == MW_CALL_SENSE) {
                FAILS(VALUE, "smell", mw_answer_sensor(host, &(mw_value){.type = MW_TYPE_BOOL}));
                FAILS(VALUE, "no step", mw_answer_action(host, MW_OUTCOME_SUCCESS, MW_REASON_NONE));
                OK(mw_answer_sensor(host, &scent));
            } else if (call.kind == MW_CALL_STOP) {
                stops += call.status == MW_STATUS_SUCCESS;
            } else if (++steps == 2) {
                CHECK(is_same(call.verb, "howl") && call.steps > 0);
                CHECK(mw_call_argument(host, "volume", &volume) == MW_OK && volume.number == 3);
                OK(mw_answer_action(host, MW_OUTCOME_SUCCESS, MW_REASON_NONE));
            }
        }
    }
    CHECK(steps == 2 && stops == 1 && info(host, wolf).position.x > 6);
    OK(mw_host_free(host));
}

static void the_log_is_kept_until_it_is_taken(void) {
    mw_host *host = new_host(MW_BODIES_GAME);
    const mw_body astray = {.who = spawn(host, "player", NULL, at(1.5, 1.5)), .position = {-50, 1, 1}};
    mw_level level;
    const char *line;
    OK(mw_keep_log(MW_LEVEL_WARN));
    OK(mw_report_bodies(host, &astray, sizeof astray, 1));
    CHECK(mw_next_log(&level, &line) == MW_OK && level == MW_LEVEL_WARN && strstr(line, "outside the world") != NULL);
    CHECK(mw_next_log(&level, &line) == MW_NONE);
    OK(mw_set_log(MW_LEVEL_ERROR, NULL, NULL));
    OK(mw_host_free(host));
}

void test_polling(void) {
    verbs_are_polled_and_answered();
    the_log_is_kept_until_it_is_taken();
}
