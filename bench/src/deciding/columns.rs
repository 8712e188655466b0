//! Our side: structs into a batch, a call, and the reply into decisions. `wit/brain.wit` gives the encoding.

use mobwright::DVec3;
use mobwright::stand_in::{Batch, Question, Reply};

use super::{Ask, Contender, Decisions, Offer, REASONS, Round, Zombie};

const APPLE: &[u8] = b"golden_apple";

/// Every callback is sent the same eight columns of numbers. Its integers are the goal, the target, and then
/// what it reads.
const NUMBER_COLUMNS: usize = 8;
const CORE_INTEGERS: usize = 2;

/// Bits of `present`.
const BODY: u64 = 0b111;
const GOAL: u32 = 3;
const TARGET: u64 = 0b11 << 4;
const FIRST_READ: usize = 6;

#[derive(Clone, Copy)]
enum Read {
    Offhand,
    Cooldown,
    LastSeen,
}

fn reads(ask: Ask) -> &'static [Read] {
    match ask {
        Ask::ShouldEat => &[Read::Offhand, Read::Cooldown],
        Ask::Plan => &[Read::Offhand, Read::Cooldown, Read::LastSeen],
        Ask::Follow => &[],
        Ask::Hunt => &[Read::Cooldown],
    }
}

pub(super) fn ask_of(question: &Question) -> Ask {
    match question.interface() {
        "probes" => Ask::ShouldEat,
        "planner" => Ask::Plan,
        "hooks" => Ask::Follow,
        _ => Ask::Hunt,
    }
}

/// The inputs of a real call, as structs. This is not timed.
pub(super) fn read_zombies(ask: Ask, batch: &Batch) -> Vec<Zombie> {
    let mobs = batch.mobs as usize;
    let shape = (NUMBER_COLUMNS * mobs, (CORE_INTEGERS + reads(ask).len()) * mobs);
    assert_eq!((batch.numbers.len(), batch.integers.len()), shape, "the zombie's reads have changed");
    let zombie = |row: usize| {
        let number = |column: usize| batch.numbers[column * mobs + row];
        let integer = |column: usize| batch.integers[column * mobs + row];
        let mut zombie = Zombie {
            position: DVec3::new(number(0), number(1), number(2)),
            health: number(3),
            max_health: number(4),
            goal: (batch.present[row] >> GOAL & 1 == 1).then(|| integer(0) as u32),
            target: integer(1),
            target_position: DVec3::new(number(5), number(6), number(7)),
            ..Zombie::default()
        };
        for (index, read) in reads(ask).iter().enumerate() {
            let cell = integer(CORE_INTEGERS + index);
            match read {
                _ if batch.present[row] >> (FIRST_READ + index) & 1 == 0 => {}
                Read::Offhand => {
                    zombie.has_apple = &batch.bytes[(cell >> 32) as usize..][..cell as u32 as usize] == APPLE
                }
                Read::Cooldown => zombie.cooldown = cell as u32,
                Read::LastSeen => zombie.last_seen = Some(cell),
            }
        }
        zombie
    };
    (0..mobs).map(zombie).collect()
}

fn lay_out(round: &Round, batch: &mut Batch) {
    let zombies = round.zombies.iter();
    let Batch { tick, mobs, present, numbers, integers, bytes } = batch;
    (*tick, *mobs) = (round.tick, zombies.len() as u32);
    present.clear();
    present.extend(
        zombies
            .clone()
            .map(|it| BODY | u64::from(it.goal.is_some()) << GOAL | if it.target == 0 { 0 } else { TARGET }),
    );
    numbers.clear();
    (0..3).for_each(|axis| numbers.extend(zombies.clone().map(|it| it.position[axis])));
    numbers.extend(zombies.clone().map(|it| it.health));
    numbers.extend(zombies.clone().map(|it| it.max_health));
    (0..3).for_each(|axis| numbers.extend(zombies.clone().map(|it| it.target_position[axis])));
    integers.clear();
    integers.extend(zombies.clone().map(|it| u64::from(it.goal.unwrap_or(0))));
    integers.extend(zombies.clone().map(|it| it.target));
    bytes.clear();
    for (bit, read) in (FIRST_READ..).zip(reads(round.ask)) {
        let mut cell_of = |zombie: &Zombie| match read {
            Read::Offhand => zombie.has_apple.then(|| {
                bytes.extend_from_slice(APPLE);
                ((bytes.len() - APPLE.len()) << 32 | APPLE.len()) as u64
            }),
            Read::Cooldown => (zombie.cooldown > 0).then_some(zombie.cooldown.into()),
            Read::LastSeen => zombie.last_seen,
        };
        integers.extend(
            zombies
                .clone()
                .zip(present.iter_mut())
                .map(|(zombie, present)| cell_of(zombie).inspect(|_| *present |= 1 << bit).unwrap_or(0)),
        );
    }
}

pub(super) fn read_reply(ask: Ask, mobs: usize, reply: &Reply, decisions: &mut Decisions) {
    match ask {
        Ask::ShouldEat | Ask::Hunt => decisions.choices.extend_from_slice(&reply.answers[..mobs]),
        Ask::Follow => {
            let writes = reply.integers.as_chunks::<4>().0.iter().zip(reply.numbers.as_chunks().0);
            decisions.destinations.extend(writes.map(|(&[row, ..], &to)| (row as u32, DVec3::from(to))));
        }
        Ask::Plan => {
            let mut texts = reply.bytes.as_slice();
            for (&plan, &score) in reply.integers.as_chunks::<10>().0.iter().zip(&reply.numbers) {
                let [row, _, goal, urgency, min_commit, max_commit, .., length] = plan.map(|it| it as u32);
                let text = texts.split_off(..length as usize);
                let reason = REASONS.iter().position(|known| Some(known.as_bytes()) == text);
                let (reason, target) = (reason.unwrap_or(REASONS.len()) as u32, plan[7]);
                decisions.offers.push(Offer {
                    row,
                    goal,
                    urgency,
                    min_commit,
                    max_commit,
                    reason,
                    score,
                    target,
                });
            }
        }
    }
}

pub(super) struct Batched {
    batch: Batch,
    call: fn(&mut Question, &Batch) -> Reply,
}

impl Batched {
    pub fn new(call: fn(&mut Question, &Batch) -> Reply) -> Self {
        Self { batch: Batch::default(), call }
    }
}

impl Contender for Batched {
    fn decide(&mut self, round: Round, decisions: &mut Decisions) {
        lay_out(&round, &mut self.batch);
        let reply = (self.call)(round.host, &self.batch);
        read_reply(round.ask, round.zombies.len(), &reply, decisions);
    }
}
