-- A player can leave a world and open another in one process, so all must be freed with the Lua state: leave.lua MODS.
-- A server cannot show that, so this runs the mod in plain LuaJIT, with a `core` that does nothing.
local ffi = require("ffi")

local function play()
    local on_loaded
    local function nothing() return nil end
    local engine = setmetatable({
        settings = { get = nothing, get_bool = nothing },
        registered_items = {},
        registered_nodes = {},
        request_insecure_environment = function() return _G end,
        get_current_modname = function() return "mobwright" end,
        get_modpath = function(name) return arg[1] .. "/" .. name end,
        get_dir_list = function() return {} end,
        get_item_group = function() return 0 end,
        register_on_mods_loaded = function(callback) on_loaded = callback end,
    }, { __index = function() return nothing end })
    rawset(_G, "core", engine)
    rawset(_G, "DIR_DELIM", "/")
    rawset(_G, "vector", { new = function(x, y, z) return { x = x, y = y, z = z } end, length = function() return 0 end })
    rawset(string, "split", function() return {} end)
    dofile(arg[1] .. "/mobwright/init.lua")
    mobwright.register_mob("mobwright:zombie", { brain = "zombie" })
    on_loaded()
end

play()
local C = ffi.load(arg[1] .. "/mobwright/lib/libmobwright." .. (ffi.os == "OSX" and "dylib" or "so"))
assert(C.mw_live_objects() == 3, "there should be an engine, a host and a brain")
rawset(_G, "core", nil)
rawset(_G, "mobwright", nil)
jit.flush()
collectgarbage()
assert(C.mw_live_objects() == 0, "something was not freed")
print("ok: leaving a world frees its host")
