//! Terrain that a game streams in and out.

use mobwright::world::{Content, Terrain};
use mobwright::*;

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
