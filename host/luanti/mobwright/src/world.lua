-- The one host of a server, and the record of who is in it.

local import = ...
local ffi, library, nodes = import("ffi"), import("library"), import("nodes")
local C, must = library.C, library.must

--- A player or a mob. Positions are the host's, and of the feet; velocities are the engine's.
---@class Body
---@field object ObjectRef
---@field handle integer
---@field index integer Its place in `world.bodies`.
---@field feet number From the object's position up to its feet.
---@field def Definition A player has none.
---@field wx number With `wy` and `wz`, the velocity that it is to have. `vx`, `vy` and `vz` are the one that it has.
---@field footing number The height at which it last stood, swam or climbed.
---@field fall_distance number Of a fall that has just ended.
---@field [string] any

local world = {
    TICKS_A_SECOND = 20,
    -- The map ends at 31,007 up and down.
    SECTIONS_UP = 1940,
    -- The host's rule of the same name, which its paths keep to.
    SAFE_FALL = 3,
    -- The engine makes players fall at twice the setting.
    GRAVITY = math.max(4, math.min(120, 2 * (tonumber(core.settings:get("movement_gravity")) or 9.81))),
    --- Seconds that the mobs have lived since the server started.
    time = 0,
    timing = { steps = 0, library = 0, lua = 0 },
    ---@type Body[]
    bodies = {},
    ---@type table<integer, Body>
    by_handle = {},
    ---@type table<ObjectRef, Body>
    by_object = {},
}

local LOG_LEVELS = { [0] = "error", "warning", "action", "info" }

--- Logs a line, and shows it to the players who can do something about it.
---@param level string
---@param text string
function world.announce(level, text)
    core.log(level, "[mobwright] " .. text)
    for _, player in ipairs(core.get_connected_players()) do
        if core.check_player_privs(player, "mobwright") then
            core.chat_send_player(player:get_player_name(), "[mobwright] " .. text)
        end
    end
end

local level, line = ffi.new("mw_level[1]"), ffi.new("const char *[1]")

--- Passes on what brains have printed, and their faults.
function world.drain_log()
    while must(C.mw_next_log(level, line)) do
        core.log(LOG_LEVELS[tonumber(level[0])], "[mobwright] " .. ffi.string(line[0]))
    end
end

--- Makes the host, once every node, item and mob is registered.
---@param kinds Definition[]
function world.open(kinds)
    local engine, content, host = ffi.new("mw_engine *[1]"), ffi.new("mw_content *[1]"), ffi.new("mw_host *[1]")
    must(C.mw_keep_log(C.MW_LEVEL_INFO))
    must(C.mw_engine_new(nil, engine))
    must(C.mw_content_empty(content))
    nodes.add_to(content[0])
    for name, def in pairs(core.registered_items) do
        if name ~= "" then
            must(C.mw_content_add_item(content[0], library.struct("mw_item", { name = name, tags = nodes.tags(def) })))
        end
    end
    must(C.mw_content_add_kind(content[0], library.struct("mw_kind", {
        name = "player", width = 0.6, height = 1.7, speed = 0.2, tags = library.texts({ "players" }),
    })))
    for _, def in ipairs(kinds) do
        must(C.mw_content_add_kind(content[0], library.struct("mw_kind", {
            name = def.name,
            width = def.width,
            height = def.height,
            health = def.hp_max,
            speed = def.walk_velocity / world.TICKS_A_SECOND,
            melee = def.damage,
            tags = library.texts(def.tags),
            locomotion = "MW_LOCOMOTION_" .. def.locomotion:upper(),
            step = def.stepheight > 0 and def.stepheight or -1,
            jump = def.jump and 0 or -1,
            blast_radius = def.explosion_damage_radius,
            blast_damage = def.explosion_damage,
        })), "The mob " .. def.name)
    end

    must(C.mw_host_new(library.struct("mw_host_config", {
        content = content[0],
        bottom = -16 * world.SECTIONS_UP,
        layers = 32 * world.SECTIONS_UP,
        bodies = C.MW_BODIES_GAME,
        seed = tonumber(core.settings:get("mobwright.seed")) or os.time(),
    }), host))
    must(C.mw_content_free(content[0]))
    -- Luanti saves its entities after `on_shutdown`, so these must last until it closes the Lua state.
    world.engine, world.host = ffi.gc(engine[0], C.mw_engine_free), ffi.gc(host[0], C.mw_host_free)
    must(C.mw_set_rule(world.host, "day_length", 0))
    must(C.mw_set_rule(world.host, "night_light", 2))
    must(C.mw_set_rule(world.host, "gravity", world.GRAVITY / world.TICKS_A_SECOND ^ 2))
end

---@param body Body
function world.add(body)
    body.index = #world.bodies + 1
    world.bodies[body.index], world.by_handle[body.handle], world.by_object[body.object] = body, body, body
end

--- Forgets a body, but leaves its entity in the host.
---@param body Body
function world.forget(body)
    local moved = table.remove(world.bodies)
    if moved ~= body then
        world.bodies[body.index], moved.index = moved, body.index
    end
    world.by_handle[body.handle], world.by_object[body.object] = nil, nil
end

--- Takes a body out of the host too.
---@param body Body
function world.remove(body)
    world.forget(body)
    -- The host has dropped one that died or removed itself.
    C.mw_despawn(world.host, body.handle)
end

--- The host's handle of an object, or 0 for nobody.
---@param object? ObjectRef
---@return integer
function world.handle_of(object)
    local body = object and world.by_object[object]
    return body and body.handle or 0
end

--- Sends one mob a signal.
---@param body Body
---@param name string
---@param sender? ObjectRef
---@param number? number
---@return boolean?
---@return string?
function world.signal(body, name, sender, number)
    return library.try(C.mw_signal(world.host, library.struct("mw_signal_config", {
        name = name, to = body.handle, by = world.handle_of(sender), has_number = number ~= nil, number = number or 0,
    })))
end

return world
