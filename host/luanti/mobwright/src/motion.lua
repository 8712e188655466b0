-- Reports where the engine has put each body, and turns the host's moves into velocities.
--
-- This is the hot path. LuaJIT cannot compile a call into the engine, and its interpreter is slow at the FFI, so each
-- direction is two loops: one that only calls the engine, and one that only touches structs.

local import = ...
local ffi, library, world = import("ffi"), import("library"), import("world")
local nodes, terrain, looks = import("nodes"), import("terrain"), import("looks")
local C, must = library.C, library.must
local abs, floor = math.abs, math.floor

local motion = {}

local GRAVITY, RATE, SAFE_FALL = world.GRAVITY, world.TICKS_A_SECOND, world.SAFE_FALL
-- In nodes a second, to match what the host's paths assume. A jump has a margin, since the engine's steps are coarse.
local JUMP_SPEED, SWIM_UP_SPEED, SINK_SPEED, LADDER_SPEED = math.sqrt(2 * GRAVITY * 1.45), 2, 0.8, 3
-- A mob that stands still is spared the engine's collision test, except on one step in so many.
local REST_STEPS = 8
-- In seconds: the longest server step that the check of a fall allows for.
local LONG_STEP = 0.3
local BODY_SIZE, MOVE_SIZE = ffi.sizeof("mw_body"), ffi.sizeof("mw_move")
local SWIM, CLIMB, FLY = C.MW_MOVE_MODE_SWIM, C.MW_MOVE_MODE_CLIMB, C.MW_MOVE_MODE_FLY

local reports, handles, moves = library.buffer("mw_body"), library.buffer("mw_entity"), library.buffer("mw_move")
local count = ffi.new("size_t[1]")
local steps = 0

--- Sets the fields that this module keeps.
---@param body Body
function motion.begin(body)
    body.x, body.y, body.z, body.vx, body.vy, body.vz, body.health = 0, 0, 0, 0, 0, 0, 1
    body.wx, body.wy, body.wz, body.gravity, body.set_gravity, body.yaw, body.set_yaw = 0, 0, 0, 0, -1, 0, 0
    body.section, body.medium, body.footing, body.fall_distance, body.hurt_by = -1, 0, -math.huge, 0, 0
    body.is_grounded, body.is_resting, body.is_clinging, body.is_steered = false, false, false, false
    body.gait, body.plays_until, body.knocked_until = "stand", 0, 0
end

---@param bodies Body[]
local function read_engine(bodies)
    for index = 1, #bodies do
        local body = bodies[index]
        local object = body.object
        local pos, velocity = object:get_pos(), object:get_velocity()
        if pos then
            body.x, body.y, body.z = pos.x + 0.5, pos.y + 0.5 + body.feet, pos.z + 0.5
            body.vx, body.vy, body.vz, body.health = velocity.x, velocity.y, velocity.z, object:get_hp()
        end
    end
end
jit.off(read_engine)

---@param body Body
---@param report any
local function fill_report(body, report)
    local x, y, z = body.x, body.y, body.z
    -- The engine's positions are single precision, and feet a hair under a floor would be inside it.
    local level = floor(y * 16 + 0.5) / 16
    local is_level = abs(y - level) < 0.01
    y = is_level and level or y

    local is_pulled = body.gravity > 0 or body.is_resting or not body.def
    body.is_grounded = body.vy == 0 and (is_pulled or is_level and terrain.medium(x, y - 0.01, z) == nodes.SOLID)
    body.medium = terrain.medium(x, y, z)
    if body.is_grounded or not is_pulled then
        -- A mod may have moved it down, so it counts no further than its speed shows that it fell.
        local fallen = math.min(body.footing - y, (GRAVITY * LONG_STEP - body.wy) ^ 2 / (2 * GRAVITY))
        body.fall_distance, body.footing = is_pulled and body.medium ~= nodes.LIQUID and fallen or 0, y
    end

    local position, velocity = report.position, report.velocity
    position.x, position.y, position.z = x, y, z
    velocity.x, velocity.y, velocity.z = body.vx / RATE, body.vy / RATE, body.vz / RATE
    report.who, report.airborne, report.clinging = body.handle, not body.is_grounded, body.is_clinging
    report.has_health, report.health, report.hurt_by = true, body.health, body.hurt_by
    body.hurt_by, body.is_steered = 0, false

    local section = terrain.key_at(x, y, z)
    if section ~= body.section and body.def then
        body.section = section
        terrain.want(x, y, z)
    end
end

--- Reads every body from the engine.
---@return any reports
function motion.gather()
    local bodies = world.bodies
    local list = reports(#bodies)
    read_engine(bodies)
    for index = 1, #bodies do
        fill_report(bodies[index], list[index - 1])
    end
    return list
end

--- Gives the host those reports, and has it run for so long.
---@param list any
---@param seconds number
function motion.advance(list, seconds)
    local bodies = #world.bodies
    must(C.mw_report_living_bodies(world.host, list, BODY_SIZE, bodies, handles(bodies), count))
    local _, problem = library.try(C.mw_advance(world.host, seconds, nil))
    if problem then
        core.log("error", "[mobwright] " .. problem)
    end
end

--- Tells the host that a body has died, so that its group hears of it.
---@param body Body
---@param killer? ObjectRef
function motion.report_death(body, killer)
    local report = ffi.new("mw_body", {
        who = body.handle, position = { body.x, body.y, body.z }, has_health = true, hurt_by = world.handle_of(killer),
    })
    C.mw_report_bodies(world.host, report, BODY_SIZE, 1)
end

--- The engine has no physics for liquids or ladders, so those are here.
---@param body Body
---@param jumps boolean
local function fall(body, jumps)
    if body.medium == nodes.LIQUID then
        body.wy, body.gravity = jumps and SWIM_UP_SPEED or -SINK_SPEED, 0
    elseif body.medium == nodes.LADDER then
        body.wy, body.gravity = jumps and LADDER_SPEED or -LADDER_SPEED, 0
    else
        body.wy, body.gravity = jumps and body.is_grounded and body.def.jump and JUMP_SPEED or body.vy, GRAVITY
    end
end

---@param body Body
---@param move any
---@param pace number
local function steer(body, move, pace)
    local walk, look, scale = move.walk, move.look, RATE * pace
    local wx, wz = walk.x * scale, walk.z * scale
    body.wx, body.wz, body.is_clinging, body.is_steered = wx, wz, move.cling, true
    if move.climb or move.cling then
        body.wy, body.gravity = walk.y * scale, 0
    else
        fall(body, move.jump and pace > 0)
    end
    if look.x ~= 0 or look.z ~= 0 then
        body.yaw = math.atan2(-look.x, look.z)
    end

    local mode, speed = tonumber(move.mode), math.sqrt(wx * wx + wz * wz) / body.def.walk_velocity
    body.gait = mode == FLY and "fly" or mode == SWIM and "swim" or mode == CLIMB and body.wy ~= 0 and "climb"
        or speed > 1.1 and "run" or speed > 0.2 and "walk" or "stand"
end

---@param body Body
local function settle(body)
    if not body.is_steered then
        body.wx, body.wz = 0, 0
        if body.def.locomotion == "fly" then
            body.wy, body.gravity = 0, 0
        else
            fall(body, false)
        end
    end
    if world.time < body.knocked_until then
        body.wx, body.wy, body.wz = body.vx, body.vy, body.vz
    end
    body.is_resting = body.is_grounded and body.gravity > 0 and body.wx == 0 and body.wy == 0 and body.wz == 0
        and (steps + body.index) % REST_STEPS ~= 0
    if body.is_resting then
        body.gravity = 0
    end
end

local vector_out = vector.new(0, 0, 0)

---@param bodies Body[]
---@param fallen Body[]
local function write_engine(bodies, fallen)
    local out, now = vector_out, world.time
    for index = 1, #bodies do
        local body = bodies[index]
        local object, def = body.object, body.def
        if def then
            if body.wx ~= body.vx or body.wy ~= body.vy or body.wz ~= body.vz then
                out.x, out.y, out.z = body.wx, body.wy, body.wz
                object:set_velocity(out)
            end
            if body.gravity ~= body.set_gravity then
                out.x, out.y, out.z, body.set_gravity = 0, -body.gravity, 0, body.gravity
                object:set_acceleration(out)
            end
            local turn = body.yaw - body.set_yaw
            if turn > 0.05 or turn < -0.05 then
                body.set_yaw = body.yaw
                object:set_yaw(body.yaw - def.rotate * math.pi / 180)
            end
            if body.gait ~= body.shown_gait and now >= body.plays_until then
                looks.show_gait(body, body.gait)
            end
            if body.fall_distance > SAFE_FALL then
                fallen[#fallen + 1] = body
            end
        end
    end
end
jit.off(write_engine)

--- Sets each mob going as the host says, and lists those that have just landed from a height.
---@param pace number
---@return Body[]
function motion.apply(pace)
    local bodies, by_handle, fallen = world.bodies, world.by_handle, {}
    must(C.mw_moves(world.host, nil, MOVE_SIZE, 0, count))
    local list = moves(tonumber(count[0]))
    must(C.mw_moves(world.host, list, MOVE_SIZE, count[0], count))
    for index = 0, tonumber(count[0]) - 1 do
        local body = by_handle[tonumber(list[index].who)]
        if body then
            steer(body, list[index], pace)
        end
    end
    steps = steps + 1
    for index = 1, #bodies do
        if bodies[index].def then
            settle(bodies[index])
        end
    end
    write_engine(bodies, fallen)
    return fallen
end

--- Throws a mob back. It cannot steer for a moment.
---@param body Body
---@param direction vector
---@param damage number
function motion.knock_back(body, direction, damage)
    local speed = math.min(2 + damage / 2, 6)
    body.object:set_velocity(vector.new(direction.x * speed, body.is_grounded and 4 or body.vy, direction.z * speed))
    body.knocked_until = world.time + 0.35
end

return motion
