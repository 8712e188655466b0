// The stack that the header asks for is enough, whatever a brain does.

#include <pthread.h>

#include "harness.h"

static void *load_and_tick(void *unused) {
    // With no cache, so that the brains are compiled on this thread.
    const mw_engine_config config = {.size = sizeof config, .reservation_bytes = 16 << 20};
    mw_engine *own;
    OK(mw_engine_new(&config, &own));
    mw_brain *bottomless;
    FAILS(BRAIN, "call stack exhausted",
          mw_brain_load_file(own, NULL, "start", brain_path("bottomless_start"), &bottomless));
    OK(mw_brain_load_file(own, NULL, "hook", brain_path("bottomless"), &bottomless));

    mw_host *host = new_host(MW_BODIES_HOST);
    spawn_with(host, "zombie", bottomless, at(4.5, 4.5));
    CHECK(strstr(await(host, MW_EVENT_FAULT).message, "call stack exhausted") != NULL);

    OK(mw_host_free(host));
    OK(mw_brain_free(bottomless));
    OK(mw_engine_free(own));
    return unused;
}

void test_stack(void) {
    pthread_attr_t small;
    pthread_t thread;
    CHECK(pthread_attr_init(&small) == 0 && pthread_attr_setstacksize(&small, STACK_BYTES) == 0);
    CHECK(pthread_create(&thread, &small, load_and_tick, NULL) == 0);
    CHECK(pthread_join(thread, NULL) == 0 && pthread_attr_destroy(&small) == 0);
}
