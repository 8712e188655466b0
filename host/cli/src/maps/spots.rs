//! Where in a column of a map a body can be put. Each spot is in the middle of the column.

use glam::{DVec3, IVec2, IVec3};
use mobwright_world::{Mover, Terrain};

/// Each floor of a column that the mover can stand on unharmed, from the lowest up.
pub(crate) fn floors(terrain: &Terrain, mover: &Mover, column: IVec2) -> impl Iterator<Item = DVec3> {
    let solid = |at| terrain.block(at).is_some_and(|block| block.is_solid());
    cells_of(terrain, column)
        .filter(move |&at| solid(at) && !solid(at + IVec3::Y))
        .filter_map(|at| terrain.standing_spot(mover, centre(at + IVec3::Y), 1))
}

/// Each spot of a column where the mover is wholly in water, from the lowest up.
pub(crate) fn pools(terrain: &Terrain, mover: &Mover, column: IVec2) -> impl Iterator<Item = DVec3> {
    let reach = (mover.width / 2.0 - 0.5).ceil() as i32;
    let is_water = |at| terrain.block(at).is_some_and(|block| block.is_water() && !block.is_solid());
    let fits = move |feet: &IVec3| {
        (0..mover.height.ceil() as i32)
            .all(|y| (-reach..=reach).all(|z| (-reach..=reach).all(|x| is_water(feet + IVec3::new(x, y, z)))))
    };
    cells_of(terrain, column).filter(fits).map(centre)
}

/// From the bottom of the world to the highest block.
fn cells_of(terrain: &Terrain, IVec2 { x, y: z }: IVec2) -> impl Iterator<Item = IVec3> {
    let bottom = terrain.heights().start;
    (bottom..terrain.top(x, z).map_or(bottom, |(y, _)| y + 1)).map(move |y| IVec3::new(x, y, z))
}

pub(crate) fn centre(cell: IVec3) -> DVec3 {
    cell.as_dvec3() + DVec3::new(0.5, 0.0, 0.5)
}
