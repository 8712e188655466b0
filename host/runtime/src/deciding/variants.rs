//! A brain's built-in actions, sensors and tests, made again for the mobs that have parameters of their own.
//!
//! Such mobs stay in their brain's pages and batches. Only the host's own steps tell them apart.

use mobwright_world::Content;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::brain::Brain;
use crate::sensors::{Interests, bind};
use crate::store::{Mind, Page, Pages, Rows};
use crate::types::{BrainError, Name, ParamValue, Settings};

/// Variants that no mob uses any more are dropped once there may be this many, and as many as there are mobs.
const SPARE_VARIANTS: usize = 64;

pub(crate) struct Variant {
    pub brain: Brain,
    pub interests: Vec<Interests>,
    /// Whether its sensors look for other kinds than the brain's do.
    seeks_others: bool,
}

/// A mind's `variant` counts these from 1. With 0 it runs the brain as it is.
#[derive(Default)]
pub(crate) struct Variants {
    all: Vec<Variant>,
    /// By the encoded values.
    by_values: FxHashMap<Vec<u8>, u32>,
}

impl Variant {
    pub fn new(brain: &Brain, settings: &Settings, content: &Content) -> Result<Self, BrainError> {
        let own = brain.for_mob(settings)?;
        let interests =
            bind(&own.program().sensors, content).map_err(|cause| brain.blame(settings, cause))?;
        let seeks_others = interests != bind(&brain.program().sensors, content)?;
        Ok(Self { brain: own, interests, seeks_others })
    }
}

impl Variants {
    #[inline(always)]
    pub fn of(&self, mind: &Mind) -> Option<&Variant> {
        self.all.get((mind.variant as usize).wrapping_sub(1))
    }

    /// The brain as it is for one mob.
    #[inline(always)]
    pub fn brain_of<'a>(&'a self, mind: &Mind, usual: &'a Brain) -> &'a Brain {
        self.of(mind).map_or(usual, |variant| &variant.brain)
    }

    /// Marks the kinds that mobs with variants look for. It goes by the mobs, since a save holds no spare variant.
    pub fn mark(&self, pages: &Pages, sought: &mut [bool]) {
        if self.all.iter().any(|variant| variant.seeks_others) {
            let used = pages.minds().filter_map(|mind| self.of(mind)).filter(|variant| variant.seeks_others);
            used.flat_map(|variant| &variant.interests).for_each(|interests| interests.mark(sought));
        }
    }

    /// The variant for a mob with these values of its own. It is made if it is new.
    pub fn number_for(
        &mut self,
        brain: &Brain,
        settings: &Settings,
        content: &Content,
    ) -> Result<u32, BrainError> {
        let parameters = brain.manifest().keys.parameters.iter().filter(|parameter| parameter.is_built_in);
        let differing = parameters.filter_map(|parameter| {
            let own = settings
                .get(&parameter.name)
                .filter(|own| parameter.fits(own) && **own != parameter.setting)?;
            Some((parameter.name.clone(), own.value.clone()))
        });
        let differing: Vec<(Name, ParamValue)> = differing.collect();
        if differing.is_empty() {
            return Ok(0);
        }
        let key = postcard::to_stdvec(&differing).unwrap_or_default();
        if let Some(&known) = self.by_values.get(&key) {
            return Ok(known);
        }
        self.all.push(Variant::new(brain, &differing.into_iter().collect(), content)?);
        self.by_values.insert(key, self.all.len() as u32);
        Ok(self.all.len() as u32)
    }

    /// Gives minds their variants. Values that the brain cannot use, as after a swap, are passed over.
    pub fn assign(&mut self, brain: &Brain, pages: &mut Pages, content: &Content) {
        for mind in pages.minds_mut().filter(|mind| !mind.extras().settings.is_empty()) {
            mind.variant = self.number_for(brain, &mind.extras().settings, content).unwrap_or(0);
        }
    }

    /// Drops those that are no longer used, if they may be many.
    pub fn tidy(&mut self, brain: &Brain, pages: &mut Pages, content: &Content) {
        if self.all.len() > 2 * pages.count() + SPARE_VARIANTS {
            *self = Self::default();
            self.assign(brain, pages, content);
        }
    }

    /// Sorts rows by the variant of the brain that they run, with the interests of its sensors. `usual` comes first.
    #[inline]
    pub fn split<'a>(
        &'a self,
        usual: &'a Brain,
        interests: &'a [Interests],
        page: &Page,
        rows: Rows,
    ) -> SmallVec<[(&'a Brain, &'a [Interests], Rows); 1]> {
        let tuned =
            if self.all.is_empty() { Rows::NONE } else { rows.filter(|row| page.minds[row].variant > 0) };
        let mut sorted = Vec::from_iter(tuned);
        sorted.sort_by_key(|&row| page.minds[row].variant);
        let runs =
            sorted.chunk_by(|&a, &b| page.minds[a].variant == page.minds[b].variant).filter_map(|run| {
                let Variant { brain, interests, .. } = self.of(&page.minds[run[0]])?;
                Some((brain, &interests[..], run.iter().copied().collect()))
            });
        [(usual, interests, rows - tuned)].into_iter().chain(runs).collect()
    }
}
