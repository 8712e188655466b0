// Signals and groups.

#include "harness.h"

static void a_noise_reaches_those_within_its_radius(void) {
    mw_host *host = new_host(MW_BODIES_HOST);
    const mw_entity close = spawn(host, "guard", "guard", at(14.5, 4.5));
    const mw_entity distant = spawn(host, "guard", "guard", at(28.5, 28.5));
    mw_signal_config noise = {.size = sizeof noise, .name = "noise", .radius = 12, .at = at(4.5, 4.5)};
    FAILS(VALUE, "`has_at`", mw_signal(host, &noise));
    noise.has_at = true;
    OK(mw_signal(host, &noise));
    const mw_event event = await(host, MW_EVENT_SIGNAL);
    CHECK(is_same(event.name, "noise") && event.mob == 0 && event.point.x == 4.5);
    run(host, 1);
    CHECK(get(host, close, "noise").position.x == 4.5 && get(host, distant, "noise").type == MW_TYPE_NONE);

    noise.radius = 65;
    FAILS(VALUE, "radius", mw_signal(host, &noise));
    noise.to = distant;
    FAILS(VALUE, "either", mw_signal(host, &noise));
    noise.radius = 0;
    OK(mw_signal(host, &noise));
    run(host, 1);
    CHECK(get(host, distant, "noise").position.x == 4.5);
    FAILS(NULL, "`config`", mw_signal(host, NULL));
    OK(mw_host_free(host));
}

static void the_game_makes_a_group_of_two_brains_and_signals_it(void) {
    mw_host *host = new_host(MW_BODIES_HOST);
    const mw_entity wolf = spawn(host, "wolf", "wolf", at(4.5, 4.5));
    const mw_entity troll = spawn(host, "zombie", "troll", at(28.5, 28.5));
    CHECK(is_same(info(host, wolf).group, "wild") && info(host, troll).group == NULL);
    OK(mw_join(host, troll, "wild", "wolf"));
    const mw_signal_config horn = {.size = sizeof horn,
                                   .name = "horn",
                                   .group_of = wolf,
                                   .by = wolf,
                                   .about = wolf,
                                   .has_number = true,
                                   .number = 2.5};
    OK(mw_signal(host, &horn));
    run(host, 1);
    CHECK(get(host, troll, "loudness").number == 2.5 && get(host, troll, "quarry").entity == wolf);
    CHECK(await(host, MW_EVENT_SIGNAL).mob == wolf && is_same(info(host, troll).group, "wild"));
    OK(mw_join(host, troll, NULL, NULL));
    CHECK(info(host, troll).group == NULL);
    FAILS(VALUE, "empty", mw_join(host, troll, "", NULL));
    OK(mw_host_free(host));
}

void test_signals(void) {
    a_noise_reaches_those_within_its_radius();
    the_game_makes_a_group_of_two_brains_and_signals_it();
}
