//! Where a run writes: files, devices and pipes, and what a failure leaves of them.

use std::process::Stdio;

use crate::harness::{Folder, HUNT, built_brain, hunt_with_brain, without_end};

#[test]
fn bad_input_leaves_existing_outputs_whole() {
    let folder = Folder::with_scenario(&hunt_with_brain("gone"));
    let outputs = ["e", "p", "r", "v"];
    outputs.iter().for_each(|name| folder.write(name, "precious"));
    folder.refuses("run s.toml --events e --picture p --record r --save v", &["gone"]);
    folder.write("s.toml", HUNT);
    folder.refuses("run s.toml --events e --picture no/p --record r --save v", &["no/p", "cannot write"]);
    assert!(outputs.iter().all(|name| folder.read(name) == b"precious"));
    assert_eq!(folder.listing(), ["e", "p", "r", "s.toml", "v"]);
}

#[test]
fn outputs_are_checked_before_the_run() {
    let folder = Folder::with_scenario(HUNT);
    for flag in ["--events", "--picture", "--record", "--save"] {
        let run = format!("run s.toml --ticks 1000000000 {flag}");
        folder.refuses(&format!("{run} no/file"), &["no/file", "cannot write"]);
        folder.refuses(&format!("{run} ."), &["cannot write"]);
        folder.refuses(&format!("{run} ./s.toml"), &[flag, "an input"]);
    }
    folder.refuses("run s.toml --save out --record out", &["--save", "--record"]);
    assert_eq!(folder.read("s.toml"), HUNT.as_bytes());
}

#[test]
fn an_output_whose_name_would_mislead_is_refused() {
    let folder = Folder::with_scenario(HUNT);
    folder.refuses("run s.toml --save -", &["--save cannot be `-`"]);
    folder.refuses("run s.toml --picture map.jpg", &["map.jpg", ".png"]);
    assert_eq!(folder.listing(), ["s.toml"]);
}

#[test]
fn a_closed_pipe_ends_every_command_quietly() {
    let folder = Folder::with_scenario(HUNT);
    folder.write("a.map", "type octile\nheight 1\nwidth 2\nmap\n..\n");
    folder.write("a.scen", "version 1\n0 a.map 2 1 0 0 1 0 1\n");
    folder.write("z.wasm", built_brain("zombie"));
    folder.exits(0, "run s.toml --record r");
    let endless = "run s.toml --events - --ticks 1000000000";
    for arguments in [
        endless,
        "run s.toml",
        "test s.toml",
        "replay r",
        "path a.map --scen a.scen",
        "check z.wasm",
        "world a.map",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = folder.command(arguments).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!(
            (output.status.code(), &*String::from_utf8_lossy(&output.stderr)),
            (Some(0), ""),
            "{arguments}"
        );
    }
}

#[test]
fn events_reach_their_file_during_the_run_and_a_killed_run_leaves_no_draft() {
    let folder = Folder::with_scenario(HUNT);
    let whole = folder.exits(0, "run s.toml --events -").out;
    let start = without_end(&whole).as_bytes();
    assert!(!start.is_empty());
    folder.write("e", "");
    let mut run = folder.command("run s.toml --events e --save v --ticks 1000000000").spawn().unwrap();
    while folder.read("e").len() < start.len() && run.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    run.kill().unwrap();
    run.wait().unwrap();
    assert!(folder.read("e").starts_with(start));
    assert_eq!(folder.listing(), ["e", "s.toml"]);
}

#[cfg(unix)]
#[test]
fn events_go_to_devices_and_named_pipes() {
    let folder = Folder::with_scenario(HUNT);
    let whole = folder.exits(0, "run s.toml --events -").out;
    assert_eq!(folder.exits(0, "run s.toml --events /dev/stdout").out, whole);
    folder.exits(0, "run s.toml --events /dev/null --save /dev/null");

    let pipe = folder.path("pipe");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let reader = std::thread::spawn(|| std::fs::read_to_string(pipe).unwrap());
    folder.exits(0, "run s.toml --events pipe");
    assert_eq!(reader.join().unwrap(), whole);
}

#[cfg(unix)]
#[test]
fn a_save_can_go_to_the_device_of_standard_output() {
    let output = Folder::with_scenario(HUNT).command("run s.toml --save /dev/stdout").output().unwrap();
    assert!(output.status.success() && output.stdout.starts_with(b"MOBWSAVE"));
}
