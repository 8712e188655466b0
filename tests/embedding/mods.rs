//! A folder of mods.

use std::fs;

use mobwright::*;
use mobwright_tests::{brain, brains, folder, text, wasm};
use tempfile::TempDir;

use crate::game::*;

fn write_or_delete(folder: &TempDir, name: &str, bytes: Option<&[u8]>) {
    let path = folder.path().join(name);
    bytes.map_or_else(|| fs::remove_file(&path), |bytes| fs::write(&path, bytes)).unwrap();
}

fn names<'a>(brains: impl IntoIterator<Item = &'a Brain>) -> Vec<&'a str> {
    brains.into_iter().map(Brain::name).collect()
}

#[test]
fn bad_mods_are_reported_and_the_rest_load() {
    let folder = folder::<[u8]>(&[
        ("zombie.WASM", &wasm("zombie")),
        ("zombie.wasm", b""),
        ("shun_light.wasm", &wasm("shun_light")),
        ("keep_to_region.wasm", &wasm("keep_to_region")),
        ("howler.wasm", &wasm("howler")),
        ("cut.wasm", &wasm("coward")[..999]),
        ("notes.txt", b"not a mod"),
        (".draft.wasm", b"not a mod"),
    ]);
    fs::create_dir(folder.path().join("nested.wasm")).unwrap();
    let (mut mods, problems) =
        Mods::load(brains().engine(), &field(Bodies::Host), &folder, ModsConfig::default()).unwrap();
    assert_eq!(names(mods.brains()), ["zombie"]);
    assert_eq!(names(mods.brain("zombie").unwrap().add_ons()), ["shun_light"]);
    let expected = [
        "cut.wasm: the file is cut short",
        "howler.wasm: it does not suit this game: unknown game action `howl`",
        "nested.wasm: this is not a file",
        "zombie.wasm: another file",
        "keep_to_region.wasm: it is an add-on for `playermob`",
    ];
    assert_eq!(problems.len(), expected.len(), "{problems:?}");
    problems
        .iter()
        .zip(expected)
        .for_each(|(found, words)| assert!(found.to_string().contains(words), "{found}"));
    assert!(mods.check_for_changes().unwrap().is_empty());
    fs::remove_file(folder.path().join("howler.wasm")).unwrap();
    assert!(mods.check_for_changes().unwrap().is_empty(), "nothing is reported twice");
}

#[test]
fn changes_reach_running_mobs_and_a_half_written_file_does_not() {
    let (folder, mut host, mut config) = (folder::<[u8]>(&[]), field(Bodies::Host), ModsConfig::default());
    config.built_in.push(brain("zombie"));
    let (mut mods, _) = Mods::load(brains().engine(), &host, &folder, config).unwrap();
    player(&mut host, at(12.5, 4.5));
    let who =
        host.spawn(Spawn::new("zombie", at(4.5, 4.5)).with_brain(mods.brain("zombie").unwrap())).unwrap();
    let mut after = |name: &str, bytes: Option<&[u8]>| {
        write_or_delete(&folder, name, bytes);
        let changes =
            std::thread::scope(|scope| scope.spawn(|| mods.check_for_changes().unwrap()).join().unwrap());
        assert!(host.commit_mods(&changes).is_empty());
        run(&mut host, 3);
        let mob = host.entity(who).unwrap();
        (mob.goal().unwrap().to_owned(), mob.add_ons().count(), changes.problems.len())
    };
    let state = |goal: &str, add_ons: usize, problems: usize| (goal.to_owned(), add_ons, problems);
    assert_eq!(after("shun_light.wasm", Some(&wasm("shun_light"))), state("hunt_target", 1, 0));
    assert_eq!(after("shun_light.wasm", None), state("hunt_target", 0, 0));
    assert_eq!(after("zombie.wasm", Some(&wasm("coward"))), state("flee", 0, 0));
    assert_eq!(after("zombie.wasm", Some(&wasm("zombie")[..5000])), state("flee", 0, 1));
    assert_eq!(after("zombie.wasm", None), state("hunt_target", 0, 0));
}

#[test]
fn each_mod_has_its_own_limits_and_a_missing_folder_is_named() {
    let (folder, host) = (folder(&[("coward.wasm", &wasm("coward"))]), field(Bodies::Host));
    let mut config = ModsConfig::default();
    config.limits_by_name.entry("coward".into()).or_default().component_bytes = 100;
    let (_, problems) = Mods::load(brains().engine(), &host, &folder, config.clone()).unwrap();
    assert!(matches!(
        problems[..],
        [ModProblem { cause: ModError::Brain(BrainError::TooBig { limit: 100, .. }), .. }]
    ));
    let missing = Mods::load(brains().engine(), &host, folder.path().join("nowhere"), config).err().unwrap();
    assert!(missing.to_string().contains("nowhere: "), "{missing}");
}

/// A host with a folder of mods, and one mob whose brain is `troll`, from the folder or built in.
struct ModdedGame {
    folder: TempDir,
    host: Host,
    mods: Mods,
    /// The mob that `param` and `order` are about: at first the troll.
    mob: EntityId,
}

impl ModdedGame {
    fn new(files: &[(&str, &[u8])], config: ModsConfig) -> Self {
        let (folder, mut host) = (folder(files), field(Bodies::Host));
        let (mods, problems) = Mods::load(brains().engine(), &host, &folder, config).unwrap();
        assert!(problems.is_empty(), "{problems:?}");
        let troll = Spawn::new("zombie", at(4.5, 4.5)).with_brain(mods.brain("troll").unwrap());
        Self { mob: host.spawn(troll).unwrap(), folder, host, mods }
    }

    /// Writes or deletes a file, commits the changes, and returns the problems.
    fn edit(&mut self, name: &str, bytes: Option<&[u8]>) -> String {
        write_or_delete(&self.folder, name, bytes);
        let changes = self.mods.check_for_changes().unwrap();
        assert!(self.host.commit_mods(&changes).is_empty());
        assert!(self.mods.check_for_changes().unwrap().is_empty(), "nothing is reported twice");
        Vec::from_iter(changes.problems.iter().map(ToString::to_string)).join("\n")
    }

    fn param(&self, name: &str) -> String {
        self.host.entity(self.mob).unwrap().param(name).unwrap().to_string()
    }

    fn order(&mut self, what: &str) -> Vec<Event> {
        let (key, value) = ("order".into(), text(what));
        self.host.apply(Command::Set { who: self.mob, key, value }).unwrap();
        run(&mut self.host, 4)
    }

    fn running(&self) -> Vec<&str> {
        self.host.entities().filter_map(|mob| mob.brain()).collect()
    }
}

fn built_in(troll: Brain) -> ModsConfig {
    let mut config = ModsConfig::default();
    config.built_in.push(troll);
    config
}

#[test]
fn a_toml_file_tunes_running_mobs_and_deleting_it_brings_the_defaults_back() {
    let mut game = ModdedGame::new(
        &[("troll.wasm", &wasm("troll")), ("troll.toml", b"reach = 4")],
        ModsConfig::default(),
    );
    player(&mut game.host, at(10.5, 4.5));
    game.host.apply(Command::Set { who: game.mob, key: "plain".into(), value: Value::Bool(true) }).unwrap();
    let action = |game: &mut ModdedGame| {
        run(&mut game.host, 5);
        game.host.entity(game.mob).unwrap().action().unwrap().to_owned()
    };
    assert_eq!((game.param("reach"), action(&mut game)), ("4".into(), "idle".into()));
    assert_eq!(game.edit("troll.toml", Some(b"reach = 7")), "");
    assert_eq!(action(&mut game), "raise");
    assert_eq!(game.edit("troll.toml", Some("\u{feff}# Wider\r\n\r\nreach = 8\r\n".as_bytes())), "");
    assert_eq!(game.param("reach"), "8");
    let events = run(&mut game.host, 1);
    assert!(!events.iter().any(|it| matches!(it.kind, EventKind::ActionStop { .. })), "its action goes on");

    let save = game.host.save();
    assert_eq!((game.edit("troll.toml", None), game.param("reach")), ("".into(), "3".into()));
    game.host = Host::resume(save, &Vec::from_iter(game.mods.brains().cloned())).unwrap();
    assert_eq!(game.param("reach"), "3", "the folder goes before a save");
}

#[test]
fn a_bad_toml_file_is_reported_with_its_line_and_the_last_good_values_stay() {
    let tuned = brain("troll").with_params([("sight", 9.into())]).unwrap();
    let mut game = ModdedGame::new(&[("troll.TOML", b"reach = 4")], built_in(tuned));
    for (toml, words) in [
        (
            &b"reach = 5\nraech = 5"[..],
            "line 2: the parameter `raech`: unknown name `raech`; did you mean `reach`?",
        ),
        (b"\n\nreach = 99", "line 3: the parameter `reach`"),
        (b"reach = 'far'", "line 1: the parameter `reach`"),
        (b"reach = 5\nprey = ['playr']", "line 2: the parameter `prey`"),
        (b"reach = 5\nsight =", "line 2: "),
        (b"reach = 5\nyoung = '\xe9'", "line 2: this is not UTF-8"),
        (&vec![b' '; 2 << 20], "its size in bytes"),
    ] {
        let problem = game.edit("troll.TOML", Some(toml));
        assert!(problem.contains("troll.TOML: ") && problem.contains(words), "{problem}");
        assert_eq!((game.param("reach"), game.param("sight")), ("4".into(), "9".into()));
    }
    game.edit("troll.TOML", None);
    assert_eq!((game.param("reach"), game.param("sight")), ("3".into(), "9".into()));
}

#[test]
fn a_toml_file_for_no_mod_is_reported_only_if_one_is_near() {
    let mut game = ModdedGame::new(&[("server.toml", b"not even TOML")], built_in(brain("troll")));
    for name in ["trol.toml", "Troll.toml", "troll.wasm.toml"] {
        let problem = game.edit(name, Some(b"reach = 4"));
        assert!(problem.contains(name) && problem.ends_with("did you mean `troll.toml`?"), "{problem}");
        assert_eq!((game.param("reach"), game.edit(name, None)), ("3".into(), "".into()));
    }
}

#[test]
fn a_mod_has_only_the_powers_that_the_config_grants() {
    let troll = wasm("troll");
    let is_denied = |powers: &[Power], by_name: Option<&[Power]>| {
        let mut config = ModsConfig::default();
        config.powers = powers.to_vec();
        config.powers_by_name.extend(by_name.map(|powers| ("troll".into(), powers.to_vec())));
        let mut game = ModdedGame::new(&[("troll.wasm", &troll)], config);
        game.edit("troll.toml", Some(b"reach = 4"));
        let is_denied = game.order("teleport").iter().any(|it| matches!(it.kind, EventKind::Denied { .. }));
        assert_eq!(position(&game.host, game.mob).z, if is_denied { 4.5 } else { 14.5 });
        is_denied
    };
    // Mods of the same bytes share their code while this lives.
    let _compiled = brain("troll");
    assert!(is_denied(&[], None) && is_denied(Power::ALL, Some(&[Power::Blast])));
    assert!(!is_denied(&[Power::Teleport], None) && !is_denied(&[], Some(&[Power::Teleport])));
}

#[test]
fn a_mods_offspring_has_another_mods_brain_and_the_run_replays() {
    let (spider, config) = (wasm("spider"), built_in(brain("troll").with_powers([Power::Spawn])));
    let mut game = ModdedGame::new(&[("spider.wasm", &spider)], config.clone());
    game.order("spawn");
    assert_eq!(game.running(), ["troll", "spider"]);

    // One that comes later, and changes before any mob has run it.
    let mut game = ModdedGame::new(&[], config);
    game.host.start_recording();
    game.edit("spider.wasm", Some(&spider));
    game.edit("spider.wasm", Some(&wasm("troll")));
    game.edit("spider.toml", Some(b"reach = 11"));
    game.order("spawn");
    assert_eq!(game.host.entities().last().unwrap().param("reach"), Some(&11.0.into()));
    assert_replays(&mut game.host);
}

#[test]
fn an_add_on_has_a_toml_file_of_its_own() {
    let (zombie, add_on) = (brain("zombie"), brain("shun_light"));
    for (files, built_in_zombie) in [
        (vec![("shun_light.wasm", &wasm("shun_light")[..])], zombie.clone()),
        (vec![], zombie.with_add_ons([&add_on]).unwrap()),
    ] {
        let mut config = built_in(brain("troll"));
        config.built_in.push(built_in_zombie);
        let mut game = ModdedGame::new(&files, config);
        let spawn = Spawn::new("zombie", at(8.5, 4.5)).with_brain(game.mods.brain("zombie").unwrap());
        game.mob = game.host.spawn(spawn).unwrap();
        let default = game.param("max_light");
        assert_eq!(
            (game.edit("shun_light.toml", Some(b"max_light = 2")), game.param("max_light")),
            ("".into(), "2".into())
        );
        assert_eq!(
            (game.edit("zombie.toml", Some(b"range = 5")), game.param("max_light")),
            ("".into(), "2".into())
        );
        assert!(game.edit("shun_light.toml", Some(b"max_light = true")).contains("shun_light.toml: line 1"));
        assert_eq!((game.param("max_light"), game.param("range")), ("2".into(), "5".into()));
        game.edit("shun_light.toml", None);
        assert!(game.param("max_light") == default && default != "2");
    }
}

#[test]
fn of_two_files_with_one_name_the_component_counts_whenever_they_come_and_go() {
    let folder = folder(&[("mob.lua", b"return { name = 'scripted' }")]);
    let (mut mods, _) =
        Mods::load(brains().engine(), &field(Bodies::Host), &folder, ModsConfig::default()).unwrap();
    let component = folder.path().join("mob.wasm");

    fs::write(&component, wasm("zombie")).unwrap();
    let changes = mods.check_for_changes().unwrap();
    assert_eq!(changes.brains[0].manifest().name(), "zombie");
    assert!(changes.problems[0].to_string().contains("mob.lua: another file"), "{changes:?}");

    fs::remove_file(&component).unwrap();
    let changes = mods.check_for_changes().unwrap();
    assert_eq!(changes.brains[0].manifest().name(), "scripted");
    assert!(changes.problems.is_empty() && changes.removed.is_empty(), "{changes:?}");
}
