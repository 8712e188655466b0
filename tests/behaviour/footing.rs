//! Blocks that slow, hurt or bear a mob.

use mobwright_tests::{Play, check};
use serde_json::json;

/// A world of 12 x 12 x 9 in which the zombie `z` goes for the player `p`.
/// Under [`check`], `z` must strike `p` and never be hurt.
fn hunt(zombie: [f64; 3], player: [f64; 3], fill: &str, expect: &str) -> String {
    format!(
        r#"
        ticks = 500
        world = {{ size = [12, 12, 9], fill = [{fill}] }}
        spawn = [
          {{ name = "z", kind = "zombie", brain = "zombie", at = {zombie:?} }},
          {{ name = "p", kind = "player", at = {player:?}, health = 500 }},
        ]
        expect = [
          {{ event = "damage", mob = "p", by = "z", min = 5 }},
          {{ event = "damage", mob = "z", max = 0 }},
          {expect}
        ]
        "#
    )
}

#[test]
fn a_mob_walks_on_top_of_a_bridge_of_scaffolding() {
    let fill = r#"
        { from = [0, 1, 0], to = [2, 6, 8], block = "stone" },
        { from = [9, 1, 0], to = [11, 6, 8], block = "stone" },
        { from = [3, 6, 1], to = [8, 6, 1], block = "scaffolding" },"#;
    let text = hunt([1.5, 7.0, 1.5], [10.5, 7.0, 1.5], fill, "");
    check(&text);
    let mut play = Play::start(&text);
    while play.step() {
        assert_eq!(play.mob("z").position().y, 7.0);
    }
}

#[test]
fn a_mob_climbs_a_tower_of_scaffolding_from_inside() {
    let fill = r#"
        { from = [6, 1, 0], to = [11, 6, 8], block = "stone" },
        { from = [5, 1, 1], to = [5, 6, 1], block = "scaffolding" },"#;
    check(&hunt([1.5, 1.0, 1.5], [6.5, 7.0, 5.5], fill, ""));
}

#[test]
fn a_mob_climbs_out_of_a_shaft_that_ends_in_an_open_trapdoor() {
    let fill = r#"
        { from = [0, 6, 0], to = [11, 6, 8], block = "glass" },
        { from = [5, 1, 1], to = [5, 5, 1], block = "ladder[facing=west]" },
        { from = [5, 6, 1], block = "oak_trapdoor[facing=west,half=top,open=true]" },"#;
    check(&hunt([1.5, 1.0, 1.5], [1.5, 7.0, 5.5], fill, ""));
}

#[test]
fn a_mob_goes_round_blocks_that_trap_or_hurt() {
    for block in ["cobweb", "powder_snow", "wither_rose", "sweet_berry_bush"] {
        let fill = format!("{{ from = [4, 1, 0], to = [7, 1, 3], block = '{block}' }}");
        let in_it = "{ state = 'z', near = [6, 1, 1.5], within = 2.5, max = 0 }";
        check(&hunt([1.5, 1.0, 1.5], [10.5, 1.0, 1.5], &fill, in_it));
    }
}

#[test]
fn a_mob_pushes_through_cobwebs_when_there_is_no_way_round() {
    let first_blow = |block: &str| {
        let fill = format!("{{ from = [4, 1, 0], to = [7, 1, 8], block = '{block}' }}");
        let play = Play::through(&hunt([1.5, 1.0, 1.5], [10.5, 1.0, 1.5], &fill, ""));
        assert!(play.matching(json!({ "reason": "stuck" })).is_empty());
        play.ticks(json!({ "event": "damage", "mob": "p" }))[0]
    };
    // The 4.6 blocks in which it touches a web take 33 ticks at its full speed, and four times that here.
    assert!((95..125).contains(&(first_blow("cobweb") - first_blow("air"))));
}

#[test]
fn powder_snow_wither_roses_and_magma_hurt() {
    check(
        r#"
        ticks = 100
        rules.wither_damage = 0.5
        world.size = [16, 8, 16]
        world.fill = [
          { from = [2, 1, 8], block = "powder_snow" },
          { from = [5, 1, 8], block = "wither_rose" },
          { from = [8, 0, 8], block = "magma_block" },
        ]
        spawn = [
          { name = "snow", kind = "player", at = [2.5, 1, 8.5] },
          { name = "rose", kind = "player", at = [5.5, 1, 8.5] },
          { name = "magma", kind = "player", at = [8.5, 1, 8.5] },
        ]
        expect = [
          { event = "damage", mob = "snow", cause = "freeze", amount = 1, min = 10, max = 10 },
          { event = "damage", mob = "rose", cause = "wither", amount = 0.5, min = 10, max = 10 },
          { event = "damage", mob = "magma", cause = "fire", min = 10, max = 10 },
        ]
        "#,
    );
}

#[test]
fn a_mob_that_strikes_from_a_ladder_keeps_hold_of_it() {
    let fill = r#"
        { from = [6, 1, 1], to = [6, 6, 1], block = "glass" },
        { from = [5, 1, 1], to = [5, 6, 1], block = "ladder[facing=west]" },"#;
    let mut play = Play::start(&hunt([1.5, 1.0, 1.5], [6.5, 7.0, 1.5], fill, ""));
    let mut highest = 0.0;
    while play.step() {
        let height = play.mob("z").position().y;
        assert!(height >= highest, "it slid from {highest} to {height}");
        highest = height;
    }
    assert!(highest < 7.0 && play.ticks(json!({ "event": "damage", "mob": "p" })).len() > 10, "{highest}");
}

#[test]
fn a_villager_works_beside_a_job_site_of_any_shape() {
    for block in ["composter", "cauldron", "grindstone[face=floor]", "grindstone", "lectern", "brewing_stand"]
    {
        let mut play = Play::start(&format!(
            "ticks = 400\ntime = 2000\nworld = {{ size = [16, 8, 16], fill = [{{ from = [12, 1, 4], block = '{block}' }}] }}\n\
            spawn = [{{ name = 'v', kind = 'villager', brain = 'villager', at = [4.5, 1, 4.5] }}]"
        ));
        while play.matching(json!({ "event": "action_start", "action": "work" })).is_empty() {
            assert!(play.step(), "it never worked at a {block}");
        }
        let position = play.mob("v").position();
        assert!(position.y == 1.0 && position.distance([12.5, 1.0, 4.5].into()) > 0.8, "{block}: {position}");
    }
}

#[test]
fn a_mob_gains_the_ledges_that_its_kind_can() {
    for (legs, wall, gets_over) in [
        ("", 2, false),
        (", jump = 2", 2, true),
        (", jump = 0", 1, false),
        (", step = 1.1, jump = 0", 1, true),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let content = folder.path().join("legs.toml");
        let kind = format!(
            "[kinds]\nzombie = {{ width = 0.6, height = 1.95, health = 20, speed = 0.12, melee = 3{legs} }}"
        );
        std::fs::write(&content, kind).unwrap();
        let fill = format!("{{ from = [5, 1, 0], to = [6, {wall}, 8], block = 'glass' }}");
        let hunt = hunt([1.5, 1.0, 1.5], [10.5, 1.0, 1.5], &fill, "");
        let play = Play::through(&format!("content = {content:?}\n{hunt}"));
        assert_eq!(!play.ticks(json!({ "event": "damage", "mob": "p" })).is_empty(), gets_over, "{legs}");
    }
}
