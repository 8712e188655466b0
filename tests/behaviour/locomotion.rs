//! Bodies that fly and swim, under brains that were written for walkers.

use mobwright::world::{Content, Terrain};
use mobwright::{Host, HostConfig, IVec3, Limits, Spawn};
use mobwright_tests::{assemble, check};

use crate::*;

const CREATURES: &str = "content = 'behaviour/creatures.toml'";

/// Two pools that are 5 deep, with a dam between them and a bank at y = 6.
const POOLS: &str = r#"
    world.size = [32, 14, 16]
    world.fill = [
      { from = [0, 1, 0], to = [31, 5, 15], block = "stone" },
      { from = [1, 1, 1], to = [16, 5, 14], block = "water" },
      { from = [9, 1, 1], to = [9, 5, 14], block = "stone" },
    ]
"#;

#[test]
fn a_flyer_of_any_size_finds_the_window_that_it_fits() {
    check(&format!(
        r#"{CREATURES}
        ticks = 400
        world.size = [24, 16, 20]
        world.fill = [
          {{ from = [10, 1, 0], to = [10, 15, 19], block = "stone" }},
          {{ from = [10, 3, 3], block = "air" }},
          {{ from = [10, 10, 14], to = [10, 12, 16], block = "air" }},
          {{ from = [18, 1, 5], to = [18, 6, 5], block = "stone" }},
        ]
        spawn = [
          {{ name = "wasp", kind = "wasp", brain = "zombie", at = [3.5, 1, 3.5] }},
          {{ name = "roc", kind = "roc", brain = "zombie", at = [4.5, 1, 8.5] }},
          {{ name = "p", kind = "player", at = [18.5, 7, 5.5], health = 900 }},
        ]
        expect = [
          {{ event = "damage", by = "wasp", min = 8 }},
          {{ event = "damage", by = "roc", min = 8 }},
          {{ state = "roc", near = [10.5, 10, 15.5], within = 1 }},
          {{ event = "feedback", reason = "no_path", max = 0 }},
          {{ event = "feedback", reason = "stuck", max = 0 }},
        ]"#
    ));
}

#[test]
fn a_flyer_hovers_and_falls_only_while_its_ai_is_off() {
    check(&format!(
        r#"{CREATURES}
        ticks = 200
        world.size = [16, 16, 16]
        spawn = [
          {{ name = "m", kind = "wasp", brain = "puppet", at = [4.5, 9, 4.5] }},
          {{ name = "prop", kind = "wasp", at = [9.5, 9, 9.5] }},
        ]
        script = [
          {{ tick = 50, do = "set_ai", who = "m", on = false }},
          {{ tick = 100, do = "set_ai", who = "m", on = true }},
          {{ tick = 100, do = "walk", who = "m", to = [12.5, 12, 2.5] }},
        ]
        expect = [
          {{ state = "m", near = [4.5, 9, 4.5], within = 0.001, min = 50, max = 50 }},
          {{ event = "damage", mob = "m", cause = "fall", amount = 5, min = 1, max = 1 }},
          {{ state = "m", on_ground = true, tick = 99 }},
          {{ state = "m", near = [12.5, 12, 2.5], within = 0.05, tick = 199 }},
          {{ state = "prop", near = [9.5, 9, 9.5], within = 0.001, min = 200 }},
        ]"#
    ));
}

#[test]
fn a_swarm_over_lava_and_water_stays_dry_and_unhurt() {
    let mut play = Play::start(&format!(
        r#"{CREATURES}
        ticks = 300
        world.size = [20, 8, 20]
        world.fill = [
          {{ from = [6, 1, 0], to = [8, 3, 14], block = "lava" }},
          {{ from = [11, 1, 5], to = [13, 7, 19], block = "water" }},
          {{ from = [16, 1, 8], to = [16, 2, 12], block = "fire" }},
        ]
        spawn = [{{ name = "p", kind = "player", at = [17.5, 1, 10.5], health = 90000 }}, {}]"#,
        (0..40)
            .map(|n| format!(
                "{{ name = 'w{n}', kind = 'wasp', brain = 'zombie', at = [2.5, 1, {}.5] }},",
                n % 20
            ))
            .collect::<String>()
    ));
    while play.step() {
        let wasps = play.host().entities().filter(|it| it.kind() == "wasp");
        assert_eq!(wasps.filter(|it| it.health() == 10.0 && it.get("@in_water") == Some(NO)).count(), 40);
    }
    assert!(play.matching(serde_json::json!({ "event": "damage", "mob": "p" })).len() > 50);
}

#[test]
fn a_body_that_is_out_of_its_air_or_water_goes_back_whatever_its_brain_does() {
    check(&format!(
        r#"{CREATURES}{POOLS}
        ticks = 150
        spawn = [
          {{ name = "wet", kind = "wasp", brain = "puppet", at = [4.5, 2, 4.5] }},
          {{ name = "singed", kind = "wasp", brain = "puppet", at = [25.5, 6, 2.5] }},
          {{ name = "near", kind = "pike", brain = "puppet", at = [21.5, 6, 4.5] }},
          {{ name = "busy", kind = "pike", brain = "zombie", at = [20.5, 8, 9.5] }},
          {{ name = "far", kind = "pike", brain = "zombie", at = [29.5, 6, 12.5] }},
          {{ name = "off", kind = "pike", brain = "puppet", at = [18.5, 6, 13.5] }},
        ]
        script = [
          {{ tick = 0, do = "set_ai", who = "off", on = false }},
          {{ tick = 20, do = "fill", from = [24, 6, 1], to = [26, 7, 3], block = "fire" }},
        ]
        expect = [
          {{ state = "wet", in_water = false, ticks = [50, 149], min = 100 }},
          {{ state = "singed", near = [25.5, 6, 2.5], within = 1.8, ticks = [50, 149], max = 0 }},
          {{ state = "singed", tick = 149 }},
          {{ state = "near", in_water = true, ticks = [70, 149], min = 80 }},
          {{ state = "busy", in_water = true, ticks = [70, 149], min = 80 }},
          {{ state = "far", near = [29.5, 6, 12.5], within = 0.001, min = 150 }},
          {{ state = "off", near = [18.5, 6, 13.5], within = 0.001, min = 150 }},
        ]"#
    ));
}

#[test]
fn a_swimmer_stays_in_its_pool_where_an_amphibious_body_crosses_the_dam() {
    check(&format!(
        r#"{CREATURES}{POOLS}
        ticks = 500
        spawn = [
          {{ name = "pike", kind = "pike", brain = "zombie", at = [6.5, 4, 2.5] }},
          {{ name = "frog", kind = "frog", brain = "zombie", at = [2.5, 1, 12.5] }},
          {{ name = "still", kind = "frog", brain = "scout", at = [1.5, 3, 1.5], tick = 490 }},
          {{ name = "p", kind = "player", at = [13.5, 1, 4.5], health = 500 }},
        ]
        script = [{{ tick = 300, do = "teleport", who = "p", to = [24.5, 6, 8.5] }}]
        expect = [
          {{ state = "pike", in_water = false, max = 0 }},
          {{ event = "feedback", mob = "pike", reason = "no_path" }},
          {{ event = "damage", by = "pike", max = 0 }},
          {{ event = "damage", by = "frog", ticks = [0, 299], min = 3 }},
          {{ event = "damage", by = "frog", ticks = [330, 499], min = 2 }},
          {{ state = "still", near = [1.5, 3, 1.5], within = 0.001, min = 10 }},
        ]"#
    ));
}

#[test]
fn a_coward_flees_through_the_air_or_the_water() {
    check(&format!(
        r#"{CREATURES}
        ticks = 200
        world.size = [48, 40, 12]
        world.fill = [
          {{ from = [0, 1, 0], to = [47, 6, 5], block = "water" }},
          {{ from = [40, 1, 7], to = [44, 20, 11], block = "stone" }},
          {{ from = [41, 1, 8], to = [43, 20, 10], block = "air" }},
        ]
        spawn = [
          {{ name = "pike", kind = "pike", brain = "coward", at = [6.5, 3, 2.5] }},
          {{ name = "diver", kind = "player", at = [3.5, 1, 2.5] }},
          {{ name = "wasp", kind = "wasp", brain = "coward", at = [42.5, 2, 9.5] }},
          {{ name = "caver", kind = "player", at = [41.5, 1, 8.5] }},
        ]
        expect = [
          {{ state = "pike", in_water = false, max = 0 }},
          {{ event = "action_stop", mob = "pike", action = "flee", status = "success" }},
          {{ event = "action_stop", mob = "wasp", action = "flee", status = "success" }},
        ]"#
    ));
}

#[test]
fn a_wanderer_keeps_to_its_air_or_water_and_uses_its_height() {
    let mut play = Play::start(&format!(
        r#"{CREATURES}{POOLS}
        ticks = 900
        spawn = [
          {{ name = "wasp", kind = "wasp", brain = "zombie", at = [20.5, 6, 8.5] }},
          {{ name = "pike", kind = "pike", brain = "zombie", at = [4.5, 3, 8.5] }},
          {{ name = "frog", kind = "frog", brain = "zombie", at = [16.5, 3, 8.5] }},
        ]"#
    ));
    let mut heights = [(); 3].map(|()| (f64::MAX, f64::MIN));
    while play.until(50).step() {
        for (name, (low, high)) in ["wasp", "pike", "frog"].into_iter().zip(&mut heights) {
            let y = play.mob(name).position().y;
            (*low, *high) = (low.min(y), high.max(y));
        }
    }
    assert!(
        matches!(heights, [(7.0..8.5, 9.5..=11.0), (1.0..2.5, 4.0..=5.6), (..5.6, 6.0..)]),
        "{heights:?}"
    );
}

#[test]
fn a_brain_sets_the_heights_that_it_wanders_at() {
    let brain = |min: f64, max: f64| {
        let source = format!(
            r#"(func $tree
  (call $with (text "min_height") (f64.const {min}))
  (call $with (text "max_height") (f64.const {max}))
  (call $typed (text "node") (text "") (text "action"))
  (call $with_text (text "action") (text "stroll")))
;; replace: (f64.const 7) => (f64.const 500)
"#
        );
        assemble::prepare("soarer", &assemble::over_template(&source), &Limits::default())
    };
    let refusal = brain(9.0, 8.0).unwrap_err().to_string();
    assert!(refusal.contains("`min_height` is 9, which is above the `max_height` of 8"), "{refusal}");

    let mut content = Content::standard();
    content.extend_from_toml(include_str!("creatures.toml")).unwrap();
    let terrain = Terrain::flat(&content, IVec3::new(32, 32, 32)).unwrap();
    let mut host = Host::new(content, terrain, HostConfig::default());
    let spawn = Spawn::new("wasp", DVec3::new(16.5, 1.0, 16.5)).with_brain(&brain(12.0, 14.0).unwrap());
    let wasp = host.spawn(spawn).unwrap();
    for tick in 0..400 {
        host.tick();
        let y = host.entity(wasp).unwrap().position().y;
        assert!(tick < 100 || (12.9..=15.0).contains(&y), "at {y} on tick {tick}");
    }
}

#[test]
fn a_swimmer_investigates_a_sighting_on_the_bank_from_the_water() {
    check(&format!(
        r#"{CREATURES}{POOLS}
        ticks = 160
        spawn = [
          {{ name = "m", kind = "pike", brain = "puppet", at = [11.5, 5, 8.5] }},
          {{ name = "p", kind = "player", at = [18.5, 6, 8.5] }},
        ]
        script = [
          {{ tick = 20, do = "despawn", who = "p" }},
          {{ tick = 21, do = "set", who = "m", key = "propose", value = "seek" }},
        ]
        expect = [
          {{ event = "action_stop", mob = "m", action = "seek", status = "success" }},
          {{ state = "m", near = [16.5, 5.5, 8.5], within = 1.2, tick = 159 }},
        ]"#
    ));
}

#[test]
fn a_crawlers_brain_and_a_swimmers_do_no_harm_in_a_flying_body() {
    check(&format!(
        r#"{CREATURES}{POOLS}
        ticks = 200
        time = 18000
        spawn = [
          {{ name = "spider", kind = "wasp", brain = "spider", at = [4.5, 10, 4.5] }},
          {{ name = "scout", kind = "wasp", brain = "scout", at = [4.5, 3, 12.5], blackboard = {{ swim = true }} }},
          {{ name = "p", kind = "player", at = [20.5, 6, 8.5], health = 500 }},
        ]
        expect = [
          {{ event = "damage", by = "spider", min = 3 }},
          {{ event = "action_stop", mob = "scout", action = "swim", status = "success", min = 1, max = 1 }},
          {{ state = "scout", in_water = false, tick = 199 }},
        ]"#
    ));
}

#[test]
fn a_small_flyer_reaches_a_block_that_stands_on_legs() {
    check(
        r#"
        ticks = 300
        time = 18000
        world.size = [12, 8, 8]
        world.fill = [
          { from = [7, 1, 3], block = "red_bed[part=foot,facing=east]" },
          { from = [8, 1, 3], block = "red_bed[part=head,facing=east]" },
        ]
        spawn = [{ name = "bat", kind = "bat", brain = "villager", at = [2.5, 1, 3.5] }]
        expect = [{ state = "bat", action = "sleep", tick = 299 }]
        "#,
    );
}
