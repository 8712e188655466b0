-- Keeps a secret in its data, and a home in a persistent key.

---@param mob mw.Mob
local function recall(mob)
    mob.data.secret = mob:get("told") or mob.data.secret
    mob:set("recalled", mob.data.secret)
end

---@type mw.Brain
return {
    name = "elder",
    keys = { told = "text", recalled = "text", home = { type = "position", persistent = true } },
    data = { default = { secret = "" } },
    hooks = { recall = recall },
}
