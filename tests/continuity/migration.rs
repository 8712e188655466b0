//! A brain's own per-mob data passes to its next build, or the swap is refused with the reason.

use std::sync::LazyLock;

use mobwright::world::{Content, Terrain};
use mobwright::{
    Brain, DVec3, EventKind, Host, HostConfig, IVec3, Limits, ResumeError, Save, Spawn, SwapError, Value, Who,
};
use mobwright_tests::{brain, prepare_as, prepare_with};

/// More than one batch, and more than one call of the migration.
const MOBS: i64 = 600;

static V1: LazyLock<Brain> = LazyLock::new(|| prepare_as("tally", "tally_v1"));
static V2: LazyLock<Brain> = LazyLock::new(|| prepare_as("tally", "tally_v2"));

/// Mobs that have each counted 5 ticks on from a start of their own.
fn counted(start: impl Fn(i64) -> i64) -> Host {
    let mut host = crowd(&V1, "start", start);
    (0..5).for_each(|_| host.tick());
    host
}

fn crowd(brain: &Brain, key: &str, value: impl Fn(i64) -> i64) -> Host {
    let content = Content::standard();
    let terrain = Terrain::flat(&content, IVec3::new(64, 4, 64)).unwrap();
    let mut host = Host::new(content, terrain, HostConfig::default());
    for mob in 0..MOBS {
        let at = DVec3::new((mob % 30 * 2 + 1) as f64, 1.0, (mob / 30 * 2 + 1) as f64);
        let mut spawn = Spawn::new("zombie", at).with_brain(brain);
        spawn.blackboard.push((key.to_owned(), Value::Integer(value(mob))));
        host.spawn(spawn).unwrap();
    }
    host
}

#[track_caller]
fn assert_tallies_after_a_tick(host: &mut Host, tally: impl Fn(i64) -> String) {
    host.tick();
    assert_eq!(host.entities().count() as i64, MOBS);
    for (index, mob) in (0..).zip(host.entities()) {
        assert_eq!(mob.get("tally"), Some(Value::Text(tally(index))));
    }
}

fn all() -> Who {
    Who::Brain("tally".to_owned())
}

#[test]
fn version_1_reaches_version_2_through_a_swap() {
    let mut host = counted(|mob| mob * 10);
    assert_eq!(host.swap(all(), &V2), Ok(MOBS as usize));
    assert_tallies_after_a_tick(&mut host, |mob| format!("{} + 1", mob * 10 + 5));
}

#[test]
fn version_1_reaches_version_2_through_a_save() {
    let save = Save::from_bytes(&counted(|mob| mob * 10).save().to_bytes()).unwrap();
    let mut host = Host::resume(save, std::slice::from_ref(&V2)).unwrap();
    assert_tallies_after_a_tick(&mut host, |mob| format!("{} + 1", mob * 10 + 5));
}

#[test]
fn two_builds_of_one_name_keep_their_own_mobs_through_a_save() {
    let mut host = counted(|mob| mob);
    let one = host.entities().nth(300).unwrap().id();
    host.swap(Who::Mob(one), &V2).unwrap();
    let mut host = Host::resume(host.save(), &[V1.clone(), V2.clone()]).unwrap();
    assert_tallies_after_a_tick(
        &mut host,
        |mob| if mob == 300 { "305 + 1".into() } else { (mob + 6).to_string() },
    );
    host.swap(all(), &V2).unwrap();
    assert_tallies_after_a_tick(&mut host, |mob| {
        if mob == 300 { "305 + 2".into() } else { format!("{} + 1", mob + 6) }
    });
}

#[test]
fn a_crowd_with_more_data_than_an_instance_has_memory_migrates() {
    let mut limits = Limits::default();
    (limits.data_bytes, limits.output_bytes, limits.memory_bytes) = (32 << 10, 64 << 10, 4 << 20);
    (limits.fuel_per_mob, limits.fuel_per_tick) = (1_000_000, 10_000_000_000);
    let [v1, v2] = ["tally_v1", "tally_v2"].map(|built| prepare_with("tally", built, &limits));
    let mut host = crowd(&v1, "padding", |_| 20_000);
    assert_tallies_after_a_tick(&mut host, |_| "1".to_owned());
    assert_eq!(host.swap(all(), &v2), Ok(MOBS as usize));
    assert_tallies_after_a_tick(&mut host, |_| "1 + 1".to_owned());
}

#[test]
fn data_is_dropped_by_a_brain_that_keeps_none() {
    let mut host = counted(|mob| mob);
    host.swap(all(), &brain("coward")).unwrap();
    host.swap(Who::Brain("coward".to_owned()), &V2).unwrap();
    assert_tallies_after_a_tick(&mut host, |_| "0 + 1".to_owned());
}

/// Asserts that a swap and a resume are both refused for this reason, and that nothing changes.
#[track_caller]
fn assert_refused(host: &mut Host, brain: &Brain, reason: &str) {
    host.drain_events().for_each(drop);
    let hash = host.state_hash();
    let refusal = host.swap(all(), brain).unwrap_err();
    assert!(matches!(&refusal, SwapError::MigrationRefused(why) if why.contains(reason)), "{refusal}");
    assert_eq!(host.state_hash(), hash);
    let events: Vec<EventKind> = host.drain_events().map(|event| event.kind).collect();
    assert!(matches!(&events[..], [EventKind::SwapRefused { message, .. }] if message.contains(reason)));

    let resumed = Host::resume(host.save(), std::slice::from_ref(brain));
    assert!(
        matches!(resumed, Err(ResumeError::Brain { name, cause }) if name == "tally" && cause == refusal)
    );
}

#[test]
fn a_migration_that_refuses_the_last_mob_changes_no_mob() {
    let start = |mob| if mob == MOBS - 1 { -100 } else { mob };
    let mut host = counted(start);
    assert_refused(&mut host, &V2, "a count of -95 is negative");
    assert_tallies_after_a_tick(&mut host, |mob| (start(mob) + 6).to_string());
}

#[test]
fn a_type_that_changed_under_the_same_version_is_refused() {
    assert_refused(&mut counted(|mob| mob), &prepare_as("tally", "tally_retyped"), "raise its VERSION");
}

#[test]
fn there_is_no_way_back_to_a_version_with_no_migration() {
    let mut host = counted(|mob| mob);
    host.swap(all(), &V2).unwrap();
    assert_refused(&mut host, &V1, "no migration from version 2 to 1");
}
