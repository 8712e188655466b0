//! What a mob costs, in time and memory, as the terrain and the crowd grow together.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use mobwright::world::{Content, Terrain};
use mobwright::{Brain, DVec3, Host, HostConfig, IVec2, IVec3, Spawn};

use crate::memory::{self, Subject};
use crate::report::{Goal, Report, figure};
use crate::timing::Samples;
use crate::trial::{self, LONG_TURN, Trial, race_in_turns_of};
use crate::{Settings, workload};

const COPIES: [u32; 2] = [1, 10];
const ABREAST: u32 = 5;
const CHUNK: i32 = 16;

/// The blocks of a map and who stands where on it, as a game would hold them.
pub struct Patch {
    size: IVec3,
    palette: Vec<String>,
    /// By y, then z, then x.
    blocks: Vec<u16>,
    /// Each entity's place, and whether it is a zombie or else a player.
    entities: Vec<(DVec3, bool)>,
    zombie: Brain,
}

impl Patch {
    pub fn read(map: &Path, zombies: usize) -> Result<Self> {
        let brains = workload::brains()?;
        let model = Trial::start(&workload::on_map(map, zombies), &brains, 1)?;
        let (terrain, size) = (model.host().terrain(), model.host().terrain().size());
        ensure!(size.x % CHUNK == 0 && size.z % CHUNK == 0, "{} is not of whole chunks", map.display());
        let (mut palette, mut indices, mut blocks) = (Vec::new(), HashMap::new(), Vec::new());
        for cell in cells(size) {
            let state = terrain.block(cell).context("the map has a hole")?.state();
            blocks.push(*indices.entry(state).or_insert_with(|| {
                palette.push(state.to_owned());
                palette.len() as u16 - 1
            }));
        }
        let entities = model.host().entities().map(|it| (it.position(), it.brain().is_some())).collect();
        Ok(Self { size, palette, blocks, entities, zombie: brains.get("zombie")? })
    }

    /// Loads copies side by side in an unbounded terrain, each with the same crowd.
    pub fn repeat(&self, copies: u32) -> Result<Trial> {
        let content = Content::standard();
        let mut terrain = Terrain::unbounded(0..self.size.y)?;
        let palette = self.palette.iter().map(|state| terrain.block_id(&content, state));
        let palette = palette.collect::<Result<Vec<_>, _>>()?;
        let places = (0..copies).map(|copy| IVec3::new((copy % ABREAST) as i32, 0, (copy / ABREAST) as i32));
        for place in places.clone() {
            for chunk in cells((self.size / CHUNK).with_y(1)) {
                let column = cells(IVec3::new(CHUNK, self.size.y, CHUNK)).map(|cell| {
                    let at = self.mirrored(place, (chunk * CHUNK + cell).as_dvec3() + 0.5).as_ivec3();
                    self.blocks[((at.y * self.size.z + at.z) * self.size.x + at.x) as usize]
                });
                let key = place * self.size / CHUNK + chunk;
                terrain.load_chunk(IVec2::new(key.x, key.z), &palette, &Vec::from_iter(column))?;
            }
        }
        // The same budget a mob, or the larger crowd would seem cheaper for waiting longer.
        let mut config = HostConfig::default();
        config.search_nodes *= copies;
        let mut host = Host::new(content, terrain, config);
        for place in places {
            for &(at, is_zombie) in &self.entities {
                let at = (place * self.size).as_dvec3() + self.mirrored(place, at);
                let mut spawn = Spawn::new(if is_zombie { "zombie" } else { "player" }, at);
                spawn.brain = is_zombie.then(|| self.zombie.clone());
                spawn.health = (!is_zombie).then_some(workload::PLAYER_HEALTH);
                host.spawn(spawn)?;
            }
        }
        Ok(Trial::of(host))
    }

    /// Each copy is the mirror image of its neighbours, so that no cliff stands where they meet.
    fn mirrored(&self, place: IVec3, at: DVec3) -> DVec3 {
        DVec3::select((place % 2).cmpeq(IVec3::ONE), self.size.as_dvec3() - at, at)
    }
}

/// Every cell of a box, with x running fastest and y slowest.
fn cells(size: IVec3) -> impl Iterator<Item = IVec3> {
    let rows = (0..size.y).flat_map(move |y| (0..size.z).map(move |z| (y, z)));
    rows.flat_map(move |(y, z)| (0..size.x).map(move |x| IVec3::new(x, y, z)))
}

pub fn run(settings: &Settings, report: &mut Report) -> Result<()> {
    let Some(coast) = settings.data(workload::COAST, report) else { return Ok(()) };
    let (zombies, ticks) = (settings.mobs(workload::ZOMBIES_A_COAST), settings.ticks(200));
    let (patch, mut trials, mut loading) = (Patch::read(&coast, zombies)?, Vec::new(), Vec::new());
    for copies in COPIES {
        let mut time = Samples::default();
        trials.push(time.time(|| patch.repeat(copies))?);
        loading.push(time.median());
    }
    race_in_turns_of(LONG_TURN, &mut trials, ticks)?;

    let (mut rows, mut weights) = (Vec::new(), Vec::new());
    for ((copies, trial), loading) in COPIES.into_iter().zip(&trials).zip(loading) {
        let weight = memory::weigh(&Subject::Area { map: coast.clone(), zombies, copies })?;
        let weight = weight.map(|all| all / trial.mobs() as f64);
        let memory = weight.map_or("not measured".to_owned(), figure);
        let more = vec![figure(trial.hits_a_tick()), figure(loading), memory];
        rows.push([vec![copies.to_string()], trial.cells(), more].concat());
        weights.extend(weight);
    }
    report.line(format!("Zombies on copies of the coast, on one thread, for {ticks} ticks."));
    let more = ["Hits a tick", "Loading, ms", "Memory a mob, KB"];
    report.table(&[&["Copies"], &trial::COLUMNS[..], &more].concat(), rows);

    let mut target = |what: &str, small: f64, large: f64| {
        let what = format!("{what} a mob, with {} times the coast and the mobs", COPIES[1]);
        report.target(what, large / small, Goal::AtMost(1.3), "x");
    };
    target("Time", trials[0].cost_a_mob(), trials[1].cost_a_mob());
    if let [small, large] = weights[..] {
        target("Memory", small, large);
    }
    Ok(())
}
