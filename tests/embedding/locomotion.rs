//! A game that moves its own flyers and swimmers.

use mobwright::world::{Content, Kind, Locomotion, Terrain};
use mobwright::*;

use crate::game::*;

fn aviary() -> Host {
    let (mut content, mut config) = (Content::standard(), HostConfig::default());
    for (name, locomotion) in [("wasp", Locomotion::Fly), ("pike", Locomotion::Swim)] {
        content.add_kind(Kind::new(name, 0.6, 0.5).locomotion(locomotion).speed(0.2).melee(2.0)).unwrap();
    }
    config.bodies = Bodies::Game;
    let terrain = Terrain::flat(&content, IVec3::new(24, 16, 12)).unwrap();
    Host::new(content, terrain, config)
}

/// Runs a tick, and says who struck. A body goes up or down as it asks only if it climbs, and otherwise sinks. It does
/// not enter a solid block, and its place is kept in single precision, as in most engines.
fn fly_tick(host: &mut Host) -> Vec<EntityId> {
    host.tick();
    let moved = |intent: &MoveIntent| {
        let is_free =
            |to: &DVec3| host.terrain().block(to.floor().as_ivec3()).is_some_and(|it| !it.is_solid());
        let step = |from: DVec3, by: DVec3| Some(from + by).filter(is_free).unwrap_or(from);
        let (from, rise) = (position(host, intent.who), if intent.climb { intent.walk.y } else { -0.25 });
        let to = step(step(from, intent.walk.with_y(0.0)), DVec3::Y * rise);
        let mut report = BodyReport::new(intent.who, to.as_vec3().as_dvec3());
        (report.velocity, report.on_ground) = (to - from, rise < 0.0 && to.y == from.y);
        report
    };
    let reports: Vec<BodyReport> = host.move_intents().iter().map(moved).collect();
    host.report_bodies(&reports).unwrap();
    host.act_intents().iter().filter(|it| matches!(it.act, Act::Attack { .. })).map(|it| it.who).collect()
}

#[test]
fn a_games_flyer_is_led_through_a_high_window() {
    let mut host = aviary();
    fill(&mut host, [10, 1, 0], [10, 15, 11], "stone");
    fill(&mut host, [10, 12, 9], [10, 12, 9], "air");
    let wasp = mob(&mut host, "wasp", "zombie", at(3.5, 3.5));
    player(&mut host, at(16.5, 3.5));
    host.start_recording();
    assert!((0..250).any(|_| fly_tick(&mut host) == [wasp]), "it got to {}", position(&host, wasp));
    assert_replays(&mut host);
}

#[test]
fn a_games_flyer_is_asked_to_hover_until_its_ai_is_off() {
    let mut host = aviary();
    let wasp = mob(&mut host, "wasp", "puppet", at(3.5, 3.5).with_y(9.0));
    (0..40).for_each(|_| drop(fly_tick(&mut host)));
    assert_eq!(position(&host, wasp).y, 9.0);
    host.apply(Command::SetAi { who: wasp, on: false }).unwrap();
    (0..40).for_each(|_| drop(fly_tick(&mut host)));
    assert_eq!(position(&host, wasp).y, 1.0);
}

#[test]
fn a_games_stranded_swimmer_is_led_to_the_water_and_then_holds_its_depth() {
    let mut host = aviary();
    fill(&mut host, [0, 1, 0], [23, 5, 11], "stone");
    fill(&mut host, [1, 1, 1], [8, 5, 10], "water");
    let pike = mob(&mut host, "pike", "puppet", at(12.5, 5.5).with_y(6.0));
    (0..100).for_each(|_| drop(fly_tick(&mut host)));
    let place = position(&host, pike);
    assert!(place.x < 9.0 && (5.0..6.0).contains(&place.y), "{place}");
    (0..50).for_each(|_| drop(fly_tick(&mut host)));
    assert_eq!(position(&host, pike), place);
}
