use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::*;
use crate::{Reason, Step};

const KEY: Switch = Switch::new(0);
const OPEN: Switch = Switch::new(63);
const COINS: Counter = Counter::new(3);

fn solve(goal: Condition, operators: &[Operator<&'static str>]) -> Answer<&'static str> {
    search(State::new(), goal, operators, DEFAULT_BUDGET)
}

fn plan<A>(steps: impl Into<Vec<A>>, cost: u64) -> Answer<A> {
    Answer::Plan { steps: steps.into(), cost }
}

#[test]
fn a_long_cheap_plan_beats_a_short_dear_one() {
    let operators = [
        Operator::new("break in", 9).sets(OPEN),
        Operator::new("work", 2).adds(COINS, 1),
        Operator::new("buy", 1).needs(COINS.at_least(2)).adds(COINS, -2).sets(KEY),
        Operator::new("unlock", 1).needs(KEY.on()).clears(KEY).sets(OPEN),
    ];
    assert_eq!(solve(OPEN.on(), &operators), plan(["work", "work", "buy", "unlock"], 6));
}

#[test]
fn a_goal_that_holds_needs_no_steps_and_no_budget() {
    let operators = [Operator::new("wait", 1)];
    assert_eq!(search(State::new().switch(KEY, true), KEY.on(), &operators, 0), plan([], 0));
}

#[test]
fn an_unbounded_counter_spends_the_budget_and_a_bounded_one_is_impossible() {
    for (cost, amount) in [(1, 1), (0, 1), (1, -1), (u32::MAX, i32::MAX)] {
        let work = Operator::new("work", cost).adds(COINS, amount);
        assert_eq!(solve(OPEN.on(), std::slice::from_ref(&work)), Answer::BudgetSpent);
    }
    let work = Operator::new("work", 1).adds(COINS, 1).needs(COINS.at_most(20));
    assert_eq!(solve(OPEN.on(), &[work]), Answer::Impossible);
}

#[test]
fn a_free_cycle_ends() {
    let operators = [Operator::new("take", 0).sets(KEY), Operator::new("drop", 0).clears(KEY)];
    assert_eq!(solve(OPEN.on(), &operators), Answer::Impossible);
}

#[test]
fn a_larger_budget_finds_what_a_smaller_one_missed() {
    let operators = [Operator::new((), 1).adds(COINS, 1)];
    let with_budget = |budget| search(State::new(), COINS.at_least(500), &operators, budget);
    assert_eq!(with_budget(DEFAULT_BUDGET), Answer::BudgetSpent);
    assert_eq!(with_budget(u32::MAX), plan([(); 500], 500));
}

const SWITCHES: usize = 4;
const MOST_COINS: i32 = 3;

/// A state and a rule for brute force, which shares no code with the search.
type Plain = ([bool; SWITCHES], i32);

struct Rule {
    needs: [Option<bool>; SWITCHES],
    makes: [Option<bool>; SWITCHES],
    earns: i32,
    cost: u32,
}

impl Rule {
    fn random(random: &mut Pcg32) -> Self {
        let mut pattern =
            || [(); SWITCHES].map(|()| [true, false].get(random.next_u32() as usize % 6).copied());
        let (needs, makes) = (pattern(), pattern());
        Self { needs, makes, earns: (random.next_u32() % 4) as i32 - 1, cost: random.next_u32() % 10 }
    }

    fn after(&self, (switches, coins): Plain) -> Option<Plain> {
        let fits = (0..SWITCHES).all(|index| self.needs[index].is_none_or(|on| on == switches[index]));
        let switches = std::array::from_fn(|index| self.makes[index].unwrap_or(switches[index]));
        (fits && (0..=MOST_COINS).contains(&(coins + self.earns))).then_some((switches, coins + self.earns))
    }

    fn operator(&self, index: usize) -> Operator<usize> {
        let mut operator = Operator::new(index, self.cost)
            .needs(COINS.at_least(-self.earns).and(COINS.at_most(MOST_COINS - self.earns)))
            .adds(COINS, self.earns);
        for (index, switch) in (0..SWITCHES).map(Switch::new).enumerate() {
            if let Some(on) = self.needs[index] {
                operator = operator.needs(if on { switch.on() } else { switch.off() });
            }
            if let Some(on) = self.makes[index] {
                operator = if on { operator.sets(switch) } else { operator.clears(switch) };
            }
        }
        operator
    }
}

fn is_goal((switches, coins): Plain) -> bool {
    switches[0] && switches[1] && !switches[2] && coins >= 2
}

/// Tries every rule in every state reached, until no state gets cheaper.
fn brute_force(start: Plain, rules: &[Rule]) -> Option<u64> {
    let mut costs = std::collections::BTreeMap::from([(start, 0)]);
    loop {
        let before = costs.clone();
        for ((&state, cost), rule) in before.iter().flat_map(|it| rules.iter().map(move |rule| (it, rule))) {
            if let Some(next) = rule.after(state) {
                let best = costs.entry(next).or_insert(u64::MAX);
                *best = (*best).min(cost + u64::from(rule.cost));
            }
        }
        if costs == before {
            return costs.into_iter().filter(|&(state, _)| is_goal(state)).map(|(_, cost)| cost).min();
        }
    }
}

#[test]
fn plans_work_and_are_as_cheap_as_brute_force_finds_on_any_budget() {
    let start = ([false, false, true, false], 1);
    let state = State::new().switch(Switch::new(2), true).counter(COINS, 1);
    let goal = Switch::new(0).on().and(Switch::new(1).on()).and(Switch::new(2).off()).and(COINS.at_least(2));
    let (mut long_plans, mut impossible, mut spent) = (0, 0, 0);
    for seed in 0..2_000 {
        let mut random = Pcg32::seed_from_u64(seed);
        let rules: Vec<Rule> = (0..4 + seed % 12).map(|_| Rule::random(&mut random)).collect();
        let operators: Vec<_> = rules.iter().enumerate().map(|(index, rule)| rule.operator(index)).collect();
        let answer = search(state, goal, &operators, u32::MAX);
        if let Answer::Plan { steps, cost } = &answer {
            assert_eq!(Some(*cost), brute_force(start, &rules), "seed {seed}");
            assert_eq!(*cost, steps.iter().map(|&step| u64::from(rules[step].cost)).sum(), "seed {seed}");
            let end = steps.iter().try_fold(start, |state, &step| rules[step].after(state));
            assert!(end.is_some_and(is_goal), "seed {seed}");
            long_plans += usize::from(steps.len() >= 4);
        } else {
            assert_eq!((&answer, brute_force(start, &rules)), (&Answer::Impossible, None), "seed {seed}");
            impossible += 1;
        }
        match search(state, goal, &operators, random.next_u32() % 400) {
            Answer::BudgetSpent => spent += 1,
            hurried => assert_eq!(hurried, answer, "seed {seed}"),
        }
    }
    assert!(long_plans.min(impossible).min(spent) > 100, "{long_plans}, {impossible}, {spent}");
}

/// One tick of a runner whose place goes through bytes, as it does in the host. Returns the step tried too.
fn tick(progress: &mut Progress<char>, answer: Answer<char>, result: Step) -> (Option<char>, Step) {
    *progress = crate::decode(&postcard::to_stdvec(progress).unwrap()).unwrap();
    let mut tried = None;
    let perform = |step: &char| {
        tried = Some(*step);
        result
    };
    let outcome = progress.advance(|| answer, perform);
    (tried, outcome)
}

#[test]
fn a_runner_keeps_to_its_plan_and_succeeds_with_the_last_step() {
    let progress = &mut Progress::default();
    assert_eq!(tick(progress, plan(['a', 'b'], 2), Step::Continue), (Some('a'), Step::Continue));
    assert_eq!(tick(progress, plan(['x'], 1), Step::Success), (Some('a'), Step::Continue));
    assert_eq!(tick(progress, plan(['x'], 1), Step::Success), (Some('b'), Step::Success));
}

#[test]
fn a_runner_plans_again_when_a_step_fails_and_gives_up_at_the_fourth() {
    let (progress, failed) = (&mut Progress::default(), Step::Failed(Reason::Stuck));
    for first in ['a', 'b', 'c'] {
        assert_eq!(
            tick(progress, plan([first, 'z'], 2), failed),
            (Some(first), Step::Blocked(Reason::Stuck))
        );
    }
    assert_eq!(tick(progress, plan(['d'], 1), failed), (Some('d'), failed));
}

#[test]
fn a_runner_tells_the_answers_without_steps_apart_and_plans_after_each() {
    for (answer, outcome) in [
        (plan([], 0), Step::Success),
        (Answer::Impossible, Step::Failed(Reason::MissingInfrastructure)),
        (Answer::BudgetSpent, Step::Failed(Reason::UnsuitableConditions)),
    ] {
        let progress = &mut Progress::default();
        assert_eq!(tick(progress, answer, Step::Continue), (None, outcome));
        assert_eq!(tick(progress, plan(['a'], 1), Step::Continue), (Some('a'), Step::Continue));
    }
}
