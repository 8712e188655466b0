-- Sets of names, and the messages for one that is not in its set.

local native = require("mobwright.native")

local names = {}

--- Numbers a list of names from 0.
---@param list string[]
---@return table<string, integer>
function names.numbered(list)
    local numbers = {}
    for index = 1, #list do
        numbers[list[index]] = index - 1
    end
    return numbers
end

--- The string keys of a table, in order.
---@param set table
---@return string[]
function names.sorted(set)
    local list = {}
    for name in next, set do
        if type(name) == "string" then
            list[#list + 1] = name
        end
    end
    table.sort(list)
    return list
end

---@param from string
---@param to string
---@return integer
local function edits(from, to)
    local row = {}
    for column = 0, #to do
        row[column] = column
    end
    for line = 1, #from do
        local diagonal, letter = row[0], from:byte(line)
        row[0] = line
        for column = 1, #to do
            local changed = diagonal + (letter == to:byte(column) and 0 or 1)
            diagonal = row[column]
            row[column] = math.min(changed, diagonal + 1, row[column - 1] + 1)
        end
    end
    return row[#to]
end

--- The first of the candidates that is the fewest edits from a name, if that is one or two.
---@param name string
---@param candidates string[]
---@return string?
local function nearest(name, candidates)
    local best, least = nil, 3
    for _, other in ipairs(candidates) do
        -- Most are passed over, since a mob has little fuel.
        local is_like = math.abs(#other - #name) < least and (other:byte() == name:byte() or other:byte(-1) == name:byte(-1))
        local distance = is_like and edits(name, other) or least
        if distance < least then
            best, least = other, distance
        end
    end
    return best
end

--- The message for a name that is not among the keys of `known`.
---@param what string
---@param name any
---@param known table
---@return string
function names.unknown(what, name, known)
    if type(name) ~= "string" then
        return ("a %s must be named by a string, not by %s"):format(what, tostring(name))
    end
    local all = names.sorted(known)
    local meant = nearest(name, all)
    local hint = meant and ("did you mean `%s`?"):format(meant)
        or #all == 0 and "the brain has none"
        or "there are: " .. table.concat(all, ", ")
    return ("unknown %s `%s`; %s"):format(what, name, hint)
end

--- The message for a global that has no value.
---@param name string
---@param locals table<string, true> Those of the running function and of its file.
---@return string
function names.unknown_variable(name, locals)
    if locals[name] then
        return ("the local `%s` is not in scope here; declare it above this line, and outside any block"):format(name)
    end
    local meant = nearest(name, names.sorted(locals)) or nearest(name, names.sorted(_G))
    return ("unknown variable `%s`"):format(name) .. (meant and ("; did you mean `%s`?"):format(meant) or "")
end

--- Raises an error at the line where a table or a function was written.
---@param culprit any
---@param message string
---@param ... any
function names.fail(culprit, message, ...)
    local place = native.place_of(culprit)
    error((place and place .. ": " or "") .. message:format(...), 0)
end

---@param what string
---@param name any
---@param known table<string, integer>
---@return integer
function names.index(what, name, known)
    return known[name] or error(names.unknown(what, name, known), 0)
end

--- Refuses a table with a field that is not in `known`.
---@param what string
---@param given any
---@param known table
function names.check_fields(what, given, known)
    if type(given) ~= "table" then
        error(("%s must be a table, not %s"):format(what, given == nil and "nil" or "a " .. type(given)), 0)
    end
    for name in next, given do
        if not known[name] then
            names.fail(given, "%s", names.unknown("field of " .. what, name, known))
        end
    end
end

return names
