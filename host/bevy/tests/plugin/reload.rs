//! A brain whose file changes.

use crate::game::*;

#[test]
fn a_file_that_changes_is_swapped_in_and_a_half_written_one_is_not() {
    let folder = tempfile::Builder::new().prefix("my mods é").tempdir().unwrap();
    let root = folder.path().canonicalize().unwrap();
    let file = root.join("brains/tally.wasm");
    std::fs::create_dir(root.join("brains")).unwrap();
    std::fs::write(&file, wasm("tally_v1")).unwrap();
    let mut game = Game::with_assets(Bodies::Host, &root, true);
    let roomy = |limits: &mut mobwright::Limits| limits.cooldowns = 99;
    let brain = game.server().load_builder().with_settings(roomy).load("brains/tally.wasm");
    let mob = game.spawn((Mob::new("zombie", brain.clone()), at(4.5, 4.5)));
    game.wait_until(|game| !game.heard().spawned.is_empty());
    let born = game.host().now() - 1;
    assert_eq!(game.view(mob).brain(), Some("brains/tally"));

    let next = wasm("tally_v2");
    std::fs::write(&file, &next[..next.len() / 2]).unwrap();
    game.wait_until(|game| game.server().load_state(&brain).is_failed());
    let late = game.spawn((Mob::new("zombie", brain.clone()), at(8.5, 4.5)));
    game.run(2);
    assert_eq!((game.tally(mob), &*game.tally(late)), ((game.host().now() - born).to_string(), "2"));

    std::fs::write(&file, &next).unwrap();
    game.wait_until(|game| game.tally(mob).contains('+'));
    assert_eq!(game.tally(mob), format!("{} + 1", game.host().now() - born - 1));
    assert!(game.tally(late).ends_with("+ 1") && game.heard().errors.is_empty());
    assert_eq!(game.assets().get(&brain).unwrap().brain().limits().cooldowns, 99);
}

#[test]
fn a_lua_brain_is_loaded_with_its_modules_and_again_when_one_changes() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path().canonicalize().unwrap();
    let module = root.join("brains/word/init.lua");
    std::fs::create_dir_all(module.parent().unwrap()).unwrap();
    std::fs::write(&module, "return 'one'").unwrap();
    let text = "\u{feff}local word = require('word') -- require('nothing')\r\n\
        return { name = 'a', keys = { tally = 'text' }, hooks = { say = function(mob) mob:set('tally', word) end } }";
    std::fs::write(root.join("brains/Talker.LUA"), text).unwrap();
    let mut game = Game::with_assets(Bodies::Host, &root, true);
    let brain = game.server().load("brains/Talker.LUA");
    let mob = game.spawn((Mob::new("zombie", brain.clone()), at(4.5, 4.5)));
    game.wait_until(|game| !game.heard().spawned.is_empty() || !game.heard().errors.is_empty());
    game.run(1);
    assert_eq!((game.view(mob).brain(), &*game.tally(mob)), (Some("brains/Talker"), "one"));

    std::fs::write(&module, "\nreturn +").unwrap();
    game.wait_until(|game| format!("{:?}", game.server().load_state(&brain)).contains("word/init.lua:2: "));
    std::fs::write(&module, "return 'two'").unwrap();
    game.wait_until(|game| game.tally(mob) == "two");
}
