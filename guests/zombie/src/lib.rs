//! The stock zombie, as a component. Its mind is a module of its own so that other brains can include it.

#[cfg(test)]
mod tests;
mod zombie;

mobwright_sdk::export_brain!(zombie::brain);
