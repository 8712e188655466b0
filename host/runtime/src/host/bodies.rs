//! Takes in what a game that moves its own bodies says of them.

use glam::{DVec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use super::{CommandError, Host};
use crate::entity::Entity;
use crate::inventory::{Article, EquipmentSlot};
use crate::stored::Input;
use crate::value::is_sane;
use crate::{EntityId, EventKind};

/// A body that covered less than this share of the step that it asked for has run into something.
const UNHINDERED: f32 = 0.75;

/// Who moves bodies and settles what they do. Saves hold the variants' order, so only append.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Bodies {
    /// The host, with its own physics, combat and inventories.
    #[default]
    Host,
    /// The game. It calls [`Host::report_bodies`] before a tick, and carries out [`Host::move_intents`] and
    /// [`Host::act_intents`] after it.
    Game,
}

/// The state of one of the game's bodies.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BodyReport {
    /// Whose it is.
    pub who: EntityId,
    /// The centre of its feet.
    pub position: DVec3,
    /// In blocks a tick. Hunters lead a lost target by it.
    pub velocity: DVec3,
    /// The direction in which it looks. Without one, it looks where its intents last said.
    pub facing: Option<DVec3>,
    /// Without one, it stays as it was. A fall counts as being hurt, and at 0 or less it dies and is removed.
    pub health: Option<f64>,
    /// Who is to blame if its health has fallen. One who is gone counts as nobody.
    pub hurt_by: Option<EntityId>,
    /// It stands on something. Water and ladders are read from the terrain.
    pub on_ground: bool,
    /// It holds on to a wall or a ceiling.
    pub clinging: bool,
    /// It is on fire.
    pub burning: bool,
}

impl BodyReport {
    /// A body that stands still on the ground.
    pub fn new(who: EntityId, position: DVec3) -> Self {
        let (velocity, facing, health, hurt_by) = (DVec3::ZERO, None, None, None);
        Self {
            who,
            position,
            velocity,
            facing,
            health,
            hurt_by,
            on_ground: true,
            clinging: false,
            burning: false,
        }
    }

    #[inline]
    fn is_finite(&self) -> bool {
        let vectors = is_sane(self.position) && is_sane(self.velocity) && self.facing.is_none_or(is_sane);
        vectors && self.health.is_none_or(f64::is_finite)
    }
}

/// What an entity has in one slot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct EquipmentReport {
    /// Whose it is.
    pub who: EntityId,
    /// The slot.
    pub slot: EquipmentSlot,
    /// Such as `iron_sword+2`, or nothing.
    pub item: Option<String>,
}

impl EquipmentReport {
    /// `who` has `item` in `slot`.
    pub fn new(who: EntityId, slot: EquipmentSlot, item: Option<&str>) -> Self {
        Self { who, slot, item: item.map(str::to_owned) }
    }
}

fn in_report(index: usize, cause: CommandError) -> CommandError {
    CommandError::InReport { index, cause: Box::new(cause) }
}

impl Host {
    /// Takes the state of some or all of the game's bodies. Those left out stay as they were.
    ///
    /// # Errors
    /// If the bodies are the host's, or any report has a stale handle or a number that is not finite. Then
    /// none is taken.
    pub fn report_bodies(&mut self, reports: &[BodyReport]) -> Result<(), CommandError> {
        self.require_game_bodies()?;
        for (index, report) in reports.iter().enumerate() {
            self.living(report.who).map_err(|cause| in_report(index, cause))?;
            if !report.is_finite() {
                let cause = "its numbers must be finite, and its vectors within 1e9 blocks".to_owned();
                return Err(in_report(index, CommandError::BadValue(cause)));
            }
        }
        let scene = std::sync::Arc::make_mut(&mut self.scene);
        for report in reports {
            let hurt_by = report.hurt_by.filter(|&by| scene.entities.get(by).is_some());
            let Some(entity) = scene.entities.get_mut(report.who).filter(|it| it.health > 0.0) else {
                continue;
            };
            entity.take_motion(report, &scene.terrain);
            let health = report.health.unwrap_or(entity.health).max(0.0);
            if health < entity.health {
                entity.last_hurt = Some((scene.tick, hurt_by));
            }
            (entity.health, entity.max_health) = (health, entity.max_health.max(health));
            if health <= 0.0 {
                self.dying.push(report.who);
            }
        }
        for id in std::mem::take(&mut self.dying) {
            if let Some(mob) = self.reference(id) {
                self.emit(EventKind::Death { mob, health: 0.0 });
                self.remove(id);
            }
        }
        self.record(|_| Input::Bodies(reports.to_vec()));
        Ok(())
    }

    /// Takes what entities hold and wear. Slots that are left out stay as they were, so send only changes.
    ///
    /// # Errors
    /// If any report has a stale handle or an item that the content lacks. Then none is taken.
    pub fn report_equipment(&mut self, reports: &[EquipmentReport]) -> Result<(), CommandError> {
        let look_up = |report: &EquipmentReport| {
            self.living(report.who)?;
            Ok(report.item.as_ref().map(|label| Article::parse(self.content(), label)).transpose()?)
        };
        let articles =
            reports.iter().enumerate().map(|(index, it)| look_up(it).map_err(|why| in_report(index, why)));
        let articles: Vec<Option<Article>> = articles.collect::<Result<_, _>>()?;
        for (report, article) in reports.iter().zip(articles) {
            let inventory = &mut self.entity_mut(report.who)?.inventory;
            if inventory.at(report.slot) != article {
                inventory.put(report.slot, article);
            }
        }
        self.record(|_| Input::Equipment(reports.to_vec()));
        Ok(())
    }

    pub(super) fn require_game_bodies(&self) -> Result<(), CommandError> {
        (self.config.bodies == Bodies::Game).then_some(()).ok_or(CommandError::BodiesAreTheHosts)
    }
}

impl Entity {
    #[inline]
    fn take_motion(&mut self, report: &BodyReport, terrain: &mobwright_world::Terrain) {
        let (asked, body) = (std::mem::take(&mut self.asked_step), &mut self.body);
        let covered = (report.position - body.position).xz().as_vec2().dot(asked);
        body.place(terrain, report.position, report.on_ground, report.clinging);
        body.bumped = covered < UNHINDERED * asked.length_squared();
        body.velocity = report.velocity;
        body.facing = report.facing.and_then(DVec3::try_normalize).unwrap_or(body.facing);
        self.burning = report.burning.into();
    }
}
