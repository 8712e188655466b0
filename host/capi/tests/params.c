// The parameters of a brain, and of one mob.

#include "harness.h"

static mw_param param(const mw_host *host, mw_entity who, const char *name) {
    mw_param value;
    OK(mw_get_param(host, who, name, &value, sizeof value));
    return value;
}

static void a_brains_values_reach_running_mobs_by_a_swap(void) {
    mw_host *host = new_host(MW_BODIES_HOST);
    const mw_entity creeper = spawn(host, "creeper", "creeper", at(4.5, 4.5));
    const mw_entity sheep = spawn(host, "sheep", NULL, at(24.5, 4.5));
    run(host, 12);
    CHECK(get(host, creeper, "target").type == MW_TYPE_NONE);

    const mw_param values[] = {
        {.name = "range", .type = MW_PARAM_TYPE_INTEGER, .integer = 40},
        {.name = "prey", .type = MW_PARAM_TYPE_TEXTS, .texts = LIST("sheep", "players")},
        {.name = "breaks_blocks", .type = MW_PARAM_TYPE_BOOL, .boolean = false},
    };
    mw_brain *tuned;
    OK(mw_brain_with_params(brain("creeper"), values, sizeof *values, COUNT(values), &tuned));
    OK(mw_swap(host, (mw_who){.brain = "creeper"}, tuned, NULL));
    run(host, 12);
    CHECK(get(host, creeper, "target").entity == sheep);
    CHECK(param(host, creeper, "fuse").integer == 30 && !param(host, creeper, "breaks_blocks").boolean);

    mw_param listed[16];
    size_t count;
    OK(mw_brain_params(tuned, listed, sizeof *listed, COUNT(listed), &count));
    CHECK(count == 9 && is_same(listed[0].name, "range") && listed[0].type == MW_PARAM_TYPE_NUMBER);
    CHECK(listed[0].number == 40 && listed[1].count == 2 && listed[1].texts[2] == NULL);
    SAME(listed[1].texts[1], "players");
    OK(mw_brain_free(tuned));
    OK(mw_host_free(host));
}

static void one_mob_has_values_of_its_own(void) {
    mw_host *host = new_host(MW_BODIES_HOST);
    const mw_vec3 route[] = {at(20.5, 4.5), at(20.5, 20.5)};
    const mw_param own = {.name = "route", .type = MW_PARAM_TYPE_POSITIONS, .positions = route, .count = 2};
    const mw_spawn_config config = {.size = sizeof config,
                                    .kind = "guard",
                                    .at = at(4.5, 4.5),
                                    .brain = brain("guard"),
                                    .params = &own,
                                    .param_stride = sizeof own,
                                    .param_count = 1};
    mw_entity guard;
    OK(mw_spawn(host, &config, &guard));
    run(host, 60);
    const mw_param read = param(host, guard, "route");
    CHECK(info(host, guard).position.x > 9 && read.count == 2 && read.positions[1].z == 20.5);
    OK(mw_set_params(host, guard, &(mw_param){.name = "route"}, sizeof(mw_param), 1));
    CHECK(param(host, guard, "route").count == 0);

    const mw_entity troll = spawn(host, "zombie", "troll", at(8.5, 8.5));
    const mw_param others[] = {
        {.name = "moods", .type = MW_PARAM_TYPE_NUMBERS, .numbers = (const double[]){0.25, 8}, .count = 2},
        {.name = "den", .type = MW_PARAM_TYPE_POSITION, .position = {1, 2, 3}},
        {.name = "young", .type = MW_PARAM_TYPE_TEXT, .text = "troll"},
    };
    OK(mw_set_params(host, troll, others, sizeof *others, COUNT(others)));
    CHECK(param(host, troll, "moods").numbers[1] == 8 && param(host, troll, "den").position.z == 3);
    SAME(param(host, troll, "young").text, "troll");
    mw_param none;
    CHECK(mw_get_param(host, troll, "route", &none, sizeof none) == MW_NONE);
    OK(mw_host_free(host));
}

static void a_bad_value_is_named_and_changes_nothing(void) {
    mw_host *host = new_host(MW_BODIES_HOST);
    const mw_entity guard = spawn(host, "guard", "guard", at(4.5, 4.5));
    const uint64_t before = hash(host);
    const struct {
        mw_param param;
        const char *words;
    } cases[] = {
        {{.name = "puase", .type = MW_PARAM_TYPE_INTEGER}, "did you mean `pause`"},
        {{.name = "range", .type = MW_PARAM_TYPE_NUMBER, .number = 65}, "`range`"},
        {{.name = "range", .type = MW_PARAM_TYPE_NUMBER, .number = NAN}, "`range`"},
        {{.name = "range", .type = MW_PARAM_TYPE_TEXT, .text = "far"}, "a number"},
        {{.name = "prey", .type = MW_PARAM_TYPE_TEXTS, .texts = LIST("zombi")}, "`zombie`"},
        {{.name = "range", .type = (mw_param_type)99}, "params[0]: 99 is no mw_param_type"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        FAILS(VALUE, cases[i].words, mw_set_params(host, guard, &cases[i].param, sizeof(mw_param), 1));
    }
    mw_param bare = {.name = "route", .type = MW_PARAM_TYPE_POSITIONS, .count = 2};
    FAILS(NULL, "`positions`", mw_set_params(host, guard, &bare, sizeof bare, 1));
    FAILS(SIZE, "stride", mw_set_params(host, guard, &bare, 0, 1));
    FAILS(NULL, "`out`", mw_get_param(host, guard, "range", NULL, sizeof bare));
    CHECK(hash(host) == before);

    mw_brain *tuned;
    FAILS(VALUE, "may not be 0",
          mw_brain_with_params(brain("guard"), &(mw_param){.name = "range"}, sizeof bare, 1, &tuned));
    FAILS(VALUE, "line 2", mw_brain_with_params_from_toml(brain("guard"), "pause = 5\r\nrange = 99\r\n", &tuned));
    OK(mw_brain_with_params_from_toml(brain("guard"), "pause = 5\r\n", &tuned));
    OK(mw_swap(host, (mw_who){.mob = guard}, tuned, NULL));
    CHECK(param(host, guard, "pause").integer == 5);
    OK(mw_brain_free(tuned));
    OK(mw_host_free(host));
}

void test_params(void) {
    a_brains_values_reach_running_mobs_by_a_swap();
    one_mob_has_values_of_its_own();
    a_bad_value_is_named_and_changes_nothing();
}
