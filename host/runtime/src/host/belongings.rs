//! Moves items between backpacks, hands, containers, armour stands and the ground.

use glam::{DVec3, IVec3};
use mobwright_world::Mover;

use super::Host;
use crate::entity::Entity;
use crate::inventory::{Article, EquipmentSlot};
use crate::piles::{Pile, PileKey};
use crate::scene::{REACH, Scene};
use crate::{EntityId, EventKind};

const TOSS_DISTANCE: f64 = 2.0;

/// How far a dropped item looks down for something to lie on.
const MAX_FALL: i32 = 64;

impl Scene {
    pub(super) fn lay_down(
        &mut self,
        article: Article,
        count: u32,
        near: DVec3,
        dropped_by: Option<EntityId>,
    ) {
        let small = Mover::new(0.25, 0.25);
        let rest = |depth: i32| {
            let spot = self.terrain.standing_spot(&small, near - DVec3::Y * f64::from(depth), 1)?;
            (spot.y <= near.y + 0.5).then(|| near.with_y(spot.y))
        };
        let at = (0..MAX_FALL).find_map(rest).unwrap_or(near);
        self.ground.add(Pile { article, count, at, dropped_by, dropped_at: self.tick });
    }

    /// How far towards a point a toss gets.
    pub(super) fn toss_to(&self, mob: &Entity, towards: DVec3) -> DVec3 {
        let from = mob.centre();
        let to = from + (towards - from).with_y(0.0).clamp_length_max(TOSS_DISTANCE);
        if self.terrain.contains(to) && self.terrain.first_solid(from, to).is_none() { to } else { from }
    }

    pub(super) fn can_trade(&self, id: EntityId, other: EntityId) -> Option<()> {
        let (mob, stand) = (self.entities.get(id)?, self.entities.get(other).filter(|_| other != id)?);
        let is_a_stand = self.content.kind(stand.kind).tags.iter().any(|tag| tag == "stands");
        self.exposed_point(mob, stand).filter(|_| is_a_stand && mob.distance_to(stand) <= REACH).map(drop)
    }

    pub(super) fn spill(&mut self, dead: &Entity) {
        let drops =
            self.content.kind(dead.kind).drops.iter().filter_map(|name| Article::find(&self.content, name));
        let spilled: Vec<(Article, u32)> =
            drops.map(|article| (article, 1)).chain(dead.inventory.everything()).collect();
        spilled
            .into_iter()
            .for_each(|(article, count)| self.lay_down(article, count, dead.body.position, None));
    }
}

impl Host {
    /// Puts as many as fit in the backpack, and says how many that is.
    fn gather(&mut self, id: EntityId, article: Article, count: u32) -> Option<u32> {
        let scene = self.scene_mut();
        let count = scene.entities.get_mut(id)?.inventory.gather(&scene.content, article, count);
        if count > 0 {
            self.emit_pickup(id, article, count);
        }
        Some(count)
    }

    fn emit_pickup(&mut self, id: EntityId, article: Article, count: u32) -> Option<()> {
        let item = self.content().item(article.item).name.as_str().into();
        self.emit(EventKind::Pickup { mob: self.reference(id)?, item, count });
        Some(())
    }

    pub(super) fn equip(
        &mut self,
        id: EntityId,
        place: EquipmentSlot,
        article: Option<Article>,
    ) -> Option<()> {
        let scene = self.scene_mut();
        let mob = scene.entities.get_mut(id)?;
        if article.is_some_and(|article| mob.inventory.remove(article, 1) == 0) {
            return None;
        }
        let old = mob.inventory.put(place, article)?;
        if mob.inventory.gather(&scene.content, old, 1) == 0 {
            let at = mob.body.position;
            scene.lay_down(old, 1, at, Some(id));
        }
        Some(())
    }

    pub(super) fn toss(&mut self, id: EntityId, article: Article, count: u32, towards: DVec3) -> Option<()> {
        let scene = self.scene_mut();
        let mob = scene.entities.get_mut(id)?;
        let count = Some(mob.inventory.remove(article, count)).filter(|&count| count > 0)?;
        scene.lay_down(article, count, scene.toss_to(scene.entities.get(id)?, towards), Some(id));
        let item = scene.content.item(article.item).name.as_str().into();
        self.emit(EventKind::Drop { mob: self.reference(id)?, item, count });
        Some(())
    }

    pub(super) fn take(&mut self, id: EntityId, from: IVec3, article: Article, count: u32) -> Option<()> {
        let mut stacks = self.terrain().container(from).to_vec();
        let is_it = |(label, _): &&mut (String, u32)| Article::find(self.content(), label) == Some(article);
        let matching: Vec<&mut u32> = stacks.iter_mut().filter(is_it).map(|(_, held)| held).collect();
        let there = matching.iter().fold(0, |all: u32, held| all.saturating_add(**held));
        let mut left = self.gather(id, article, count.min(there)).filter(|&taken| taken > 0)?;
        for held in matching {
            let taken = left.min(*held);
            (*held, left) = (*held - taken, left - taken);
        }
        stacks.retain(|&(_, held)| held > 0);
        self.scene_mut().terrain.set_container(from, stacks).ok()
    }

    pub(super) fn pick_up(&mut self, id: EntityId, key: PileKey) -> Option<()> {
        let &Pile { article, count, .. } = self.scene.ground.get(key)?;
        let taken = self.gather(id, article, count)?;
        self.scene_mut().ground.take(key, taken);
        Some(())
    }

    pub(super) fn trade(&mut self, id: EntityId, other: EntityId, place: EquipmentSlot) -> Option<()> {
        let scene = self.scene_mut();
        scene.can_trade(id, other)?;
        let given = scene.entities.get(id)?.inventory.at(place);
        let taken = scene.entities.get_mut(other)?.inventory.put(place, given);
        scene.entities.get_mut(id)?.inventory.put(place, taken);
        self.emit_pickup(id, taken?, 1)
    }

    pub(super) fn harvest(&mut self, id: EntityId, crop: IVec3) -> Option<()> {
        let article = Article::find(self.content(), self.terrain().block(crop)?.harvest()?)?;
        self.scene_mut().terrain.replant(crop).then_some(())?;
        if self.gather(id, article, 1)? == 0 {
            self.scene_mut().lay_down(article, 1, crate::scene::base_of(crop), None);
        }
        Some(())
    }

    pub(super) fn eat(&mut self, id: EntityId, food: Article, from: Option<EquipmentSlot>) -> Option<()> {
        let scene = self.scene_mut();
        let eater = scene.entities.get_mut(id).filter(|eater| eater.health > 0.0)?;
        match from {
            Some(hand) if eater.inventory.at(hand) == Some(food) => _ = eater.inventory.put(hand, None),
            None if eater.inventory.remove(food, 1) == 1 => {}
            _ => return None,
        }
        let nutrition = scene.content.item(food.item).number("nutrition").unwrap_or(0.0).max(0.0);
        eater.health = (eater.health + nutrition).min(eater.max_health);
        let healed = EventKind::Heal { mob: eater.reference(id), health: eater.health };
        self.emit(healed);
        Some(())
    }
}
