//! Connects the contract's imports to the mobs being answered for, and charges fuel for each.

use wasmtime::component::{ComponentNamedList, Lift, Linker, LinkerInstance, Lower};
use wasmtime::{StoreContextMut, Trap};

use super::instance::State;
use super::wire::{Level, Value, Vec3};
use super::{Failure, WIT_PACKAGE, WIT_VERSION};
use crate::EntityId;
use crate::text::printable;
use crate::think::Visit;

/// In fuel, about what crossing the boundary takes.
const CROSSING_PRICE: u64 = 200;

pub(super) fn linker(engine: &wasmtime::Engine) -> wasmtime::Result<Linker<State>> {
    let mut linker = Linker::new(engine);
    let name = |interface: &str| format!("{WIT_PACKAGE}{interface}@{WIT_VERSION}");
    linker.instance(&name("types"))?;

    let blackboard = &mut linker.instance(&name("blackboard"))?;
    import(blackboard, "get", |visit, (mob, key): (u32, String)| {
        Ok((visit.get(mob, &key)?.map(Value::from),))
    })?;
    import(blackboard, "set", |visit, (mob, key, value, lifetime): (u32, String, Value, Option<u32>)| {
        visit.write(mob, key, Some(value.into()), lifetime)
    })?;
    import(blackboard, "remove", |visit, (mob, key): (u32, String)| visit.write(mob, key, None, None))?;

    let world = &mut linker.instance(&name("world"))?;
    import(world, "block", |visit, (mob, at): (u32, Vec3)| Ok((visit.block(mob, at.into())?,)))?;
    import(world, "light", |visit, (mob, at): (u32, Vec3)| Ok((visit.light(mob, at.into())?,)))?;
    import(world, "can-see", |visit, (mob, start, end): (u32, Vec3, Vec3)| {
        Ok((visit.can_see(mob, start.into(), end.into())?,))
    })?;
    import(world, "ray", |visit, (mob, start, end): (u32, Vec3, Vec3)| {
        Ok((visit.ray(mob, start.into(), end.into())?,))
    })?;
    import(world, "can-strike", |visit, (mob, other): (u32, u64)| {
        Ok((visit.can_strike(mob, EntityId::from_bits(other))?,))
    })?;
    import(world, "nearby", |visit, (mob, radius, kind): (u32, f64, Option<String>)| {
        Ok((visit.nearby(mob, radius, kind.as_deref())?,))
    })?;
    import(world, "inspect", |visit, (mob, other, fact): (u32, u64, String)| {
        Ok((visit.inspect(mob, EntityId::from_bits(other), &fact)?.map(Value::from),))
    })?;

    import(world, "is-a", |visit, (mob, other, kind): (u32, u64, String)| {
        Ok((visit.is_a(mob, EntityId::from_bits(other), &kind)?,))
    })?;
    import(world, "find-blocks", |visit, (mob, radius, names, unclaimed): (u32, f64, Vec<String>, bool)| {
        Ok((placed(visit.find_blocks(mob, radius, &names, unclaimed)?),))
    })?;
    import(world, "standing-spot", |visit, (mob, near): (u32, Vec3)| {
        Ok((visit.standing_spot(mob, near.into())?.map(Vec3::from),))
    })?;

    let items = &mut linker.instance(&name("items"))?;
    import(items, "backpack", |visit, (mob,): (u32,)| Ok((visit.backpack(mob)?,)))?;
    import(items, "equipped", |visit, (mob, other, slot): (u32, Option<u64>, u32)| {
        Ok((visit.equipped(mob, other.map(EntityId::from_bits), slot)?,))
    })?;
    import(items, "container", |visit, (mob, at): (u32, Vec3)| Ok((visit.container(mob, at.into())?,)))?;
    import(items, "on-ground", |visit, (mob, radius): (u32, f64)| {
        Ok((placed(visit.on_ground(mob, radius)?),))
    })?;
    import(items, "describe", |visit, (mob, name): (u32, String)| Ok((visit.describe(mob, &name)?,)))?;

    let log = &mut linker.instance(&name("log"))?;
    import(log, "write", |visit, (mob, level, message): (u32, Level, String)| {
        visit.log(mob, level.into(), &message)
    })?;
    log.func_wrap("panicked", |mut store: StoreContextMut<State>, (message,): (String,)| {
        let state = store.data_mut();
        state.last_words = Some(printable(&message, state.limiter.limits.text_bytes as usize));
        charge(store, message.len() as u64)
    })?;
    Ok(linker)
}

fn placed<T>(found: Vec<(glam::DVec3, T)>) -> Vec<(Vec3, T)> {
    found.into_iter().map(|(at, thing)| (at.into(), thing)).collect()
}

fn import<Params, Results>(
    interface: &mut LinkerInstance<State>,
    name: &'static str,
    serve: fn(&mut Visit, Params) -> Result<Results, Failure>,
) -> wasmtime::Result<()>
where
    Params: ComponentNamedList + Lift + 'static,
    Results: ComponentNamedList + Lower + 'static,
{
    interface.func_wrap(name, move |mut store: StoreContextMut<State>, params: Params| {
        let Some(visit) = &mut store.data_mut().visit else {
            return Err(Failure::bad_output(format!(
                "it called `{name}` when it was not answering for a mob"
            ))
            .into());
        };
        let results = serve(visit, params)
            .map_err(|why| Failure { message: format!("its call to `{name}`: {why}"), ..why })?;
        let price = visit.take_price();
        charge(store, price).map(|()| results)
    })
}

pub(super) fn charge(mut store: StoreContextMut<State>, price: u64) -> wasmtime::Result<()> {
    let left = store.get_fuel()?.checked_sub(CROSSING_PRICE + price);
    store.set_fuel(left.unwrap_or(0))?;
    left.map(drop).ok_or_else(|| Trap::OutOfFuel.into())
}
