// Runs from players, and otherwise wanders. It gives the same events as the Rust coward.

#include "mobwright_brain.h"

static const double TOO_CLOSE = 16;

static void plan(mwb_mob *mob) {
    mwb_target threat = mwb_target_of(mob);
    if (threat.entity) {
        mwb_offer(mob, (mwb_plan){.goal = "flee", .score = 50, .target = threat.entity, .reason = "a player is near"});
    } else {
        mwb_offer(mob, (mwb_plan){.goal = "wander", .score = 10, .urgency = MWB_LOW, .reason = "nothing to fear"});
    }
}

void mwb_brain(void) {
    mwb_name("coward", "0.1.0");
    mwb_goal("wander", mwb_flag("passive", true));
    mwb_goal("flee");
    mwb_sensor("target", mwb_number("range", TOO_CLOSE), mwb_text("kind", "players"));
    mwb_planner(plan);
    mwb_action("idle", "idle");
    mwb_action("wander", "wander", mwb_number("radius", 10));
    mwb_action("flee", "flee", mwb_number("distance", TOO_CLOSE));

    mwb_property run_away = mwb_provided("has", mwb_text("key", "@target.id"), mwb_do("flee"));
    mwb_tree(mwb_selector(mwb_do("idle"), mwb_when("wander", mwb_do("wander")), mwb_when("flee", run_away)));
}
