//! What release 0.2 stored, and the game that was written for it.

#[path = "0.2/game.rs"]
mod game;

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use mobwright::inspect::Playback;
use mobwright::{Brain, ExportedMob, Host, Limits, ParamValue, Recording, Save, Value};
use mobwright_tests::{brain, brains, prepare_as};

static BRAINS: LazyLock<Vec<Brain>> = LazyLock::new(|| game::load(&stored("")).unwrap());

fn stored(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("releases/0.2").join(name)
}

fn resume(brains: &[Brain]) -> Host {
    Host::resume(Save::read(stored("farm.save")).unwrap(), brains).unwrap()
}

#[test]
fn the_game_still_runs_with_the_stored_brains() {
    assert_eq!(game::play(&BRAINS).unwrap().len(), 4);
}

#[test]
fn the_save_opens_whole_and_its_signal_arrives() {
    let mut host = resume(&BRAINS);
    assert_eq!(game::describe(&host).unwrap(), std::fs::read_to_string(stored("farm.txt")).unwrap());
    game::run(&mut host, 1).unwrap();
    let noise = host.entity(host.find("sentry").unwrap()).unwrap().get("noise");
    assert_eq!(noise, Some(Value::Position([-23.5, 65.0, -9.5].into())));
    assert!(game::run(&mut host, 200).unwrap() > 0);
}

#[test]
fn new_builds_of_the_stored_sources_and_todays_stock_brains_take_over_the_saved_mobs() {
    let lua = game::compile_lua(&stored("")).unwrap();
    let stalker = brains().engine().prepare("stalker", &lua, &Limits::default()).unwrap();
    let wolf = prepare_as("wolf", "wolf_0_2");
    let mut host = resume(&[stalker, wolf, brain("sheep"), brain("guard"), brain("creeper")]);
    assert!(game::run(&mut host, 200).unwrap() > 0);
}

#[test]
fn the_recording_plays_to_its_end() {
    let recording = Recording::read(stored("farm.recording")).unwrap();
    let mut playback = Playback::start(&recording, brains().engine(), &[]).unwrap();
    (0..recording.ticks()).for_each(|_| playback.advance().unwrap());
    assert_eq!(playback.host_mut().now(), 80);
    // Only another simulation may play it otherwise.
    assert!(
        recording.other_simulation().is_some() || recording.replay(brains().engine(), &[]).unwrap().is_none()
    );
}

#[test]
fn the_exported_mob_arrives_with_its_parameters() {
    let mob = ExportedMob::from_bytes(&std::fs::read(stored("sentry.mob")).unwrap()).unwrap();
    let mut host = resume(&BRAINS);
    let id = host.import(&mob.named("twin"), &BRAINS).unwrap();
    let twin = host.entity(id).unwrap();
    assert_eq!((twin.brain(), twin.param("pause")), (Some("guard"), Some(&ParamValue::Integer(5))));
    assert!(matches!(twin.param("route"), Some(ParamValue::Positions(route)) if route.len() == 2));
}
