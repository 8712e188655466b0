// Saves, recordings and exported mobs.

#include "harness.h"

static void a_resumed_host_goes_the_same_way(void) {
    mw_host *host = new_host(MW_BODIES_HOST), *copy;
    mw_brain *zombie = brain("zombie");
    const mw_entity who = spawn(host, "zombie", "zombie", at(4.5, 4.5));
    spawn(host, "player", NULL, at(16.5, 4.5));
    run(host, 20);
    mw_bytes save;
    OK(mw_save(host, &save));
    FAILS(BRAIN, "needs the brain `zombie`", mw_resume(save.data, save.length, NULL, 0, &copy));
    FAILS(DATA, "cut short", mw_resume(save.data, save.length - 1, &zombie, 1, &copy));
    FAILS(DATA, "a save", mw_replay(engine, save.data, save.length));
    OK(mw_resume(save.data, save.length, &zombie, 1, &copy));

    mw_bytes alias = save;
    CHECK(mw_bytes_free(&save) == MW_OK && save.data == NULL && mw_bytes_free(&save) == MW_OK);
    FAILS(STALE, "freed", mw_bytes_free(&alias));
    run(host, 100);
    CHECK(hash(host) != hash(copy));
    run(copy, 100);
    CHECK(hash(host) == hash(copy) && info(copy, who).position.x > 14);
    OK(mw_host_free(host));
    OK(mw_host_free(copy));
}

static void a_game_with_its_own_bodies_replays(void) {
    mw_host *host = new_host(MW_BODIES_GAME);
    mw_bytes recording;
    FAILS(VALUE, "not recording", mw_finish_recording(host, &recording));
    OK(mw_start_recording(host));
    spawn(host, "zombie", "zombie", at(4.5, 4.5));
    mw_body player = {.who = spawn(host, "player", NULL, at(16.5, 4.5))};
    for (int tick = 0; tick < 40; tick++) {
        player.position = at(16.5 - tick * 0.25, 4.5);
        OK(mw_report_bodies(host, &player, sizeof player, 1));
        run(host, 1);
    }
    OK(mw_finish_recording(host, &recording));
    OK(mw_host_free(host));
    OK(mw_replay(engine, recording.data, recording.length));
    OK(mw_bytes_free(&recording));
}

static void a_mob_keeps_its_data_and_cooldowns_and_hunts_in_another_host(void) {
    mw_host *here = new_host(MW_BODIES_HOST), *there = new_host(MW_BODIES_HOST);
    const mw_entity old = spawn(here, "zombie", "nomad", at(4.5, 4.5));
    spawn(here, "player", NULL, at(24.5, 4.5));
    const mw_entity prey = spawn(there, "player", NULL, at(20.5, 20.5));
    run(here, 30);
    mw_bytes mob;
    OK(mw_export(here, old, &mob));

    mw_brain *cast[] = {brain("zombie"), brain("nomad")};
    mw_vec3 place = {NAN, 1, 1};
    const mw_import_config config = {
        .size = sizeof config,
        .data = mob.data,
        .length = mob.length,
        .brains = cast,
        .brain_count = COUNT(cast),
        .at = &place,
        .name = "stranger",
    };
    mw_entity arrived;
    FAILS(VALUE, "outside", mw_import(there, &config, &arrived));
    place = at(12.5, 20.5);
    OK(mw_import(there, &config, &arrived));
    OK(mw_bytes_free(&mob));
    CHECK(is_same(info(there, arrived).name, "stranger") && info(there, arrived).position.x == 12.5);
    CHECK(get(there, arrived, "@cooldown.roar").integer == get(here, old, "@cooldown.roar").integer);
    run(there, 1);
    CHECK(get(there, arrived, "age").integer == 31 && get(there, arrived, "@cooldown.roar").integer > 400);
    CHECK(await(there, MW_EVENT_DAMAGE).mob == prey);
    OK(mw_host_free(here));
    OK(mw_host_free(there));
}

void test_stored(void) {
    a_resumed_host_goes_the_same_way();
    a_game_with_its_own_bodies_replays();
    a_mob_keeps_its_data_and_cooldowns_and_hunts_in_another_host();
}
