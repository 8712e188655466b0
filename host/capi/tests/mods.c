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

void test_mods(void) {
    mw_host *hosts[] = {field(MW_BODIES_HOST), field(MW_BODIES_HOST)};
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
    const mw_spawn_config config = {.size = sizeof config, .kind = "zombie", .at = at(4.5, 4.5), .brain = monster};
    mw_entity mobs[COUNT(hosts)];
    for (size_t i = 0; i < COUNT(hosts); i++) {
        OK(mw_spawn(hosts[i], &config, &mobs[i]));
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
}
