-- Loads each mob's brain with its parameters and powers, and swaps it when its file changes.
--
-- Each kind of mob has a build of its own, which the host knows as "mod/mob". So a swap touches one kind, a saved mob
-- always finds a brain of its name, and a brain can name a sibling for its offspring as just "mob".

local import = ...
local ffi, library, world = import("ffi"), import("library"), import("world")
local definitions, values = import("definitions"), import("values")
local C, try, must = library.C, library.try, library.must

local brains = {}

local STOCK = core.get_modpath("mobwright") .. "/brains/"

---@class Build
---@field brain ffi.cdata*
---@field file string As the definition or the swap named it.
---@field param_types table<string, integer>
---@field source string What its files held when they were last looked at.

---@type table<Definition, Build>
local builds = {}

---@param def Definition
---@return string
local function name_of(def)
    return (def.name:gsub(":", "/"))
end

---@param def Definition
---@return string
local function folder_of(def)
    return core.get_modpath(def.mod) .. "/brains/"
end

---@param file string
---@return boolean
local function is_stock(file)
    return not file:find("%.")
end

---@param file string
---@return boolean
local function is_lua(file)
    return file:lower():find("%.lua$") ~= nil
end

---@param path string
---@return string?
local function contents(path)
    -- This `io` is the sandbox's, so a link that leads out of the mods raises an error.
    local is_allowed, file = pcall(io.open, path, "rb")
    if is_allowed and file then
        local text = file:read("*a")
        file:close()
        return text
    end
end

--- A brain's file and, for one in Lua, the modules in the folders below it. Luanti tells no file's time.
---@param def Definition
---@param file string
---@return string
local function source_of(def, file)
    local parts = {}
    local function add_modules(folder, depth)
        for _, name in ipairs(depth > 0 and core.get_dir_list(folder, false) or {}) do
            parts[#parts + 1] = is_lua(name) and contents(folder .. name) or nil
        end
        for _, name in ipairs(depth < 4 and core.get_dir_list(folder, true) or {}) do
            add_modules(folder .. name .. "/", depth + 1)
        end
    end
    parts[1] = not is_stock(file) and contents(folder_of(def) .. file) or nil
    if parts[1] and is_lua(file) then
        add_modules(folder_of(def), 0)
    end
    return table.concat(parts, "\0")
end

---@param def Definition
---@param file string
---@return string?
---@return string?
local function locate(def, file)
    if not file:find("^[%w_][%w_.-]*$") then
        return nil, ("a brain is named by its file alone, such as hunter.lua, in %s"):format(folder_of(def))
    end
    local path = is_stock(file) and STOCK .. file .. ".wasm" or folder_of(def) .. file
    if contents(path) then
        return path
    elseif is_stock(file) then
        local names = core.get_dir_list(STOCK, false)
        table.sort(names)
        return nil, ("there is no stock brain `%s`, only %s. Name a brain of your own with its ending, as in %s.lua")
            :format(file, table.concat(names, ", "):gsub("%.wasm", ""), file)
    end
    return nil, "cannot read " .. path
end

---@param brain ffi.cdata*
---@return table<string, integer>
local function param_types(brain)
    local count, stride, types = ffi.new("size_t[1]"), ffi.sizeof("mw_param"), {}
    must(C.mw_brain_params(brain, nil, stride, 0, count))
    local params = ffi.new("mw_param[?]", count[0] + 1)
    must(C.mw_brain_params(brain, params, stride, count[0], count))
    for index = 0, tonumber(count[0]) - 1 do
        types[ffi.string(params[index].name)] = tonumber(params[index].type)
    end
    return types
end

--- The definition's `params`, over what its Mobs Redo fields say. A brain from a swap gets only those that it offers.
---@param def Definition
---@param file string
---@param types table<string, integer>
---@return table<string, any>
local function params_for(def, file, types)
    local run = def.run_velocity and math.min(def.run_velocity / def.walk_velocity, 3)
    local params = {}
    for name, value in pairs({ range = def.view_range, reach = def.reach, chase_speed = run, flee_speed = run }) do
        params[name] = types[name] and value
    end
    for name, value in pairs(def.params) do
        if types[name] or file == def.brain then
            params[name] = value
        end
    end
    return params
end

--- The powers that the brain asks for, the definition allows and the server's owner grants.
---@param def Definition
---@param brain ffi.cdata*
---@return string[]
local function powers_for(def, brain)
    local info = library.struct("mw_brain_info")
    must(C.mw_brain_read(brain, info))
    -- No mod can change a setting whose name starts with "secure.".
    local setting = "secure.mobwright.powers." .. def.mod
    local allowed, powers, withheld = (core.settings:get(setting) or ""):lower():split("[,%s]+", false, -1, true), {}, {}
    for _, power in ipairs(library.list(info.powers)) do
        if not def.powers or table.indexof(def.powers, power) > 0 then
            table.insert(table.indexof(allowed, power) > 0 and powers or withheld, power)
        end
    end
    if withheld[1] then
        local cure = setting .. " = " .. table.concat(table.insert_all(allowed, withheld), ", ")
        core.log("warning", ("[mobwright] %s lacks a power. To grant it, put this in minetest.conf: %s"):format(def.name, cure))
    end
    return powers
end

---@param def Definition
---@param file string
---@return Build?
---@return string?
local function build(def, file)
    local path, problem = locate(def, file)
    if not path then
        return nil, problem
    end
    local source, made = source_of(def, file), ffi.new("mw_brain *[3]")
    local done
    done, problem = try(C.mw_brain_load_file(world.engine, world.host, name_of(def), path, made))
    local types = done and param_types(made[0])
    if types then
        done, problem = values.with_params(params_for(def, file, types), types, function(array, stride, count)
            return C.mw_brain_with_params(made[0], array, stride, count, made + 1)
        end)
    end
    if done then
        done, problem = try(C.mw_brain_with_powers(made[1], library.texts(powers_for(def, made[1])), made + 2))
    end
    C.mw_brain_free(made[0])
    C.mw_brain_free(made[1])
    if not done then
        return nil, problem
    end
    return { brain = ffi.gc(made[2], C.mw_brain_free), file = file, param_types = types, source = source }
end

--- Gives every mob of a kind the brain in this file, or none of them. It lasts until the server stops.
---@param def Definition
---@param file string
---@return integer? count
---@return string? problem
function brains.swap(def, file)
    local new, problem = build(def, file)
    if not new then
        return nil, problem
    end
    local count, done = ffi.new("size_t[1]"), true
    if builds[def] then
        done, problem = try(C.mw_swap(world.host, { brain = library.hold(name_of(def)) }, new.brain, count))
    end
    if done then
        done, problem = try(C.mw_add_brain(world.host, new.brain))
    end
    if not done then
        return nil, problem
    end
    builds[def] = new
    return tonumber(count[0])
end

--- Swaps, and says how it went.
---@param def Definition
---@param file string
---@return boolean
---@return string
function brains.swap_and_tell(def, file)
    local count, problem = brains.swap(def, file)
    if not count then
        return false, ("%s keeps its old brain: %s"):format(def.name, problem)
    end
    return true, ("%s now runs %s (%d active)"):format(def.name, file, count)
end

--- Loads the brain of every registered mob. A bad one stops the server from starting, as a mistake in a mod does.
function brains.load_all()
    for _, def in ipairs(definitions.list) do
        if def.brain then
            local count, problem = brains.swap(def, def.brain)
            if not count then
                error(("The brain of %s: %s"):format(def.name, problem), 0)
            end
        end
    end
end

--- Swaps in each brain whose files have changed.
function brains.look_for_changes()
    for _, def in ipairs(definitions.list) do
        local old = builds[def]
        local source = old and source_of(def, old.file)
        -- An editor may save by removing the file first.
        if old and source ~= old.source and source ~= "" then
            old.source = source
            local done, message = brains.swap_and_tell(def, old.file)
            world.announce(done and "action" or "warning", message)
        end
    end
end

---@param def Definition
---@return Build?
function brains.of(def)
    return builds[def]
end

--- Every brain, for an import to pick from.
---@return any
---@return integer
function brains.all()
    local list = {}
    for _, each in pairs(builds) do
        list[#list + 1] = each.brain
    end
    return library.array("mw_brain *", list), #list
end

return brains
