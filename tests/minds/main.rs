//! Goal lists, activities, add-ons and action planning, through real components.

mod forager;
mod playermob;
mod villager;
