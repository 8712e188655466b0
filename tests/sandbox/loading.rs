//! Brains that are refused before any mob has them.

use mobwright::{BrainError, FaultKind, Limits};
use mobwright_tests::assemble::{component, load, prepare, prepare_wat};

use crate::arena::{Arena, END};

/// Why the component is refused. A game that is running meanwhile hears of it, and goes on.
#[track_caller]
fn refusal(name: &str) -> BrainError {
    let running = load("template");
    let mut arena = Arena::told(&running, "none");
    let error = prepare("mod", &component(name), &Limits::default()).unwrap_err();
    arena.host.refuse_swap("mod", &error);
    arena.until(END).assert_bystanders_as_with(&running);
    assert_eq!(arena.all("swap_refused")[0]["message"], error.to_string());
    error
}

fn fault(during: &'static str, kind: FaultKind, message: &str) -> BrainError {
    BrainError::Fault { during, kind, message: message.to_owned() }
}

fn manifest(place: &str, cause: &str) -> BrainError {
    BrainError::Manifest { place: place.to_owned(), cause: cause.to_owned() }
}

fn too_big(what: &'static str, found: u64, limit: u64) -> BrainError {
    BrainError::TooBig { what, found, limit }
}

const OUT_OF_FUEL: &str = "it used up its 10000000 units of fuel (`fuel_to_start`)";

#[test]
fn a_loop_in_the_start_function_or_the_warm_up() {
    for name in ["loop_in_start", "loop_in_warm_up"] {
        assert_eq!(refusal(name), fault("starting", FaultKind::Fuel, OUT_OF_FUEL));
    }
}

#[test]
fn a_loop_in_the_manifest() {
    assert_eq!(refusal("loop_in_manifest"), fault("describing itself", FaultKind::Fuel, OUT_OF_FUEL));
}

#[test]
fn an_import_with_no_mob_to_answer_for() {
    let message = "it called `get` when it was not answering for a mob";
    assert_eq!(refusal("import_at_start"), fault("starting", FaultKind::BadOutput, message));
}

#[test]
fn many_memories_tables_or_instances() {
    assert_eq!(refusal("many_memories"), too_big("the number of memories (`memories`)", 8, 2));
    assert_eq!(refusal("many_tables"), too_big("the number of tables (`tables`)", 17, 16));
    assert_eq!(refusal("many_instances"), too_big("the number of core instances (`instances`)", 17, 16));
}

#[test]
fn memories_and_tables_are_capped_by_their_sum() {
    let memory = "its memory would exceed the limit `memory_bytes` of 16777216";
    assert_eq!(refusal("two_large_memories"), fault("starting", FaultKind::Memory, memory));
    let table = "its tables would exceed the limit `table_elements` of 20000";
    assert_eq!(refusal("huge_table"), fault("starting", FaultKind::Memory, table));
}

#[test]
fn components_that_multiply_or_call_themselves() {
    let nested = "a nested component holds code or instances of its own";
    assert_eq!(refusal("nested_instances"), BrainError::Invalid(nested.to_owned()));
    let calling = "it lowers a function after lifting one, and so could call itself";
    assert_eq!(refusal("self_caller"), BrainError::Invalid(calling.to_owned()));
}

#[test]
fn a_flood_of_resource_handles() {
    let cause = "it uses a built-in, such as `resource.new`, that no brain is given";
    assert_eq!(refusal("handle_flood"), BrainError::Invalid(cause.to_owned()));
}

#[test]
fn shapes_that_are_slow_to_compile_or_to_start() {
    let function = |locals: usize, bytes: usize| {
        format!("(func (local {}) {})", "i32 ".repeat(locals), "nop ".repeat(bytes))
    };
    let product = "a function's branches times its locals (`function_bytes`, `function_locals`)";
    for (source, expected) in [
        (function(0, 300_000), "the size of a function (`function_bytes`)"),
        (function(5001, 0), "the number of locals in a function (`function_locals`)"),
        (format!("(func (local {}) {})", "i32 ".repeat(5000), "(loop)".repeat(1000)), product),
        (format!("(type (func (param {}))) (func {})", "i32 ".repeat(1000), "(block)".repeat(5000)), product),
        (format!("(func {}{})", "(loop ".repeat(65), ")".repeat(65)), "the nesting of loops in a function"),
        ("(func)".repeat(20_000), "the number of functions (`functions`)"),
        ("(global i32 (i32.const 0))".repeat(60_000), "the size of its declarations (`function_bytes`)"),
        ("(data (i32.const 0) \"\")".repeat(60_000), "the size of its declarations (`function_bytes`)"),
        (
            format!("(elem func {})", "$spin ".repeat(20_001)),
            "the length of its element segments (`table_elements`)",
        ),
    ] {
        let error = prepare_wat(&source, &Limits::default()).unwrap_err();
        assert!(matches!(error, BrainError::TooBig { what, .. } if what == expected), "{expected}: {error}");
    }
}

#[test]
fn features_that_are_turned_off() {
    for (name, cause) in [
        ("shared_memory", "threads must be enabled"),
        ("wide_memory", "memory64 must be enabled"),
        ("relaxed_simd", "relaxed SIMD support is not enabled"),
        ("garbage_collected", "gc proposal"),
    ] {
        let error = refusal(name);
        assert!(matches!(&error, BrainError::Invalid(why) if why.contains(cause)), "{name}: {error}");
    }
}

#[test]
fn a_huge_manifest() {
    let message = "it handed over more than 524288 bytes at once (`manifest_bytes`)";
    assert_eq!(refusal("huge_manifest"), fault("describing itself", FaultKind::BadOutput, message));
    assert_eq!(refusal("many_nodes"), manifest("node 512", "a brain can have at most 512 of these"));
}

#[test]
fn a_name_with_control_characters() {
    let expected = manifest(r"goal `\u{1b}[2Jwin`", r"the name `\u{1b}[2Jwin` holds a control character");
    assert_eq!(refusal("control_in_manifest"), expected);
}

#[test]
fn a_tree_with_an_unknown_action() {
    let expected = manifest("node `root`", "unknown action `strol`; did you mean `stroll`?");
    assert_eq!(refusal("unknown_action"), expected);
}

#[test]
fn a_tree_with_a_cycle() {
    assert_eq!(refusal("cycle"), manifest("node `back`", "its child 0 makes a cycle"));
}

#[test]
fn reach_speed_and_range_over_the_caps() {
    assert_eq!(refusal("long_reach"), manifest("action `snipe`", "`reach` is 50, not 0 to 5"));
    assert_eq!(refusal("too_fast"), manifest("action `dash`", "`speed` is 100, not 0.01 to 3"));
    assert_eq!(refusal("nan_in_manifest"), manifest("action `dash`", "`speed` is NaN, not 0.01 to 3"));
    assert_eq!(refusal("far_sight"), manifest("sensor 0", "`range` is 1000, not 0 to 64"));
}

#[test]
fn imports_and_exports_that_are_not_the_contracts() {
    for (name, start) in [
        ("unknown_import", "it imports `game:admin/console@1.0.0`, which no brain is given"),
        ("unknown_function", "component imports instance `mobwright:brain/world@0.1.0`, but"),
        ("wrong_export", "the export `warm-up` of `manifest`: expected 0-tuple"),
        ("missing_export", "its manifest needs the export `probes`"),
    ] {
        let error = refusal(name);
        assert!(matches!(&error, BrainError::Mismatch(why) if why.starts_with(start)), "{name}: {error}");
    }
}

#[test]
fn a_future_contract_is_refused_with_both_versions_and_the_cure() {
    assert_eq!(
        refusal("future_version").to_string(),
        "it was built for mobwright:brain@0.2.0, and this host speaks 0.1.0; \
         rebuild it with an SDK for 0.1.0, or use a host that speaks 0.2.0"
    );
    assert_eq!(refusal("future_patch"), BrainError::WitVersion { brain: "0.1.99".to_owned(), host: "0.1.0" });
}
