//! Who gets which bed and job site, and when one is given up.

use std::collections::BTreeSet;

use mobwright::world::{Content, Terrain};
use mobwright::{Command, DVec3, Host, IVec3, Spawn};
use mobwright_tests::{Play, brain};
use serde_json::json;

use super::{HAMLET, block, memory, neighbour, starts, villager};

/// A block on the floor, as an entry of the list that [`villager`] takes.
fn placed(x: i32, z: i32, block: &str) -> String {
    format!("{{ from = [{x}, 1, {z}], block = '{block}' }},")
}

/// The beds of all who have one.
fn beds(play: &Play) -> Vec<[i32; 3]> {
    let beds = play.host().entities().filter_map(|mob| memory(play, mob.name(), "bed"));
    beds.map(|at| at.floor().as_ivec3().into()).collect()
}

#[test]
fn each_takes_the_nearest_and_the_loser_tries_the_next() {
    let blocks = [
        placed(16, 12, "red_bed"),
        placed(16, 5, "blue_bed"),
        placed(16, 20, "composter"),
        placed(16, 28, "loom"),
    ];
    let rest = format!("ticks = 12\n{}", neighbour("first", 18.5, 16.5));
    let play = Play::through(&villager(&(blocks.concat() + HAMLET), "", &rest));
    let places = |mob| ["bed", "job_site", "bell"].map(|key| memory(&play, mob, key));
    assert_eq!(places("first"), [block(16, 12), block(16, 20), block(16, 27)]);
    assert_eq!(places("v"), [block(16, 5), block(16, 28), block(16, 27)]);
    assert_eq!(play.ticks(json!({ "event": "claim", "mob": "v", "won": false })), [0, 0]);
}

#[test]
fn one_bed_has_one_owner_whichever_halves_are_placed() {
    let halves = [
        ("red_bed[part=head]", "air"),
        ("air", "red_bed[part=foot]"),
        ("red_bed[part=head]", "red_bed[part=foot]"),
        ("red_bed[part=foot,facing=south]", "red_bed[part=head,facing=south]"),
        ("red_bed[part=head]", "red_bed"),
        ("red_bed", "red_bed"),
    ];
    for (one, other) in halves {
        for (x, z) in [(16, 11), (17, 10)] {
            let rest = format!("time = 13000\nticks = 300\n{}", neighbour("w", 16.5, 4.5));
            let play = Play::through(&villager(&(placed(16, 10, one) + &placed(x, z, other)), "", &rest));
            let sleepers = play.matching(json!({ "event": "action_start", "action": "sleep" }));
            assert_eq!((beds(&play).len(), sleepers.len()), (1, 1), "{one} and {other} at {x}, {z}");
        }
    }
}

#[test]
fn a_bed_that_is_rebuilt_or_completed_still_has_one_owner() {
    for step in
        ["from = [9, 1, 9], block = 'red_bed[part=foot]'", "from = [9, 1, 8], block = 'red_bed[part=head]'"]
    {
        let rest = format!(
            "ticks = 100\nscript = [{{ tick = 50, do = 'fill', {step} }}]\n{}",
            neighbour("w", 4.5, 4.5)
        );
        assert_eq!(beds(&Play::through(&villager(&placed(9, 9, "red_bed[part=foot]"), "", &rest))).len(), 1);
    }
}

#[test]
fn a_claim_outlasts_a_new_state_of_its_block_but_not_another_block() {
    let cases = [
        ("composter", "composter[level=3]", 1),
        ("composter", "composter", 1),
        ("composter", "loom", 2),
        ("red_bed[part=head]", "red_bed[part=head,occupied=true]", 1),
        ("red_bed[part=head]", "blue_bed[part=head]", 2),
    ];
    for (before, after, claims) in cases {
        let rest = format!(
            "ticks = 100\nscript = [{{ tick = 50, do = 'fill', from = [9, 1, 9], block = '{after}' }}]"
        );
        let play = Play::through(&villager(&placed(9, 9, before), "", &rest));
        assert_eq!(play.ticks(json!({ "event": "claim", "won": true })).len(), claims, "{after}");
    }
}

#[test]
fn a_section_that_is_loaded_again_keeps_a_claim_only_on_the_same_block() {
    for (after, is_kept) in [("composter[level=3]", true), ("stone", false)] {
        let load = |host: &mut Host, block: &str| {
            let (palette, blocks) = (vec![block.to_owned()], vec![0; 4096]);
            host.apply(Command::LoadSection { section: IVec3::ZERO, palette, blocks }).unwrap();
        };
        let mut host = Host::new(Content::standard(), Terrain::unbounded(0..32).unwrap(), Default::default());
        load(&mut host, "composter");
        let spawn = Spawn::new("villager", DVec3::new(8.5, 16.0, 8.5)).with_brain(&brain("villager"));
        let villager = host.spawn(spawn).unwrap();
        host.tick();
        load(&mut host, after);
        assert_eq!(host.entity(villager).unwrap().get("job_site").is_some(), is_kept, "{after}");
    }
}

#[test]
fn a_search_that_found_nothing_is_made_again_only_after_a_while() {
    let script = "script = [{ tick = 200, do = 'fill', from = [9, 1, 9], block = 'composter' }]";
    let mut play = Play::start(&villager("", "", &format!("ticks = 300\n{script}")));
    let mut searches = BTreeSet::new();
    while play.host().now() < 200 && play.step() {
        searches.insert(format!("{:?}", play.mob("v").get("@written.no_job_site")));
    }
    searches.remove("None");
    assert_eq!(searches.len(), 4, "{searches:?}");
    assert_eq!(memory(play.until(270), "v", "job_site"), block(9, 9));
}

#[test]
fn a_dormitory_of_sixty_beds_sleeps_sixty() {
    let row =
        |z, part| format!("{{ from = [1, 1, {z}], to = [20, 1, {z}], block = 'red_bed[part={part}]' }},");
    let blocks = [4, 8, 12].map(|z| row(z, "head") + &row(z + 1, "foot")).concat();
    let rest = "ticks = 150\n[[spawn]]\nname = 'w'\nkind = 'villager'\nbrain = 'villager'\ncount = 69";
    let beds = beds(&Play::through(&villager(&blocks, "", rest)));
    assert_eq!((beds.len(), beds.iter().collect::<BTreeSet<_>>().len()), (60, 60));
}

#[test]
fn it_looks_48_blocks_and_no_further() {
    let blocks = [placed(48, 2, "red_bed"), placed(50, 1, "composter")].concat();
    let world = format!("ticks = 1\nworld = {{ size = [60, 4, 4], fill = [{blocks}] }}\n");
    let play = Play::through(&(world + &neighbour("v", 1.5, 1.5)));
    assert_eq!((memory(&play, "v", "bed"), memory(&play, "v", "job_site")), (block(48, 2), None));
}

#[test]
fn places_that_are_destroyed_are_given_up() {
    let rest = "time = 13000\nticks = 700
        script = [{ tick = 300, do = 'fill', from = [0, 1, 0], to = [28, 1, 28], block = 'air' }]";
    let mut play = Play::start(&villager(&(placed(30, 30, "blue_bed") + HAMLET), "", rest));
    assert_eq!(memory(play.until(300), "v", "bed"), block(3, 3));
    play.until(700);
    assert_eq!(["bed", "job_site", "bell"].map(|key| memory(&play, "v", key)), [block(30, 30), None, None]);
    assert!(matches!(starts(&play, "sleep")[..], [0..300, 300..700]));
}

#[test]
fn a_bed_that_cannot_be_reached_is_given_up_for_the_next() {
    let vault = "{ from = [14, 1, 9], to = [18, 3, 13], block = 'stone' }, { from = [15, 1, 10], to = [17, 2, 12], block = 'air' },";
    let blocks = [vault, &placed(16, 12, "blue_bed"), HAMLET].concat();
    let mut play = Play::start(&villager(&blocks, "", "time = 13000\nticks = 600"));
    assert_eq!(memory(play.until(2), "v", "bed"), block(16, 12));
    assert_eq!(memory(play.until(600), "v", "bed"), block(3, 3));
    assert_eq!(starts(&play, "sleep").len(), 1);
    assert!(play.mob("v").position().distance(block(3, 3).unwrap()) < 1.0);
}

#[test]
fn the_bed_of_one_who_dies_is_free_again() {
    let script = "ticks = 125\nscript = [{ tick = 50, do = 'damage', who = 'w', amount = 20 }]\n";
    let mut play = Play::start(&villager(HAMLET, "", &(script.to_owned() + &neighbour("w", 8.5, 8.5))));
    assert_eq!(memory(play.until(50), "v", "bed"), None);
    assert_eq!(memory(play.until(125), "v", "bed"), block(3, 3));
}

#[test]
fn its_places_are_marked_to_persist_and_a_remembered_bed_is_claimed_again() {
    let manifest = brain("villager").manifest().to_string();
    for key in ["bed", "job_site", "bell"] {
        assert!(manifest.contains(&format!("{key}: position, persistent true")), "{manifest}");
    }
    let play =
        Play::through(&villager(&(placed(16, 12, "blue_bed") + HAMLET), "bed = [3.5, 1, 3.5]", "ticks = 30"));
    assert_eq!(memory(&play, "v", "bed"), block(3, 3));
    assert_eq!(play.ticks(json!({ "event": "claim", "at": [3, 1, 3], "won": true })), [0]);
}
