-- Hunts what it can find, looks for what it has lost, and eats a golden apple when badly hurt. It gives the same events as
-- the Rust zombie.

local mw = require("mobwright")
local param = mw.param

-- Older sightings, in ticks, are not worth following.
local SIGHTING_LIFETIME = 100
local REACH = 2

local EAT = {
    goal = "eat_to_heal",
    score = 100,
    urgency = "emergency",
    min_commit = 10,
    max_commit = 100,
    reason = "badly hurt, with a golden apple",
}
local SEARCH = { goal = "investigate", score = 30, reason = "saw prey lately" }
local ROAM = { goal = "wander", score = 10, urgency = "low", reason = "nothing to do" }

--- The emergency probe: on the tick that this turns true, the planner is asked whatever it promised.
---@param mob mw.Mob
local function should_eat(mob)
    return mob.offhand == "golden_apple" and mob.health_fraction <= mob:param("eat_below") and not mob:cooldown("eat")
end

--- Offers all that makes sense now. The host takes off points for recent failures and commits the best.
---@param mob mw.Mob
local function plan(mob)
    local prey, seen = mob.target, mob:get("last_seen_tick")
    return should_eat(mob) and EAT,
        prey and { goal = "hunt_target", score = 50, target = prey, reason = "prey in range" },
        seen and mob.tick - seen <= SIGHTING_LIFETIME and SEARCH,
        ROAM
end

---@param mob mw.Mob
local function follow_target(mob)
    local position = mob.goal == "hunt_target" and mob.target_position
    if position then
        mob:set("destination", position)
    end
end

--- The custom node, asked on every tick of a hunt. A target behind a wall is not in reach, so it goes round.
---@param mob mw.Mob
local function hunt(mob)
    local distance = mob.target_distance
    if not distance then
        return nil
    elseif distance > REACH then
        return "chase"
    elseif not mob:cooldown("melee") then
        return "melee"
    end
    return not mob:can_strike(mob.target) and "chase"
end

---@type mw.Brain
return {
    name = "stalker",
    version = "0.2.0",
    goals = { { name = "wander", passive = true }, "investigate", "hunt_target", "eat_to_heal" },
    params = {
        range = { default = 24, min = 0, max = 64, help = "How far it notices a target" },
        prey = { default = { "players", "villagers", "iron_golem" }, help = "The kinds or tags that it hunts" },
        prey_on_land = { default = { "baby_turtle" }, help = "Those that it hunts only out of water" },
        chase_speed = { default = 1.15, min = 0.01, max = 3, help = "Its speed in a chase" },
        windup = { type = "integer", default = 6, min = 1, max = 1e6, help = "Ticks before a blow lands" },
        melee_cooldown = { type = "integer", default = 20, min = 0, max = 1e6, help = "Ticks from a blow to the next windup" },
        eat_below = { default = 0.4, min = 0, max = 1, help = "The share of health at which it eats" },
        eat_cooldown = { type = "integer", default = 600, min = 1, max = 1e6, help = "Ticks between two meals" },
        wander_speed = { default = 1, min = 0.01, max = 3, help = "Its speed on a stroll" },
        wander_radius = { default = 10, min = 1, max = 64, help = "How far it strolls at a time" },
        investigate_speed = { default = 1.1, min = 0.01, max = 3, help = "Its speed on the way to look into something" },
    },
    sensors = {
        { type = "target", range = param("range"), kind = param("prey"), kind_on_land = param("prey_on_land") },
    },
    probes = { should_eat = should_eat },
    planner = plan,
    hooks = { follow_target = { every = 5, callback = follow_target } },
    actions = {
        idle = {},
        wander = { speed = param("wander_speed"), radius = param("wander_radius") },
        investigate = { speed = param("investigate_speed"), max_age = SIGHTING_LIFETIME },
        chase = { type = "move_to", speed = param("chase_speed") },
        melee = {
            type = "timed_attack",
            reach = REACH,
            windup = param("windup"),
            cooldown = param("melee_cooldown"),
        },
        eat = { type = "use_item", priority = 90, hand = "offhand", cooldown = param("eat_cooldown") },
    },
    tree = mw.selector({
        mw.action("idle", { name = "idle" }),
        mw.when("wander", "wander"),
        mw.when("investigate", mw.provided({ test = "has", key = "last_seen_tick" }, "investigate")),
        mw.when("eat_to_heal", "eat"),
        mw.when("hunt_target", mw.custom({ name = "hunt", callback = hunt, uses = { "melee", "chase" } })),
    }),
}
