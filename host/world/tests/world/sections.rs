//! Terrain that comes and goes in sections.

use mobwright_world::*;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

use crate::clutter::{cluttered, somewhere};
use crate::support::*;

fn tall() -> Terrain {
    Terrain::unbounded(Terrain::MAX_HEIGHTS).unwrap()
}

/// Loads a section that is stone up to a height within it.
fn load(terrain: &mut Terrain, key: [i32; 3], layers: usize) {
    terrain.load_named_section(&CONTENT, key.into(), &["stone"], &vec![0; layers * 256]).unwrap();
}

fn name(terrain: &Terrain, at: [i32; 3]) -> Option<&str> {
    terrain.block(at.into()).map(Block::name)
}

#[test]
fn only_what_is_loaded_is_known() {
    let mut terrain = tall();
    for level in [2047, -2048, 0] {
        load(&mut terrain, [-1, level, 3], 2);
    }
    let heights = [-32_768, -32_766, -32_752, -1, 1, 15, 16, 32_753, 32_767];
    let (stone, air) = (Some("stone"), Some("air"));
    assert_eq!(
        heights.map(|y| name(&terrain, [-5, y, 50])),
        [stone, air, None, None, stone, air, None, stone, air]
    );
    assert_eq!(terrain.top(-5, 50).unwrap().0, 32_753);
    assert!(postcard::to_stdvec(&reloaded(&terrain)).unwrap().len() < 400);

    let error = terrain.fill(IVec3::new(-5, 0, 50), IVec3::new(-5, 16, 50), BlockId::AIR).unwrap_err();
    assert_eq!(
        (error.to_string().as_str(), name(&terrain, [-5, 0, 50])),
        ("the section [-1, 1, 3] is not loaded", stone)
    );
    for level in [0, 2047, -2048] {
        assert_eq!(terrain.loaded_chunks(), [IVec2::new(-1, 3)]);
        assert_eq!([(); 2].map(|()| terrain.unload_section(IVec3::new(-1, level, 3))), [true, false]);
    }
    assert!(terrain.loaded_chunks().is_empty());
}

#[test]
fn sections_and_whole_chunks_mix() {
    let mut terrain = Terrain::unbounded(-20..40).unwrap();
    terrain.load_named_chunk(&CONTENT, IVec2::ZERO, &["dirt"], &[0; 30 * 256]).unwrap();
    terrain.set_container(IVec3::new(0, -3, 0), vec![("bread".into(), 1)]).unwrap();
    terrain.set_container(IVec3::new(0, 3, 0), vec![("bread".into(), 1)]).unwrap();
    assert!(terrain.unload_section(IVec3::NEG_Y));
    // These two straddle the bottom and the top of the world.
    load(&mut terrain, [0, -2, 0], 14);
    load(&mut terrain, [0, 2, 0], 16);
    let terrain = reloaded(&terrain);
    let names = [-21, -19, -18, -16, 9, 10, 39, 40].map(|y| name(&terrain, [0, y, 0]).unwrap_or("none"));
    assert_eq!(names, ["none", "stone", "air", "none", "dirt", "air", "stone", "none"]);
    assert_eq!([-3, 3].map(|y| terrain.container(IVec3::new(0, y, 0)).len()), [0, 1]);
}

#[test]
fn a_bad_section_is_refused_with_the_cause() {
    let refusal = |mut terrain: Terrain, key: [i32; 3], indices: &[u16]| {
        let error = terrain.load_named_section(&CONTENT, key.into(), &["stone"], indices).unwrap_err();
        error.to_string().split_once(": ").unwrap().1.to_owned()
    };
    assert_eq!(refusal(tall(), [0, 2048, 0], &[]), "it is outside the world's heights, -32768..32768");
    assert_eq!(refusal(tall(), [0, i32::MIN, 0], &[]), "it is outside the world's heights, -32768..32768");
    assert_eq!(refusal(tall(), [i32::MAX, 0, 0], &[]), "it is more than 30000000 blocks from the origin");
    assert_eq!(refusal(tall(), [0; 3], &[0; 4352]), "it has 4352 indices, not up to 16 whole layers of 256");
    assert_eq!(refusal(tall(), [0; 3], &[1; 256]), "the index 1 is past the end of its palette of 1");
    assert_eq!(refusal(world([16, 16, 16], &[]), [0; 3], &[]), "only an unbounded world loads sections");
    assert!(!tall().unload_section(IVec3::MAX) && !world([16, 16, 16], &[]).unload_section(IVec3::ZERO));
}

#[test]
fn nothing_enters_sees_or_plans_through_an_unknown_section() {
    let mut terrain = tall();
    for (key, layers) in
        [([0, 1000, 0], 15), ([1, 1000, 0], 15), ([2, 1000, 0], 15), ([0, 1001, 0], 0), ([2, 1001, 0], 0)]
    {
        load(&mut terrain, key, layers);
    }
    // The middle has a floor, but a zombie's head would be in the unknown.
    let (from, to) = (at(8.5, 16_015.0, 8.5), at(40.5, 16_015.0, 8.5));
    cannot_reach(&terrain, zombie(), from, to);
    arrives(&terrain, spider(), from, to);
    let sees = |terrain: &Terrain, up: f64| terrain.can_see(from + DVec3::Y * up, to + DVec3::Y * up);
    assert!(sees(&terrain, 0.5) && !sees(&terrain, 1.5));
    let (mut walker, mut faller) = (body(zombie(), from), body(zombie(), at(8.5, 16_020.0, 8.5)));
    let mut void = terrain.clone();
    void.unload_section(IVec3::new(0, 1000, 0));
    for _ in 0..100 {
        walker.step(
            &terrain,
            &Gravity::default(),
            &Intent { walk: DVec3::X * 0.2, ..Intent::default() },
            DVec3::ZERO,
        );
        faller.step(&void, &Gravity::default(), &Intent::default(), DVec3::ZERO);
    }
    assert!(
        (walker.position.x - 15.7).abs() < 1e-6 && faller.position.y == 16_016.0,
        "{walker:?} {faller:?}"
    );

    load(&mut terrain, [1, 1001, 0], 0);
    arrives(&terrain, zombie(), from, to);
    assert!(sees(&terrain, 1.5));
}

#[test]
fn a_world_in_shuffled_sections_is_the_same_at_any_height() {
    const SIZE: IVec3 = IVec3::new(32, 12, 32);
    for (seed, lift) in [(0, -32_000 + 13), (1, 31_984 + 14), (2, -3)] {
        let random = &mut Pcg64::seed_from_u64(seed);
        let (finite, lift) = (cluttered(random, SIZE.into(), 300), IVec3::Y * lift);
        let mut streamed = Terrain::unbounded(lift.y..lift.y + SIZE.y).unwrap();
        let mut keys: Vec<_> = cells(IVec3::splat(2)).map(|key| key + Terrain::section_at(lift)).collect();
        keys.shuffle(random);
        for key in keys {
            let state = |cell| finite.block(key * 16 + cell - lift).map_or("air", Block::state);
            let states: Vec<_> = cells(IVec3::splat(16)).map(state).collect();
            streamed.load_named_section(&CONTENT, key, &states, &Vec::from_iter(0..4096)).unwrap();
        }
        let (lift, mut complete) = (lift.as_dvec3(), 0);
        let [mut in_finite, mut in_streamed] = <[Searcher; 2]>::default();
        for mover in [zombie(), spider(), golem()].repeat(12) {
            let [from, to] = [(); 2].map(|()| somewhere(random, &finite, &mover));
            let expected = in_finite.find(&finite, &PathRequest::new(from, to, mover));
            let found = in_streamed.find(&streamed, &PathRequest::new(from + lift, to + lift, mover));
            let is_complete = |path: &Path| path.outcome() == PathOutcome::Complete;
            assert_eq!(is_complete(&found), is_complete(&expected), "seed {seed}, from {from} to {to}");
            if is_complete(&found) {
                follow(&mut streamed.clone(), &mut body(mover, from + lift), mover, found, 0.3).unwrap();
                complete += 1;
            }
            assert_eq!(
                streamed.can_see(from + lift + 0.1, to + lift + 0.2),
                finite.can_see(from + 0.1, to + 0.2)
            );
            assert_eq!(streamed.light(from + lift, 0), finite.light(from, 0));
        }
        assert!(complete > 8, "{complete}");
    }
}

#[test]
fn a_games_light_takes_the_place_of_ours_until_the_section_is_loaded_again() {
    let (mut terrain, key) = (tall(), IVec3::new(0, -100, 0));
    load(&mut terrain, key.into(), 1);
    let (mut sky, mut lamps) = ([13; 4096], [0; 4096]);
    (sky[(2 * 16 + 3) * 16 + 4], lamps[(2 * 16 + 3) * 16 + 4]) = (5, 7);
    let levels = |terrain: &Terrain| {
        let places = [at(0.5, -1599.0, 0.5), at(4.5, -1598.0, 3.5), at(0.5, -1500.0, 0.5)];
        [NOON, MIDNIGHT].map(|time| places.map(|place| terrain.light(place, time)))
    };
    let ours = [[15, 15, 0], [4, 4, 0]];
    assert_eq!(levels(&terrain), ours);
    terrain.set_light(key, &sky, &lamps).unwrap();
    fill(&mut terrain, ([0, -1590, 0], [15, -1590, 15], "stone"));
    assert_eq!(levels(&reloaded(&terrain)), [[13, 7, 0], [2, 7, 0]]);
    terrain.set_light(key, &[], &[]).unwrap();
    assert_eq!(levels(&terrain), [[0; 3]; 2]);
    terrain.set_light(key, &[], &lamps).unwrap();
    load(&mut terrain, key.into(), 1);
    assert_eq!(levels(&terrain), ours);

    let mut refusal = |key, sky: &[u8]| terrain.set_light(key, sky, &[]).unwrap_err().to_string();
    assert!(refusal(key, &[16; 4096]).ends_with("its sky light at index 0 is 16, which is above 15"));
    assert!(refusal(key, &[1; 2048]).ends_with("its sky light has 2048 levels, not 4096 or none"));
    assert_eq!(refusal(IVec3::ZERO, &sky), "the section [0, 0, 0] is not loaded");
}
