-- The mob that every function is given: its methods, and the fields that are worked out. `editor/mob.lua` describes each.

local codes = require("mobwright.codes")
local facts = require("mobwright.facts")
local names = require("mobwright.names")
local native = require("mobwright.native")

local VERB, OUTCOME = codes.VERB, codes.OUTCOME
local effect, put = native.effect, native.put

local SLOTS = names.numbered({ "mainhand", "offhand", "head", "chest", "legs", "feet" })
local LEVELS = names.numbered({ "debug", "info", "warn", "error" })
local SIGNAL = names.numbered({ "radius", "to", "about", "number" })
local OFFSPRING = names.numbered({ "kind", "at", "brain", "group", "keys", "params" })
local MAX_CANDIDATES = 16

--- Makes the mob, and the table of its fields.
---@param program Program
---@return table, table<string, string|function>
return function(program)
    local mob, fields = native.world, {}
    for name, source in next, facts.fields do
        fields[name] = source
    end
    for _, name in ipairs({ "tick", "target_distance", "data", "state" }) do
        fields[name] = native[name]
    end
    for _, name in ipairs({ "get", "set", "param", "cooldown", "start_cooldown", "distance_to" }) do
        mob[name] = native[name]
    end

    function fields.health_fraction()
        return mob.health / mob.max_health
    end

    function fields.is_leader()
        return (mob.group_place or 0) == 0
    end

    function fields.outcome()
        local code = mob:get("@run.outcome") or OUTCOME.running
        return code >= OUTCOME.blocked and "blocked"
            or code >= OUTCOME.failed and "failed"
            or code == OUTCOME.success and "success"
            or nil
    end

    function fields.outcome_reason()
        local code = mob:get("@run.outcome") or OUTCOME.running
        return code >= OUTCOME.failed and codes.REASONS[code % OUTCOME.failed + 1] or nil
    end

    local function begin(self, verb)
        if self ~= mob then
            error("a mob's methods are called with a colon, as in `mob:jump()`", 0)
        end
        effect(verb)
    end

    --- A method that passes its arguments on. `types` has a letter for each, as `put` takes them.
    ---@param verb integer
    ---@param types string
    ---@param ... string What messages call each argument.
    ---@return function
    local function deed(verb, types, ...)
        local whats = { ... }
        return function(self, ...)
            begin(self, verb)
            for index = 1, #whats do
                put(types:sub(index, index), select(index, ...) or nil, whats[index])
            end
        end
    end

    local function key_index(key)
        return names.index("key", key, program.keys) // 8
    end

    mob.look_at = deed(VERB.look_at, "p", "the point")
    mob.jump = deed(VERB.jump, "")
    mob.drop = deed(VERB.drop, "tcp", "the item", "the count", "the point to toss it towards")
    mob.take = deed(VERB.take, "ptc", "the container", "the item", "the count")
    mob.harvest = deed(VERB.harvest, "p", "the crop")
    mob.release = deed(VERB.release, "p", "the block")
    mob.join_group = deed(VERB.join, "t", "the group")
    mob.despawn = deed(VERB.despawn, "")
    mob.become = deed(VERB.become, "t", "the kind")
    mob.teleport = deed(VERB.teleport, "p", "the point")
    mob.set_block = deed(VERB.block, "pt", "the point", "the state")

    function mob:remove(key)
        mob.set(self, key, nil)
    end

    function mob:record_failure(goal, ticks)
        begin(self, VERB.failure)
        put("c", names.index("goal", goal, program.goals))
        put("c", ticks or 0, "the ticks")
    end

    function mob.log(_, message, level)
        native.log(names.index("level", level or "info", LEVELS), tostring(message))
    end

    function mob:is_alive(other)
        return mob.inspect(self, other, "@alive") == true
    end

    local equipped = mob.equipped
    function mob:equipped(slot, other)
        return equipped(self, names.index("slot", slot, SLOTS), other)
    end

    function mob:pick_target(key, candidates)
        begin(self, VERB.pick)
        local count = math.min(#candidates, MAX_CANDIDATES)
        put("c", key_index(key))
        put("c", count)
        for index = 1, count do
            put("e", candidates[index], "a candidate")
        end
    end

    function mob:crouch(down)
        begin(self, VERB.crouch)
        put("b", down == nil or down)
    end

    function mob:raise_shield(up)
        begin(self, VERB.shield)
        put("b", up == nil or up)
    end

    function mob:equip(slot, item)
        begin(self, VERB.equip)
        put("c", names.index("slot", slot, SLOTS))
        put("t", item or "", "the item")
    end

    function mob:trade(stand, slot)
        begin(self, VERB.trade)
        put("e", stand, "the stand")
        put("c", names.index("slot", slot, SLOTS))
    end

    function mob:set_door(door, open)
        begin(self, VERB.door)
        put("p", door, "the door")
        put("b", open, "whether to open it")
    end

    function mob:claim(key, block)
        begin(self, VERB.claim)
        put("c", key_index(key))
        put("p", block, "the block")
    end

    function mob:cue(name, ...)
        begin(self, VERB.cue)
        put("t", name, "the cue's name")
        put("c", select("#", ...))
        for index = 1, select("#", ...) do
            put("v", (select(index, ...)), "a cue's value")
        end
    end

    function mob:break_block(at)
        mob.set_block(self, at, "air")
    end

    function mob:blast(breaks_blocks)
        begin(self, VERB.blast)
        put("b", breaks_blocks or false, "whether it breaks blocks")
    end

    function mob:start_group()
        local name = ("of %x"):format(self.id)
        mob.join_group(self, name)
        return name
    end

    function mob:leave_group()
        mob.join_group(self, "")
    end

    function mob:signal(name, signal)
        begin(self, VERB.signal)
        names.check_fields("a signal", signal, SIGNAL)
        if (signal.radius == nil) == (signal.to == nil) then
            error('a signal needs either a `radius`, or `to`: an entity or "group"', 0)
        end
        put("t", name, "the signal's name")
        put("c", signal.to == "group" and 2 or signal.to and 1 or 0)
        if signal.to ~= "group" then
            put(signal.to and "e" or "n", signal.to or signal.radius, signal.to and "`to`" or "`radius`")
        end
        put(signal.about and "e" or "c", signal.about or 0, "`about`")
        put("b", signal.number ~= nil)
        if signal.number ~= nil then
            put("n", signal.number, "`number`")
        end
    end

    function mob:heard(name)
        return mob.get(self, "@heard." .. name)
    end

    function mob:signals()
        local bytes, heard, at = mob.get(self, "@signals") or "", {}, 1
        while at <= #bytes do
            local tick, sender, about, x, y, z, number, name, after = ("<i8i8i8dddds8"):unpack(bytes, at)
            heard[#heard + 1] = {
                name = name,
                tick = tick,
                place = { x = x, y = y, z = z },
                sender = sender ~= 0 and sender or nil,
                about = about ~= 0 and about or nil,
                number = number == number and number or nil,
            }
            at = after
        end
        return heard
    end

    --- A name is repeated for each element of a list. Only a declaration tells an entity or a decimal from an integer.
    ---@param values table
    ---@param types table<string, string>
    local function put_named(values, types)
        local flat = {}
        for _, name in ipairs(names.sorted(values)) do
            local given, holds = values[name], types[name]
            local is_list = type(given) == "table" and given.x == nil and given.entity == nil
            for _, value in ipairs(is_list and given or { given }) do
                if math.type(value) == "integer" then
                    value = holds == "entity" and { entity = value } or holds == "number" and value + 0.0 or value
                end
                flat[#flat + 1] = { name, value }
            end
        end
        put("c", #flat)
        for _, pair in ipairs(flat) do
            put("t", pair[1])
            put("v", pair[2], pair[1])
        end
    end

    function mob:spawn(offspring)
        begin(self, VERB.spawn)
        names.check_fields("an offspring", offspring, OFFSPRING)
        put("t", offspring.kind, "`kind`")
        put("t", offspring.brain or "", "`brain`")
        put("p", offspring.at, "`at`")
        put("t", offspring.group or "", "`group`")
        put_named(offspring.keys or {}, program.types)
        put_named(offspring.params or {}, {})
    end

    -- So that a misspelt method is matched with the right one.
    for name, method in next, mob do
        fields[name] = method
    end
    return setmetatable(mob, {
        __name = "mob",
        __index = native.index_mob,
        __newindex = function(_, name)
            error(("`mob.%s` cannot be assigned; use `mob:set`, or a field of `mob.data`"):format(name), 0)
        end,
    }),
        fields
end
