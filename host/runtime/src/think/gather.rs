//! Lays out what a callback reads as the columns of a batch.

use super::Row;
use crate::entity::Entity;
use crate::manifest::Callback;
use crate::mind::{BodyFact, Mind, MindFact, Source, View};
use crate::sandbox::Batch;
use crate::scene::Scene;
use crate::value::{Datum, ValueType};
use crate::{EntityId, Manifest};

/// A mob of the batch, with its target looked up once for all the columns.
struct Subject<'a> {
    view: View<'a>,
    target: Option<(EntityId, &'a Entity)>,
}

/// Appends columns to a batch.
struct Layout<'a, 'b> {
    batch: &'b mut Batch,
    subjects: &'b [Option<Subject<'a>>],
    /// That of the next read, in `present`.
    bit: u64,
}

/// Fills `batch`, and returns the price of doing so in fuel.
pub(super) fn gather(
    batch: &mut Batch,
    callback: &Callback,
    scene: &Scene,
    manifest: &Manifest,
    minds: &[Mind],
    rows: &[Row],
) -> u64 {
    (batch.tick, batch.mobs) = (scene.tick, rows.len() as u32);
    batch.present.clear();
    batch.present.resize(rows.len(), 0);
    batch.numbers.clear();
    batch.integers.clear();
    batch.bytes.clear();

    let reads_target = callback.reads.iter().any(|(source, _)| matches!(source, Source::Target(_)));
    let subject = |&row: &Row| {
        let view = View::new(scene, manifest, &minds[row], callback.asker)?;
        Some(Subject { view, target: if reads_target { view.target() } else { None } })
    };
    let subjects: Vec<Option<Subject>> = rows.iter().map(subject).collect();
    let (mut layout, mut price) = (Layout { batch, subjects: &subjects, bit: 1 }, 0);
    for (source, holds) in &callback.reads {
        layout.add(scene, source, *holds);
        layout.bit <<= 1;
        price += source.price() * rows.len() as u64;
    }
    price + batch.bytes.len() as u64
}

impl<'a> Layout<'a, '_> {
    /// Each arm compiles to a loop of its own, so what nearly every callback reads is copied with no
    /// dispatch for each mob.
    fn add(&mut self, scene: &'a Scene, source: &Source, holds: ValueType) {
        let own = |fact: BodyFact, it: &Subject<'a>| fact.read(scene, it.view.mind.id, it.view.me);
        let targets =
            |fact: BodyFact, it: &Subject<'a>| it.target.and_then(|(id, it)| fact.read(scene, id, it));
        match *source {
            Source::Body(BodyFact::Position) => {
                self.positions(|it| Some(Datum::Position(it.view.me.body.position)))
            }
            Source::Body(BodyFact::Health) => self.numbers(|it| Some(Datum::Number(it.view.me.health))),
            Source::Body(BodyFact::MaxHealth) => {
                self.numbers(|it| Some(Datum::Number(it.view.me.max_health)))
            }
            Source::Target(BodyFact::Id) => {
                self.integers(ValueType::Entity, |it| Some(Datum::Entity(it.target?.0)))
            }
            Source::Target(BodyFact::Position) => {
                self.positions(|it| Some(Datum::Position(it.target?.1.body.position)))
            }
            Source::Mind(MindFact::Goal) => {
                self.integers(ValueType::Integer, |it| it.view.read(&Source::Mind(MindFact::Goal)))
            }
            Source::Body(BodyFact::Offhand) => {
                self.integers(ValueType::Text, |it| own(BodyFact::Offhand, it))
            }
            Source::Cooldown(ref name) => self.integers(ValueType::Integer, |it| {
                Some(Datum::Integer(it.view.mind.cooldowns.left(name)?.into()))
            }),
            Source::Slot(slot) => self.any(holds, |it| it.view.mind.blackboard.get(slot, scene.tick)),
            Source::Body(fact) => self.any(holds, |it| own(fact, it)),
            Source::Target(fact) => self.any(holds, |it| targets(fact, it)),
            _ => self.any(holds, |it| it.view.read(source)),
        }
    }

    #[inline(always)]
    fn any(&mut self, holds: ValueType, read: impl Fn(&Subject<'a>) -> Option<Datum<'a>>) {
        match holds {
            ValueType::Number => self.numbers(read),
            ValueType::Position => self.positions(read),
            _ => self.integers(holds, read),
        }
    }

    // A datum of another type than the column's counts as absent: the game or an earlier brain stored it.

    #[inline(always)]
    fn numbers(&mut self, read: impl Fn(&Subject<'a>) -> Option<Datum<'a>>) {
        let (Batch { present, numbers, .. }, bit) = (&mut *self.batch, self.bit);
        numbers.extend(self.subjects.iter().zip(present).map(|(subject, present)| {
            let number = match subject.as_ref().and_then(&read) {
                Some(Datum::Number(number)) => number,
                Some(Datum::Integer(whole)) => whole as f64,
                _ => return 0.0,
            };
            *present |= bit;
            number
        }));
    }

    #[inline(always)]
    fn positions(&mut self, read: impl Fn(&Subject<'a>) -> Option<Datum<'a>>) {
        let (Batch { present, numbers, .. }, mobs) = (&mut *self.batch, self.subjects.len());
        let first = numbers.len();
        numbers.resize(first + 3 * mobs, 0.0);
        let (xs, rest) = numbers[first..].split_at_mut(mobs);
        let (ys, zs) = rest.split_at_mut(mobs);
        for ((subject, present), ((x, y), z)) in
            self.subjects.iter().zip(present).zip(xs.iter_mut().zip(ys).zip(zs))
        {
            if let Some(Datum::Position(point)) = subject.as_ref().and_then(&read) {
                (*x, *y, *z) = point.into();
                *present |= self.bit;
            }
        }
    }

    #[inline(always)]
    fn integers(&mut self, holds: ValueType, read: impl Fn(&Subject<'a>) -> Option<Datum<'a>>) {
        let (Batch { present, integers, bytes, .. }, bit) = (&mut *self.batch, self.bit);
        integers.extend(self.subjects.iter().zip(present).map(|(subject, present)| {
            let cell = match (subject.as_ref().and_then(&read), holds) {
                (Some(Datum::Bool(flag)), ValueType::Bool) => flag.into(),
                (Some(Datum::Integer(whole)), ValueType::Integer) => whole as u64,
                (Some(Datum::Entity(entity)), ValueType::Entity) => entity.to_bits(),
                (Some(Datum::Text(text)), ValueType::Text) => append(bytes, text.as_bytes()),
                (Some(Datum::Bytes(more)), ValueType::Bytes) => append(bytes, more),
                _ => return 0,
            };
            *present |= bit;
            cell
        }));
    }
}

fn append(all: &mut Vec<u8>, bytes: &[u8]) -> u64 {
    let span = (all.len() as u64) << 32 | bytes.len() as u64;
    all.extend_from_slice(bytes);
    span
}
