use super::*;
use crate::prelude::*;
use crate::{composite, pass_doors};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Aim {
    Rest,
    Hunt,
}

impl Goal for Aim {
    const ALL: &[Self] = &[Self::Rest, Self::Hunt];

    fn index(self) -> usize {
        self as usize
    }

    fn name(self) -> &'static str {
        ["rest", "hunt"][self as usize]
    }

    fn is_passive(self) -> bool {
        false
    }
}

const ANGER: Key<f64> = Key::new("anger");
const HOME: Key<DVec3> = Key::new("home");

fn fake() -> FakeMob<Aim> {
    FakeMob::new().at([0.5, 0.0, 0.5])
}

#[test]
fn the_best_plan_after_penalties_wins_and_the_earliest_of_equals() {
    let plan =
        |_: &Mob<Aim>| candidates([Plan::new(Aim::Rest, 10.0), Plan::new(Aim::Hunt, 50.0).because("prey")]);
    let mut mob = fake().feedback(Reason::NoPath, Aim::Hunt);
    assert_eq!(mob.run(|mob| mob.feedback().unwrap().goal), Some(Aim::Hunt));
    assert_eq!(mob.plan(plan).unwrap().reason, "prey");
    assert_eq!(mob.run(|mob| (mob.goal(), mob.feedback())), (Some(Aim::Hunt), None));
    assert_eq!(mob.with(keys::penalty(Aim::Hunt), 40.0).plan(plan).unwrap().goal, Aim::Rest);
}

#[test]
#[should_panic = "the plan `hunt` has a score"]
fn a_score_that_the_host_would_refuse_fails_the_test() {
    fake().plan(|_| candidates([Plan::new(Aim::Hunt, f64::NAN)]));
}

#[test]
fn writes_stay_until_they_expire() {
    let mut mob = fake();
    mob.run(|mob| {
        mob.set_for(ANGER, 2.0, 10);
        mob.set_for(keys::DESTINATION, DVec3::X, 4);
        mob.start_cooldown("roar", 5);
        assert_eq!((mob.get(ANGER), mob.get(keys::DESTINATION)), (Some(2.0), Some(DVec3::X)));
    });
    mob.wait(3);
    assert_eq!((mob.get(keys::DESTINATION), mob.get(keys::cooldown("roar"))), (Some(DVec3::X), Some(2)));
    assert_eq!(mob.get(ANGER.written()), Some(1_000));
    mob.wait(2);
    assert_eq!((mob.get(keys::DESTINATION), mob.get(keys::cooldown("roar"))), (None, None));
    mob.wait(5);
    assert_eq!(mob.get(ANGER), None);
}

#[test]
fn data_goes_in_and_comes_out() {
    #[derive(Default, serde::Serialize, serde::Deserialize)]
    struct Hits(u32);

    impl MobData for Hits {
        const NAME: &str = "hits";
        const VERSION: u32 = 1;
    }

    let mut mob = fake().data(&Hits(2));
    mob.run(|mob| mob.set_data(&Hits(mob.data::<Hits>().0 + 1)));
    assert_eq!(mob.stored::<Hits>().0, 3);
}

#[test]
fn entities_are_found_nearest_first_and_can_become_the_target() {
    let far = FakeEntity::new("player", [9.5, 0.0, 0.5]).tag("players");
    let close = FakeEntity::new("player", [3.5, 0.0, 0.5]).tag("players").with(keys::HEALTH, 4.0);
    let (far_id, close_id) = (far.id(), close.id());
    let mut mob = fake().near(far).near(close).near(FakeEntity::new("cow", [1.0, 0.0, 0.0]));
    mob.run(|mob| {
        assert_eq!(mob.nearby(16.0, Some("players")), [close_id, far_id]);
        assert_eq!(mob.nearby(4.0, None).len(), 2);
        assert!(mob.is_a(far_id, "player") && !mob.is_a(far_id, "cow"));
        assert_eq!(mob.target(), None);
        mob.set(keys::TARGET, far_id);
        assert_eq!(mob.target().unwrap().distance, 9.0);
        mob.pick_target(keys::TARGET, &[close_id, far_id]);
    });
    assert_eq!(mob.run(|mob| mob.target().unwrap().distance), 3.0);
    assert_eq!(mob.get(keys::TARGET_HEALTH), Some(4.0));
}

#[test]
fn blocks_stop_rays_and_sight() {
    let behind = |wall: FakeBlock| {
        fake().target(FakeEntity::new("player", [5.5, 0.0, 0.5])).block(wall).run(|mob| {
            let (prey, eye) = (mob.target().unwrap(), mob.get(keys::EYE).unwrap());
            let sees = mob.can_see(eye, eye + 5.0 * DVec3::X);
            assert_eq!(mob.get(keys::TARGET_IN_SIGHT), Some(sees));
            (sees, mob.can_strike(prey), mob.ray(eye, eye + 5.0 * DVec3::X))
        })
    };
    let wall = FakeBlock::new("stone", [3.0, 1.0, 0.0]);
    assert_eq!(behind(wall.clone()), (false, false, Some(2.5)));
    assert_eq!(behind(wall.clone().see_through()), (true, false, Some(2.5)));
    assert_eq!(behind(wall.passable()), (true, true, None));
    assert_eq!(behind(FakeBlock::new("stone", [3.0, 1.0, 1.0])), (true, true, None));
}

#[test]
fn blocks_are_found_stood_on_and_claimed() {
    let bed = |x: f64| FakeBlock::new("red_bed[part=head]", [x, 0.0, 0.0]).tag("bed");
    let mut mob = fake().block(bed(2.0).claimed()).block(bed(6.0));
    mob.run(|mob| {
        assert_eq!(mob.find_blocks(8.0, &["red_bed"]).len(), 2);
        assert_eq!(mob.standing_spot(DVec3::new(2.2, 0.0, 0.2)), Some(DVec3::new(2.5, 1.0, 0.5)));
        assert_eq!((mob.block_at(DVec3::Y).as_deref(), mob.light_at(DVec3::Y)), (Some("air"), Some(15)));
        mob.claim(HOME, mob.find_unclaimed_blocks(8.0, &["bed"])[0].at);
    });
    assert_eq!(mob.get(HOME), Some(DVec3::new(6.5, 0.0, 0.5)));
    mob.run(|mob| mob.claim(HOME, DVec3::new(2.5, 0.0, 0.5)));
    assert_eq!((mob.get(HOME), mob.get(keys::LOST_CLAIM)), (None, Some(DVec3::new(2.5, 0.0, 0.5))));
}

#[test]
fn items_keep_their_traits_and_deeds_are_listed_in_order() {
    let (sword, bread) = (Item::new("sword", &["melee"], &[("damage", 6.0)]), Item::new("bread", &[], &[]));
    let stand = FakeEntity::new("armor_stand", DVec3::Z).equipped(EquipmentSlot::Head, bread.clone());
    let (stand_id, chest) = (stand.id(), DVec3::new(2.5, 0.0, 0.5));
    let mut mob = fake()
        .near(stand)
        .carrying(sword.clone())
        .equipped(EquipmentSlot::Offhand, bread.clone())
        .item_on_ground(bread.clone(), DVec3::X)
        .block(FakeBlock::new("chest", chest).holding(bread.clone()));
    mob.run(|mob| {
        assert_eq!(mob.backpack(), std::slice::from_ref(&sword));
        assert_eq!(mob.items_on_ground(4.0), [(DVec3::X, bread.clone())]);
        assert_eq!(mob.equipment_of(stand_id, EquipmentSlot::Head), mob.equipped(EquipmentSlot::Offhand));
        assert_eq!(mob.get(keys::OFFHAND).as_deref(), Some("bread"));
        mob.equip(EquipmentSlot::Mainhand, &sword);
        mob.stow(EquipmentSlot::Offhand);
        mob.take(chest, &mob.container(chest)[0], 2);
        mob.drop_item(&bread, 3, DVec3::X);
        mob.trade(stand_id, EquipmentSlot::Head);
        mob.record_failure(Aim::Hunt, None);
        mob.release(chest);
        mob.log(Level::Warn, "packed");
    });
    let expected = [
        Deed::Equip { slot: EquipmentSlot::Mainhand, item: "sword".into() },
        Deed::Stow(EquipmentSlot::Offhand),
        Deed::Take { container: chest, item: "bread".into(), count: 2 },
        Deed::DropItem { item: "bread".into(), count: 3, towards: DVec3::X },
        Deed::Trade { stand: stand_id, slot: EquipmentSlot::Head },
        Deed::RecordFailure { goal: "hunt" },
        Deed::Release(chest),
    ];
    assert_eq!(mob.deeds(), expected);
    assert_eq!(mob.logs(), [(Level::Warn, "packed".to_owned())]);
}

#[test]
fn a_custom_action_starts_keeps_its_state_and_stops() {
    const WALK: MoveTo = MoveTo::new();
    let tick = |mob: &Mob<Aim>, ticks: &mut u32| {
        *ticks += 1;
        assert_eq!(*ticks, mob.ticks_running());
        if mob.outcome() == Outcome::Success { Step::Success } else { Step::Delegate(WALK.propose()) }
    };
    let errand = Scripted::new("errand", tick)
        .delegates_to(WALK)
        .on_start(|mob, _| mob.jump())
        .on_stop(|mob, ticks, ending| mob.log(Level::Info, format!("{ending:?} after {ticks}")));

    let mut mob = fake();
    assert_eq!(mob.step(&errand), Step::Delegate(WALK.propose()));
    mob = mob.outcome(Outcome::Success);
    assert_eq!(mob.step(&errand), Step::Success);
    assert_eq!(mob.step(&errand), Step::Delegate(WALK.propose()));
    mob.interrupt(&errand);
    assert_eq!(mob.deeds(), [Deed::Jump, Deed::Jump]);
    let lines: Vec<&str> = mob.logs().iter().map(|(_, line)| line.as_str()).collect();
    assert_eq!(lines, ["Success after 2", "Interrupted after 1"]);
}

#[test]
fn the_stock_actions_run_on_it() {
    let door = DVec3::new(1.5, 0.0, 0.5);
    let mut mob = fake().block(FakeBlock::new("oak_door[open=false]", door)).with(keys::DOOR_AHEAD, door);
    assert_eq!(mob.step(&pass_doors(|_| true)), Step::Continue);
    assert_eq!(mob.deeds()[0], Deed::SetDoor { door, open: true });

    let rest = composite("rest", |_: &Mob<Aim>| Some(()), [((), idle().into())]);
    assert_eq!(mob.step(&rest), Step::Delegate(idle().propose()));
}
