-- The part of the tour that takes several mobs: parameters, powers, signals and groups. `band.js` does the same.

local mw = require("mobwright")
local say = require("say")

local NEST = { x = 6.5, y = 1, z = 4.5 }
local LOOKOUT = { x = 4.5, y = 3, z = 10.5 }

local function show_params(mob)
    local prey, odds, route = mob:param("prey"), mob:param("odds"), mob:param("route")
    say("params", mob:param("bold"), mob:param("fuse"), mob:param("range"), mob:param("den").z, #prey, prey[#prey],
        #odds, odds[#odds] or 0, #route, route[#route].x)
end

local function show_group(mob)
    local caller = mob:get("caller")
    say("group", mob.group, mob.group_size or 0, mob.is_leader, mob:get("order"), mob:is_alive(caller))
end

local function show_signals(mob)
    local chief = mob.group_leader
    say("alarm", mob:heard("alarm"), mob:get("caller") == chief, mob:get("scene").x, mob:get("threat"))
    for _, heard in ipairs(mob:signals()) do
        say("heard", heard.name, heard.tick, heard.sender == chief, heard.place.z, heard.about ~= nil, heard.number or -1)
    end
    local shares_prey = mob:inspect(chief, "target") == mob:nearby(16, "player")[1]
    say("chief", mob:inspect(chief, "rank"), mob:inspect(chief, "active_goal"), shares_prey)
end

-- What each role does on each tick.
local ROLES = {
    chief = {
        [1] = function(mob)
            local player = mob:nearby(16, "player")[1]
            show_params(mob)
            mob:cue("hush")
            mob:cue("roar", true, -3, 0.5, "grr é", NEST, mw.entity(player))
            mob:signal("alarm", { radius = 8, about = player, number = 2.5 })
            mob:set("order", "charge")
            mob:set("rank", 3)
        end,
        [2] = function(mob) mob:signal("psst", { to = mob:nearby(16, "guard")[1] }) end,
        [3] = function(mob) mob:signal("rally", { to = "group", number = 0 }) end,
        [5] = function(mob)
            local keys = { rank = 1, caller = mob.id }
            local params = { role = "child", fuse = 9, odds = { 1, 0.75 }, route = { NEST } }
            mob:spawn({ kind = "lamb", at = NEST, brain = "tour", group = "young", keys = keys, params = params })
        end,
        [8] = function(mob) mob:teleport(mob:standing_spot(LOOKOUT)) end,
        [9] = function(mob)
            mob:set_block({ x = 5, y = 1, z = 10 }, "dirt")
            mob:break_block({ x = 3, y = 1, z = 10 })
            mob:become("creeper")
        end,
        [10] = function(mob)
            mob:blast(mob:param("bold"))
            mob:despawn()
        end,
    },
    mate = {
        [4] = function(mob)
            show_signals(mob)
            show_group(mob)
            mob:leave_group()
        end,
        [6] = function(mob)
            show_group(mob)
            mob:join_group(mob:start_group())
        end,
        [12] = show_group,
    },
    child = {
        [7] = function(mob)
            show_params(mob)
            show_group(mob)
            say("child", mob:get("rank"))
        end,
    },
}

local keys = {
    order = { type = "text", shared = true },
    rank = { type = "integer", persistent = true, public = true },
    caller = "entity",
    scene = "position",
    intruder = "entity",
    threat = "number",
    doorway = "position",
}

-- What a mob does while the key of that name is true.
local errands = {}
for key, child in pairs({
    follows = "follow",
    patrols = "patrol",
    paces = "pace",
    leaps = "leap",
    shuns = "keep_distance",
    slams = mw.steps({ "wind_up", "slam", commits = true }),
}) do
    keys[key] = "bool"
    errands[#errands + 1] = mw.provided({ test = "is_true", key = key }, child)
end

return {
    name = "tour",
    params = {
        role = { default = "", help = "What it does in the band" },
        band = "",
        bold = true,
        fuse = { type = "integer", default = 4, min = 1 },
        range = { default = 16, min = 0, max = 64 },
        den = { default = NEST },
        prey = { default = { "players" } },
        odds = { type = "numbers", default = {} },
        route = { default = { NEST, LOOKOUT } },
    },
    powers = {
        "despawn",
        "teleport",
        "blast",
        spawn = { kind = "lamb", brain = "tour" },
        become = { kind = "creeper" },
        blocks = { block = "dirt" },
    },
    group = mw.param("band"),
    keys = keys,
    signals = {
        "psst",
        "rally",
        alarm = { sender = "caller", place = "scene", about = "intruder", number = "threat", memory = 50, wakes = true },
    },
    sensors = { doorway = { key = "doorway" }, common_sense = { leaves_hazards = false } },
    hooks = {
        play = function(mob)
            local act = (ROLES[mob:param("role")] or {})[mob.tick]
            return act and act(mob)
        end,
    },
    actions = {
        "leap",
        "keep_distance",
        follow = { start_beyond = 3, spreads = false },
        patrol = { route = mw.param("route"), pause = 0 },
        pace = { type = "patrol", route = { { x = 30.5, y = 1, z = 4.5 }, { x = 36.5, y = 1, z = 4.5 } } },
        wind_up = { type = "wait", duration = mw.param("fuse") },
        slam = { type = "game", verb = "slam", with = { times = 2 }, from = { reach = mw.param("range"), rank = "rank" } },
    },
    tree = mw.fallback(errands),
}
