//! The actions that a mob is running.

use std::ops::{Deref, DerefMut};

use smallvec::SmallVec;

use super::action_state::ActionState;
use crate::manifest::{Category, Channels, Listing, Manifest, NamedAction, Proposal};
use crate::types::{Ending, Outcome};

#[derive(Clone)]
pub(crate) struct Running {
    /// Kept as it was proposed, whatever the tree says later.
    pub proposal: Proposal,
    pub channels: Channels,
    /// The goal under which it began.
    pub goal: Option<u16>,
    pub started: u64,
    pub state: ActionState,
    /// Whether the mob's one route is this action's.
    pub owns_route: bool,
    /// Of a custom action.
    pub custom_state: Option<Box<CustomState>>,
}

impl Deref for Running {
    type Target = Proposal;

    fn deref(&self) -> &Proposal {
        &self.proposal
    }
}

impl Running {
    pub fn named<'m>(&self, manifest: &'m Manifest) -> &'m NamedAction {
        &manifest.actions[usize::from(self.action)]
    }

    /// None if a tree started it.
    pub fn listing<'m>(&self, manifest: &'m Manifest) -> Option<&'m Listing> {
        self.named(manifest).listing.as_ref().filter(|_| self.channels != Channels::TREE)
    }
}

#[derive(Clone)]
pub(crate) struct CustomState {
    /// The guest's own state, opaque to the host.
    pub data: Option<Vec<u8>>,
    /// Until the guest has been told of the start, nothing else happens to it.
    pub awaits_start: bool,
    /// The tick on which the guest is next due.
    pub due: u64,
    pub delegate: Option<(u16, ActionState)>,
    /// How the delegate has fared since the guest last ticked.
    pub outcome: Outcome,
}

/// A custom action that has stopped, until the guest has been told.
#[derive(Clone)]
pub(crate) struct StoppedAction {
    pub action: u16,
    pub started: u64,
    pub ending: Ending,
    pub data: Option<Vec<u8>>,
}

/// In the order in which they started.
#[derive(Clone, Default)]
pub(crate) struct RunningActions(pub SmallVec<[Running; 1]>);

impl Deref for RunningActions {
    type Target = SmallVec<[Running; 1]>;

    #[inline]
    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for RunningActions {
    #[inline]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

impl RunningActions {
    /// The one that the tree started.
    #[inline]
    pub fn of_tree(&self) -> Option<&Running> {
        self.iter().find(|running| running.channels == Channels::TREE)
    }

    #[inline]
    pub fn find(&self, action: u16) -> Option<usize> {
        self.iter().position(|running| running.action == action)
    }

    /// The tree's action, or else the one that started last.
    pub fn foremost(&self) -> Option<u16> {
        self.of_tree().or(self.last()).map(|running| running.action)
    }

    /// Whether sensors must wait, so that the target does not change under the tree's action.
    #[inline]
    pub fn is_committed(&self) -> bool {
        self.of_tree().is_some_and(|running| running.category != Category::Normal)
    }

    /// A listed goal can have a flag that is free, or held by an interruptible goal with a larger number.
    #[inline]
    pub fn can_claim(&self, wanted: &Listing, manifest: &Manifest) -> bool {
        let mut holders = self.iter().filter(|running| running.channels.overlap(wanted.channels));
        holders.all(|holder| {
            holder.listing(manifest).is_some_and(|held| held.interruptible && held.number > wanted.number)
        })
    }

    /// Each action, followed by its delegate if it has one, with its state.
    pub fn states(&self) -> impl Iterator<Item = (u16, &ActionState)> {
        self.iter().flat_map(|running| {
            let delegate = running.custom_state.iter().flat_map(|custom_state| &custom_state.delegate);
            let own = (running.action, &running.state);
            [own].into_iter().chain(delegate.map(|(action, state)| (*action, state)))
        })
    }

    pub fn states_mut(&mut self) -> impl Iterator<Item = (u16, &mut ActionState)> {
        self.iter_mut().flat_map(|running| {
            let delegate =
                running.custom_state.iter_mut().flat_map(|custom_state| &mut custom_state.delegate);
            let own = (running.proposal.action, &mut running.state);
            [own].into_iter().chain(delegate.map(|(action, state)| (*action, state)))
        })
    }
}
