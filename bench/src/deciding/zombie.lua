-- The zombie's decisions. They take plain numbers and write plans straight into the host's array, so that
-- they make no garbage and the JIT compiles all of them.
local ffi = require("ffi")

ffi.cdef([[
typedef struct { uint32_t row, goal, urgency, min_commit, max_commit, reason; double score; uint64_t target; } offer;
typedef struct { bool (*can_strike)(void *, uint32_t, uint64_t); void *world; offer *offers; uint32_t offered; } host;
]])

local host = ffi.cast("host *", ...)
local sqrt = math.sqrt

local WANDER, INVESTIGATE, HUNT_TARGET, EAT_TO_HEAL = 0, 1, 2, 3
local LOW, NORMAL, EMERGENCY = 0, 1, 3
local MELEE, CHASE = 3, 4
local REACH, SIGHTING_LIFETIME = 2, 100

local function offer(row, goal, score, urgency, min_commit, max_commit, target)
  local plan = host.offers[host.offered]
  plan.row, plan.goal, plan.score, plan.urgency = row, goal, score, urgency
  plan.min_commit, plan.max_commit, plan.target, plan.reason = min_commit, max_commit, target, goal
  host.offered = host.offered + 1
end

local function should_eat(health, max_health, has_apple, cooldown)
  return health / max_health <= 0.4 and has_apple and cooldown == 0
end

local function plan(row, tick, health, max_health, has_apple, cooldown, target, last_seen)
  if should_eat(health, max_health, has_apple, cooldown) then
    offer(row, EAT_TO_HEAL, 100, EMERGENCY, 10, 100, 0)
  end
  if target ~= 0 then
    offer(row, HUNT_TARGET, 50, NORMAL, 20, 200, target)
  end
  if last_seen >= 0 and tick - last_seen <= SIGHTING_LIFETIME then
    offer(row, INVESTIGATE, 30, NORMAL, 20, 200, 0)
  end
  offer(row, WANDER, 10, LOW, 20, 200, 0)
end

-- Whether the destination becomes the target's position, which the host then copies.
local function follow(goal, target)
  return goal == HUNT_TARGET and target ~= 0
end

local function hunt(row, target, x, y, z, target_x, target_y, target_z, cooldown)
  if target == 0 then
    return 0
  end
  local dx, dy, dz = target_x - x, target_y - y, target_z - z
  if sqrt(dx * dx + dy * dy + dz * dz) > REACH then
    return CHASE
  elseif cooldown == 0 then
    return MELEE
  end
  return host.can_strike(host.world, row, target) and 0 or CHASE
end

-- A batch is an array of doubles, with each mob's arguments side by side, and an array for the answers.
local doubles, answers = ffi.typeof("const double *"), ffi.typeof("uint32_t *")
local batched = {}

function batched.should_eat(mobs, _, inputs, outputs)
  local m, out = ffi.cast(doubles, inputs), ffi.cast(answers, outputs)
  for row = 0, mobs - 1 do
    local i = 4 * row
    out[row] = should_eat(m[i], m[i + 1], m[i + 2] ~= 0, m[i + 3]) and 1 or 0
  end
end

function batched.plan(mobs, tick, inputs)
  local m = ffi.cast(doubles, inputs)
  for row = 0, mobs - 1 do
    local i = 6 * row
    plan(row, tick, m[i], m[i + 1], m[i + 2] ~= 0, m[i + 3], m[i + 4], m[i + 5])
  end
end

function batched.follow(mobs, _, inputs, outputs)
  local m, out = ffi.cast(doubles, inputs), ffi.cast(answers, outputs)
  for row = 0, mobs - 1 do
    out[row] = follow(m[2 * row], m[2 * row + 1]) and 1 or 0
  end
end

function batched.hunt(mobs, _, inputs, outputs)
  local m, out = ffi.cast(doubles, inputs), ffi.cast(answers, outputs)
  for row = 0, mobs - 1 do
    local i = 8 * row
    out[row] = hunt(row, m[i], m[i + 1], m[i + 2], m[i + 3], m[i + 4], m[i + 5], m[i + 6], m[i + 7])
  end
end

return { each = { should_eat = should_eat, plan = plan, follow = follow, hunt = hunt }, batched = batched }
