// Content and terrain.

#include "harness.h"

static void a_game_defines_its_own_content(void) {
    mw_content *content;
    OK(mw_content_empty(&content));
    const mw_figure damage = {"damage", 5};
    const mw_item club = {
        .size = sizeof club, .name = "club", .tags = LIST("weapon"), .figures = &damage, .figure_count = 1};
    const mw_kind elf = {
        .size = sizeof elf, .name = "elf", .width = 0.5, .height = 1, .health = 8, .drops = LIST("club")};
    const mw_block rock = {.size = sizeof rock, .name = "rock"};
    const mw_block embers = {
        .size = sizeof embers, .name = "embers", .shape = MW_SHAPE_EMPTY, .hazard = MW_HAZARD_FIRE};
    OK(mw_content_add_item(content, &club));
    OK(mw_content_add_kind(content, &elf));
    OK(mw_content_add_block(content, &rock));
    OK(mw_content_add_block(content, &embers));
    OK(mw_content_add_property(content, "moss", LIST("thin", "thick")));
    OK(mw_content_add_toml(content, "[kinds]\r\nimp = { width = 0.5, height = 0.5, health = 3, speed = 0.1 }"));
    CHECK(mw_content_has_kind(content, "imp") == MW_OK && mw_content_has_kind(content, "zombie") == MW_NONE);
    CHECK(mw_content_has_item(content, club.name) == MW_OK && mw_content_has_item(content, "bread") == MW_NONE);

    mw_host *host;
    const mw_host_config config = {.size = sizeof config, .content = content, .seed = 7, .time_of_day = 24000};
    OK(mw_host_new(&config, &host));
    OK(mw_content_free(content));
    const uint16_t floor[256] = {0};
    const mw_chunk chunk = {
        .size = sizeof chunk, .palette = LIST("rock[moss=thick]"), .blocks = floor, .block_count = 256};
    OK(mw_load_chunk(host, &chunk));
    OK(mw_fill(host, (mw_cell){4, 1, 4}, (mw_cell){4, 1, 4}, "embers", NULL));
    mw_host_info about = {.size = sizeof about};
    OK(mw_host_read(host, &about));
    CHECK(about.seed == 7 && about.time_of_day == 0 && about.bodies == MW_BODIES_HOST);

    mw_entity who;
    mw_spawn_config newcomer = {.size = sizeof newcomer, .kind = "elf", .at = at(4.5, 4.5), .mainhand = "club"};
    OK(mw_spawn(host, &newcomer, &who));
    CHECK(info(host, who).health == 8);
    SAME(await(host, MW_EVENT_DAMAGE).cause, "fire");
    SAME(info(host, spawn(host, "imp", NULL, at(1.5, 1.5))).kind, "imp");
    newcomer.kind = "zombie";
    FAILS(VALUE, "zombie", mw_spawn(host, &newcomer, &who));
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

static void a_chase_crosses_far_chunks_until_one_is_unloaded(void) {
    mw_host *host;
    const mw_host_config config = {.size = sizeof config, .bottom = -2, .layers = 16};
    OK(mw_host_new(&config, &host));
    const uint16_t ground[3 * 256] = {0};
    mw_chunk chunk = {
        .size = sizeof chunk, .z = -1, .palette = LIST("stone"), .blocks = ground, .block_count = COUNT(ground)};
    for (chunk.x = -62501; chunk.x <= -62499; chunk.x++) {
        OK(mw_load_chunk(host, &chunk));
    }
    const mw_entity player = spawn(host, "player", NULL, at(-999982.5, -7.5));
    const mw_entity zombie = spawn(host, "zombie", "zombie", at(-1000004.5, -7.5));
    const mw_event blow = await(host, MW_EVENT_DAMAGE);
    CHECK(blow.mob == player && blow.by == zombie && blow.amount == 3 && blow.health == 997 && blow.tick > 100);

    const char *block;
    OK(mw_block_at(host, (mw_cell){-1000000, 0, -1}, &block));
    SAME(block, "stone");
    OK(mw_teleport(host, zombie, at(-1000004.5, -7.5)));
    OK(mw_unload_chunk(host, -62500, -1));
    CHECK(mw_block_at(host, (mw_cell){-1000000, 0, -1}, &block) == MW_NONE && block == NULL);
    for (int tries = 0; await(host, MW_EVENT_FEEDBACK).reason != MW_REASON_NO_PATH; tries++) {
        CHECK(tries < 5);
    }
    OK(mw_host_free(host));
}

static void sections_come_and_go_at_any_height(void) {
    mw_host *host;
    const mw_host_config config = {.size = sizeof config, .bottom = -32768, .layers = 65535};
    OK(mw_host_new(&config, &host));
    const uint16_t ground[256] = {0};
    const mw_section section = {.size = sizeof section,
                                .at = {0, -2000, 0},
                                .palette = LIST("stone"),
                                .blocks = ground,
                                .block_count = COUNT(ground)};
    OK(mw_load_section(host, &section));
    const mw_entity player = spawn(host, "player", NULL, (mw_vec3){12.5, -31999, 8.5});
    const mw_entity zombie = spawn(host, "zombie", "zombie", (mw_vec3){2.5, -31999, 8.5});
    const mw_event blow = await(host, MW_EVENT_DAMAGE);
    CHECK(blow.mob == player && blow.by == zombie);

    uint8_t lamps[4096] = {15, 16};
    FAILS(VALUE, "lamplight at index 1 is 16", mw_set_light(host, section.at, NULL, lamps));
    lamps[1] = 14;
    OK(mw_set_light(host, section.at, NULL, lamps));
    const char *block;
    CHECK(mw_block_at(host, (mw_cell){0, -32001, 0}, &block) == MW_NONE);
    OK(mw_unload_section(host, section.at));
    CHECK(mw_block_at(host, (mw_cell){0, -32000, 0}, &block) == MW_NONE);
    FAILS(VALUE, "is not loaded", mw_set_light(host, section.at, NULL, lamps));
    OK(mw_host_free(host));
}

void test_world(void) {
    a_game_defines_its_own_content();
    a_block_has_the_boxes_of_its_state();
    a_chase_crosses_far_chunks_until_one_is_unloaded();
    sections_come_and_go_at_any_height();
}
