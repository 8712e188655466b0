//! What the inspector's page can find and look at.

use serde_json::{Value, json};

use crate::harness::{CROWD, Folder, HUNT, assert_has, hunt_with_brain};
use crate::page::{Inspected, PAGE_HEADER};

#[test]
fn a_box_has_each_blocks_shape_and_nothing_outside_the_world() {
    let fill = "[[world.fill]]\nfrom = [1, 1, 0]\nblock = 'oak_slab'";
    let (_command, page) = Inspected::start(&Folder::with_scenario(&format!("{HUNT}{fill}")), "run s.toml");
    page.at_tick(1);
    let blocks = page.order(json!({ "do": "blocks", "low": [-1, 0, 0], "size": [4, 2, 1] }));
    assert_eq!(blocks["runs"], json!([0, 1, 1, 3, 0, 1, 2, 1, 3, 1, 2, 1]));
    let shapes =
        blocks["palette"].as_array().unwrap().iter().map(|shape| json!([shape["air"], shape["boxes"]]));
    let up_to = |top: f64| json!([false, [[0.0, 0.0, 0.0, 1.0, top, 1.0]]]);
    assert_eq!(Vec::from_iter(shapes), [up_to(1.0), json!([true, []]), up_to(0.5)]);
}

#[test]
fn a_search_takes_any_part_of_a_name_kind_brain_or_goal_in_any_case() {
    let (_command, page) = Inspected::start(&Folder::with_scenario(CROWD), "run s.toml");
    page.step(1, 80);
    let search = |text: &str| page.order(json!({ "do": "search", "text": text }));
    let total = |text: &str| search(text)["total"].as_u64().unwrap();
    assert_eq!(["", "LATE", "layer", " zomb  Late", "nothing"].map(total), [27, 5, 2, 5, 0]);
    assert_eq!([&search("COWARD")["found"][0]["name"], &search("Z-1")["found"][0]["name"]], ["z-3", "z-1"]);
    let hunters = search("hunt_t")["found"].take();
    assert!(
        !hunters[0].is_null() && hunters.as_array().unwrap().iter().all(|it| it["doing"] == "hunt_target")
    );

    let next = |order: Value| {
        page.order(order);
        page.at_tick(80)["chosen"].take()
    };
    assert_eq!(next(json!({ "do": "choose_next" })), "z-0");
    assert_eq!(next(json!({ "do": "choose_next", "back": true })), "late-4");
    assert_eq!(next(json!({ "do": "choose_next", "text": "player" })), "p-0");
    assert_eq!(next(json!({ "do": "choose_next" })), "late-0");
    page.refuses(409, r#"{"do":"choose_next","text":"nothing"}"#, "no entity matches");
}

#[test]
fn a_fault_is_listed_with_nobody_chosen_and_leads_to_its_mob_even_after_that_has_died() {
    let script = "script = [{ tick = 30, do = 'set', who = 'z', key = 'fault', value = 'trap' },
        { tick = 40, do = 'damage', who = 'z', by = 'p', amount = 99 }]";
    let folder = Folder::with_scenario(&format!("{script}\n{}", hunt_with_brain("faulty")));
    let (_command, page) = Inspected::start(&folder, "run s.toml");
    let case = page.step(1, 60)["trouble"]["groups"][0]["cases"][0].take();
    page.order(json!({ "do": "choose", "name": "z" }));
    assert_eq!(page.at_tick(60)["gone"]["killer"], "p");

    page.order(json!({ "do": "visit", "name": case["mob"], "tick": case["seek"] }));
    let world = page.at_tick(31);
    assert_has(
        world["mob"]["mind"]["absence"].as_str().unwrap(),
        &["held back until tick 50", "told to trap"],
    );
    assert!(world["gone"].is_null());
    page.order(json!({ "do": "present" }));
    assert_eq!(page.at_tick(60)["gone"]["tick"], 40);
}

#[test]
fn a_page_of_another_run_can_read_the_state_but_change_nothing() {
    let folder = Folder::with_scenario(HUNT);
    let [(_first, old), (_second, page)] = [(); 2].map(|()| Inspected::start(&folder, "run s.toml"));
    assert_ne!(old.at_tick(1)["ground"], page.at_tick(1)["ground"]);
    let [stale, own] = [&old, &page].map(|page| page.order(json!({ "do": "state" }))["run"].take());
    let status = |run: &Value, path: &str, body: &[u8]| {
        page.send("POST", path, &[PAGE_HEADER, ("X-Mobwright-Run", run.as_str().unwrap())], body).status()
    };
    let hurt = br#"{"do":"hurt","who":"z","amount":5}"#;
    assert_eq!(status(&stale, "/internal", hurt), 412);
    assert_eq!(status(&stale, "/internal/swap?who=z&brain=coward", b""), 412);
    assert_eq!(status(&stale, "/internal", br#"{"do":"state"}"#), 200);
    assert_eq!(status(&own, "/internal", hurt), 200);
    page.order(json!({ "do": "choose", "name": "z" }));
    let mob = page.at_tick(1)["mob"].take();
    assert_eq!((&mob["health"], &mob["mind"]["brain"]), (&json!(15.0), &json!("zombie")));
}

#[test]
fn the_present_is_reached_while_playing_and_play_goes_on() {
    let folder = Folder::with_scenario(&HUNT.replace("ticks = 200", "ticks = 200000"));
    let (_command, page) = Inspected::start(&folder, "run s.toml");
    page.step(1, 300);
    page.order(json!({ "do": "seek", "tick": 5 }));
    page.at_tick(5);
    page.order(json!({ "do": "play" }));
    page.order(json!({ "do": "present" }));
    let clock = page.order(json!({ "do": "state" }))["world"]["clock"].take();
    assert_eq!((&clock["tick"], &clock["paused"]), (&clock["latest"], &json!(false)));
}
