//! Terrain that a game streams in and out.

use mobwright::world::{Content, Terrain};
use mobwright::*;
use mobwright_tests::resumed;
use rand::{RngExt, SeedableRng};

use crate::game::*;

/// The chunk whose lowest x is -1,000,000.
const FIRST: IVec2 = IVec2::new(-62_500, -1);

fn load(host: &mut Host, chunk: IVec2) {
    let (palette, blocks) = (vec!["stone".to_owned()], vec![0; 65 * 256]);
    host.apply(Command::LoadChunk { chunk, palette, blocks }).unwrap();
}

/// A zombie two chunk borders from a player, in a strip of three chunks.
fn chase() -> (Host, EntityId) {
    let mut host =
        Host::new(Content::standard(), Terrain::unbounded(-64..64).unwrap(), HostConfig::default());
    (-1..=1).for_each(|step| load(&mut host, FIRST + IVec2::X * step));
    player(&mut host, at(-999_982.5, -7.5));
    let zombie = mob(&mut host, "zombie", "zombie", at(-1_000_004.5, -7.5));
    (host, zombie)
}

#[test]
fn a_chase_crosses_chunk_borders_a_million_blocks_out() {
    let (mut host, _) = chase();
    host.start_recording();
    fill(&mut host, [-999_992, 1, -16], [-999_992, 3, -4], "stone");
    assert!(blows(&run(&mut host, 400)) > 0);
    assert_replays(&mut host);
}

#[test]
fn unloading_the_chunk_ahead_gives_no_path_until_it_is_back() {
    let (mut host, zombie) = chase();
    host.start_recording();
    assert!(!has_feedback(&run(&mut host, 10), Reason::NoPath));
    host.apply(Command::UnloadChunk { chunk: FIRST }).unwrap();
    let events = run(&mut host, 200);
    assert!(has_feedback(&events, Reason::NoPath) && blows(&events) == 0);
    let stands_at = position(&host, zombie);
    assert!(stands_at.x < -1_000_000.0 && stands_at.y == 1.0, "{stands_at}");

    load(&mut host, FIRST);
    host.apply(Command::Teleport { who: zombie, to: at(-1_000_004.5, -7.5) }).unwrap();
    assert!(blows(&run(&mut host, 600)) > 0);
    assert_replays(&mut host);
}

#[test]
fn a_mob_in_an_unloaded_chunk_does_not_fall() {
    let (mut host, zombie) = chase();
    host.apply(Command::UnloadChunk { chunk: FIRST - IVec2::X }).unwrap();
    run(&mut host, 100);
    assert_eq!(position(&host, zombie), at(-1_000_004.5, -7.5));
}

#[test]
fn a_bad_chunk_is_refused_and_changes_nothing() {
    let (mut host, _) = chase();
    let before = host.state_hash();
    for (chunk, block, blocks) in [
        (FIRST, "stone", vec![0; 255]),
        (FIRST, "stone", vec![1; 256]),
        (FIRST, "stone", vec![0; 129 * 256]),
        (FIRST, "stoen", vec![0; 256]),
        (IVec2::MAX, "stone", vec![0; 256]),
    ] {
        let refused = host.apply(Command::LoadChunk { chunk, palette: vec![block.to_owned()], blocks });
        assert!(matches!(refused, Err(CommandError::Terrain(_))), "{refused:?}");
    }
    assert_eq!(host.state_hash(), before);
}

#[test]
fn sections_that_come_and_go_change_nothing_on_threads_or_across_saves() {
    // The sea's surface is the top of a section, far below 0.
    const SEA: f64 = -20_000.0;
    // Change 0 unloads the section, 1 lights it, and any other loads it.
    let command = |section: IVec3, change: u32| {
        let is_sea = section.x == 2;
        let blocks =
            (0..4096).map(|n| u16::from(is_sea && n > 2000)).take(if section.y == -1251 { 4096 } else { 0 });
        match change {
            0 => Command::UnloadSection { section },
            1 => Command::SetLight { section, sky: vec![9; 4096], lamps: Vec::new() },
            _ => Command::LoadSection {
                section,
                palette: vec!["stone".into(), "water".into()],
                blocks: blocks.collect(),
            },
        }
    };
    let sections: Vec<_> = (0..12).map(|n| IVec3::new(n % 3, n / 6 - 1251, n / 3 % 2)).collect();
    let play = |is_disturbed: bool| {
        let terrain = Terrain::unbounded(Terrain::MAX_HEIGHTS).unwrap();
        let mut host = Host::new(Content::standard(), terrain, HostConfig::default());
        sections.iter().for_each(|&section| host.apply(command(section, 2)).unwrap());
        player(&mut host, DVec3::new(30.5, SEA, 28.5));
        let bodies =
            [("zombie", 3.5, SEA), ("spider", 9.5, SEA), ("bat", 6.5, SEA + 5.0), ("cod", 40.5, SEA - 4.0)];
        for ((kind, x, y), z) in bodies.into_iter().flat_map(|body| [2.5, 9.5, 20.5].map(|z| (body, z))) {
            mob(&mut host, kind, if kind == "spider" { kind } else { "zombie" }, DVec3::new(x, y, z));
        }
        let (mut random, mut events) = (rand_pcg::Pcg32::seed_from_u64(4), Vec::new());
        for round in 0..60 {
            if is_disturbed {
                host = resumed(&host.save().to_bytes());
                host.set_threads(1 + round % 3).unwrap();
            }
            host.start_recording();
            // Light for a section that is not loaded is refused.
            _ = host.apply(command(sections[random.random_range(0..12)], random.random_range(0..8)));
            events.extend(run(&mut host, 7));
            if round % 20 == 0 {
                assert_replays(&mut host);
            }
        }
        (host.state_hash(), blows(&events), format!("{events:?}"))
    };
    let plain = play(false);
    assert!(plain.1 > 3, "{} blows", plain.1);
    assert!(play(true) == plain);
}

#[test]
fn mobs_wander_and_flee_high_above_sections_that_are_not_loaded() {
    for (kind, has_threat) in
        [("cow", false), ("cow", true), ("spider", false), ("bat", false), ("bat", true)]
    {
        let terrain = Terrain::unbounded(-31_000..31_000).unwrap();
        let mut host = Host::new(Content::standard(), terrain, HostConfig::default());
        for section in (0..9).map(|n| IVec3::new(n % 3, 100, n / 3)) {
            let (palette, blocks) = (vec!["stone".to_owned()], vec![0; 256]);
            host.apply(Command::LoadSection { section, palette, blocks }).unwrap();
        }
        let start = at(24.5, 24.5).with_y(1601.0);
        let coward = mob(&mut host, kind, "coward", start);
        if has_threat {
            player(&mut host, start - DVec3::X * 2.0);
        }
        let has_left = |_| {
            host.tick();
            position(&host, coward).distance(start) > 3.0
        };
        assert!((0..300).any(has_left), "{kind}, {has_threat}");
    }
}
