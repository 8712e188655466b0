//! Brains in C, JavaScript and Lua. Those that need the toolchain are run by `make test-c` and `make test-js`.

use crate::authoring::{exits_in, mobwright_in};
use crate::harness::{Folder, Printed, assert_has, built_brain, finishes, named};

/// A scaffold, in the folder of its brain's name.
struct Project {
    folder: Folder,
    root: String,
    source: String,
}

impl Project {
    fn new(language: &str, name: &str) -> Self {
        let (folder, root) = (Folder::new(), format!("mes bêtes/{name}"));
        finishes(folder.command(&format!("new --lang {language}")).arg(&root), 0);
        Self { folder, source: format!("{root}/src/brain.{language}"), root }
    }

    #[track_caller]
    fn exits(&self, status: i32, arguments: &str) -> Printed {
        exits_in(&self.folder, &self.root, status, arguments)
    }

    fn write(&self, file: &str, text: &str) {
        self.folder.write(&format!("{}/{file}", self.root), text);
    }

    /// Makes a mistake, returns what `test` says of it and its line, and puts it right.
    #[track_caller]
    fn with_mistake(&self, old: &str, new: &str, status: i32) -> (String, usize) {
        let (good, line) = (self.folder.read(&self.source), self.folder.line_of(&self.source, old));
        self.folder.edit(&self.source, old, new);
        let said = self.exits(status, "test").err;
        self.folder.write(&self.source, &good);
        (said, line)
    }
}

fn the_coward_gives_the_events_of_the_rust_one(language: &str, source: &str) {
    // More than one batch, on two threads, with players who come, move and go.
    const SCENARIO: &str = r#"ticks = 300
        world = { size = [96, 6, 96], fill = [{ from = [40, 1, 10], to = [40, 3, 80], block = "stone" }] }
        limits.coward = { fuel_per_mob = 64_000_000 }
        spawn = [
          { name = "m", kind = "zombie", brain = "coward", count = 300 },
          { name = "p", kind = "player", count = 4, tick = 20 },
        ]
        script = [
          { tick = 60, do = "walk", who = "p-0", to = [48.5, 1, 48.5] },
          { tick = 90, do = "damage", who = "m-7", amount = 18 },
          { tick = 150, do = "despawn", who = "p-1" },
        ]"#;
    let project = Project::new(language, "coward");
    project.folder.write(&project.source, source);
    project.write("s.toml", SCENARIO);
    let events = project.exits(0, "run s.toml --events - --threads 2").events();
    assert_ne!(
        project.folder.read(&format!("{}/target/brains/coward.wasm", project.root)),
        built_brain("coward")
    );

    let expected = Folder::with_scenario(SCENARIO).events();
    for goal in ["wander", "flee"] {
        assert!(named(&expected, "goal").iter().filter(|event| event["goal"] == goal).count() > 100);
    }
    assert_eq!(events.iter().zip(&expected).find(|(found, expected)| found != expected), None);
    assert_eq!(events.len(), expected.len());
}

/// The tour is a brain that uses each part of a language's SDK, and logs what it finds. Returns the log.
fn the_tour_finds_what_it_should(language: &str, source: &str, band: &str) -> String {
    let project = Project::new(language, "tour");
    project.folder.write(&project.source, source);
    project.write("tour.toml", include_str!("tour.toml"));
    project.write(&format!("src/band.{language}"), band);
    project.write("band.toml", include_str!("band.toml"));
    the_tour_has_logged(project.exits(0, "test tour.toml band.toml").err)
}

fn the_tour_has_logged(log: String) -> String {
    let expected = [
        "keys 2.5 -7 héllo 🐑 1 3 x 0",
        "facts playermob 20 30 1 6.5 4 1",
        "random 1",
        "keys 0.25 -8 œuf 0 4.5 y 5",
        "keys 0.25 -8 œuf 0 4.5 y 4",
        // The line of sight ends inside the chest.
        "world wheat[age=7] player 1 0",
        "deeds iron_sword 1 1 iron_helmet 2.5 1",
        "after 0 1 1 1",
        "moved 1 1 1",
        "start",
        "stop 22",
    ];
    assert_eq!(said_by(&log, "a"), expected, "{log}");

    assert_eq!(said_by(&log, "chief"), ["params 1 4 12.5 4.5 2 golems 0 0 2 4.5"], "{log}");
    let expected = [
        "alarm 2 1 4.5 2.5",
        "heard rally 4 1 4.5 0 0",
        "heard psst 3 1 4.5 0 -1",
        "heard alarm 2 1 4.5 1 2.5",
        "chief 3 rest 1",
        "group crew 2 0 charge 1",
        "group - 0 1 - 1",
        "group of 100000001 1 1 - 0",
    ];
    assert_eq!(said_by(&log, "mate"), expected, "{log}");
    let expected = ["params 1 9 12.5 4.5 2 golems 2 0.75 1 6.5", "group young 1 1 - 1", "child 1"];
    assert_eq!(said_by(&log, "lamb#"), expected, "{log}");
    log
}

/// The messages about the mobs whose names start so.
fn said_by<'a>(log: &'a str, name: &str) -> Vec<&'a str> {
    let field = format!("mob=\"{name}");
    let lines = log.lines().filter(|line| line.contains(&field));
    lines.map(|line| line.split(" brain=").next().unwrap().trim_start_matches(" INFO ")).collect()
}

#[test]
#[ignore = "needs clang"]
fn c_coward() {
    the_coward_gives_the_events_of_the_rust_one("c", include_str!("../../../../../guests/coward_c/brain.c"));
}

#[test]
#[ignore = "needs jco"]
fn js_coward() {
    the_coward_gives_the_events_of_the_rust_one(
        "js",
        include_str!("../../../../../guests/coward_js/brain.js"),
    );
}

#[test]
#[ignore = "needs clang"]
fn c_tour() {
    let log = the_tour_finds_what_it_should("c", include_str!("tour.c"), include_str!("band.c"));
    assert_has(
        &log,
        &["(one of 2 mobs) no file: 1", "its stderr said: Assertion failed: strcmp(", "src/brain.c"],
    );
}

#[test]
#[ignore = "needs jco"]
fn js_tour() {
    let log = the_tour_finds_what_it_should("js", include_str!("tour.js"), include_str!("band.js"));
    assert_has(&log, &["in hook `tour`: threw at src/brain.js:", "Error: told to give up"]);
}

#[test]
fn lua_tour() {
    let folder = Folder::new();
    for file in ["tour.lua", "band.lua", "say.lua", "tour.toml", "band.toml"] {
        folder.copy_in(file, &format!("host/cli/tests/cli/languages/{file}"));
    }
    let log = the_tour_has_logged(folder.exits(0, "test tour.toml band.toml --brains .").err);
    assert_has(&log, &["in hook `tour`: tour.lua:", "told to give up"]);
}

#[test]
#[ignore = "needs clang"]
fn c_scaffold_passes_and_names_mistakes() {
    let project = Project::new("c", "lurker");
    let flags = project.folder.text(&format!("{}/compile_flags.txt", project.root));
    project.write("compile_flags.txt", &format!("\u{feff}{}\r\n", flags.replace('\n', " \r\n")));
    let printed = project.exits(0, "test");
    assert_eq!((printed.out.contains("expectations met"), printed.err.as_str()), (true, ""));

    let (said, line) = project.with_mistake("mwb_planner(plan)", "mwb_plannr(plan)", 2);
    assert_has(&said, &[&format!("src/brain.c:{line}:"), "mwb_plannr", "`clang` failed"]);
    let (said, _) = project.with_mistake(r#"(mob, "approach")"#, r#"(mob, "aproach")"#, 1);
    assert_has(&said, &["(`follow`)", "unknown action `aproach`", "mob=pip"]);
    let (said, _) = project.with_mistake("mwb_planner(plan)", r#"mwb_planner(plan, mwb_reads("@helth"))"#, 2);
    assert_has(&said, &["`@helth`, which is neither a fact nor declared"]);

    project.write("compile_flags.txt", &format!("{flags}-nostdlibinc\n"));
    assert_has(&project.exits(2, "build").err, &["wasi-libc is missing", "wasi-sdk"]);
}

#[test]
#[ignore = "needs jco"]
fn js_scaffold_passes_and_names_mistakes() {
    let project = Project::new("js", "lurker");
    let printed = project.exits(0, "test");
    assert_eq!((printed.out.contains("expectations met"), printed.err.as_str()), (true, ""));

    let (said, line) = project.with_mistake("planner: plan,", "planner: plan plan,", 2);
    assert_has(&said, &[&format!("src/brain.js:{line}:"), "`jco` failed"]);
    let (said, _) = project.with_mistake("planner: plan,", "planer: plan,", 2);
    assert_has(&said, &["unknown part of a brain `planer`"]);
    let (said, line) = project.with_mistake("player && player.distance", "player.at.distance", 1);
    assert_has(&said, &[&format!("src/brain.js:{line}:"), "TypeError", "mob=pip"]);
    let (said, _) = project.with_mistake(r#"return "approach""#, "for (;;);", 1);
    assert_has(&said, &["(`follow`)", "64000000 units of fuel", "mob=pip"]);
    let (said, _) = project.with_mistake("score: 10", "score: 10, max_commit: 5", 1);
    assert_has(&said, &["unknown field of a plan `max_commit`", "maxCommit"]);
    let (said, _) = project.with_mistake(r#"export * from "../sdk/component.js";"#, "", 2);
    assert_has(&said, &["src/brain.js: it exports no brain"]);
}

#[cfg(unix)]
#[test]
fn jco_is_found_from_a_subfolder_and_above_the_project() {
    let Project { folder, root, .. } = Project::new("js", "a");
    for owner in [".", &root] {
        let jco = format!("{owner}/node_modules/.bin/jco");
        folder.write_script(&jco, &format!("echo 'the jco of {owner}!' >&2; exit 1"));
        let mut build = mobwright_in(&folder, &format!("{root}/src"), "build");
        assert_has(&finishes(build.env("PATH", ""), 2).err, &[&format!("the jco of {owner}!")]);
    }
}

#[test]
fn a_missing_compiler_is_named_with_its_installer() {
    for (language, words) in
        [("c", ["`clang` is missing", "wasi-sdk"]), ("js", ["`jco` is missing", "npm install"])]
    {
        let Project { folder, root, .. } = Project::new(language, "a");
        let mut build = mobwright_in(&folder, &root, "build");
        assert_has(&finishes(build.env("PATH", "").env_remove("WASI_SDK_PATH"), 2).err, &words);
    }
}

/// A layer with the wrong type for a fact would misread every column after it.
#[test]
fn both_layers_give_each_fact_the_type_in_the_reference() {
    let reference = include_str!("../../../../../docs/reference.md");
    let facts = reference.split_once("\n## Facts").unwrap().1.split_once("\n## ").unwrap().0;
    let rows = facts.lines().filter_map(|row| row.strip_prefix("| `")?.split_once("` | "));
    let facts: Vec<(String, &str)> = rows
        .map(|(name, rest)| (name.trim_end_matches(char::is_uppercase).replace("@target.", "@"), rest))
        .map(|(name, rest)| (name, rest.split(' ').next().unwrap()))
        .filter(|(_, holds)| *holds != "bytes")
        .collect();
    assert!(facts.len() > 40);
    let types = ["bool", "integer", "number", "text", "position", "entity"];
    for (source, labels) in [
        (
            include_str!("../../../../../guest-sdk/c/columns.c"),
            types.map(|it| format!("[MWB_{}]", it.to_uppercase())),
        ),
        (include_str!("../../../../../guest-sdk/js/columns.js"), types.map(|it| format!("{it}:"))),
    ] {
        let (mut holds, mut listed) = ("", Vec::new());
        for word in source.split([' ', '"', '\n', '\r']) {
            holds = labels.iter().position(|label| label == word).map_or(holds, |index| types[index]);
            listed.push((word, holds));
        }
        for (name, holds) in &facts {
            assert!(listed.contains(&(name, holds)), "{name} is not under {}", labels.join(" "));
        }
    }
}
