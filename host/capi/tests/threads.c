// The library's threads, and the game's.

#include <pthread.h>

#include "harness.h"

enum { THREADS = 3 };

typedef struct {
    mw_host *host;
    int batches;
} Pool;

typedef struct {
    mw_host *host;
    mw_job_fn job;
    void *context;
    size_t index;
    pthread_t thread;
} Task;

static void *work(void *argument) {
    const Task *task = argument;
    uint64_t state;
    FAILS(BUSY, "another call", mw_state_hash(task->host, &state));
    FAILS(BUSY, "another call", mw_host_free(task->host));
    task->job(task->context, task->index);
    return NULL;
}

static void run_jobs(void *user, size_t jobs, mw_job_fn job, void *context) {
    Pool *pool = user;
    Task tasks[THREADS];
    pthread_attr_t stack;
    CHECK(jobs <= THREADS && pthread_attr_init(&stack) == 0 && pthread_attr_setstacksize(&stack, STACK_BYTES) == 0);
    FAILS(BUSY, "another call", mw_tick(pool->host));
    for (size_t i = 0; i < jobs; i++) {
        tasks[i] = (Task){.host = pool->host, .job = job, .context = context, .index = i};
        CHECK(pthread_create(&tasks[i].thread, &stack, work, &tasks[i]) == 0);
    }
    for (size_t i = 0; i < jobs; i++) {
        CHECK(pthread_join(tasks[i].thread, NULL) == 0);
    }
    CHECK(pthread_attr_destroy(&stack) == 0);
    pool->batches++;
}

// Threads take mobs 256 at a time, so 300 make more than one job. Returns the hash of the state.
static uint64_t play_and_free(mw_host *host) {
    spawn(host, "player", NULL, at(16.5, 16.5));
    for (int x = 0; x < 20; x++) {
        for (int z = 0; z < 15; z++) {
            spawn(host, "zombie", "zombie", at(x + 0.5, z + 0.5));
        }
    }
    run(host, 10);
    const uint64_t state = hash(host);
    OK(mw_host_free(host));
    return state;
}

void test_threads(void) {
    const uint64_t alone = play_and_free(new_host(MW_BODIES_HOST));

    mw_host *host = new_host(MW_BODIES_HOST);
    FAILS(VALUE, "not 0", mw_set_threads(host, 0));
    OK(mw_set_threads(host, THREADS));
    CHECK(play_and_free(host) == alone);

    Pool pool = {.host = new_host(MW_BODIES_HOST)};
    FAILS(VALUE, "not 0", mw_set_thread_pool(pool.host, 0, run_jobs, &pool));
    FAILS(NULL, "`run`", mw_set_thread_pool(pool.host, THREADS, NULL, &pool));
    OK(mw_set_thread_pool(pool.host, THREADS, run_jobs, &pool));
    CHECK(play_and_free(pool.host) == alone && pool.batches >= 10);
}
