// A lack of address space is the system's error, and no brain's fault.

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "harness.h"

void test_address_space(void) {
    // Only Linux has this. Its first number is the pages that are mapped.
    FILE *usage = fopen("/proc/self/statm", "r");
    if (usage == NULL) {
        return;
    }
    mw_host *host = new_host(MW_BODIES_HOST);
    spawn(host, "zombie", "zombie", at(4.5, 4.5));
    char pages[64] = "";
    CHECK(fgets(pages, sizeof pages, usage) != NULL && fclose(usage) == 0);

    struct rlimit usual;
    CHECK(getrlimit(RLIMIT_AS, &usual) == 0);
    struct rlimit cramped = usual;
    cramped.rlim_cur = (strtoull(pages, NULL, 10) * (rlim_t)sysconf(_SC_PAGESIZE)) + (1U << 30);
    CHECK(setrlimit(RLIMIT_AS, &cramped) == 0);
    FAILS(SYSTEM, "address space", mw_tick(host));
    CHECK(setrlimit(RLIMIT_AS, &usual) == 0);

    CHECK(await(host, MW_EVENT_GOAL).tick == 1);
    OK(mw_host_free(host));
}
