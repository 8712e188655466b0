-- Uses each part of the SDK, and logs what it finds. `tour.js` does the same.

local brain = require("band")
local mw = require("mobwright")
local say = require("say")

local CHEST = { x = 6.5, y = 1, z = 4.5 }
local DOOR = { x = 4.5, y = 1, z = 6.5 }
local CROP = { x = 2.5, y = 1, z = 4.5 }

local function show_keys(mob)
    local mood, count, word, calm = mob:get("mood"), mob:get("count"), mob:get("word"), mob:get("calm")
    say("keys", mood or 0, count, word, calm, mob:get("home").z, mob:get("loose"), mob:cooldown("nap") or 0)
end

local STOPS = { [3] = show_keys }

STOPS[1] = function(mob)
    show_keys(mob)
    say("facts", mob.kind, mob.health, mob.target_health, mob.target_in_sight, mob.goal_destination.x,
        mob.target_distance, mob:get("@game.rain") == 0.5)
    local first, second = math.random(), math.random()
    say("random", first ~= second and math.min(first, second) >= 0 and math.max(first, second) < 1)
end

STOPS[2] = function(mob)
    mob:set("mood", 0.25, 3)
    mob:set("count", -8)
    mob:set("word", "œuf")
    mob:set("calm", false)
    mob:set("home", CHEST)
    mob:set("loose", "y")
    mob:start_cooldown("nap", 5)
    show_keys(mob)
end

STOPS[4] = function(mob)
    local player = mob:nearby(10, "player")[1]
    say("world", mob:block_at(CROP), mob:inspect(player, "@kind"), mob:is_a(player, "players"), mob:can_see(CROP, CHEST))
    for _, item in ipairs({ "bread", "iron_sword", "shield" }) do
        mob:take(CHEST, item, 2)
    end
    mob:set_door(DOOR, true)
    mob:harvest(CROP)
    mob:claim("mine", CHEST)
    mob:pick_target("friend", { player })
end

STOPS[5] = function(mob)
    mob:equip("mainhand", "iron_sword")
    mob:equip("offhand", "shield")
    mob:drop("bread", 2, DOOR)
    mob:trade(mob:nearby(10, "armor_stand")[1], "head")
    mob:release(CHEST)
    mob:claim("mine", CROP)
    mob:crouch()
    mob:raise_shield()
    mob:record_failure("rest")
    mob:remove("loose")
end

STOPS[7] = function(mob)
    local head = mob:equipped("head").name
    say("deeds", mob.mainhand, mob.crouching, mob.shielding, head, mob:get("mine").x, mob:get("friend") == mob.target)
    local is_harvested = mob:block_at(CROP) ~= "wheat[age=7]"
    say("after", mob:get("mood") or 0, not mob:get("loose"), mob:get("@penalty.rest") > 0, is_harvested)
    mob:look_at(CHEST)
    mob:jump()
end

STOPS[8] = function(mob)
    say("moved", mob.position.y > 1, mob.facing.x > 0, mob:get("looks") > 5)
    assert(#mob:backpack() > 0 and #mob:container(CHEST) == 0 and mob:items_on_ground(8)[1].count == 2)
    assert(mob:light_at(CHEST) > 0 and mob:ray(mob.eye, { x = 2.5, y = -1, z = 4.5 }) > 0)
    assert(mob:can_strike(mob.target) and mob:find_blocks(8, "chest")[1].x == 6.5 and mob:standing_spot(CROP).y == 1)
    assert(mob:describe_item("iron_sword").numbers.damage > 0 and mob:distance_to(mob.position) == 0)
end

local function tour(mob)
    if mob:get("word") == "give up" then
        error("told to give up")
    elseif mob:get("count") and STOPS[mob.tick] then
        STOPS[mob.tick](mob)
    end
end

local KEYS = { mood = "number", count = "integer", word = "text", calm = "bool", mine = "position", friend = "entity" }
for name, holds in pairs(KEYS) do
    brain.keys[name] = holds
end
brain.keys.home = { type = "position", persistent = true }
brain.keys.looks = "integer"
brain.goals = { "rest", "work" }
brain.facts = { rain = "number" }
brain.sensors.target = { kind = { mw.param("prey") }, range = mw.param("range") }
brain.sensors.look = {
    every = 1,
    callback = function(mob)
        mob:set("looks", (mob:get("looks") or 0) + 1)
    end,
}
brain.filters = { sturdy = function(mob) return mob.target_health > 25 end }
brain.probes = { never = function() end }
brain.planner = function(mob)
    local work = { goal = "work", score = 7.5, urgency = "high", destination = CHEST, reason = "à l'œuvre" }
    return { mob:get("count") and work, { goal = "rest", score = 1 } }
end
brain.hooks.tour = tour
brain.actions.pause = { type = "look_at", duration = 2 }
brain.actions.chore = {
    rest = 100,
    start = function(mob) mob:log("start") end,
    tick = function(mob) return mob.outcome == "success" and { failed = "danger" } or { delegate = "pause" } end,
    stop = function(mob) say("stop", mob.outcome_reason == "danger" and mob:get("@run.outcome")) end,
}
local function is_time(mob)
    return mob.tick >= 10 and mob.tick < 13
end
local function chore()
    return { action = "chore", priority = 30, category = "locked" }
end
brain.tree = mw.fallback({ mw.when("work", mw.provided(is_time, chore)), brain.tree })
return brain
