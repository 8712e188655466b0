//! Giving mobs another brain, or other add-ons.

use mobwright::{Host, Who};

use crate::brains::{brain_at, mw_brain};
use crate::error::{MW_ERROR_VALUE, Result, mw_result};
use crate::foreign::Text;
use crate::host::{change, mw_host};
use crate::value::{mw_entity, somebody};

/// Whose brain or add-ons change. Set one of the three.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct mw_who {
    /// One entity, which need not have had a brain.
    pub mob: mw_entity,
    /// Every mob that runs a brain of this name.
    pub brain: Text,
    /// Every mob that has an add-on of this name.
    pub add_on: Text,
}

fn alter(
    host: *mut mw_host,
    who: mw_who,
    count: Option<&mut usize>,
    work: impl FnOnce(&mut Host, Who) -> Result<usize>,
) -> mw_result {
    change(host, |it| {
        let (brain, add_on) = (who.brain.optional_owned("brain")?, who.add_on.optional_owned("add_on")?);
        let who = match (somebody(who.mob), brain, add_on) {
            (Some(id), None, None) => Who::Mob(id),
            (None, Some(name), None) => Who::Brain(name),
            (None, None, Some(name)) => Who::AddOn(name),
            _ => return Err(MW_ERROR_VALUE.because("set either `mob`, `brain` or `add_on`")),
        };
        let mobs = work(&mut it.host, who)?;
        *count.unwrap_or(&mut 0) = mobs;
        Ok(())
    })
}

/// Gives mobs another brain: all of them, or none. They keep their memories and cooldowns, and the brain migrates
/// their data. `count` gets how many, and may be NULL.
#[unsafe(no_mangle)]
pub extern "C" fn mw_swap(
    host: *mut mw_host,
    who: mw_who,
    brain: *const mw_brain,
    count: Option<&mut usize>,
) -> mw_result {
    alter(host, who, count, |host, who| Ok(host.swap(who, &brain_at(brain)?)?))
}

/// Likewise attaches an add-on, or swaps it for theirs of the same name.
#[unsafe(no_mangle)]
pub extern "C" fn mw_attach(
    host: *mut mw_host,
    who: mw_who,
    add_on: *const mw_brain,
    count: Option<&mut usize>,
) -> mw_result {
    alter(host, who, count, |host, who| Ok(host.attach(who, &brain_at(add_on)?)?))
}

/// Likewise takes the add-on of that name from those that have it.
#[unsafe(no_mangle)]
pub extern "C" fn mw_detach(
    host: *mut mw_host,
    who: mw_who,
    add_on: Text,
    count: Option<&mut usize>,
) -> mw_result {
    alter(host, who, count, |host, who| Ok(host.detach(who, add_on.get("add_on")?)?))
}
