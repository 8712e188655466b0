// Content, terrain, blackboards, and commands with their events.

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

static void every_value_comes_back_from_a_blackboard(void) {
    mw_host *host = field(MW_BODIES_HOST);
    const mw_entity who = spawn(host, "zombie", "zombie", at(4.5, 4.5));
    const uint8_t bytes[] = {1, 0, 2};
    OK(mw_set(host, who, "a", &(mw_value){.type = MW_TYPE_BOOL, .boolean = true}));
    OK(mw_set(host, who, "b", &(mw_value){.type = MW_TYPE_INTEGER, .integer = -7}));
    OK(mw_set(host, who, "c", &(mw_value){.type = MW_TYPE_NUMBER, .number = 0.5}));
    OK(mw_set(host, who, "d", &(mw_value){.type = MW_TYPE_TEXT, .text = "caf\xc3\xa9"}));
    OK(mw_set(host, who, "e", &(mw_value){.type = MW_TYPE_POSITION, .position = {1, 2, 3}}));
    OK(mw_set(host, who, "f", &(mw_value){.type = MW_TYPE_ENTITY, .entity = who}));
    OK(mw_set(host, who, "g", &(mw_value){.type = MW_TYPE_BYTES, .bytes = bytes, .length = sizeof bytes}));
    const mw_value text = get(host, who, "d"), blob = get(host, who, "g");
    CHECK(get(host, who, "a").boolean && get(host, who, "b").integer == -7 && get(host, who, "b").number == -7);
    CHECK(get(host, who, "c").number == 0.5 && get(host, who, "e").position.z == 3 &&
          get(host, who, "f").entity == who);
    CHECK(get(host, who, "h").type == MW_TYPE_NONE);
    OK(mw_unset(host, who, "a"));
    OK(mw_unset(host, who, "h"));
    CHECK(get(host, who, "a").type == MW_TYPE_NONE);
    FAILS(VALUE, "only be read", mw_unset(host, who, "@health"));

    // What was read lasts until the next tick, whatever else happens.
    OK(mw_despawn(host, who));
    SAME(text.text, "caf\xc3\xa9");
    CHECK(text.length == 5 && blob.length == sizeof bytes && memcmp(blob.bytes, bytes, sizeof bytes) == 0);
    OK(mw_host_free(host));
}

static void commands_reach_an_entity(void) {
    mw_host *host = field(MW_BODIES_HOST);
    const mw_spawn_config config = {
        .size = sizeof config,
        .kind = "player",
        .name = "ann",
        .at = at(4.5, 4.5),
        .offhand = "iron_sword+2",
        .armor = LIST("iron_boots"),
        .backpack = LIST("bread", "bread"),
    };
    mw_entity ann, found, all[2];
    OK(mw_spawn(host, &config, &ann));
    CHECK(mw_find(host, "ann", &found) == MW_OK && found == ann && mw_find(host, "bob", &found) == MW_NONE);
    const char *text;
    CHECK(mw_equipped(host, ann, MW_SLOT_OFFHAND, &text) == MW_OK && is_same(text, "iron_sword+2"));
    CHECK(mw_equipped(host, ann, MW_SLOT_FEET, &text) == MW_OK && is_same(text, "iron_boots"));
    CHECK(mw_equipped(host, ann, MW_SLOT_HEAD, &text) == MW_NONE);
    size_t count;
    mw_stack stack;
    CHECK(mw_backpack(host, ann, &stack, 1, &count) == MW_OK && count == 1 && stack.count == 2);
    OK(mw_set_backpack(host, ann, &(mw_stack){"arrow", 16}, 1));
    CHECK(mw_backpack(host, ann, &stack, 1, &count) == MW_OK && is_same(stack.item, "arrow") && stack.count == 16);
    CHECK(mw_entities(host, all, COUNT(all), &count) == MW_OK && count == 1 && all[0] == ann);

    double rule = 0;
    OK(mw_set_rule(host, "lava_damage", 2.5));
    CHECK(mw_set_rule(host, "lava_damage", -1) == MW_ERROR_VALUE && mw_set_rule(host, "lava", 1) == MW_ERROR_VALUE);
    CHECK(mw_rule(host, "lava_damage", &rule) == MW_OK && rule == 2.5);
    CHECK(mw_rule(host, "lava", &rule) == MW_ERROR_VALUE);

    OK(mw_set_time(host, 100));
    OK(mw_walk(host, ann, at(10.5, 4.5)));
    run(host, 60);
    mw_host_info about = {.size = sizeof about};
    CHECK(mw_host_read(host, &about) == MW_OK && about.tick == 60 && about.time_of_day == 160);
    CHECK(fabs(info(host, ann).position.x - 10.5) < 1 && info(host, ann).brain == NULL);
    OK(mw_ignite(host, ann));
    SAME(await(host, MW_EVENT_DAMAGE).cause, "fire");
    OK(mw_damage(host, ann, 100, 0));
    CHECK(mw_next_event_json(host, &text) == MW_OK && strstr(text, "\"event\":\"damage\",\"mob\":\"ann\"") != NULL);
    SAME(await(host, MW_EVENT_DEATH).mob_name, "ann");
    CHECK(mw_next_event_json(host, &text) == MW_NONE && text == NULL);

    const mw_entity gatherer = spawn(host, "playermob", "playermob", at(20.5, 20.5));
    OK(mw_drop(host, "diamond_helmet", 2, at(21.5, 20.5)));
    OK(mw_drop(host, "diamond_helmet", 1, at(21.5, 20.5)));
    OK(mw_drop(host, "diamond_sword", 1, at(22.5, 20.5)));
    OK(mw_remove_items(host, "diamond_helmet", 3, (mw_vec3){21.6, 3, 20.5}));
    OK(mw_remove_items(host, "diamond_sword", 1, at(21.5, 20.5)));
    const mw_event pickup = await(host, MW_EVENT_PICKUP);
    CHECK(pickup.mob == gatherer && is_same(pickup.name, "diamond_sword") && pickup.count == 1);
    OK(mw_host_free(host));
}

void test_world(void) {
    a_game_defines_its_own_content();
    a_chase_crosses_far_chunks_until_one_is_unloaded();
    sections_come_and_go_at_any_height();
    every_value_comes_back_from_a_blackboard();
    commands_reach_an_entity();
}
