// Each mistake gives an error that names it, and changes nothing.

#include "harness.h"

static void null_pointers(mw_host *host, mw_entity who) {
    mw_entity entity;
    mw_brain *loaded;
    mw_value value = {.type = MW_TYPE_BYTES, .length = 1};
    size_t count;
    FAILS(NULL, "`host`", mw_tick(NULL));
    FAILS(NULL, "`out`", mw_host_new(NULL, NULL));
    FAILS(NULL, "`config`", mw_spawn(host, NULL, &entity));
    FAILS(NULL, "`kind`", mw_spawn(host, &(mw_spawn_config){.size = sizeof(mw_spawn_config)}, &entity));
    FAILS(NULL, "`out`", mw_spawn(host, &(mw_spawn_config){.size = sizeof(mw_spawn_config), .kind = "cow"}, NULL));
    FAILS(NULL, "`engine`", mw_brain_load_file(NULL, NULL, "zombie", brain_path("zombie"), &loaded));
    FAILS(NULL, "`wasm`", mw_brain_load(engine, NULL, "zombie", NULL, 8, &loaded));
    FAILS(NULL, "`brain`", mw_swap(host, (mw_who){.mob = who}, NULL, NULL));
    FAILS(NULL, "`bodies`", mw_report_bodies(host, NULL, sizeof(mw_body), 1));
    FAILS(NULL, "`out`", mw_moves(host, NULL, sizeof(mw_move), 1, &count));
    FAILS(NULL, "`count`", mw_acts(host, NULL, sizeof(mw_act), 0, NULL));
    FAILS(NULL, "`out`", mw_next_event(host, NULL));
    FAILS(NULL, "`key`", mw_get(host, who, NULL, &value));
    FAILS(NULL, "`value`", mw_set(host, who, "key", NULL));
    FAILS(NULL, "`bytes`", mw_set(host, who, "key", &value));
    FAILS(NULL, "`out`", mw_save(host, NULL));
    OK(mw_report_bodies(host, NULL, sizeof(mw_body), 0));
    CHECK(mw_host_free(NULL) == MW_OK && mw_brain_free(NULL) == MW_OK && mw_bytes_free(NULL) == MW_OK);
}

static void stale_handles(mw_host *host, mw_entity who, mw_entity gone) {
    mw_host *freed = new_host(MW_BODIES_HOST);
    mw_brain *forgotten;
    OK(mw_brain_extend(brain("playermob"), brain("keep_to_region"), &forgotten));
    CHECK(mw_host_free(freed) == MW_OK && mw_brain_free(forgotten) == MW_OK);
    mw_host *later = new_host(MW_BODIES_HOST);
    FAILS(STALE, "host was freed", mw_tick(freed));
    FAILS(STALE, "host was freed", mw_host_free(freed));
    FAILS(STALE, "host was freed", mw_tick((mw_host *)engine));
    FAILS(STALE, "host was freed", mw_tick((mw_host *)&later));
    FAILS(STALE, "brain was freed", mw_swap(host, (mw_who){.mob = who}, forgotten, NULL));
    OK(mw_host_free(later));

    const mw_entity nobodies[] = {gone, 0, UINT64_MAX};
    for (size_t i = 0; i < COUNT(nobodies); i++) {
        const mw_body bodies[] = {{.who = who, .position = {9, 1, 9}}, {.who = nobodies[i], .position = {9, 1, 9}}};
        mw_bytes bytes;
        FAILS(STALE, "report 1", mw_report_bodies(host, bodies, sizeof *bodies, COUNT(bodies)));
        FAILS(STALE, "entity", mw_despawn(host, nobodies[i]));
        FAILS(STALE, "entity", mw_export(host, nobodies[i], &bytes));
        FAILS(STALE, "entity", mw_refuse_act(host, nobodies[i], MW_REASON_BLOCKED));
        FAILS(STALE, "entity", mw_entity_read(host, nobodies[i], &(mw_entity_info){.size = sizeof(mw_entity_info)}));
    }
    FAILS(STALE, "entity", mw_swap(host, (mw_who){.mob = gone}, brain("zombie"), NULL));
}

static void numbers_that_are_not_finite(mw_host *host, mw_entity who) {
    const double numbers[] = {NAN, INFINITY, -INFINITY};
    for (size_t i = 0; i < COUNT(numbers); i++) {
        const mw_vec3 bad = {4, numbers[i], 4};
        const mw_spawn_config config = {.size = sizeof config, .kind = "cow", .at = bad};
        const mw_body bodies[] = {
            {.who = who, .position = bad},
            {.who = who, .velocity = bad},
            {.who = who, .facing = bad},
            {.who = who, .has_health = true, .health = numbers[i]},
        };
        for (size_t k = 0; k < COUNT(bodies); k++) {
            FAILS(VALUE, "finite", mw_report_bodies(host, &bodies[k], sizeof *bodies, 1));
        }
        mw_entity entity;
        FAILS(VALUE, "outside", mw_spawn(host, &config, &entity));
        FAILS(VALUE, "outside", mw_teleport(host, who, bad));
        FAILS(VALUE, "outside", mw_walk(host, who, bad));
        FAILS(VALUE, "outside", mw_drop(host, "bread", 1, bad));
        FAILS(VALUE, "finite", mw_damage(host, who, numbers[i], 0));
        FAILS(VALUE, "finite", mw_set(host, who, "key", &(mw_value){.type = MW_TYPE_POSITION, .position = bad}));
    }
}

static void wrong_sizes(mw_host *host, mw_entity who) {
    const mw_body body = {.who = who};
    const size_t sizes[] = {0, 1, sizeof body - 1, 1 << 20, SIZE_MAX};
    size_t count;
    mw_move move;
    mw_host *unmade;
    for (size_t i = 0; i < COUNT(sizes); i++) {
        FAILS(SIZE, "sizeof(mw_body)", mw_report_bodies(host, &body, sizes[i], 1));
        FAILS(SIZE, "sizeof(mw_move)", mw_moves(host, &move, sizes[i], 1, &count));
        FAILS(SIZE, "sizeof(mw_event)", mw_next_event(host, &(mw_event){.size = sizes[i]}));
        FAILS(SIZE, "sizeof(mw_host_config)", mw_host_new(&(mw_host_config){.size = sizes[i]}, &unmade));
    }
    FAILS(SIZE, "sizeof(mw_body)", mw_report_bodies(host, &body, sizeof(mw_body *), 1));
    FAILS(SIZE, "length", mw_report_bodies(host, &body, sizeof body, (size_t)-1));
    FAILS(SIZE, "length", mw_resume((const uint8_t *)"", (size_t)-1, NULL, 0, &unmade));
    FAILS(SIZE, "1 are needed", mw_moves(host, &move, sizeof move, 0, &count));
    CHECK(count == 1 && mw_entities(host, NULL, 0, &count) == MW_OK && count == 2);

    const uint16_t blocks[256] = {1};
    mw_chunk chunk = {.size = sizeof chunk, .palette = LIST("stone"), .blocks = blocks, .block_count = 255};
    FAILS(SIZE, "255", mw_load_chunk(host, &chunk));
    chunk.block_count = 256;
    FAILS(VALUE, "unbounded", mw_load_chunk(host, &chunk));
    mw_host *unbounded;
    OK(mw_host_new(NULL, &unbounded));
    FAILS(VALUE, "palette", mw_load_chunk(unbounded, &chunk));
    OK(mw_host_free(unbounded));
}

static void bad_enums_and_text(mw_host *host, mw_entity who) {
    mw_host *unmade;
    mw_brain *loaded;
    mw_entity entity;
    const mw_equipment equipment[] = {{who, MW_SLOT_MAINHAND, "bread"}, {who, (mw_slot)7, NULL}};
    FAILS(VALUE, "equipment[1]: 7 is no mw_slot", mw_report_equipment(host, equipment, sizeof *equipment, 2));
    FAILS(VALUE, "-1 is no mw_reason", mw_refuse_move(host, who, (mw_reason)-1));
    FAILS(VALUE, "may not be 0", mw_refuse_move(host, who, MW_REASON_NONE));
    FAILS(VALUE, "8 is no mw_type", mw_set(host, who, "key", &(mw_value){.type = (mw_type)8}));
    FAILS(VALUE, "no type", mw_set(host, who, "key", &(mw_value){0}));
    FAILS(VALUE, "mw_bodies", mw_host_new(&(mw_host_config){sizeof(mw_host_config), .bodies = (mw_bodies)2}, &unmade));
    FAILS(VALUE, "mw_level", mw_set_log((mw_level)4, NULL, NULL));
    FAILS(VALUE, "either", mw_swap(host, (mw_who){0}, brain("zombie"), NULL));

    FAILS(VALUE, "`name` is not UTF-8", mw_find(host, "caf\xe9", &entity));
    FAILS(VALUE, "`items` is not UTF-8", mw_fill(host, (mw_cell){0}, (mw_cell){0}, "chest", LIST("bread", "\xff")));
    FAILS(VALUE, "stone", mw_fill(host, (mw_cell){0}, (mw_cell){0}, "stoen", NULL));
    FAILS(SYSTEM, "missing.wasm", mw_brain_load_file(engine, host, "missing", brain_path("missing"), &loaded));
    FAILS(BRAIN, "not WebAssembly", mw_brain_load(engine, host, "text", (const uint8_t *)"some text", 9, &loaded));
}

void test_bad_input(void) {
    mw_host *host = new_host(MW_BODIES_GAME);
    const mw_entity gone = spawn(host, "cow", NULL, at(1.5, 1.5));
    OK(mw_despawn(host, gone));
    const mw_entity who = spawn(host, "zombie", "zombie", at(4.5, 4.5));
    spawn(host, "player", NULL, at(16.5, 4.5));
    run(host, 1);
    const uint64_t before = hash(host);

    null_pointers(host, who);
    stale_handles(host, who, gone);
    numbers_that_are_not_finite(host, who);
    wrong_sizes(host, who);
    bad_enums_and_text(host, who);

    CHECK(hash(host) == before);
    CHECK(await(host, MW_EVENT_GOAL).tick == 0);
    run(host, 10);
    SAME(info(host, who).action, "chase");
    OK(mw_host_free(host));
}
