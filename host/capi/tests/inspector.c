// The inspector's page, and its answers as text.

#include <arpa/inet.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "harness.h"

// Whether the reply to `GET /` on that port starts with these words.
static bool serves(uint16_t port, const char *words) {
    const struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    const int page = socket(AF_INET, SOCK_STREAM, 0);
    char text[256];
    const int length = snprintf(text, sizeof text, "GET / HTTP/1.1\r\nHost: 127.0.0.1:%d\r\n\r\n", port);
    CHECK(page >= 0 && length > 0);
    const bool is_served = connect(page, (const struct sockaddr *)&address, sizeof address) == 0 &&
                           write(page, text, (size_t)length) == length && read(page, text, sizeof text) > 0 &&
                           strncmp(text, words, strlen(words)) == 0;
    CHECK(close(page) == 0);
    return is_served;
}

static void the_page_is_served_until_it_is_closed(void) {
    mw_host *host = new_host(MW_BODIES_HOST);
    mw_host *other = new_host(MW_BODIES_HOST);
    const char *url;
    uint32_t pace;
    FAILS(VALUE, "no inspector", mw_inspector_serve(host, &pace));
    OK(mw_inspector_open(host, NULL, &url));
    const char origin[] = "http://127.0.0.1:";
    CHECK(strncmp(url, origin, strlen(origin)) == 0);
    const mw_inspector_config taken = {.size = sizeof taken, .port = (uint16_t)strtol(url + strlen(origin), NULL, 10)};
    CHECK(serves(taken.port, "HTTP/1.1 200"));
    CHECK(mw_inspector_open(other, &taken, &url) == MW_ERROR_SYSTEM);
    OK(mw_inspector_offer(host, brain("zombie")));
    CHECK(mw_inspector_serve(host, &pace) == MW_OK && pace == 1);

    OK(mw_watch(host, spawn(host, "zombie", "zombie", at(4.5, 4.5))));
    OK(mw_inspector_serve(host, &pace));
    run(host, 2);
    const char *why;
    CHECK(mw_why(host, &why) == MW_OK && strstr(why, "On: the goal `wander`") != NULL);
    OK(mw_inspector_close(host));
    OK(mw_inspector_open(other, &taken, &url));
    OK(mw_host_free(host));
    OK(mw_host_free(other));
}

static void a_watched_mob_says_why_with_no_page(void) {
    mw_host *host = new_host(MW_BODIES_HOST);
    const mw_entity zombie = spawn(host, "zombie", "zombie", at(4.5, 4.5));
    spawn(host, "player", NULL, at(14.5, 4.5));
    const char *why;
    CHECK(mw_why(host, &why) == MW_NONE);
    OK(mw_watch(host, zombie));
    OK(mw_inspector_close(host));
    run(host, 20);
    OK(mw_why(host, &why));
    CHECK(strstr(why, "On: the goal `hunt_target`") != NULL && strstr(why, "Off: the action `melee`") != NULL);
    OK(mw_despawn(host, zombie));
    CHECK(mw_why(host, &why) == MW_NONE && mw_watch(host, zombie) == MW_ERROR_STALE);
    OK(mw_watch(host, 0));
    OK(mw_host_free(host));
}

void test_inspector(void) {
    the_page_is_served_until_it_is_closed();
    a_watched_mob_says_why_with_no_page();
}
