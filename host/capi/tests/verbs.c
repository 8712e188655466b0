// The game's own actions, sensors and facts.

#include "harness.h"

typedef struct {
    mw_host *host;
    mw_entity wolf;
    mw_value scent;
    mw_outcome ending;
    int howls, stops;
    mw_status status;
} Game;

static mw_outcome howl(void *user, const mw_call *call, mw_reason *why) {
    Game *game = user;
    mw_value value;
    CHECK(call->who == game->wolf && is_same(call->verb, "howl") && call->steps == (uint64_t)game->howls++);
    CHECK(mw_argument(call, "volume", &value) == MW_OK && value.number == 3);
    CHECK(mw_argument(call, "pitch", &value) == MW_NONE);
    CHECK(is_same(info(call->host, call->who).action, "howl") && get(call->host, call->who, "@game.full_moon").boolean);

    mw_host *another;
    mw_bytes save;
    mw_event event = {.size = sizeof event};
    FAILS(BUSY, "callback", mw_tick(game->host));
    FAILS(BUSY, "callback", mw_despawn(game->host, call->who));
    FAILS(BUSY, "callback", mw_next_event(game->host, &event));
    FAILS(BUSY, "callback", mw_save(game->host, &save));
    FAILS(BUSY, "callback", mw_register(game->host, NULL, sizeof(mw_verb), 0));
    FAILS(BUSY, "callback", mw_host_free(game->host));
    FAILS(BUSY, "callback", mw_host_new(NULL, &another));
    *why = MW_REASON_UNSUITABLE_CONDITIONS;
    return call->steps == 2 ? game->ending : MW_OUTCOME_RUNNING;
}

static void stop_howling(void *user, const mw_call *call, mw_status status) {
    Game *game = user;
    CHECK(call->who == game->wolf);
    game->stops++;
    game->status = status;
}

static void smell(void *user, const mw_call *call, mw_value *out) {
    mw_value of;
    CHECK(mw_argument(call, "of", &of) == MW_OK && is_same(of.text, "sheep"));
    *out = ((Game *)user)->scent;
}

static void start_game(Game *game, bool is_full_moon) {
    const mw_verb verbs[] = {
        {.name = "howl", .step = howl, .stop = stop_howling, .user = game},
        {.name = "smell", .type = MW_TYPE_POSITION, .sense = smell, .user = game},
        {.name = "full_moon", .type = MW_TYPE_BOOL},
        {.name = "rank", .type = MW_TYPE_INTEGER},
    };
    game->host = new_host(MW_BODIES_HOST);
    OK(mw_register(game->host, verbs, sizeof *verbs, COUNT(verbs)));
    game->wolf = spawn(game->host, "zombie", "howler", at(4.5, 4.5));
    OK(mw_set_fact(game->host, 0, "full_moon", &(mw_value){.type = MW_TYPE_BOOL, .boolean = is_full_moon}));
}

static void a_fact_starts_an_action_that_the_game_steps_to_its_end(void) {
    Game game = {.ending = MW_OUTCOME_SUCCESS};
    start_game(&game, true);
    OK(mw_set_fact(game.host, game.wolf, "full_moon", &(mw_value){.type = MW_TYPE_BOOL, .boolean = false}));
    run(game.host, 10);
    CHECK(game.howls == 0);
    OK(mw_set_fact(game.host, game.wolf, "full_moon", &(mw_value){0}));
    run(game.host, 20);
    CHECK(game.howls == 3 && game.stops == 1 && game.status == MW_STATUS_SUCCESS);
    OK(mw_host_free(game.host));
}

static void a_failure_has_the_games_reason(void) {
    Game game = {.ending = MW_OUTCOME_FAILED};
    start_game(&game, true);
    CHECK(await(game.host, MW_EVENT_ACTION_STOP).reason == MW_REASON_UNSUITABLE_CONDITIONS);
    CHECK(game.status == MW_STATUS_FAILURE);
    OK(mw_host_free(game.host));
}

static void an_actions_start_shows_its_arguments(void) {
    Game game = {.ending = MW_OUTCOME_SUCCESS};
    start_game(&game, true);
    const mw_event start = await(game.host, MW_EVENT_ACTION_START);
    CHECK(start.arg_count == 1 && is_same(start.arg_names[0], "volume") && start.args[0].integer == 3);
    OK(mw_host_free(game.host));
}

static void a_sensor_leads_the_mob(void) {
    Game game = {.scent = {.type = MW_TYPE_POSITION, .position = {12.5, 1, 4.5}}};
    start_game(&game, false);
    run(game.host, 150);
    CHECK(fabs(info(game.host, game.wolf).position.x - 12.5) <= 1);
    game.scent = (mw_value){0};
    run(game.host, 5);
    CHECK(get(game.host, game.wolf, "scent").type == MW_TYPE_NONE);
    OK(mw_host_free(game.host));
}

static mw_result first_error(mw_host *host) {
    mw_result result = MW_OK;
    for (int tick = 0; tick < 10 && result == MW_OK; tick++) {
        result = mw_tick(host);
    }
    return result;
}

static void a_bad_answer_is_an_error_of_the_tick(void) {
    Game game = {.ending = (mw_outcome)99};
    start_game(&game, true);
    FAILS(VALUE, "`howl`: 99 is no mw_outcome", first_error(game.host));
    OK(mw_set_fact(game.host, 0, "full_moon", &(mw_value){0}));
    game.scent = (mw_value){.type = MW_TYPE_POSITION, .position = {NAN, 0, 0}};
    FAILS(VALUE, "`smell`", first_error(game.host));
    game.scent = (mw_value){.type = MW_TYPE_TEXT};
    FAILS(NULL, "`smell`", first_error(game.host));
    game.scent = (mw_value){0};
    OK(first_error(game.host));
    CHECK(game.status == MW_STATUS_FAILURE);
    OK(mw_host_free(game.host));
}

static void a_brain_that_needs_what_the_game_lacks_is_refused_by_name(void) {
    mw_host *host = new_host(MW_BODIES_HOST);
    const mw_verb muddled[] = {{.name = "howl", .step = howl}, {.name = "smell", .sense = smell}};
    FAILS(VALUE, "verbs[1]", mw_register(host, muddled, sizeof *muddled, COUNT(muddled)));
    mw_brain *wolf = brain("howler");
    FAILS(BRAIN, "`howl`", mw_brain_load_file(engine, host, "howler", brain_path("howler"), &wolf));
    CHECK(wolf == NULL);
    mw_value value;
    FAILS(STALE, "callback", mw_argument(&(mw_call){0}, "volume", &value));
    FAILS(NULL, "`call`", mw_argument(NULL, "volume", &value));
    OK(mw_host_free(host));
}

void test_verbs(void) {
    a_fact_starts_an_action_that_the_game_steps_to_its_end();
    a_failure_has_the_games_reason();
    an_actions_start_shows_its_arguments();
    a_sensor_leads_the_mob();
    a_bad_answer_is_an_error_of_the_tick();
    a_brain_that_needs_what_the_game_lacks_is_refused_by_name();
}
