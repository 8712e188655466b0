// The game's own bodies.

#include "harness.h"

static void an_attack_is_performed_or_refused(void) {
    mw_host *host = new_host(MW_BODIES_GAME);
    const mw_entity zombie = spawn(host, "zombie", "zombie", at(4.5, 4.5));
    const mw_entity player = spawn(host, "player", NULL, at(5.5, 4.5));
    const mw_act act = await_act(host, 400);
    CHECK(act.who == zombie && act.kind == MW_ACT_ATTACK && act.target == player && act.damage == 3);
    CHECK(info(host, player).health == 1000);
    FAILS(VALUE, "no act 1", mw_perform(host, 1));
    OK(mw_perform(host, 0));
    CHECK(info(host, player).health == 997);

    await_act(host, 400);
    OK(mw_refuse_act(host, zombie, MW_REASON_DANGER));
    CHECK(await(host, MW_EVENT_FEEDBACK).reason == MW_REASON_DANGER);
    OK(mw_host_free(host));
}

static void a_refused_move_fails_the_chase(void) {
    mw_host *host = new_host(MW_BODIES_GAME);
    const mw_entity zombie = spawn(host, "zombie", "zombie", at(4.5, 4.5));
    spawn(host, "player", NULL, at(16.5, 4.5));
    run(host, 10);
    mw_move move;
    size_t count;
    OK(mw_moves(host, &move, sizeof move, 1, &count));
    CHECK(count == 1 && move.who == zombie && move.walk.x > 0.1 && move.look.x > 0.99);
    CHECK(is_same(info(host, zombie).action, "chase") && is_same(info(host, zombie).goal, "hunt_target"));
    // Drop the events so far.
    for (const char *line; mw_next_event_json(host, &line) == MW_OK;) {
    }
    OK(mw_refuse_move(host, zombie, MW_REASON_NO_PATH));
    const mw_event stop = await(host, MW_EVENT_ACTION_STOP);
    CHECK(is_same(stop.name, "chase") && stop.status == MW_STATUS_FAILURE && stop.reason == MW_REASON_NO_PATH);
    OK(mw_host_free(host));
}

static void the_brain_sees_reported_health_and_equipment(void) {
    mw_host *host = new_host(MW_BODIES_GAME);
    const mw_entity zombie = spawn(host, "zombie", "zombie", at(4.5, 4.5));
    const mw_entity player = spawn(host, "player", NULL, at(16.5, 4.5));
    mw_body body = {.who = zombie, .position = at(5.5, 4.5), .facing = {0, 0, 2}, .health = 5, .hurt_by = player};
    FAILS(VALUE, "has_health", mw_report_bodies(host, &body, sizeof body, 1));
    body.has_health = true;
    const mw_equipment apple = {zombie, MW_SLOT_OFFHAND, "golden_apple"};
    OK(mw_report_bodies(host, &body, sizeof body, 1));
    OK(mw_report_equipment(host, &apple, sizeof apple, 1));
    CHECK(get(host, zombie, "@hurt_by").entity == player && info(host, zombie).facing.z == 1);
    const mw_act act = await_act(host, 400);
    CHECK(act.kind == MW_ACT_EAT && act.slot == MW_SLOT_OFFHAND && is_same(act.item, "golden_apple"));

    body.health = 0;
    body.has_health = false;
    OK(mw_report_bodies(host, &body, sizeof body, 1));
    CHECK(info(host, zombie).health == 5);
    body.has_health = true;
    OK(mw_report_bodies(host, &body, sizeof body, 1));
    CHECK(await(host, MW_EVENT_DEATH).mob == zombie);
    OK(mw_host_free(host));
}

void test_bodies(void) {
    an_attack_is_performed_or_refused();
    a_refused_move_fails_the_chase();
    the_brain_sees_reported_health_and_equipment();
}
