-- A mod written for release 0.2. Its mobs must register, and their brains load.

mobwright.register_mob("release_0_2:old_hunter", {
    type = "monster",
    brain = "hunter.lua",
    hp_min = 14,
    hp_max = 20,
    damage = 2,
    view_range = 24,
    walk_velocity = 1.6,
    run_velocity = 3.2,
    collisionbox = { -0.3, 0, -0.3, 0.3, 1.75, 0.3 },
    makes_footstep_sound = true,
    animation = {
        speed_normal = 20,
        stand_start = 0, stand_end = 20, stand_speed = 8,
        walk_start = 30, walk_end = 50,
        run_start = 30, run_end = 50, run_speed = 36,
        punch_start = 60, punch_end = 70, punch_speed = 30,
        roar_start = 80, roar_end = 95,
    },
    sounds = { roar = "default_gravel_dug", attack = "default_dig_choppy", damage = "default_dig_crumbly" },
    drops = { { name = "default:mossycobble", chance = 2, min = 1, max = 2 } },
})

mobwright.register_mob("release_0_2:old_grazer", {
    type = "animal",
    brain = "grazer.lua",
    params = { food = { "grass" }, treat = "farming:wheat" },
    powers = { "blocks" },
    hp_max = 8,
    walk_velocity = 1.2,
    run_velocity = 3.4,
    collisionbox = { -0.45, 0, -0.45, 0.45, 1, 0.45 },
    makes_footstep_sound = true,
    animation = {
        speed_normal = 20,
        stand_start = 0, stand_end = 20, stand_speed = 6,
        walk_start = 30, walk_end = 50,
        run_start = 30, run_end = 50, run_speed = 45,
        graze_start = 60, graze_end = 95,
    },
    sounds = { graze = "default_grass_footstep", damage = "default_dig_snappy" },
    drops = { { name = "wool:white", min = 1, max = 2 } },
})

mobwright.register_mob("release_0_2:old_flyer", {
    type = "animal",
    brain = "flyer.lua",
    fly = true,
    hp_max = 3,
    walk_velocity = 2.5,
    run_velocity = 5,
    collisionbox = { -0.2, 0, -0.2, 0.2, 0.4, 0.2 },
    animation = { fly_start = 0, fly_end = 10, fly_speed = 35 },
})

-- elder.staticdata is one of these, as release 0.2 stored it in a map block.
mobwright.register_mob("release_0_2:old_elder", {
    brain = "elder.lua",
    textures = { { "default_stone.png" }, { "default_dirt.png" }, { "default_sand.png" } },
})
