//! Settles what mobs do with their powers: checks the grant and the bounds, and then acts or asks the game to.

use std::sync::Arc;

use glam::{DVec3, IVec3};
use mobwright_world::{Body, KindId};

use super::Simulation;
use crate::mob::PowerUse;
use crate::sandbox::Failure;
use crate::scene::{MAX_SENSE_RANGE, Scene};
use crate::stock_game::blasted_cells;
use crate::store::Entity;
use crate::types::{
    Act, ActIntent, Bodies, CommandError, EntityId, EventKind, Outcome, Power, Powers, Reason,
};

const TICKS_BETWEEN_BLASTS: u64 = 20;

/// Why a power that was granted did nothing.
pub(super) enum Refusal {
    /// The planner hears of it as feedback.
    Bounds(Reason),
    Fault(String),
}

impl From<Reason> for Refusal {
    fn from(reason: Reason) -> Self {
        Self::Bounds(reason)
    }
}

pub(super) fn require(holds: bool, reason: Reason) -> Result<(), Reason> {
    holds.then_some(()).ok_or(reason)
}

impl Simulation {
    /// `part` is the brain or the add-on that asked.
    pub(super) fn use_power(&mut self, who: EntityId, part: u8, deed: PowerUse) -> Option<()> {
        let (brain, mind) = self.mind_of(who).ok()?;
        let inherited = mind.extras().lineage.as_ref().map_or(Powers::ALL, |lineage| lineage.powers);
        let powers = brain.part(part).terms().powers.shared_with(inherited);
        self.check_grant(who, powers, deed.power())?;
        let settled = match deed {
            PowerUse::Spawn(offspring) => self.ask_for_birth(who, part, offspring),
            deed => self.ask_for(who, deed, powers).map_err(Refusal::from),
        };
        match settled.err()? {
            Refusal::Bounds(reason) => {
                self.with_turn(who, |turn| turn.report(Outcome::Failed(reason), turn.view().goal()))
            }
            Refusal::Fault(message) => self.power_faults.push((who, part, Failure::bad_output(message))),
        }
        None
    }

    fn check_grant(&mut self, who: EntityId, powers: Powers, power: Power) -> Option<()> {
        if !powers.has(power) {
            self.emit(EventKind::Denied { mob: self.scene.entities.reference_to(who)?, power });
        }
        powers.has(power).then_some(())
    }

    fn ask_for(&mut self, who: EntityId, mut deed: PowerUse, powers: Powers) -> Result<(), Reason> {
        let mut act = act_of(&self.scene, who, &deed)?;
        if let (PowerUse::Blast { breaks_blocks }, Act::Blast { breaks_blocks: asked, .. }) =
            (&mut deed, &mut act)
        {
            let now = self.now();
            let next = &mut self.mind_of(who).map_err(|_| Reason::Precondition)?.1.extras_mut().next_blast;
            require(now >= *next, Reason::Cooldown)?;
            *next = now + TICKS_BETWEEN_BLASTS;
            *breaks_blocks = *breaks_blocks && self.check_grant(who, powers, Power::Blocks).is_some();
            *asked = *breaks_blocks;
        }
        match (deed, self.config.bodies) {
            (PowerUse::Despawn, _) => self.despawning.push(who),
            (deed, Bodies::Host) => _ = self.apply_power(who, &deed),
            (_, Bodies::Game) => self.intents.acts.push(ActIntent { who, act }),
        }
        Ok(())
    }

    /// Carries out an act for the game, if it is the use of a power. One that is out of bounds by now does nothing.
    pub(super) fn perform_power(&mut self, who: EntityId, act: &Act) -> Result<(), CommandError> {
        let content = &self.scene.content;
        let deed = match *act {
            Act::Spawn { ref kind, at } => return self.perform_birth(who, kind, at),
            Act::Despawn => PowerUse::Despawn,
            Act::Become { ref kind } => PowerUse::Become(Some(content.kind_id(kind)?)),
            Act::Teleport { to } => PowerUse::Teleport(self.scene.inside(to)?),
            Act::SetBlock { at, ref block } => content
                .check_block_state(block)
                .map(|_| PowerUse::SetBlock { at, block: block.as_str().into() })?,
            Act::Blast { breaks_blocks, .. } => PowerUse::Blast { breaks_blocks },
            _ => return Ok(()),
        };
        if act_of(&self.scene, who, &deed).is_ok() {
            self.apply_power(who, &deed);
        }
        Ok(())
    }

    fn apply_power(&mut self, who: EntityId, deed: &PowerUse) -> Option<()> {
        let (mob, scene) = (self.scene.entities.reference_to(who)?, Arc::make_mut(&mut self.scene));
        match *deed {
            PowerUse::Spawn(_) => {}
            PowerUse::Despawn => {
                // One that has been killed meanwhile dies.
                scene.entities.get(who).filter(|entity| entity.health > 0.0)?;
                self.remove(who);
                self.emit(EventKind::Despawn { mob });
            }
            PowerUse::Become(kind) => {
                let kind = kind?;
                scene.entities.change_kind(who, kind, scene.content.kind(kind));
                let kind = scene.content.kind(kind).name.as_str().into();
                self.with_turn(who, |turn| turn.drop_route());
                self.emit(EventKind::Become { mob, kind });
            }
            PowerUse::Teleport(to) => {
                self.teleport(who, to).ok()?;
                self.emit(EventKind::Teleport { mob, to });
            }
            PowerUse::SetBlock { at, ref block } => self.set_block(who, at, block)?,
            PowerUse::Blast { breaks_blocks } => {
                self.stock.combat.blast(scene, &mut self.log, who);
                let cells =
                    if breaks_blocks { blasted_cells(scene, scene.entities.get(who)?) } else { Vec::new() };
                for at in cells {
                    check_replaceable(&self.scene, at).ok().and_then(|()| self.set_block(who, at, "air"));
                }
            }
        }
        Some(())
    }

    /// With no event if the block is so already, or the terrain can hold no more.
    fn set_block(&mut self, who: EntityId, at: IVec3, state: &str) -> Option<()> {
        let before = self.scene.terrain.block(at)?.state().to_owned();
        self.fill(at, at, state, &[]).ok()?;
        let block = self.scene.terrain.block(at).filter(|block| block.state() != before)?.name().into();
        self.emit(EventKind::Block { mob: self.scene.entities.reference_to(who)?, at, block });
        Some(())
    }

    /// Applies the faults and despawns. They wait for all other requests, so that a mob's last actions end first.
    pub(super) fn finish_powers(&mut self) {
        let mut power_faults = std::mem::take(&mut self.power_faults);
        // As with any fault, a mob has one for each part in a tick.
        power_faults.sort_by_key(|&(who, part, _)| (who.slot, part));
        power_faults.dedup_by_key(|&mut (who, part, _)| (who, part));
        for (who, part, failure) in power_faults {
            if let Some(brain) = self.minds.brain_of(who) {
                self.stats.brains.entry(brain.part(part).name().to_owned()).or_default().faults += 1;
            }
            self.with_turn(who, |turn| turn.fault(part, failure));
        }

        let mut despawning = std::mem::take(&mut self.despawning);
        despawning.dedup();
        if self.config.bodies == Bodies::Host {
            despawning.into_iter().for_each(|who| _ = self.apply_power(who, &PowerUse::Despawn));
        } else if !despawning.is_empty() {
            self.intents.acts.extend(despawning.into_iter().map(|who| ActIntent { who, act: Act::Despawn }));
            self.intents.acts.sort_by_key(|intent| intent.who.slot);
        }
        self.copy_shared_keys();
    }
}

/// The intent for a deed other than a spawn, if it is within its bounds.
fn act_of(scene: &Scene, who: EntityId, deed: &PowerUse) -> Result<Act, Reason> {
    let mob @ Entity { body, .. } = scene.entities.get(who).ok_or(Reason::Precondition)?;
    let has_room = |kind: KindId, at: DVec3| {
        let kind = scene.content.kind(kind);
        require(scene.terrain.has_room(kind.width, kind.height, at), Reason::NoValidPlacement)
    };
    match *deed {
        PowerUse::Spawn(_) => Err(Reason::Precondition),
        PowerUse::Despawn => Ok(Act::Despawn),
        PowerUse::Become(None) => Err(Reason::MissingInfrastructure),
        PowerUse::Become(Some(kind)) => has_room(kind, body.position)
            .map(|()| Act::Become { kind: scene.content.kind(kind).name.clone() }),
        PowerUse::Teleport(to) => {
            require(to.distance(body.position) <= MAX_SENSE_RANGE, Reason::NoValidPlacement)?;
            has_room(mob.kind, to).map(|()| Act::Teleport { to })
        }
        PowerUse::SetBlock { at, ref block } => {
            require(scene.content.check_block_state(block).is_ok(), Reason::MissingInfrastructure)?;
            require(scene.can_touch(mob, at), Reason::Blocked)?;
            check_replaceable(scene, at).map(|()| Act::SetBlock { at, block: block.to_string() })
        }
        PowerUse::Blast { breaks_blocks } => {
            let kind = scene.content.kind(mob.kind);
            let (radius, damage) = (kind.blast_radius, kind.blast_damage);
            require(radius > 0.0, Reason::Precondition).map(|()| Act::Blast { radius, damage, breaks_blocks })
        }
    }
}

fn check_replaceable(scene: &Scene, at: IVec3) -> Result<(), Reason> {
    let block = scene.terrain.block(at).filter(|_| scene.terrain.knows(at.as_dvec3() + 0.5));
    let block = block.ok_or(Reason::NoValidPlacement)?;
    let is_container = block.has_tag("container") || !scene.terrain.container(at).is_empty();
    require(!is_container && !block.has_tag("unbreakable"), Reason::ObstacleUnbreakable)?;
    let is_inside = |body: &Body| {
        let half = DVec3::new(body.width / 2.0, 0.0, body.width / 2.0);
        let (low, high) = (body.position - half, body.position + half.with_y(body.height));
        // One that only stands on the block, or leans on it, is not in it.
        (low + 1e-6).cmplt(at.as_dvec3() + 1.0).all() && (high - 1e-6).cmpgt(at.as_dvec3()).all()
    };
    let around = scene.bodies_around(at.as_dvec3() + 0.5, 1.0);
    require(!around.iter().any(|entity| is_inside(&entity.body)), Reason::NoValidPlacement)
}
