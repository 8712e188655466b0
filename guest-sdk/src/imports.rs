//! The one door to the host. In a component it is the contract's imports, called directly; natively it is
//! whatever stands in for them, such as a fake mob.

use crate::host::items::Stack;
use crate::host::log;
use crate::host::types::{Value, Vec3};

/// The imports of the component that this code is compiled into.
#[cfg(target_arch = "wasm32")]
pub struct Component;

#[cfg(target_arch = "wasm32")]
pub type Host<'a> = Component;
#[cfg(not(target_arch = "wasm32"))]
pub type Host<'a> = dyn Imports + 'a;

/// The host, as one mob asks it.
#[derive(Clone, Copy)]
pub struct Link<'a> {
    pub host: &'a Host<'a>,
    pub row: u32,
}

macro_rules! imports {
    ($($interface:ident::$name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?;)*) => {
        /// The imports of `wit/brain.wit` that concern a mob. One that is left out panics when it is called.
        #[doc(hidden)]
        #[allow(unused_variables, reason = "the default bodies use none")]
        pub trait Imports {
            $(fn $name(&self, mob: u32, $($argument: $type),*) $(-> $result)? {
                panic!(concat!("this host does not serve `", stringify!($name), "`"))
            })*

            /// An index for a key that the brain has not declared, where that is allowed.
            fn declare(&self, key: &'static str) -> Option<u64> {
                None
            }
        }

        #[cfg(target_arch = "wasm32")]
        impl Imports for Component {
            $(#[inline]
            fn $name(&self, mob: u32, $($argument: $type),*) $(-> $result)? {
                crate::host::$interface::$name(mob, $($argument),*)
            })*
        }

        impl Link<'_> {
            $(#[inline]
            pub fn $name(self, $($argument: $type),*) $(-> $result)? {
                self.host.$name(self.row, $($argument),*)
            })*

            pub fn declare(self, key: &'static str) -> Option<u64> {
                self.host.declare(key)
            }
        }
    };
}

imports! {
    blackboard::get(key: &str) -> Option<Value>;
    blackboard::set(key: &str, value: &Value, lifetime: Option<u32>);
    blackboard::remove(key: &str);
    world::block(at: Vec3) -> Option<String>;
    world::light(at: Vec3) -> Option<u8>;
    world::can_see(start: Vec3, end: Vec3) -> bool;
    world::ray(start: Vec3, end: Vec3) -> Option<f64>;
    world::can_strike(other: u64) -> bool;
    world::nearby(radius: f64, kind: Option<&str>) -> Vec<u64>;
    world::inspect(other: u64, fact: &str) -> Option<Value>;
    world::is_a(other: u64, kind: &str) -> bool;
    world::find_blocks(radius: f64, names: &[String], unclaimed: bool) -> Vec<(Vec3, String)>;
    world::standing_spot(near: Vec3) -> Option<Vec3>;
    items::backpack() -> Vec<Stack>;
    items::equipped(other: Option<u64>, slot: u32) -> Option<Stack>;
    items::container(at: Vec3) -> Vec<Stack>;
    items::on_ground(radius: f64) -> Vec<(Vec3, Stack)>;
    items::describe(name: &str) -> (Vec<String>, Vec<(String, f64)>);
    log::write(level: log::Level, message: &str);
}
