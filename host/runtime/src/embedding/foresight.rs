//! Stands in for a game's physics between the ticks of one of its steps.

use mobwright_world::{Body, Gravity, Intent, Locomotion};

use crate::scene::Scene;
use crate::store::Entity;
use crate::types::{BodyReport, MoveIntent, MoveMode};

fn report_of(entity: &Entity, body: &Body) -> BodyReport {
    BodyReport {
        velocity: body.velocity,
        on_ground: body.on_ground,
        clinging: body.clinging,
        burning: entity.burning > 0,
        ..BodyReport::new(entity.id, body.position)
    }
}

/// Adds the body of each that moves to `kept`, unless it is there already. `kept` is in entity order.
pub(crate) fn keep_bodies(scene: &Scene, moves: &[MoveIntent], kept: &mut Vec<BodyReport>) {
    let known = kept.len();
    for &MoveIntent { who, .. } in moves {
        if kept[..known].binary_search_by_key(&who, |report| report.who).is_err() {
            kept.extend(scene.entities.get(who).map(|entity| report_of(entity, &entity.body)));
        }
    }
    kept.sort_by_key(|report| report.who);
}

/// Where the host's own physics would take each in one tick.
pub(crate) fn foresee(scene: &Scene, moves: &[MoveIntent]) -> Vec<BodyReport> {
    let gravity = Gravity::new(scene.rules.gravity);
    let moved = |&MoveIntent { who, walk, jump, climb, cling, mode, .. }: &MoveIntent| {
        let entity = scene.entities.get(who)?;
        let (kind, mut body) = (scene.content.kind(entity.kind), entity.body);
        let is_grounded = kind.locomotion == Locomotion::Fly && mode != MoveMode::Fly;
        let locomotion = if is_grounded { Locomotion::Walk } else { kind.locomotion };
        let intent = Intent { walk, jump, climb, cling, ..Intent::default() };
        body.travel(&scene.terrain, &gravity.on(kind.legs()), locomotion, &intent, Default::default());
        // One that is outside the world would be put at its edge.
        scene.terrain.contains(entity.body.position).then(|| report_of(entity, &body))
    };
    moves.iter().filter_map(moved).collect()
}

/// One move for each entity, which goes as far in so many ticks as its several did.
pub(crate) fn blend(mut moves: Vec<MoveIntent>, ticks: u32) -> Vec<MoveIntent> {
    moves.sort_by_key(|it| it.who.slot);
    let share = |it: &MoveIntent| {
        let walk = if it.climb || it.cling { it.walk } else { it.walk.with_y(0.0) };
        MoveIntent { walk: walk / f64::from(ticks), ..*it }
    };
    let join = |first: MoveIntent, then: MoveIntent| MoveIntent {
        walk: first.walk + then.walk,
        jump: first.jump || then.jump,
        climb: first.climb || then.climb,
        cling: first.cling || then.cling,
        mode: if then.mode == MoveMode::Walk { first.mode } else { then.mode },
        ..then
    };
    moves.chunk_by(|a, b| a.who == b.who).filter_map(|own| own.iter().map(share).reduce(join)).collect()
}
