//! Gives mobs another brain, or other add-ons, between ticks: completely or not at all.

use serde::{Deserialize, Serialize};

use super::Host;
use super::migration::{NewData, Origin, migrate_data};
use crate::mind::{Mind, Outbox};
use crate::stored::Input;
use crate::text::{Name, printable};
use crate::{Brain, BrainError, EntityId, EventKind, FaultKind};

/// Whose brain or add-ons change. Recordings hold the variants' order, so only append.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Who {
    /// One entity, which need not have had a brain.
    Mob(EntityId),
    /// Every mob that runs a brain of this name.
    Brain(String),
    /// Every mob that has an add-on of this name.
    AddOn(String),
}

/// Why a swap was refused. The old brain runs on untouched.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SwapError {
    /// The handle is stale, or was never given out.
    #[error("there is no such entity")]
    NoSuchEntity,
    /// The brain names something that this world lacks, or does not go with an add-on.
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
    new: Brain,
    data: NewData,
}

/// The brain that follows an old one, or none if that is to stay as it is.
type Successor<'a> = dyn Fn(&Brain) -> Result<Option<Brain>, BrainError> + 'a;

impl Host {
    /// Gives mobs a brain from [`Engine::prepare`](crate::Engine::prepare), and returns how many.
    ///
    /// The blackboard, cooldowns, penalties, the goal and unchanged actions carry over by name, and the
    /// brain's own data goes through its migration. Add-ons that extend the new brain too stay attached.
    /// It emits `Swap` or `SwapRefused`, and ends any quarantine of the new brain.
    ///
    /// # Errors
    /// If the mob is gone, the brain does not suit the content or an add-on, or its migration fails.
    pub fn swap(&mut self, who: Who, brain: &Brain) -> Result<usize, SwapError> {
        let _span = tracing::info_span!("swap", brain = brain.name()).entered();
        let with_old_add_ons = |old: &Brain| {
            let stays = |add_on: &&Brain| add_on.manifest().extends() == Some(brain.manifest().name());
            brain.with_add_ons(old.add_ons().iter().filter(stays).chain(brain.add_ons())).map(Some)
        };
        let outcome = self.check(brain).map_err(SwapError::from).and_then(|()| match who {
            Who::Mob(id) if self.scene.entities.get(id).is_some_and(|it| it.seat.is_none()) => {
                self.awaken(id, brain)
            }
            _ => self.transact(&who, &with_old_add_ons),
        });
        if outcome.is_ok() {
            self.record(|recorder| Input::Swap(who, recorder.enlist(brain)));
        }
        self.report(brain.shared_name(), outcome, |brain, mobs| EventKind::Swap { brain, mobs })
    }

    /// Attaches an add-on to mobs, after any that they have, or swaps it for theirs of the same name.
    /// It returns how many, and emits `Attach` or `SwapRefused`.
    ///
    /// # Errors
    /// If the mob is gone, or the add-on is for another brain, names a slot that is missing, or clashes.
    pub fn attach(&mut self, who: Who, add_on: &Brain) -> Result<usize, SwapError> {
        let outcome = self.transact(&who, &|old| old.with_add_ons([add_on]).map(Some));
        if outcome.is_ok() {
            self.record(|recorder| Input::Attach(who, recorder.enlist(add_on)));
        }
        self.report(add_on.shared_name(), outcome, |brain, mobs| EventKind::Attach { brain, mobs })
    }

    /// Takes the add-on of this name from those of the mobs that have it. It returns how many, and emits
    /// `Detach` or `SwapRefused`.
    ///
    /// # Errors
    /// If the mob is gone, or another of its add-ons needs something that this one brought.
    pub fn detach(&mut self, who: Who, name: &str) -> Result<usize, SwapError> {
        let outcome = self.transact(&who, &|old| old.without_add_on(name));
        if outcome.is_ok() {
            self.record(|_| Input::Detach(who, name.to_owned()));
        }
        self.report(printable(name, 128).into(), outcome, |brain, mobs| EventKind::Detach { brain, mobs })
    }

    /// Emits `SwapRefused` for a brain that could not be prepared, so that all refusals reach one stream.
    pub fn refuse_swap(&mut self, name: &str, why: &BrainError) {
        self.emit(EventKind::SwapRefused { brain: printable(name, 128).into(), message: why.to_string() });
    }

    fn report(
        &mut self,
        brain: Name,
        outcome: Result<usize, SwapError>,
        done: fn(Name, usize) -> EventKind,
    ) -> Result<usize, SwapError> {
        self.emit(match &outcome {
            Ok(mobs) => done(brain, *mobs),
            Err(why) => EventKind::SwapRefused { brain, message: why.to_string() },
        });
        outcome
    }

    /// Gives a first brain to an entity that had none.
    fn awaken(&mut self, id: EntityId, brain: &Brain) -> Result<usize, SwapError> {
        let scene = std::sync::Arc::make_mut(&mut self.scene);
        let entity = scene.entities.get_mut(id).ok_or(SwapError::NoSuchEntity)?;
        let (key, seat) = self.seats.open(brain, &scene.content)?;
        seat.pardon();
        seat.adopt(vec![Mind::new(id, &entity.name, self.config.seed, &brain.manifest().layout)]);
        entity.seat = Some(key);
        Ok(1)
    }

    fn transact(&mut self, who: &Who, successor: &Successor) -> Result<usize, SwapError> {
        let departures = self.clear_departures(who, successor)?;
        // All leave before any arrive, since a new seat may be one of the old ones.
        let mut leaving = Vec::new();
        for departure in departures {
            let Some(seat) = self.seats.get_mut(departure.seat) else { continue };
            let groups = match who {
                Who::Mob(id) => vec![Vec::from_iter(seat.take(*id))],
                Who::Brain(_) | Who::AddOn(_) => seat.take_all(),
            };
            leaving.push((groups, departure));
        }
        let (mut outbox, mut mobs) = (Outbox::default(), 0);
        for (groups, Departure { old, new, data, .. }) in leaving {
            // This cannot fail: the brain was checked against the content before anybody left.
            let (key, seat) = self.seats.open(&new, &self.scene.content)?;
            seat.pardon();
            mobs += groups.iter().map(Vec::len).sum::<usize>();
            self.hand_over(groups, &Origin::of(&old, &new), &data, key, &mut outbox);
        }
        self.seats.close_empty();
        self.carry_out(&mut outbox);
        Ok(mobs)
    }

    /// Everything that can fail, with nothing changed.
    fn clear_departures(&self, who: &Who, successor: &Successor) -> Result<Vec<Departure>, SwapError> {
        let only_seat = match who {
            Who::Mob(id) => self.scene.entities.get(*id).ok_or(SwapError::NoSuchEntity)?.seat,
            Who::Brain(_) | Who::AddOn(_) => None,
        };
        let is_meant = |key: u32, brain: &Brain| match who {
            Who::Mob(_) => only_seat == Some(key),
            Who::Brain(name) => name == brain.name(),
            Who::AddOn(name) => brain.add_ons().iter().any(|add_on| name == add_on.name()),
        };
        let mut departures = Vec::new();
        for (key, seat) in self.seats.iter().filter(|(key, seat)| is_meant(*key, &seat.brain)) {
            let Some(new) = successor(&seat.brain)? else { continue };
            self.check(&new)?;
            let origin = Origin::of(&seat.brain, &new);
            let data = match who {
                Who::Mob(id) => migrate_data(seat.mind(*id).into_iter(), &origin, &new)?,
                Who::Brain(_) | Who::AddOn(_) => migrate_data(seat.minds(), &origin, &new)?,
            };
            departures.push(Departure { seat: key, old: seat.brain.clone(), new, data });
        }
        Ok(departures)
    }
}
