//! How a brain's mobs get about.

use crate::properties::settings;

settings! {
    /// What a mob can do on a path, and what it would rather not. Costs are extra blocks a step.
    Movement {
        /// Plans through closed wooden doors, and opens them. Default false.
        opens_doors: bool,
        /// With `opens_doors`, waits at a closed door for the brain to open it: see `keys::DOOR_AHEAD`.
        doors_by_hand: bool,
        /// Crawls on walls and ceilings. Default false.
        crawls: bool,
        /// Swims. Default true.
        swims: bool,
        /// Climbs ladders. Default true.
        climbs: bool,
        /// The deepest drop that it takes. Default 3, the most that does not hurt.
        max_drop: u32,
        /// The cost of water.
        water_cost: f64,
        /// The cost of a closed door.
        door_cost: f64,
        /// The cost of a ladder.
        climb_cost: f64,
        /// The cost of a wall or a ceiling.
        crawl_cost: f64,
        /// The cost of a jump.
        jump_cost: f64,
        /// The cost of lava, fire and cactus. Without it they are never entered.
        hazard_cost: f64,
    }
}
