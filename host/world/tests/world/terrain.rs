//! Blocks, their states and containers.

use mobwright_world::*;
use rand::{RngExt, SeedableRng};

use crate::support::*;

fn state(terrain: &Terrain, at: [i32; 3]) -> &str {
    terrain.block(at.into()).unwrap().state()
}

#[test]
fn fills_agree_with_a_plain_array_and_so_does_the_nearest_block() {
    let mut random = rand_pcg::Pcg64::seed_from_u64(1);
    let size = [40, 6, 35];
    let mut terrain = world(size, &[([0, 0, 0], [39, 0, 34], "air")]);
    let cells = (0..40 * 6 * 35).map(|n| IVec3::new(n / 210, n / 35 % 6, n % 35));
    let mut plain: Vec<_> = cells.map(|cell| (cell, "air")).collect();
    for name in ["stone", "air", "glass", "water"].into_iter().cycle().take(40) {
        let [a, b] = [(); 2].map(|()| size.map(|side| random.random_range(0..side)));
        fill(&mut terrain, (a, b, name));
        let (low, high) = (IVec3::from(a).min(b.into()), IVec3::from(a).max(b.into()));
        plain.iter_mut().filter(|(cell, _)| cell.clamp(low, high) == *cell).for_each(|entry| entry.1 = name);
        assert!(plain.iter().all(|(cell, name)| terrain.block(*cell).unwrap().name() == *name));

        let centre = DVec3::from(random.random::<[f64; 3]>()) * 40.0;
        let distance = |cell: &IVec3| centre.distance(cell.as_dvec3() + 0.5);
        let glass = plain.iter().filter(|entry| entry.1 == "glass").map(|entry| entry.0);
        let nearest =
            glass.filter(|cell| distance(cell) <= 25.0).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        assert_eq!(terrain.nearest_block(centre, 25.0, |block| block.name() == "glass"), nearest);
    }
}

#[test]
fn bad_sizes_positions_and_states_are_refused() {
    for size in [[0, 8, 8], [8, 1, 8], [4097, 8, 8], [i32::MIN; 3], [i32::MAX; 3]] {
        assert!(matches!(Terrain::flat(&CONTENT, size.into()), Err(TerrainError::BadSize(_))));
    }
    let mut terrain = world([8, 8, 8], &[]);
    let error = terrain.fill(IVec3::ZERO, IVec3::new(8, 0, 0), BlockId::AIR).unwrap_err();
    assert_eq!(error.to_string(), "[8, 0, 0] is outside the world, whose size is [8, 8, 8]");
    assert_eq!(state(&terrain, [0, 0, 0]), "stone");
    for (state, cause) in [
        ("oak_dor", "did you mean `oak_door`?"),
        ("oak_door[facng=east]", "did you mean `facing`?"),
        ("oak_door[facing=est]", "did you mean `east`?"),
        ("oak_door[half=top]", "`half` must be lower or upper"),
        ("oak_door[facing=east", "must end with `]`"),
        ("oak_door[open]", "`key=value`"),
    ] {
        let message = terrain.block_id(&CONTENT, state).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn one_state_has_one_id_however_it_is_spelt() {
    let mut terrain = world([8, 8, 8], &[]);
    let mut id = |state| terrain.block_id(&CONTENT, state).unwrap();
    assert_eq!(id("oak_door[facing=east,half=lower]"), id(" Minecraft:Oak_Door[half=LOWER, facing = east] "));
}

#[test]
fn an_unknown_block_is_shaped_by_its_name() {
    let mut terrain = world([3, 8, 3], &[]);
    for (name, top) in [
        ("mod:ruby_slab", 1.5),
        ("ruby_fence", 2.5),
        ("ruby_wall", 2.5),
        ("ruby_wall_sign", 1.0),
        ("ruby_carpet", 1.0625),
        ("potted_ruby_sapling", 1.375),
        ("ruby_sapling", 1.0),
        ("ruby_grass_block", 2.0),
    ] {
        let (id, known) = terrain.intern_block(&CONTENT, name).unwrap();
        terrain.set_block(IVec3::ONE, id).unwrap();
        let spot = terrain.standing_spot(&zombie(), at(1.5, 1.0, 1.5), 2).unwrap();
        assert_eq!((known, spot.y), (false, top), "{name}");
    }
}

#[test]
fn both_halves_of_a_door_open_together() {
    let halves =
        [([1, 1, 1], [1, 1, 1], "oak_door[half=lower]"), ([1, 2, 1], [1, 2, 1], "oak_door[half=upper]")];
    let mut terrain = world([3, 8, 3], &halves);
    assert!(terrain.set_open(IVec3::new(1, 2, 1), true));
    assert_eq!(state(&terrain, [1, 1, 1]), "oak_door[half=lower,open=true]");
    assert!(!terrain.set_open(IVec3::ONE, true));
    assert!(!terrain.set_open(IVec3::ZERO, true));
}

#[test]
fn a_container_keeps_its_items_until_its_block_is_replaced() {
    let mut terrain = world([8, 8, 8], &[([1, 1, 1], [1, 1, 1], "chest")]);
    terrain.set_container(IVec3::ONE, vec![("bread".to_owned(), 2)]).unwrap();
    fill(&mut terrain, ([0, 1, 2], [7, 1, 7], "stone"));
    assert_eq!(terrain.container(IVec3::ONE), [("bread".to_owned(), 2)]);
    fill(&mut terrain, ([0, 1, 0], [7, 1, 7], "air"));
    assert_eq!(terrain.container(IVec3::ONE), []);
}

#[test]
fn a_standing_spot_fits_the_body_and_is_safe() {
    let terrain = world([9, 9, 3], &[([2, 3, 0], [2, 3, 2], "stone"), ([6, 0, 0], [6, 0, 2], "lava")]);
    let spot = |mover, x, reach| terrain.standing_spot(&mover, at(x, 1.0, 1.5), reach).map(|spot| spot.y);
    assert_eq!(spot(zombie(), 2.5, 5), Some(1.0));
    assert_eq!(spot(golem(), 2.5, 5), Some(4.0));
    assert_eq!(spot(golem(), 2.5, 2), None);
    assert_eq!(spot(zombie(), 6.5, i32::MAX), None);
    assert_eq!(terrain.top(2, 0).map(|(y, block)| (y, block.name())), Some((3, "stone")));
}

#[test]
fn a_fill_that_would_take_too_much_memory_changes_nothing() {
    let mut terrain = world(Terrain::MAX_SIZE.into(), &[([1, 1, 1], [1, 1, 1], "chest")]);
    terrain.set_container(IVec3::ONE, vec![("bread".to_owned(), 1)]).unwrap();
    let stone = terrain.block_id(&CONTENT, "stone").unwrap();
    let before = postcard::to_stdvec(&terrain).unwrap();
    let refusal = terrain.fill(IVec3::ONE, Terrain::MAX_SIZE - 2, stone);
    assert!(matches!(refusal, Err(TerrainError::TooDetailed)));
    assert!(postcard::to_stdvec(&terrain).unwrap() == before);
}

#[test]
fn a_search_for_blocks_reads_no_solid_stone() {
    let work = |depth: i32| {
        let terrain = world(
            [96, 72, 96],
            &[([0, 64 - depth, 0], [95, 63, 95], "stone"), ([8, 64, 8], [8, 64, 8], "composter")],
        );
        let (found, work) =
            terrain.nearest_blocks(at(30.0, 64.0, 30.0), 48.0, 8, |it| it.name() == "composter", |_| true);
        assert_eq!(found, [IVec3::new(8, 64, 8)]);
        work
    };
    assert!(work(64) < 3 * work(1) && work(64) < 4096, "{} and {}", work(64), work(1));
}
