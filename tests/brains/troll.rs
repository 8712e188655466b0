//! Has every power and every type of parameter, wakes to a horn, and attacks in steps. Its blackboard says what to do.

mod switch;

use mobwright_sdk::prelude::*;
use switch::on;

#[derive(Clone, Copy, Goal)]
enum Aim {
    Lurk,
    Rouse,
}

const REACH: Param<f64> = Param::number("reach", 3.0, "How near it attacks").within(0.0, 64.0);
const SIGHT: Param<f64> = Param::number("sight", 20.0, "How far it sees").within(0.0, 64.0);
const PREY: Param<Vec<String>> = Param::texts("prey", &["player"], "What it attacks");
const YOUNG: Param<String> = Param::text("young", "spider", "The brain of its offspring");
const DEN: Param<DVec3> = Param::position("den", DVec3::ZERO, "");
const MOODS: Param<Vec<f64>> = Param::numbers("moods", &[], "");

const ORDER: Key<String> = Key::new("order");
const QUARRY: Key<Entity> = Key::new("quarry");
const LOUDNESS: Key<f64> = Key::new("loudness");

fn plan(mob: &Mob<Aim>) -> Candidates<Aim> {
    let rouse = mob.get(LOUDNESS).map(|_| Plan::new(Aim::Rouse, 2.0));
    candidates([Some(Plan::new(Aim::Lurk, 1.0).commit(100, 200)), rouse])
}

fn obey(mob: &Mob<Aim>) {
    let here = mob.position();
    match mob.get(ORDER).unwrap_or_default().as_str() {
        "spawn" => mob.spawn(Offspring::new("spider", here + DVec3::X * 3.0).brain(&mob.param(YOUNG))),
        "despawn" => mob.despawn(),
        "become" => mob.become_kind("skeleton"),
        "teleport" => mob.teleport(here + DVec3::Z * 10.0),
        "block" => mob.set_block(here - DVec3::Y * 0.5, "dirt"),
        "blast" => mob.blast(true),
        _ => mob.cue(
            "roar",
            [mob.health().into(), String::from("loud").into(), here.into(), mob.id().into(), true.into()],
        ),
    }
    mob.remove(ORDER);
}

fn brain() -> Brain<Aim> {
    let step = |name: &'static str| action(wait(10).named(name).priority(5));
    let in_reach = |attack: Node<Aim>| provided(Test::target_within_from(REACH), attack);
    let obey = Scripted::once("obey", obey).reads(ORDER).reads(YOUNG).reads(keys::ID).priority(20);
    Brain::new("troll")
        .params((REACH, SIGHT, PREY, YOUNG, DEN, MOODS))
        .power(Power::spawn(["spider"]).brains(["spider", "troll"]))
        .power(Power::despawn())
        .power(Power::become_kind(["skeleton"]))
        .power(Power::teleport())
        .power(Power::blocks(["dirt"]))
        .power(Power::blast())
        .public(LOUDNESS)
        .hears(hear("horn").about(QUARRY).number(LOUDNESS).wakes())
        .sensor(TargetSensor::nearest_from(SIGHT).kinds_from(PREY))
        .planner(plan.reads(LOUDNESS))
        .tree(selector([
            action(idle()),
            provided(Test::has(ORDER), obey),
            on("urgent", idle().named("urgent").priority(50)),
            on("commit", in_reach(committed_steps([step("windup"), step("slam"), step("recover")]))),
            on("plain", in_reach(steps([step("raise"), step("swing")]))),
        ]))
}

export_brain!(brain);
