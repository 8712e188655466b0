//! Works out how to get food from what it finds. Curves score its goals, and a search finds its steps.
//!
//! Eating heals, so its hunger is the health that it lacks. It harvests only with a hoe.

mod chores;
mod menu;
mod senses;

use mobwright_sdk::prelude::*;
use mobwright_sdk::{Curve, combine};

#[derive(Clone, Copy, Goal)]
enum Aim {
    #[goal(passive)]
    Wander,
    Forage,
    Flee,
}

const WARY_WITHIN: f64 = 10.0;
const WANDER_SCORE: f64 = 10.0;

/// Of its share of health. Foraging overtakes wandering at about 83%.
const HUNGER: Curve = Curve::logistic(0.7, 15.0).inverse();
/// Of its share of health. Even an unhurt forager has something to lose.
const FRAILTY: Curve = Curve::linear().over(1.5, 0.5);
/// Of the distance to a monster.
const NEARNESS: Curve = Curve::power(2.0).over(WARY_WITHIN, 2.0);

fn forage_score(mob: &Mob<Aim>) -> f64 {
    80.0 * HUNGER.at(mob.health_fraction())
}

fn is_hungry(mob: &Mob<Aim>) -> bool {
    forage_score(mob) > WANDER_SCORE
}

/// A starving forager lets a monster come nearer than a fed one does.
fn plan(mob: &Mob<Aim>) -> Candidates<Aim> {
    let fear = |threat: Target| combine([NEARNESS.at(threat.distance), FRAILTY.at(mob.health_fraction())]);
    candidates([
        Some(Plan::new(Aim::Wander, WANDER_SCORE).urgency(Urgency::Low).because("well fed")),
        Some(Plan::new(Aim::Forage, forage_score(mob)).because("hungry")),
        mob.target().map(|threat| Plan::new(Aim::Flee, 100.0 * fear(threat)).because("a monster is near")),
    ])
}

fn brain() -> Brain<Aim> {
    senses::add_to(Brain::new("forager"))
        .sensor(TargetSensor::nearest(WARY_WITHIN).kinds(["hostiles"]))
        .key(chores::ITEM)
        .planner(plan)
        // A place out of reach is no reason to stop foraging: it shuns that place instead.
        .planning(Planning::new().penalty(0.0))
        .tree(selector([
            action(wander(8.0)),
            when(Aim::Forage, chores::forage()),
            when(Aim::Flee, provided(Test::has_target(), flee(WARY_WITHIN))),
        ]))
}

export_brain!(brain);
