//! Walks to items on the ground and puts them in the backpack.

use super::Behaviour;
use super::approach::Approach;
use crate::manifest::{Category, Properties, Source};
use crate::mob::{Interaction, Mob, Output};
use crate::store::ItemType;
use crate::types::{Outcome, Reason, ValueRef, ValueType};

/// How far from the given place items may lie.
const SPREAD: f64 = 0.5;

/// A heap deeper than this is looked through only at the top.
const MAX_PILES: usize = 64;

pub(crate) struct PickUp {
    approach: Approach,
    item: Option<Source>,
}

impl Behaviour for PickUp {
    type State = ();

    const WALKS: bool = true;

    fn parse(props: &mut Properties) -> Result<Self, String> {
        Ok(Self { approach: Approach::parse(props, 1.2)?, item: props.source("item", &[ValueType::Text])? })
    }

    fn usual_rank(&self) -> (u32, Category) {
        (10, Category::Normal)
    }

    fn tick(&self, (): &mut (), mob: &mut Mob) -> Outcome {
        let scene = mob.scene;
        let Some(place) = self.approach.place(mob) else { return Outcome::Failed(Reason::Precondition) };
        let wanted = match self.item.as_ref().map(|key| mob.view().read(key)) {
            None => None,
            Some(Some(ValueRef::Text(label))) => Some(ItemType::find(&scene.content, label)),
            Some(_) => return Outcome::Failed(Reason::Precondition),
        };
        let here = || {
            let piles =
                scene.ground.around(place, SPREAD).filter(|(_, pile)| pile.at.distance(place) <= SPREAD);
            piles
                .take(MAX_PILES)
                .filter(|(_, pile)| wanted.is_none_or(|wanted| wanted == Some(pile.item_type)))
        };
        if here().next().is_none() {
            return Outcome::Failed(Reason::TargetLost);
        }
        let outcome = self.approach.walk(place, mob);
        if outcome == Outcome::Success {
            let inventory = scene.entities.inventory(mob.me);
            let has_room =
                |item_type| inventory.clone().gather(&scene.content, &scene.rules, item_type, 1) > 0;
            if !here().any(|(_, pile)| has_room(pile.item_type)) {
                return Outcome::Failed(Reason::NoValidPlacement);
            }
            here().for_each(|(pile, _)| mob.output(Output::Interaction(Interaction::PickUp(pile))));
        }
        outcome
    }
}
