//! The navigator: its budget, fairness, deadline and determinism.

use mobwright_world::*;
use rand::{RngExt, SeedableRng};

use crate::clutter::{cluttered, somewhere};
use crate::support::*;

/// A corridor that winds through the whole world.
fn serpentine(side: i32) -> Terrain {
    let wall = |x: i32| ([x, 1, x % 8 / 4], [x, 3, side - 2 + x % 8 / 4], "stone");
    world([side, 4, side], &(3..side).step_by(4).map(wall).collect::<Vec<_>>())
}

/// One run within its budget: the work that it took, and its answers by owner.
fn run(
    navigator: &mut Navigator,
    terrain: &Terrain,
    budget: u32,
    workers: &Workers,
) -> (u32, Vec<(u64, Path)>) {
    let mut answers = Vec::new();
    let spent = navigator.run(terrain, budget, workers, |owner, path| answers.push((owner, path)));
    assert!(spent <= budget);
    (spent, answers)
}

/// The work that one request costs, and its answer.
fn cost(terrain: &Terrain, request: PathRequest) -> (u32, Path) {
    let mut navigator = Navigator::default();
    navigator.request(0, request);
    let (spent, mut answers) = run(&mut navigator, terrain, u32::MAX, &Workers::default());
    (spent, answers.pop().unwrap().1)
}

/// How many runs of 20,000 nodes a request takes, and its answer.
fn runs_to_answer(navigator: &mut Navigator, terrain: &Terrain, request: PathRequest) -> (u32, Path) {
    navigator.request(0, request);
    let answer = |runs| Some((runs, run(navigator, terrain, 20_000, &Workers::default()).1.pop()?.1));
    (1..).take(Navigator::DEADLINE as usize).find_map(answer).expect("it is answered by the deadline")
}

#[test]
fn a_straight_walk_needs_no_search() {
    let request =
        PathRequest { radius: 1.0, ..PathRequest::new(at(1.2, 1.0, 1.7), at(21.0, 1.9, 9.0), zombie()) };
    let (spent, path) = cost(&world([30, 8, 30], &[]), request);
    assert_eq!((spent, path.outcome(), path.points().count()), (6, PathOutcome::Complete, 2));
    assert!(path.end().unwrap().distance(request.to.with_y(1.0)) < 1.0);
}

#[test]
fn an_unreachable_goal_does_not_flood_the_map() {
    let cage = [([200, 1, 200], [206, 4, 206], "glass"), ([201, 1, 201], [205, 3, 205], "air")];
    let pillar = [([203, 1, 203], [203, 3, 203], "stone")];
    let divide = [([195, 1, 0], [195, 3, 399], "stone")];
    for (fills, y, most) in [(&cage[..], 1.0, 200), (&pillar[..], 4.0, 200), (&divide[..], 1.0, 12_000)] {
        let request = PathRequest::new(at(185.5, 1.0, 203.5), at(203.5, y, 203.5), zombie());
        let (spent, path) = cost(&world([400, 8, 400], fills), PathRequest { radius: 1.0, ..request });
        assert_eq!(path.outcome(), PathOutcome::Partial);
        assert!(spent < most, "{spent} nodes of 160,000");
    }
}

#[test]
fn a_sliced_search_finds_what_an_unbroken_one_does() {
    let terrain = serpentine(64);
    let request = PathRequest::new(at(0.5, 1.0, 0.5), at(61.5, 1.0, 30.5), zombie());
    let mut navigator = Navigator::default();
    navigator.request(7, request);
    let answers: Vec<_> =
        (0..50).flat_map(|_| run(&mut navigator, &terrain, 101, &Workers::default()).1).collect();
    assert_eq!(answers, [(7, find_path(&terrain, &request))]);
    assert_eq!(answers[0].1.outcome(), PathOutcome::Complete);
}

#[test]
fn a_swarm_of_long_searches_starves_no_short_one_and_all_hear_by_the_deadline() {
    let terrain = serpentine(256);
    let mut navigator = Navigator::default();
    for owner in 0..300 {
        navigator.request(owner, PathRequest::new(at(0.5, 1.0, 0.5), at(253.5, 1.0, 99.5), zombie()));
    }
    let mut outcomes = Vec::new();
    for tick in 0..Navigator::DEADLINE {
        // Until the swarm has had its first slices, a newcomer waits its turn.
        if tick >= 3 {
            navigator.request(1000, PathRequest::new(at(1.5, 1.0, 250.5), at(5.5, 1.0, 250.5), zombie()));
        }
        let (_, answers) = run(&mut navigator, &terrain, 10_000, &Workers::default());
        let short = answers.iter().find(|answer| answer.0 == 1000).map(|answer| answer.1.outcome());
        assert_eq!(short, (tick >= 3).then_some(PathOutcome::Complete));
        outcomes.extend(answers.into_iter().filter(|answer| answer.0 < 1000).map(|answer| answer.1));
    }
    assert_eq!((outcomes.len(), navigator.waiting()), (300, 0));
    assert!(outcomes.iter().any(|path| path.outcome() == PathOutcome::Complete));
    assert!(outcomes.iter().all(|path| path.end().is_some()));
}

#[test]
fn asking_again_does_not_put_off_the_deadline_and_cancelling_silences_it() {
    let terrain = serpentine(32);
    let request = PathRequest::new(at(0.5, 1.0, 0.5), at(29.5, 1.0, 9.5), zombie());
    let mut navigator = Navigator::default();
    navigator.request(2, request);
    navigator.cancel(2);
    for tick in 1..=Navigator::DEADLINE {
        navigator.request(1, request);
        let (_, answers) = run(&mut navigator, &terrain, 0, &Workers::default());
        let heard: Vec<_> = answers.iter().map(|(owner, path)| (*owner, path.outcome())).collect();
        assert_eq!(
            heard,
            Vec::from_iter((tick == Navigator::DEADLINE).then_some((1, PathOutcome::BudgetSpent)))
        );
    }
}

#[test]
fn threads_saves_and_caches_change_nothing() {
    let threads = Workers::new(3).unwrap();
    for seed in 0..3 {
        let random = &mut rand_pcg::Pcg64::seed_from_u64(seed);
        let mut terrain = cluttered(random, [64, 8, 48], 900);
        let (mut unbroken, mut resumed) = (Navigator::default(), Navigator::default());
        let mut answered = 0;
        for tick in 0..90 {
            let mover = [zombie(), spider(), golem()][tick % 3];
            let request = PathRequest::new(
                somewhere(random, &terrain, &mover),
                somewhere(random, &terrain, &mover),
                mover,
            );
            let owner = random.random_range(0..40);
            unbroken.request(owner, request);
            resumed.request(owner, request);
            if tick % 4 == 0 {
                let cell = [64, 3, 48].map(|side| random.random_range(0..side));
                fill(&mut terrain, (cell, cell, "stone"));
            }
            // A navigator that is loaded makes its tiles anew, where the other has repaired them.
            if tick % 11 == 0 {
                resumed = reloaded(&resumed);
            }
            let cold = (tick % 44 == 0).then(|| reloaded(&terrain));
            let expected = run(&mut unbroken, &terrain, 500, &Workers::default());
            assert_eq!(run(&mut resumed, cold.as_ref().unwrap_or(&terrain), 500, &threads), expected);
            assert_eq!(postcard::to_stdvec(&resumed), postcard::to_stdvec(&unbroken));
            answered += expected.1.len();
        }
        assert!(answered > 30 && unbroken.waiting() > 0, "{answered}");
    }
}

#[test]
fn a_door_that_swings_on_every_tick_holds_back_no_search() {
    let answers = |swinging: bool| {
        let mut terrain = serpentine(64);
        fill(&mut terrain, ([1, 1, 8], [1, 1, 8], "oak_door"));
        let mut navigator = Navigator::default();
        for (owner, mover) in [(0, villager()), (1, zombie())] {
            navigator.request(owner, PathRequest::new(at(0.5, 1.0, 0.5), at(61.5, 1.0, 30.5), mover));
        }
        let mut heard = Vec::new();
        for tick in 0..Navigator::DEADLINE {
            terrain.set_open(IVec3::new(1, 1, 8), swinging && tick % 2 == 0);
            let (_, answers) = run(&mut navigator, &terrain, 200, &Workers::default());
            heard.extend(answers.iter().map(|(_, path)| (tick, path.outcome())));
        }
        heard
    };
    let (still, swinging) = (answers(false), answers(true));
    assert!(still.len() == 2 && swinging.len() == 2 && still[0].0 > 2, "{still:?}");
    for (still, swinging) in still.into_iter().zip(swinging) {
        assert!(swinging.1 == PathOutcome::Complete && swinging.0 <= still.0 + 1, "{still:?} {swinging:?}");
    }
}

#[test]
fn new_ground_is_surveyed_a_little_in_each_run_whatever_the_cache_holds() {
    let terrain = serpentine(256);
    let request = PathRequest::new(at(0.5, 1.0, 0.5), at(253.5, 1.0, 99.5), zombie());
    let runs = |navigator: &mut Navigator| runs_to_answer(navigator, &terrain, request).0;
    let mut navigator = Navigator::default();
    let (first, again) = (runs(&mut navigator), runs(&mut navigator));
    // The corridor passes through 256 sections, and this budget surveys only some of them in a run.
    assert!(first >= 6 && again < first, "{first} runs, and then {again}");
    assert_eq!(runs(&mut Navigator::default()), first);
}

#[test]
fn a_changed_block_costs_a_repair_and_not_new_tiles() {
    let mut terrain = world([64, 8, 64], &[([0, 1, 0], [63, 1, 63], "oak_stairs")]);
    let mut navigator = Navigator::default();
    let request = PathRequest::new(at(1.0, 2.0, 1.0), at(62.0, 2.0, 62.0), spider());
    let (first, _) = runs_to_answer(&mut navigator, &terrain, request);
    for cell in (0..16).map(|n| [n % 4 * 16 + 3, 2, n / 4 * 16 + 11]) {
        fill(&mut terrain, (cell, cell, "stone"));
    }
    let (again, _) = runs_to_answer(&mut navigator, &terrain, request);
    assert!(first >= 6 && again <= first / 3, "{first} runs, and then {again}");
}

#[test]
fn a_long_way_round_over_rough_ground_takes_few_nodes() {
    let random = &mut rand_pcg::Pcg64::seed_from_u64(1);
    let mut terrain =
        world([128, 16, 128], &[([0, 0, 0], [127, 6, 127], "stone"), ([90, 2, 0], [127, 6, 60], "water")]);
    for cell in (0..5000).map(|_| [random.random_range(0..90), 7, random.random_range(0..128)]) {
        fill(&mut terrain, (cell, cell, "stone"));
    }
    fill(&mut terrain, ([0, 7, 64], [119, 12, 64], "stone"));
    let request = PathRequest::new(at(20.5, 8.0, 60.5), at(20.5, 8.0, 68.5), zombie());
    let (spent, path) = cost(&terrain, request);
    let cheapest = find_path(&terrain, &request);
    assert!(
        spent < 3000 && path.length() < 1.15 * cheapest.length(),
        "{spent} nodes for {} blocks, not {}",
        path.length(),
        cheapest.length()
    );
    assert_eq!(
        find_path(&terrain, &PathRequest { max_nodes: 8000, ..request }).outcome(),
        PathOutcome::BudgetSpent
    );
    let mut body = body(zombie(), request.from);
    follow(&mut terrain, &mut body, zombie(), path, 0.3).unwrap();
    assert!((body.position - request.to).with_y(0.0).length() < 0.1);
}

#[test]
fn tiles_are_rationed_by_their_work() {
    let runs_under = |block: &str| {
        let floors = (4..32).step_by(4).map(|y| ([0, y, 0], [63, y, 63], block));
        let terrain =
            world([64, 36, 64], &floors.chain([([30, 1, 30], [33, 3, 33], "stone")]).collect::<Vec<_>>());
        let request = PathRequest::new(at(1.0, 1.0, 1.0), at(62.0, 1.0, 62.0), spider());
        let (runs, path) = runs_to_answer(&mut Navigator::default(), &terrain, request);
        assert_eq!(path.outcome(), PathOutcome::Complete);
        runs
    };
    let (plain, intricate) = (runs_under("stone"), runs_under("oak_stairs"));
    assert!(plain <= 5 && intricate >= 3 * plain, "{plain} and {intricate} runs");
}

#[test]
fn a_flood_in_one_lane_does_not_delay_another() {
    let terrain = serpentine(64);
    let far =
        |owner: u64| PathRequest::new(at(0.5, 1.0, 0.5), at(61.5, 1.0, 0.5 + (owner % 60) as f64), zombie());
    let near = PathRequest::new(at(1.5, 1.0, 30.5), at(9.5, 1.0, 30.5), zombie());
    let runs_until_answered = |flood: u64, lane: u64| {
        let mut navigator = Navigator::default();
        (1..=flood).for_each(|owner| navigator.request_in(7, owner, far(owner)));
        navigator.request_in(lane, 0, near);
        let is_answered =
            |_: &u32| run(&mut navigator, &terrain, 2000, &Workers::default()).1.iter().any(|it| it.0 == 0);
        (1..=60).find(is_answered).unwrap()
    };
    assert_eq!((runs_until_answered(0, 8), runs_until_answered(3000, 8)), (1, 1));
    assert!(runs_until_answered(3000, 7) > 5, "the flood is too small to delay its own lane");
}

#[test]
fn a_lane_gets_what_the_others_leave() {
    let (terrain, mut navigator) = (serpentine(64), Navigator::default());
    let from = at(0.5, 1.0, 0.5);
    navigator.request_in(1, 0, PathRequest::new(from, at(61.5, 1.0, 30.5), zombie()));
    (1..5).for_each(|owner| {
        navigator.request_in(2, owner, PathRequest::new(from, at(1.5, 1.0, 2.5), zombie()))
    });
    let (spent, answers) = run(&mut navigator, &terrain, 40, &Workers::default());
    assert_eq!((spent, answers.len(), navigator.waiting()), (40, 4, 1));
}
