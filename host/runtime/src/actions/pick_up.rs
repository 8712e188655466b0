//! Walks to items on the ground and puts them in the backpack.

use super::approach::Approach;
use super::{Behaviour, Outcome};
use crate::Reason;
use crate::inventory::Article;
use crate::manifest::Params;
use crate::mind::{Category, Deed, Output, Source, Turn};
use crate::value::{Datum, ValueType};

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

    fn parse(params: &mut Params) -> Result<Self, String> {
        Ok(Self { approach: Approach::parse(params, 1.2)?, item: params.source("item", &[ValueType::Text])? })
    }

    fn usual_rank(&self) -> (u32, Category) {
        (10, Category::Normal)
    }

    fn tick(&self, (): &mut (), turn: &mut Turn) -> Outcome {
        let scene = turn.scene;
        let Some(place) = self.approach.place(turn) else { return Outcome::Failed(Reason::Precondition) };
        let wanted = match self.item.as_ref().map(|key| turn.view().read(key)) {
            None => None,
            Some(Some(Datum::Text(label))) => Some(Article::find(&scene.content, label)),
            Some(_) => return Outcome::Failed(Reason::Precondition),
        };
        let here = || {
            let piles =
                scene.ground.around(place, SPREAD).filter(|(_, pile)| pile.at.distance(place) <= SPREAD);
            piles.take(MAX_PILES).filter(|(_, pile)| wanted.is_none_or(|wanted| wanted == Some(pile.article)))
        };
        if here().next().is_none() {
            return Outcome::Failed(Reason::TargetLost);
        }
        let outcome = self.approach.walk(place, turn);
        if outcome == Outcome::Success {
            let has_room = |article| turn.me.inventory.clone().gather(&scene.content, article, 1) > 0;
            if !here().any(|(_, pile)| has_room(pile.article)) {
                return Outcome::Failed(Reason::NoValidPlacement);
            }
            here().for_each(|(pile, _)| turn.output(Output::Deed(Deed::PickUp(pile))));
        }
        outcome
    }
}
