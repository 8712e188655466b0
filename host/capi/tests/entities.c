// Blackboards, and commands with their events.

#include "harness.h"

static void every_value_comes_back_from_a_blackboard(void) {
    mw_host *host = new_host(MW_BODIES_HOST);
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
    mw_host *host = new_host(MW_BODIES_HOST);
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

void test_entities(void) {
    every_value_comes_back_from_a_blackboard();
    commands_reach_an_entity();
}
