-- Converts keys' values and parameters between Lua and the host.

local import = ...
local ffi, library, world = import("ffi"), import("library"), import("world")
local C = library.C

local values = {}

---@param value any
---@return boolean
local function is_position(value)
    return type(value) == "table" and type(value.x) == "number" and type(value.y) == "number" and type(value.z) == "number"
end

---@param value any
---@return boolean
local function is_whole(value)
    return type(value) == "number" and value % 1 == 0 and math.abs(value) < 2 ^ 53
end

---@param value any An mw_value.
---@return any
function values.from_host(value)
    local body = value.type == C.MW_TYPE_ENTITY and world.by_handle[tonumber(value.entity)]
    if value.type == C.MW_TYPE_BOOL then
        return value.boolean
    elseif value.type == C.MW_TYPE_INTEGER or value.type == C.MW_TYPE_NUMBER then
        return value.number
    elseif value.type == C.MW_TYPE_TEXT then
        return ffi.string(value.text)
    elseif value.type == C.MW_TYPE_POSITION then
        return library.from_host(value.position)
    end
    return body and body.object or nil
end

--- An mw_value, or nil if there is none for that.
---@param value any
---@return any
function values.to_host(value)
    local fields = type(value) == "boolean" and { type = C.MW_TYPE_BOOL, boolean = value }
        or is_whole(value) and { type = C.MW_TYPE_INTEGER, integer = value }
        or type(value) == "number" and { type = C.MW_TYPE_NUMBER, number = value }
        or type(value) == "string" and { type = C.MW_TYPE_TEXT, text = value }
        or is_position(value) and { type = C.MW_TYPE_POSITION, position = library.to_host(value) }
        or world.by_object[value] and { type = C.MW_TYPE_ENTITY, entity = world.handle_of(value) }
    return fields and ffi.new("mw_value", fields) or nil
end

---@param list table
---@param element_type "string"|"number"|"position"
---@return boolean
function values.is_list_of(list, element_type)
    for key, element in pairs(list) do
        if type(key) ~= "number" or (is_position(element) and "position" or type(element)) ~= element_type then
            return false
        end
    end
    return true
end

---@param value any
---@param declared? integer The type that the brain gives it, which tells what an empty list is.
---@return table?
local function param(value, declared)
    if type(value) == "boolean" then
        return { type = C.MW_PARAM_TYPE_BOOL, boolean = value }
    elseif is_whole(value) then
        return { type = C.MW_PARAM_TYPE_INTEGER, integer = value }
    elseif type(value) == "number" then
        return { type = C.MW_PARAM_TYPE_NUMBER, number = value }
    elseif type(value) == "string" then
        return { type = C.MW_PARAM_TYPE_TEXT, text = value }
    elseif is_position(value) then
        return { type = C.MW_PARAM_TYPE_POSITION, position = library.to_host(value) }
    elseif type(value) ~= "table" then
        return nil
    elseif next(value) == nil and (declared == C.MW_PARAM_TYPE_NUMBERS or declared == C.MW_PARAM_TYPE_POSITIONS) then
        return { type = declared }
    elseif values.is_list_of(value, "string") then
        return { type = C.MW_PARAM_TYPE_TEXTS, texts = library.texts(value) }
    elseif values.is_list_of(value, "number") then
        return { type = C.MW_PARAM_TYPE_NUMBERS, numbers = library.array("double", value), count = #value }
    elseif values.is_list_of(value, "position") then
        local points = {}
        for index, pos in ipairs(value) do
            points[index] = library.to_host(pos)
        end
        return { type = C.MW_PARAM_TYPE_POSITIONS, positions = library.array("mw_vec3", points), count = #points }
    end
end

--- Passes parameters to `call`, as an array, its stride and its length, and gives the outcome as `library.try` does.
---@param given table<string, any>
---@param declared table<string, integer>
---@param call fun(array: any, stride: integer, count: integer): ffi.cdata*
---@return boolean?
---@return string?
function values.with_params(given, declared, call)
    local list = {}
    for name, value in pairs(given) do
        local fields = type(name) == "string" and param(value, declared[name])
        if not fields then
            return nil, ("the parameter `%s` must be a boolean, a number, text, a position, or a list of one of the last three")
                :format(tostring(name))
        end
        fields.name, list[#list + 1] = name, fields
    end
    return library.try(call(library.array("mw_param", list), ffi.sizeof("mw_param"), #list))
end

return values
