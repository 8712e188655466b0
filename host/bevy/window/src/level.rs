//! The walls, the player and the zombies.

use bevy::prelude::*;
use bevy_mobwright::prelude::*;

/// `#` is a wall, `@` the player and `Z` a zombie. Rows run along the host's x, and down the page is its z.
const MAP: [&str; 15] = [
    "########################",
    "#......................#",
    "#.Z.....#..........Z...#",
    "#.......#..............#",
    "#.......#.....######...#",
    "#.......#..........#...#",
    "#.Z.....#..........#.Z.#",
    "#.......#....@.....#...#",
    "#.......#..........#...#",
    "#..######..............#",
    "#......................#",
    "#...........#######....#",
    "#..Z...................#",
    "#...............Z......#",
    "########################",
];

pub const SIZE: IVec3 = IVec3::new(MAP[0].len() as i32, 8, MAP.len() as i32);

#[derive(Component)]
pub struct Player {
    pub start: Transform,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, build);
}

/// The cells, just above the ground, that have this mark on the map.
pub fn cells(mark: char) -> impl Iterator<Item = IVec3> {
    let rows = (0..).zip(MAP);
    rows.flat_map(move |(z, row)| row.match_indices(mark).map(move |(x, _)| IVec3::new(x as i32, 1, z)))
}

pub fn feet_in(cell: IVec3) -> Transform {
    Transform::from_translation(cell.as_vec3() + Vec3::new(0.5, 0.0, 0.5))
}

fn build(mut commands: Commands, assets: Res<AssetServer>) -> Result {
    let (content, mut config) = (Content::standard(), HostConfig::default());
    config.bodies = Bodies::Game;
    let terrain = Terrain::flat(&content, SIZE.to_array().into())?;
    let mut mobwright = Mobwright::new(Host::new(content, terrain, config)).on_compute_pool();
    cells('#').try_for_each(|cell| mobwright.fill(cell, cell.with_y(3), "stone"))?;
    commands.insert_resource(mobwright);

    for start in cells('@').map(feet_in) {
        commands.spawn((Mob::without_brain("player"), start, Player { start }));
    }
    for start in cells('Z').map(feet_in) {
        commands.spawn((Mob::new("zombie", assets.load("zombie.wasm")), start));
    }
    Ok(())
}
