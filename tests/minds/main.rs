//! Goal lists, activities, add-ons and action planning, the stock brains and recipes that use them, and the
//! inspector's account of them, through real components.

mod add_ons;
mod clutter;
mod deeds;
mod forager;
mod goal_lists;
mod inspector;
mod mobs;
mod playermob;
mod reads;
mod recipes;
mod stage;
mod villager;
