//! The open field that the benchmarks share.

use anyhow::Result;
use mobwright::world::{Content, Terrain};
use mobwright::{Brain, Command, DVec3, EntityId, Host, HostConfig, IVec3, Spawn};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

pub const ZOMBIES: usize = 10_000;
pub const PLAYERS: usize = 100;
pub const SIDE: i32 = 400;

/// Enough ticks for the crowd to have found its prey and closed in.
pub const WARM_UP_TICKS: u32 = 200;

pub struct Field {
    pub host: Host,
    pub zombies: Vec<EntityId>,
    players: Vec<EntityId>,
    random: Pcg32,
}

pub fn empty_host(side: i32) -> Result<Host> {
    let content = Content::standard();
    let terrain = Terrain::flat(&content, IVec3::new(side, 8, side))?;
    Ok(Host::new(content, terrain, HostConfig::default()))
}

/// A player who outlives the benchmark, so that the work does not dwindle.
pub fn immortal_player(at: DVec3) -> Spawn {
    let mut player = Spawn::new("player", at);
    player.health = Some(1e12);
    player
}

fn anywhere(random: &mut Pcg32) -> DVec3 {
    let mut along = || random.random_range(1.0..f64::from(SIDE - 1));
    DVec3::new(along(), 1.0, along())
}

impl Field {
    /// The zombies take these brains in turn.
    pub fn new(brains: &[&Brain]) -> Result<Self> {
        let (mut host, mut random) = (empty_host(SIDE)?, Pcg32::seed_from_u64(1));
        let players = (0..PLAYERS).map(|_| host.spawn(immortal_player(anywhere(&mut random))));
        let players = players.collect::<Result<_, _>>()?;
        let zombies = brains.iter().cycle().take(ZOMBIES);
        let zombies =
            zombies.map(|brain| host.spawn(Spawn::new("zombie", anywhere(&mut random)).with_brain(brain)));
        Ok(Self { zombies: zombies.collect::<Result<_, _>>()?, players, host, random })
    }

    /// Sends one player on a walk of up to 20 blocks, so that hunts keep moving. Call it before each tick.
    pub fn stir(&mut self) -> Result<()> {
        let who = self.players[self.host.now() as usize % PLAYERS];
        let here = self.host.entity(who).map(|player| player.position()).unwrap_or_default();
        let to = here + (anywhere(&mut self.random) - here).clamp_length_max(20.0);
        Ok(self.host.apply(Command::Walk { who, to })?)
    }

    pub fn warm_up(&mut self) -> Result<()> {
        for _ in 0..WARM_UP_TICKS {
            self.stir()?;
            self.host.tick();
            self.host.drain_events().for_each(drop);
        }
        Ok(())
    }
}

/// The share of mobs that moved in the last tick.
pub fn share_moving(host: &Host) -> f64 {
    let mobs = || host.entities().filter(|entity| entity.brain().is_some());
    mobs().filter(|mob| mob.velocity().with_y(0.0).length() > 0.05).count() as f64 / mobs().count() as f64
}
