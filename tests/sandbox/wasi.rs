//! WASI is there to be imported, and gives a brain nothing but a log, the tick and seeded random numbers.

use std::io::ErrorKind;
use std::net::TcpListener;

use mobwright::{BrainError, Host, Limits, Value};
use mobwright_tests::assemble::{component, prepare};
use mobwright_tests::{brain, logged, resumed, wasm};

use crate::arena::{Arena, END, TRICK_TICK, out_of_fuel};

fn got(arena: &Arena, mob: &str) -> String {
    match arena.mob(mob).get("got") {
        Some(Value::Text(text)) => text,
        other => panic!("`{mob}` got {other:?}: {:?}", arena.troubles()),
    }
}

/// What a trick gets, having disturbed nobody.
fn outcome(trick: &str) -> String {
    let arena = Arena::played(&brain("trespasser"), trick);
    arena.assert_no_trouble();
    got(&arena, "bad")
}

/// The one fault that a trick costs.
fn fault(trick: &str) -> String {
    let troubles = Arena::played(&brain("trespasser"), trick).troubles();
    assert_eq!(troubles.len(), 1, "{troubles:?}");
    troubles[0].strip_prefix(&format!("{TRICK_TICK} bad ")).unwrap().to_owned()
}

#[test]
fn a_sleep_of_a_year_ends_at_once() {
    assert_eq!(outcome("sleep"), "[0, 1] ready after 0 ns");
}

#[test]
fn polling_nothing_is_a_fault() {
    assert!(fault("poll_nothing").contains("`poll` with nothing to wait for"));
}

#[test]
fn waiting_or_printing_without_end_runs_out_of_fuel() {
    assert_eq!([fault("wait"), fault("endless")], [(); 2].map(|()| out_of_fuel("hook `chores`")));
}

#[test]
fn time_is_the_tick() {
    assert_eq!(outcome("time"), format!("{} ns, 1.450000000 s", (END - 1) * 50_000_000));
}

#[test]
fn there_is_no_folder_to_open_a_file_in() {
    assert_eq!(outcome("file"), "[]");
    assert_eq!(fault("forged_folder"), "bad_output: in hook `chores`: unknown handle index 3");
}

#[test]
fn a_socket_is_denied_and_nothing_connects() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let mut arena = Arena::told(&brain("trespasser"), "socket");
    arena.set("bad", "port", Value::Integer(listener.local_addr().unwrap().port().into()));
    arena.until(END).assert_no_trouble();
    assert_eq!(got(&arena, "bad"), format!("{:?}", [Some("access-denied"); 3]));
    assert_eq!(listener.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
}

#[test]
fn there_are_no_variables_arguments_or_input() {
    assert_eq!(outcome("surroundings"), "[] [] None Err(StreamError::Closed)");
}

#[test]
fn exiting_and_hoarding_handles_cost_one_mob() {
    assert_eq!(fault("exit"), "trap: in hook `chores`: it called `exit`");
    assert_eq!(fault("handles"), "memory: in hook `chores`: it holds more than 64 WASI handles");
}

#[test]
fn a_trap_is_explained_by_what_went_to_stderr() {
    let fault = fault("abort");
    assert!(fault.ends_with("executed; its stderr said: assertion failed: hunger > 0"), "{fault}");
}

/// One mob that has been told a trick.
fn alone(trick: &str, size: i64) -> Arena {
    let mut arena = Arena::crowd(&brain("trespasser"), 1);
    arena.tell("0", trick);
    arena.set("0", "size", Value::Integer(size));
    arena
}

#[test]
fn output_becomes_log_lines_that_are_safe_to_print() {
    let lines = logged("printed", || alone("print", 0).until(1).assert_no_trouble());
    let expected = [
        ("WARN", r": printed \u{1b}[2J to stderr"),
        ("INFO", ": printed in two parts"),
        ("INFO", ": printed without an end"),
    ];
    assert_eq!(lines.len(), expected.len(), "{lines:?}");
    for (line, (level, text)) in lines.iter().zip(expected) {
        assert!(line.contains(level) && line.contains(text), "{line}");
    }
}

#[test]
fn output_from_the_start_is_logged_and_a_batch_does_not_pin_it_on_one_mob() {
    let lines =
        logged("(one of 7 mobs) said at the start", || _ = Arena::crowd(&brain("trespasser"), 7).until(3));
    assert_eq!(lines.len(), 1);
}

#[test]
fn output_is_cut_dropped_and_priced() {
    let brain = brain("trespasser");
    let mut prices = Vec::new();
    let lines = logged("overlong", || {
        prices.extend([2, 4002].map(|size| alone("long_line", size).until(1).fuel_of_a_tick(&brain)));
    });
    assert!(prices[1] > prices[0] + 8 * 4000, "{prices:?}");
    assert!(lines[3].contains(&format!("overlong {}…", "é".repeat(251))), "{}", lines[3]);

    let mut arena = alone("many_lines", 0);
    let dropped = arena.until(1).stats(&brain).dropped_log_lines;
    assert_eq!(arena.until(2).stats(&brain).dropped_log_lines - dropped, 100 - 32);
}

#[test]
fn random_bytes_are_bounded() {
    let message = "it asked for more than 65536 random bytes at once (`output_bytes`)";
    assert_eq!(
        alone("dice", 1 << 31).until(1).troubles(),
        [format!("0 0 bad_output: in hook `chores`: {message}")]
    );
}

/// What a few mobs of a crowd roll on each tick. One of its mobs traps, so that others are asked again.
fn rolls(between_ticks: impl Fn(&mut Host)) -> Vec<String> {
    let mut arena = Arena::crowd(&brain("trespasser"), 600);
    let gamblers = ["0", "1", "300", "599"];
    gamblers.iter().for_each(|mob| arena.tell(mob, "dice"));
    let mut rolls = Vec::new();
    for tick in 1..=4 {
        if tick == 3 {
            arena.tell("2", "exit");
        }
        between_ticks(&mut arena.host);
        arena.until(tick);
        rolls.extend(gamblers.map(|mob| got(&arena, mob)));
    }
    assert_eq!(arena.troubles().len(), 1);
    rolls
}

#[test]
fn random_numbers_differ_by_mob_and_tick_but_not_by_thread_or_instance() {
    let unbroken = rolls(|_| {});
    assert_eq!(unbroken.iter().collect::<std::collections::BTreeSet<_>>().len(), unbroken.len());
    assert_eq!(rolls(|host| host.set_threads(4).unwrap()), unbroken);
    assert_eq!(rolls(|host| *host = resumed(&host.save().to_bytes())), unbroken);
}

/// The trespasser with some text of its imports changed for as much other text.
fn rewritten(old: &str, new: &str) -> Vec<u8> {
    let mut bytes = wasm("trespasser");
    let places: Vec<usize> = (0..bytes.len()).filter(|&at| bytes[at..].starts_with(old.as_bytes())).collect();
    assert!(!places.is_empty(), "it has no `{old}`");
    places.into_iter().for_each(|at| bytes[at..at + old.len()].copy_from_slice(new.as_bytes()));
    bytes
}

#[test]
fn any_patch_of_0_2_links_and_no_other_version() {
    prepare("later", &rewritten("@0.2.12", "@0.2.99"), &Limits::default()).unwrap();
    let error = prepare("next", &rewritten("@0.2.12", "@0.3.12"), &Limits::default()).unwrap_err();
    assert!(error.to_string().ends_with("@0.3.12`, which no brain is given"), "{error}");
}

#[test]
fn an_interface_that_is_not_served_links_and_traps() {
    let brain = prepare("web", &rewritten("wasi:cli/exit", "wasi:web/quit"), &Limits::default()).unwrap();
    let message = "it called `exit` of `wasi:web/quit@0.2.12`, which no brain is given";
    let expected = format!("{TRICK_TICK} bad bad_output: in hook `chores`: {message}");
    assert_eq!(Arena::played(&brain, "exit").troubles(), [expected]);
}

#[test]
fn imports_cannot_multiply_the_work_of_linking() {
    let functions: String = (0..500).map(|n| format!(r#"(export "f{n}" (func (type $f)))"#)).collect();
    let imports: String =
        (0..5).map(|n| format!(r#"(import "wasi:a/b{n}@0.2.0" (instance (type $i)))"#)).collect();
    let source = format!(
        r#"(component (type $i (instance (type $f (func)) {functions})) {imports}
             (instance $m) (export "mobwright:brain/manifest@0.1.0" (instance $m)))"#
    );
    let error = prepare("mod", &wat::parse_str(source).unwrap(), &Limits::default()).unwrap_err();
    assert!(matches!(error, BrainError::TooBig { found: 2500, limit: 2000, .. }), "{error}");
}

#[test]
fn what_is_inside_a_javascript_wrapper_is_checked_like_any_brain() {
    let error = prepare("mod", &component("wrapped_self_caller"), &Limits::default()).unwrap_err();
    assert!(error.to_string().ends_with("and so could call itself"), "{error}");
}
