-- Flits about above the ground, and darts away from a player who comes near. It has no functions, so no Lua runs for it.

local mw = require("mobwright")

---@type mw.Brain
return {
    name = "flyer",
    params = {
        range = { default = 4, min = 1, max = 64, help = "How near it lets a player come" },
        flee_speed = { default = 2, min = 0.01, max = 3, help = "Its speed when it flies away" },
    },
    keys = { threat = "entity" },
    sensors = { nearest_entity = { key = "threat", kind = "players", range = mw.param("range") } },
    actions = {
        flee = { from = "threat", distance = 10, speed = mw.param("flee_speed") },
        wander = { radius = 8, min_height = 2, max_height = 5 },
    },
    tree = mw.fallback({ mw.provided({ test = "has", key = "threat" }, "flee"), "wander" }),
}
