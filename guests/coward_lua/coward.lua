-- Runs from players, and otherwise wanders. It gives the same events as the Rust coward.

local mw = require("mobwright")

local WANDER = { goal = "wander", score = 10, urgency = "low", reason = "nothing to fear" }

---@param mob mw.Mob
---@return mw.Plan
local function plan(mob)
    local threat = mob.target
    return threat and { goal = "flee", score = 50, target = threat, reason = "a player is near" } or WANDER
end

---@type mw.Brain
return {
    name = "coward",
    version = "0.2.0",
    goals = { { name = "wander", passive = true }, "flee" },
    params = {
        range = { default = 16, min = 1, max = 64, help = "How far it keeps from players" },
        flee_speed = { default = 1.2, min = 0.01, max = 3, help = "Its speed when it runs away" },
        wander_speed = { default = 1, min = 0.01, max = 3, help = "Its speed on a stroll" },
        wander_radius = { default = 10, min = 1, max = 64, help = "How far it strolls at a time" },
    },
    sensors = { { type = "target", range = mw.param("range"), kind = "players" } },
    planner = plan,
    actions = {
        idle = {},
        wander = { speed = mw.param("wander_speed"), radius = mw.param("wander_radius") },
        flee = { speed = mw.param("flee_speed"), distance = mw.param("range") },
    },
    tree = mw.selector({
        "idle",
        mw.when("wander", "wander"),
        mw.when("flee", mw.provided({ test = "has", key = "@target.id" }, "flee")),
    }),
}
