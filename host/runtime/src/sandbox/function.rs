//! Bounds the shapes of one function that cost far more to compile than their size suggests.

use wasmparser::{BinaryReaderError, FunctionBody, Operator};

use super::shape::{invalid, within};
use crate::types::{BrainError, Limits};

/// Compile time grows faster than the square of this. Written code stays under ten.
const MAX_NESTED_LOOPS: u64 = 64;

/// Compiling keeps every live value at every branch, so no function may be near both of its limits at
/// once. With the defaults this allows 4 million, which takes some hundreds of megabytes.
const SHARE_OF_BYTES_TIMES_LOCALS: u64 = 320;

/// A block can pass on as many values as `widest_type`, besides the locals.
pub(super) fn check(body: &FunctionBody, widest_type: u64, limits: &Limits) -> Result<(), BrainError> {
    within("the size of a function (`function_bytes`)", body.as_bytes().len() as u64, limits.function_bytes)?;
    let locals = count_locals(body).map_err(invalid)?;
    within("the number of locals in a function (`function_locals`)", locals, limits.function_locals)?;
    let Flow { branches, nested_loops } = follow(body).map_err(invalid)?;
    within("the nesting of loops in a function", nested_loops, MAX_NESTED_LOOPS)?;
    within(
        "a function's branches times its locals (`function_bytes`, `function_locals`)",
        branches * (locals + widest_type),
        limits.function_bytes * limits.function_locals / SHARE_OF_BYTES_TIMES_LOCALS,
    )
}

fn count_locals(body: &FunctionBody) -> Result<u64, BinaryReaderError> {
    body.get_locals_reader()?.into_iter().map(|group| Ok(u64::from(group?.0))).sum()
}

#[derive(Default)]
struct Flow {
    branches: u64,
    nested_loops: u64,
}

fn follow(body: &FunctionBody) -> Result<Flow, BinaryReaderError> {
    let mut flow = Flow::default();
    // For each open block, how many loops it is in.
    let mut open: Vec<u64> = Vec::new();
    for operator in body.get_operators_reader()? {
        match operator? {
            operator @ (Operator::Block { .. } | Operator::If { .. } | Operator::Loop { .. }) => {
                let loops = open.last().unwrap_or(&0) + u64::from(matches!(operator, Operator::Loop { .. }));
                open.push(loops);
                flow.nested_loops = flow.nested_loops.max(loops);
                flow.branches += 1;
            }
            Operator::End => _ = open.pop(),
            Operator::BrIf { .. } | Operator::BrOnNull { .. } | Operator::BrOnNonNull { .. } => {
                flow.branches += 1
            }
            Operator::BrTable { targets } => flow.branches += u64::from(targets.len()),
            operator => flow.branches += u64::from(super::checkpoints::follows(&operator)),
        }
    }
    Ok(flow)
}
