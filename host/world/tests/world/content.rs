//! Kinds, items and blocks, from code and from TOML.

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
    assert_eq!(names, ["skeleton", "spider", "zombie", "creeper"]);
    let number = |item, name| CONTENT.item(CONTENT.item_id(item).unwrap()).number(name);
    assert_eq!(number("iron_axe", "damage"), Some(9.0));
    assert_eq!(number("golden_apple", "nutrition"), Some(10.0));
    assert_eq!(number("bread", "damage"), None);
}

#[test]
fn an_items_figures_may_be_in_any_letter_case() {
    let mut content = Content::from_toml("[items]\nclub = { Damage = 5 }").unwrap();
    content.add_item(Item::new("mace").with("DAMAGE", 5.0)).unwrap();
    for (_, item) in content.items() {
        assert_eq!(Vec::from_iter(item.numbers()), [("damage", 5.0)]);
        assert_eq!(item.number("Damage"), Some(5.0));
    }
}

#[test]
fn letter_case_changes_no_id_and_no_entry() {
    let stored = |[wolf, club]: [&str; 2]| {
        let body = "{ width = 1, height = 1, health = 1, speed = 0 }";
        let text = format!(
            "[kinds]\nant = {body}\n{wolf} = {body}\n[items]\n'axe club' = {{}}\n{club} = {{ damage = 2 }}"
        );
        postcard::to_stdvec(&Content::from_toml(&text).unwrap()).unwrap()
    };
    assert_eq!(stored(["Wolf", "CLUB"]), stored(["wolf", "club"]));
}

#[test]
fn a_familys_ending_may_have_its_underscore() {
    let content = Content::from_toml("[[blocks]]\nfamilies = '_lamp torch'\nlight = 9").unwrap();
    let mut terrain = Terrain::unbounded(0..8).unwrap();
    let lights = ["mod:oil_lamp", "mod:oil_torch", "mod:clamp"].map(|name| {
        let (id, _) = terrain.intern_block(&content, name).unwrap();
        terrain.load_chunk(IVec2::ZERO, &[id], &[0; 256]).unwrap();
        terrain.block(IVec3::ZERO).unwrap().light()
    });
    assert_eq!(lights, [9, 9, 0]);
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
    assert_eq!(terrain.light(at(2.5, 1.0, 1.5), MIDNIGHT), 11);
}

#[test]
fn bad_content_is_refused_and_changes_nothing() {
    let mut content = Content::standard();
    for (text, cause) in [
        ("[kinds]\nant = { width = nan, height = 1, health = 1, speed = 0 }", "`ant`: width must be"),
        ("[kinds]\nant = { widht = 1 }", "line 2"),
        (
            "[kinds]\nant = { locomotion = 'flying' }",
            "`flying`, expected one of `walk`, `fly`, `swim`, `amphibious`",
        ),
        ("[kinds]\nant = { width = 1, height = 1, health = 1, speed = 0, step = -1 }", "`ant`: step must be"),
        (
            "[kinds]\nant = { width = 1, height = 1, health = 1, speed = 0, jump = nan }",
            "`ant`: jump must be",
        ),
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

#[test]
fn a_game_defines_everything_in_code() {
    let mut content = Content::empty();
    let wolf = content.add_kind(Kind::new("Wolf", 0.6, 0.85).tag("Animals")).unwrap();
    assert_eq!(content.add_kind(Kind::new("wolf", 0.6, 0.85).health(8.0).tag("Animals")).unwrap(), wolf);
    assert!(content.add_kind(Kind::new("wolf", 9.0, 1.0)).unwrap_err().to_string().contains("`wolf`: width"));
    assert!(content.add_item(Item::new("club").with("damage", f64::NAN)).is_err());
    assert!(content.add_block("sun", BlockType::new(Shape::Box).light(16)).is_err());
    assert!(content.add_block(" ", BlockType::new(Shape::Box)).is_err());
    content.add_block("Hatch", BlockType::new(Shape::Door)).unwrap();
    content.add_block_property("paint", &["red"]);

    let content = reloaded(&content);
    assert_eq!((content.kind(wolf).health, content.item_count()), (8.0, 0));
    assert_eq!(content.kinds_matching("animals").unwrap(), [wolf]);
    let mut terrain = Terrain::unbounded(0..8).unwrap();
    let palette = ["air", "hatch[facing=east,half=lower,paint=red]"];
    terrain.load_named_chunk(&content, IVec2::ZERO, &palette, &[1; 256]).unwrap();
    assert!(terrain.set_open(IVec3::ZERO, true));
    assert!(terrain.block_id(&content, "hatch[facing=sideways]").is_err());
}

#[test]
fn a_kind_keeps_its_way_of_moving_through_a_save() {
    let text = "[kinds]\nfrog = { width = 1, height = 1, health = 1, speed = 0, locomotion = 'Amphibious', jump = 3 }";
    let mut content = Content::from_toml(text).unwrap();
    content.add_kind(Kind::new("moth", 0.5, 0.5).locomotion(Locomotion::Fly).step(1.1).jump(0.0)).unwrap();
    let content = reloaded(&content);
    let ways = Vec::from_iter(content.kinds().map(|(_, kind)| (kind.locomotion, kind.step, kind.jump)));
    assert_eq!(ways, [(Locomotion::Amphibious, 0.6, 3.0), (Locomotion::Fly, 1.1, 0.0)]);
}

#[test]
fn the_bat_and_the_cod_come_after_the_kinds_of_0_1() {
    let kinds = Vec::from_iter(CONTENT.kinds().map(|(_, kind)| (kind.name.as_str(), kind.locomotion)));
    assert_eq!(
        kinds[9..12],
        [("zombie", Locomotion::Walk), ("bat", Locomotion::Fly), ("cod", Locomotion::Swim)]
    );
}
