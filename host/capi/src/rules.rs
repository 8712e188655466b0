//! The numbers of a game's world.

use crate::error::{MW_ERROR_VALUE, guard, mw_result};
use crate::foreign::{Text, required};
use crate::host::{change, mw_host};
use crate::reading::look;

/// Sets one rule of a host's world, such as "gravity" or "day_length", from the next tick on. Saves and recordings
/// keep it. docs/embedding.md lists the rules.
#[unsafe(no_mangle)]
pub extern "C" fn mw_set_rule(host: *mut mw_host, rule: Text, value: f64) -> mw_result {
    change(host, |it| {
        let mut rules = it.host.rules().clone();
        rules.set(rule.get("rule")?, value)?;
        Ok(it.host.set_rules(&rules)?)
    })
}

/// Reads one rule of a host's world.
#[unsafe(no_mangle)]
pub extern "C" fn mw_rule(host: *const mw_host, rule: Text, out: Option<&mut f64>) -> mw_result {
    guard(|| {
        let (rule, out) = (rule.get("rule")?, required(out, "out")?);
        look(host, |host, _| {
            let found = host.rules().values().find(|&(name, _)| name == rule);
            *out = found.ok_or_else(|| MW_ERROR_VALUE.because(format_args!("there is no rule {rule:?}")))?.1;
            Ok(())
        })
    })
}
