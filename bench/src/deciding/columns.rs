//! Our side: structs into a batch, a call, and the reply into decisions. `wit/brain.wit` gives the encoding.

use mobwright::DVec3;
use mobwright::stand_in::{Batch, Question, Reply};

use super::{Ask, Contender, Decisions, Offer, REASONS, Round, Zombie};

const APPLE: &[u8] = b"golden_apple";

#[derive(Clone, Copy)]
enum Read {
    Position,
    Health,
    MaxHealth,
    Goal,
    Target,
    TargetPosition,
    Offhand,
    Cooldown,
    LastSeen,
}

/// As the zombie's manifest lists them.
fn reads(ask: Ask) -> &'static [Read] {
    use Read::*;
    match ask {
        Ask::ShouldEat => &[Health, MaxHealth, Offhand, Cooldown],
        Ask::Plan => &[Health, MaxHealth, Offhand, Cooldown, Target, LastSeen],
        Ask::Follow => &[Goal, TargetPosition],
        Ask::Hunt => &[Position, Target, TargetPosition, Cooldown],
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
    const CHANGED: &str = "the zombie's reads have changed";
    let mobs = batch.mobs as usize;
    let zombie = |row: usize| {
        let mut numbers = batch.numbers.chunks(mobs).map(|column| column[row]);
        let mut integers = batch.integers.chunks(mobs).map(|column| column[row]);
        let mut number = || numbers.next().expect(CHANGED);
        let mut integer = || integers.next().expect(CHANGED);
        let mut it = Zombie::default();
        for (bit, read) in reads(ask).iter().enumerate() {
            let is_present = batch.present[row] >> bit & 1 == 1;
            match read {
                Read::Position => it.position = DVec3::new(number(), number(), number()),
                Read::Health => it.health = number(),
                Read::MaxHealth => it.max_health = number(),
                Read::Goal => it.goal = is_present.then_some(integer() as u32),
                Read::Target => it.target = integer(),
                Read::TargetPosition => {
                    it.target_position = DVec3::new(number(), number(), number());
                    // The hook is not sent the handle, and needs only to know that there is one.
                    it.target = it.target.max(is_present.into());
                }
                Read::Offhand => {
                    let span = integer();
                    it.has_apple = &batch.bytes[(span >> 32) as usize..][..span as u32 as usize] == APPLE;
                }
                Read::Cooldown => it.cooldown = integer() as u32,
                Read::LastSeen => it.last_seen = is_present.then_some(integer()),
            }
        }
        assert!(numbers.next().is_none() && integers.next().is_none(), "{CHANGED}");
        it
    };
    (0..mobs).map(zombie).collect()
}

/// One mob's cells in a batch, with a bit for each read that has a value.
struct Row<const NUMBERS: usize, const INTEGERS: usize> {
    numbers: [f64; NUMBERS],
    integers: [u64; INTEGERS],
    present: u64,
}

fn bits<const N: usize>(flags: [bool; N]) -> u64 {
    flags.iter().rfold(0, |bits, &flag| bits << 1 | u64::from(flag))
}

/// Fills every column in one pass over the zombies, as the Lua's array is filled.
fn fill<const NUMBERS: usize, const INTEGERS: usize>(
    batch: &mut Batch,
    zombies: &[Zombie],
    row_of: impl Fn(&Zombie) -> Row<NUMBERS, INTEGERS>,
) {
    fn columns<T: Copy + Default, const N: usize>(cells: &mut Vec<T>, mobs: usize) -> [&mut [T]; N] {
        cells.resize(N * mobs, T::default());
        let mut rest = cells.as_mut_slice();
        std::array::from_fn(|_| rest.split_off_mut(..mobs).expect("there are that many"))
    }
    let [present] = columns(&mut batch.present, zombies.len());
    let mut numbers: [_; NUMBERS] = columns(&mut batch.numbers, zombies.len());
    let mut integers: [_; INTEGERS] = columns(&mut batch.integers, zombies.len());
    for (index, zombie) in zombies.iter().enumerate() {
        let row = row_of(zombie);
        present[index] = row.present;
        numbers.iter_mut().zip(row.numbers).for_each(|(column, cell)| column[index] = cell);
        integers.iter_mut().zip(row.integers).for_each(|(column, cell)| column[index] = cell);
    }
}

/// In the order of [`reads`]. Every apple is the same span of the batch's bytes.
fn lay_out(&Round { ask, tick, zombies, .. }: &Round, batch: &mut Batch) {
    (batch.tick, batch.mobs) = (tick, zombies.len() as u32);
    batch.bytes.clear();
    if matches!(ask, Ask::ShouldEat | Ask::Plan) {
        batch.bytes.extend_from_slice(APPLE);
    }
    let offhand = |it: &Zombie| if it.has_apple { APPLE.len() as u64 } else { 0 };
    match ask {
        Ask::ShouldEat => fill(batch, zombies, |it| Row {
            numbers: [it.health, it.max_health],
            integers: [offhand(it), it.cooldown.into()],
            present: bits([true, true, it.has_apple, it.cooldown > 0]),
        }),
        Ask::Plan => fill(batch, zombies, |it| Row {
            numbers: [it.health, it.max_health],
            integers: [offhand(it), it.cooldown.into(), it.target, it.last_seen.unwrap_or(0)],
            present: bits([
                true,
                true,
                it.has_apple,
                it.cooldown > 0,
                it.target != 0,
                it.last_seen.is_some(),
            ]),
        }),
        Ask::Follow => fill(batch, zombies, |it| Row {
            numbers: it.target_position.to_array(),
            integers: [it.goal.unwrap_or(0).into()],
            present: bits([it.goal.is_some(), it.target != 0]),
        }),
        Ask::Hunt => fill(batch, zombies, |it| {
            let (me, prey) = (it.position, it.target_position);
            Row {
                numbers: [me.x, me.y, me.z, prey.x, prey.y, prey.z],
                integers: [it.target, it.cooldown.into()],
                present: bits([true, it.target != 0, it.target != 0, it.cooldown > 0]),
            }
        }),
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
