-- The engine's entity for a mob: its arrival, its saved mind, blows and death.

local import = ...
local ffi, library, world, brains = import("ffi"), import("library"), import("world"), import("brains")
local motion, looks = import("motion"), import("looks")
local C, try, must = library.C, library.try, library.must

local mobs = {}

local serial = 0
--- While `mobs.embody` runs, the handle of the entity that the new object is for.
local adopted

--- A name for the host's log and the inspector. It is new at each arrival, since an old one may be taken.
---@param def Definition
---@return string
local function new_name(def)
    serial = serial + 1
    return def.name:match("[^:]*$") .. serial
end

---@param body Body
---@return string?
local function export_mind(body)
    local bytes = ffi.new("mw_bytes")
    if body.def.brain and try(C.mw_export(world.host, body.handle, bytes)) then
        local mind = core.encode_base64(ffi.string(bytes.data, bytes.length))
        must(C.mw_bytes_free(bytes))
        return mind
    end
end

--- Brings a mob into the host, with its saved mind if it has one that its brain will take.
---@param def Definition
---@param feet table
---@param health integer
---@param mind? string
---@return integer
local function enter(def, feet, health, mind)
    local handle, bytes = ffi.new("mw_entity[1]"), type(mind) == "string" and core.decode_base64(mind)
    if bytes then
        local list, count = brains.all()
        local done, problem = try(C.mw_import(world.host, library.struct("mw_import_config", {
            data = bytes, length = #bytes, brains = list, brain_count = count, at = library.array("mw_vec3", { feet }),
            name = new_name(def),
        }), handle))
        if done then
            return tonumber(handle[0]) --[[@as integer]]
        end
        core.log("warning", ("[mobwright] A saved %s starts with a new mind: %s"):format(def.name, problem))
    end
    local build = brains.of(def)
    must(C.mw_spawn(world.host, library.struct("mw_spawn_config", {
        kind = def.name, at = feet, brain = build and build.brain, name = new_name(def), health = health,
    }), handle))
    return tonumber(handle[0]) --[[@as integer]]
end

---@param def Definition
---@param entity table
---@param text string
local function activate(def, entity, text)
    local object, saved = entity.object, core.deserialize(text, true)
    saved = type(saved) == "table" and saved or {}
    local health = math.min(saved.health or math.random(def.hp_min, def.hp_max), def.hp_max)
    local body = { object = object, def = def, feet = def.collisionbox[2], skin = saved.skin }
    local feet = library.to_host(vector.offset(object:get_pos(), 0, body.feet, 0))
    -- The map has room for an object a little beyond the host's world.
    feet.y = math.max(-31000, math.min(feet.y, 31000))
    body.handle, adopted = adopted or enter(def, feet, health, saved.mind), nil
    motion.begin(body)
    body.x, body.y, body.z = feet.x, feet.y, feet.z
    world.add(body)

    if type(def.textures[1]) == "table" then
        body.skin = def.textures[body.skin] and body.skin or math.random(#def.textures)
        object:set_properties({ textures = def.textures[body.skin] })
    end
    object:set_armor_groups(type(def.armor) == "table" and def.armor or { fleshy = def.armor })
    if health < def.hp_max then
        object:set_hp(health)
    end
    entity.saved = saved.saved or {}
    if def.on_spawn and not saved.health then
        def.on_spawn(entity)
    end
end

---@param entity table
---@return string
local function save(entity)
    local body = world.by_object[entity.object]
    return body and core.serialize({
        health = entity.object:get_hp(), skin = body.skin, saved = entity.saved, mind = export_mind(body),
    }) or entity._last_save or ""
end

---@param entity table
---@param is_removed boolean
local function deactivate(entity, is_removed)
    local body = world.by_object[entity.object]
    if body then
        -- The engine does not promise to ask for the static data first.
        entity._last_save = not is_removed and save(entity) or nil
        world.remove(body)
    end
end

---@param entity table
---@param puncher? ObjectRef
---@param since? number
---@param tool? table
---@param direction vector
---@param damage number
---@return boolean? is_ignored
local function be_punched(entity, puncher, since, tool, direction, damage)
    local body = world.by_object[entity.object]
    if not body or body.def.do_punch and body.def.do_punch(entity, puncher, since, tool, direction, damage) == false then
        return true
    end
    body.hurt_by = world.handle_of(puncher)
    world.signal(body, "punch", puncher, damage)
    if damage > 0 then
        looks.sound(body, "damage")
        if body.def.knock_back then
            motion.knock_back(body, direction, damage)
        end
    end
end

---@param entity table
---@param clicker ObjectRef
local function be_clicked(entity, clicker)
    local body = world.by_object[entity.object]
    if body then
        world.signal(body, "rightclick", clicker)
        if body.def.on_rightclick then
            body.def.on_rightclick(entity, clicker)
        end
    end
end

---@param entity table
---@param killer? ObjectRef
local function die(entity, killer)
    local body, pos = world.by_object[entity.object], entity.object:get_pos()
    if not body then
        return
    end
    local def = body.def
    looks.sound(body, "death")
    for _, drop in ipairs(type(def.drops) == "function" and (def.drops(pos) or {}) or def.drops) do
        local least = drop.min or 1
        local count = math.random(drop.chance or 1) == 1 and math.random(least, math.max(least, drop.max or 1)) or 0
        if count > 0 and core.registered_items[ItemStack(drop.name):get_name()] then
            core.add_item(pos, drop.name .. " " .. count)
        end
    end
    if def.on_die then
        def.on_die(entity, pos, killer)
    end
    motion.report_death(body, killer)
end

--- Registers the engine's entity for a mob.
---@param entity_name string
---@param def Definition
function mobs.register(entity_name, def)
    local prototype = {
        initial_properties = {
            physical = true,
            collide_with_objects = def.collide_with_objects,
            collisionbox = def.collisionbox,
            selectionbox = def.selectionbox or def.collisionbox,
            stepheight = def.locomotion == "fly" and 0 or def.stepheight,
            hp_max = def.hp_max,
            visual = def.visual or def.mesh and "mesh" or "sprite",
            mesh = def.mesh,
            textures = type(def.textures[1]) == "table" and def.textures[1] or def.textures,
            visual_size = def.visual_size,
            glow = def.glow,
            nametag = def.nametag,
            makes_footstep_sound = def.makes_footstep_sound,
        },
        -- Other mods tell a monster from an animal by this.
        type = def.type,
        on_activate = function(entity, text) activate(def, entity, text) end,
        on_deactivate = deactivate,
        get_staticdata = save,
        on_punch = be_punched,
        on_rightclick = be_clicked,
        on_death = die,
    }
    for name, value in pairs(def) do
        if tostring(name):find("^_") then
            prototype[name] = value
        end
    end
    core.register_entity(entity_name, prototype)
end

--- Adds a mob with its feet at a place.
---@param def Definition
---@param feet vector
---@param text? string Its static data.
---@return ObjectRef?
function mobs.add(def, feet, text)
    return core.add_entity(vector.offset(feet, 0, -def.collisionbox[2], 0), def.name, text)
end

--- Makes the object for an entity that the host has already: an offspring, or a mob that has changed its kind.
---@param def Definition
---@param handle integer
---@param saved? table What its last object kept.
function mobs.embody(def, handle, saved)
    local info = library.struct("mw_entity_info")
    if try(C.mw_entity_read(world.host, handle, info)) then
        local text = saved and core.serialize({ health = math.ceil(info.health), saved = saved })
        adopted = handle
        mobs.add(def, library.from_host(info.position), text)
        if adopted then
            adopted = nil
            C.mw_despawn(world.host, handle)
        end
    end
end

return mobs
