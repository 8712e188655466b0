//! A brain written against the SDK of release 0.1. It runs whichever built-in action its key of that name asks for,
//! and otherwise keeps watch with data of its own and a game's verbs.

use mobwright_sdk::actions::Action;
use mobwright_sdk::prelude::*;
use mobwright_sdk::{Curve, game};

#[derive(Clone, Copy, Goal)]
enum Aim {
    #[goal(passive)]
    Rest,
    Watch,
}

#[derive(Default, serde::Serialize, serde::Deserialize)]
struct Logbook {
    rounds: i64,
}

impl MobData for Logbook {
    const NAME: &str = "logbook";
    const VERSION: u32 = 1;
}

const POST: Key<DVec3> = Key::new("post");
const ROUNDS: Key<i64> = Key::new("rounds");
const SCENT: Key<f64> = Key::new("scent");
const NIGHT: Fact<bool> = game::fact("night");
const PAUSE: Wait = Wait::new().named("pause").duration(7);

fn plan(mob: &Mob<Aim>) -> Candidates<Aim> {
    let nearness = |seen: Target| Curve::linear().over(32.0, 0.0).at(seen.distance);
    let watch = mob.target().map(|seen| Plan::new(Aim::Watch, 20.0 + nearness(seen)).target(seen));
    candidates([watch, Some(Plan::new(Aim::Rest, 10.0).urgency(Urgency::Low).because("all is quiet"))])
}

fn count_round(mob: &Mob<Aim>) {
    let rounds = mob.data::<Logbook>().rounds + 1;
    mob.set_data(&Logbook { rounds });
    mob.set(ROUNDS, rounds);
    mob.start_cooldown("report", 500);
}

fn salute(mob: &Mob<Aim>, beats: &mut u32) -> Step {
    *beats += 1;
    mob.crouch(mob.equipped(EquipmentSlot::Mainhand).is_none());
    match mob.outcome() {
        Outcome::Failed(reason) => Step::Failed(reason),
        Outcome::Success => Step::Success,
        Outcome::Running | Outcome::Blocked(_) => Step::Delegate(PAUSE.propose()),
    }
}

fn brain() -> Brain<Aim> {
    let drills: [(&str, Action<Aim>); 14] = [
        ("idle", idle().into()),
        ("wander", wander(4.0).into()),
        ("investigate", Investigate::new().into()),
        ("move_to", MoveTo::new().to("post").into()),
        ("crawl_to", CrawlTo::new().to("post").into()),
        ("flee", flee(8.0).from("post").into()),
        ("timed_attack", TimedAttack::new().into()),
        ("use_item", UseItem::new().hand(Hand::Off).into()),
        ("swim", Swim::new().into()),
        ("look_at", LookAt::new().at("post").into()),
        ("use_block", UseBlock::new().at("post").into()),
        ("pick_up", PickUp::new().at("post").into()),
        ("sleep", Sleep::new().at("post").into()),
        ("wait", Wait::new().into()),
    ];
    let salute = Scripted::new("salute", salute).delegates_to(PAUSE);
    let howl = game::action("howl").with("volume", 3.0).cooldown(20);
    let brain = Brain::new("sentry")
        .data::<Logbook>()
        .persistent(POST)
        .key(ROUNDS)
        .sensor(TargetSensor::nearest(8.0).kinds(["player"]))
        .sensor(game::sensor("smell", SCENT))
        .planner(plan)
        .hook("round", 10, count_round.reads(keys::DATA))
        .tree(selector([when(Aim::Rest, provided(Test::is_true(NIGHT), howl)), when(Aim::Watch, salute)]));
    drills.into_iter().fold(brain, |brain, (key, action)| {
        brain.goal(ListedGoal::new(1, [Flag::Move], action).needs(Key::<bool>::new(key)))
    })
}

export_brain!(brain);
