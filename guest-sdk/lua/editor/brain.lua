---@meta _
-- For the Lua language server: the table that a brain's file returns. The manual's reference has each default and range.

---@alias mw.Entity integer
---@alias mw.MarkedEntity { entity: mw.Entity }
---@alias mw.Value boolean|number|string|mw.Position|mw.MarkedEntity
---@alias mw.Type "bool"|"integer"|"number"|"text"|"position"|"entity"|"bytes"
---@alias mw.Category "normal"|"locked"|"emergency"
---@alias mw.Flag "move"|"look"|"jump"|"target"
---@alias mw.Reason
---| "no_path"
---| "stuck"
---| "target_lost"
---| "missing_infrastructure"
---| "unsuitable_conditions"
---| "blocked"
---| "danger"
---| "cooldown"
---| "precondition"
---| "obstacle_unbreakable"
---| "no_valid_placement"

--- What `mw.param` returns.
---@alias mw.Param string
---@alias mw.Number number|mw.Param
--- A time in ticks, of which a second has 20.
---@alias mw.Ticks integer|mw.Param
--- The name of a key, or of a fact such as "@health".
---@alias mw.Source string
---@alias mw.Names string|string[]

---@alias mw.Hook fun(mob: mw.Mob)
---@alias mw.Predicate fun(mob: mw.Mob): any
---@alias mw.Planner fun(mob: mw.Mob): ...: mw.Plan|mw.Plan[]|false|nil
---@alias mw.Choose fun(mob: mw.Mob): string|mw.Proposal|false|nil
---@alias mw.Step "success"|{ failed: mw.Reason }|{ blocked: mw.Reason }|{ delegate: string }|false|nil

--- A point or a direction, in blocks. `y` is up.
---@class mw.Position
---@field x number
---@field y number
---@field z number

---@class mw.Brain
---@field name string
---@field version? string For people to read.
---@field extends? string Makes this an add-on for the brain of that name.
---@field remove? string[] The base's goals, tasks or branches that an add-on takes away.
---@field goals? table<string|integer, string|mw.Goal> What a planner chooses among.
---@field keys? table<string|integer, mw.Type|mw.Key> What a mob remembers on its blackboard.
---@field facts? table<string, mw.Type> The game's own facts that it reads.
---@field params? table<string|integer, mw.ParamValue|mw.Parameter> What a designer may change.
---@field powers? table<string|integer, string|mw.Power>
---@field signals? table<string|integer, string|mw.Hearing> The signals that it hears.
---@field group? string The group that its mobs start in.
---@field data? mw.Data What `mob.data` holds.
---@field sensors? table<string|integer, string|mw.Sensor|mw.Hook>
---@field filters? table<string|integer, mw.Predicate|mw.Asked> A target must pass each. `mob.target` is the candidate.
---@field probes? table<string|integer, mw.Predicate|mw.Asked> When one turns true, the planner is asked at once.
---@field hooks? table<string|integer, mw.Hook|mw.TimedHook>
---@field planner? mw.Planner|mw.PlannerSettings
---@field actions? table<string|integer, string|mw.Action|(fun(mob: mw.Mob): mw.Step)>
---@field tree? mw.Node|mw.Node[] In an add-on, it may be a list of branches.
---@field activities? table<string|integer, string|mw.Activity>
---@field schedules? table<string|integer, mw.Schedule>
---@field movement? mw.Movement

---@class mw.Item
---@field name? string Needed in a list.

---@class mw.Reader: mw.Item
---@field reads? mw.Source|mw.Source[] What to send ahead to its functions, besides what their code names.

---@class mw.Asked: mw.Reader
---@field callback mw.Predicate

---@class mw.TimedHook: mw.Reader
---@field callback mw.Hook
---@field every? integer

---@class mw.Goal: mw.Item
---@field passive? boolean A new target reopens the choice at once.

---@class mw.Key: mw.Item
---@field type mw.Type
---@field persistent? boolean The mob keeps it when it moves to another host.
---@field shared? boolean Its group has it in common.
---@field public public? boolean Other mobs can read it.

---@alias mw.ParamValue boolean|number|string

---@class mw.Parameter: mw.Item
---@field default mw.ParamValue|mw.Position|number[]|string[]|mw.Position[]
---@field type? "bool"|"integer"|"number"|"text"|"position"|"numbers"|"texts"|"positions" Ticks need "integer".
---@field min? number
---@field max? number
---@field help? string

---@class mw.Power: mw.Item
---@field kind? mw.Names What it spawns or becomes.
---@field brain? mw.Names The other brains that its offspring may have.
---@field block? mw.Names The states that it sets, besides air.

---@class mw.Hearing: mw.Item
---@field sender? string The key that takes the sender.
---@field place? string The key that takes the place.
---@field about? string The key that takes the entity that it is about.
---@field number? string The key that takes its number.
---@field memory? mw.Ticks
---@field wakes? boolean It has the planner asked at once.

---@class mw.Data
---@field default? table What a new mob has.
---@field name? string A swap keeps data only of the same name. It is the brain's unless given.
---@field version? integer
---@field migrate? fun(old: table, version: integer): table?, string? Converts data of another version, or says why not.

---@class mw.Plan
---@field goal string
---@field score number
---@field urgency? "low"|"normal"|"high"|"emergency"
---@field min_commit? integer Ticks before it can be dropped: 20.
---@field max_commit? integer Ticks before it is reviewed: 200.
---@field interruptible? boolean
---@field target? mw.Entity
---@field destination? mw.Position
---@field reason? string For events and the inspector.

---@class mw.PlannerSettings: mw.Reader
---@field callback mw.Planner
---@field replan_cooldown? integer
---@field feedback_fresh? integer
---@field penalty? number
---@field penalty_fade? integer
---@field critical_health? number
---@field fears_fire? boolean

---@class mw.Movement
---@field opens_doors? boolean
---@field doors_by_hand? boolean
---@field crawls? boolean
---@field swims? boolean
---@field climbs? boolean
---@field max_drop? integer
---@field water_cost? number
---@field door_cost? number
---@field climb_cost? number
---@field crawl_cost? number
---@field jump_cost? number
---@field hazard_cost? number

--- A string is an action's name, and a function is a custom node.
---@alias mw.Node string|mw.Choose|table

---@class mw.NodeProperties: mw.Item
---@field replaces? boolean In an add-on, it takes the place of the base's branch of this name.
---@field priority? mw.Number
---@field category? mw.Category
---@field negate? boolean

---@class mw.Children: mw.NodeProperties
---@field commits? boolean
---@field [integer] mw.Node

---@class mw.Test: mw.NodeProperties, mw.Reader
---@field test? "goal"|"has"|"is_true"|"target_within"|"health_at_most"
---@field goal? string
---@field key? mw.Source
---@field limit? mw.Number
---@field callback? mw.Predicate In place of a `test`.

---@class mw.CustomNode: mw.NodeProperties, mw.Reader
---@field callback mw.Choose
---@field uses? mw.Names The actions that it may propose, for the inspector.

---@class mw.Proposal
---@field action string
---@field priority? integer
---@field category? mw.Category

---@class mw.Needs: mw.Item
---@field present? mw.Source|mw.Source[] Each must have a value, and not false.
---@field absent? mw.Source|mw.Source[]
---@field either? mw.Source|mw.Source[] Each must be declared, with a value or not.

---@class mw.Activity: mw.Needs
---@field core? boolean Its tasks are always tried.
---@field overrides? boolean It is current whenever its needs hold.

---@class mw.Schedule: mw.Item
---@field at integer[] Times of day, rising.
---@field activity string[] What starts at each.
---@field when? mw.Source

---@alias mw.ActionType
---| "idle"
---| "wander"
---| "investigate"
---| "move_to"
---| "crawl_to"
---| "flee"
---| "timed_attack"
---| "use_item"
---| "swim"
---| "look_at"
---| "use_block"
---| "pick_up"
---| "sleep"
---| "custom"
---| "game"
---| "wait"
---| "follow"
---| "patrol"
---| "leap"
---| "keep_distance"

--- Each type takes only some of these.
---@class mw.Action: mw.Needs, mw.Reader
---@field type? mw.ActionType It is the action's name unless given, or "custom" if it has `start`, `tick` or `stop`.
---@field priority? mw.Number
---@field category? mw.Category
---@field rest? mw.Ticks After a failure, before it can start again.
---@field cue? string A cue that it gives each time that it starts.
---@field cooldown? mw.Ticks
---@field speed? mw.Number A multiple of the kind's.
---@field radius? mw.Number
---@field duration? mw.Ticks
---@field around? mw.Source
---@field avoids_water? boolean
---@field min_height? mw.Number
---@field max_height? mw.Number
---@field max_age? mw.Ticks
---@field look_for? mw.Ticks
---@field stuck_after? mw.Ticks
---@field arrive_within? mw.Number
---@field repath_every? mw.Ticks
---@field to? mw.Source
---@field spreads? boolean
---@field distance? mw.Number
---@field from? mw.Source|table<string, mw.Source> For a game's action, the arguments that are read at each step.
---@field windup? mw.Ticks
---@field reach? mw.Number
---@field hand? "mainhand"|"offhand"
---@field item? mw.Source
---@field min_charge? mw.Ticks
---@field max_charge? mw.Ticks
---@field release_when? mw.Source
---@field ammo? string
---@field at? mw.Source
---@field who? mw.Source
---@field start_beyond? mw.Number
---@field stop_within? mw.Number
---@field teleport_beyond? mw.Number
---@field route? mw.Position[]|mw.Param
---@field pause? mw.Ticks
---@field range? mw.Number
---@field min? mw.Number
---@field max? mw.Number
---@field verb? string The game's name for its action.
---@field with? table<string, mw.Value> The fixed arguments of a game's action.
---@field start? mw.Hook
---@field tick? fun(mob: mw.Mob): mw.Step With no answer, it goes on.
---@field stop? mw.Hook
---@field every? mw.Ticks
---@field uses? mw.Names The actions that it delegates to, for the inspector.
---@field list? "targets"|"goals"|"tasks" An action in a list starts by itself.
---@field number? integer A lower one is tried first.
---@field while_required? boolean
---@field try_every? integer
---@field check? mw.Predicate It starts only if this passes.
---@field lasts_while? mw.Predicate It ends when this fails.
---@field flag? mw.Flag|mw.Flag[]
---@field interruptible? boolean
---@field activity? mw.Names
---@field keeps_running? boolean
---@field timeout? mw.Ticks
---@field replaces? boolean In an add-on, it takes the place of the base's goal or task of this name.

---@alias mw.SensorType
---| "target"
---| "nearest_entity"
---| "entity_count"
---| "nearest_block"
---| "nearest_hazard"
---| "hurt_by"
---| "light"
---| "in_water"
---| "doorway"
---| "custom"
---| "game"
---| "common_sense"

--- Each type takes only some of these.
---@class mw.Sensor: mw.Reader
---@field type? mw.SensorType It is the sensor's name unless given, or "custom" if it has a `callback`.
---@field every? mw.Ticks
---@field key? string The key that it writes.
---@field kind? mw.Names Kinds or tags.
---@field kind_on_land? mw.Names
---@field range? mw.Number
---@field max_light? mw.Number
---@field needs_sight? boolean
---@field block? mw.Names
---@field memory? mw.Ticks
---@field callback? mw.Hook
---@field verb? string
---@field with? table<string, mw.Value>
---@field from? table<string, mw.Source>
---@field needs_line_of_fire? boolean
---@field leaves_hazards? boolean
---@field gives_up_on_bait? boolean
---@field wanders_safely? boolean
---@field keeps_shelter? boolean
---@field shuts_open_doors? boolean
---@field walks_own_way? boolean
---@field arrives_quietly? boolean
