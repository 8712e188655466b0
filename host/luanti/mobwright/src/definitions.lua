-- Checks what a mod says of a mob, and fills in the defaults.

local import = ...
local is_list_of = import("values").is_list_of

---@class Definition
---@field name string
---@field mod string The mod that registered it.
---@field [string] any

local definitions = {
    ---@type Definition[]
    list = {},
    ---@type table<string, Definition> By name in lower case, as the host spells it.
    by_name = {},
}

--- Each field's types, and its default. docs/luanti.md describes them.
local FIELDS = {
    brain = { "string" },
    params = { "table", {} },
    powers = { "table" },
    type = { "string", "animal" },
    tags = { "table", {} },

    hp_min = { "number" },
    hp_max = { "number", 10 },
    armor = { "number or table", 100 },
    damage = { "number", 0 },
    damage_group = { "string", "fleshy" },
    reach = { "number" },
    view_range = { "number" },
    knock_back = { "boolean", true },
    explosion_damage_radius = { "number", 0 },
    explosion_damage = { "number", 0 },
    drops = { "table or function", {} },

    collisionbox = { "table", { -0.3, 0, -0.3, 0.3, 1.7, 0.3 } },
    collide_with_objects = { "boolean", true },
    walk_velocity = { "number", 1 },
    run_velocity = { "number" },
    stepheight = { "number", 1.1 },
    jump = { "boolean", true },
    fly = { "boolean", false },
    fly_in = { "string or table", "air" },
    fall_damage = { "boolean", true },
    water_damage = { "number", 0 },
    lava_damage = { "number" },
    fire_damage = { "number" },
    light_damage = { "number", 0 },
    light_damage_min = { "number", 14 },
    light_damage_max = { "number", 15 },

    visual = { "string" },
    mesh = { "string" },
    textures = { "table", {} },
    visual_size = { "table" },
    selectionbox = { "table" },
    rotate = { "number", 0 },
    glow = { "number" },
    nametag = { "string" },
    makes_footstep_sound = { "boolean", false },
    animation = { "table", {} },
    sounds = { "table", {} },

    on_spawn = { "function" },
    on_rightclick = { "function" },
    do_punch = { "function" },
    on_cue = { "function" },
    on_die = { "function" },
}

local TAG_OF_TYPE = { monster = "hostiles", animal = "animals", npc = "villagers" }

--- Copies `given` by a table such as FIELDS. A field that is not in it gets a warning, unless its name starts with "_".
---@param subject string What messages start with.
---@param fields table<string, table>
---@param given table
---@return table
function definitions.read(subject, fields, given)
    local copy = {}
    for name, value in pairs(given) do
        if fields[name] and not fields[name][1]:find(type(value), 1, true) then
            error(("%s: `%s` must be a %s, not a %s"):format(subject, name, fields[name][1], type(value)), 0)
        elseif not fields[name] and not tostring(name):find("^_") then
            core.log("warning", ("[mobwright] %s: `%s` is not one of Mobwright's fields, so it does nothing")
                :format(subject, tostring(name)))
        end
        copy[name] = type(value) == "table" and table.copy(value) or value
    end
    for name, field in pairs(fields) do
        if copy[name] == nil then
            copy[name] = field[2]
        end
    end
    return copy
end

---@param def Definition
---@return string?
local function find_mistake(def)
    if not TAG_OF_TYPE[def.type] then
        return '`type` must be "monster", "animal" or "npc"'
    elseif #def.collisionbox ~= 6 or not is_list_of(def.collisionbox, "number") then
        return "`collisionbox` must be six numbers"
    elseif not is_list_of(def.tags, "string") or not is_list_of(def.powers or {}, "string") then
        return "`tags` and `powers` must be lists of names"
    elseif not (def.hp_min >= 1 and def.hp_min <= def.hp_max and def.hp_max <= 65535) then
        return "`hp_min` and `hp_max` must be from 1 to 65535, in that order"
    elseif def.walk_velocity <= 0 or def.walk_velocity > 80 then
        return "`walk_velocity` must be above 0, and at most 80"
    end
    for _, drop in pairs(type(def.drops) == "table" and def.drops or {}) do
        if type(drop) ~= "table" or type(drop.name) ~= "string" then
            return 'each of `drops` must be like { name = "default:apple", chance = 2 }'
        end
    end
end

---@param def Definition
---@return "walk"|"fly"|"swim"
local function locomotion(def)
    local media = type(def.fly_in) == "table" and def.fly_in or { def.fly_in }
    return not def.fly and "walk" or table.indexof(media, "air") > 0 and "fly" or "swim"
end

--- Adds a mob of the mod that is loading.
---@param name string
---@param given table
---@return Definition
function definitions.add(name, given)
    local subject = "The mob " .. name
    local def = definitions.read(subject, FIELDS, given)
    def.name, def.mod, def.hp_min = name, core.get_current_modname(), def.hp_min or def.hp_max
    local mistake = definitions.by_name[name:lower()] and "it is registered already" or find_mistake(def)
    if mistake then
        error(subject .. ": " .. mistake, 0)
    end

    local box = def.collisionbox
    def.width, def.height = 2 * math.max(-box[1], -box[3], box[4], box[6]), box[5] - box[2]
    def.locomotion = locomotion(def)
    def.tags = { TAG_OF_TYPE[def.type], unpack(def.tags) }
    definitions.list[#definitions.list + 1], definitions.by_name[name:lower()] = def, def
    return def
end

return definitions
