//! A goal list whose goals are switched on by keys, with a custom action that writes down its own life,
//! and one that does whatever deed it is told to.

use mobwright_sdk::prelude::*;

const DIARY: Key<String> = Key::new("diary");
const TOOL: Key<String> = Key::new("tool");
const DEED: Key<String> = Key::new("deed");
const SPOT: Key<DVec3> = Key::new("spot");
const LOOKS: Key<i64> = Key::new("looks");

const SHORT: LookAt = LookAt::new().named("short").at("@position").duration(2);
const DOOMED: MoveTo = MoveTo::new().named("doomed");
const ENDLESS: Idle = idle().named("endless");

fn write(mob: &Mob, entry: String) {
    mob.set(DIARY, format!("{}{}:{entry} ", mob.get(DIARY).unwrap_or_default(), mob.tick()));
}

fn compose(mob: &Mob, lines: &mut u32) -> Step {
    *lines += 1;
    if mob.outcome() != Outcome::Running {
        write(mob, format!("{:?}", mob.outcome()));
    }
    match mob.get(TOOL).as_deref() {
        Some("short") => Step::Delegate(SHORT.propose()),
        Some("doomed") => Step::Delegate(DOOMED.propose()),
        Some("endless") => Step::Delegate(ENDLESS.propose()),
        Some("finish") => Step::Success,
        Some("give_up") => Step::Failed(Reason::Danger),
        Some("trap") => panic!("the action was told to trap"),
        _ => Step::Continue,
    }
}

fn perform(mob: &Mob) {
    let (deed, spot) = (mob.get(DEED).unwrap_or_default(), mob.get(SPOT).unwrap_or_default());
    mob.remove(DEED);
    match deed.as_str() {
        "take" => mob.container(spot).iter().take(16).for_each(|item| mob.take(spot, item, item.count)),
        "drop" => mob.backpack().iter().for_each(|item| mob.drop_item(item, 1, spot)),
        "wear" => mob
            .backpack()
            .iter()
            .for_each(|item| mob.equip(item.worn_in().unwrap_or(EquipmentSlot::Offhand), item)),
        "trade" => mob.nearby(30.0, None).into_iter().for_each(|other| mob.trade(other, EquipmentSlot::Head)),
        "open" | "close" => mob.set_door(spot, deed == "open"),
        "harvest" => mob.harvest(spot),
        "claim" => mob.claim(Key::new("mine"), spot),
        "release" => mob.release(spot),
        "crouch" => mob.crouch(true),
        "shield" => {
            mob.raise_shield(true);
            mob.look_at(spot);
        }
        "flood" => (0..17).for_each(|_| mob.crouch(true)),
        "nowhere" => {
            mob.crouch(true);
            mob.harvest(DVec3::NAN);
        }
        _ => {}
    }
}

fn switched(number: u32, flags: &[Flag], switch: &'static str, action: impl Into<Action<()>>) -> ListedGoal {
    ListedGoal::new(number, flags.iter().copied(), action)
        .needs(Key::<bool>::new(switch))
        .lasts_while_needs_hold()
}

fn brain() -> Brain {
    use Flag::{Look, Move};
    let chronicle = Scripted::new("chronicle", compose)
        .on_start(|mob, lines| write(mob, format!("start({lines})")))
        .on_stop(|mob, lines, ending| write(mob, format!("{ending:?}({lines})")))
        .reads(DIARY)
        .reads(TOOL)
        .delegates_to(SHORT)
        .delegates_to(DOOMED)
        .delegates_to(ENDLESS);
    let herald = Scripted::once("herald", |mob| write(mob, "herald".to_owned())).reads(DIARY).cooldown(1000);
    Brain::new("scribe")
        .key(Key::<DVec3>::new("mine"))
        .custom_sensor("look", 10, (|mob: &Mob| mob.set(LOOKS, mob.get(LOOKS).unwrap_or(0) + 1)).reads(LOOKS))
        .hook("perform", 1, perform.reads(DEED).reads(SPOT))
        .target_goal(switched(9, &[Flag::Target], "aim", idle().named("aim")))
        .goal(ListedGoal::new(8, [Move], idle().named("amble")))
        .goal(ListedGoal::new(9, [Look], idle().named("gaze")))
        .goal(switched(3, &[Move, Look], "write", chronicle))
        .goal(switched(3, &[Move], "peer", idle().named("peer")))
        .goal(switched(5, &[Look], "hold", idle().named("hold")).uninterruptible())
        .goal(ListedGoal::new(1, [Move], herald).needs(Key::<bool>::new("herald")))
        .goal(switched(2, &[Move], "walk", MoveTo::new().named("walk").to("spot")))
        .goal(switched(2, &[Move], "use", UseBlock::new().at("spot").rest(1000)))
        .goal(switched(2, &[Move], "fetch", PickUp::new().at("spot").rest(1000)))
        .goal(switched(2, &[Move], "nap", Sleep::new().at("spot").rest(1000)))
        .activity(Activity::new("living").core())
        .task(Task::new(0, ["living"], idle().named("breathe")).keep_running_for(100_000))
}

export_brain!(brain);
