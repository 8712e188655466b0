-- A mob keeps its mind while it is not active.

local kit, scenes, after_restart = ...

local HOME = vector.new(3, -7.5, 11)

kit.mob("elder", { brain = "elder.lua" })

local function teach(arena)
    arena:fill(0, 0, 0, 15, 0, 15, "default:stone")
    local elder = arena:add("checks:elder", 8, 1, 8)
    assert(mobwright.set(elder, "told", "the well is dry") and mobwright.set(elder, "home", HOME))
    elder:set_hp(7)
    elder:get_luaentity().saved.owner = "sam"
    kit.await("it learns", 10, function() return mobwright.get(elder, "recalled") == "the well is dry" end)
    return elder
end

local function examine(arena, name)
    local elder = kit.await("it is back", 20, function() return arena:find(name)[1] end)
    kit.equal(kit.await("it thinks", 10, function() return mobwright.get(elder, "recalled") end), "the well is dry")
    kit.equal(mobwright.get(elder, "told"), nil)
    kit.equal(mobwright.get(elder, "home"), HOME)
    kit.equal(elder:get_hp(), 7)
    kit.equal(elder:get_luaentity().saved.owner, "sam")
    kit.equal(#arena:find(name), 1)
    return elder
end

scenes["an unloaded block"] = function()
    local arena = kit.arena_at(vector.new(-32, 1204, -32))
    local elder = teach(arena)
    kit.unload(arena:at(0, -4, 0), arena:at(15, 11, 15))
    kit.await("it is put away", 20, function() return not elder:get_pos() end)
    examine(kit.arena_at(arena.origin), "checks:elder")
end

scenes["a mob that release 0.2 stored"] = function()
    local arena, name = kit.arena(), "release_0_2:old_elder"
    local file = assert(io.open(core.get_modpath("release_0_2") .. "/elder.staticdata"))
    assert(core.add_entity(arena:at(8, 0.5, 8), name, file:read("*a")))
    file:close()
    kit.equal(examine(arena, name):get_properties().textures[1], "default_sand.png")
end

scenes["before a restart"] = function()
    teach(kit.arena_at(vector.new(16, 1204, 16)))
end

after_restart["a restart"] = function()
    examine(kit.arena_at(vector.new(16, 1204, 16)), "checks:elder")
end

after_restart["reload"] = function()
    local done, message = kit.command("reload")
    assert(done and message:find("checks:turncoat now runs zombie"), message)
end
