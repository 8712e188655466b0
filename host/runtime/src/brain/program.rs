//! A manifest together with the settings of its built-in actions and sensors: all that the host runs.

use crate::actions::{Action, Custom};
use crate::manifest::{Callback, Manifest};
use crate::sensors::Sensor;

pub(crate) struct Program {
    pub manifest: Manifest,
    /// In the order of the manifest's.
    pub actions: Vec<Action>,
    pub sensors: Vec<Sensor>,
    pub has_custom_actions: bool,
}

impl Program {
    /// All of its guest code.
    pub fn callbacks(&self) -> impl Iterator<Item = &Callback> {
        let manifest = &self.manifest;
        let plain = [&manifest.planners, &manifest.probes, &manifest.filters].into_iter().flatten();
        let hooks = manifest.hooks.iter().map(|hook| &hook.callback);
        let sensors = self.sensors.iter().filter_map(Sensor::callback);
        let custom = self.actions.iter().filter_map(Action::as_custom).flat_map(Custom::callbacks);
        let listings = manifest.actions.iter().flat_map(|named| &named.listing);
        let listed = listings.flat_map(|listing| [&listing.check, &listing.lasts_while]).flatten();
        plain.chain(hooks).chain(sensors).chain(custom).chain(listed).chain(manifest.tree.callbacks())
    }
}
