//! Steady deaths and spawns on the open field.

use anyhow::Result;
use mobwright::{Brain, Command, EntityId, Host};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::workload;

/// How long a zombie lives, on average.
const LIFE_TICKS: usize = 500;

pub struct Churn {
    brain: Brain,
    living: Vec<EntityId>,
    random: Pcg32,
}

impl Churn {
    pub fn new(host: &Host, brain: Brain) -> Self {
        let living = host.entities().filter(|it| it.brain().is_some()).map(|mob| mob.id()).collect();
        Self { brain, living, random: Pcg32::seed_from_u64(2) }
    }

    /// Kills one tick's share of the zombies, picked at random, and spawns as many elsewhere.
    pub fn apply(&mut self, host: &mut Host) -> Result<()> {
        let deaths = self.living.len().div_ceil(LIFE_TICKS);
        for _ in 0..deaths {
            let who = self.living.swap_remove(self.random.random_range(0..self.living.len()));
            host.apply(Command::Damage { who, amount: 1e6, by: None })?;
        }
        for _ in 0..deaths {
            self.living.push(workload::spawn_zombie(host, &self.brain, &mut self.random)?);
        }
        Ok(())
    }
}
