// Thinking, swaps, limits and faults.

#include "harness.h"

static void thinking_can_be_slowed_and_stopped(void) {
    mw_host *host = new_host(MW_BODIES_HOST);
    const mw_entity quick = spawn(host, "zombie", "nomad", at(4.5, 4.5));
    const mw_entity slow = spawn(host, "zombie", "nomad", at(14.5, 4.5));
    OK(mw_set_thinking(host, slow, 10));
    run(host, 40);
    CHECK(get(host, quick, "age").integer == 40);
    CHECK(get(host, slow, "age").integer > 0 && get(host, slow, "age").integer < 10);
    OK(mw_set_ai(host, quick, false));
    run(host, 5);
    CHECK(get(host, quick, "age").integer == 40);
    OK(mw_host_free(host));
}

static void brains_and_add_ons_are_swapped(void) {
    mw_host *host = new_host(MW_BODIES_HOST);
    const mw_entity first = spawn(host, "zombie", "zombie", at(4.5, 4.5));
    spawn(host, "zombie", "zombie", at(8.5, 4.5));
    size_t count;
    CHECK(mw_swap(host, (mw_who){.brain = "zombie"}, brain("playermob"), &count) == MW_OK && count == 2);
    const mw_event swap = await(host, MW_EVENT_SWAP);
    CHECK(swap.count == 2 && is_same(swap.name, "playermob") && is_same(info(host, first).brain, "playermob"));
    CHECK(mw_attach(host, (mw_who){.mob = first}, brain("keep_to_region"), &count) == MW_OK && count == 1);
    FAILS(BRAIN, "add-on", mw_swap(host, (mw_who){.mob = first}, brain("keep_to_region"), NULL));
    CHECK(strstr(await(host, MW_EVENT_SWAP_REFUSED).message, "add-on") != NULL);

    mw_brain *extended;
    OK(mw_brain_extend(brain("playermob"), brain("keep_to_region"), &extended));
    spawn_with(host, "zombie", extended, at(1.5, 1.5));
    OK(mw_brain_free(extended));
    run(host, 2);
    CHECK(mw_detach(host, (mw_who){.add_on = "keep_to_region"}, "keep_to_region", &count) == MW_OK && count == 2);
    mw_brain_info about = {.size = sizeof about};
    CHECK(mw_brain_read(brain("keep_to_region"), &about) == MW_OK && is_same(about.extends, "playermob"));
    OK(mw_host_free(host));
}

static void a_brains_own_limit_comes_before_the_engines(void) {
    mw_engine *strict;
    mw_brain *loaded;
    OK(mw_engine_new(NULL, &strict));
    OK(mw_engine_set_limit(strict, "tiny", "component_bytes", 10));
    OK(mw_engine_set_limit(strict, NULL, "component_bytes", 1000));
    size_t length;
    const uint8_t *wasm = brain_bytes("zombie", &length);
    FAILS(BRAIN, "limit of 1000", mw_brain_load(strict, NULL, "zombie", wasm, length, &loaded));
    FAILS(BRAIN, "limit of 10 ", mw_brain_load_file(strict, NULL, "tiny", brain_path("zombie"), &loaded));
    FAILS(VALUE, "fuel_per_mob", mw_engine_set_limit(strict, NULL, "fuel", 1));
    OK(mw_engine_free(strict));
}

static void count_faults(void *user, mw_level level, const char *line) {
    CHECK(level == MW_LEVEL_WARN && strstr(line, "told to trap") != NULL && strstr(line, "brain=faulty") != NULL);
    FAILS(BUSY, "callback", mw_set_log(MW_LEVEL_ERROR, NULL, NULL));
    FAILS(BUSY, "callback", mw_engine_free(engine));
    ++*(int *)user;
}

static void a_fault_is_an_event_and_a_line_of_the_log(void) {
    mw_host *host = new_host(MW_BODIES_HOST);
    const mw_entity who = spawn(host, "zombie", "faulty", at(4.5, 4.5));
    set_text(host, who, "fault", "trap");
    int lines = 0;
    OK(mw_set_log(MW_LEVEL_WARN, count_faults, &lines));
    const mw_event fault = await(host, MW_EVENT_FAULT);
    CHECK(fault.mob == who && is_same(fault.cause, "trap") && strstr(fault.message, "told to trap") != NULL);
    CHECK(lines == 1);
    OK(mw_set_log(MW_LEVEL_ERROR, count_faults, &lines));
    await(host, MW_EVENT_FAULT);
    OK(mw_set_log(MW_LEVEL_DEBUG, NULL, NULL));
    await(host, MW_EVENT_FAULT);
    CHECK(lines == 1);
    OK(mw_host_free(host));
}

static void a_brain_can_be_lua(void) {
    mw_host *host = new_host(MW_BODIES_HOST);
    mw_brain *loaded;
    FAILS(BRAIN, "a.lua:2: ", mw_brain_load_lua(engine, host, "a", "a.lua", "return {\nname = }", &loaded));
    FAILS(SYSTEM, "absent.lua", mw_brain_load_file(engine, host, "a", "absent.lua", &loaded));
    OK(mw_brain_load_file(engine, host, "coward", "guests/coward_lua/coward.lua", &loaded));
    OK(mw_brain_free(loaded));
    const char *text = "return { name = 'a', hooks = { count = function(mob) mob:set('age', mob.tick) end } }";
    OK(mw_brain_load_lua(engine, host, "a", "a.lua", text, &loaded));
    const mw_entity who = spawn_with(host, "zombie", loaded, at(1.5, 1.5));
    run(host, 5);
    CHECK(get(host, who, "age").integer == 4);
    OK(mw_brain_free(loaded));
    OK(mw_host_free(host));
}

void test_brains(void) {
    a_brain_can_be_lua();
    thinking_can_be_slowed_and_stopped();
    brains_and_add_ons_are_swapped();
    a_brains_own_limit_comes_before_the_engines();
    a_fault_is_an_event_and_a_line_of_the_log();
}
