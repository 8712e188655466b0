// A folder of mods.

#include <stdio.h>

#include "harness.h"

static const char *mod_path(const char *name) {
    static char path[4096];
    CHECK(snprintf(path, sizeof path, "%s/%s.wasm", mods_folder, name) < (int)sizeof path);
    return path;
}

static void put(const char *name, const char *source, bool is_whole) {
    size_t length;
    const uint8_t *bytes = brain_bytes(source, &length);
    FILE *file = fopen(mod_path(name), "wb");
    CHECK(file != NULL && fwrite(bytes, is_whole ? length : length / 2, 1, file) == 1 && fclose(file) == 0);
}

static bool next_is(mw_mods *mods, mw_notice_kind kind, const char *words) {
    mw_notice notice = {.size = sizeof notice};
    return mw_mods_next_notice(mods, &notice) == MW_OK && notice.kind == kind && strstr(notice.text, words) != NULL;
}

static void changes_reach_every_host(void) {
    mw_host *hosts[] = {new_host(MW_BODIES_HOST), new_host(MW_BODIES_HOST)};
    mw_brain *built_in = brain("playermob"), *monster;
    mw_mods *mods;
    FAILS(SYSTEM, "nowhere", mw_mods_load(engine, hosts[0], mod_path("nowhere"), NULL, 0, &mods));
    put("broken", "zombie", false);
    put("monster", "zombie", true);
    OK(mw_mods_load(engine, hosts[0], mods_folder, &built_in, 1, &mods));
    CHECK(next_is(mods, MW_NOTICE_LOADED, "monster") && next_is(mods, MW_NOTICE_LOADED, "playermob"));
    CHECK(next_is(mods, MW_NOTICE_PROBLEM, "broken.wasm"));
    CHECK(mw_mods_next_notice(mods, &(mw_notice){.size = sizeof(mw_notice)}) == MW_NONE);
    CHECK(mw_mods_check(mods) == MW_NONE);

    FAILS(BRAIN, "broken", mw_mods_brain(mods, "broken", &monster));
    OK(mw_mods_brain(mods, "monster", &monster));
    mw_entity mobs[COUNT(hosts)];
    for (size_t i = 0; i < COUNT(hosts); i++) {
        mobs[i] = spawn_with(hosts[i], "zombie", monster, at(4.5, 4.5));
    }
    OK(mw_brain_free(monster));

    // A change waits for its commit, through later checks and a commit that fails.
    put("monster", "nomad", true);
    CHECK(mw_mods_check(mods) == MW_OK && next_is(mods, MW_NOTICE_LOADED, "monster"));
    CHECK(mw_mods_check(mods) == MW_NONE);
    FAILS(NULL, "`host`", mw_mods_commit(mods, (mw_host *[]){hosts[0], NULL}, 2));
    OK(mw_mods_commit(mods, hosts, COUNT(hosts)));
    for (size_t i = 0; i < COUNT(hosts); i++) {
        run(hosts[i], 3);
        CHECK(get(hosts[i], mobs[i], "age").integer == 3);
        OK(mw_host_free(hosts[i]));
    }
    CHECK(remove(mod_path("monster")) == 0);
    CHECK(mw_mods_check(mods) == MW_OK && next_is(mods, MW_NOTICE_REMOVED, "monster"));
    OK(mw_mods_free(mods));
    CHECK(remove(mod_path("broken")) == 0);
}

static void put_params(const char *text) {
    char path[4096];
    CHECK(snprintf(path, sizeof path, "%s/troll.toml", mods_folder) < (int)sizeof path);
    FILE *file = fopen(path, "wb");
    CHECK(file != NULL && fputs(text, file) >= 0 && fclose(file) == 0);
}

static void mods_have_powers_and_parameters(void) {
    mw_host *host = new_host(MW_BODIES_HOST);
    mw_mods *mods;
    mw_brain *troll;
    put("troll", "troll", true);
    put("spider", "spider", true);
    const mw_grant grant = {.name = "troll", .powers = LIST("spawn")};
    mw_mods_config config = {
        .size = sizeof config, .folder = mods_folder, .powers = LIST("fly"), .grants = &grant, .grant_count = 1};
    FAILS(VALUE, "unknown power `fly`", mw_mods_load_with(engine, host, &config, &mods));
    config.powers = LIST("despawn");
    OK(mw_mods_load_with(engine, host, &config, &mods));
    CHECK(next_is(mods, MW_NOTICE_LOADED, "spider") && next_is(mods, MW_NOTICE_LOADED, "troll"));
    OK(mw_mods_brain(mods, "troll", &troll));
    const mw_entity who = spawn_with(host, "zombie", troll, at(4.5, 4.5));
    set_text(host, who, "order", "spawn");
    const mw_entity_info young = info(host, await(host, MW_EVENT_SPAWN).mob);
    CHECK(is_same(young.brain, "spider") && is_same(young.powers[0], "despawn"));

    put_params("reach = 7\n");
    CHECK(mw_mods_check(mods) == MW_OK && next_is(mods, MW_NOTICE_LOADED, "troll"));
    put_params("\nraech = 8\n");
    CHECK(mw_mods_check(mods) == MW_OK && next_is(mods, MW_NOTICE_PROBLEM, "troll.toml: line 2"));
    OK(mw_mods_commit(mods, &host, 1));
    mw_param reach;
    CHECK(mw_get_param(host, who, "reach", &reach, sizeof reach) == MW_OK && reach.number == 7);
    OK(mw_brain_free(troll));
    OK(mw_mods_free(mods));
    OK(mw_host_free(host));
}

void test_mods(void) {
    changes_reach_every_host();
    mods_have_powers_and_parameters();
}
