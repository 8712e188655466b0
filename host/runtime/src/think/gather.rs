//! Lays out what a callback reads as the columns of a batch.

use super::Row;
use crate::Manifest;
use crate::manifest::Callback;
use crate::mind::{Mind, View};
use crate::sandbox::Batch;
use crate::scene::Scene;
use crate::value::{Datum, Type};

/// How many columns of numbers and of integers a value takes.
fn width(holds: Type) -> (usize, usize) {
    match holds {
        Type::Number => (1, 0),
        Type::Position => (3, 0),
        _ => (0, 1),
    }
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
    let mobs = rows.len();
    let widths = callback.reads.iter().map(|&(_, holds)| width(holds));
    let (numbers, integers) = widths.fold((0, 0), |all, one| (all.0 + one.0, all.1 + one.1));
    (batch.tick, batch.mobs) = (scene.tick, mobs as u32);
    refill(&mut batch.present, mobs);
    refill(&mut batch.numbers, numbers * mobs);
    refill(&mut batch.integers, integers * mobs);
    batch.bytes.clear();

    let views: Vec<Option<View>> =
        rows.iter().map(|&row| View::new(scene, manifest, &minds[row], callback.asker)).collect();
    let (mut numbers, mut integers, mut price) = (0, 0, 0);
    for (bit, (source, holds)) in callback.reads.iter().enumerate() {
        for (index, view) in views.iter().enumerate() {
            let Some(datum) = view.as_ref().and_then(|view| view.read(source)) else { continue };
            let (number, integer) = (numbers + index, integers + index);
            match (datum, holds) {
                (Datum::Bool(flag), Type::Bool) => batch.integers[integer] = flag.into(),
                (Datum::Integer(whole), Type::Integer) => batch.integers[integer] = whole as u64,
                (Datum::Integer(whole), Type::Number) => batch.numbers[number] = whole as f64,
                (Datum::Number(value), Type::Number) => batch.numbers[number] = value,
                (Datum::Entity(entity), Type::Entity) => batch.integers[integer] = entity.to_bits(),
                (Datum::Position(point), Type::Position) => {
                    batch.numbers[number] = point.x;
                    batch.numbers[number + mobs] = point.y;
                    batch.numbers[number + 2 * mobs] = point.z;
                }
                (Datum::Text(text), Type::Text) => {
                    batch.integers[integer] = append(&mut batch.bytes, text.as_bytes())
                }
                (Datum::Bytes(bytes), Type::Bytes) => {
                    batch.integers[integer] = append(&mut batch.bytes, bytes)
                }
                // The game or an earlier brain stored another type under this name.
                _ => continue,
            }
            batch.present[index] |= 1 << bit;
        }
        numbers += width(*holds).0 * mobs;
        integers += width(*holds).1 * mobs;
        price += source.price() * mobs as u64;
    }
    price + batch.bytes.len() as u64
}

fn refill<T: Default + Clone>(column: &mut Vec<T>, length: usize) {
    column.clear();
    column.resize(length, T::default());
}

fn append(all: &mut Vec<u8>, bytes: &[u8]) -> u64 {
    let span = (all.len() as u64) << 32 | bytes.len() as u64;
    all.extend_from_slice(bytes);
    span
}
