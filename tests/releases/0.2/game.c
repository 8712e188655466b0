// A game written against what release 0.2 added to the C header. It resumes that release's save, hears the signal
// that was on its way, tunes a mob and asks why. Its argument is this folder.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <mobwright.h>

#define REQUIRE(holds) require(holds, #holds)
#define MUST(call) require((call) == MW_OK, #call)

enum { BRAINS = 5, PATH_BYTES = 4096, FILE_BYTES = 1 << 20 };

static const char *const names[BRAINS] = {"wolf", "guard", "sheep", "creeper", "stalker"};
static uint8_t bytes[FILE_BYTES];

static void require(bool holds, const char *what) {
    if (!holds) {
        (void)fprintf(stderr, "%s: %s\n", what, mw_last_error());
        exit(EXIT_FAILURE);
    }
}

static size_t read_file(const char *folder, const char *name, const char *ending) {
    char path[PATH_BYTES];
    REQUIRE(snprintf(path, sizeof path, "%s/%s.%s", folder, name, ending) < PATH_BYTES);
    FILE *file = fopen(path, "rb");
    require(file != NULL, path);
    size_t length = fread(bytes, 1, sizeof bytes, file);
    REQUIRE(fclose(file) == 0);
    return length;
}

static void carry_on(mw_host *host) {
    mw_entity sentry = 0;
    MUST(mw_find(host, "sentry", &sentry));
    const mw_param pause = {.name = "pause", .type = MW_PARAM_TYPE_INTEGER, .integer = 9};
    MUST(mw_set_params(host, sentry, &pause, sizeof pause, 1));
    MUST(mw_watch(host, sentry));
    uint32_t ticks = 0;
    MUST(mw_advance(host, 0.11, &ticks));

    mw_value noise;
    mw_param route;
    mw_entity_info info = {.size = sizeof info};
    const char *why = NULL;
    MUST(mw_get(host, sentry, "noise", &noise));
    MUST(mw_get_param(host, sentry, "route", &route, sizeof route));
    REQUIRE(ticks == 2 && noise.position.z == -9.5 && route.count == 2 && route.positions[1].x == -15.5);
    MUST(mw_entity_read(host, sentry, &info));
    REQUIRE(strcmp(info.group, "watch") == 0);
    MUST(mw_why(host, &why));
    REQUIRE(strstr(why, "sentry") != NULL);

    const mw_signal_config horn = {.size = sizeof horn, .name = "horn", .group_of = sentry, .by = sentry};
    MUST(mw_signal(host, &horn));
    bool has_sounded = false;
    for (mw_event event = {.size = sizeof event}; mw_next_event(host, &event) == MW_OK;) {
        has_sounded = has_sounded || (event.kind == MW_EVENT_SIGNAL && strcmp(event.name, "horn") == 0);
    }
    REQUIRE(has_sounded);
}

int main(int count, char **arguments) {
    REQUIRE(count == 2);
    mw_engine *engine = NULL;
    mw_host *host = NULL;
    mw_brain *brains[BRAINS];
    MUST(mw_engine_new(NULL, &engine));
    for (int index = 0; index < BRAINS; index++) {
        MUST(mw_brain_load(engine, NULL, names[index], bytes, read_file(arguments[1], names[index], "wasm"),
                           &brains[index]));
    }
    MUST(mw_resume(bytes, read_file(arguments[1], "farm", "save"), brains, BRAINS, &host));
    carry_on(host);
    MUST(mw_host_free(host));
    for (int index = 0; index < BRAINS; index++) {
        MUST(mw_brain_free(brains[index]));
    }
    MUST(mw_engine_free(engine));
    REQUIRE(mw_live_objects() == 0);
    return EXIT_SUCCESS;
}
