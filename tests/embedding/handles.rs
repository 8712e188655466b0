//! The handles by which a game names entities.

use mobwright::*;

use crate::game::*;

#[test]
fn the_living_are_taken_from_a_batch_and_the_stale_are_named() {
    let mut host = field(Bodies::Game);
    let [gone, alive] = [(); 2].map(|()| player(&mut host, at(1.5, 1.5)));
    host.apply(Command::Despawn { who: gone }).unwrap();
    host.start_recording();
    let mut reports = [gone, alive].map(|who| BodyReport::new(who, at(5.5, 5.5)));
    assert_eq!(host.report_living_bodies(&reports).unwrap(), [gone]);
    assert_eq!(position(&host, alive), at(5.5, 5.5));
    reports[1].position.x = f64::NAN;
    assert!(matches!(host.report_living_bodies(&reports), Err(CommandError::InReport { index: 1, .. })));
    host.tick();
    assert_replays(&mut host);
}

#[test]
fn a_handle_fits_a_double_however_often_its_slot_is_used() {
    let mut host = field(Bodies::Game);
    let mut highest = 0;
    for _ in 0..(1 << 21) + 1 {
        let who = host.spawn(Spawn::new("cow", at(1.5, 1.5)).named("c")).unwrap();
        host.apply(Command::Despawn { who }).unwrap();
        host.drain_events().for_each(drop);
        highest = highest.max(who.to_bits());
    }
    assert_eq!(highest, (1 << 53) - (1 << 32));
}
