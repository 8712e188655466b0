//! An add-on that makes zombies leave bright light for the nearest shade, and ignore prey that stands in it.

use std::f64::consts::TAU;

use mobwright_sdk::prelude::*;

#[derive(Clone, Copy, Goal)]
enum Aim {
    SeekShade,
}

/// The most light that a zombie puts up with.
const DIM: i64 = 7;
const SHADE: Key<DVec3> = Key::new("shade");
const TARGET_LIGHT: Fact<i64> = keys::LIGHT.of_target();

const RINGS: [f64; 4] = [3.0, 6.0, 10.0, 14.0];
const POINTS_ON_A_RING: u32 = 8;

fn is_dazzled(mob: &Mob<Aim>) -> bool {
    mob.get(keys::LIGHT).is_some_and(|light| light > DIM)
}

/// Looks along rings, nearest first. Each look turns them a little, so that narrow shade is found in time.
fn look_for_shade(mob: &Mob<Aim>) {
    let is_dim = |spot: &DVec3| mob.light_at(*spot + DVec3::Y).is_some_and(|light| i64::from(light) <= DIM);
    if !is_dazzled(mob) || mob.get(SHADE).as_ref().is_some_and(is_dim) {
        return;
    }
    let turn = mob.random();
    let around = |radius: f64| {
        (0..POINTS_ON_A_RING).map(move |step| {
            let (sin, cos) = (TAU * (f64::from(step) + turn) / f64::from(POINTS_ON_A_RING)).sin_cos();
            mob.position() + DVec3::new(cos, 0.0, sin) * radius
        })
    };
    let mut spots =
        RINGS.into_iter().flat_map(around).filter(is_dim).filter_map(|near| mob.standing_spot(near));
    match spots.find(is_dim) {
        Some(spot) => mob.set_for(SHADE, spot, 200),
        None => mob.remove(SHADE),
    }
}

fn must_hide(mob: &Mob<Aim>) -> bool {
    is_dazzled(mob) && mob.get(SHADE).is_some()
}

fn plan(mob: &Mob<Aim>) -> Candidates<Aim> {
    candidates([
        must_hide(mob).then(|| Plan::new(Aim::SeekShade, 70.0).urgency(Urgency::High).because("too bright"))
    ])
}

fn add_on() -> Brain<Aim> {
    Brain::add_on("shun_light", "zombie")
        .custom_sensor(
            "look_for_shade",
            10,
            look_for_shade.reads(keys::LIGHT).reads(SHADE).reads(keys::RANDOM),
        )
        .target_filter(
            "in_the_dark",
            (|mob: &Mob<Aim>| mob.get(TARGET_LIGHT) <= Some(DIM)).reads_only(TARGET_LIGHT),
        )
        .probe("dazzled", must_hide.reads_only((keys::LIGHT, SHADE)))
        .planner(plan.reads_only((keys::LIGHT, SHADE)))
        .branch(when(
            Aim::SeekShade,
            MoveTo::new().named("seek_shade").to("shade").speed(1.15).arrive_within(0.5),
        ))
}

export_brain!(add_on);
