//! A run that is interrupted, or meets an error, still writes its files.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::harness::{Folder, HUNT, assert_has, survivors};

/// The save, the recording and the events in `v`, `r` and `e` are those of a run that was meant to end there.
#[cfg(unix)]
fn assert_as_if_it_had_ended(folder: &Folder, report: &str) {
    let (_, rest) = report.split_once("Interrupted at tick ").expect(report);
    let tick = rest.split(' ').next().unwrap();
    assert_has(report, &["Wrote the save to v", "Wrote the recording to r"]);
    folder.exits(0, &format!("run s.toml --ticks {tick} --save v2 --events e2"));
    assert!(folder.read("v") == folder.read("v2") && folder.read("e") == folder.read("e2"));
    assert_has(&folder.exits(0, "replay r").out, &[&format!("verified, {tick} tick")]);
}

#[cfg(unix)]
#[test]
fn a_signal_ends_the_run_between_two_ticks() {
    use std::os::unix::process::ExitStatusExt;

    let inspect = " --inspect --port 0";
    for (signal, more) in [(2, ""), (15, ""), (2, inspect), (15, &*format!("{inspect} --paused"))] {
        let folder = Folder::with_scenario(HUNT);
        folder.write("e", "");
        let arguments = format!("run s.toml --ticks 1000000000 --save v --record r --events e{more}");
        let mut run =
            folder.command(&arguments).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        while folder.read("e").is_empty() && run.try_wait().unwrap().is_none() {
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        // Twice, as `timeout` does.
        let kill = format!("kill -{signal} {0} {0}", run.id());
        std::process::Command::new("sh").args(["-c", &kill]).status().unwrap();
        let output = run.wait_with_output().unwrap();
        assert_eq!(output.status.signal(), Some(signal));
        assert_as_if_it_had_ended(&folder, &String::from_utf8(output.stdout).unwrap());
    }
}

#[test]
fn an_error_in_mid_run_ends_it_with_files_that_can_be_used() {
    let scenario = r#"ticks = 60
        world = { size = [8, 4, 8] }
        spawn = [
          { name = "z", kind = "zombie", brain = "zombie", at = [4.5, 1, 4.5] },
          { name = "crowd", kind = "player", count = 30, tick = 20 },
          { name = "p", kind = "player", at = [1.5, 1, 1.5], tick = 20 },
        ]
        script = [
          { tick = 10, do = "fill", from = [0, 0, 0], to = [7, 0, 7], block = "lava" },
          { tick = 20, do = "despawn", who = "z" },
        ]"#;
    let folder = Folder::with_scenario(scenario);
    let printed = folder.exits(2, "run s.toml --save v --record r --picture p.png --events -");
    assert_has(&printed.err, &["error: s.toml:5:", "Stopped at tick 21 of 60", "Wrote the picture"]);
    assert_eq!(printed.events().last().unwrap()["tick"], 21);
    assert_has(&folder.exits(0, "replay r").out, &["verified, 21 ticks"]);
    let resumed = folder.exits(0, "run s.toml --resume v --ticks 22 --events -").events();
    let names = Vec::from_iter(survivors(&resumed).iter().map(|entity| &entity["name"]));
    assert_eq!(names, ["p"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_that_cannot_be_written_does_not_stop_the_others() {
    let folder = Folder::with_scenario(HUNT);
    let printed = folder.exits(2, "run s.toml --save /dev/full --record r");
    assert_has(&printed.err, &["/dev/full: cannot write"]);
    assert!(!printed.out.contains("Wrote the save"));
    folder.exits(0, "replay r");
}

#[cfg(target_os = "linux")]
#[test]
fn a_lack_of_address_space_is_the_hosts_error_and_small_reservations_avoid_it() {
    let crowd = "[[spawn]]\nname = 'c'\nkind = 'zombie'\nbrain = 'zombie'\ncount = 2048\ntick = 3";
    let folder = Folder::with_scenario(&(HUNT.replace("24", "128") + crowd));
    let cramped = |status, more: &str| {
        let script =
            format!("ulimit -v 20000000 && exec \"$0\" run s.toml --ticks 6 --no-cache --events - {more}");
        let mut command = std::process::Command::new("sh");
        command.args(["-c", &script, crate::harness::BINARY]).current_dir(folder.path(""));
        crate::harness::finishes(&mut command, status)
    };
    let short = cramped(2, "--save v");
    assert_has(
        &short.err,
        &["error: on tick 3, the host is out of address space", "--reserve", "Wrote the save"],
    );
    assert!(!short.out.contains("fault") && !short.out.contains("quarantine"));
    assert!(cramped(0, "--reserve 16").out == folder.exits(0, "run s.toml --ticks 6 --events -").out);
}

#[test]
fn a_pipe_that_closes_in_mid_run_does_not_stop_the_save() {
    let folder = Folder::with_scenario(HUNT);
    let mut command = folder.command("run s.toml --ticks 1000000000 --save v --events -");
    let mut run = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(run.stdout.take().unwrap()).lines();
    assert!(lines.map(Result::unwrap).any(|line| line.contains("damage")));
    let output = run.wait_with_output().unwrap();
    assert!(output.status.success());
    assert_has(&String::from_utf8(output.stderr).unwrap(), &["Stopped at tick", "Wrote the save to v"]);
    assert!(folder.read("v").starts_with(b"MOBWSAVE"));
}

#[test]
fn abandoned_drafts_go_and_nothing_else_does() {
    let folder = Folder::with_scenario(HUNT);
    folder.write(".mobwright-a1B2c3.draft", "half");
    folder.write(".mobwright-d4E5f6", "MOBWSA");
    folder.write(".mobwright-config", "mine");
    folder.write(".mobwright-in0use.draft", "");
    let in_use = File::open(folder.path(".mobwright-in0use.draft")).unwrap();
    in_use.lock().unwrap();
    folder.exits(0, "run s.toml --save v");
    assert_eq!(folder.listing(), [".mobwright-config", ".mobwright-in0use.draft", "s.toml", "v"]);
}
