// The part of the tour that takes several mobs: parameters, powers, signals and groups. `band.js` does the same.

#include <string.h>

#include "mobwright_brain.h"

static const mwb_vec3 NEST = {6.5, 1, 4.5}, LOOKOUT = {4.5, 3, 10.5};

static mwb_entity nearest(mwb_mob *mob, const char *kind) {
    mwb_entity found = 0;
    mwb_nearby(mob, 16, kind, &found, 1);
    return found;
}

static void show_params(mwb_mob *mob) {
    mwb_list prey = mwb_get_list(mob, "prey"), odds = mwb_get_list(mob, "odds"), route = mwb_get_list(mob, "route");
    mwb_log(mob, MWB_INFO, "params %d %lld %g %g %zu %s %zu %g %zu %g", mwb_get_param(mob, "bold").boolean,
            mwb_get_param(mob, "fuse").integer, mwb_get_param(mob, "range").number,
            mwb_get_param(mob, "den").position.z, prey.count, prey.count ? prey.texts[prey.count - 1] : "-", odds.count,
            odds.count ? odds.numbers[odds.count - 1] : 0, route.count, route.positions[route.count - 1].x);
}

static void lead(mwb_mob *mob) {
    mwb_entity player = nearest(mob, "player");
    mwb_vec3 spot;
    switch (mwb_tick(mob)) {
    case 1:
        show_params(mob);
        mwb_cue(mob, "hush");
        mwb_cue(mob, "roar", mwb_bool_value(true), mwb_integer_value(-3), mwb_number_value(0.5),
                mwb_text_value("grr é"), mwb_position_value(NEST), mwb_entity_value(player));
        mwb_signal_around(mob, 8, (mwb_signal){.name = "alarm", .about = player, .number = 2.5});
        mwb_set_text(mob, "order", "charge");
        mwb_set_integer(mob, "rank", 3);
        break;
    case 2:
        mwb_signal_to(mob, nearest(mob, "guard"), (mwb_signal){.name = "psst"});
        break;
    case 3:
        mwb_signal_group(mob, (mwb_signal){.name = "rally", .has_number = true});
        break;
    case 5:
        mwb_spawn(mob, (mwb_offspring){.kind = "lamb",
                                       .at = NEST,
                                       .brain = "tour",
                                       .group = "young",
                                       .keys = mwb_settings(mwb_setting("rank", mwb_integer_value(1)),
                                                            mwb_setting("order", mwb_text_value(NULL)),
                                                            mwb_setting("caller", mwb_entity_value(mwb_id(mob)))),
                                       .params = mwb_settings(mwb_text("role", "child"), mwb_number("fuse", 9),
                                                              mwb_number("odds", 1), mwb_number("odds", 0.75),
                                                              mwb_place("route", NEST))});
        break;
    case 8:
        if (mwb_standing_spot(mob, LOOKOUT, &spot)) {
            mwb_teleport(mob, spot);
        }
        break;
    case 9:
        mwb_set_block(mob, (mwb_vec3){5, 1, 10}, "dirt");
        mwb_break_block(mob, (mwb_vec3){3, 1, 10});
        mwb_become(mob, "creeper");
        break;
    case 10:
        mwb_blast(mob, mwb_get_param(mob, "bold").boolean);
        mwb_despawn(mob);
        break;
    default:
        break;
    }
}

static void show_group(mwb_mob *mob) {
    mwb_value group = mwb_get(mob, "@group"), order = mwb_get(mob, "order");
    mwb_log(mob, MWB_INFO, "group %s %lld %d %s %d", group.type ? group.text : "-", mwb_get(mob, "@group.size").integer,
            mwb_is_leader(mob), order.type ? order.text : "-", mwb_is_alive(mob, mwb_get(mob, "caller").entity));
}

static void show_signals(mwb_mob *mob) {
    mwb_entity chief = mwb_get(mob, "@group.leader").entity;
    mwb_log(mob, MWB_INFO, "alarm %lld %d %g %g", mwb_get(mob, "@heard.alarm").integer,
            mwb_get(mob, "caller").entity == chief, mwb_get(mob, "scene").position.x, mwb_get(mob, "threat").number);
    mwb_heard heard[16];
    size_t count = mwb_signals(mob, heard, 16);
    for (const mwb_heard *it = heard; it < heard + count; it++) {
        mwb_log(mob, MWB_INFO, "heard %s %llu %d %g %d %g", it->signal.name, it->tick, it->sender == chief, it->place.z,
                it->signal.about != 0, it->signal.has_number ? it->signal.number : -1);
    }
    mwb_log(mob, MWB_INFO, "chief %lld %s %d", mwb_inspect(mob, chief, "rank").integer,
            mwb_inspect(mob, chief, "active_goal").text,
            mwb_inspect(mob, chief, "target").entity == nearest(mob, "player"));
}

static void serve(mwb_mob *mob) {
    uint64_t tick = mwb_tick(mob);
    if (tick == 4) {
        show_signals(mob);
        show_group(mob);
        mwb_leave_group(mob);
    } else if (tick == 6) {
        show_group(mob);
        char own[MWB_OWN_GROUP_BYTES];
        mwb_start_group(mob, own);
        mwb_join_group(mob, own);
    } else if (tick == 12) {
        show_group(mob);
    }
}

static void play(mwb_mob *mob) {
    const char *role = mwb_get_param(mob, "role").text;
    if (strcmp(role, "chief") == 0) {
        lead(mob);
    } else if (strcmp(role, "mate") == 0) {
        serve(mob);
    } else if (strcmp(role, "child") == 0 && mwb_tick(mob) == 7) {
        show_params(mob);
        show_group(mob);
        mwb_log(mob, MWB_INFO, "child %lld", mwb_get(mob, "rank").integer);
    }
}

static mwb_property if_told(const char *key, mwb_property child) {
    mwb_key(key, MWB_BOOL);
    return mwb_provided("is_true", mwb_text("key", key), child);
}

// Declares its parts, and returns its branch of the tree.
mwb_property band(void) {
    mwb_param("role", "text", mwb_text("default", ""), mwb_text("help", "What it does in the band"));
    mwb_param("band", "text", mwb_text("default", ""));
    mwb_param("bold", "bool", mwb_flag("default", true));
    mwb_param("fuse", "integer", mwb_number("default", 4), mwb_number("min", 1));
    mwb_param("range", "number", mwb_number("default", 16), mwb_number("min", 0), mwb_number("max", 64));
    mwb_param("den", "position", mwb_place("default", NEST));
    mwb_param("prey", "texts", mwb_text("default", "players"));
    mwb_param("odds", "numbers");
    mwb_param("route", "positions", mwb_place("default", NEST), mwb_place("default", LOOKOUT));

    mwb_power("spawn", mwb_text("kind", "lamb"), mwb_text("brain", "tour"));
    mwb_power("despawn");
    mwb_power("become", mwb_text("kind", "creeper"));
    mwb_power("teleport");
    mwb_power("blocks", mwb_text("block", "dirt"));
    mwb_power("blast");

    mwb_group("@param.band");
    mwb_shared_key("order", MWB_TEXT);
    mwb_persistent_key("rank", MWB_INTEGER);
    mwb_public_key("rank", MWB_INTEGER);
    mwb_key("caller", MWB_ENTITY);
    mwb_key("scene", MWB_POSITION);
    mwb_key("intruder", MWB_ENTITY);
    mwb_key("threat", MWB_NUMBER);
    mwb_key("doorway", MWB_POSITION);
    mwb_hear("alarm", mwb_text("sender", "caller"), mwb_text("place", "scene"), mwb_text("about", "intruder"),
             mwb_text("number", "threat"), mwb_number("memory", 50), mwb_flag("wakes", true));
    mwb_hear("psst");
    mwb_hear("rally");

    mwb_sensor("doorway", mwb_text("key", "doorway"));
    mwb_sensor("common_sense", mwb_flag("leaves_hazards", false));
    // Some are sent ahead, and the rest are asked for.
    mwb_hook("play", play, mwb_reads("@param.role"), mwb_reads("@param.prey"), mwb_reads("@param.odds"),
             mwb_reads("@param.den"), mwb_reads("@param.fuse"), mwb_reads("@heard.alarm"), mwb_reads("@group"),
             mwb_reads("@group.size"), mwb_reads("@group.place"), mwb_reads("@group.leader"));

    mwb_action("follow", "follow", mwb_number("start_beyond", 3), mwb_flag("spreads", false));
    mwb_action("patrol", "patrol", mwb_from("route", "route"), mwb_number("pause", 0));
    mwb_action("pace", "patrol", mwb_place("route", (mwb_vec3){30.5, 1, 4.5}),
               mwb_place("route", (mwb_vec3){36.5, 1, 4.5}));
    mwb_action("leap", "leap");
    mwb_action("keep_distance", "keep_distance");
    mwb_action("wind_up", "wait", mwb_from("duration", "fuse"));
    mwb_action("slam", "game", mwb_text("verb", "slam"), mwb_setting("with.times", mwb_integer_value(2)),
               mwb_text("from.reach", "@param.range"), mwb_text("from.rank", "rank"));
    mwb_property follows = if_told("follows", mwb_do("follow")), patrols = if_told("patrols", mwb_do("patrol"));
    mwb_property paces = if_told("paces", mwb_do("pace")), leaps = if_told("leaps", mwb_do("leap"));
    mwb_property shuns = if_told("shuns", mwb_do("keep_distance"));
    mwb_property slams = if_told("slams", mwb_committed_steps(mwb_do("wind_up"), mwb_do("slam")));
    return mwb_fallback(follows, patrols, paces, leaps, shuns, slams);
}
