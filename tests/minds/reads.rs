//! A callback reads the same values whether the host sends them with the call or it has to ask for them.

use mobwright::{Command, Value};
use mobwright_tests::tables::bystander;
use mobwright_tests::{Play, text};

/// Two mobs in one batch, with a player 3 and 1 blocks away, and a third that is too far off to see it.
fn three_mobs() -> Play {
    let mob = |name: &str, x: f64, more: &str| {
        format!("[[spawn]]\nname = '{name}'\nkind = 'zombie'\nbrain = 'frugal'\nat = [{x}, 1, 4.5]\n{more}\n")
    };
    let spawns = mob("a", 4.5, "offhand = 'golden_apple'") + &mob("b", 8.5, "") + &mob("c", 40.5, "");
    let player = bystander("p", "player", 7.5, 4.5);
    Play::start(&format!("ticks = 20\nworld = {{ size = [48, 6, 12] }}\n{spawns}{player}"))
}

#[test]
fn what_was_not_sent_is_read_the_slow_way_and_listed() {
    let mut play = three_mobs();
    play.until(1).order("a", |who| Command::Damage { who, amount: 5.0, by: None }).until(3);
    for key in ["usual", "some", "none"] {
        let said = ["a", "b", "c"].map(|name| play.mob(name).get(key));
        let expected = [
            "(4.5, 15.0, 0.75) Some(Watch) true Some((7.5, 3.0)) [false, true]",
            "(8.5, 20.0, 1.0) Some(Watch) true Some((7.5, 1.0)) [false, false]",
            "(40.5, 20.0, 1.0) Some(Watch) true None [false, false]",
        ];
        assert_eq!(said, expected.map(|line| Some(text(line))), "{key}");
    }
    let stats = play.host().stats();
    let slow: Vec<_> = stats.brains["frugal"].slow_keys.keys().collect();
    assert_eq!(
        slow,
        ["@goal", "@health", "@max_health", "@offhand", "@position", "@target.id", "@target.position"]
    );
}

#[test]
fn a_mob_reads_its_own_writes_and_not_its_neighbours() {
    let mut play = three_mobs();
    play.until(2)
        .set_on("a", "rewrite", Value::Bool(true))
        .set_on("b", "rewrite", Value::Bool(true))
        .until(3);
    assert_eq!(
        ["a", "b"].map(|name| play.mob(name).get("rewritten")),
        [
            r#"(None, None, false, true) (Some("cross"), Some(4.5), true, false) true"#,
            r#"(None, None, false, true) (Some("calm"), None, false, true) false"#,
        ]
        .map(|line| Some(text(line)))
    );
}
