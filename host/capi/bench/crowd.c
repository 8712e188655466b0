// Measures what passing bodies in and intents out adds to a tick: crowd ZOMBIE.wasm.
// The workload is the open field of the other benchmarks: a player to 100 zombies, and 16 square blocks to each.

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include <mobwright.h>

enum { MOBS = 10000, ENTITIES = MOBS + MOBS / 100, SIDE = 400, WARM_UP = 100, TICKS = 400 };
enum { BODIES_IN, TICK, INTENTS_OUT, SHARE, MEASURES };

static mw_body bodies[ENTITIES];
static mw_move moves[ENTITIES];
static mw_act acts[ENTITIES];
static double samples[MEASURES][TICKS];

static mw_result must(mw_result result) {
    if (result < MW_OK) {
        (void)fprintf(stderr, "crowd: %s\n", mw_last_error());
        exit(EXIT_FAILURE);
    }
    return result;
}

// All the work is on this thread, so its own time leaves out whatever else the machine is doing.
static double milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double anywhere(void) {
    static uint64_t state = 1;
    state = state * 6364136223846793005U + 1442695040888963407U;
    return 1 + (double)(state >> 40) / (1 << 24) * (SIDE - 2);
}

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

// The game's own work, which is not timed. The mobs were spawned first, so move i is for body i.
static void carry_out(mw_host *host, size_t move_count) {
    for (size_t i = 0; i < move_count; i++) {
        mw_body *body = &bodies[i];
        body->velocity = (mw_vec3){moves[i].walk.x, 0, moves[i].walk.z};
        body->position.x = fmin(fmax(body->position.x + body->velocity.x, 0.3), SIDE - 0.3);
        body->position.z = fmin(fmax(body->position.z + body->velocity.z, 0.3), SIDE - 0.3);
    }
    mw_event event = {.size = sizeof event};
    while (must(mw_next_event(host, &event)) == MW_OK) {
    }
}

int main(int argc, char **argv) {
    mw_engine *engine;
    mw_host *host;
    mw_brain *zombie;
    const mw_host_config config = {.size = sizeof config, .extent = {SIDE, 8, SIDE}, .bodies = MW_BODIES_GAME};
    must(mw_engine_new(NULL, &engine));
    must(mw_host_new(&config, &host));
    must(mw_brain_load_file(engine, host, "zombie", argc > 1 ? argv[1] : "target/brains/zombie.wasm", &zombie));
    for (int i = 0; i < ENTITIES; i++) {
        const double x = anywhere(), z = anywhere();
        bodies[i] = (mw_body){.position = {x, 1, z}, .has_health = true, .health = 20};
        mw_spawn_config spawn = {.size = sizeof spawn, .kind = "player", .at = bodies[i].position};
        if (i < MOBS) {
            spawn.kind = "zombie";
            spawn.brain = zombie;
        }
        must(mw_spawn(host, &spawn, &bodies[i].who));
    }

    size_t move_count, act_count, all_acts = 0;
    for (int tick = -WARM_UP; tick < TICKS; tick++) {
        const double start = milliseconds();
        must(mw_report_bodies(host, bodies, sizeof *bodies, ENTITIES));
        const double reported = milliseconds();
        must(mw_tick(host));
        const double ticked = milliseconds();
        must(mw_moves(host, moves, sizeof *moves, ENTITIES, &move_count));
        must(mw_acts(host, acts, sizeof *acts, ENTITIES, &act_count));
        const double end = milliseconds();
        if (tick >= 0) {
            samples[BODIES_IN][tick] = reported - start;
            samples[TICK][tick] = ticked - reported;
            samples[INTENTS_OUT][tick] = end - ticked;
            samples[SHARE][tick] = 100 * (reported - start + end - ticked) / (ticked - reported);
            all_acts += act_count;
        }
        carry_out(host, move_count);
    }

    for (int measure = 0; measure < MEASURES; measure++) {
        qsort(samples[measure], TICKS, sizeof(double), compare);
    }
    printf("### Through C\n\n%d zombies on one thread, with %zu moves and %zu acts a tick. Medians of %d ticks:\n\n",
           MOBS, move_count, all_acts / TICKS, TICKS);
    printf("| Step | ms | ns a mob |\n|---|---|---|\n");
    const char *const steps[] = {"Bodies in", "The tick", "Intents out"};
    for (int step = 0; step < SHARE; step++) {
        const double median = samples[step][TICKS / 2];
        printf("| %s | %.3f | %.1f |\n", steps[step], median, median * 1e6 / MOBS);
    }
    const double *share = samples[SHARE];
    printf("\nBodies and intents add %.1f%% (quartiles %.1f to %.1f). The target of under 10%% is %s.\n",
           share[TICKS / 2], share[TICKS / 4], share[TICKS * 3 / 4], share[TICKS / 2] < 10 ? "met" : "missed");
    must(mw_brain_free(zombie));
    must(mw_host_free(host));
    must(mw_engine_free(engine));
    return EXIT_SUCCESS;
}
