-- An add-on that makes a mob play dead while it is badly hurt. `mobwright check project` lists what it can build on.

local mw = require("mobwright")

-- Its branch competes with the tree of the brain that it extends, and the higher priority wins.
---@type mw.Brain
return {
    name = "follower",
    extends = "project",
    actions = { play_dead = { type = "idle", priority = 80 } },
    tree = mw.provided({ test = "health_at_most", limit = 0.5 }, "play_dead"),
}
