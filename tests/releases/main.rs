//! Holds the two promises: what was written for a release, or stored by it, still works.
//!
//! Nothing in a release's folder is ever changed or made again. When a test here fails, mend the product.

mod checkout;
#[path = "0.1/game.rs"]
mod game_0_1;
mod v0_2;

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use mobwright::inspect::Playback;
use mobwright::world::Content;
use mobwright::{Brain, EquipmentSlot, ExportedMob, Host, Recording, Save, Value};
use mobwright_tests::{brain, brains, prepare_as, wasm};

static BRAINS: LazyLock<Vec<Brain>> = LazyLock::new(|| game_0_1::load(&stored("")).unwrap());

fn stored(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("releases/0.1").join(name)
}

fn resume(brains: &[Brain]) -> Host {
    Host::resume(Save::read(stored("camp.save")).unwrap(), brains).unwrap()
}

#[test]
fn the_game_still_runs_with_the_stored_brains() {
    assert_eq!(game_0_1::play(&BRAINS).unwrap().len(), 5);
}

#[test]
fn the_brains_source_still_builds_and_takes_over_its_saved_mobs() {
    let others = BRAINS.iter().filter(|brain| brain.name() != "sentry").cloned();
    let mut host = resume(&Vec::from_iter(others.chain([prepare_as("sentry", "sentry_0_1")])));
    let rounds = |host: &Host| match host.entity(host.find("wolf").unwrap()).unwrap().get("rounds") {
        Some(Value::Integer(rounds)) => rounds,
        other => panic!("{other:?}"),
    };
    let (before, mut verbs) = (rounds(&host), game_0_1::teach(&mut host).unwrap());
    game_0_1::run(&mut host, &mut verbs, 10).unwrap();
    assert_eq!(rounds(&host), before + 1);
}

#[test]
fn the_save_opens_whole_and_plays_on() {
    let mut host = resume(&BRAINS);
    assert_eq!(game_0_1::describe(&host).unwrap(), std::fs::read_to_string(stored("camp.txt")).unwrap());
    let mut verbs = game_0_1::teach(&mut host).unwrap();
    assert!(game_0_1::run(&mut host, &mut verbs, 200).unwrap() > 0);
}

#[test]
fn todays_stock_brains_take_over_the_saved_mobs() {
    let is_stock = |name: &str| !["sentry", "coward_c"].contains(&name);
    let latest = BRAINS.iter().map(|old| if is_stock(old.name()) { brain(old.name()) } else { old.clone() });
    let mut host = resume(&Vec::from_iter(latest));
    let mut verbs = game_0_1::teach(&mut host).unwrap();
    assert!(game_0_1::run(&mut host, &mut verbs, 200).unwrap() > 0);
}

#[test]
fn the_recordings_say_that_they_are_of_another_simulation_and_play_to_their_end() {
    for (name, ticks, needs) in [
        ("camp.recording", 30, &["sentry", "shun_light", "zombie"][..]),
        ("own-bodies.recording", 80, &["zombie"]),
    ] {
        let recording = Recording::read(stored(name)).unwrap();
        assert_eq!((recording.ticks(), &Vec::from_iter(recording.brain_names())[..]), (ticks, needs));
        assert!(recording.other_simulation().unwrap().starts_with("simulation 1 "));

        let mut playback = Playback::start(&recording, brains().engine(), &[]).unwrap();
        let start = playback.host_mut().now();
        (0..ticks).for_each(|_| playback.advance().unwrap());
        assert_eq!(playback.host_mut().now(), start + ticks);
        // Today's run may differ from that one, but not from itself.
        let [first, again] = [(); 2].map(|()| recording.replay(brains().engine(), &[]).unwrap());
        assert_eq!(first, again);
    }

    let recording = Recording::read(stored("own-bodies.recording")).unwrap();
    let coward = [("zombie".to_owned(), wasm("coward"))];
    let difference = recording.replay(brains().engine(), &coward).unwrap().unwrap();
    assert!(difference.mob.is_some() && difference.recorded != difference.replayed, "{difference:?}");
}

#[test]
fn the_exported_mob_arrives_with_all_that_it_had() {
    let mob = ExportedMob::from_bytes(&std::fs::read(stored("wolf.mob")).unwrap()).unwrap();
    let mut host = resume(&BRAINS);
    let id = host.import(&mob.named("twin"), &BRAINS).unwrap();
    let wolf = host.entity(id).unwrap();
    assert_eq!(
        (wolf.kind(), wolf.brain(), wolf.health(), wolf.max_health()),
        ("wolf", Some("sentry"), 25.0, 30.0)
    );
    let gear = [EquipmentSlot::Mainhand, EquipmentSlot::Head].map(|slot| wolf.equipped(slot).unwrap());
    assert_eq!(gear, ["iron_sword+2", "iron_helmet"]);
    assert_eq!(wolf.backpack(), [("arrow".to_owned(), 16)]);
    assert_eq!(wolf.get("post"), Some(Value::Position([30.5, 1.0, 8.5].into())));
    assert_eq!(wolf.get("@data"), Some(Value::Bytes(vec![4])));
    assert_eq!(wolf.get("@cooldown.report"), Some(Value::Integer(491)));
}

#[test]
fn the_manual_gives_each_formats_present_version() {
    let page = include_str!("../../docs/compatibility.md");
    for (_, file) in game_0_1::play(&BRAINS).unwrap().iter().filter(|(name, _)| !name.ends_with(".txt")) {
        let (magic, version) = (str::from_utf8(&file[..8]).unwrap(), file[8]);
        assert!(page.contains(&format!("| `{magic}` | {version} |")), "{magic} {version}");
    }
}

/// Each line is a stock brain and a section, or `content` and a sort of entry, and then the names in it.
#[test]
fn the_names_that_add_ons_and_scenarios_rely_on_are_still_there() {
    let content = Content::standard();
    for line in
        [include_str!("0.1/names.txt"), include_str!("0.2/names.txt")].into_iter().flat_map(str::lines)
    {
        let [owner, section, names @ ..] = &Vec::from_iter(line.split(' '))[..] else { panic!("{line}") };
        for name in names {
            let is_there = match (*owner, *section) {
                ("content", "kind") => content.kinds_matching(name).is_ok(),
                ("content", "item") => content.find_item(name).is_some(),
                ("content", _) => content.check_block_or_tag(name).is_ok(),
                _ => brain(owner).manifest().names(section).any(|known| known == *name),
            };
            assert!(is_there, "{owner} has lost the {section} `{name}`");
        }
    }
}
