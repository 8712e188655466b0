use mobwright_world::*;

use crate::support::*;

#[test]
fn lookups_ignore_case_and_prefix_and_suggest_the_nearest_name() {
    assert_eq!(CONTENT.kind_id("Minecraft:ZOMBIE"), CONTENT.kind_id("zombie"));
    let error = CONTENT.kind_id("zombi").unwrap_err();
    assert_eq!(error.to_string(), "unknown kind `zombi`; did you mean `zombie`?");
    assert_eq!(CONTENT.item_id("bred").unwrap_err().nearest.as_deref(), Some("bread"));
    assert_eq!(CONTENT.kind_id("\u{1b}[2J").unwrap_err().to_string(), r"unknown kind `\u{1b}[2J`");
}

#[test]
fn tags_and_numbers_are_data() {
    let kinds = CONTENT.kinds_matching("hostiles").unwrap();
    let names: Vec<_> = kinds.iter().map(|&id| CONTENT.kind(id).name.as_str()).collect();
    assert_eq!(names, ["skeleton", "spider", "zombie"]);
    let number = |item, name| CONTENT.item(CONTENT.item_id(item).unwrap()).number(name);
    assert_eq!(number("iron_axe", "damage"), Some(9.0));
    assert_eq!(number("golden_apple", "nutrition"), Some(10.0));
    assert_eq!(number("bread", "damage"), None);
}

#[test]
fn a_game_extends_and_replaces_entries_and_ids_stay_valid() {
    let mut content = Content::standard();
    let zombie = content.kind_id("zombie").unwrap();
    let text = "\u{feff}[kinds]\r\nZombie = { width = 1, height = 2, health = 40, speed = 0.1 }\r\n\
        ant = { width = 0.2, height = 0.2, health = 1, speed = 0.1, tags = ['hostiles'] }\r\n\
        [[blocks]]\r\nnames = '{color}_brazier'\r\nlight = 12\r\nhazard = 'fire'\r\n";
    content.extend_from_toml(text).unwrap();
    assert_eq!(content.kind(zombie).health, 40.0);
    assert!(content.kinds_matching("hostiles").unwrap().contains(&content.kind_id("ant").unwrap()));

    let mut terrain = Terrain::flat(&content, IVec3::splat(4)).unwrap();
    let brazier = terrain.block_id(&content, "red_brazier").unwrap();
    terrain.set_block(IVec3::ONE, brazier).unwrap();
    assert!(terrain.block(IVec3::ONE).unwrap().is_hazard());
    assert_eq!(terrain.light(at(2.5, 1.0, 1.5), 18_000), 11);
}

#[test]
fn bad_content_is_refused_and_changes_nothing() {
    let mut content = Content::standard();
    for (text, cause) in [
        ("[kinds]\nant = { width = nan, height = 1, health = 1, speed = 0 }", "`ant`: width must be"),
        ("[kinds]\nant = { widht = 1 }", "line 2"),
        ("[items]\nrock = { damage = inf }", "`rock`: numbers must be finite"),
        ("[[blocks]]\nnames = 'sun'\nlight = 16", "`sun`: height must be"),
        ("[[blocks]]\nnames = '{colour}_rug'", "did you mean `color`?"),
        ("[words]\nloop = '{loop}'\n[[blocks]]\nnames = '{loop}'", "too many names"),
    ] {
        let message = content.extend_from_toml(text).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(postcard::to_stdvec(&content), postcard::to_stdvec(&*CONTENT));
}
