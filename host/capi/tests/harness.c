// What the tests of the C library share.

#include <stdio.h>
#include <stdlib.h>

#include "harness.h"

mw_engine *engine;
const char *mods_folder;

static const char *brains_folder;
static mw_brain *brains[32];
static size_t brain_count;

void set_up(const char *built, const char *empty) {
    brains_folder = built;
    mods_folder = empty;
    char cache[4096];
    CHECK(snprintf(cache, sizeof cache, "%s/../cache", mods_folder) < (int)sizeof cache);
    const mw_engine_config config = {.size = sizeof config, .cache_dir = cache};
    OK(mw_engine_new(&config, &engine));
}

void tear_down(void) {
    CHECK(mw_live_objects() == brain_count + 1);
    OK(mw_engine_free(engine));
    for (size_t i = 0; i < brain_count; i++) {
        OK(mw_brain_free(brains[i]));
    }
    CHECK(mw_live_objects() == 0);
}

void check(bool holds, const char *what, const char *file, int line) {
    if (!holds) {
        (void)fprintf(stderr, "%s:%d: failed: %s\nthe last error was: %s\n", file, line, what, mw_last_error());
        _Exit(EXIT_FAILURE);
    }
}

bool is_same(const char *text, const char *wanted) {
    return text != NULL && strcmp(text, wanted) == 0;
}

const char *brain_path(const char *name) {
    static char path[4096];
    CHECK(snprintf(path, sizeof path, "%s/%s.wasm", brains_folder, name) < (int)sizeof path);
    return path;
}

const uint8_t *brain_bytes(const char *name, size_t *length) {
    static uint8_t bytes[1 << 20];
    FILE *file = fopen(brain_path(name), "rb");
    CHECK(file != NULL);
    *length = fread(bytes, 1, sizeof bytes, file);
    CHECK(*length < sizeof bytes && fclose(file) == 0);
    return bytes;
}

mw_brain *brain(const char *name) {
    for (size_t i = 0; i < brain_count; i++) {
        mw_brain_info about = {.size = sizeof about};
        OK(mw_brain_read(brains[i], &about));
        if (is_same(about.name, name)) {
            return brains[i];
        }
    }
    CHECK(brain_count < COUNT(brains));
    OK(mw_brain_load_file(engine, NULL, name, brain_path(name), &brains[brain_count]));
    return brains[brain_count++];
}

mw_vec3 at(double x, double z) {
    return (mw_vec3){x, 1, z};
}

mw_host *new_host(mw_bodies bodies) {
    const mw_host_config config = {
        .size = sizeof config, .extent = {32, 8, 32}, .bodies = bodies, .time_of_day = 18000};
    mw_host *host;
    OK(mw_host_new(&config, &host));
    return host;
}

mw_entity spawn_with(mw_host *host, const char *kind, const mw_brain *loaded, mw_vec3 place) {
    const mw_spawn_config config = {
        .size = sizeof config, .kind = kind, .at = place, .brain = loaded, .health = loaded == NULL ? 1000 : 0};
    mw_entity who;
    OK(mw_spawn(host, &config, &who));
    return who;
}

mw_entity spawn(mw_host *host, const char *kind, const char *brain_name, mw_vec3 place) {
    return spawn_with(host, kind, brain_name == NULL ? NULL : brain(brain_name), place);
}

mw_entity_info info(const mw_host *host, mw_entity who) {
    mw_entity_info about = {.size = sizeof about};
    OK(mw_entity_read(host, who, &about));
    return about;
}

mw_value get(const mw_host *host, mw_entity who, const char *key) {
    mw_value value;
    const mw_result result = mw_get(host, who, key, &value);
    CHECK(result >= MW_OK && (result == MW_NONE) == (value.type == MW_TYPE_NONE));
    return value;
}

void set_text(mw_host *host, mw_entity who, const char *key, const char *text) {
    OK(mw_set(host, who, key, &(mw_value){.type = MW_TYPE_TEXT, .text = text}));
}

uint64_t hash(const mw_host *host) {
    uint64_t state;
    OK(mw_state_hash(host, &state));
    return state;
}

void run(mw_host *host, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        OK(mw_tick(host));
    }
}

mw_event await(mw_host *host, mw_event_kind kind) {
    mw_event event = {.size = sizeof event};
    for (int ticks = 0; event.kind != kind;) {
        const mw_result result = mw_next_event(host, &event);
        CHECK(result >= MW_OK);
        if (result == MW_NONE) {
            CHECK(ticks++ < 600);
            run(host, 1);
        }
    }
    return event;
}

mw_act await_act(mw_host *host, int max_ticks) {
    mw_act act = {0};
    size_t count = 0;
    for (int ticks = 0; count == 0; ticks++) {
        CHECK(ticks < max_ticks);
        run(host, 1);
        OK(mw_acts(host, &act, sizeof act, 1, &count));
    }
    return act;
}
