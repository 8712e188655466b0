-- Does what the key "order" says, at "spot".

local mw = require("mobwright")

local ORDERS = {
    go = function(mob, spot) mob:set("destination", spot) end,
    fetch = function(mob, spot) mob:set("loot", spot) end,
    count = function(mob)
        mob.data.count = mob.data.count + 1
        mob:set("count", mob.data.count)
    end,
    cue = function(mob) mob:cue("say", "<red>boo") end,
    equip = function(mob) mob:equip("mainhand", "iron_sword") end,
    stow = function(mob) mob:equip("mainhand") end,
    drop = function(mob, spot) mob:drop("iron_sword", 1, spot) end,
    harvest = function(mob, spot) mob:harvest(spot) end,
    trade = function(mob) mob:trade(mob:nearby(10, "armor_stand")[1], "head") end,
    teleport = function(mob, spot) mob:teleport(spot) end,
    build = function(mob, spot) mob:set_block(spot, "bricks") end,
    spawn = function(mob, spot) mob:spawn({ kind = "husk", at = spot, brain = "zombie" }) end,
    become = function(mob) mob:become("pig") end,
    lamb = function(mob, spot) mob:spawn({ kind = "lamb", at = spot }) end,
    grow = function(mob) mob:become("sheep") end,
    blast = function(mob) mob:blast(true) end,
    despawn = function(mob) mob:despawn() end,
}

local function obey(mob)
    local order = mob:get("order")
    if order then
        mob:remove("order")
        mob:remove("loot")
        ORDERS[order](mob, mob:get("spot"))
    end
end

return {
    name = "puppet",
    keys = { order = "text", spot = "position", loot = "position", count = "integer" },
    data = { default = { count = 0 } },
    movement = { opens_doors = true },
    powers = {
        "teleport", "blast", "despawn",
        blocks = { block = "bricks" },
        spawn = { kind = { "husk", "lamb" }, brain = "zombie" },
        become = { kind = { "pig", "sheep" } },
    },
    hooks = { obey = obey },
    actions = { move_to = {}, pick_up = { at = "loot" }, use_item = { min_charge = 5, ammo = "arrow" } },
    tree = mw.fallback({
        mw.provided({ test = "has", key = "target" }, "use_item"),
        mw.provided({ test = "has", key = "loot" }, "pick_up"),
        mw.provided({ test = "has", key = "destination" }, "move_to"),
    }),
}
