//! Serves a guest's questions about items and about where blocks are.

use glam::DVec3;

use super::visit::{CANDIDATE_PRICE, NAME_PRICE, Served, Visit};
use crate::EntityId;
use crate::inventory::{Article, EquipmentSlot, split_label};
use crate::sandbox::{Failure, Stack};
use crate::scene::{MAX_BLOCK_RANGE, MAX_SENSE_RANGE};
use crate::text::printable;
use crate::value::Datum;

type Figures = Vec<(String, f64)>;

const MAX_STACKS: usize = 64;
const MAX_FOUND: usize = 32;
const MAX_BLOCK_NAMES: usize = 16;

/// A search for blocks costs what the world makes it cost, which is not the mob's fault. So the call pays
/// only this much of it, and the brain's allowance for the tick pays the rest.
const MOST_FOR_A_SEARCH: u64 = 20_000;

/// Past this in one call, the call pays for all of it again, so it cannot overdraw the tick by much.
const MOST_ON_ACCOUNT: u64 = 4_000_000;

impl Visit {
    fn stack(&self, article: Article, count: u32) -> Stack {
        Stack {
            name: self.scene.content.item(article.item).name.clone(),
            count,
            enchantment: article.enchantment.into(),
        }
    }

    fn priced<T>(&mut self, list: Vec<T>) -> Served<Vec<T>> {
        self.notes.price += NAME_PRICE * list.len() as u64 / 2;
        Ok(list)
    }

    pub fn backpack(&mut self, mob: u32) -> Served<Vec<Stack>> {
        let carried = self.view(mob)?.me.inventory.backpack().iter().take(MAX_STACKS);
        self.priced(carried.map(|&(article, count)| self.stack(article, count)).collect())
    }

    pub fn equipped(&mut self, mob: u32, other: Option<EntityId>, slot: u32) -> Served<Option<Stack>> {
        let &(_, place) = EquipmentSlot::NAMED
            .get(slot as usize)
            .ok_or_else(|| Failure::bad_output(format!("there is no slot {slot}")))?;
        let owner = self.pair(mob, other.unwrap_or(self.view(mob)?.mind.id))?;
        Ok(owner.and_then(|(_, owner)| owner.inventory.at(place)).map(|article| self.stack(article, 1)))
    }

    pub fn container(&mut self, mob: u32, at: DVec3) -> Served<Vec<Stack>> {
        let held = if self.can_sense(mob, &[at])? {
            self.scene.terrain.container(at.floor().as_ivec3())
        } else {
            &[]
        };
        let stacks = held.iter().take(MAX_STACKS).map(|(label, count)| {
            match Article::find(&self.scene.content, label) {
                Some(article) => self.stack(article, *count),
                None => Stack { name: printable(split_label(label).0, 128), count: *count, enchantment: 0 },
            }
        });
        self.priced(stacks.collect())
    }

    pub fn on_ground(&mut self, mob: u32, radius: f64) -> Served<Vec<(DVec3, Stack)>> {
        let (view, radius) = (self.view(mob)?, bounded(radius, MAX_SENSE_RANGE)?);
        let (here, mut looked_at) = (view.me.body.position, radius as u64);
        let piles = self.scene.ground.around(here, radius).inspect(|_| looked_at += 1).map(|(_, pile)| pile);
        let mut piles: Vec<_> = piles
            .filter(|it| it.at.distance(here) <= radius && it.dropped_by != Some(view.mind.id))
            .collect();
        piles.sort_by(|a, b| a.at.distance_squared(here).total_cmp(&b.at.distance_squared(here)));
        let found = piles
            .iter()
            .take(MAX_FOUND)
            .map(|pile| (pile.at, self.stack(pile.article, pile.count)))
            .collect();
        self.charge_for_search(CANDIDATE_PRICE * looked_at);
        self.priced(found)
    }

    /// An unknown item has no tags and no numbers.
    pub fn describe(&mut self, mob: u32, name: &str) -> Served<(Vec<String>, Figures)> {
        self.view(mob)?;
        let item =
            Article::find(&self.scene.content, name).map(|article| self.scene.content.item(article.item));
        let numbers = item
            .iter()
            .flat_map(|item| item.numbers())
            .map(|(name, number)| (name.to_owned(), number))
            .collect();
        let tags = item.map(|item| item.tags.clone()).unwrap_or_default();
        self.notes.price += NAME_PRICE + name.len() as u64;
        Ok((self.priced(tags)?, self.priced(numbers)?))
    }

    pub fn find_blocks(
        &mut self,
        mob: u32,
        radius: f64,
        names: &[String],
        unclaimed: bool,
    ) -> Served<Vec<(DVec3, String)>> {
        let (view, radius, scene) = (self.view(mob)?, bounded(radius, MAX_BLOCK_RANGE)?, &*self.scene);
        if names.len() > MAX_BLOCK_NAMES {
            return Err(Failure::bad_output(format!("a search can name at most {MAX_BLOCK_NAMES} blocks")));
        }
        let (cells, work) = scene.terrain.nearest_blocks(
            view.me.centre(),
            radius,
            MAX_FOUND,
            |block| names.iter().any(|name| block.name() == name || block.has_tag(name)),
            |cell| {
                !unclaimed || scene.claims.get(&cell.to_array()).is_none_or(|&holder| holder == view.mind.id)
            },
        );
        let described =
            |cell| Some((crate::scene::base_of(cell), scene.terrain.block(cell)?.state().to_owned()));
        let found = cells.into_iter().filter_map(described).collect();
        self.charge_for_search((work + names.iter().map(String::len).sum::<usize>()) as u64);
        self.priced(found)
    }

    fn charge_for_search(&mut self, price: u64) {
        let on_account = price.saturating_sub(MOST_FOR_A_SEARCH).min(MOST_ON_ACCOUNT - self.notes.on_account);
        self.notes.on_account += on_account;
        self.notes.price += price - on_account;
    }

    pub fn standing_spot(&mut self, mob: u32, near: DVec3) -> Served<Option<DVec3>> {
        self.notes.price += 4 * NAME_PRICE;
        let mover = self.view(mob)?.mover();
        Ok(self.can_sense(mob, &[near])?.then(|| self.scene.terrain.standing_spot(&mover, near, 3)).flatten())
    }
}

fn bounded(radius: f64, most: f64) -> Served<f64> {
    Datum::Number(radius).check_finite().map_err(Failure::bad_output)?;
    Ok(radius.clamp(0.0, most))
}
