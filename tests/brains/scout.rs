//! Carries every sensor, asks the world questions, and goes where it is sent by its own costs.

mod switch;

use mobwright_sdk::Value;
use mobwright_sdk::prelude::*;
use switch::on;

const PROBE_AT: Key<DVec3> = Key::new("probe_at");
const TALLY: Key<i64> = Key::new("tally");

/// Writes the answer of each import under its own name.
fn survey(mob: &Mob) {
    let Some(point) = mob.get(PROBE_AT) else { return };
    let eye = mob.get(keys::EYE).unwrap_or_default();
    let cows = mob.nearby(12.0, Some("food"));
    let answers: [(&str, Option<Value>); 7] = [
        ("block", mob.block_at(point).map(Value::from)),
        ("light_there", mob.light_at(point).map(|light| u32::from(light).into())),
        ("sees", Some(mob.can_see(eye, point).into())),
        ("ray", mob.ray(eye, point).map(Value::from)),
        ("cows", Some((cows.len() as u32).into())),
        ("first_cow", cows.first().and_then(|&cow| mob.inspect(cow, keys::POSITION)).map(Value::from)),
        ("luck", Some(DVec3::new(mob.random(), mob.random(), 0.0).into())),
    ];
    for (name, answer) in answers {
        match answer {
            Some(answer) => mob.set_named(name, answer, None),
            None => mob.remove_named(name),
        }
    }
}

/// Once: writes keys both through a `Key` and by name, and records what it reads straight back.
fn echo(mob: &Mob) {
    if mob.get(TALLY).is_some() {
        return;
    }
    mob.log(Level::Warn, "reporting \u{1b}[2J for duty");
    mob.set(TALLY, 7);
    mob.set_named("note", "hello", Some(10));
    mob.set_named("blob", vec![1_u8, 2, 3], None);
    mob.start_cooldown("nap", 50);
    let read_back = (mob.get(TALLY), mob.get_named("note"), mob.is_cooling_down("nap"));
    mob.set_named("echo", read_back == (Some(7), Some("hello".into()), true), None);
}

fn brain() -> Brain {
    Brain::new("scout")
        .movement(Movement::new().opens_doors(true).water_cost(50.0))
        .sensor(TargetSensor::nearest(20.0).kinds(["player"]).needs_sight())
        .sensor(Sensor::nearest_entity(Key::new("animal"), 10.0, ["animals"]))
        .sensor(Sensor::entity_count(Key::new("animals"), 10.0, ["animals"]))
        .sensor(Sensor::nearest_block(Key::new("chest"), 10.0, ["chest"]))
        .sensor(Sensor::nearest_hazard(Key::new("hazard"), 6.0))
        .sensor(Sensor::hurt_by(Key::new("attacker"), 30))
        .sensor(Sensor::light(Key::new("light")))
        .sensor(Sensor::in_water(Key::new("wet")))
        .hook("survey", 1, survey.reads(PROBE_AT).reads(keys::EYE).reads(keys::RANDOM))
        .hook("echo", 1, echo.reads(TALLY))
        .tree(selector([
            on("walk", MoveTo::new().named("walk").arrive_within(0.3)),
            on("crawl", CrawlTo::new().named("crawl").arrive_within(0.3)),
            on("swim", provided(Test::is_true(keys::IN_WATER), Swim::new())),
            on("stare", LookAt::new().at("animal").duration(15)),
        ]))
}

export_brain!(brain);
