//! The workloads, as scenarios that `mobwright run` plays too.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use mobwright::world::{Content, Terrain};
use mobwright::{Brain, DVec3, Engine, EngineConfig, EntityId, Host, HostConfig, IVec3, Spawn};
use mobwright_cli::Brains;
use mobwright_tests::brains_dir;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use toml::{Table, Value};

/// The density of the open field: mobs to a player, and square blocks to a mob.
const MOBS_A_PLAYER: usize = 100;
const BLOCKS_A_MOB: usize = 16;

/// Generated terrain, in the data folder.
pub const COAST: &str = "worlds/coast.schem";
/// As many as `coast.toml` has.
pub const ZOMBIES_A_COAST: usize = 2_000;

/// The players outlive the run, so that the work does not dwindle.
pub const PLAYER_HEALTH: f64 = 1e12;

/// So small that the one player is in range of nearly every zombie.
const HORDE_SIDE: usize = 32;

/// The village's size, those who are in it once the raid has come, and the tick of its first raid.
const VILLAGE: &str = include_str!("../../scenarios/village.toml");
const VILLAGE_SIZE: [i64; 2] = [56, 48];
const MOBS_A_VILLAGE: usize = 34;
const FIRST_RAID: i64 = 14_000;

/// A file in the folder where the benchmarks keep what they make.
pub fn scratch(name: &str) -> Result<PathBuf> {
    let folder = brains_dir().with_file_name("bench");
    std::fs::create_dir_all(&folder)?;
    Ok(folder.canonicalize()?.join(name))
}

/// An engine that keeps what it compiles, so that no section waits for that.
pub fn engine() -> Result<Engine> {
    let mut config = EngineConfig::default();
    config.cache_dir = Some(scratch("cache")?);
    Ok(Engine::new(&config)?)
}

pub fn brains() -> Result<Brains> {
    Ok(Brains::new(engine()?, brains_dir()))
}

pub fn empty_host(side: i32) -> Result<Host> {
    let content = Content::standard();
    let terrain = Terrain::flat(&content, IVec3::new(side, 8, side))?;
    Ok(Host::new(content, terrain, HostConfig::default()))
}

fn with_players(world: &str, players: usize) -> String {
    format!(
        "seed = 1\nworld = {{ {world} }}\n\
         [[spawn]]\nname = 'player'\nkind = 'player'\ncount = {players}\nhealth = {PLAYER_HEALTH:e}\n"
    )
}

fn with_zombies(scenario: &str, zombies: usize) -> String {
    format!("{scenario}[[spawn]]\nname = 'zombie'\nkind = 'zombie'\nbrain = 'zombie'\ncount = {zombies}\n")
}

/// The ground and the players of a field for so many zombies.
pub fn field_without_zombies(zombies: usize) -> String {
    let side = (zombies * BLOCKS_A_MOB).isqrt();
    with_players(&format!("size = [{side}, 8, {side}]"), zombies.div_ceil(MOBS_A_PLAYER))
}

pub fn field(zombies: usize) -> String {
    with_zombies(&field_without_zombies(zombies), zombies)
}

pub fn on_map(file: &Path, zombies: usize) -> String {
    let file = Value::from(file.to_string_lossy().as_ref());
    with_zombies(&with_players(&format!("map = {file}"), zombies.div_ceil(MOBS_A_PLAYER)), zombies)
}

pub fn horde(zombies: usize) -> String {
    with_zombies(&with_players(&format!("size = [{HORDE_SIDE}, 8, {HORDE_SIDE}]"), 1), zombies)
}

/// Spawns a zombie anywhere on a field.
pub fn spawn_zombie(host: &mut Host, brain: &Brain, random: &mut Pcg32) -> Result<EntityId> {
    let size = host.terrain().size();
    let [x, z] = [size.x, size.z].map(|side| random.random_range(0.5..f64::from(side) - 0.5));
    Ok(host.spawn(Spawn::new("zombie", DVec3::new(x, 1.0, z)).with_brain(brain))?)
}

/// Scatters zombies over a field, and gives them the brains in turn.
pub fn spawn_zombies(host: &mut Host, count: usize, brains: &[Brain]) -> Result<()> {
    let mut random = Pcg32::seed_from_u64(3);
    brains.iter().cycle().take(count).try_for_each(|brain| spawn_zombie(host, brain, &mut random).map(drop))
}

/// Copies of the village side by side, at dusk. The raid comes on tick `raid`.
pub fn villages(mobs: usize, raid: u32) -> Result<String> {
    let village: Table = VILLAGE.parse()?;
    let copies = mobs.div_ceil(MOBS_A_VILLAGE) as i64;
    let abreast = copies.isqrt();
    let tiled = |entries: &Value| -> Result<Vec<Value>> {
        let entries = entries.as_array().context("a list in the village is not one")?;
        let all = (0..copies).flat_map(|copy| entries.iter().map(move |entry| (copy, entry)));
        Ok(all.filter_map(|(copy, entry)| moved(entry, copy, abreast, raid)).collect())
    };
    let (spawn, fill) = (tiled(&village["spawn"])?, tiled(&village["world"]["fill"])?);
    let (width, depth) = (abreast * VILLAGE_SIZE[0], (copies + abreast - 1) / abreast * VILLAGE_SIZE[1]);
    let (spawn, fill) = (Value::from(spawn), Value::from(fill));
    Ok(format!(
        "seed = 1\ntime = 11900\nspawn = {spawn}\n[world]\nsize = [{width}, 8, {depth}]\nfill = {fill}\n"
    )
    .replace("}, {", "},\n{"))
}

/// A spawn or a fill, in one copy of the village. None for those of the later raid.
fn moved(entry: &Value, copy: i64, abreast: i64, raid: u32) -> Option<Value> {
    let mut entry = entry.as_table()?.clone();
    let shift = [copy % abreast * VILLAGE_SIZE[0], 0, copy / abreast * VILLAGE_SIZE[1]];
    for (key, value) in entry.iter_mut() {
        match (key.as_str(), value) {
            ("name", Value::String(name)) => *name = format!("{name}.{copy}"),
            ("tick", Value::Integer(tick)) => *tick = (*tick == FIRST_RAID).then_some(raid.into())?,
            ("at" | "from" | "to", Value::Array(point)) => {
                for (along, by) in point.iter_mut().zip(shift) {
                    match along {
                        Value::Integer(whole) => *whole += by,
                        Value::Float(number) => *number += by as f64,
                        _ => {}
                    }
                }
            }
            _ => {}
        }
    }
    Some(entry.into())
}
