//! The powers and parameters that the game has given a brain asset. They outlast its reloads.

use bevy_asset::Handle;
use mobwright::{Brain, BrainError, Host, ParamValue, Power};

use crate::BrainAsset;
use crate::error::ErrorQueue;

type Values = Vec<(String, ParamValue)>;

pub(crate) struct Overrides {
    /// An asset that was dropped and loaded again would have another id, and so no overrides.
    _asset: Handle<BrainAsset>,
    pub powers: Option<Vec<Power>>,
    /// Values that no build has been offered yet.
    pub new_params: Option<Values>,
    /// The last that a build took.
    params: Option<Values>,
    pub have_changed: bool,
}

fn tuned(host: &Host, build: &Brain, values: &[(String, ParamValue)]) -> Result<Brain, BrainError> {
    let tuned = build.with_params(values.iter().cloned())?;
    // Any other trouble is the build's own, and is told when a mob is given it.
    match tuned.check(host.content()) {
        Err(cause @ BrainError::Parameter { .. }) => Err(cause),
        _ => Ok(tuned),
    }
}

impl Overrides {
    pub fn new(asset: &Handle<BrainAsset>) -> Self {
        Self { _asset: asset.clone(), powers: None, new_params: None, params: None, have_changed: false }
    }

    /// New values are taken or refused whole. Of the earlier ones, a new build passes over those that it cannot use.
    pub fn apply_to(&mut self, host: &Host, build: &Brain, errors: &mut ErrorQueue) -> Brain {
        let build = self.powers.clone().map_or(build.clone(), |powers| build.with_powers(powers));
        if let Some(values) = self.new_params.take() {
            match tuned(host, &build, &values) {
                Ok(_) => self.params = Some(values),
                Err(cause) => errors.add(None, crate::MobwrightError::swapping(build.name())(cause.into())),
            }
        }
        let Some(mut values) = self.params.clone() else { return build };
        if let Ok(whole) = tuned(host, &build, &values) {
            return whole;
        }
        values.retain(|value| tuned(host, &build, std::slice::from_ref(value)).is_ok());
        tuned(host, &build, &values).unwrap_or(build)
    }
}
