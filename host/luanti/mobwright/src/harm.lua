-- What falls, nodes and daylight do to a mob.

local import = ...
local library, looks, world = import("library"), import("looks"), import("world")

local harm = {}

---@param body Body
---@param damage number
local function hurt(body, damage)
    if damage > 0 and body.object:get_pos() then
        looks.sound(body, "damage")
        body.object:set_hp(math.max(body.object:get_hp() - math.ceil(damage), 0))
    end
end

---@param body Body
function harm.land(body)
    if body.def.fall_damage then
        hurt(body, math.floor(body.fall_distance - world.SAFE_FALL + 0.05))
    end
    body.fall_distance = 0
end

--- One second of whatever a mob stands in.
---@param body Body
function harm.endure(body)
    local def, pos = body.def, vector.offset(library.from_host(body), 0, 0.25, 0)
    local node = core.registered_nodes[core.get_node(pos).name]
    local groups = node and node.groups or {}
    local damage = groups.lava and def.lava_damage or groups.fire and def.fire_damage or node and node.damage_per_second or 0
    if groups.water then
        damage = damage + def.water_damage
    end
    local light = def.light_damage > 0 and core.get_node_light(pos)
    if light and light >= def.light_damage_min and light <= def.light_damage_max then
        damage = damage + def.light_damage
    end
    hurt(body, damage)
end

return harm
