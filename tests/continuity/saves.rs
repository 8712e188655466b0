//! Save files: what opens, what is refused, and what a failure leaves behind.

use mobwright::{FileError, Host, Recording, ResumeError, Save};
use mobwright_cli::RunOptions;
use mobwright_tests::envelope::{body, end_of, seal};
use mobwright_tests::{Play, assert_same_stream, brain};
use serde_json::json;

use crate::support::*;

const MAGIC: &[u8; 8] = b"MOBWSAVE";

fn small_save() -> Vec<u8> {
    Play::start(&DUEL.replace("[96, 6, 16]", "[96, 4, 12]")).until(20).host().save().to_bytes()
}

#[track_caller]
fn refusal(file: &[u8]) -> FileError {
    Save::from_bytes(file).err().expect("the file is refused")
}

#[test]
fn a_half_finished_move_and_a_half_finished_blow_go_on_from_a_file() {
    let unbroken = Play::start(DUEL).stream(0);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("duel.save");
    for action in ["chase", "melee"] {
        let mut first = Play::start(DUEL);
        until_action(&mut first, "z", action);
        let tick = first.host().now() + 3;
        assert_eq!(first.until(tick).mob("z").action(), Some(action));
        first.host().save().write(&path).unwrap();

        let save = Save::read(&path).unwrap();
        assert_eq!((save.tick(), save.brain_names().collect()), (tick, vec!["zombie"]));
        let mut second = Play::with(DUEL, &RunOptions { resume: Some(save), ..RunOptions::default() });
        second.events = first.events;
        assert_same_stream(&second.stream(0), &unbroken);
    }
}

#[test]
fn a_save_cut_at_any_length_says_so() {
    let file = small_save();
    for length in 1..file.len() {
        assert!(matches!(refusal(&file[..length]), FileError::Truncated(end) if end == length as u64));
    }
}

#[test]
fn a_save_with_any_byte_altered_or_added_is_refused() {
    let mut file = small_save();
    for at in 0..file.len() {
        file[at] ^= 1 << (at % 8);
        match refusal(&file) {
            FileError::WrongKind { .. } if at < MAGIC.len() => {}
            // A length that has grown cannot be told from a file that was cut.
            FileError::Truncated(_) if (12..20).contains(&at) => {}
            other => assert!(matches!(other, FileError::Altered), "at {at}: {other}"),
        }
        file[at] ^= 1 << (at % 8);
    }
    file.push(b'\n');
    assert!(matches!(refusal(&file), FileError::Altered));
}

#[test]
fn another_kind_of_file_is_named() {
    let mut play = Play::with(DUEL, &RunOptions { record: true, ..RunOptions::default() });
    let recording = play.run.host_mut().finish_recording().unwrap().to_bytes();
    for (file, found) in
        [(&recording[..], "a recording"), (b"", "an empty file"), (DUEL.as_bytes(), "some other file")]
    {
        assert_eq!(refusal(file).to_string(), format!("this is {found}, not a Mobwright save"));
    }
    let refusal = Recording::from_bytes(&small_save()).err().unwrap();
    assert_eq!(refusal.to_string(), "this is a save, not a Mobwright recording");
}

#[test]
fn a_later_format_is_refused_with_both_versions() {
    let file = small_save();
    assert_eq!(seal(MAGIC, 2, body(&file)), file);
    assert!(matches!(refusal(&seal(MAGIC, 3, b"unknown")), FileError::TooNew { found: 3, known: 2 }));
}

/// Edits a save as a tool might, with a checksum to match.
fn edited(old: &[u8], new: &[u8]) -> Vec<u8> {
    let mut body = body(&small_save()).to_vec();
    let end = end_of(old, &body);
    body.splice(end - old.len()..end, new.iter().copied());
    seal(MAGIC, 2, &body)
}

#[test]
fn a_sealed_save_that_holds_something_impossible_is_corrupt() {
    // The player `p`: its position, velocity, facing, width and height.
    let sound = [9.5, 1.0, 8.5, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.6, 1.8];
    let bytes = |numbers: [f64; 11]| numbers.map(f64::to_le_bytes).concat();
    for (index, number) in
        [(0, f64::NAN), (2, 1e300), (4, f64::INFINITY), (8, f64::NAN), (9, -1.0), (10, 1e6)]
    {
        let mut unsound = sound;
        unsound[index] = number;
        assert!(matches!(refusal(&edited(&bytes(sound), &bytes(unsound))), FileError::Corrupt(_)));
    }
    assert!(matches!(refusal(&edited(b"\x06zombie", b"\x06\x1b[2Jie")), FileError::Corrupt(_)));
}

#[test]
fn a_save_names_the_brain_that_it_lacks() {
    let resumed = Host::resume(Save::from_bytes(&small_save()).unwrap(), &[brain("coward")]);
    assert!(matches!(resumed, Err(ResumeError::MissingBrain(name)) if name == "zombie"));
}

#[test]
fn a_save_from_another_simulation_drops_its_searches_and_mobs_carry_on() {
    let walled = r#"[96, 6, 16], fill = [{ from = [6, 1, 3], to = [6, 3, 15], block = "stone" }]"#;
    let walk = r#"script = [{ tick = 0, do = "walk", who = "q", to = [70.5, 1, 2.5] }]"#;
    let text = DUEL.replace("[96, 6, 16]", walled).replace("= 200\n", "= 400\n") + walk;
    for (tick, is_searching) in [(4, true), (40, false)] {
        let mut play = start_with_budget(&text, 0, 8);
        let file = play.until(tick).host().save().to_bytes();
        assert_eq!(searches_under_way(&file) > 0, is_searching);
        let foreign = postcard::to_stdvec(&(999_u32, "a form of search that is not known here")).unwrap();
        let before = play.run.end_event()["entities"].clone();
        resume(&mut play, &seal(MAGIC, 2, &[split_body(&file).0, &foreign].concat()));

        assert_eq!(searches_under_way(&play.host().save().to_bytes()), 0);
        assert_eq!((&play.run.end_event()["entities"], play.mob("z").action()), (&before, Some("chase")));
        play.until(u64::MAX);
        assert!(play.mob("p").health() < 200.0 && play.mob("q").position().x < 72.0);
        assert_eq!(play.ticks(json!({ "event": "feedback", "mob": "z" })), [0; 0]);
    }
}

/// The test runs itself again under a limit on file size, so that the write fails part of the way through.
#[cfg(unix)]
#[test]
fn a_failed_write_leaves_the_previous_file_whole() {
    const PATH_VARIABLE: &str = "SAVE_TO_OVERWRITE";
    if let Some(path) = std::env::var_os(PATH_VARIABLE).map(std::path::PathBuf::from) {
        return println!("outcome: {:?}", Save::read(&path).unwrap().write(&path));
    }
    let (folder, file) = (tempfile::tempdir().unwrap(), small_save());
    let path = folder.path().join("world.save");
    std::fs::write(&path, &file).unwrap();
    let limited = std::process::Command::new("sh")
        .args(["-c", r#"trap "" XFSZ; ulimit -f 1; exec "$0" --nocapture a_failed_write_leaves"#])
        .arg(std::env::current_exe().unwrap())
        .env(PATH_VARIABLE, &path)
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&limited.stdout).contains("kind: FileTooLarge"), "{limited:?}");
    assert_eq!(std::fs::read(&path).unwrap(), file);
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}
