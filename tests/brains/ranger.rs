//! Plain uses of the built-in actions, each behind a key, as a modder would write them with no thought of common sense.

mod switch;

use mobwright_sdk::{pass_doors, prelude::*};
use switch::on;

/// Where the goal `stand_guard` sends it. The goal `amble` would stroll away from there.
const POST: Key<DVec3> = Key::new("post");

fn brain() -> Brain {
    let fight = selector([
        MoveTo::new().named("chase").to("target").into(),
        provided(Test::target_within(2.0), TimedAttack::new().named("melee")),
    ]);
    let bow = UseItem::new().named("bow").min_charge(10).cooldown(10);
    const HEEL: MoveTo = MoveTo::new().named("heel").to("target").arrive_within(2.0);
    let escort = Scripted::new("escort", |_: &Mob, (): &mut ()| Step::Delegate(HEEL.propose()));
    Brain::new("ranger")
        .movement(Movement::new().opens_doors(true).doors_by_hand(true).climbs(false).water_cost(2.0))
        .sensor(TargetSensor::nearest(24.0).kinds(["players"]))
        .goal(ListedGoal::new(1, [], pass_doors(|_| true)).needs(keys::DOOR_AHEAD))
        .goal(ListedGoal::new(2, [Flag::Move], MoveTo::new().named("stand_guard").to("post")).needs(POST))
        .goal(ListedGoal::new(8, [Flag::Move], wander(8.0).named("amble")).needs(POST))
        .tree(selector([
            action(idle()),
            on("fight", provided(Test::has_target(), fight)),
            on("shoot", provided(Test::has_target(), bow)),
            on("go", MoveTo::new().named("go")),
            on("flee", provided(Test::has_target(), flee(12.0))),
            on("roam", wander(8.0)),
            on("escort", escort.delegates_to(HEEL)),
            on("swim", Swim::new()),
        ]))
}

export_brain!(brain);
