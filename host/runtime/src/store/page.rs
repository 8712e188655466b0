//! The minds of one brain, in dense pages of columns.

use mobwright_world::Intent;

use super::blackboards::{BlackboardRecord, Blackboards};
use super::cooldowns::{Cooldowns, Countdowns};
use super::mind::Mind;
use super::mind_record::MindRecord;
use super::plan::Plan;
use super::route::Route;
use super::rows::{PAGE_ROWS, Row, Rows};
use super::running::RunningActions;
use crate::manifest::Layout;
use crate::types::EntityId;

/// Up to [`PAGE_ROWS`] minds. Each has the same row in every column.
#[derive(Clone, Default)]
pub(crate) struct Page {
    pub minds: Vec<Mind>,
    pub plans: Vec<Option<Plan>>,
    pub running: Vec<RunningActions>,
    pub routes: Vec<Route>,
    /// How each means to move in this tick. Physics reads it from here.
    pub intents: Vec<Intent>,
    pub blackboards: Blackboards,
    pub cooldowns: Cooldowns,
    /// Of actions that failed lately.
    pub rests: Cooldowns,
    /// A hook is due when its countdown is not running.
    pub hooks: Countdowns,
}

impl Page {
    #[inline]
    pub fn len(&self) -> usize {
        self.minds.len()
    }

    #[inline]
    pub fn goal(&self, row: Row) -> Option<u16> {
        self.plans[row].as_ref().map(|plan| plan.goal)
    }

    /// Those for whom an action cannot start, because its cooldown runs or it rests. That lets a lesser one run.
    #[inline]
    pub fn waiting_on(&self, action: u16) -> Rows {
        self.cooldowns.slots.running(action) | self.rests.slots.running(action)
    }

    pub fn row_of(&self, id: EntityId) -> Option<Row> {
        self.minds.iter().position(|mind| mind.id == id)
    }

    pub fn count_down(&mut self, rows: Rows) {
        self.cooldowns.count_down(rows);
        self.rests.count_down(rows);
        self.hooks.count_down(rows);
    }

    /// A copy of one row.
    pub fn record(&self, row: Row, layout: &Layout, tick: u64) -> MindRecord {
        MindRecord {
            mind: self.minds[row].clone(),
            plan: self.plans[row].clone(),
            running: self.running[row].clone(),
            route: self.routes[row].clone(),
            intent: self.intents[row],
            blackboard: self.blackboards.of(row, tick).record(layout.keys.len()),
            cooldowns: self.cooldowns.get_row(row, &layout.cooldowns),
            rests: self.rests.get_row(row, &layout.cooldowns),
            hooks: (0..layout.hooks.len() as u16)
                .map(|hook| self.hooks.left(hook, row).unwrap_or(0))
                .collect(),
        }
    }

    /// Replaces a row, or adds the next.
    fn store(&mut self, row: Row, record: MindRecord, layout: &Layout, tick: u64) {
        fn store<T>(column: &mut Vec<T>, row: Row, cell: T) {
            match column.get_mut(row) {
                Some(old) => *old = cell,
                None => column.push(cell),
            }
        }

        let MindRecord { mind, plan, running, route, intent, blackboard, cooldowns, rests, hooks } = record;
        store(&mut self.minds, row, mind);
        store(&mut self.plans, row, plan);
        store(&mut self.running, row, running);
        store(&mut self.routes, row, route);
        store(&mut self.intents, row, intent);
        self.blackboards.of_mut(row, tick).replace(blackboard);
        self.cooldowns.set_row(row, cooldowns, &layout.cooldowns);
        self.rests.set_row(row, rests, &layout.cooldowns);
        self.hooks.clear(row);
        (0..).zip(hooks).for_each(|(hook, left)| self.hooks.start(hook, row, left));
    }

    fn remove_last(&mut self, tick: u64) {
        let row = self.len() - 1;
        self.minds.truncate(row);
        self.plans.truncate(row);
        self.running.truncate(row);
        self.routes.truncate(row);
        self.intents.truncate(row);
        self.blackboards.of_mut(row, tick).replace(BlackboardRecord::default());
        self.cooldowns.set_row(row, Vec::new(), &[]);
        self.rests.set_row(row, Vec::new(), &[]);
        self.hooks.clear(row);
    }
}

/// Every page but the last is full, and none is empty. A mind's index counts the rows of all of them.
#[derive(Clone, Default)]
pub(crate) struct Pages(Vec<Page>);

impl Pages {
    /// How many minds there are.
    pub fn count(&self) -> usize {
        self.0.last().map_or(0, |last| (self.0.len() - 1) * PAGE_ROWS + last.len())
    }

    pub fn all(&self) -> &[Page] {
        &self.0
    }

    pub fn all_mut(&mut self) -> &mut [Page] {
        &mut self.0
    }

    #[inline]
    pub fn at(&self, index: usize) -> (&Page, Row) {
        (&self.0[index / PAGE_ROWS], index % PAGE_ROWS)
    }

    #[inline]
    pub fn at_mut(&mut self, index: usize) -> (&mut Page, Row) {
        (&mut self.0[index / PAGE_ROWS], index % PAGE_ROWS)
    }

    pub fn minds(&self) -> impl Iterator<Item = &Mind> {
        self.0.iter().flat_map(|page| &page.minds)
    }

    pub fn minds_mut(&mut self) -> impl Iterator<Item = &mut Mind> {
        self.0.iter_mut().flat_map(|page| &mut page.minds)
    }

    pub fn records(&self, layout: &Layout, tick: u64) -> impl Iterator<Item = MindRecord> {
        self.0.iter().flat_map(move |page| (0..page.len()).map(move |row| page.record(row, layout, tick)))
    }

    pub fn push(&mut self, record: MindRecord, layout: &Layout, tick: u64) {
        let index = self.count();
        self.0.resize_with(index / PAGE_ROWS + 1, Page::default);
        let (page, row) = self.at_mut(index);
        page.store(row, record, layout, tick);
    }

    /// Fills the gap with the last mind, and returns whose that is, unless it is the one removed.
    pub fn swap_remove(&mut self, index: usize, layout: &Layout, tick: u64) -> Option<EntityId> {
        let last_index = self.count() - 1;
        let (page, row) = self.at_mut(last_index);
        let moved = (index != last_index).then(|| page.record(row, layout, tick));
        page.remove_last(tick);
        self.0.pop_if(|page| page.minds.is_empty());

        let (id, (page, row)) = (moved.as_ref()?.mind.id, self.at_mut(index));
        page.store(row, moved?, layout, tick);
        Some(id)
    }
}
