//! Hunts whoever stands in the dark, over walls and ceilings.

use mobwright_sdk::prelude::*;

#[derive(Clone, Copy, Goal)]
enum Aim {
    #[goal(passive)]
    Wander,
    Investigate,
    HuntTarget,
}

const REACH: f64 = 2.0;
const MELEE: TimedAttack = TimedAttack::new().named("melee").priority(20).windup(4).reach(REACH).cooldown(15);
const CHASE: CrawlTo = CrawlTo::new().named("chase").speed(1.1);

fn plan(mob: &Mob<Aim>) -> Candidates<Aim> {
    candidates([
        hunting::pursue(mob, Aim::HuntTarget, 50.0),
        hunting::search(mob, Aim::Investigate, 30.0),
        hunting::roam(Aim::Wander, 10.0),
    ])
}

fn hunt(mob: &Mob<Aim>) -> Option<Proposal> {
    hunting::attack_or_chase(mob, &[Attack::new(MELEE.propose(), 0.0, REACH)], CHASE.propose())
}

fn brain() -> Brain<Aim> {
    let hunt = hunt.reads_only((keys::POSITION, keys::TARGET_ID, keys::TARGET_POSITION));
    let follow = hunting::follow_target(Aim::HuntTarget);
    Brain::new("spider")
        .movement(Movement::new().crawls(true))
        .sensor(TargetSensor::nearest(20.0).kinds(["players", "iron_golem"]).max_light(7))
        .planner(plan.reads_only((keys::TARGET_ID, keys::LAST_SEEN_TICK)))
        .hook("follow_target", 5, follow.reads_only((keys::GOAL, keys::TARGET_POSITION)))
        .tree(selector([
            hunting::between_hunts(Aim::Wander, Aim::Investigate),
            when(Aim::HuntTarget, custom(hunt).named("hunt").proposes(MELEE).proposes(CHASE)),
        ]))
}

export_brain!(brain);
