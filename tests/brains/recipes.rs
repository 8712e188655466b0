//! The code of docs/recipes.md, as one component. A test picks recipes by writing their names into its bytes.

use std::hint::black_box;

use mobwright_sdk::prelude::*;

fn look_at_player(brain: Brain) -> Brain {
    const WATCHED: Key<Entity> = Key::new("watched");
    let look = LookAt::new().at(WATCHED.name()).duration(40);
    brain
        .sensor(Sensor::nearest_entity(WATCHED, 8.0, ["players"]))
        .goal(ListedGoal::new(20, [Flag::Look], look).needs(WATCHED))
}

fn stroll(brain: Brain) -> Brain {
    let stroll = wander(10.0).duration(60).avoids_water(true);
    brain.goal(ListedGoal::new(19, [Flag::Move], stroll).try_every(120))
}

fn target_nearest(brain: Brain) -> Brain {
    brain.sensor(TargetSensor::nearest(16.0).kinds(["players"]).needs_sight())
}

fn retaliate(brain: Brain) -> Brain {
    const ATTACKER: Key<Entity> = Key::new("attacker");
    let turn_on = Scripted::once("retaliate", |mob| {
        if let Some(attacker) = mob.get(ATTACKER) {
            mob.set_for(keys::TARGET, attacker, 200);
        }
    });
    brain
        .sensor(Sensor::hurt_by(ATTACKER, 10))
        .target_goal(ListedGoal::new(1, [Flag::Target], turn_on.reads(ATTACKER).cooldown(10)).needs(ATTACKER))
}

fn call_for_help(brain: Brain) -> Brain {
    const BULLY: Key<Entity> = Key::new("bully");
    let call = Scripted::once("call_for_help", |mob| {
        if let Some(bully) = mob.get(BULLY) {
            mob.signal(Signal::around("help", 20.0).about(bully));
        }
    });
    brain
        .sensor(Sensor::hurt_by(BULLY, 10))
        .goal(ListedGoal::new(1, [], call.reads(BULLY).cooldown(40)).needs(BULLY))
        .hears(hear("help").about(keys::TARGET).memory(200))
}

fn panic(brain: Brain) -> Brain {
    const DANGER: Key<DVec3> = Key::new("danger");
    let feel = |mob: &Mob| {
        if mob.get(keys::HURT_AT).is_some_and(|at| mob.tick() as i64 - at <= 2) {
            mob.set_for(DANGER, mob.position(), 60);
        }
    };
    let run = flee(32.0).named("panic").from(DANGER.name()).speed(2.0);
    brain
        .custom_sensor("feel", 2, feel.reads(keys::HURT_AT))
        .goal(ListedGoal::new(1, [Flag::Move], run).needs(DANGER).lasts_while_needs_hold())
}

fn melee(brain: Brain) -> Brain {
    let chase = Follow::new().named("chase").start_beyond(1.4).stop_within(1.2);
    let in_reach = hunting::in_reach(usual::REACH);
    brain
        .params(usual::MELEE_PARAMS)
        .goal(ListedGoal::new(6, [Flag::Move], usual::MELEE).needs(keys::TARGET_ID).check(in_reach))
        .goal(ListedGoal::new(7, [Flag::Move], chase).needs(keys::TARGET_ID).lasts_while_needs_hold())
}

fn shoot(brain: Brain) -> Brain {
    let bow = UseItem::new().named("shoot").min_charge(20).cooldown(20);
    let stand_off = KeepDistance::new().min(5.0).max(10.0);
    brain
        .goal(ListedGoal::new(6, [Flag::Look], bow).needs(keys::TARGET_IN_SIGHT))
        .goal(ListedGoal::new(7, [Flag::Move], stand_off).needs(keys::TARGET_ID).lasts_while_needs_hold())
}

fn be_tempted(brain: Brain) -> Brain {
    const TEMPTER: Key<Entity> = Key::new("tempter");
    let sniff = |mob: &Mob| {
        let has_carrot = |&it: &Entity| mob.inspect(it, keys::MAINHAND).as_deref() == Some("carrot");
        mob.put(TEMPTER, mob.nearby(10.0, Some("players")).into_iter().find(has_carrot));
    };
    let follow = Follow::new().named("tempted").who(TEMPTER.name()).start_beyond(3.0).stop_within(2.5);
    brain
        .custom_sensor("sniff", 10, sniff)
        .goal(ListedGoal::new(10, [Flag::Move], follow).needs(TEMPTER).lasts_while_needs_hold())
}

fn avoid_wolves(brain: Brain) -> Brain {
    const WOLF: Key<Entity> = Key::new("wolf");
    brain
        .sensor(Sensor::nearest_entity(WOLF, 6.0, ["wolf"]))
        .goal(ListedGoal::new(3, [Flag::Move], flee(12.0).named("avoid").from(WOLF.name())).needs(WOLF))
}

fn breed(brain: Brain) -> Brain {
    const FED: Key<DVec3> = Key::new("fed");
    const MATE: Key<Entity> = Key::new("mate");
    let court = |mob: &Mob| {
        let others = mob.get(FED).map(|_| mob.nearby(8.0, Some("sheep"))).unwrap_or_default();
        let mate = others.into_iter().find(|&other| mob.key_of(other, FED).is_some());
        mob.put(MATE, mate);
        let is_near = |&it: &Entity| mob.nearby(2.0, Some("sheep")).contains(&it);
        // Both get this far, so the one with the lower handle has the lamb.
        if let Some(mate) = mate.filter(|&mate| mob.id() < mate).filter(is_near) {
            mob.spawn(Offspring::new("lamb", mob.position()).key(Key::<Entity>::new("parent"), mob.id()));
            mob.signal(Signal::to("fed_up", mate));
            mob.remove(FED);
        }
    };
    let meet = Follow::new().named("meet").who(MATE.name()).start_beyond(1.5).stop_within(1.2);
    brain
        .power(Power::spawn(["lamb"]))
        .public(FED)
        .hears(hear("fed").place(FED).memory(600))
        .hears(hear("fed_up").place(FED).memory(1)) // ends the mate's key too
        .custom_sensor("court", 10, court.reads(FED).reads(keys::ID))
        .goal(ListedGoal::new(9, [Flag::Move], meet).needs(MATE).lasts_while_needs_hold())
}

fn follow_parent(brain: Brain) -> Brain {
    const PARENT: Key<Entity> = Key::new("parent");
    let follow = Follow::new().named("follow_parent").who(PARENT.name()).start_beyond(4.0).speed(1.2);
    brain.goal(ListedGoal::new(12, [Flag::Move], follow).needs(PARENT).lasts_while_needs_hold())
}

fn follow_owner(brain: Brain) -> Brain {
    const OWNER: Key<Entity> = Key::new("owner");
    let heel = Follow::new().who(OWNER.name()).start_beyond(6.0).stop_within(2.0).teleport_beyond(12.0);
    brain
        .power(Power::teleport())
        .goal(ListedGoal::new(11, [Flag::Move], heel).needs(OWNER).lasts_while_needs_hold())
}

fn sit(brain: Brain) -> Brain {
    const SITTING: Key<bool> = Key::new("sitting");
    brain.goal(ListedGoal::new(2, [Flag::Move], idle().named("sit")).needs(SITTING).lasts_while_needs_hold())
}

fn pick_up_and_equip(brain: Brain) -> Brain {
    const LOOT: Key<DVec3> = Key::new("loot");
    let covet = |mob: &Mob| {
        let held = mob.equipped(EquipmentSlot::Mainhand).and_then(|item| item.number("damage"));
        let is_better = |item: &Item| item.has_tag("melee") && item.number("damage") > held;
        if let Some(weapon) = mob.backpack().into_iter().find(is_better) {
            mob.equip(EquipmentSlot::Mainhand, &weapon);
        }
        mob.put(LOOT, mob.items_on_ground(8.0).iter().find(|(_, item)| is_better(item)).map(|&(at, _)| at));
    };
    brain
        .custom_sensor("covet", 20, covet)
        .goal(ListedGoal::new(13, [Flag::Move], PickUp::new().at(LOOT.name())).needs(LOOT))
}

fn flee_the_sun(brain: Brain) -> Brain {
    const SHADE: Key<DVec3> = Key::new("shade");
    let seek = |mob: &Mob| {
        if mob.get(keys::LIGHT) == Some(15) && mob.get(SHADE).is_none() {
            let offset = || DVec3::new(mob.random() - 0.5, 0.0, mob.random() - 0.5) * 20.0;
            let mut spots = (0..16).filter_map(|_| mob.standing_spot(mob.position() + offset()));
            if let Some(spot) = spots.find(|&spot| mob.light_at(spot).is_some_and(|light| light < 12)) {
                mob.set_for(SHADE, spot, 200);
            }
        }
    };
    let hide = MoveTo::new().named("hide").to(SHADE.name()).arrive_within(0.5);
    brain
        .custom_sensor("seek_shade", 10, seek.reads(keys::LIGHT).reads(SHADE).reads(keys::RANDOM))
        .goal(ListedGoal::new(4, [Flag::Move], hide).needs(SHADE).lasts_while_needs_hold())
}

fn leap(brain: Brain) -> Brain {
    let is_apt = |mob: &Mob| mob.target().is_some_and(|prey| (2.0..=4.0).contains(&prey.distance));
    let leap = ListedGoal::new(5, [Flag::Move, Flag::Jump], Leap::new().range(4.0).cooldown(40));
    brain.goal(leap.needs(keys::TARGET_ID).needs(keys::ON_GROUND).check(is_apt))
}

fn go_home(brain: Brain) -> Brain {
    const HOME: Key<DVec3> = Key::new("home");
    let settle = |mob: &Mob| mob.set(HOME, mob.get(HOME).unwrap_or(mob.position()));
    let is_far = |mob: &Mob| mob.get(HOME).is_some_and(|home| home.distance(mob.position()) > 12.0);
    let walk = MoveTo::new().named("go_home").to(HOME.name()).arrive_within(2.0);
    brain
        .persistent(HOME)
        .custom_sensor("settle", 200, settle.reads(HOME))
        .goal(ListedGoal::new(14, [Flag::Move], walk).try_every(20).check(is_far.reads(HOME)))
}

fn hover(brain: Brain) -> Brain {
    let drift = wander(4.0).named("hover").speed(0.5).min_height(3.0).max_height(5.0);
    brain.goal(ListedGoal::new(19, [Flag::Move], drift))
}

fn swim_about(brain: Brain) -> Brain {
    brain.goal(ListedGoal::new(19, [Flag::Move], wander(8.0).named("swim_about")).needs(keys::IN_WATER))
}

fn boss(brain: Brain) -> Brain {
    let warn = Scripted::once("warn", |mob| mob.cue("roar", [mob.health().into()])).priority(30);
    let blow = TimedAttack::new().named("slam").cue("crash").windup(1).reach(4.0).cooldown(80).priority(30);
    let slam = committed_steps([warn.into(), wait(20).priority(30).into(), blow.into()]);
    let summon =
        Scripted::once("summon", |mob| mob.spawn(Offspring::new("zombie", mob.position()).brain("zombie")));
    brain.power(Power::spawn(["zombie"]).brains(["zombie"])).tree(selector([
        provided(Test::health_at_most(0.3), summon.priority(40).cooldown(200)),
        provided(Test::health_at_most(0.6), provided(Test::target_within(3.0), cooldown_gate("slam", slam))),
        provided(Test::target_within(2.0), TimedAttack::new().named("strike")),
        provided(Test::has_target(), Follow::new().named("stalk").start_beyond(1.8).stop_within(1.5)),
    ]))
}

fn minions(brain: Brain) -> Brain {
    let summon = Scripted::once("summon", |mob| {
        let court = mob.start_group();
        mob.spawn(Offspring::new("zombie", mob.position()).group(&court));
    });
    let is_boss = |mob: &Mob| mob.text_is(keys::KIND, "iron_golem");
    let crumble = Scripted::once("crumble", |mob| mob.despawn());
    brain
        .power(Power::spawn(["zombie"]))
        .power(Power::despawn())
        .hears(hear(Signal::LEADER_DIED))
        .goal(ListedGoal::new(1, [], crumble).needs(keys::heard(Signal::LEADER_DIED)))
        .goal(ListedGoal::new(2, [], summon.cooldown(100)).check(is_boss))
}

/// The names, parted by spaces, take the place of the dots.
static CHOSEN: [u8; 256] = {
    let mut chosen = [b'.'; 256];
    chosen.split_at_mut(8).0.copy_from_slice(b"recipes:");
    chosen
};

macro_rules! by_name {
    ($name:expr, $brain:expr, [$($recipe:ident),*]) => {
        match $name {
            $(stringify!($recipe) => $recipe($brain),)*
            other => panic!("there is no recipe `{other}`"),
        }
    };
}

#[rustfmt::skip]
fn add(brain: Brain, name: &str) -> Brain {
    by_name!(name, brain, [
        look_at_player, stroll, target_nearest, retaliate, call_for_help, panic, melee, shoot, be_tempted,
        avoid_wolves, breed, follow_parent, follow_owner, sit, pick_up_and_equip, flee_the_sun, leap, go_home,
        hover, swim_about, boss, minions
    ])
}

fn brain() -> Brain {
    let chosen = String::from_utf8_lossy(&black_box(&CHOSEN)[8..]);
    chosen.trim_end_matches('.').split_whitespace().fold(Brain::new("recipes"), add)
}

export_brain!(brain);
