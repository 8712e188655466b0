-- Blows, clicks, harm, death and natural spawning.

local kit, scenes = ...

local GRAZER = "mobwright_mobs:grazer"

local function punch(victim, by, damage)
    victim:punch(by, 1, { full_punch_interval = 1, damage_groups = { fleshy = damage } }, vector.new(1, 0, 0))
end

scenes["a punch hurts, throws back and reaches the brain"] = function()
    local arena = kit.arena()
    arena:await_host()
    local grazer, bully = arena:add(GRAZER, 6, 1, 8), arena:add("checks:prey", 4, 1, 8)
    kit.sleep(0.3)
    punch(grazer, bully, 3)
    kit.equal(grazer:get_hp(), 5)
    coroutine.yield()
    assert(grazer:get_velocity().x > 3, "it was not thrown back")
    kit.await("it flees", 5, function() return mobwright.describe(grazer).action == "flee" end)
    kit.equal(mobwright.get(grazer, "enemy"), bully)
    kit.equal(mobwright.get(grazer, "@health"), 5)

    punch(grazer, bully, 5)
    kit.equal(mobwright.describe(grazer), nil)
    kit.equal(ItemStack(arena:find("__builtin:item")[1]:get_luaentity().itemstring):get_name(), "wool:white")
end

scenes["a right click reaches the brain"] = function()
    local arena = kit.arena()
    local grazer, friend = arena:add(GRAZER, 2, 1, 2), arena:add("checks:prey", 13, 1, 13)
    grazer:right_click(friend)
    kit.await("it follows", 20, function() return vector.distance(grazer:get_pos(), friend:get_pos()) < 3 end)
    kit.equal(mobwright.describe(grazer).action, "follow")
end

scenes["the grazer eats, and its cue plays"] = function()
    local arena = kit.arena()
    arena:fill(8, 0, 8, 8, 0, 8, "default:dirt_with_grass")
    arena:fill(8, 1, 8, 8, 1, 8, "default:grass_3")
    arena:await_host()
    local grazer = arena:add(GRAZER, 6, 1, 6)
    kit.await("it lowers its head", 60, function() return grazer:get_animation().x == 60 end)
    kit.await("the grass is gone", 10, function() return core.get_node(arena:at(8, 1, 8)).name == "air" end)
    local pos = grazer:get_pos()
    kit.await("it strolls on", 30, function() return vector.distance(grazer:get_pos(), pos) > 2 end)
end

kit.mob("vampire", { light_damage = 5 })

scenes["falls, lava and daylight hurt"] = function()
    local arena = kit.arena()
    arena:fill(12, 0, 12, 12, 0, 12, "default:lava_source")
    arena:fill(2, 0, 12, 2, 0, 12, "default:water_source")
    arena:fill(2, 8, 2, 2, 8, 12, "default:stone")
    local faller, diver = arena:add("checks:dummy", 2, 9, 2), arena:add("checks:dummy", 2, 9, 12)
    local bather, vampire = arena:add("checks:dummy", 12, 0, 12), arena:add("checks:vampire", 8, 1, 8)
    kit.sleep(3)
    arena:fill(2, 8, 2, 2, 8, 12, "air")
    kit.await("both come down", 10, function() return math.max(faller:get_pos().y, diver:get_pos().y) < arena.origin.y + 0.6 end)
    kit.sleep(1)
    -- The fall is worth 5. A busy server's long step can hide a part of it.
    assert(faller:get_hp() >= 95 and faller:get_hp() < 100, "the fall left " .. faller:get_hp())
    kit.equal(diver:get_hp(), 100)
    assert(bather:get_hp() < 100, "lava did no harm")
    kit.await("daylight kills", 10, function() return not vampire:get_pos() end)
end

core.register_node("checks:nest", { tiles = { "default_stone.png" } })
kit.mob("chick", { on_spawn = function(self) self.saved.is_hatched = true end })
mobwright.spawn({
    name = "checks:chick", nodes = { "checks:nest" }, interval = 1, chance = 1, active_object_count = 3, day_toggle = true,
})
mobwright.spawn({ name = "checks:vampire", nodes = { "checks:nest" }, interval = 1, chance = 1, max_light = 5 })

scenes["spawn rules"] = function()
    local arena = kit.arena()
    arena:fill(4, 0, 4, 8, 0, 8, "checks:nest")
    kit.await("chicks hatch", 20, function() return arena:find("checks:chick")[3] end)
    kit.sleep(3)
    kit.equal(#arena:find("checks:chick"), 3)
    kit.equal(#arena:find("checks:vampire"), 0)
    assert(arena:find("checks:chick")[1]:get_luaentity().saved.is_hatched)
end
