---@meta _
-- For the Lua language server: the names that Luanti adds to LuaJIT.

---@class vector
---@field x number
---@field y number
---@field z number

---@class ObjectRef
---@field [string] function

---@type any, any, any, any
core, vector, doors, ItemStack = nil, nil, nil, nil

DIR_DELIM = "/"

---@type function, function, function, function
string.split, table.copy, table.indexof, table.insert_all = nil, nil, nil, nil
