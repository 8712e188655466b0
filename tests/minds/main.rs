//! Goal lists, activities, add-ons and action planning, through real components.

mod add_ons;
mod clutter;
mod deeds;
mod forager;
mod goal_lists;
mod mobs;
mod past;
mod playermob;
mod reads;
mod recipes;
mod stage;
mod story;
mod trouble;
mod villager;
mod why_not;
