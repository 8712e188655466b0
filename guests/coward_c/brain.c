// Runs from players, and otherwise wanders. It gives the same events as the Rust coward.

#include "mobwright.h"

static const double TOO_CLOSE = 16;

static void plan(mw_mob *mob) {
    mw_target threat = mw_target_of(mob);
    if (threat.entity) {
        mw_offer(mob, (mw_plan){.goal = "flee", .score = 50, .target = threat.entity, .reason = "a player is near"});
    } else {
        mw_offer(mob, (mw_plan){.goal = "wander", .score = 10, .urgency = MW_LOW, .reason = "nothing to fear"});
    }
}

void mw_brain(void) {
    mw_name("coward", "0.1.0");
    mw_goal("wander", mw_flag("passive", true));
    mw_goal("flee");
    mw_sensor("target", mw_number("range", TOO_CLOSE), mw_text("kind", "players"));
    mw_planner(plan);
    mw_action("idle", "idle");
    mw_action("wander", "wander", mw_number("radius", 10));
    mw_action("flee", "flee", mw_number("distance", TOO_CLOSE));

    mw_property run_away = mw_provided("has", mw_text("key", "@target.id"), mw_do("flee"));
    mw_tree(mw_selector(mw_do("idle"), mw_when("wander", mw_do("wander")), mw_when("flee", run_away)));
}
