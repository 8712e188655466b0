-- The global table `mobwright`: all that other mods get. Only plain Lua values and objects pass through it.

local import = ...
local ffi, library, world, definitions = import("ffi"), import("library"), import("world"), import("definitions")
local brains, mobs, spawning, values = import("brains"), import("mobs"), import("spawning"), import("values")
local C, try = library.C, library.try

local api = { version = ffi.string(C.mw_version()) }

local NOT_A_MOB = "that is not an active Mobwright mob"

---@param is_right any
---@param usage string
local function expect(is_right, usage)
    if not is_right then
        error("Call it as mobwright." .. usage, 3)
    end
end

--- Takes an object, or the `self` of a callback.
---@param mob ObjectRef|table
---@return Body?
local function body_of(mob)
    local body = world.by_object[type(mob) == "table" and mob.object or mob]
    return body and body.def and body
end

---@param name string Such as "mymod:wolf".
---@param def table
function api.register_mob(name, def)
    expect(type(name) == "string" and type(def) == "table" and not world.host, "register_mob(name, definition), while mods load")
    -- A colon in front tells Luanti that the name may be another mod's. It is no part of the name.
    mobs.register(name, definitions.add(name:match("^:?(.*)"), def))
end

---@param rule table
function api.spawn(rule)
    expect(type(rule) == "table" and rule ~= api and not world.host, "spawn(rule), while mods load")
    spawning.add_rule(rule)
end

--- What a mob is doing: its `name`, `brain`, `goal`, `action`, `group` and `powers`.
---@param mob ObjectRef|table
---@return table?
function api.describe(mob)
    local body, info = body_of(mob), library.struct("mw_entity_info")
    if body and try(C.mw_entity_read(world.host, body.handle, info)) then
        local text = library.text
        return {
            name = text(info.name), brain = text(info.brain), goal = text(info.goal), action = text(info.action),
            group = text(info.group), powers = library.list(info.powers),
        }
    end
    return nil
end

--- Reads one of a mob's keys or facts.
---@param mob ObjectRef|table
---@param key string
---@return any
function api.get(mob, key)
    expect(type(key) == "string", "get(mob, key)")
    local body, value = body_of(mob), ffi.new("mw_value")
    if body and try(C.mw_get(world.host, body.handle, key, value)) then
        return values.from_host(value)
    end
    return nil
end

--- Writes one of a mob's keys.
---@param mob ObjectRef|table
---@param key string
---@param value any
---@return boolean?
---@return string?
function api.set(mob, key, value)
    local body, converted = body_of(mob), values.to_host(value)
    expect(type(key) == "string" and converted, "set(mob, key, value), with a boolean, number, text, position, mob or player")
    if not body then
        return nil, NOT_A_MOB
    end
    return try(C.mw_set(world.host, body.handle, key, converted))
end

--- Gives one mob its own values for some of its brain's parameters.
---@param mob ObjectRef|table
---@param params table<string, any>
---@return boolean?
---@return string?
function api.set_params(mob, params)
    expect(type(params) == "table", "set_params(mob, params)")
    local body = body_of(mob)
    if not body then
        return nil, NOT_A_MOB
    end
    local build = brains.of(body.def)
    return values.with_params(params, build and build.param_types or {}, function(array, stride, count)
        return C.mw_set_params(world.host, body.handle, array, stride, count)
    end)
end

---@param mob ObjectRef|table
---@param name string
---@param sender? ObjectRef
---@param number? number
---@return boolean?
---@return string?
function api.signal(mob, name, sender, number)
    expect(type(name) == "string" and (number == nil or type(number) == "number"), "signal(mob, name, sender, number)")
    local body = body_of(mob)
    if not body then
        return nil, NOT_A_MOB
    end
    return world.signal(body, name, sender, number)
end

--- Private to the benchmark in trial/: the `steps` so far, and the seconds spent in the `library` and in the mod's `lua`.
---@return table
function api._timing()
    return table.copy(world.timing)
end

return api
