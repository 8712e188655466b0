std = "lua54"
max_line_length = 130

files["bench/src/deciding"] = { std = "luajit" }
files["host/capi/tests"] = { std = "luajit" }
-- Annotations describe functions and do not implement them.
files["guest-sdk/lua/editor"] = { unused = false }

-- Luanti runs LuaJIT. The brains in its mods' folders are Lua 5.4, as everywhere.
local function adding(...)
    local fields = {}
    for _, name in ipairs({ ... }) do
        fields[name] = {}
    end
    return { fields = fields }
end
stds.luanti = {
    read_globals = {
        "DIR_DELIM", "ItemStack", "PcgRandom", "core", "doors", "mobs", "mobwright", "vector",
        math = adding("hypot", "round"), string = adding("split"), table = adding("copy", "indexof", "insert_all"),
    },
}
files["host/luanti"] = { std = "luajit+luanti" }
files["host/luanti/**/brains/**/*.lua"] = { std = "lua54" }
files["tests/releases/*/luanti/*/init.lua"] = { std = "luajit+luanti" }
files["host/luanti/mobwright/init.lua"] = { globals = { "mobwright" } }
files["host/luanti/annotations.lua"] = { ignore = { "12." } }
files["host/luanti/tests"] = { globals = { "core" } }
files["host/luanti/trial"] = { globals = { "core" } }
