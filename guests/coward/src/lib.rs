//! Runs from players, and otherwise wanders. The smallest useful brain.

use mobwright_sdk::prelude::*;

#[derive(Clone, Copy, Goal)]
enum Aim {
    #[goal(passive)]
    Wander,
    Flee,
}

const TOO_CLOSE: f64 = 16.0;

fn plan(mob: &Mob<Aim>) -> Candidates<Aim> {
    candidates([match mob.target() {
        Some(threat) => Plan::new(Aim::Flee, 50.0).target(threat).because("a player is near"),
        None => Plan::new(Aim::Wander, 10.0).urgency(Urgency::Low).because("nothing to fear"),
    }])
}

fn brain() -> Brain<Aim> {
    Brain::new("coward").sensor(TargetSensor::nearest(TOO_CLOSE).kinds(["players"])).planner(plan).tree(
        selector([
            action(idle()),
            when(Aim::Wander, wander(10.0)),
            when(Aim::Flee, provided(Test::has_target(), flee(TOO_CLOSE))),
        ]),
    )
}

export_brain!(brain);
