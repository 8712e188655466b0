// Runs from players, and otherwise wanders. It gives the same events as the Rust coward.

#include "mobwright_brain.h"

static void offer(const char *name, double usual, double least, double most, const char *help) {
    mwb_param(name, "number", mwb_number("default", usual), mwb_number("min", least), mwb_number("max", most),
              mwb_text("help", help));
}

static void plan(mwb_mob *mob) {
    mwb_target threat = mwb_target_of(mob);
    if (threat.entity) {
        mwb_offer(mob, (mwb_plan){.goal = "flee", .score = 50, .target = threat.entity, .reason = "a player is near"});
    } else {
        mwb_offer(mob, (mwb_plan){.goal = "wander", .score = 10, .urgency = MWB_LOW, .reason = "nothing to fear"});
    }
}

void mwb_brain(void) {
    mwb_name("coward", "0.2.0");
    mwb_goal("wander", mwb_flag("passive", true));
    mwb_goal("flee");
    offer("range", 16, 1, 64, "How far it keeps from players");
    offer("flee_speed", 1.2, 0.01, 3, "Its speed when it runs away");
    offer("wander_speed", 1, 0.01, 3, "Its speed on a stroll");
    offer("wander_radius", 10, 1, 64, "How far it strolls at a time");
    mwb_sensor("target", mwb_from("range", "range"), mwb_text("kind", "players"));
    mwb_planner(plan);
    mwb_action("idle", "idle");
    mwb_action("wander", "wander", mwb_from("speed", "wander_speed"), mwb_from("radius", "wander_radius"));
    mwb_action("flee", "flee", mwb_from("distance", "range"), mwb_from("speed", "flee_speed"));

    mwb_property run_away = mwb_provided("has", mwb_text("key", "@target.id"), mwb_do("flee"));
    mwb_tree(mwb_selector(mwb_do("idle"), mwb_when("wander", mwb_do("wander")), mwb_when("flee", run_away)));
}
