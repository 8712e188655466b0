//! Hands what mobs mean to do to a game that moves its own bodies.

use glam::{DVec3, Vec3Swizzles};
use mobwright_world::{Body, Crowd, Gravity, Intent, Kind, Locomotion, Terrain};

use crate::mob::Interaction;
use crate::scene::Scene;
use crate::stock_game::{Drive, can_trade, force_of, toss_to};
use crate::store::{Entity, ItemType};
use crate::types::{Act, ActIntent, CommandError, EntityId, MoveIntent, MoveMode, is_sane};

/// How far a standing mob steps aside, for each block that it is pushed.
const WHEELING: f64 = 1.5;

/// Those of the last tick or step.
#[derive(Default)]
pub(crate) struct Intents {
    pub moves: Vec<MoveIntent>,
    pub acts: Vec<ActIntent>,
}

impl Intents {
    /// Runs in place of physics: lists each entity's move for the game.
    pub fn hand_out_moves<'a>(
        &mut self,
        Scene { content, terrain, entities, rules, .. }: &mut Scene,
        crowd: &Crowd,
        drive: impl Fn(&Entity) -> Drive<'a>,
        locomotion: impl Fn(&Entity, &Kind) -> Locomotion,
    ) {
        let gravity = Gravity::new(rules.gravity);
        for (entity, details) in entities.iter_mut() {
            let (intent, push) = match drive(entity) {
                Drive::Brain(intent) => (intent, crowd.push(entity.id.slot)),
                Drive::Walk(intent) => (intent, DVec3::ZERO),
                Drive::None => continue,
            };
            let look = intent.look.or_else(|| intent.walk.with_y(0.0).try_normalize());
            entity.body.facing = look.unwrap_or(entity.body.facing);
            details.asked_step = intent.walk.xz().as_vec2();
            let (body, locomotion) = (&entity.body, locomotion(entity, content.kind(entity.kind)));
            let is_afloat = body.is_afloat(locomotion, intent);
            self.moves.push(MoveIntent {
                who: entity.id,
                walk: intent.walk + sidestep(terrain, &gravity, body, locomotion, intent, push),
                look: body.facing,
                jump: intent.jump && !is_afloat,
                climb: intent.climb || is_afloat,
                cling: intent.cling && !intent.let_go && !is_afloat,
                crouch: entity.is_crouching,
                shield: entity.is_shielding,
                mode: mode_of(body, locomotion, intent),
            });
        }
    }

    /// Puts the acts of several ticks in entity order. Of those that a mob repeats until it sees them done, one is kept.
    pub fn merge_acts(&mut self) {
        self.acts.sort_by_key(|it| it.who.slot);
        self.acts.dedup_by(|later, first| {
            let is_repeated =
                !matches!(later.act, Act::Attack { .. } | Act::Spawn { .. }) && later.act == first.act;
            later.who == first.who && (is_repeated || first.act == Act::Despawn)
        });
    }
}

fn mode_of(body: &Body, locomotion: Locomotion, intent: &Intent) -> MoveMode {
    let is_lifted = !body.on_ground || (intent.climb && intent.walk.y > 0.0);
    if locomotion == Locomotion::Fly {
        MoveMode::Fly
    } else if body.in_water && (is_lifted || intent.jump || body.is_afloat(locomotion, intent)) {
        MoveMode::Swim
    } else if (body.on_ladder && is_lifted)
        || (intent.cling && !intent.let_go && (body.clinging || intent.climb))
    {
        MoveMode::Climb
    } else {
        MoveMode::Walk
    }
}

/// As much of a push as the host's own physics would allow: none that leads off a ledge or into harm.
fn sidestep(
    terrain: &Terrain,
    gravity: &Gravity,
    body: &Body,
    locomotion: Locomotion,
    intent: &Intent,
    mut push: DVec3,
) -> DVec3 {
    // A body that keeps to a line gives that up once it is stopped, since it may be a neighbour that stops it.
    if push == DVec3::ZERO || (intent.careful && !(body.bumped && body.on_ground)) {
        return DVec3::ZERO;
    }
    if intent.walk == DVec3::ZERO {
        // All who stand give way to the same side. So a crowd wheels round its target, and those behind get a turn.
        push += body.facing.cross(DVec3::Y) * (push.length() * WHEELING);
    } else {
        push = push.clamp_length_max(intent.walk.length() / 2.0);
    }
    let mut shoved = *body;
    shoved.travel(
        terrain,
        gravity,
        locomotion,
        &Intent { walk: DVec3::ZERO, careful: false, ..*intent },
        push,
    );
    (shoved.position - body.position).with_y(0.0).clamp_length_max(push.length())
}

/// None for what the host would not have let the mob do, so that a brain has no more power in a game.
pub(crate) fn act_of(scene: &Scene, who: EntityId, interaction: Interaction) -> Option<Act> {
    let label = |item_type: ItemType| item_type.label(&scene.content);
    let mob = scene.entities.get(who)?;
    let carried =
        |item_type: ItemType| scene.entities.inventory(mob).carries(|held| held == item_type).map(label);
    let touched = |cell| scene.terrain.block(cell).filter(|_| scene.can_touch(mob, cell));
    Some(match interaction {
        Interaction::Strike(target) => Act::Attack { target, damage: force_of(scene, mob) },
        Interaction::Shoot { weapon, ammo, at } => {
            Act::Shoot { weapon: label(weapon), ammo: ammo.map(label), at }
        }
        Interaction::Eat { food, from } => Act::Eat { item: label(food), from },
        Interaction::Equip(slot, None) => Act::Equip { slot, item: None },
        Interaction::Equip(slot, Some(item_type)) => Act::Equip { slot, item: Some(carried(item_type)?) },
        Interaction::Drop { item_type, count, towards } => {
            let count = count.min(scene.entities.inventory(mob).count(item_type));
            Act::Drop { item: carried(item_type)?, count, towards: toss_to(scene, mob, towards) }
        }
        Interaction::Take { from, item_type, count } => {
            touched(from).map(|_| Act::Take { from, item: label(item_type), count })?
        }
        Interaction::PickUp(key) => {
            scene.ground.get(key).map(|it| Act::PickUp { item: label(it.item_type), at: it.at })?
        }
        Interaction::Trade(with, slot) => can_trade(scene, who, with).map(|()| Act::Trade { with, slot })?,
        Interaction::Door { at, open } => touched(at)?.opens_by_hand().then_some(Act::Door { at, open })?,
        Interaction::Harvest(at) => touched(at)?.harvest().map(|_| Act::Harvest { at })?,
        Interaction::LieDown(at) => Act::LieDown { at },
        Interaction::Crouch(_)
        | Interaction::Shield(_)
        | Interaction::Claim { .. }
        | Interaction::Release(_) => return None,
    })
}

/// What an act is to the stock game. None if it is no longer possible.
pub(crate) fn interaction_of(scene: &Scene, act: &Act) -> Result<Option<Interaction>, CommandError> {
    let item_type = |label: &String| ItemType::parse(&scene.content, label);
    let sane = |point: DVec3| is_sane(point).then_some(point).ok_or(CommandError::OutsideWorld(point));
    let interaction = match *act {
        Act::Attack { target, .. } => Interaction::Strike(target),
        Act::Shoot { ref weapon, ref ammo, at } => Interaction::Shoot {
            weapon: item_type(weapon)?,
            ammo: ammo.as_ref().map(item_type).transpose()?,
            at: sane(at)?,
        },
        Act::Eat { ref item, from } => Interaction::Eat { food: item_type(item)?, from },
        Act::Equip { slot, ref item } => Interaction::Equip(slot, item.as_ref().map(item_type).transpose()?),
        Act::Drop { ref item, count, towards } => {
            Interaction::Drop { item_type: item_type(item)?, count, towards: sane(towards)? }
        }
        Act::Take { from, ref item, count } => Interaction::Take { from, item_type: item_type(item)?, count },
        Act::PickUp { ref item, at } => {
            let wanted = item_type(item)?;
            let mut piles = scene.ground.around(sane(at)?, 0.0);
            let Some((key, _)) = piles.find(|(_, pile)| (pile.item_type, pile.at) == (wanted, at)) else {
                return Ok(None);
            };
            Interaction::PickUp(key)
        }
        Act::Trade { with, slot } => Interaction::Trade(with, slot),
        Act::Door { at, open } => Interaction::Door { at, open },
        Act::Harvest { at } => Interaction::Harvest(at),
        Act::LieDown { at } => Interaction::LieDown(at),
        // The simulation settles powers, since any game has them.
        Act::Spawn { .. }
        | Act::Despawn
        | Act::Become { .. }
        | Act::Teleport { .. }
        | Act::SetBlock { .. }
        | Act::Blast { .. } => return Ok(None),
    };
    Ok(Some(interaction))
}
