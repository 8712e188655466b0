//! A migration that goes wrong refuses the swap, and does no other harm.

use mobwright::{Value, Who};
use mobwright_tests::assemble::load;

use crate::arena::{Arena, END, TRICK_TICK};

#[test]
fn a_migration_that_fails_on_the_last_mob_changes_nothing() {
    const MOBS: usize = 300;
    let (old, new) = (load("diarist"), load("bad_migration"));
    let start = |last_trick: &str| {
        let mut arena = Arena::crowd(&old, MOBS);
        (0..MOBS - 1).for_each(|mob| arena.tell(&mob.to_string(), "fine"));
        arena.tell(&(MOBS - 1).to_string(), last_trick);
        arena.until(TRICK_TICK);
        arena
    };
    let everyone = || Who::Brain("diarist".to_owned());
    assert_eq!(start("fine").host.swap(everyone(), &new), Ok(MOBS));
    for (trick, expected) in [
        ("trap", "failed (trap): wasm trap: wasm `unreachable` instruction executed"),
        ("spin", "failed (fuel): it used up its 4400000 units of fuel (`fuel_per_mob`)"),
        ("lose_one", "failed (bad_output): its lengths do not match the mobs or the bytes"),
        ("swell", "failed (memory): a mob's data would exceed the limit `data_bytes` of 4096"),
        ("refuse", r"refused the mobs' data: no\u{1b}[2J"),
    ] {
        let (mut arena, mut undisturbed) = (start(trick), start(trick));
        let error = arena.host.swap(everyone(), &new).unwrap_err();
        assert_eq!(error.to_string(), format!("its migration {expected}"));
        assert_eq!(arena.mob("0").get("@data"), Some(Value::Bytes(b"fine".to_vec())));
        assert!(arena.host.entities().all(|mob| mob.brain() == Some("diarist")));
        assert_eq!(arena.until(END).all("swap_refused").len(), 1);
        arena.events.retain(|event| event["event"] != "swap_refused");
        assert!(arena.events == undisturbed.until(END).events, "{trick}");
    }
}
