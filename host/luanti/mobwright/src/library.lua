-- Loads the C library, and makes calling it safe from Lua.

local import = ...
local ffi = import("ffi")

-- Windows asks for its own separator in the path of a library.
local FOLDER = table.concat({ core.get_modpath("mobwright"), "lib", "" }, DIR_DELIM)
local FILE = FOLDER .. (({ OSX = "libmobwright.dylib", Windows = "mobwright.dll" })[ffi.os] or "libmobwright.so")
local CURE = "\nCopy the whole folder luanti/mobwright from Mobwright's release archive for this system (" .. ffi.os .. ", "
    .. ffi.arch .. ") into mods/. In a checkout, `make luanti` builds it as target/luanti/mobwright."

local header = io.open(FOLDER .. "mobwright_cdef.h") or error("Mobwright's library is not in " .. FOLDER .. CURE, 0)
ffi.cdef(header:read("*a"))
header:close()

local is_loaded, C = pcall(ffi.load, FILE)
if not is_loaded then
    error("Mobwright's library could not be loaded: " .. C .. CURE, 0)
end

local library = { C = C }

-- The collector does not follow C pointers, so what a struct points to is held here until the call has returned.
local held = {}

--- Keeps a value alive until the next `try` or `must`.
---@generic T
---@param value T
---@return T
function library.hold(value)
    held[#held + 1] = value
    return value
end

--- Turns a call's result into true, false for MW_NONE, or nil and a message.
---@param result ffi.cdata*
---@return boolean?
---@return string?
function library.try(result)
    if held[1] then
        held = {}
    end
    if result < 0 then
        return nil, ffi.string(C.mw_last_error())
    end
    return result == 0
end

--- The same, but an error is raised.
---@param result ffi.cdata*
---@param subject? string What the message starts with.
---@return boolean
function library.must(result, subject)
    local done, problem = library.try(result)
    if done == nil then
        error((subject or "Mobwright") .. ": " .. problem, subject and 0 or 2)
    end
    return done
end

--- A struct with these fields, and its `size` set.
---@param name string
---@param fields? table
---@return any
function library.struct(name, fields)
    local struct = ffi.new(name, library.hold(fields or {}))
    struct.size = ffi.sizeof(name)
    return struct
end

--- A held array of these elements.
---@param name string
---@param elements table
---@return any
function library.array(name, elements)
    -- One more, which stays zero: it ends a list of text, and stops LuaJIT from repeating a lone element.
    local array = ffi.new(name .. "[?]", #elements + 1)
    for index = 1, #elements do
        array[index - 1] = elements[index]
    end
    library.hold(elements)
    return library.hold(array)
end

---@param list string[]
---@return any
function library.texts(list)
    return library.array("const char *", list)
end

---@param pointer ffi.cdata*
---@return string?
function library.text(pointer)
    return pointer ~= nil and ffi.string(pointer) or nil
end

---@param pointers any Ends with NULL.
---@return string[]
function library.list(pointers)
    local list = {}
    while pointers ~= nil and pointers[#list] ~= nil do
        list[#list + 1] = ffi.string(pointers[#list])
    end
    return list
end

--- An array that grows. Calling it gives room for so many elements, and need not keep the old ones.
---@param name string
---@return fun(count: integer): any
function library.buffer(name)
    local capacity, array = -1, nil
    return function(count)
        if count > capacity then
            capacity = count * 2 + 16
            array = ffi.new(name .. "[?]", capacity)
        end
        return array
    end
end

-- Luanti centres a node on whole numbers, and the host puts its lowest corner there.

---@param pos vector
---@return table
function library.to_host(pos)
    return { x = pos.x + 0.5, y = pos.y + 0.5, z = pos.z + 0.5 }
end

---@param point any
---@return vector
function library.from_host(point)
    return vector.new(point.x - 0.5, point.y - 0.5, point.z - 0.5)
end

return library
