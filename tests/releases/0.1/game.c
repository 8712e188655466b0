// A game written against the C header of release 0.1. It resumes that release's save, imports its mob, plays a hunt
// and swaps a brain. Its argument is this folder.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <mobwright.h>

#define REQUIRE(holds) require(holds, #holds)
#define MUST(call) require((call) == MW_OK, #call)

enum { ZOMBIE, COWARD, BRAINS = 7, PATH_BYTES = 4096, FILE_BYTES = 1 << 20 };

static const char *const names[BRAINS] = {"zombie",  "coward_c", "playermob", "villager",
                                          "forager", "sentry",   "shun_light"};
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

static mw_outcome howl(void *howls, const mw_call *call, mw_reason *why) {
    mw_value volume;
    *why = MW_REASON_PRECONDITION;
    if (mw_argument(call, "volume", &volume) != MW_OK) {
        return MW_OUTCOME_FAILED;
    }
    *(double *)howls += volume.number;
    return MW_OUTCOME_SUCCESS;
}

static void smell(void *user, const mw_call *call, mw_value *out) {
    (void)user, (void)call;
    *out = (mw_value){.type = MW_TYPE_NUMBER, .number = 0.5};
}

static void carry_on(const char *folder, mw_brain **brains) {
    mw_host *host = NULL;
    MUST(mw_resume(bytes, read_file(folder, "camp", "save"), brains, BRAINS, &host));
    double howls = 0;
    const mw_verb verbs[] = {
        {.name = "howl", .step = howl, .user = &howls},
        {.name = "smell", .type = MW_TYPE_NUMBER, .sense = smell},
        {.name = "night", .type = MW_TYPE_BOOL},
    };
    MUST(mw_register(host, verbs, sizeof *verbs, 3));

    mw_entity twin = 0;
    const mw_import_config arrival = {.size = sizeof arrival,
                                      .data = bytes,
                                      .length = read_file(folder, "wolf", "mob"),
                                      .brains = brains,
                                      .brain_count = BRAINS,
                                      .name = "twin"};
    MUST(mw_import(host, &arrival, &twin));
    for (int tick = 0; tick < 40; tick++) {
        MUST(mw_tick(host));
    }
    mw_entity_info info = {.size = sizeof info};
    MUST(mw_entity_read(host, twin, &info));
    REQUIRE(strcmp(info.brain, "sentry") == 0 && info.max_health == 30 && howls > 0);
    MUST(mw_host_free(host));
}

static void hunt(mw_brain **brains) {
    mw_host *host = NULL;
    MUST(mw_host_new(&(mw_host_config){.size = sizeof(mw_host_config), .extent = {16, 8, 16}, .bodies = MW_BODIES_GAME},
                     &host));
    mw_entity player = 0;
    mw_body body = {.position = {4.5, 1, 4.5}};
    const size_t size = sizeof(mw_spawn_config);
    MUST(mw_spawn(host, &(mw_spawn_config){.size = size, .kind = "player", .at = {8.5, 1, 4.5}}, &player));
    MUST(mw_spawn(host,
                  &(mw_spawn_config){.size = size, .kind = "zombie", .at = body.position, .brain = brains[ZOMBIE]},
                  &body.who));

    bool has_hit = false;
    bool has_fled = false;
    for (int tick = 0; tick < 200; tick++) {
        mw_move move;
        mw_act act;
        size_t count = 0;
        MUST(mw_report_bodies(host, &body, sizeof body, 1));
        MUST(mw_tick(host));
        MUST(mw_moves(host, &move, sizeof move, 1, &count));
        body.position.x += move.walk.x;
        body.position.z += move.walk.z;
        MUST(mw_acts(host, &act, sizeof act, 1, &count));
        if (count == 1 && act.kind == MW_ACT_ATTACK && act.target == player) {
            MUST(mw_perform(host, 0));
            MUST(mw_swap(host, (mw_who){.brain = "zombie"}, brains[COWARD], NULL));
        }
        for (mw_event event = {.size = sizeof event}; mw_next_event(host, &event) == MW_OK;) {
            has_hit = has_hit || (event.kind == MW_EVENT_DAMAGE && event.mob == player && event.by == body.who);
            has_fled = has_fled || (event.kind == MW_EVENT_GOAL && strcmp(event.name, "flee") == 0);
        }
    }
    REQUIRE(has_hit && has_fled);
    MUST(mw_host_free(host));
}

int main(int count, char **arguments) {
    REQUIRE(count == 2);
    mw_engine *engine = NULL;
    mw_brain *brains[BRAINS];
    MUST(mw_engine_new(NULL, &engine));
    for (int index = 0; index < BRAINS; index++) {
        MUST(mw_brain_load(engine, NULL, names[index], bytes, read_file(arguments[1], names[index], "wasm"),
                           &brains[index]));
    }
    carry_on(arguments[1], brains);
    hunt(brains);
    for (int index = 0; index < BRAINS; index++) {
        MUST(mw_brain_free(brains[index]));
    }
    MUST(mw_engine_free(engine));
    REQUIRE(mw_live_objects() == 0);
    return EXIT_SUCCESS;
}
