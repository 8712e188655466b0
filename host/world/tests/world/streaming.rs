//! Unbounded terrain, whose chunks come and go.

use mobwright_world::*;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::clutter::{cluttered, somewhere};
use crate::support::*;

/// The chunk at x = -1,000,000.
const FAR: IVec2 = IVec2::new(-62_500, -3);
const GROUND: f64 = -62.0;

fn load_plain(terrain: &mut Terrain, east: i32, south: i32) {
    terrain.load_named_chunk(&CONTENT, FAR + IVec2::new(east, south), &["stone"], &[0; 512]).unwrap();
}

fn plain(chunks: impl IntoIterator<Item = (i32, i32)>) -> Terrain {
    let mut terrain = Terrain::unbounded(-64..320).unwrap();
    chunks.into_iter().for_each(|(east, south)| load_plain(&mut terrain, east, south));
    terrain
}

/// A point on the plain, measured from the corner of [`FAR`].
fn far(x: f64, z: f64) -> DVec3 {
    at(f64::from(FAR.x * 16) + x, GROUND, f64::from(FAR.y * 16) + z)
}

fn cell(point: DVec3) -> IVec3 {
    point.floor().as_ivec3()
}

/// The same blocks with their lowest corner at `origin`.
fn moved(finite: &Terrain, origin: IVec3) -> Terrain {
    let size = finite.size();
    let mut terrain = Terrain::unbounded(origin.y..origin.y + size.y).unwrap();
    for key in finite.loaded_chunks() {
        let corner = IVec3::new(key.x, 0, key.y) * 16;
        let states: Vec<_> = cells(IVec3::new(16, size.y, 16))
            .map(|cell| finite.block(corner + cell).unwrap().state())
            .collect();
        let mut palette = states.clone();
        palette.sort_unstable();
        palette.dedup();
        let indices: Vec<_> =
            states.iter().map(|state| palette.binary_search(state).unwrap() as u16).collect();
        terrain.load_named_chunk(&CONTENT, key + Terrain::chunk_at(origin), &palette, &indices).unwrap();
    }
    terrain
}

#[test]
fn a_world_is_the_same_wherever_it_lies() {
    let origins = [[-16, -5, -16], [-1_000_016, -2032, 48], [29_999_952, 2021, -29_999_984]].map(IVec3::from);
    let mut walked = 0;
    for (seed, origin) in (0..6).zip(origins.into_iter().cycle()) {
        let random = &mut Pcg64::seed_from_u64(seed);
        let here = cluttered(random, [32, 10, 32], 250);
        let (there, shift) = (reloaded(&moved(&here, origin)), origin.as_dvec3());
        let [mut near, mut far] = <[Searcher; 2]>::default();
        for mover in [zombie(), villager(), golem(), spider()].into_iter().cycle().take(40) {
            // Adding the shift and taking it away rounds a point to what a float holds exactly in both worlds.
            let [from, to] = [(); 2].map(|()| somewhere(random, &here, &mover) + shift - shift);
            assert_eq!(there.light(from + shift, MIDNIGHT), here.light(from, MIDNIGHT));
            assert_eq!(there.light(from + shift, 0), here.light(from, 0));
            assert_eq!(there.can_see(from + shift, to + shift), here.can_see(from, to));
            assert_eq!(there.standing_spot(&mover, to + shift, 3), Some(to + shift));
            let water = |terrain: &Terrain, near| terrain.nearest_block(near, 1e9, Block::is_water);
            assert_eq!(water(&there, from + shift), water(&here, from).map(|cell| cell + origin));

            let path = far.find(&there, &PathRequest::new(from + shift, to + shift, mover));
            let expected = near.find(&here, &PathRequest::new(from, to, mover));
            assert_eq!(path.outcome() == PathOutcome::Complete, expected.outcome() == PathOutcome::Complete);
            if path.outcome() == PathOutcome::Complete {
                assert!((path.length() - expected.length()).abs() < 1e-4);
                follow(&mut there.clone(), &mut body(mover, from + shift), mover, path, 0.2).unwrap();
                walked += 1;
            }
        }
    }
    assert!(walked > 100, "{walked}");
}

#[test]
fn a_chase_crosses_chunk_borders_until_the_chunk_ahead_is_unloaded() {
    let mut terrain = plain((-2..2).map(|east| (east, 0)));
    fill(&mut terrain, (cell(far(0.0, 0.0)).into(), (cell(far(0.0, 12.0)) + IVec3::Y).into(), "stone"));
    let (from, to) = (far(-30.5, 2.5), far(30.5, 2.5));
    arrives(&terrain, zombie(), from, to);

    let request = PathRequest::new(from, to, zombie());
    let mob = body(zombie(), from);
    let mut follower = Follower::new(find_path(&terrain, &request), &terrain, &mob);
    load_plain(&mut terrain, 9, 9);
    assert!(terrain.unload_chunk(FAR + 9) && !terrain.unload_chunk(FAR + 9));
    assert!(matches!(follower.steer(&terrain, &mob, 0.2), Steering::Go(_)));
    terrain.unload_chunk(FAR);
    assert_eq!(follower.steer(&terrain, &mob, 0.2), Steering::Broken);

    let partial = find_path(&terrain, &request);
    assert_eq!((partial.outcome(), partial.end()), (PathOutcome::Partial, Some(far(-0.5, 2.5))));
    let mut follower = Follower::new(partial, &terrain, &mob);
    load_plain(&mut terrain, 9, 9);
    assert!(matches!(follower.steer(&terrain, &mob, 0.2), Steering::Go(_)));
    load_plain(&mut terrain, 0, 0);
    assert_eq!(follower.steer(&terrain, &mob, 0.2), Steering::Broken);
    arrives(&terrain, zombie(), from, to);
}

#[test]
fn searches_under_way_see_chunks_come_and_go_whether_saved_or_not() {
    let random = &mut Pcg64::seed_from_u64(0);
    let mut terrain = plain((0..25).map(|n| (n % 5, n / 5)));
    let (mut unbroken, mut resumed) = (Navigator::default(), Navigator::default());
    let mut outcomes = Vec::new();
    for tick in 0..300 {
        let [from, to] =
            [(); 2].map(|()| far(random.random_range(0.0..80.0), random.random_range(0.0..80.0)));
        let [east, south] = [(); 2].map(|()| random.random_range(0..5));
        match tick % 9 {
            0 => drop(terrain.unload_chunk(FAR + IVec2::new(east, south))),
            3 | 6 => load_plain(&mut terrain, east, south),
            _ => {}
        }
        resumed = reloaded(&resumed);
        let [expected, answers] =
            [(&mut unbroken, &terrain), (&mut resumed, &reloaded(&terrain))].map(|(navigator, terrain)| {
                let mut answers = Vec::new();
                navigator.request(tick, PathRequest::new(from, to, zombie()));
                navigator.run(terrain, 150, &Workers::default(), |_, path| answers.push(path));
                answers
            });
        assert_eq!(answers, expected);
        for path in answers.iter().filter(|path| path.outcome() != PathOutcome::BudgetSpent) {
            assert!(path.points().all(|point| terrain.knows(point)));
            outcomes.push(path.outcome());
        }
    }
    assert!(outcomes.contains(&PathOutcome::Complete) && outcomes.contains(&PathOutcome::Partial));
}

#[test]
fn an_unloaded_chunk_is_unknown_and_not_air() {
    let mut terrain = plain([(0, 0), (2, 0), (1, 1)]);
    let (west, gap, east) = (far(8.0, 8.0), far(24.0, 8.0), far(40.0, 8.0));
    assert!(terrain.contains(gap) && !terrain.knows(gap) && terrain.block(cell(gap)).is_none());
    assert_eq!((terrain.light(west, 0), terrain.light(gap, 0)), (15, 0));
    assert!(!terrain.can_see(west + DVec3::Y, east + DVec3::Y) && !terrain.can_see(gap, gap + 1.0));
    assert_eq!(terrain.first_solid(west + DVec3::Y, east + DVec3::Y), Some(0.25));
    assert_eq!(terrain.standing_spot(&zombie(), gap, 999), None);
    for mover in [zombie(), spider(), Mover::new(0.1, 0.1)] {
        cannot_reach(&terrain, mover, west, east);
        cannot_reach(&terrain, mover, far(15.0, 15.0), far(17.0, 17.0));
        assert_eq!(outcome(&terrain, mover, gap, east), PathOutcome::Impossible);
    }

    let eastwards = Intent { walk: at(0.9, 0.1, 0.0), jump: true, cling: true, ..Intent::default() };
    let [mut outside, mut inside] = [west, gap + DVec3::Y * 2.0].map(|start| body(zombie(), start));
    for _ in 0..40 {
        outside.step(&terrain, &Gravity::default(), &eastwards, DVec3::X);
        inside.step(&terrain, &Gravity::default(), &eastwards, DVec3::X);
        assert!(outside.position.y < GROUND + 1.5);
    }
    assert!((outside.position.x - far(15.7, 0.0).x).abs() < 1e-6);
    assert_eq!(inside.position, gap + DVec3::Y * 2.0);
    load_plain(&mut terrain, 1, 0);
    (0..20).for_each(|_| {
        assert!(!hurts(inside.step(&terrain, &Gravity::default(), &Intent::default(), DVec3::ZERO)))
    });
    assert_eq!(inside.position, gap);
}

#[test]
fn light_and_containers_come_and_go_with_their_chunk() {
    let mut terrain = plain([(-1, 0)]);
    let (beside, chest) = (far(-1.5, 0.5), cell(far(3.0, 3.0)));
    assert_eq!(terrain.light(beside, MIDNIGHT), 4);
    let mut indices = [[0; 256], [0; 256], [1; 256]].concat();
    indices[512] = 2;
    terrain.load_named_chunk(&CONTENT, FAR, &["stone", "air", "torch"], &indices).unwrap();
    assert_eq!(terrain.light(beside, MIDNIGHT), 12);
    terrain.set_container(chest, vec![("bread".to_owned(), 1)]).unwrap();
    assert_eq!(reloaded(&terrain).container(chest).len(), 1);

    terrain.unload_chunk(FAR);
    assert_eq!((terrain.light(beside, MIDNIGHT), terrain.container(chest).len()), (4, 0));
    assert_eq!(terrain.loaded_chunks(), [FAR - IVec2::X]);
}

#[test]
fn bad_chunks_and_edits_are_refused_and_change_nothing() {
    let mut terrain = plain([(0, 0)]);
    let before = postcard::to_stdvec(&terrain).unwrap();
    for (key, palette, indices, cause) in [
        (FAR, &["dirt"][..], &[0; 255][..], "255 indices"),
        (FAR, &["dirt"], &vec![0; 256 * 385], "up to 384 whole layers"),
        (FAR, &["dirt"], &[1; 256], "the index 1 is past"),
        (FAR, &[], &[0; 256], "the index 0 is past"),
        (FAR, &["dirt", "ston"], &[0; 256], "did you mean `stone`?"),
        (IVec2::new(1_875_000, 0), &["dirt"], &[], "from the origin"),
        (IVec2::MIN, &["dirt"], &[], "from the origin"),
    ] {
        let message = terrain.load_named_chunk(&CONTENT, key, palette, indices).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    let corner = cell(far(0.0, 0.0)) - IVec3::Y;
    let refusal = terrain.fill(corner, IVec3::new(29_000_000, 0, 29_000_000), BlockId::AIR);
    assert!(matches!(refusal, Err(TerrainError::Unloaded(key)) if key == FAR + IVec2::X));
    assert!(matches!(
        terrain.set_block(corner.with_y(-65), BlockId::AIR),
        Err(TerrainError::OutOfRange { .. })
    ));
    assert!(!terrain.unload_chunk(IVec2::MAX) && postcard::to_stdvec(&terrain).unwrap() == before);

    for (start, end) in [(0, 1), (5, 0), (-32_769, 0), (0, 32_769), (i32::MIN, i32::MAX)] {
        assert!(matches!(Terrain::unbounded(start..end), Err(TerrainError::BadHeights(_))));
    }
    let mut finite = world([16, 4, 16], &[]);
    assert!(finite.load_chunk(IVec2::ZERO, &[], &[]).is_err() && !finite.unload_chunk(IVec2::ZERO));
}

#[test]
fn the_gap_between_far_chunks_costs_nothing() {
    let mut terrain = plain([(0, 0), (125_000, 0)]);
    let (here, there) = (far(8.5, 8.5), far(2_000_008.5, 8.5));
    assert!(postcard::to_stdvec(&terrain).unwrap().len() < 200 && !terrain.can_see(here, there));
    assert_eq!(outcome(&terrain, zombie(), here, there), PathOutcome::Partial);
    fill(&mut terrain, (cell(there).into(), cell(there).into(), "chest"));
    assert_eq!(
        terrain.nearest_block(here, f64::INFINITY, |block| block.name() == "chest"),
        Some(cell(there))
    );
}
