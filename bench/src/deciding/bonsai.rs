//! bonsai-bt, with a tree for each callback.
//!
//! The trees are flat and memoryless, and end on a leaf that stays running. That is its quickest shape: a
//! nested node is cloned whenever it is entered, and so is the whole of a tree that has finished.

use bonsai_bt::Behavior::{self, Action, Select, Sequence};
use bonsai_bt::Status::{self, Failure, Running, Success};
use bonsai_bt::{ActionArgs, BT, Event};

use super::{
    CHASE, Contender, Decisions, EAT_TO_HEAL, HUNT_TARGET, INVESTIGATE, MELEE, Offer, Round, WANDER, Zombie,
};

const REACH: f64 = 2.0;
const SIGHTING_LIFETIME: u64 = 100;
const LOW: u32 = 0;
const NORMAL: u32 = 1;
const EMERGENCY: u32 = 3;

#[derive(Clone, Copy)]
enum Leaf {
    AlarmIfHungry,
    OfferEating,
    OfferHunting,
    OfferSearching,
    OfferRoaming,
    FollowIfHunting,
    WaitIfNoTarget,
    ChaseIfFar,
    StrikeIfReady,
    ChaseIfWalledOff,
    Wait,
    Done,
}

/// In the order of [`Ask`](super::Ask). They hold no state, so all mobs share them.
pub(super) struct Trees([BT<Leaf, ()>; 4]);

impl Trees {
    pub fn new() -> Self {
        use Leaf::*;
        let tree = |node: fn(Vec<Behavior<Leaf>>) -> Behavior<Leaf>, leaves: &[Leaf]| {
            BT::new(node(leaves.iter().copied().map(Action).collect()).memory(false), ())
        };
        Self([
            tree(Select, &[AlarmIfHungry, Wait]),
            tree(Sequence, &[OfferEating, OfferHunting, OfferSearching, OfferRoaming, Done]),
            tree(Select, &[FollowIfHunting, Done]),
            tree(Select, &[WaitIfNoTarget, ChaseIfFar, StrikeIfReady, ChaseIfWalledOff, Wait]),
        ])
    }
}

impl Contender for Trees {
    fn decide(&mut self, mut round: Round, decisions: &mut Decisions) {
        let (tree, event) = (&mut self.0[round.ask as usize], Event::zero_dt_args());
        for (row, zombie) in (0..).zip(round.zombies) {
            tree.tick(&event, &mut |leaf: ActionArgs<Event, Leaf>, _: &mut ()| {
                (leaf.action.run(row, zombie, &mut round, decisions), 0.0)
            });
        }
    }
}

impl Leaf {
    fn run(self, row: u32, it: &Zombie, round: &mut Round, decisions: &mut Decisions) -> Status {
        let Decisions { choices, offers, destinations } = decisions;
        let should_eat = || it.health / it.max_health <= 0.4 && it.has_apple && it.cooldown == 0;
        let mut choose = |choice, holds: bool| {
            choices.extend(holds.then_some(choice));
            if holds { Running } else { Failure }
        };
        let mut offer = |goal, score, urgency, (min_commit, max_commit), target, holds: bool| {
            offers.extend(holds.then_some(Offer {
                row,
                goal,
                urgency,
                min_commit,
                max_commit,
                reason: goal,
                score,
                target,
            }));
            Success
        };
        match self {
            Self::AlarmIfHungry => choose(1, should_eat()),
            Self::OfferEating => offer(EAT_TO_HEAL, 100.0, EMERGENCY, (10, 100), 0, should_eat()),
            Self::OfferHunting => offer(HUNT_TARGET, 50.0, NORMAL, (20, 200), it.target, it.target != 0),
            Self::OfferSearching => {
                let is_fresh =
                    it.last_seen.is_some_and(|seen| round.tick.saturating_sub(seen) <= SIGHTING_LIFETIME);
                offer(INVESTIGATE, 30.0, NORMAL, (20, 200), 0, is_fresh)
            }
            Self::OfferRoaming => offer(WANDER, 10.0, LOW, (20, 200), 0, true),
            Self::FollowIfHunting if it.goal == Some(HUNT_TARGET) && it.target != 0 => {
                destinations.push((row, it.target_position));
                Running
            }
            Self::FollowIfHunting => Failure,
            Self::WaitIfNoTarget => choose(0, it.target == 0),
            Self::ChaseIfFar => choose(CHASE, it.position.distance(it.target_position) > REACH),
            Self::StrikeIfReady => choose(MELEE, it.cooldown == 0),
            Self::ChaseIfWalledOff => choose(CHASE, !round.host.can_strike(row, it.target)),
            Self::Wait => choose(0, true),
            Self::Done => Running,
        }
    }
}
