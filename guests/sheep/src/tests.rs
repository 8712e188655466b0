use mobwright_sdk::testing::{Deed, FakeBlock, FakeEntity, FakeMob};

use super::breeding::{FED, MATE, RESTING, breed, court, grow};
use super::*;

fn fed_sheep(x: f64) -> FakeEntity {
    FakeEntity::new("sheep", [x, 0.0, 0.0]).key(FED, DVec3::ZERO)
}

#[test]
fn it_grazes_only_on_grass() {
    let on = |block| FakeMob::new().block(FakeBlock::new(block, [0.0, -1.0, 0.0])).run(stands_on_grass);
    assert_eq!(["grass_block[snowy=false]", "dirt"].map(on), [true, false]);
}

#[test]
fn it_keeps_to_a_mate_that_has_chosen_it_and_courts_nobody_while_it_rests() {
    let ewe: FakeMob = FakeMob::new().with(FED, DVec3::ZERO);
    let (near, far) = (fed_sheep(2.0), fed_sheep(5.0).key(MATE, ewe.id()));
    let ids = [near.id(), far.id()];
    let ewe = ewe.near(near).near(far);
    let choice = |mut ewe: FakeMob| {
        ewe.run(court);
        ewe.get(MATE)
    };
    assert_eq!([choice(ewe.clone()), choice(ewe.clone().with(MATE, ids[1]))], ids.map(Some));
    assert_eq!(choice(ewe.with(RESTING, DVec3::ZERO)), None);
}

#[test]
fn it_has_no_lamb_with_one_that_has_chosen_nobody_or_another() {
    for ram in [fed_sheep(1.0), fed_sheep(1.0).key(MATE, fed_sheep(3.0).id())] {
        let mut ewe: FakeMob = FakeMob::new().with(MATE, ram.id()).near(ram);
        assert_eq!((ewe.run(|mob| breed(mob, &mut ())), ewe.deeds().len()), (Step::Continue, 0));
    }
}

#[test]
fn a_lamb_grows_up_after_six_thousand_ticks() {
    let mut lamb: FakeMob = FakeMob::new().with(keys::KIND, "lamb");
    for (ticks, deeds) in [(0, vec![]), (5_999, vec![]), (1, vec![Deed::Become("sheep".into())])] {
        lamb.wait(ticks);
        lamb.run(grow);
        assert_eq!(lamb.deeds(), deeds);
    }
}
