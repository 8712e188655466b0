-- Roars when it finds prey, and follows it through doors, up ladders and across water.

local mw = require("mobwright")

---@param mob mw.Mob
local function roar(mob)
    if mob.target and not mob:cooldown("roar") then
        mob:cue("roar")
        mob:start_cooldown("roar", 300)
    end
end

--- Prey behind a wall is not in reach, so it goes round.
---@param mob mw.Mob
local function hunt(mob)
    local prey = mob.target
    if not prey then
        return nil
    elseif mob.target_distance > mob:param("reach") or not mob:can_strike(prey) then
        return "chase"
    end
    return mob:cooldown("strike") and "glare" or "strike"
end

---@type mw.Brain
return {
    name = "hunter",
    params = {
        range = { default = 16, min = 1, max = 64, help = "How far it notices prey" },
        prey = { default = { "players" }, help = "The kinds or tags that it hunts" },
        reach = { default = 2, min = 1.5, max = 5, help = "How far it strikes" },
        chase_speed = { default = 1.5, min = 0.01, max = 3, help = "Its speed in a chase" },
    },
    movement = { opens_doors = true },
    sensors = { target = { kind = mw.param("prey"), range = mw.param("range") } },
    hooks = { roar = { every = 10, callback = roar } },
    actions = {
        chase = { type = "move_to", to = "target", speed = mw.param("chase_speed") },
        strike = { type = "timed_attack", reach = mw.param("reach"), windup = 4 },
        glare = { type = "look_at", priority = 10, duration = 5 },
        investigate = {},
        wander = { radius = 8 },
    },
    tree = mw.fallback({
        mw.custom({ name = "hunt", callback = hunt, uses = { "chase", "strike", "glare" } }),
        mw.provided({ test = "has", key = "last_seen_tick" }, "investigate"),
        "wander",
    }),
}
