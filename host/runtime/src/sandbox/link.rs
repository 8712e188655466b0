//! Connects the contract's imports to whoever serves the call, and charges fuel for each.

use wasmtime::component::{ComponentNamedList, Lift, Linker, LinkerInstance, Lower};
use wasmtime::{StoreContextMut, Trap};

use super::Imports;
use super::instance::State;
use super::wire::{Level, Value, Vec3};
use super::{Failure, WIT_PACKAGE, WIT_VERSION};
use crate::types::{EntityId, printable};

/// In fuel, about what crossing the boundary takes.
const CROSSING_PRICE: u64 = 200;

pub(super) fn linker(engine: &wasmtime::Engine) -> wasmtime::Result<Linker<State>> {
    let mut linker = Linker::new(engine);
    let name = |interface: &str| format!("{WIT_PACKAGE}{interface}@{WIT_VERSION}");
    linker.instance(&name("types"))?;

    let blackboard = &mut linker.instance(&name("blackboard"))?;
    import(blackboard, "get", |imports, (row, key): (u32, String)| {
        Ok((imports.get(row, &key)?.map(Value::from),))
    })?;
    import(blackboard, "set", |imports, (row, key, value, lifetime): (u32, String, Value, Option<u32>)| {
        imports.write(row, key, Some(value.into()), lifetime)
    })?;
    import(blackboard, "remove", |imports, (row, key): (u32, String)| imports.write(row, key, None, None))?;

    let world = &mut linker.instance(&name("world"))?;
    import(world, "block", |imports, (row, at): (u32, Vec3)| Ok((imports.block(row, at.into())?,)))?;
    import(world, "light", |imports, (row, at): (u32, Vec3)| Ok((imports.light(row, at.into())?,)))?;
    import(world, "can-see", |imports, (row, start, end): (u32, Vec3, Vec3)| {
        Ok((imports.can_see(row, start.into(), end.into())?,))
    })?;
    import(world, "ray", |imports, (row, start, end): (u32, Vec3, Vec3)| {
        Ok((imports.ray(row, start.into(), end.into())?,))
    })?;
    import(world, "can-strike", |imports, (row, other): (u32, u64)| {
        Ok((imports.can_strike(row, EntityId::from_bits(other))?,))
    })?;
    import(world, "nearby", |imports, (row, radius, kind): (u32, f64, Option<String>)| {
        Ok((imports.nearby(row, radius, kind.as_deref())?,))
    })?;
    import(world, "inspect", |imports, (row, other, fact): (u32, u64, String)| {
        Ok((imports.inspect(row, EntityId::from_bits(other), &fact)?.map(Value::from),))
    })?;

    import(world, "is-a", |imports, (row, other, kind): (u32, u64, String)| {
        Ok((imports.is_a(row, EntityId::from_bits(other), &kind)?,))
    })?;
    import(
        world,
        "find-blocks",
        |imports, (row, radius, names, unclaimed): (u32, f64, Vec<String>, bool)| {
            Ok((placed(imports.find_blocks(row, radius, &names, unclaimed)?),))
        },
    )?;
    import(world, "standing-spot", |imports, (row, near): (u32, Vec3)| {
        Ok((imports.standing_spot(row, near.into())?.map(Vec3::from),))
    })?;

    let items = &mut linker.instance(&name("items"))?;
    import(items, "backpack", |imports, (row,): (u32,)| Ok((imports.backpack(row)?,)))?;
    import(items, "equipped", |imports, (row, other, slot): (u32, Option<u64>, u32)| {
        Ok((imports.equipped(row, other.map(EntityId::from_bits), slot)?,))
    })?;
    import(items, "container", |imports, (row, at): (u32, Vec3)| Ok((imports.container(row, at.into())?,)))?;
    import(items, "on-ground", |imports, (row, radius): (u32, f64)| {
        Ok((placed(imports.on_ground(row, radius)?),))
    })?;
    import(items, "describe", |imports, (row, name): (u32, String)| Ok((imports.describe(row, &name)?,)))?;

    let log = &mut linker.instance(&name("log"))?;
    import(log, "write", |imports, (row, level, message): (u32, Level, String)| {
        imports.log(row, level.into(), &message)
    })?;
    log.func_wrap("panicked", |mut store: StoreContextMut<State>, (message,): (String,)| {
        let state = store.data_mut();
        let shown = |text| Some(printable(text, state.limiter.limits.text_bytes as usize));
        (state.place, state.panic_message) = match message.strip_prefix(super::interpreted::PLACE_PREFIX) {
            Some(place) => (shown(place), None),
            None => (None, shown(&message)),
        };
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
    serve: fn(&mut dyn Imports, Params) -> Result<Results, Failure>,
) -> wasmtime::Result<()>
where
    Params: ComponentNamedList + Lift + 'static,
    Results: ComponentNamedList + Lower + 'static,
{
    interface.func_wrap(name, move |mut store: StoreContextMut<State>, params: Params| {
        let Some(imports) = &mut store.data_mut().imports else {
            return Err(Failure::bad_output(format!(
                "it called `{name}` when it was not answering for a mob"
            ))
            .into());
        };
        let results = serve(&mut **imports, params)
            .map_err(|why| Failure { message: format!("its call to `{name}`: {why}"), ..why })?;
        let price = imports.take_price();
        charge(store, price).map(|()| results)
    })
}

pub(super) fn charge(mut store: StoreContextMut<State>, price: u64) -> wasmtime::Result<()> {
    let left = store.get_fuel()?.checked_sub(CROSSING_PRICE + price);
    store.set_fuel(left.unwrap_or(0))?;
    left.map(drop).ok_or_else(|| Trap::OutOfFuel.into())
}
