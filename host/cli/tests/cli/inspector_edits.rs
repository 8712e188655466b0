//! What the inspector's page changes, what it is refused, and what the command makes of it.

use mobwright::Save;
use serde_json::{Value, json};

use crate::harness::{CROWD, Folder, HUNT, Printed, assert_has, built_brain, named};
use crate::page::{Inspected, Page};

#[track_caller]
fn swap(page: &Page, status: u16, query: &str) -> String {
    page.post(status, &format!("/internal/swap?{query}"), b"").to_string()
}

fn search_total(page: &Page, text: &str) -> Value {
    page.order(json!({ "do": "search", "text": text }))["total"].take()
}

#[test]
fn an_edit_stays_when_the_run_goes_on_from_its_tick() {
    let (command, page) = Inspected::start(&Folder::with_scenario(HUNT), "run s.toml");
    page.step(1, 10);
    page.order(json!({ "do": "choose", "name": "z" }));
    page.order(json!({ "do": "hurt", "who": "z", "amount": 5 }));
    page.step(10, 11);
    assert_eq!(page.step(11, 10)["mob"]["health"], 15.0);
    page.order(json!({ "do": "branch" }));
    let mob = page.step(10, 12)["mob"].take();
    assert_eq!((&mob["health"], named(mob["events"].as_array().unwrap(), "damage").len()), (&json!(15.0), 1));
    assert_eq!(page.step(12, 9)["mob"]["health"], 20.0);
    let hits = |printed: Printed| -> u32 {
        printed.out.split("In all: ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap()
    };
    assert_eq!(hits(command.finish(&page)), hits(Folder::with_scenario(HUNT).exits(0, "run s.toml")) + 1);
}

#[test]
fn after_a_branch_from_the_end_the_save_and_the_summary_are_of_the_run_on_the_page() {
    let folder = Folder::with_scenario(HUNT);
    folder.write(
        "twin.toml",
        format!("script = [{{ tick = 120, do = 'damage', who = 'z', amount = 99 }}]\n{HUNT}"),
    );
    let twin = folder.exits(0, "run twin.toml --save twin").out;
    let (command, page) = Inspected::start(&folder, "run s.toml --save kept");
    page.step(1, 200);
    page.step(200, 120);
    page.order(json!({ "do": "hurt", "who": "z", "amount": 99 }));
    let out = command.finish(&page).out;
    let summary = |out: &str| {
        let last = out.rsplit_once(".toml: 200 ticks in").unwrap().1;
        Vec::from_iter(last.lines().skip(1).take_while(|line| !line.starts_with("Wrote")).map(str::to_owned))
    };
    assert_eq!(summary(&out), summary(&twin));
    assert_has(&out, &["landed the first hit", "z was the first to die"]);
    assert!(folder.read("kept") == folder.read("twin"));
}

#[test]
fn an_edit_at_the_end_is_in_the_save() {
    let folder = Folder::with_scenario(HUNT);
    let (command, page) = Inspected::start(&folder, "run s.toml --save kept --ticks 5");
    page.step(1, 5);
    page.order(json!({ "do": "hurt", "who": "z", "amount": 99 }));
    command.finish(&page);
    assert_eq!(Save::from_bytes(&folder.read("kept")).unwrap().brain_names().count(), 0);
}

#[test]
fn a_swap_that_is_cancelled_first_is_never_made() {
    let (_command, page) = Inspected::start(&Folder::with_scenario(HUNT), "run s.toml");
    let cancel =
        |ticket: &str| page.order(json!({ "do": "cancel_swap", "ticket": ticket }))["cancelled"].take();
    page.at_tick(1);
    assert_eq!(cancel("a"), true);
    assert_has(&swap(&page, 409, "who=z&brain=coward&ticket=a"), &["cancelled"]);
    assert_eq!(search_total(&page, "coward"), 0);
    swap(&page, 200, "who=z&brain=coward&ticket=b");
    assert_eq!((cancel("b"), search_total(&page, "coward")), (json!(false), json!(1)));
}

#[test]
fn a_swap_for_all_who_run_a_brain_is_for_those_who_do_by_then() {
    let (_command, page) = Inspected::start(&Folder::with_scenario(CROWD), "run s.toml");
    page.step(1, 55);
    assert_has(&swap(&page, 200, "who=z-3&brain=skeleton&everyone=true&runs=zombie"), &["19 mobs took"]);
    assert_has(&swap(&page, 409, "who=z-3&brain=spider&everyone=true&runs=zombie"), &["no mob runs zombie"]);
    assert_eq!(search_total(&page, "coward"), 1);
}

#[test]
fn a_change_of_add_ons_that_is_for_no_mob_is_refused_and_keeps_the_later_ticks() {
    let (_command, page) = Inspected::start(&Folder::with_scenario(HUNT), "run s.toml");
    page.step(1, 20);
    page.step(20, 10);
    assert_has(&swap(&page, 409, "who=p&brain=shun_light"), &["p has no brain"]);
    page.refuses(409, r#"{"do":"detach","who":"z","add_on":"shun_light"}"#, "z has no add-on shun_light");
    assert_eq!(page.at_tick(10)["clock"]["latest"], 20);
}

#[test]
fn a_step_that_does_not_suit_a_brain_from_the_page_is_skipped_with_a_warning() {
    let step = "script = [{ tick = 9, do = 'set', who = 'z', key = 'fault', value = 7 }]";
    let folder = Folder::with_scenario(&format!("{step}\n{HUNT}"));
    let (command, page) = Inspected::start(&folder, "run s.toml");
    page.at_tick(1);
    swap(&page, 200, "who=z&brain=faulty");
    page.step(1, 20);
    assert_has(&command.finish(&page).err, &["s.toml:1:11: skipped on tick 9", "`fault`"]);
}

#[test]
fn a_swap_takes_a_component_before_lua_of_the_same_name() {
    // Several pairs, since a folder lists its files in any order.
    let (folder, names) = (Folder::with_scenario(HUNT), ["zombie", "a", "b", "c", "d", "e"]);
    for name in names {
        folder.write(&format!("brains/{name}.wasm"), built_brain("zombie"));
        folder.write(&format!("brains/{name}.lua"), "this is not Lua");
    }
    let (_command, page) = Inspected::start(&folder, "run s.toml --brains brains");
    page.at_tick(1);
    for name in names {
        assert_has(&swap(&page, 200, &format!("who=z&brain={name}")), &["1 mob took"]);
    }
}
