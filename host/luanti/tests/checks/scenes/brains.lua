-- Swaps, faults, powers and the chat command.

local kit, scenes = ...

kit.mob("turncoat", { brain = "zombie", damage = 1, view_range = 7 })
kit.mob("changeling", { brain = "changeling.lua" })
kit.mob("twin", { brain = "Twin.LUA" })
kit.mob("rogue", { brain = "rogue.lua" })
kit.mob("wizard", { brain = "wizard.lua", explosion_damage_radius = 5, explosion_damage = 20 })
kit.mob("apprentice", { brain = "wizard.lua", powers = { "despawn" } })
kit.mob("toad", { collisionbox = { -0.2, -0.2, -0.2, 0.2, 0.2, 0.2 } })
kit.mob("talker", { brain = "zombie" })

scenes["a swap by command"] = function()
    local arena = kit.arena()
    arena:await_host()
    local prey, mob = arena:add("checks:prey", 3, 1, 3), arena:add("checks:turncoat", 7, 1, 7)
    kit.await_hit(mob, 30)
    local done, message = kit.command("swap turncoat cowrd")
    assert(not done and message:find("no stock brain `cowrd`, only .*coward"), message)
    assert(not kit.command("swap turncoat ../init.lua"))
    kit.equal(select(2, kit.command("swap turncoat coward")), "checks:turncoat now runs coward (1 active)")
    kit.await("it runs away", 30, function() return vector.distance(mob:get_pos(), prey:get_pos()) > 5 end)
    kit.equal(mobwright.describe(mob).action, "flee")
end

scenes["a swap by saving a file"] = function()
    local arena = kit.arena()
    local mob, twin = arena:add("checks:changeling", 8, 1, 8), arena:add("checks:twin", 4, 1, 4)
    local function age()
        return mobwright.get(mob, "age") or 0
    end
    kit.await("it grows up", 20, function() return age() > 60 end)
    kit.equal(mobwright.get(mob, "word"), "old")
    local before = age()
    core.log("action", "[checks] please copy new_word.lua to lib/word.lua")
    kit.await("it says the new word", 20, function() return mobwright.get(mob, "word") == "new" end)
    assert(age() > before, "its data was lost")
    kit.await("so does one whose file ends in capitals", 20, function() return mobwright.get(twin, "word") == "new" end)

    core.log("action", "[checks] please copy broken.lua to changeling.lua")
    kit.await("the broken brain is refused", 20, function()
        kit.sleep(1)
        return not kit.command("swap changeling changeling.lua")
    end)
    before = age()
    kit.await("the old brain runs on", 20, function() return age() > before + 40 end)
    core.log("action", "[checks] please copy elder.lua to changeling.lua")
end

scenes["a brain loops and then traps"] = function()
    local arena = kit.arena()
    local rogue, honest = arena:add("checks:rogue", 4, 1, 4), arena:add("checks:rogue", 12, 1, 12)
    local function thought(mob)
        return mobwright.get(mob, "last_thought") or 0
    end
    for _, mood in ipairs({ "loop", "trap" }) do
        assert(mobwright.set(rogue, "mood", mood))
        kit.await("the other thinks on alone", 20, function() return thought(honest) > thought(rogue) + 30 end)
        assert(mobwright.set(rogue, "mood", "calm"))
        kit.await("it recovers", 30, function() return thought(rogue) == thought(honest) end)
    end
end

local function cast(mob, spell, spot)
    assert(mobwright.set(mob, "spot", spot or mob:get_pos()) and mobwright.set(mob, "spell", spell))
    kit.await("it casts " .. spell, 10, function() return not mobwright.get(mob, "spell") end)
    kit.sleep(0.3)
end

local protected = {}
function core.is_protected(pos)
    return protected[core.hash_node_position(pos)] or false
end

scenes["powers"] = function()
    local arena = kit.arena()
    local wizard, apprentice = arena:add("checks:wizard", 2, 1, 2), arena:add("checks:apprentice", 2, 1, 12)
    arena:await_host()
    cast(apprentice, "teleport", arena:at(8, 0.5, 12))
    assert(vector.distance(apprentice:get_pos(), arena:at(2, 0.5, 12)) < 0.1, "it had a power that it was not given")
    cast(apprentice, "despawn")
    kit.equal(apprentice:get_pos(), nil)

    cast(wizard, "teleport", arena:at(8, 0.5, 8))
    assert(vector.distance(wizard:get_pos(), arena:at(8, 0.5, 8)) < 0.1)
    protected[core.hash_node_position(arena:at(8, 0, 9))] = true
    cast(wizard, "build", arena:at(8, 0, 9))
    kit.equal(core.get_node(arena:at(8, 0, 9)).name, "default:stone")
    cast(wizard, "build", arena:at(9, 1, 8))
    kit.equal(core.get_node(arena:at(9, 1, 8)).name, "default:brick")

    cast(wizard, "spawn", arena:at(4, 0.5, 8))
    local toad = arena:find("checks:toad")[1]
    kit.equal(mobwright.describe(toad).brain, "checks/elder")
    assert(vector.distance(toad:get_pos(), arena:at(4, 0.7, 8)) < 0.1)
    cast(wizard, "blast")
    assert(toad:get_hp() < 10)
    kit.equal(core.get_node(arena:at(9, 1, 8)).name, "air")
    kit.equal(core.get_node(arena:at(8, 0, 9)).name, "default:stone")

    toad:remove()
    cast(wizard, "become")
    kit.equal(wizard:get_pos(), nil)
    kit.equal(mobwright.describe(arena:find("checks:toad")[1]).brain, "checks/wizard")
end

scenes["the owner decides on powers"] = function()
    local arena = kit.arena()
    kit.equal(table.concat(mobwright.describe(arena:add("mobwright_mobs:grazer", 4, 1, 4)).powers), "blocks")
    local creeper = arena:add("mobwright_mobs:flyer", 8, 1, 8)
    assert(not pcall(core.settings.set, core.settings, "secure.mobwright.powers.mobwright_mobs", "blast"))
    assert(kit.command("swap flyer creeper"))
    kit.equal(table.concat(mobwright.describe(creeper).powers), "blocks")
    assert(kit.command("swap flyer flyer.lua"))
end

scenes["spawn, why and inspect"] = function()
    local arena, told = kit.arena(), nil
    function core.chat_send_player(_, text)
        told = text
    end
    assert(core.registered_chatcommands.mobwright.privs.mobwright)
    for _, line in ipairs({ "", "dance", "spawn", "spawn talker", "spawn talker 0 0,0,0", "spawn talker 9e9,0,0", "why x" }) do
        assert(not kit.command(line), line)
    end
    assert(kit.command("spawn talker 2 " .. core.pos_to_string(arena:at(8, 1, 8))))
    local talkers = arena:find("checks:talker")
    kit.equal(#talkers, 2)
    assert(kit.command("why " .. mobwright.describe(talkers[1]).name))
    assert(kit.await("the answer comes", 10, function() return told end):find("wander"), told)
    assert(select(2, kit.command("inspect")):find("http://127.0.0.1:%d+"))
    kit.sleep(1)
    assert(kit.command("inspect off"))
end

mobwright.register_mob(":other:guest", { brain = "zombie" })

scenes["a name with a colon in front"] = function()
    local arena = kit.arena()
    assert(kit.command("spawn guest " .. core.pos_to_string(arena:at(8, 1, 8))))
    kit.equal(mobwright.describe(arena:find("other:guest")[1]).brain, "other/guest")
end

scenes["mistakes in a call"] = function()
    local mob = kit.arena():add("checks:talker", 8, 1, 8)
    assert(select(2, mobwright.set_params(mob, { rnage = 3 })):find("did you mean `range`"))
    assert(select(2, mobwright.set_params(mob, { range = print })):find("`range` must be"))
    assert(not mobwright.set(mob, "target", "text") and not mobwright.signal(mob, "x", nil, 0 / 0))
    assert(not pcall(mobwright.set, mob, "key", print) and not pcall(mobwright.register_mob, "checks:late", {}))
    mob:remove()
    assert(select(2, mobwright.signal(mob, "hello")):find("not an active"))
end

for field, value in pairs({ hp_max = "ten", type = "boss", collisionbox = { 1, 2 }, drops = { "wool:white" } }) do
    local is_taken, problem = pcall(mobwright.register_mob, "checks:bad", { [field] = value })
    assert(not is_taken and problem:find("The mob checks:bad: .*`" .. field .. "`"), problem)
end
