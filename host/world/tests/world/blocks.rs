//! A game's own blocks, and the true shapes of the standard ones.

use mobwright_world::*;

use crate::support::*;

const AT: IVec3 = IVec3::new(2, 1, 1);

fn with_block(content: &Content, state: &str) -> Terrain {
    let mut terrain = Terrain::flat(content, IVec3::new(5, 8, 3)).unwrap();
    let id = terrain.block_id(content, state).unwrap();
    terrain.set_block(AT, id).unwrap();
    terrain
}

fn boxes(terrain: &Terrain) -> Vec<[f64; 6]> {
    terrain.block(AT).unwrap().collision_boxes().collect()
}

/// The boxes of a standard block, in sixteenths of a block.
fn sixteenths(state: &str) -> Vec<[f64; 6]> {
    boxes(&with_block(&CONTENT, state)).iter().map(|part| part.map(|measure| measure * 16.0)).collect()
}

/// The standard content, with this block as `thing`.
fn own(block: BlockType) -> Content {
    let mut content = Content::standard();
    content.add_block("thing", block).unwrap();
    content
}

/// A world with a roof of this block at y = 3.
fn roofed(block: BlockType) -> Terrain {
    let content = own(block);
    let mut terrain = Terrain::flat(&content, IVec3::new(3, 8, 3)).unwrap();
    let roof = terrain.block_id(&content, "thing").unwrap();
    terrain.fill(IVec3::new(0, 3, 0), IVec3::new(2, 3, 2), roof).unwrap();
    terrain
}

#[test]
fn code_and_a_file_give_each_state_its_own_boxes_and_light() {
    let (low, high, peg) =
        ([0.0, 0.0, 0.0, 1.0, 0.25, 1.0], [0.0, 0.75, 0.0, 1.0, 1.0, 1.0], [0.4, 0.0, 0.3, 0.6, 0.5, 0.7]);
    let in_code = own(BlockType::default()
        .variant(BlockVariant::when("Half = top").boxes([high]).light(9))
        .variant(BlockVariant::when("facing=east|west,half=top").more_boxes([peg]))
        .boxes([low]));
    let mut in_a_file = Content::standard();
    let text = "box_units = 100\n[[blocks]]\nnames = 'thing'\nshape = 'Box'\nboxes = [[0, 0, 0, 100, 25, 100]]\n\
        variants = [{ when = 'HALF=top', boxes = [[0, 75, 0, 100, 100, 100]], light = 9 },\n\
        { when = 'facing=east|west, half=top', more_boxes = [[40, 0, 30, 60, 50, 70]] }]";
    in_a_file.extend_from_toml(text).unwrap();
    for content in [in_code, in_a_file] {
        for (state, wanted, light) in [
            ("thing", vec![low], 0),
            ("thing[facing=west]", vec![low], 0),
            ("thing[half=top]", vec![high], 9),
            ("thing[half=top,facing=west]", vec![high, peg], 9),
        ] {
            let terrain = reloaded(&with_block(&reloaded(&content), state));
            assert_eq!((boxes(&terrain), terrain.block(AT).unwrap().light()), (wanted, light), "{state}");
        }
    }
}

#[test]
fn a_box_is_cut_to_its_cell_and_its_top_is_rounded_down() {
    for (given, kept) in [
        ([-0.5, -1.0, 0.1, 1.5, 2.0, 0.9], Some([0.0, 0.0, 0.1, 1.0, 1.5, 0.9])),
        ([0.9, 0.3, 0.9, 0.1, 0.1, 0.1], Some([0.1, 0.1, 0.1, 0.9, 0.25, 0.9])),
        ([0.0, 0.0, 0.0, 1.0, 0.999, 1.0], Some([0.0, 0.0, 0.0, 1.0, 1.0, 1.0])),
        ([0.0, 0.0, 0.0, 1.0, 0.01, 1.0], Some([0.0, 0.0, 0.0, 1.0, 0.0625, 1.0])),
        ([0.5, 0.0, 0.0, 0.5, 1.0, 1.0], Some([0.5, 0.0, 0.0, 0.5, 1.0, 1.0])),
        ([1.0, 0.0, 0.0, 2.0, 1.0, 1.0], None),
    ] {
        assert_eq!(
            boxes(&with_block(&own(BlockType::default().boxes([given])), "thing")),
            Vec::from_iter(kept)
        );
    }
}

#[test]
fn physics_and_search_agree_on_a_box_of_any_height() {
    for (height, top) in [(0.3, 1.25), (0.55, 1.5), (0.87, 1.875), (1.1, 2.0625)] {
        let content = own(BlockType::default().boxes([[0.13, 0.0, 0.21, 0.77, height, 0.9]]));
        let (terrain, on_top) = (with_block(&content, "thing"), at(2.5, top, 1.5));
        arrives(&terrain, zombie(), at(0.5, 1.0, 1.5), on_top);
        let mut body = body(zombie(), on_top + DVec3::Y);
        hold(&terrain, &mut body, Intent::default(), 20);
        assert_eq!(body.position, on_top);
    }
}

#[test]
fn a_body_that_the_game_stands_on_the_real_top_arrives() {
    let terrain = with_block(&own(BlockType::default().boxes([[0.0, 0.0, 0.0, 1.0, 0.3, 1.0]])), "thing");
    let (mut body, real_top) = (body(zombie(), at(1.5, 1.0, 1.5)), at(2.5, 1.3, 1.5));
    let path = path_between(&terrain, zombie(), body.position, real_top);
    let mut follower = Follower::new(path, &terrain, &body);
    body.place(&terrain, real_top, true, false);
    assert_eq!(follower.steer(&terrain, &body, 0.1), Steering::Arrived);
}

#[test]
fn sight_and_light_are_stopped_separately() {
    for (stops_sight, stops_light) in [(false, false), (false, true), (true, false), (true, true)] {
        let terrain = roofed(BlockType::default().stops_sight(stops_sight).stops_light(stops_light));
        let (below, above) = (at(1.5, 1.5, 1.5), at(1.5, 5.5, 1.5));
        assert_eq!(terrain.can_see(below, above), !stops_sight);
        assert_eq!(terrain.light(below, NOON) < 15, stops_light);
        assert!(terrain.first_solid(below, above).is_some());
    }
}

#[test]
fn a_block_with_no_boxes_can_stop_light() {
    let terrain = roofed(BlockType::new(Shape::Empty).stops_light(true));
    assert!(terrain.light(at(1.5, 1.5, 1.5), NOON) < 15);
}

#[test]
fn a_door_with_its_own_boxes_swings_after_a_save() {
    let (shut, open) = ([0.45, 0.0, 0.0, 0.55, 1.0, 1.0], [0.0, 0.0, 0.0, 1.0, 1.0, 0.1]);
    let door =
        BlockType::new(Shape::Door).boxes([shut]).variant(BlockVariant::when("open=true").boxes([open]));
    let mut terrain = reloaded(&with_block(&own(door), "thing"));
    assert!(terrain.set_open(AT, true));
    assert_eq!(boxes(&terrain), [open]);
    assert!(terrain.set_open(AT, false));
    assert_eq!(boxes(&terrain), [shut]);
}

#[test]
fn a_bad_block_is_refused_with_the_cause() {
    let many = format!("boxes = [{}]", "[0, 0, 0, 1, 1, 1],".repeat(129));
    for (keys, cause) in [
        ("boxes = [[0, 0, 0, 16, 16, 16]]", "`thing`: a box must be within 4 blocks"),
        ("boxes = [[0, 0, 0, nan, 1, 1]]", "`thing`: a box must be within 4 blocks"),
        ("boxes = [[0, 0, 0, 1, 1]]", "line 3"),
        ("boxes = [[0, 0, 0, 1, 1, 1, 1]]", "line 3"),
        (&many, "128 in all"),
        ("speed = 0", "`thing`: speed must be from 0.1 to 1"),
        (
            "variants = [{ when = 'hlaf=top' }]",
            "`thing`: in `when`: unknown block property `hlaf`; did you mean `half`?",
        ),
        ("variants = [{ when = 'half=tpo' }]", "unknown property value `tpo`"),
        ("variants = [{ when = 'half' }]", "`thing`: `when` must be like"),
        ("variants = [{ light = 16 }]", "light at most 15"),
        ("drawn_facing = 'east'", "expected `north` or `up`"),
    ] {
        let error = Content::standard()
            .extend_from_toml(&format!("[[blocks]]\nnames = 'thing'\n{keys}"))
            .unwrap_err()
            .to_string();
        assert!(error.contains(cause), "{error}");
    }
    let misspelt = BlockType::default().variant(BlockVariant::when("opne=true"));
    assert!(Content::empty().add_block("thing", misspelt).is_err());
}

#[test]
fn standard_blocks_follow_their_states() {
    assert_eq!(sixteenths("end_rod"), [[6.0, 0.0, 6.0, 10.0, 16.0, 10.0]]);
    assert_eq!(sixteenths("lightning_rod[facing=east]"), [[0.0, 6.0, 6.0, 16.0, 10.0, 10.0]]);
    assert_eq!(sixteenths("amethyst_cluster[facing=down]"), [[3.0, 9.0, 3.0, 13.0, 16.0, 13.0]]);
    assert_eq!(sixteenths("iron_chain[axis=z]"), [[6.5, 6.5, 0.0, 9.5, 9.0, 16.0]]);
    assert_eq!(sixteenths("big_dripleaf"), [[0.0, 11.0, 0.0, 16.0, 15.0, 16.0]]);
    let wall = sixteenths("brick_wall[up=false,east=low,west=low]");
    assert!(!wall.is_empty() && wall.iter().all(|it| (it[2], it[5]) == (5.0, 11.0)), "{wall:?}");
    assert!(sixteenths("firefly_bush").is_empty());
    let light = |state| with_block(&CONTENT, state).block(AT).unwrap().light();
    assert_eq!(
        ["soul_fire", "candle[candles=3,lit=true]", "candle", "light[level=4]"].map(light),
        [10, 9, 0, 4]
    );
    let opens = |state| with_block(&CONTENT, state).block(AT).unwrap().opens_by_hand();
    assert_eq!(["oak_trapdoor", "iron_trapdoor"].map(opens), [true, false]);
}
