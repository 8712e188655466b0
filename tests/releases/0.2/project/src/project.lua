-- A mob that follows the nearest player, and otherwise wanders.

local mw = require("mobwright")

---@type mw.Brain
return {
    name = "project",
    -- What it notices. This one makes the nearest player its target.
    sensors = {
        target = { kind = "players", range = 12 },
    },
    -- What it can do.
    actions = {
        watch = { type = "look_at" },
        approach = { type = "move_to", to = "target", arrive_within = 1.5 },
        wander = { radius = 8 },
    },
    -- Which of those it does: the first that applies.
    tree = mw.fallback({
        mw.provided({ test = "target_within", limit = 2 }, "watch"),
        mw.provided({ test = "has", key = "target" }, "approach"),
        "wander",
    }),
}
