-- Getting there, with the engine's physics.

local kit, scenes = ...

local HUNTER = "mobwright_mobs:hunter"

kit.mob("zombie", { brain = "zombie", damage = 3, view_range = 40, collide_with_objects = false, attack_type = "dogfight" })
kit.mob("hopper", { brain = "zombie", damage = 1, stepheight = 0.6 })
kit.mob("wasp", { brain = "zombie", damage = 1, fly = true, collisionbox = { -0.3, 0, -0.3, 0.3, 0.6, 0.3 } })
kit.mob("pike", {
    brain = "zombie", damage = 1, fly = true, fly_in = "default:water_source", collisionbox = { -0.3, 0, -0.3, 0.3, 0.5, 0.3 },
})

local function ground_at(x, z)
    for y = 47, -15, -1 do
        if core.get_item_group(core.get_node(vector.new(x, y, z)).name, "crumbly") > 0 then
            return vector.new(x, y + 0.5, z)
        end
    end
end

scenes["a hunt on generated terrain"] = function()
    local x, z = -512, -128
    kit.load(vector.new(x - 32, -16, z - 32), vector.new(x + 31, 47, z + 31))
    core.add_entity(ground_at(x, z), "checks:prey")
    local zombies, lowest, highest = {}, math.huge, -math.huge
    for index = 1, 12 do
        local angle = index * math.pi / 6
        local pos = ground_at(x + math.round(18 * math.cos(angle)), z + math.round(18 * math.sin(angle)))
        lowest, highest = math.min(lowest, pos.y), math.max(highest, pos.y)
        zombies[index] = core.add_entity(pos, "checks:zombie")
    end
    assert(highest - lowest >= 4, "the ground is too flat to show anything")
    kit.await("10 of 12 zombies land a blow", 60, function()
        local count = 0
        for _, zombie in ipairs(zombies) do
            count = count + (kit.has_hit(zombie) == 3 and 1 or 0)
        end
        return count >= 10
    end)
end

--- A hut with prey in it, and a door in the middle of the wall that `turn` picks.
local function hut(door, turn)
    local arena = kit.arena()
    arena:fill(4, 1, 4, 10, 4, 10, "default:wood")
    arena:fill(5, 1, 5, 9, 3, 9, "air")
    local way = core.facedir_to_dir(turn)
    local pos = arena:at(7 - 3 * way.x, 1, 7 - 3 * way.z)
    core.set_node(pos, { name = door, param2 = turn })
    core.set_node(vector.offset(pos, 0, 1, 0), { name = "doors:hidden", param2 = turn })
    arena:add("checks:prey", 7 + 2 * way.x, 1, 7 + 2 * way.z)
    return arena:add(HUNTER, 13, 1, 2), pos
end

for turn = 0, 3 do
    scenes["a door, turned " .. turn] = function()
        local hunter, pos = hut(turn % 2 == 0 and "doors:door_wood_a" or "doors:door_wood_b", turn)
        kit.await_hit(hunter, 40)
        assert(doors.get(pos):state(), "the door is shut")
    end
end

scenes["a steel door stays shut"] = function()
    local hunter, pos = hut("doors:door_steel_a", 0)
    kit.sleep(12)
    assert(mobwright.get(hunter, "last_seen_tick") or mobwright.get(hunter, "last_known_target_pos"), "it never noticed the prey")
    assert(not kit.has_hit(hunter) and not doors.get(pos):state())
end

scenes["a ladder, up and down"] = function()
    local arena = kit.arena()
    arena:fill(6, 1, 6, 10, 7, 10, "default:stone")
    arena:fill(5, 1, 8, 5, 7, 8, "default:ladder_wood", 2)
    local prey, hunter = arena:add("checks:prey", 10, 8, 8), arena:add(HUNTER, 13, 1, 2)
    kit.await_hit(hunter, 40)
    local health = hunter:get_hp()
    prey:set_pos(arena:at(2, 0.5, 2))
    kit.await("it comes down", 40, function() return vector.distance(hunter:get_pos(), prey:get_pos()) < 2.5 end)
    kit.equal(hunter:get_hp(), health)
    kit.equal(prey:get_hp(), 10)
end

scenes["a pool"] = function()
    local arena = kit.arena()
    arena:fill(4, -2, 1, 10, 0, 14, "default:water_source")
    arena:add("checks:prey", 14, 1, 8)
    local hunter = arena:add(HUNTER, 1, 1, 8)
    kit.await("it swims", 30, function() return mobwright.get(hunter, "@in_water") end)
    kit.await_hit(hunter, 40)
end

scenes["a cave far below zero"] = function()
    local arena = kit.arena_at(vector.new(-20016, -20012, 20000))
    arena:fill(0, -4, 0, 15, 11, 15, "default:stone")
    arena:fill(1, 1, 1, 14, 2, 1, "air")
    for step = 1, 5 do
        arena:fill(14, step, 1 + step, 14, step + 2, 1 + step, "air")
    end
    arena:fill(14, 5, 6, 14, 6, 9, "air")
    arena:fill(2, 5, 9, 14, 6, 9, "air")
    arena:add("checks:prey", 2, 5, 9)
    local hunter = arena:add(HUNTER, 1, 1, 1)
    kit.await_hit(hunter, 40)
    kit.equal(mobwright.get(hunter, "@light"), 0)
end

scenes["a mob with a low step jumps"] = function()
    local arena = kit.arena()
    for step = 1, 3 do
        arena:fill(2 + 2 * step, step, 1, 14, step, 14, "default:stone")
    end
    arena:add("checks:prey", 13, 4, 8)
    kit.await_hit(arena:add("checks:hopper", 1, 1, 8), 40)
end

scenes["a way round lava"] = function()
    local arena = kit.arena()
    arena:fill(6, 0, 1, 8, 0, 11, "default:lava_source")
    arena:add("checks:prey", 13, 1, 2)
    local hunter = arena:add(HUNTER, 2, 1, 2)
    local health = hunter:get_hp()
    kit.await_hit(hunter, 40)
    kit.equal(hunter:get_hp(), health)
end

scenes["mobs in a heap come apart"] = function()
    local arena, hunters = kit.arena(), {}
    arena:add("checks:prey", 12, 1, 12)
    for index, height in ipairs({ 1, 1, 1, 3, 5 }) do
        hunters[index] = arena:add(HUNTER, 3, height, 3)
    end
    arena:add("checks:dummy", 3, 1, 12)
    hunters[#hunters + 1] = arena:add(HUNTER, 3, 3, 12)
    for _, hunter in ipairs(hunters) do
        kit.await_hit(hunter, 40)
    end
end

scenes["the manual's first mob"] = function()
    local arena = kit.arena()
    arena:add("checks:prey", 10, 1, 10)
    kit.equal(kit.await_hit(arena:add("mymobs:lurker", 4, 1, 4), 40), 2)
end

scenes["a flyer"] = function()
    local arena = kit.arena()
    -- With no roof it could wander out of the active map before it has seen its prey.
    arena:fill(0, 1, 0, 15, 11, 15, "default:glass")
    arena:fill(1, 1, 1, 14, 10, 14, "air")
    arena:fill(12, 7, 12, 12, 7, 12, "default:stone")
    arena:fill(7, 1, 1, 7, 6, 14, "default:stone")
    arena:add("checks:prey", 12, 8, 12)
    kit.await_hit(arena:add("checks:wasp", 2, 1, 2), 40)
end

scenes["the example flyer keeps aloft"] = function()
    local arena = kit.arena()
    local flyer = arena:add("mobwright_mobs:flyer", 8, 1, 8)
    kit.await("it takes off", 30, function() return flyer:get_pos().y > arena.origin.y + 2 end)
    kit.equal(select(2, flyer:get_animation()), 35)
end

scenes["a swimmer"] = function()
    local arena = kit.arena()
    arena:fill(1, -3, 1, 14, 0, 14, "default:water_source")
    arena:fill(7, -3, 1, 7, -1, 14, "default:stone")
    arena:add("checks:prey", 13, -3, 8)
    kit.await_hit(arena:add("checks:pike", 2, -3, 8), 40)
end
