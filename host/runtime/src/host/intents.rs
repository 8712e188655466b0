//! Hands what mobs mean to do to a game that moves its own bodies, and takes its answers.

use glam::{DVec3, Vec3Swizzles};

use super::{Bodies, CommandError, Host};
use crate::inventory::Article;
use crate::mind::Deed;
use crate::value::is_sane;
use crate::{Act, ActIntent, EntityId, MoveIntent};

/// Those of the last tick.
#[derive(Default)]
pub(super) struct Intents {
    pub moves: Vec<MoveIntent>,
    pub acts: Vec<ActIntent>,
}

impl Host {
    /// How each mob, and each entity on a [`Walk`](crate::Command::Walk), meant to move in the last tick, in
    /// entity order. There are none unless the bodies are [the game's](Bodies::Game).
    pub fn move_intents(&self) -> &[MoveIntent] {
        &self.intents.moves
    }

    /// The attacks and uses of the last tick, in entity order. There are none unless the bodies are
    /// [the game's](Bodies::Game).
    ///
    /// The game carries each out and reports the result, has the host [`Perform`](crate::Command::Perform) it,
    /// or [`Refuse`](crate::Command::Refuse)s it.
    pub fn act_intents(&self) -> &[ActIntent] {
        &self.intents.acts
    }

    /// Stands in for physics.
    pub(super) fn hand_out_moves(&mut self) {
        let entities = &mut std::sync::Arc::make_mut(&mut self.scene).entities;
        for (who, entity) in entities.iter_mut() {
            if entity.seat.is_none() && !self.errands.contains_key(&who) {
                continue;
            }
            let intent = std::mem::take(&mut entity.intent);
            let look = intent.look.or_else(|| intent.walk.with_y(0.0).try_normalize());
            entity.body.facing = look.unwrap_or(entity.body.facing);
            entity.asked_step = intent.walk.xz().as_vec2();
            self.intents.moves.push(MoveIntent {
                who,
                walk: intent.walk,
                look: entity.body.facing,
                jump: intent.jump,
                climb: intent.climb,
                cling: intent.cling && !intent.let_go,
                crouch: entity.is_crouching,
                shield: entity.is_shielding,
            });
        }
    }

    /// Settles a deed, or leaves it to the game.
    pub(super) fn attempt(&mut self, who: EntityId, deed: Deed) {
        let is_in_the_mind =
            matches!(deed, Deed::Crouch(_) | Deed::Shield(_) | Deed::Claim { .. } | Deed::Release(_));
        if self.config.bodies == Bodies::Host || is_in_the_mind {
            self.settle(who, deed);
        } else if let Some(act) = self.act_of(who, deed) {
            self.intents.acts.push(ActIntent { who, act });
        }
    }

    /// None for what the host would not have let the mob do, so that a brain has no more power in a game.
    fn act_of(&self, who: EntityId, deed: Deed) -> Option<Act> {
        let (scene, label) = (&self.scene, |article: Article| article.label(self.content()));
        let mob = scene.entities.get(who)?;
        let carried = |article: Article| mob.inventory.carries(|held| held == article).map(label);
        let touched = |cell| self.terrain().block(cell).filter(|_| scene.can_touch(mob, cell));
        Some(match deed {
            Deed::Strike(target) => Act::Attack { target, damage: scene.force_of(mob) },
            Deed::Shoot { weapon, ammo, at } => {
                Act::Shoot { weapon: label(weapon), ammo: ammo.map(label), at }
            }
            Deed::Eat { food, from } => Act::Eat { item: label(food), from },
            Deed::Equip(slot, None) => Act::Equip { slot, item: None },
            Deed::Equip(slot, Some(article)) => Act::Equip { slot, item: Some(carried(article)?) },
            Deed::Drop { article, count, towards } => {
                let count = count.min(mob.inventory.count(article));
                Act::Drop { item: carried(article)?, count, towards: scene.toss_to(mob, towards) }
            }
            Deed::Take { from, article, count } => {
                touched(from).map(|_| Act::Take { from, item: label(article), count })?
            }
            Deed::PickUp(key) => {
                scene.ground.get(key).map(|it| Act::PickUp { item: label(it.article), at: it.at })?
            }
            Deed::Trade(with, slot) => scene.can_trade(who, with).map(|()| Act::Trade { with, slot })?,
            Deed::Door { at, open } => touched(at)?.opens_by_hand().then_some(Act::Door { at, open })?,
            Deed::Harvest(at) => touched(at)?.harvest().map(|_| Act::Harvest { at })?,
            Deed::LieDown(at) => Act::LieDown { at },
            Deed::Crouch(_) | Deed::Shield(_) | Deed::Claim { .. } | Deed::Release(_) => return None,
        })
    }

    /// Settles an act by the host's own rules. One that is no longer possible does nothing.
    pub(super) fn perform(&mut self, who: EntityId, act: &Act) -> Result<(), CommandError> {
        let article = |label: &String| Article::parse(self.content(), label);
        let sane = |point: DVec3| is_sane(point).then_some(point).ok_or(CommandError::OutsideWorld(point));
        let deed = match *act {
            Act::Attack { target, .. } => Deed::Strike(target),
            Act::Shoot { ref weapon, ref ammo, at } => Deed::Shoot {
                weapon: article(weapon)?,
                ammo: ammo.as_ref().map(article).transpose()?,
                at: sane(at)?,
            },
            Act::Eat { ref item, from } => Deed::Eat { food: article(item)?, from },
            Act::Equip { slot, ref item } => Deed::Equip(slot, item.as_ref().map(article).transpose()?),
            Act::Drop { ref item, count, towards } => {
                Deed::Drop { article: article(item)?, count, towards: sane(towards)? }
            }
            Act::Take { from, ref item, count } => Deed::Take { from, article: article(item)?, count },
            Act::PickUp { ref item, at } => {
                let wanted = article(item)?;
                let mut piles = self.scene.ground.around(sane(at)?, 0.0);
                let Some((key, _)) = piles.find(|(_, pile)| (pile.article, pile.at) == (wanted, at)) else {
                    return Ok(());
                };
                Deed::PickUp(key)
            }
            Act::Trade { with, slot } => Deed::Trade(with, slot),
            Act::Door { at, open } => Deed::Door { at, open },
            Act::Harvest { at } => Deed::Harvest(at),
            Act::LieDown { at } => Deed::LieDown(at),
        };
        self.settle(who, deed);
        self.remove_the_dead();
        Ok(())
    }
}
