// Games that were compiled with an older or a newer header, whose structs have other sizes.

#include "harness.h"

static void an_older_callers_structs_work(void) {
    mw_host *host = new_host(MW_BODIES_GAME);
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
    mw_host *host = new_host(MW_BODIES_GAME);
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

void test_struct_sizes(void) {
    an_older_callers_structs_work();
    a_newer_callers_structs_work_until_it_uses_a_new_field();
}
