//! Gives mobs another brain between ticks, completely or not at all.

use serde::{Deserialize, Serialize};

use super::Host;
use super::migration::{NewData, Origin, migrate_data};
use crate::mind::{Mind, Outbox};
use crate::stored::Input;
use crate::text::printable;
use crate::{Brain, BrainError, EntityId, EventKind, FaultKind};

/// Who takes a new brain. Recordings hold the variants' order, so only append.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Swap {
    /// One entity, which need not have had a brain.
    Mob(EntityId),
    /// Every mob that runs a brain of this name.
    Brain(String),
}

/// Why a swap was refused. The old brain runs on untouched.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SwapError {
    /// The handle is stale, or was never given out.
    #[error("there is no such entity")]
    NoSuchEntity,
    /// The brain names something that this world lacks.
    #[error(transparent)]
    Brain(#[from] BrainError),
    /// The brain declined the mobs' data, and said why.
    #[error("its migration refused the mobs' data: {0}")]
    MigrationRefused(String),
    /// The brain failed while migrating the mobs' data.
    #[error("its migration failed ({}): {message}", kind.name())]
    MigrationFault {
        /// How it failed.
        kind: FaultKind,
        /// The details.
        message: String,
    },
}

/// Mobs that are cleared to leave one seat.
struct Departure {
    seat: u32,
    old: Brain,
    data: NewData,
}

impl Host {
    /// Gives mobs a brain from [`Engine::prepare`](crate::Engine::prepare), and returns how many.
    ///
    /// The blackboard, cooldowns, penalties, the goal and an unchanged action carry over by name, and the
    /// brain's own data goes through its migration. It emits `Swap` or `SwapRefused`, and ends any
    /// quarantine of the new brain.
    ///
    /// # Errors
    /// If the mob is gone, the brain does not suit the content, or its migration fails for any mob.
    pub fn commit_swap(&mut self, who: Swap, brain: &Brain) -> Result<usize, SwapError> {
        let _span = tracing::info_span!("swap", brain = brain.name()).entered();
        let outcome =
            self.clear_departures(&who, brain).and_then(|departures| self.move_in(&who, departures, brain));
        let name = brain.shared_name();
        match &outcome {
            &Ok(mobs) => {
                self.emit(EventKind::Swap { brain: name, mobs });
                self.record(|recorder| Input::Swap(who, recorder.enlist(brain)));
            }
            Err(why) => self.emit(EventKind::SwapRefused { brain: name, message: why.to_string() }),
        }
        outcome
    }

    /// Emits `SwapRefused` for a brain that could not be prepared, so that all refusals reach one stream.
    pub fn refuse_swap(&mut self, name: &str, why: &BrainError) {
        self.emit(EventKind::SwapRefused { brain: printable(name, 128).into(), message: why.to_string() });
    }

    /// Everything that can fail, with nothing changed.
    fn clear_departures(&self, who: &Swap, brain: &Brain) -> Result<Vec<Departure>, SwapError> {
        let only_seat = match who {
            Swap::Mob(id) => self.scene.entities.get(*id).ok_or(SwapError::NoSuchEntity)?.seat,
            Swap::Brain(_) => None,
        };
        let mut departures = Vec::new();
        for (key, seat) in self.seats.iter() {
            let origin = origin(&seat.brain, brain);
            let data = match who {
                Swap::Mob(id) if only_seat == Some(key) => {
                    migrate_data(seat.mind(*id).into_iter(), &origin, brain)?
                }
                Swap::Brain(name) if name == seat.brain.name() => migrate_data(seat.minds(), &origin, brain)?,
                _ => continue,
            };
            departures.push(Departure { seat: key, old: seat.brain.clone(), data });
        }
        Ok(departures)
    }

    fn move_in(&mut self, who: &Swap, departures: Vec<Departure>, brain: &Brain) -> Result<usize, SwapError> {
        let (key, seat) = self.seats.open(brain, &self.scene.content)?;
        if std::mem::take(&mut seat.is_quarantined) {
            seat.refill_retries();
        }
        let (mut outbox, mut mobs) = (Outbox::default(), 0);
        if let (&Swap::Mob(id), true) = (who, departures.is_empty())
            && let Some(entity) = std::sync::Arc::make_mut(&mut self.scene).entities.get_mut(id)
        {
            seat.adopt(vec![Mind::new(id, &entity.name, self.config.seed, &brain.manifest().layout)]);
            (entity.seat, mobs) = (Some(key), 1);
        }
        // All leave before any arrive, since the new seat may be one of the old ones.
        let mut leaving = Vec::new();
        for departure in departures {
            let Some(seat) = self.seats.get_mut(departure.seat) else { continue };
            let groups = match who {
                Swap::Mob(id) => vec![Vec::from_iter(seat.take(*id))],
                Swap::Brain(_) => seat.take_all(),
            };
            mobs += groups.iter().map(Vec::len).sum::<usize>();
            leaving.push((groups, departure));
        }
        for (groups, Departure { old, data, .. }) in leaving {
            self.hand_over(groups, &origin(&old, brain), &data, key, &mut outbox);
        }
        self.seats.close_empty();
        self.carry_out(&mut outbox);
        Ok(mobs)
    }
}

fn origin<'a>(old: &'a Brain, new: &Brain) -> Origin<'a> {
    Origin { layout: &old.manifest().layout, is_same_build: old.fingerprint() == new.fingerprint() }
}
