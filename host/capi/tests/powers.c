// Powers and cues.

#include <stddef.h>

#include "harness.h"

static mw_entity troll_with(mw_host *host, const mw_brain *base, const char *kind, const char *const *powers) {
    mw_brain *granted;
    OK(mw_brain_with_powers(base, powers, &granted));
    const mw_entity who = spawn_with(host, kind, granted, at(8.5, 8.5));
    OK(mw_brain_free(granted));
    return who;
}

static mw_entity troll_with_every_power(mw_host *host) {
    OK(mw_add_brain(host, brain("spider")));
    return troll_with(host, brain("troll"), "creeper",
                      LIST("spawn", "despawn", "become", "teleport", "blocks", "blast"));
}

// The troll uses the power that its key `order` names.
static mw_event event_of_order(mw_host *host, mw_entity who, const char *what, mw_event_kind kind) {
    set_text(host, who, "order", what);
    return await(host, kind);
}

static mw_act act_of_order(mw_host *host, mw_entity who, const char *what) {
    set_text(host, who, "order", what);
    return await_act(host, 10);
}

static void a_brain_says_what_it_asks_for_and_is_denied_what_it_lacks(void) {
    mw_brain_info about = {.size = sizeof about};
    OK(mw_brain_read(brain("troll"), &about));
    CHECK(is_same(about.powers[5], "blast") && about.powers[6] == NULL && about.granted[0] == NULL);
    CHECK(is_same(about.offspring_brains[0], "spider"));
    mw_brain *granted;
    FAILS(VALUE, "did you mean `teleport`", mw_brain_with_powers(brain("troll"), LIST("telport"), &granted));

    mw_host *host = new_host(MW_BODIES_HOST);
    const mw_entity troll = troll_with(host, brain("troll"), "zombie", LIST("despawn"));
    CHECK(is_same(info(host, troll).powers[0], "despawn") && info(host, troll).powers[1] == NULL);
    SAME(event_of_order(host, troll, "teleport", MW_EVENT_DENIED).name, "teleport");
    CHECK(info(host, troll).position.z == 8.5);
    OK(mw_host_free(host));
}

static void each_power_is_an_event(void) {
    mw_host *host = new_host(MW_BODIES_HOST);
    const mw_entity troll = troll_with_every_power(host);
    const mw_event block = event_of_order(host, troll, "block", MW_EVENT_BLOCK);
    CHECK(block.mob == troll && is_same(block.name, "dirt") && block.at.x == 8 && block.at.y == 0);
    CHECK(event_of_order(host, troll, "teleport", MW_EVENT_TELEPORT).point.z == 18.5);
    const mw_event birth = event_of_order(host, troll, "spawn", MW_EVENT_SPAWN);
    CHECK(birth.by == troll && is_same(birth.name, "spider") && is_same(info(host, birth.mob).brain, "spider"));
    SAME(event_of_order(host, troll, "blast", MW_EVENT_DAMAGE).cause, "blast");
    SAME(event_of_order(host, troll, "become", MW_EVENT_BECOME).name, "skeleton");
    CHECK(event_of_order(host, troll, "despawn", MW_EVENT_DESPAWN).mob == troll);
    OK(mw_host_free(host));
}

static void with_the_games_bodies_each_is_an_act_to_perform(void) {
    mw_host *host = new_host(MW_BODIES_GAME);
    const mw_entity troll = troll_with_every_power(host);
    mw_act act = act_of_order(host, troll, "block");
    CHECK(act.kind == MW_ACT_SET_BLOCK && is_same(act.name, "dirt") && act.cell.z == 8);
    act = act_of_order(host, troll, "blast");
    CHECK(act.kind == MW_ACT_BLAST && act.radius == 6 && act.damage == 24 && act.breaks_blocks);
    act = act_of_order(host, troll, "teleport");
    CHECK(act.kind == MW_ACT_TELEPORT && act.point.z == 18.5 && info(host, troll).position.z == 8.5);
    OK(mw_perform(host, 0));
    CHECK(info(host, troll).position.z == 18.5);
    act = act_of_order(host, troll, "become");
    CHECK(act.kind == MW_ACT_BECOME && is_same(act.name, "skeleton"));
    OK(mw_perform(host, 0));
    SAME(info(host, troll).kind, "skeleton");
    act = act_of_order(host, troll, "spawn");
    CHECK(act.kind == MW_ACT_SPAWN && is_same(act.name, "spider") && act.point.x == 11.5);
    OK(mw_perform(host, 0));
    FAILS(VALUE, "no such spawn", mw_perform(host, 0));
    CHECK(info(host, await(host, MW_EVENT_SPAWN).mob).position.x == 11.5);
    CHECK(act_of_order(host, troll, "despawn").kind == MW_ACT_DESPAWN);
    OK(mw_perform(host, 0));
    FAILS(STALE, "no such entity", mw_ignite(host, troll));
    OK(mw_host_free(host));
}

static void a_cue_has_its_values_and_an_older_program_gets_the_rest(void) {
    mw_host *host = new_host(MW_BODIES_HOST);
    const mw_entity troll = spawn(host, "zombie", "troll", at(8.5, 8.5));
    const mw_event cue = event_of_order(host, troll, "cue", MW_EVENT_CUE);
    CHECK(is_same(cue.name, "roar") && cue.arg_count == 5 && cue.arg_names == NULL);
    CHECK(cue.args[0].type == MW_TYPE_NUMBER && cue.args[0].number == 20 && is_same(cue.args[1].text, "loud"));
    CHECK(cue.args[2].position.x == 8.5 && cue.args[3].entity == troll && cue.args[4].boolean);

    set_text(host, troll, "order", "cue");
    run(host, 5);
    mw_event old = {.size = offsetof(mw_event, point), .arg_count = 77};
    while (old.kind != MW_EVENT_CUE) {
        OK(mw_next_event(host, &old));
    }
    CHECK(is_same(old.name, "roar") && old.arg_count == 77);
    OK(mw_host_free(host));
}

static void the_game_sets_a_kinds_blast_and_the_limit_of_offspring(void) {
    mw_content *content;
    mw_host *host;
    mw_brain *limited;
    OK(mw_content_standard(&content));
    const mw_kind keg = {
        .size = sizeof keg, .name = "keg", .width = 1, .height = 1, .blast_radius = 2, .blast_damage = 9};
    OK(mw_content_add_kind(content, &keg));
    const mw_host_config config = {
        .size = sizeof config, .content = content, .extent = {32, 8, 32}, .bodies = MW_BODIES_GAME};
    OK(mw_host_new(&config, &host));
    OK(mw_engine_set_limit(engine, "limited", "offspring", 1));
    OK(mw_brain_load_file(engine, host, "limited", brain_path("troll"), &limited));
    OK(mw_add_brain(host, brain("spider")));
    const mw_entity troll = troll_with(host, limited, "keg", LIST("spawn", "blast"));
    const mw_act blast = act_of_order(host, troll, "blast");
    CHECK(blast.radius == 2 && blast.damage == 9 && !blast.breaks_blocks);
    CHECK(act_of_order(host, troll, "spawn").kind == MW_ACT_SPAWN);
    OK(mw_perform(host, 0));
    const mw_event refusal = event_of_order(host, troll, "spawn", MW_EVENT_FEEDBACK);
    CHECK(refusal.mob == troll && refusal.reason == MW_REASON_UNSUITABLE_CONDITIONS);
    OK(mw_brain_free(limited));
    OK(mw_content_free(content));
    OK(mw_host_free(host));
}

void test_powers(void) {
    a_brain_says_what_it_asks_for_and_is_denied_what_it_lacks();
    each_power_is_an_event();
    with_the_games_bodies_each_is_an_act_to_perform();
    a_cue_has_its_values_and_an_older_program_gets_the_rest();
    the_game_sets_a_kinds_blast_and_the_limit_of_offspring();
}
