//! A game that has only some of the standard content.

use mobwright::world::{Content, Terrain};
use mobwright::*;
use mobwright_tests::{brain, brains};

use crate::game::*;

fn bare_world() -> Host {
    let content = r#"
        blocks = [{ names = "stone grass_block" }]
        kinds.imp = { width = 0.6, height = 1.8, health = 20, speed = 0.12, melee = 2 }
        kinds.player = { width = 0.6, height = 1.8, health = 20, speed = 0.2, tags = ["players"] }"#;
    let content = Content::from_toml(content).unwrap();
    let terrain = Terrain::flat(&content, IVec3::new(32, 8, 32)).unwrap();
    let mut host = Host::new(content, terrain, HostConfig::default());
    fill(&mut host, [0, 0, 0], [31, 0, 31], "grass_block");
    host
}

#[test]
fn every_stock_brain_runs_there_without_a_fault() {
    for name in "zombie coward skeleton spider playermob villager forager creeper wolf sheep guard".split(' ')
    {
        let (mut host, brain) = (bare_world(), brain(name));
        let brain = brain.with_powers(brain.manifest().powers());
        host.spawn(Spawn::new("imp", at(4.5, 4.5)).with_brain(&brain)).unwrap();
        player(&mut host, at(12.5, 4.5));
        let events = run(&mut host, 600);
        assert!(!events.iter().any(|it| matches!(it.kind, EventKind::Fault { .. })), "{name}: {events:#?}");
        assert!(name != "zombie" || blows(&events) > 0);
        assert!(name != "sheep" || has_feedback(&events, Reason::MissingInfrastructure), "there is no dirt");
    }
}

#[test]
fn a_name_that_is_not_standard_either_is_still_refused() {
    let zombie = brain("zombie").with_params_from_toml("prey = ['playrs']").unwrap();
    assert!(bare_world().check(&zombie).unwrap_err().to_string().contains("did you mean `players`"));
}

#[test]
fn a_search_for_a_standard_kind_that_it_lacks_finds_nobody() {
    let text = "return { name = 'a', keys = { found = 'integer' },
        hooks = { a = function(mob) mob:set('found', #mob:nearby(16, 'villager')) end } }";
    let (mut host, wasm) = (bare_world(), LuaSource::new("a.lua", text).component().unwrap());
    let brain = host.load(brains().engine(), "a", &wasm, &Limits::default()).unwrap();
    let who = host.spawn(Spawn::new("imp", at(4.5, 4.5)).with_brain(&brain)).unwrap();
    player(&mut host, at(6.5, 4.5));
    host.tick();
    assert_eq!(read(&host, who, "found"), Some(Value::Integer(0)));
}
