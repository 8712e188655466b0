//! Projects with many brains and add-ons.

use crate::authoring::{Dev, exits_in, mobwright_in};
use crate::harness::{Folder, HUNT, assert_has, finishes, hunt_with_brain, names_in};

/// What differs between languages in the pack that [`a_pack_works`] makes.
struct Language {
    name: &'static str,
    ending: &'static str,
    /// The file of the brain that `new` makes, in `src/`.
    first: &'static str,
    /// Files in `src/` that give the reason `shared words`, which is in the last.
    shared: &'static [(&'static str, &'static str)],
    /// The line that brings them in, and the expression for that reason.
    import: [&'static str; 2],
    /// The edits that have a new brain give the reason `nothing to do`.
    preparation: &'static [(&'static str, &'static str)],
}

const RUST: Language = Language {
    name: "rust",
    ending: "rs",
    first: "lib.rs",
    shared: &[("words.rs", "pub const WORDS: &str = \"shared words\";")],
    import: ["mod words;", "words::WORDS"],
    preparation: &[],
};

const LUA: Language = Language {
    name: "lua",
    ending: "lua",
    first: "alpha.lua",
    shared: &[("lib/words.lua", "return \"shared words\"")],
    import: ["local words = require(\"lib.words\")", "words"],
    preparation: &[(
        "    tree =",
        r#"goals = { "roam" }, planner = function() return { goal = "roam", score = 1, reason = "nothing to do" } end,
        tree ="#,
    )],
};

const C: Language = Language {
    name: "c",
    ending: "c",
    first: "brain.c",
    shared: &[
        ("lib/words.h", "const char *words(void);"),
        ("lib/words.c", "const char *words(void) { return \"shared words\"; }"),
    ],
    import: ["#include \"lib/words.h\"", "words()"],
    preparation: &[],
};

const JS: Language = Language {
    name: "js",
    ending: "js",
    first: "brain.js",
    shared: &[("lib/words.js", "export const WORDS = \"shared words\";")],
    import: ["import { WORDS } from \"./lib/words.js\";", "WORDS"],
    preparation: &[],
};

const ALL_TOGETHER: &str = r#"ticks = 9
world = { size = [16, 4, 16] }
spawn = [
  { name = "a", kind = "zombie", brain = "alpha", addons = ["possum"], count = 1 },
  { name = "b", kind = "zombie", brain = "beta", count = 2 },
  { name = "c", kind = "zombie", brain = "gamma", count = 3 },
]
expect = [
  { event = "goal", reason = "shared words", min = 3, max = 3 },
  { event = "goal", reason = "nothing to do", min = 3, max = 3 },
]"#;

/// `alpha` and `beta` share code, `gamma` does not, and `possum` is an add-on for `alpha`.
fn a_pack_works(language: &Language) -> Folder {
    let folder = Folder::new();
    folder.exits(0, &format!("new alpha --lang {}", language.name));
    for arguments in ["add Beta", "add gamma", "add possum --extends alpha", "add idle"] {
        exits_in(&folder, "alpha", 0, arguments);
    }
    let source = |name| format!("alpha/src/{name}.{}", language.ending);
    let [import, words] = language.import;
    for (file, text) in language.shared {
        folder.write(&format!("alpha/src/{file}"), text);
    }
    let files = [format!("alpha/src/{}", language.first), source("beta"), source("gamma")];
    for (old, new) in language.preparation {
        files.iter().for_each(|file| folder.edit(file, old, new));
    }
    for file in &files[..2] {
        folder.edit(file, "\"nothing to do\"", words);
        folder.edit(file, "\n\n", &format!("\n\n{import}\n"));
    }
    folder.write("alpha/scenarios/all.toml", ALL_TOGETHER);

    // No scenario names the broken one.
    std::fs::remove_file(folder.path("alpha/scenarios/idle.toml")).unwrap();
    folder.write(&source("idle"), "this is no program");
    assert_has(
        &exits_in(&folder, "alpha", 0, "test").out,
        &["possum.toml: 3 expectations met", "5 of 5 scenarios passed"],
    );
    assert_eq!(
        names_in(&folder.path("alpha/target/brains")),
        ["alpha.wasm", "beta.wasm", "gamma.wasm", "possum.wasm"]
    );
    let printed = exits_in(&folder, "alpha", 2, "build idle possum");
    assert_has(&printed.err, &[&format!("src/idle.{}", language.ending), "1 of 2 did not build: idle"]);
    assert!(printed.out.contains("possum.wasm") && !printed.out.contains("beta.wasm"), "{}", printed.out);

    a_save_swaps_only_what_it_changes(&folder, language);
    folder
}

fn a_save_swaps_only_what_it_changes(folder: &Folder, language: &Language) {
    let source = |name| format!("alpha/src/{name}.{}", language.ending);
    let mut dev = Dev::start(folder, "alpha", "dev --port 0");
    dev.until("from tick 0");
    folder.edit(&source("gamma"), "nothing to do", "at a loose end");
    dev.until("swapped gamma into 3 mobs");
    folder.edit(&source("possum"), "80", "70");
    dev.until("swapped possum into 1 mob");

    // One that is broken holds up no other.
    let good = folder.read(&source("gamma"));
    folder.write(&source("gamma"), "this is no program");
    assert_has(&dev.until("The old brain runs on"), &[&format!("src/gamma.{}", language.ending)]);
    folder.edit(&format!("alpha/src/{}", language.shared.last().unwrap().0), "shared words", "other words");
    let swaps = dev.until("swapped") + &dev.until("swapped");
    assert_has(&swaps, &["swapped alpha into 1 mob", "swapped beta into 2 mobs"]);
    assert_has(&dev.page(), &["The old brain runs on"]);
    folder.write(&source("gamma"), good);
    dev.until("gamma is the same as the brain that is running");
    assert!(!dev.page().contains("The old brain runs on"));

    folder.write(&source("idle"), "nor is this");
    dev.until("That save changes no brain");
    dev.assert_count("swapped", 4);
    dev.assert_count("from tick 0", 1);
}

#[test]
fn rust_pack() {
    let folder = a_pack_works(&RUST);
    // These share its project, since a first build is slow.
    let warnings = |base: &str, removed: &str| {
        let source = format!(
            "use mobwright_sdk::prelude::*;
            fn add_on() -> Brain {{ Brain::add_on(\"idle\", {base:?}).remove({removed:?}) }}
            export_brain!(add_on);"
        );
        folder.write("alpha/src/idle.rs", source);
        exits_in(&folder, "alpha", 0, "build idle").err
    };
    assert_has(
        &warnings("zombie", "investigat"),
        &["does not suit the stock zombie", "did you mean `investigate`"],
    );
    assert_has(&warnings("beta", "folow"), &["does not suit the project's beta", "did you mean `follow`"]);
    assert!(!warnings("zombie", "investigate").contains("does not suit"));

    folder.edit("alpha/Cargo.toml", "name = \"beta\"", "name = \"other\"");
    assert_has(
        &exits_in(&folder, "alpha", 2, "build beta").err,
        &["Cargo.toml", "[[example]]\nname = \"beta\""],
    );
}

#[test]
fn lua_pack() {
    a_pack_works(&LUA);
}

#[test]
#[ignore = "needs clang"]
fn c_pack() {
    a_pack_works(&C);
}

#[test]
#[ignore = "needs jco"]
fn js_pack() {
    a_pack_works(&JS);
}

#[test]
fn add_overwrites_nothing() {
    let folder = Folder::new();
    folder.exits(0, "new alpha --lang c");
    folder.write("alpha/src/Old-Wolf.c", "precious");
    folder.write("alpha/scenarios/cub.toml", "precious");
    folder.write("alpha/s.toml", hunt_with_brain("Old-Wolf"));
    assert_has(&exits_in(&folder, "alpha", 2, "run s.toml").err, &["s.toml:7:", "`mobwright add Old-Wolf`"]);
    exits_in(&folder, "alpha", 0, "add Old-Wolf");
    assert_has(&exits_in(&folder, "alpha", 0, "add cub").out, &["wrote src/cub.c"]);
    let marker = folder.text("alpha/mobwright.toml");
    assert_has(&marker, &[r#"brains = ["Old-Wolf", "cub"]"#]);

    for (arguments, words) in [
        ("add cub", "has the brain `cub` in src/cub.c already"),
        ("add alpha", "has the brain `alpha` in src/brain.c already"),
        ("add brain", "has the brain `alpha` in src/brain.c already"),
        ("add pup --extends pup", "needs another name"),
        ("add pup --extends ../cub", "--extends takes a brain's name"),
        ("build cob", "mobwright.toml: unknown brain `cob`"),
    ] {
        assert_has(&exits_in(&folder, "alpha", 2, arguments).err, &[words]);
    }
    assert_eq!(folder.text("alpha/mobwright.toml"), marker);
    assert_eq!(
        [folder.read("alpha/src/Old-Wolf.c"), folder.read("alpha/scenarios/cub.toml")],
        [b"precious"; 2]
    );
}

#[test]
fn new_starts_with_an_add_on_if_asked() {
    let folder = Folder::new();
    folder.refuses("new zombie --extends zombie", &["needs another name"]);
    assert!(folder.listing().is_empty());
    assert_has(&folder.exits(0, "new possum --extends zombie").out, &["Made the add-on possum"]);
    assert_has(&folder.text("possum/src/lib.rs"), &[r#"Brain::add_on("possum", "zombie")"#]);
    assert_has(&folder.text("possum/scenarios/meadow.toml"), &["brain = \"zombie\"\naddons = [\"possum\"]"]);
}

#[test]
fn test_needs_no_compiler_for_scenarios_that_name_no_brain_of_the_project() {
    let folder = Folder::new();
    folder.exits(0, "new alpha");
    let mut test = mobwright_in(&folder, "alpha", "test");
    test.env_remove("CARGO").env("PATH", "");
    folder.write("alpha/scenarios/again.toml", folder.read("alpha/scenarios/meadow.toml"));
    assert_eq!(finishes(&mut test, 2).err.matches("`cargo` is missing").count(), 1);
    for file in ["again", "meadow"] {
        folder.write(&format!("alpha/scenarios/{file}.toml"), HUNT);
    }
    finishes(&mut test, 0);
}
