---@meta _
-- For the Lua language server: the mob that every function is given. A field with no value is nil.

---@alias mw.Slot "mainhand"|"offhand"|"head"|"chest"|"legs"|"feet"

---@class mw.Stack
---@field name string
---@field count integer
---@field enchantment integer The level, or 0.

---@class mw.GroundStack: mw.Stack
---@field position mw.Position

--- The centre of a block's base.
---@class mw.FoundBlock: mw.Position
---@field state string Such as "wheat[age=7]".

--- It needs either a `radius` or `to`.
---@class mw.Signal
---@field radius? number
---@field to? mw.Entity|"group"
---@field about? mw.Entity
---@field number? number

---@class mw.HeardSignal
---@field name string
---@field tick integer
---@field place mw.Position
---@field sender? mw.Entity
---@field about? mw.Entity
---@field number? number

---@class mw.Offspring
---@field kind string
---@field at mw.Position
---@field brain? string It is the parent's unless given.
---@field group? string
---@field keys? table<string, mw.Value>
---@field params? table<string, mw.Value|mw.Value[]>

---@class mw.Mob
---@field tick integer The tick being run.
---@field id mw.Entity
---@field kind string
---@field position mw.Position The centre of its feet.
---@field eye mw.Position
---@field velocity mw.Position In blocks a tick.
---@field facing mw.Position
---@field health number
---@field max_health number
---@field on_ground boolean
---@field in_water boolean
---@field burning boolean
---@field light integer From 0 to 15.
---@field mainhand? string
---@field offhand? string
---@field crouching boolean
---@field shielding boolean
---@field hurt_at? integer The tick of its last damage.
---@field hurt_by? mw.Entity
---@field inventory_version integer Changes whenever its items do.
---@field health_fraction number From 0 to 1.
---@field target? mw.Entity Whom it is after, if that entity is alive.
---@field target_distance? number From feet to feet.
---@field target_in_sight? boolean
---@field target_kind? string
---@field target_position? mw.Position
---@field target_eye? mw.Position
---@field target_velocity? mw.Position
---@field target_facing? mw.Position
---@field target_health? number
---@field target_max_health? number
---@field target_on_ground? boolean
---@field target_in_water? boolean
---@field target_burning? boolean
---@field target_light? integer
---@field target_mainhand? string
---@field target_offhand? string
---@field target_crouching? boolean
---@field target_shielding? boolean
---@field target_hurt_at? integer
---@field target_hurt_by? mw.Entity
---@field target_inventory_version? integer
---@field goal? string
---@field goal_target? mw.Entity
---@field goal_destination? mw.Position
---@field goal_score? number
---@field feedback? mw.Reason What lately went wrong under this goal.
---@field feedback_position? mw.Position
---@field action? string The foremost running action.
---@field activity? string
---@field time_of_day integer From 0 to 23,999.
---@field prediction? mw.Position Where the target has probably gone.
---@field door_ahead? mw.Position
---@field lost_claim? mw.Position
---@field travelling_to? mw.Position
---@field group? string
---@field group_size? integer
---@field group_place? integer From 0 for the leader.
---@field group_leader? mw.Entity
---@field is_leader boolean True too in no group.
---@field data table This mob's own, if the brain has `data`. Change it in place.
---@field state table In a custom action: a table that lasts from its start to its stop.
---@field run_ticks? integer In a custom action: the ticks since it started.
---@field outcome? "success"|"failed"|"blocked" In a custom action: how its delegate fared. In `stop`: how it did.
---@field outcome_reason? mw.Reason
local mob = {}

--- Reads a key, or a fact such as "@health".
---@param source mw.Source
---@return any
function mob:get(source) end

--- Writes a key, or removes it if the value is nil. With a lifetime it expires after so many ticks.
---@param key string
---@param value mw.Value?
---@param lifetime? integer
function mob:set(key, value, lifetime) end

--- Removes a key.
---@param key string
function mob:remove(key) end

--- A parameter's value for this mob.
---@param name string
---@return any
function mob:param(name) end

--- The ticks left on a cooldown, or nil if it is not running. An action's has the action's name.
---@param name string
---@return integer?
function mob:cooldown(name) end

--- Starts a cooldown, or with 0 ends it.
---@param name string
---@param ticks integer
function mob:start_cooldown(name, ticks) end

--- Takes points off a goal for a while.
---@param goal string
---@param ticks? integer
function mob:record_failure(goal, ticks) end

--- Writes to the log. `print` does so at "info".
---@param message any
---@param level? "debug"|"info"|"warn"|"error"
function mob:log(message, level) end

--- From its feet.
---@param point mw.Position
---@return number
function mob:distance_to(point) end

--- The block's state, such as "oak_door[half=lower]".
---@param point mw.Position
---@return string?
function mob:block_at(point) end

--- From 0 to 15.
---@param point mw.Position
---@return integer?
function mob:light_at(point) end

--- Whether sight passes between two points.
---@param from mw.Position
---@param to mw.Position
---@return boolean
function mob:can_see(from, to) end

--- How far a ray gets before it meets something solid, or nil if it gets all the way.
---@param from mw.Position
---@param to mw.Position
---@return number?
function mob:ray(from, to) end

--- Whether nothing solid would stop its blow.
---@param other mw.Entity
---@return boolean
function mob:can_strike(other) end

--- Up to 64 others, nearest first.
---@param radius number
---@param kind? string A kind or a tag.
---@return mw.Entity[]
function mob:nearby(radius, kind) end

--- A fact about another entity, such as "@position", or one of its public keys.
---@param other mw.Entity
---@param fact string
---@return any
function mob:inspect(other, fact) end

--- Whether an entity is of a kind, or has a tag.
---@param other mw.Entity
---@param kind string
---@return boolean
function mob:is_a(other, kind) end

--- At any distance.
---@param other mw.Entity
---@return boolean
function mob:is_alive(other) end

--- Up to 32 blocks with one of these names or tags, nearest first.
---@param radius number
---@param names mw.Names
---@param unclaimed? boolean Leaves out those that other mobs have claimed.
---@return mw.FoundBlock[]
function mob:find_blocks(radius, names, unclaimed) end

--- Where it could stand in the column of a point, within 3 blocks up or down.
---@param near mw.Position
---@return mw.Position?
function mob:standing_spot(near) end

--- What it carries.
---@return mw.Stack[]
function mob:backpack() end

--- What it, or another entity, holds or wears.
---@param slot mw.Slot
---@param other? mw.Entity
---@return mw.Stack?
function mob:equipped(slot, other) end

--- What a container holds.
---@param at mw.Position
---@return mw.Stack[]
function mob:container(at) end

--- Up to 32 stacks, nearest first.
---@param radius number
---@return mw.GroundStack[]
function mob:items_on_ground(radius) end

--- An item's tags, and its numbers such as `damage`.
---@param name string
---@return { tags: table<string, true>, numbers: table<string, number> }
function mob:describe_item(name) end

--- Sets a declared key to the first candidate that passes every filter, or removes it. Only the first 16 count.
---@param key string
---@param candidates mw.Entity[]
function mob:pick_target(key, candidates) end

--- For this tick.
---@param point mw.Position
function mob:look_at(point) end

--- Jumps or swims up, for this tick.
function mob:jump() end

--- Crouches, or with false stands up.
---@param down? boolean
function mob:crouch(down) end

--- Raises a held shield, or with false lowers it.
---@param up? boolean
function mob:raise_shield(up) end

--- Equips an item from the backpack. With none, it stows what is there.
---@param slot mw.Slot
---@param item? string
function mob:equip(slot, item) end

--- Tosses items from the backpack.
---@param item string
---@param count integer
---@param towards mw.Position
function mob:drop(item, count, towards) end

--- Takes from a container.
---@param container mw.Position
---@param item string
---@param count integer
function mob:take(container, item, count) end

--- Trades one slot with an armour stand.
---@param stand mw.Entity
---@param slot mw.Slot
function mob:trade(stand, slot) end

--- Opens or closes a door.
---@param door mw.Position
---@param open boolean
function mob:set_door(door, open) end

--- Harvests a ripe crop.
---@param crop mw.Position
function mob:harvest(crop) end

--- Claims a block, and if that is won keeps it in a declared key.
---@param key string
---@param block mw.Position
function mob:claim(key, block) end

--- Gives up a claim.
---@param block mw.Position
function mob:release(block) end

--- Tells the game to show or play something, with up to 8 values.
---@param name string
---@param ... mw.Value
function mob:cue(name, ...) end

--- It arrives on the next tick.
---@param name string
---@param signal mw.Signal
function mob:signal(name, signal) end

--- The tick on which a signal that it still remembers last came.
---@param name string
---@return integer?
function mob:heard(name) end

--- Those that it remembers, newest first.
---@return mw.HeardSignal[]
function mob:signals() end

--- It leaves any other.
---@param name string
function mob:join_group(name) end

--- Joins a group that is named after this one mob. Offspring that are put in it have this mob for their leader.
---@return string name
function mob:start_group() end

--- It is then in none.
function mob:leave_group() end

--- Needs the power `spawn`.
---@param offspring mw.Offspring
function mob:spawn(offspring) end

--- Needs the power `despawn`.
function mob:despawn() end

--- Needs the power `become`.
---@param kind string
function mob:become(kind) end

--- Needs the power `teleport`.
---@param to mw.Position
function mob:teleport(to) end

--- Needs the power `blocks`.
---@param at mw.Position
---@param state string
function mob:set_block(at, state) end

--- Needs the power `blocks`.
---@param at mw.Position
function mob:break_block(at) end

--- Needs the power `blast`, and `blocks` to break any.
---@param breaks_blocks? boolean
function mob:blast(breaks_blocks) end
