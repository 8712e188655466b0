-- Eats grass and runs when it is hurt. It follows a player who holds its treat, or who has lately right-clicked it.

local mw = require("mobwright")

---@param mob mw.Mob
local function look_for_treats(mob)
    for _, player in ipairs(mob:nearby(10, "players")) do
        if mob:inspect(player, "@mainhand") == mob:param("treat") then
            mob:set("friend", player, 30)
            return
        end
    end
end

---@param mob mw.Mob
local function graze(mob)
    local meal, bites = mob:get("meal"), mob.state.bites or 0
    if not meal or mob.outcome == "failed" then
        return { failed = mob.outcome_reason or "target_lost" }
    elseif bites == 0 and mob.outcome ~= "success" then
        return { delegate = "approach" }
    elseif bites == 0 then
        mob:cue("graze")
    elseif bites == 3 then
        mob:break_block(meal)
        return "success"
    end
    mob.state.bites = bites + 1
end

---@type mw.Brain
return {
    name = "grazer",
    params = {
        food = { default = { "grass" }, help = "The nodes or groups that it eats" },
        treat = { default = "farming:wheat", help = "The item that it follows" },
        flee_speed = { default = 2, min = 0.01, max = 3, help = "Its speed when it runs away" },
    },
    powers = { "blocks" },
    keys = { enemy = "entity", friend = "entity", meal = "position" },
    signals = { rightclick = { sender = "friend", memory = 400 } },
    sensors = {
        hurt_by = { key = "enemy" },
        nearest_block = { key = "meal", block = mw.param("food"), range = 6, every = 40 },
        treats = look_for_treats,
    },
    actions = {
        flee = { list = "goals", number = 1, flag = "move", present = "enemy", from = "enemy", speed = mw.param("flee_speed") },
        swim = { list = "goals", number = 2, flag = "move", present = "@in_water" },
        follow = {
            list = "goals", number = 3, flag = "move", present = "friend", while_required = true,
            who = "friend", start_beyond = 3, speed = 2,
        },
        graze = {
            list = "goals", number = 4, flag = "move", present = "meal",
            tick = graze, every = 10, cooldown = 600, rest = 200,
        },
        wander = { list = "goals", number = 5, flag = "move", radius = 6, avoids_water = true },
        approach = { type = "move_to", to = "meal", arrive_within = 1.6 },
    },
}
