//! What a save does not hold, such as instances and indices, makes no difference to the run.

use mobwright::world::{Content, Terrain};
use mobwright::{
    Bodies, Brain, Command, DVec3, Host, HostConfig, IVec3, Limits, Save, Spawn, Value, inspect,
};
use mobwright_tests::{Play, assert_same_stream, brain, brains, prepare_with, text};

/// 300 mobs among beds, chests and players, with so much fuel for a tick.
fn crowd(kind: &str, brain: &str, add_ons: &str, fuel: u64) -> String {
    format!(
        r#"
        ticks = 60
        time = 2500
        spawn = [
          {{ name = "m", kind = "{kind}", brain = "{brain}", count = 270, mainhand = "bow", backpack = ["bread", "arrow"] }},
          {{ name = "w", kind = "{kind}", brain = "{brain}", count = 30, addons = [{add_ons}] }},
          {{ name = "p", kind = "player", count = 6, health = 1000 }},
          {{ name = "z", kind = "zombie", count = 6, health = 1000 }},
        ]
        script = [{{ tick = 25, do = "set_time", time = 13000 }}]
        limits.{brain}.fuel_per_tick = {fuel}
        world.size = [64, 6, 64]
        world.fill = [
          {{ from = [3, 1, 3], to = [20, 1, 3], block = "red_bed[part=head]" }},
          {{ from = [40, 1, 9], to = [50, 1, 9], block = "composter" }},
          {{ from = [30, 1, 30], to = [33, 1, 30], block = "chest", items = ["bread", "diamond_sword"] }},
        ]
        "#
    )
}

#[test]
fn a_stock_brain_that_is_short_of_fuel_does_the_same_when_resumed() {
    for (kind, name, add_ons, fuel) in [
        ("playermob", "playermob", "'keep_to_region'", 700_000),
        ("villager", "villager", "", 300_000),
        ("zombie", "zombie", "'shun_light'", 100_000),
        ("skeleton", "skeleton", "", 80_000),
        ("spider", "spider", "", 80_000),
        ("cow", "forager", "", 300_000),
    ] {
        let text = crowd(kind, name, add_ons, fuel);
        let (mut play, mut unbroken) = (Play::start(&text), Play::start(&text));
        let all = [brain("keep_to_region"), brain("shun_light"), limited(name, fuel)];
        for tick in [1, 2, 7, 20, 26, 41] {
            let save = Save::from_bytes(&play.until(tick).host().save().to_bytes()).unwrap();
            *play.run.host_mut() = Host::resume(save, &all).unwrap();
            play.run.host_mut().set_threads(1 + tick as usize % 3).unwrap();
        }
        assert_same_stream(&play.stream(0), &unbroken.stream(0));
        assert!(unbroken.host().stats().brains[name].deferred > 100, "`{name}` had fuel enough");
    }
}

fn limited(name: &str, fuel: u64) -> Brain {
    let mut limits = Limits::default();
    limits.fuel_per_tick = fuel;
    prepare_with(name, name, &limits)
}

#[test]
fn the_inspectors_past_matches_a_run_that_was_short_of_fuel() {
    let mut play = Play::start(&crowd("playermob", "playermob", "", 700_000));
    inspect::observe(play.until(10).run.host_mut(), 64 << 20);
    let mut past = inspect::Past::before(play.until(40).host(), 10).unwrap();
    (10..40).for_each(|_| past.advance(play.host()).unwrap());
    assert_eq!((past.departure(), past.host().state_hash()), (None, play.host().state_hash()));
}

#[test]
fn a_door_is_blocked_by_whoever_is_in_it_now_both_live_and_just_after_a_restore() {
    const DOOR: IVec3 = IVec3::new(4, 1, 4);
    let (doorway, far) = (DVec3::new(4.5, 1.0, 4.5), DVec3::new(14.5, 1.0, 14.5));
    for (first, then) in [(doorway, doorway), (far, doorway), (doorway, far)] {
        let (content, mut config) = (Content::standard(), HostConfig::default());
        config.bodies = Bodies::Game;
        let terrain = Terrain::flat(&content, IVec3::new(16, 6, 16)).unwrap();
        let mut host = Host::new(content, terrain, config);
        let block = "oak_door[open=true]".to_owned();
        host.apply(Command::Fill { from: DOOR, to: DOOR, block, items: vec![] }).unwrap();
        let mut porter = Spawn::new("playermob", DVec3::new(6.5, 1.0, 4.5)).with_brain(&brain("scribe"));
        porter.blackboard = vec![("deed".into(), text("close")), ("spot".into(), Value::Position(doorway))];
        let (who, cow) = (host.spawn(porter).unwrap(), host.spawn(Spawn::new("cow", first)).unwrap());
        host.tick();
        let act = host.act_intents()[0].act.clone();

        host.start_recording();
        host.apply(Command::Teleport { who: cow, to: then }).unwrap();
        host.apply(Command::Perform { who, act }).unwrap();
        assert_eq!(host.terrain().block(DOOR).unwrap().is_open(), then == doorway, "from {first} to {then}");
        host.tick();
        assert_eq!(host.finish_recording().unwrap().replay(brains().engine(), &[]).unwrap(), None);
    }
}
