-- Turns the table that a brain's file returns into what the interpreter runs: see `Program` in `interpreter.h`.

local codes = require("mobwright.codes")
local describe = require("mobwright.describe")
local make_mob = require("mobwright.mob")
local names = require("mobwright.names")
local native = require("mobwright.native")
local params = require("mobwright.params")
local reads = require("mobwright.reads")
require("mobwright")

local fail, numbered = names.fail, names.numbered

local MAX_NODES = 512

local PARTS = numbered({
    "name", "version", "goals", "keys", "facts", "params", "powers", "signals", "group", "data", "sensors", "filters",
    "planner", "probes", "hooks", "actions", "tree", "activities", "schedules", "movement", "extends", "remove",
})
local DATA_FIELDS = numbered({ "name", "version", "default", "migrate" })
-- Each property that takes a function, and what the manifest puts before `callback` and `reads` for it.
local CALLBACKS = {
    { "callback", "" },
    { "check", "check_" },
    { "lasts_while", "while_" },
    { "start", "start_" },
    { "stop", "stop_" },
    { "tick", "tick_" },
}
local HOST_KEYS = {
    { "target", "entity" },
    { "destination", "position" },
    { "last_known_target_pos", "position" },
    { "last_seen_pos", "position" },
    { "last_seen_velocity", "position" },
    { "last_seen_tick", "integer" },
}

---@class Item
---@field section string
---@field name string
---@field given table Its properties as they were written.
---@field written any The table or function whose line is given in a message about it.
---@field own table The properties that the SDK has worked out. False hides one that was given.

---@type Item[]
local items = {}

---@class Program
local program = {
    callbacks = {},
    callback_count = 0,
    goals = {},
    actions = {},
    keys = {},
    params = {},
    cooldowns = {},
    -- Of each source that the brain declares.
    types = {},
    plan_fields = numbered({
        "goal", "score", "urgency", "min_commit", "max_commit", "interruptible", "target", "destination", "reason",
    }),
    proposal_fields = numbered({ "action", "priority", "category" }),
    step_fields = numbered({ "failed", "blocked", "delegate" }),
    urgencies = numbered({ "low", "normal", "high", "emergency" }),
    categories = numbered({ "normal", "locked", "emergency" }),
    reasons = numbered(codes.REASONS),
    initial_state = native.encode({}),
}

---@param section string
---@param name any
---@param given table
---@param written any
---@param own? table
local function add(section, name, given, written, own)
    if type(name) ~= "string" then
        fail(written, "the name of a %s must be a string, not a %s", section, type(name))
    end
    if section ~= "node" and given[1] ~= nil then
        fail(written, "the %s `%s` has a value with no name; write each as `property = value`", section, name)
    end
    items[#items + 1] = { section = section, name = name, given = given, written = written, own = own or {} }
end

--- An item's properties, and where they were written. A value that is no table stands for the property `short`.
---@param value any
---@param short string?
---@param around table
---@param what string
---@return table, any
local function properties(value, short, around, what)
    if type(value) == "table" then
        return value, value
    elseif type(value) == "function" then
        return { [short == "tick" and "tick" or "callback"] = value }, value
    elseif short ~= "type" and short ~= "default" then
        fail(around, "%s must be a table, not a %s", what, type(value))
    end
    return { [short] = value }, around
end

---@param brain table
---@param part string
---@return table
local function table_part(brain, part)
    local given = brain[part]
    if given ~= nil and type(given) ~= "table" then
        fail(brain, "`%s` must be a table, not a %s", part, type(given))
    end
    return given or {}
end

--- The greatest index of a list, which must have no gaps: those are mostly misspelt variables.
---@param list table
---@param what string
---@return integer
local function length(list, what)
    local last, count = 0, 0
    for index in next, list do
        if math.type(index) == "integer" then
            last, count = math.max(last, index), count + 1
        end
    end
    if last ~= count then
        fail(list, "one of %s is nil", what)
    end
    return last
end

--- Visits the entries of a part: first those in a list, in their order, and then those under a name, in order of name.
---@param brain table
---@param part string
---@param short string?
---@param visit fun(name: string, given: table, written: any)
local function each(brain, part, short, visit)
    local entries = table_part(brain, part)
    for index = 1, length(entries, part) do
        local entry = entries[index]
        if type(entry) == "string" then
            visit(entry, {}, entries)
        else
            local given, written = properties(entry, nil, entries, "each of `" .. part .. "`")
            visit(given.name or part == "actions" and given.type or "", given, written)
        end
    end
    for _, name in ipairs(names.sorted(entries)) do
        visit(name, properties(entries[name], short, entries, "`" .. name .. "`"))
    end
end

---@param brain table
---@param part string
---@param section string
local function add_each(brain, part, section)
    each(brain, part, nil, function(name, given, written)
        add(section, name, given, written)
    end)
end

---@param brain table
local function declare_sources(brain)
    local types, key_count = program.types, 0
    local function declare_key(name, given, written)
        local holds = reads.TYPES[given.type] or fail(written, "%s", names.unknown("type", given.type, reads.TYPES))
        program.keys[name], key_count = holds + 8 * key_count, key_count + 1
        types[name], types["@written." .. name] = given.type, "integer"
        add("key", name, given, written)
    end
    each(brain, "keys", "type", declare_key)
    for _, key in ipairs(HOST_KEYS) do
        if not program.keys[key[1]] then
            declare_key(key[1], { type = key[2] }, brain)
        end
    end
    each(brain, "facts", "type", function(name, given, written)
        local holds = reads.TYPES[given.type] and given.type
        types["@game." .. name], types["@target.game." .. name] = holds, holds
        add("fact", name, given, written)
    end)
    each(brain, "params", "default", function(name, given, written)
        local holds, sent_as, reader = params.declare(name, given, written)
        program.params[name], types["@param." .. name] = reader, reads.TYPES[sent_as] and sent_as
        add("param", name, given, written, { type = holds, help = given.help or name })
    end)
    each(brain, "signals", nil, function(name, given, written)
        types["@heard." .. name] = "integer"
        add("signal", name, given, written)
    end)
    local goal_count = 0
    each(brain, "goals", nil, function(name, given, written)
        program.goals[name], goal_count = goal_count, goal_count + 1
        types["@penalty." .. name] = "number"
        add("goal", name, given, written)
    end)
end

---@param brain table
local function declare_data(brain)
    local data = brain.data
    names.check_fields("`data`", data, DATA_FIELDS)
    local version, default = data.version or 0, table_part(data, "default")
    program.types["@data"], program.initial_data = "bytes", native.encode(default)
    add("data", data.name or brain.name, { version = version }, data)

    --- The new table, or else why there can be none.
    function program.migrate(stored, from_version)
        if from_version ~= version then
            if not data.migrate then
                return ("`data` has no `migrate` to take version %d to %d"):format(from_version, version)
            end
            local migrated, why = data.migrate(stored, from_version)
            if type(migrated) ~= "table" then
                return tostring(why or "`migrate` returned no table")
            end
            stored = migrated
        end
        local filled = {}
        for _, fields in ipairs({ default, stored }) do
            for key, value in next, fields do
                filled[key] = value
            end
        end
        return filled
    end
end

--- Lists the nodes level by level, which puts the root first. A goal's branch is named after the goal, so that an
--- add-on can replace it.
---@param brain table
local function add_nodes(brain)
    local tree, queue, taken = brain.tree, {}, {}
    local is_list = type(tree) == "table" and tree.type == nil and brain.extends
    for index, root in ipairs(is_list and tree or { tree }) do
        queue[index] = { node = root, around = brain }
    end
    for _, entry in ipairs(queue) do
        local node, written = entry.node, entry.node
        if type(node) == "string" then
            node, written = { type = "action", action = node }, entry.around
        elseif type(node) == "function" then
            node = { type = "custom", callback = node }
        elseif type(node) ~= "table" then
            fail(entry.around, "a node must be a table, an action's name or a function, not a %s", type(node))
        end
        local ancestor = entry.parent
        while ancestor do
            if ancestor.node == node then
                fail(node, "this node holds itself")
            end
            ancestor = ancestor.parent
        end
        local children = {}
        for index = 1, length(node, "this node's children") do
            children[index] = #queue
            queue[#queue + 1] = { node = node[index], around = node, parent = entry }
        end
        if #queue > MAX_NODES then
            fail(node, "the tree has more than %d nodes", MAX_NODES)
        end
        local name = node.name or type(node.goal) == "string" and not taken[node.goal] and node.goal or ""
        taken[name] = true
        add("node", name, node, written, { child = children })
    end
end

---@param item Item
local function add_callbacks(item)
    local given, own = item.given, item.own
    for _, property in ipairs(CALLBACKS) do
        local key, prefix = property[1], property[2]
        local callback = given[key]
        if type(callback) == "function" then
            local listed = type(given.reads) == "string" and { given.reads } or table_part(given, "reads")
            local sources, columns = reads.lay_out(callback, listed, program, item.section == "action")
            table.insert(program.callbacks, { callback, columns })
            own[key] = false
            own[prefix .. "callback"], own[prefix .. "reads"] = #program.callbacks, sources
        elseif callback ~= nil then
            fail(item.written, "`%s` must be a function, not a %s", key, type(callback))
        end
    end
end

---@param brain any
---@return Program
return function(brain)
    if type(brain) ~= "table" then
        error("the file must end by returning the brain, as in `return { name = ..., tree = ... }`", 0)
    end
    names.check_fields("a brain", brain, PARTS)
    if type(brain.name) ~= "string" then
        fail(brain, "the brain needs a `name`, which is a string")
    end
    declare_sources(brain)
    if brain.data ~= nil then
        declare_data(brain)
    end
    add_each(brain, "powers", "power")
    each(brain, "sensors", nil, function(name, given, written)
        add("sensor", name, given, written, { type = given.type or given.callback and "custom" or name })
    end)
    add_each(brain, "filters", "filter")
    add_each(brain, "probes", "probe")
    add_each(brain, "hooks", "hook")
    add_each(brain, "activities", "activity")
    add_each(brain, "schedules", "schedule")
    add_each(brain, "remove", "remove")
    local action_count = 0
    each(brain, "actions", "tick", function(name, given, written)
        program.actions[name], action_count = action_count, action_count + 1
        local is_custom = given.start or given.tick or given.stop
        if is_custom and given.type and given.type ~= "custom" then
            local advice = "give it a `cue`, or make it the delegate of a custom action"
            fail(written, "the action `%s` is built in, so it has no `start`, `tick` or `stop`; %s", name, advice)
        end
        add("action", name, given, written, { type = given.type or is_custom and "custom" or name })
    end)
    for _, part in ipairs({ "planner", "movement" }) do
        if brain[part] ~= nil then
            add(part, "", properties(brain[part], nil, brain, "`" .. part .. "`"))
        end
    end
    for _, part in ipairs({ "group", "extends" }) do
        if brain[part] ~= nil then
            add(part, brain[part], {}, brain)
        end
    end
    add_nodes(brain)
    for _, item in ipairs(items) do
        for _, value in next, item.given do
            program.callback_count = program.callback_count + (type(value) == "function" and 1 or 0)
        end
    end
    for _, item in ipairs(items) do
        add_callbacks(item)
    end

    function program.describe(with_places)
        return brain.name, tostring(brain.version or ""), describe(items, with_places)
    end
    program.mob, program.fields = make_mob(program)
    return program
end
