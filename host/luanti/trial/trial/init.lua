-- Gives Mobwright's stock zombie and a Mobs Redo monster the same body, the same starts and the same targets.

local SITES = {
    { name = "desert", x = -512, z = -128 },
    { name = "jungle", x = -256, z = -448 },
    { name = "coast", x = 700, z = -338 },
    { name = "lake", x = 80, z = -64 },
}

local function body(fields)
    local def = {
        type = "monster", hp_min = 20, hp_max = 20, damage = 1, reach = 2, view_range = 40,
        walk_velocity = 2.4, run_velocity = 2.76, collisionbox = { -0.3, 0, -0.3, 0.3, 1.7, 0.3 },
        visual = "mesh", mesh = "character.b3d", textures = { { "character.png" } },
        animation = { stand_start = 0, stand_end = 79, walk_start = 168, walk_end = 187, punch_start = 189, punch_end = 198 },
    }
    for name, value in pairs(fields) do
        def[name] = value
    end
    return def
end

mobwright.register_mob("trial:zombie", body({ brain = "zombie" }))
for name, pathfinding in pairs({ redo = false, redo_paths = 1 }) do
    mobs:register_mob("trial:" .. name, body({
        attack_type = "dogfight", attack_npcs = true, passive = false, pathfinding = pathfinding or nil, fear_height = 4,
    }))
end

local hits = {}
mobwright.register_mob("trial:target", {
    type = "npc", tags = { "players" }, _cmi_is_mob = true, fall_damage = false, textures = { "default_stone.png" },
    do_punch = function(_, hitter)
        hits[hitter] = true
        return false
    end,
})
core.register_on_punchplayer(function(_, hitter)
    hits[hitter] = true
    return true
end)
function core.calculate_knockback()
    return 0
end

local find_path, algorithm = core.find_path, nil
function core.find_path(from, to, distance, jump, drop, asked)
    return find_path(from, to, distance, jump, drop, algorithm or asked)
end

local ZOMBIE = { title = "Mobwright", mob = "trial:zombie" }
local REDO = { title = "Mobs Redo, as shipped", mob = "trial:redo_paths" }
local REDO_HELPED = {
    title = "Mobs Redo, handed the target, A*", mob = "trial:redo_paths", is_handed = true, algorithm = "A*_noprefetch",
}
local REDO_PLAIN = { title = "Mobs Redo, no pathfinding", mob = "trial:redo" }

local function say(format, ...)
    print("[trial] " .. format:format(...))
end

--- Runs so many seconds, with `each` after every step, and gives the number of steps.
local function play(seconds, each)
    local steps = 0
    while seconds > 0 do
        seconds, steps = seconds - coroutine.yield(), steps + 1
        if each then
            each()
        end
    end
    return steps
end

--- The top of the ground or the water in a column, if there is room to stand there.
local function surface(x, z)
    local function def(y)
        return core.registered_nodes[core.get_node(vector.new(x, y, z)).name]
    end
    for y = 44, -15, -1 do
        if def(y).groups.crumbly or def(y).groups.stone or def(y).groups.water then
            return not def(y + 1).walkable and not def(y + 2).walkable and vector.new(x, y + 0.5, z) or nil
        end
    end
end

--- Generates a site, keeps it active, and picks places from 10 to 25 nodes from its centre.
local function prepare(site, count)
    local low, high, is_done = vector.new(site.x - 48, -16, site.z - 48), vector.new(site.x + 48, 47, site.z + 48), false
    core.emerge_area(low, high, function(_, _, left) is_done = left == 0 end)
    while not is_done do
        play(0.1)
    end
    for x = low.x, high.x, 16 do
        for y = low.y, high.y, 16 do
            for z = low.z, high.z, 16 do
                assert(core.forceload_block(vector.new(x, y, z), true))
            end
        end
    end
    for x = site.x, site.x + 8 do
        site.centre = site.centre or surface(x, site.z)
    end
    local random = PcgRandom(42)
    site.starts = {}
    while #site.starts < count do
        local x, z = random:next(-25, 25), random:next(-25, 25)
        local distance = math.hypot(x, z)
        site.starts[#site.starts + 1] = distance >= 10 and distance <= 25 and surface(site.centre.x + x, site.z + z) or nil
    end
end

local function prepare_all(count)
    for _, site in ipairs(SITES) do
        prepare(site, count)
    end
    play(2)
    for _, site in ipairs(SITES) do
        site.target = core.add_entity(site.centre, "trial:target")
    end
end

--- Puts a contender's mobs at the first so many starts of some sites.
local function release(contender, sites, count, collide)
    local crowd = {}
    algorithm, hits = contender.algorithm, {}
    for _, site in ipairs(sites) do
        for index = 1, count do
            local object = assert(core.add_entity(site.starts[index], contender.mob))
            object:set_properties({ collide_with_objects = collide })
            crowd[object] = site
        end
    end
    return crowd
end

local function hand_targets(crowd)
    for object, site in pairs(crowd) do
        if object:get_luaentity() then
            object:get_luaentity():do_attack(site.target)
        end
    end
end

local function remove(objects)
    for object in pairs(objects) do
        if not object:is_player() then
            object:remove()
        end
    end
end

local parts = {}

function parts.reach()
    prepare_all(50)
    say("%-34s %7s %7s %7s %7s %7s", "Of 50, land a blow within 60 s", "desert", "jungle", "coast", "lake", "all")
    for _, contender in ipairs({ ZOMBIE, REDO, REDO_HELPED }) do
        local crowd, counts, total = release(contender, SITES, 50, false), { 0, 0, 0, 0 }, 0
        play(60, function()
            remove(hits)
            hand_targets(contender.is_handed and crowd or {})
        end)
        for object, site in pairs(crowd) do
            if hits[object] then
                counts[table.indexof(SITES, site)], total = counts[table.indexof(SITES, site)] + 1, total + 1
            elseif contender == ZOMBIE then
                print("Missed:", site.name, object:get_pos(), (mobwright.describe(object) or {}).action)
            end
        end
        say("%-34s %7d %7d %7d %7d %6.1f%%", contender.title, counts[1], counts[2], counts[3], counts[4], total / 2)
        remove(crowd)
    end
end

--- Milliseconds a step: the processor time of the whole server, then the mod's own Lua, then the library.
local function measure(seconds, each)
    local clock, before = os.clock(), mobwright._timing()
    local scale = 1000 / play(seconds, each)
    local after = mobwright._timing()
    return (os.clock() - clock) * scale, (after.lua - before.lua) * scale, (after.library - before.library) * scale
end

--- Has 500 mobs chase targets that move to one of the starts about every 5 seconds.
local function time_chase(contender, sites, collide)
    local crowd, steps, moving, seen = release(contender, sites, 500 / #sites, collide), 0, 0, 0
    local function chase()
        steps = steps + 1
        if steps % 50 == 0 then
            for _, site in ipairs(sites) do
                site.target:set_pos(site.starts[steps / 50])
            end
        elseif steps % 50 == 25 then
            for object in pairs(crowd) do
                local velocity = object:get_velocity()
                moving, seen = moving + (velocity and math.hypot(velocity.x, velocity.z) > 0.5 and 1 or 0), seen + 1
            end
        end
    end
    play(3, chase)
    local server, lua, library = measure(15, chase)
    for _, site in ipairs(sites) do
        assert(site.target:get_pos(), "a target has gone")
    end
    local title = contender.title .. (#sites == 1 and ", one site" or ", four sites") .. (collide and ", colliding" or "")
    say("%-50s %7.1f %7.1f %7.1f %6.0f%%", title, server, lua, library, 100 * moving / seen)
    remove(crowd)
end

function parts.cpu()
    prepare_all(500)
    play(5)
    say("%-50s %7s %7s %7s %7s", "Milliseconds a step, with 500 mobs", "server", "mod", "library", "moving")
    say("%-50s %7.1f %7.1f %7.1f", "No mobs but the targets", measure(5))
    for _, layout in ipairs({ { SITES, false }, { SITES, true }, { { SITES[1] }, false } }) do
        time_chase(ZOMBIE, unpack(layout))
        time_chase(REDO_PLAIN, unpack(layout))
    end
end

function parts.player()
    local site = SITES[1]
    prepare(site, 50)
    for _ = 1, 60 do
        site.target = site.target or play(1) and core.get_connected_players()[1]
    end
    assert(site.target, "no client has joined"):set_pos(site.centre)
    play(3)
    say("Of 50 that collide, land a blow on a real player within 60 s")
    for _, contender in ipairs({ ZOMBIE, REDO_HELPED }) do
        local crowd, count = release(contender, { site }, 50, true), 0
        play(60, function() hand_targets(contender.is_handed and crowd or {}) end)
        for object in pairs(crowd) do
            count = count + (hits[object] and 1 or 0)
        end
        say("%-34s %7d", contender.title, count)
        remove(crowd)
    end
end

local trial = coroutine.create(assert(parts[core.settings:get("trial.part")], "the parts are reach, cpu and player"))
core.register_globalstep(function(dtime)
    if coroutine.status(trial) ~= "dead" then
        assert(coroutine.resume(trial, dtime))
    else
        print("The trial is over")
        core.request_shutdown()
    end
end)
