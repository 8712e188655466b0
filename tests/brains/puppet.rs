//! Does what its blackboard says, so that a scenario can drive the gate, the tree and the interrupt
//! controller through each of their rules.

mod switch;

use mobwright_sdk::prelude::*;
use switch::on;

#[derive(Clone, Copy, Goal)]
enum Aim {
    #[goal(passive)]
    Rest,
    Work,
    Fetch,
}

const WORK: Key<f64> = Key::new("work");
const FETCH: Key<f64> = Key::new("fetch");
const ERRAND: Key<DVec3> = Key::new("errand");
const PLANS: Key<i64> = Key::new("plans");
const HOOK_RUNS: Key<i64> = Key::new("hook_runs");

/// Succeeds after five ticks, and yields to nearly anything.
const fn pause(name: &'static str) -> Wait {
    wait(5).named(name).priority(1)
}

const FIRST: Idle = idle().named("first");
const SECOND: Idle = idle().named("second");
const DOOMED: MoveTo = MoveTo::new().named("doomed").to("never_set");
const GO: MoveTo = MoveTo::new().named("go").arrive_within(0.5).stuck_after(20);
const SEEK: Investigate = Investigate::new().named("seek");
const SWING: TimedAttack = TimedAttack::new().named("swing").windup(10);
const JAB: TimedAttack = TimedAttack::new().named("jab").priority(25).reach(1.5).cooldown(40);

fn flag(mob: &Mob<Aim>, name: &'static str) -> bool {
    mob.get(Key::<bool>::new(name)) == Some(true)
}

fn whole(mob: &Mob<Aim>, name: &'static str) -> Option<u32> {
    mob.get(Key::<i64>::new(name)).map(|whole| whole as u32)
}

fn plan(mob: &Mob<Aim>) -> Candidates<Aim> {
    mob.set(PLANS, mob.get(PLANS).unwrap_or(0) + 1);
    if let Some(ticks) = whole(mob, "blame_work") {
        mob.record_failure(Aim::Work, Some(ticks));
        mob.remove_named("blame_work");
    }
    if let Some(feedback) = mob.feedback() {
        let goal = feedback.goal.map_or("none", Goal::name);
        mob.set_named("heard", format!("{} under {goal}", feedback.reason.name()), None);
    }
    let offer = |goal: Aim, score: f64| {
        let plan =
            Plan::new(goal, score).commit(whole(mob, "min").unwrap_or(20), whole(mob, "max").unwrap_or(200));
        if flag(mob, "stubborn") { plan.uninterruptible() } else { plan }
    };
    let about_the_errand = |plan: Plan<Aim>| match (mob.get(ERRAND), mob.target()) {
        (Some(errand), Some(target)) => plan.destination(errand).target(target),
        (Some(errand), None) => plan.destination(errand),
        _ => plan,
    };
    candidates([
        (!flag(mob, "restless")).then(|| offer(Aim::Rest, 1.0)),
        mob.get(WORK).map(|score| offer(Aim::Work, score)),
        mob.get(FETCH).map(|score| about_the_errand(offer(Aim::Fetch, score))),
    ])
}

fn obey(mob: &Mob<Aim>) -> Option<Proposal> {
    let wanted = mob.get(Key::<String>::new("propose"))?;
    if wanted == "attack" {
        return select_attack(
            mob,
            &[Attack::new(SWING.priority(20).propose(), 0.0, 2.0), Attack::new(JAB.propose(), 0.0, 1.5)],
        );
    }
    let known =
        [FIRST.propose(), SECOND.propose(), DOOMED.propose(), GO.propose(), SEEK.propose(), SWING.propose()];
    let proposal = known
        .into_iter()
        .find(|known| known.action() == wanted)?
        .priority(whole(mob, "priority").unwrap_or(10));
    Some(match mob.get(Key::<String>::new("category")).as_deref() {
        Some("locked") => proposal.category(Category::Locked),
        Some("emergency") => proposal.category(Category::Emergency),
        Some("normal") => proposal.category(Category::Normal),
        _ => proposal,
    })
}

fn count_and_cool(mob: &Mob<Aim>) {
    mob.set(HOOK_RUNS, mob.get(HOOK_RUNS).unwrap_or(0) + 1);
    if let Some(ticks) = whole(mob, "cool_for") {
        mob.start_cooldown("gate", ticks);
        mob.remove_named("cool_for");
    }
}

fn tree() -> Node<Aim> {
    let ranked = |name: &'static str, priority: u32| idle().named(name).priority(priority);
    let obey = custom(obey).proposes(FIRST).proposes(SECOND).proposes(DOOMED).proposes(GO).proposes(SEEK);
    selector([
        action(idle()),
        obey.proposes(SWING).proposes(JAB),
        on(
            "select",
            selector([ranked("low", 3).into(), ranked("early", 7).into(), ranked("late", 7).into()]),
        ),
        on("panic", ranked("panic", 1).category(Category::Emergency)),
        on("fall_back", fallback([on("prefer", ranked("preferred", 2)), ranked("spare", 9).into()])),
        on(
            "sequence",
            steps([
                pause("one").into(),
                steps([pause("two").into(), cooldown_gate("gate", pause("three"))]),
                fallback([on("trip", DOOMED), pause("four").into()]),
            ]),
        ),
        on("gated", cooldown_gate("gate", pause("gated"))),
        on("near", provided(Test::target_within(3.0), ranked("near", 4))),
        on("weak", provided(Test::health_at_most(0.5), provided(!Test::has_target(), ranked("weak", 4)))),
        condition(
            |mob: &Mob<Aim>| whole(mob, "number").is_some_and(|number| number % 2 == 0),
            ranked("even", 4),
        ),
    ])
}

fn brain() -> Brain<Aim> {
    Brain::new("puppet")
        .key(Key::<DVec3>::new("never_set"))
        .sensor(TargetSensor::nearest(20.0).kinds(["player"]))
        .probe("alarm", |mob: &Mob<Aim>| flag(mob, "alarm"))
        .planner(plan.reads(WORK).reads(FETCH).reads(PLANS).reads(ERRAND).reads(keys::FEEDBACK))
        .hook("count", 7, count_and_cool.reads(HOOK_RUNS))
        .tree(tree())
}

export_brain!(brain);
