//! All of a host's state, taken out and put back.

use glam::DVec3;
use mobwright_world::{Content, Navigator, Terrain};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3Default;

use super::arrows::Arrow;
use super::errands::Errand;
use super::migration::{Origin, builds, migrate_data};
use super::seat::Standing;
use super::{Host, HostConfig};
use crate::entity::{Entities, Slot};
use crate::mind::{Layout, Mind, Outbox, Route};
use crate::piles::Piles;
use crate::scene::Scene;
use crate::text::{Name, check_name};
use crate::think::{Guest, Momentum};
use crate::value::is_sane;
use crate::verbs::{GameFacts, Vocabulary};
use crate::{Brain, EntityId, MAX_ENTITIES, ResumeError};

/// Leaves room to add any time that a brain can name without overflow.
const MAX_TICK: u64 = 1 << 62;

/// What every later version must be able to open.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Lasting {
    config: HostConfig,
    pub tick: u64,
    time_of_day: u32,
    content: Content,
    terrain: Terrain,
    slots: Vec<Slot>,
    ground: Piles,
    vocabulary: Vocabulary,
    facts: GameFacts,
    arrows: Vec<Arrow>,
    errands: Vec<(EntityId, DVec3)>,
    pub seats: Vec<SavedSeat>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct SavedSeat {
    /// The name and fingerprint of the brain, and then of each add-on.
    pub builds: Vec<(Name, u128)>,
    standings: Vec<Standing>,
    layout: Layout,
    minds: Vec<Mind>,
}

/// Searches, paths and pacing. Only the version that wrote them resumes them; mobs can ask for them again.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Passing {
    navigator: Navigator,
    /// Of each mind and then each errand, in the order of [`Lasting`].
    routes: Vec<Route>,
    /// For each seat, of each part in each lane.
    momenta: Vec<Vec<Momentum>>,
}

impl Lasting {
    /// A save may hold anything, and nothing in it may panic the host later.
    pub fn check(&self) -> Result<(), String> {
        let ensure =
            |holds: bool, what: &str| holds.then_some(()).ok_or_else(|| format!("{what} makes no sense"));
        ensure(self.tick < MAX_TICK, "its tick")?;
        ensure(self.slots.len() <= 2 * MAX_ENTITIES, "its number of entities")?;
        let entities = Entities::from_slots(self.slots.clone(), &self.content)?;
        ensure(self.ground.is_valid(&self.content), "an item on the ground")?;
        self.vocabulary.validate()?;
        ensure(self.facts.is_valid(), "one of the game's facts")?;
        ensure(self.arrows.iter().all(Arrow::is_valid), "an arrow")?;
        ensure(self.errands.iter().all(|&(id, to)| entities.get(id).is_some() && is_sane(to)), "a walk")?;
        let mut minded = rustc_hash::FxHashSet::default();
        for seat in &self.seats {
            let is_named =
                !seat.builds.is_empty() && seat.builds.iter().all(|(name, _)| check_name(name).is_ok());
            ensure(is_named && seat.layout.is_valid(), "a brain's description")?;
            let mut is_sound = |mind: &Mind| {
                entities.get(mind.id).is_some() && minded.insert(mind.id) && seat.layout.fits(mind)
            };
            ensure(!seat.minds.is_empty() && seat.minds.iter().all(&mut is_sound), "a mob's mind")?;
        }
        Ok(())
    }
}

impl Host {
    pub(crate) fn snapshot(&self) -> (Lasting, Passing) {
        let scene = &*self.scene;
        let mut routes = Vec::new();
        let seats = self.seats.iter().map(|(_, seat)| {
            let mut minds: Vec<Mind> = seat.minds().cloned().collect();
            routes.extend(minds.iter_mut().map(|mind| std::mem::take(&mut mind.route)));
            SavedSeat {
                builds: builds(&seat.brain),
                standings: seat.standings.clone(),
                layout: seat.brain.manifest().layout.clone(),
                minds,
            }
        });
        let lasting = Lasting {
            seats: seats.collect(),
            config: self.config.clone(),
            tick: scene.tick,
            time_of_day: scene.time_of_day,
            content: scene.content.clone(),
            terrain: scene.terrain.clone(),
            slots: scene.entities.slots.clone(),
            ground: scene.ground.clone(),
            vocabulary: self.vocabulary.clone(),
            facts: scene.facts.clone(),
            arrows: self.arrows.clone(),
            errands: self.errands.iter().map(|(&id, errand)| (id, errand.to)).collect(),
        };
        routes.extend(self.errands.values().map(|errand| errand.route.clone()));
        let momenta = self
            .seats
            .iter()
            .map(|(_, seat)| seat.lanes.iter().flat_map(|lane| &lane.guests).map(Guest::momentum).collect());
        (lasting, Passing { navigator: self.navigator.clone(), routes, momenta: momenta.collect() })
    }

    /// The brain of each seat, in the order of a snapshot.
    pub(crate) fn seated_brains(&self) -> Vec<Brain> {
        self.seats.iter().map(|(_, seat)| seat.brain.clone()).collect()
    }

    /// Makes every instance anew, as in a host that has just been restored.
    pub(crate) fn discard_instances(&mut self) {
        self.seats.iter_mut().for_each(|seat| seat.discard_instances());
    }

    /// `lasting` has been checked, and `brains` has one brain for each of its seats.
    pub(crate) fn restore(
        lasting: Lasting,
        passing: Passing,
        brains: &[&Brain],
    ) -> Result<Self, ResumeError> {
        let Lasting {
            config,
            tick,
            time_of_day,
            content,
            terrain,
            slots,
            ground,
            vocabulary,
            facts,
            arrows,
            errands,
            seats,
        } = lasting;
        let entities = Entities::from_slots(slots, &content).unwrap_or_default();
        let mut host = Self::with_scene(Scene::new(content, terrain, entities, tick, time_of_day), config);
        let scene = host.scene_mut();
        (scene.ground, scene.facts) = (ground, facts);
        host.vocabulary = vocabulary;
        (host.arrows, host.navigator) = (arrows, passing.navigator);
        let (mut routes, mut momenta) = (passing.routes.into_iter(), passing.momenta.into_iter());
        let mut outbox = Outbox::default();
        for (saved, brain) in seats.into_iter().zip(brains) {
            let refuse = |cause| ResumeError::Brain { name: brain.name().to_owned(), cause };
            let origin = Origin::new(&saved.layout, &saved.builds, brain);
            let data = migrate_data(saved.minds.iter(), &origin, brain).map_err(refuse)?;
            let (key, seat) =
                host.seats.open(brain, &host.scene.content).map_err(|cause| refuse(cause.into()))?;
            let momenta = momenta.next().unwrap_or_default();
            let now = builds(brain);
            if now == saved.builds {
                seat.lanes
                    .iter_mut()
                    .flat_map(|lane| &mut lane.guests)
                    .zip(momenta)
                    .for_each(|(guest, it)| guest.resume(it));
            }
            for ((standing, now), (old, then)) in
                seat.standings.iter_mut().zip(&now).zip(saved.standings.iter().zip(&saved.builds))
            {
                *standing = if now == then { *old } else { *standing };
            }
            let with_route = |mind: Mind| vec![Mind { route: routes.next().unwrap_or_default(), ..mind }];
            host.hand_over(
                saved.minds.into_iter().map(with_route).collect(),
                &origin,
                &data,
                key,
                &mut outbox,
            );
        }
        let with_route = |(id, to)| (id, Errand { to, route: routes.next().unwrap_or_default() });
        host.errands = errands.into_iter().map(with_route).collect();
        host.carry_out(&mut outbox);
        host.recall_runs_under_way();
        Ok(host)
    }

    /// A quick hash of every entity's handle, position and health. Recordings hold it.
    pub(crate) fn body_hash(&self) -> u64 {
        let mut hash = Xxh3Default::new();
        for (id, entity) in self.scene.entities.iter() {
            let at = entity.body.position;
            let words =
                [id.to_bits(), at.x.to_bits(), at.y.to_bits(), at.z.to_bits(), entity.health.to_bits()];
            hash.update(words.map(u64::to_le_bytes).as_flattened());
        }
        hash.digest()
    }

    /// A hash of all the state that a save holds, apart from which files the brains came from and
    /// what is left of their budgets.
    pub fn state_hash(&self) -> u64 {
        let (scene, mut hash) = (&*self.scene, Xxh3Default::new());
        let errands: Vec<_> =
            self.errands.iter().map(|(id, errand)| (id, errand.to, &errand.route)).collect();
        let world = (
            &self.config,
            scene.tick,
            scene.time_of_day,
            &scene.content,
            &scene.terrain,
            &scene.ground,
            &scene.facts,
        );
        feed(&mut hash, &(world, &scene.entities.slots, &self.arrows, errands, &self.navigator));
        for (id, entity) in scene.entities.iter() {
            if let Some(seat) = entity.seat.and_then(|seat| self.seats.get(seat))
                && let Some(mind) = seat.mind(id)
            {
                feed(&mut hash, &(seat.brain.manifest().name(), seat.is_quarantined(), mind, &mind.route));
            }
        }
        hash.digest()
    }
}

fn feed(hash: &mut Xxh3Default, state: &impl Serialize) {
    hash.update(&crate::stored::encode(state));
}
