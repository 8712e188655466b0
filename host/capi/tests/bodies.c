// The game's own bodies, and structs of other sizes than the library's.

#include "harness.h"

static mw_act first_act(mw_host *host) {
    mw_act act;
    size_t count = 0;
    for (int tick = 0; count == 0; tick++) {
        CHECK(tick < 400);
        run(host, 1);
        OK(mw_acts(host, &act, sizeof act, 1, &count));
    }
    return act;
}

static void an_attack_is_performed_or_refused(void) {
    mw_host *host = field(MW_BODIES_GAME);
    const mw_entity zombie = spawn(host, "zombie", "zombie", at(4.5, 4.5));
    const mw_entity player = spawn(host, "player", NULL, at(5.5, 4.5));
    const mw_act act = first_act(host);
    CHECK(act.who == zombie && act.kind == MW_ACT_ATTACK && act.target == player && act.damage == 3);
    CHECK(info(host, player).health == 1000);
    FAILS(VALUE, "no act 1", mw_perform(host, 1));
    OK(mw_perform(host, 0));
    CHECK(info(host, player).health == 997);

    first_act(host);
    OK(mw_refuse_act(host, zombie, MW_REASON_DANGER));
    CHECK(await(host, MW_EVENT_FEEDBACK).reason == MW_REASON_DANGER);
    OK(mw_host_free(host));
}

static void a_refused_move_fails_the_chase(void) {
    mw_host *host = field(MW_BODIES_GAME);
    const mw_entity zombie = spawn(host, "zombie", "zombie", at(4.5, 4.5));
    spawn(host, "player", NULL, at(16.5, 4.5));
    run(host, 10);
    mw_move move;
    size_t count;
    OK(mw_moves(host, &move, sizeof move, 1, &count));
    CHECK(count == 1 && move.who == zombie && move.walk.x > 0.1 && move.look.x > 0.99);
    CHECK(is_same(info(host, zombie).action, "chase") && is_same(info(host, zombie).goal, "hunt_target"));
    for (const char *line; mw_next_event_json(host, &line) == MW_OK;) {
    }
    OK(mw_refuse_move(host, zombie, MW_REASON_NO_PATH));
    const mw_event stop = await(host, MW_EVENT_ACTION_STOP);
    CHECK(is_same(stop.name, "chase") && stop.status == MW_STATUS_FAILURE && stop.reason == MW_REASON_NO_PATH);
    OK(mw_host_free(host));
}

static void the_brain_sees_reported_health_and_equipment(void) {
    mw_host *host = field(MW_BODIES_GAME);
    const mw_entity zombie = spawn(host, "zombie", "zombie", at(4.5, 4.5));
    const mw_entity player = spawn(host, "player", NULL, at(16.5, 4.5));
    mw_body body = {.who = zombie, .position = at(5.5, 4.5), .facing = {0, 0, 2}, .health = 5, .hurt_by = player};
    FAILS(VALUE, "has_health", mw_report_bodies(host, &body, sizeof body, 1));
    body.has_health = true;
    const mw_equipment apple = {zombie, MW_SLOT_OFFHAND, "golden_apple"};
    OK(mw_report_bodies(host, &body, sizeof body, 1));
    OK(mw_report_equipment(host, &apple, sizeof apple, 1));
    CHECK(get(host, zombie, "@hurt_by").entity == player && info(host, zombie).facing.z == 1);
    const mw_act act = first_act(host);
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

static void an_older_callers_structs_work(void) {
    mw_host *host = field(MW_BODIES_GAME);
    struct {
        size_t size;
        const char *kind;
        mw_vec3 at;
    } config = {sizeof config, "zombie", {4.5, 1, 4.5}};
    struct {
        mw_entity who;
        mw_vec3 vector;
    } bodies[2] = {{0, {6.5, 1, 6.5}}, {0, {8.5, 1, 8.5}}}, moves[2];
    for (size_t i = 0; i < COUNT(bodies); i++) {
        OK(mw_spawn(host, (const mw_spawn_config *)&config, &bodies[i].who));
        OK(mw_swap(host, (mw_who){.mob = bodies[i].who}, brain("zombie"), NULL));
    }
    OK(mw_report_bodies(host, (const mw_body *)bodies, sizeof *bodies, COUNT(bodies)));
    CHECK(info(host, bodies[1].who).position.x == 8.5 && info(host, bodies[1].who).health == 20);
    run(host, 1);
    size_t count;
    OK(mw_moves(host, (mw_move *)moves, sizeof *moves, COUNT(moves), &count));
    CHECK(count == 2 && moves[1].who == bodies[1].who);

    mw_entity_info about = {.size = offsetof(mw_entity_info, position), .position = {-1, -1, -1}};
    OK(mw_entity_read(host, bodies[0].who, &about));
    CHECK(is_same(about.kind, "zombie") && about.position.x == -1 && about.size < sizeof about);
    OK(mw_host_free(host));
}

static void a_newer_callers_structs_work_until_it_uses_a_new_field(void) {
    mw_host *host = field(MW_BODIES_GAME);
    const mw_entity who = spawn(host, "player", NULL, at(4.5, 4.5));
    struct {
        mw_body known;
        uint64_t later;
    } body = {{.who = who, .position = {6.5, 1, 6.5}}, 0};
    OK(mw_report_bodies(host, &body.known, sizeof body, 1));
    body.later = 1;
    FAILS(SIZE, "beyond", mw_report_bodies(host, &body.known, sizeof body, 1));
    struct {
        mw_entity_info known;
        uint64_t later;
    } about = {{.size = sizeof about}, 99};
    OK(mw_entity_read(host, who, &about.known));
    CHECK(about.known.position.x == 6.5 && about.later == 0);
    OK(mw_host_free(host));
}

// Lets an imp down on to a block, and gives the height at which it comes to rest.
static double rest_on(mw_host *host, int x, const char *state) {
    OK(mw_fill(host, (mw_cell){x, 1, 4}, (mw_cell){x, 1, 4}, state, NULL));
    const mw_entity imp = spawn(host, "imp", NULL, (mw_vec3){x + 0.5, 3, 4.5});
    run(host, 20);
    return info(host, imp).position.y;
}

static void a_block_has_the_boxes_of_its_state(void) {
    mw_content *content;
    OK(mw_content_standard(&content));
    mw_kind imp = {.size = sizeof imp, .name = "imp", .width = 0.5, .height = 0.5, .step = 1.1, .jump = 9};
    FAILS(VALUE, "jump must be from 0 to 8", mw_content_add_kind(content, &imp));
    imp.jump = -1;
    OK(mw_content_add_kind(content, &imp));

    const mw_box low = {{0, 0, 0, 1, 0.25, 1}}, high = {{0.1, 0.5, 0.1, 0.9, 0.77, 0.9}};
    mw_variant variants[] = {{.when = "half=top", .more_boxes = &high, .more_box_count = 1, .light = 16},
                             {.when = "open=true", .boxes = &low, .box_count = 0, .stops_light = MW_STOPS_YES}};
    const mw_block shelf = {.size = sizeof shelf,
                            .name = "shelf",
                            .boxes = &low,
                            .box_count = 1,
                            .stops_sight = MW_STOPS_NO,
                            .variants = variants,
                            .variant_stride = sizeof variants[0],
                            .variant_count = COUNT(variants)};
    FAILS(VALUE, "light at most 15", mw_content_add_block(content, &shelf));
    variants[0].light = 9;
    OK(mw_content_add_block(content, &shelf));
    const mw_block net = {.size = sizeof net, .name = "net", .shape = MW_SHAPE_EMPTY, .speed = 0.5, .platform = true};
    OK(mw_content_add_block(content, &net));

    mw_host *host;
    const mw_host_config config = {.size = sizeof config, .content = content, .extent = {16, 8, 8}};
    OK(mw_host_new(&config, &host));
    OK(mw_content_free(content));
    CHECK(rest_on(host, 2, "shelf") == 1.25);
    CHECK(rest_on(host, 5, "shelf[half=top]") == 1.75);
    CHECK(rest_on(host, 8, "shelf[half=top,open=true]") == 1);
    CHECK(rest_on(host, 11, "net") == 2);
    OK(mw_host_free(host));
}

void test_bodies(void) {
    a_block_has_the_boxes_of_its_state();
    an_attack_is_performed_or_refused();
    a_refused_move_fails_the_chase();
    the_brain_sees_reported_health_and_equipment();
    an_older_callers_structs_work();
    a_newer_callers_structs_work_until_it_uses_a_new_field();
}
