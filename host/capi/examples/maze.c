// A game with its own grid, movement and combat. Mobwright only senses, decides and finds paths.
// A zombie goes round a wall and hits the player, and then is given the coward's brain and flees.
//
//     cc maze.c $(pkg-config --cflags --libs mobwright) -lm -o maze
//     ./maze target/brains

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include <mobwright.h>

enum { SIDE = 32, LAYERS = 3, CHUNK = 16, MAX_ACTS = 16 };
enum { PLAYER, ZOMBIE, CREATURES };

typedef struct {
    mw_entity id;
    double x, z, health;
    mw_vec3 velocity;
} Creature;

typedef struct {
    bool is_wall[SIDE][SIDE];
    Creature creatures[CREATURES];
    mw_host *host;
} Game;

static void require(bool holds, const char *problem) {
    if (!holds) {
        (void)fprintf(stderr, "maze: %s\n", problem);
        exit(EXIT_FAILURE);
    }
}

static mw_result must(mw_result result) {
    require(result >= MW_OK, mw_last_error());
    return result;
}

static bool is_free(const Game *game, double x, double z) {
    const double radius = 0.3;
    if (fmin(x, z) < radius || fmax(x, z) >= SIDE - radius) {
        return false;
    }
    const int west = (int)(x - radius), east = (int)(x + radius), north = (int)(z - radius), south = (int)(z + radius);
    return !game->is_wall[north][west] && !game->is_wall[north][east] && !game->is_wall[south][west] &&
           !game->is_wall[south][east];
}

// All of this game's physics: one axis at a time, so that a body slides along a wall.
static void slide(const Game *game, Creature *creature, mw_vec3 walk) {
    creature->velocity.x = is_free(game, creature->x + walk.x, creature->z) ? walk.x : 0;
    creature->x += creature->velocity.x;
    creature->velocity.z = is_free(game, creature->x, creature->z + walk.z) ? walk.z : 0;
    creature->z += creature->velocity.z;
}

// Shows the host one chunk of the grid: a floor, and walls too high to jump.
static void load_chunk(const Game *game, int chunk_x, int chunk_z) {
    uint16_t blocks[LAYERS][CHUNK][CHUNK];
    for (int y = 0; y < LAYERS; y++) {
        for (int z = 0; z < CHUNK; z++) {
            for (int x = 0; x < CHUNK; x++) {
                blocks[y][z][x] = y == 0 || game->is_wall[chunk_z * CHUNK + z][chunk_x * CHUNK + x];
            }
        }
    }
    const char *const palette[] = {"air", "stone", NULL};
    const mw_chunk chunk = {
        .size = sizeof chunk,
        .x = chunk_x,
        .z = chunk_z,
        .palette = palette,
        .blocks = (const uint16_t *)blocks,
        .block_count = sizeof blocks / sizeof(uint16_t),
    };
    must(mw_load_chunk(game->host, &chunk));
}

static mw_brain *load_brain(const mw_engine *engine, const mw_host *host, const char *folder, const char *name) {
    char path[4096];
    require(snprintf(path, sizeof path, "%s/%s.wasm", folder, name) < (int)sizeof path, "the path is too long");
    mw_brain *brain;
    must(mw_brain_load_file(engine, host, name, path, &brain));
    return brain;
}

static Creature spawn(mw_host *host, const char *kind, const mw_brain *brain, double x, double z) {
    Creature creature = {.x = x, .z = z, .health = 20};
    const mw_spawn_config config = {.size = sizeof config, .kind = kind, .name = kind, .at = {x, 1, z}, .brain = brain};
    must(mw_spawn(host, &config, &creature.id));
    return creature;
}

static Creature *creature_of(Game *game, mw_entity id) {
    return &game->creatures[id == game->creatures[PLAYER].id ? PLAYER : ZOMBIE];
}

// Bodies go in, the host ticks, and moves, acts and events come out.
static void play_tick(Game *game) {
    mw_body bodies[CREATURES];
    for (int i = 0; i < CREATURES; i++) {
        const Creature *it = &game->creatures[i];
        bodies[i] = (mw_body){
            .who = it->id,
            .position = {it->x, 1, it->z},
            .velocity = it->velocity,
            .has_health = true,
            .health = it->health,
        };
    }
    must(mw_report_bodies(game->host, bodies, sizeof *bodies, CREATURES));
    must(mw_tick(game->host));

    size_t count;
    mw_move moves[CREATURES];
    must(mw_moves(game->host, moves, sizeof *moves, CREATURES, &count));
    for (size_t i = 0; i < count; i++) {
        slide(game, creature_of(game, moves[i].who), moves[i].walk);
    }

    mw_act acts[MAX_ACTS];
    must(mw_acts(game->host, acts, sizeof *acts, MAX_ACTS, &count));
    for (size_t i = 0; i < count; i++) {
        if (acts[i].kind == MW_ACT_ATTACK) {
            creature_of(game, acts[i].target)->health -= acts[i].damage;
        } else {
            must(mw_refuse_act(game->host, acts[i].who, MW_REASON_MISSING_INFRASTRUCTURE));
        }
    }

    mw_event event = {.size = sizeof event};
    while (must(mw_next_event(game->host, &event)) == MW_OK) {
        if (event.kind == MW_EVENT_GOAL) {
            printf("tick %d: the %s's goal is %s (%s)\n", (int)event.tick, event.mob_name, event.name, event.message);
        }
    }
}

int main(int argc, char **argv) {
    const char *folder = argc > 1 ? argv[1] : "target/brains";
    const int wall_x = 20, wall_end = 22;
    Game game = {0};
    for (int z = 0; z < wall_end; z++) {
        game.is_wall[z][wall_x] = true;
    }
    const mw_host_config config = {.size = sizeof config, .bodies = MW_BODIES_GAME};
    must(mw_host_new(&config, &game.host));
    for (int z = 0; z < SIDE / CHUNK; z++) {
        for (int x = 0; x < SIDE / CHUNK; x++) {
            load_chunk(&game, x, z);
        }
    }

    mw_engine *engine;
    must(mw_engine_new(NULL, &engine));
    mw_brain *hunter = load_brain(engine, game.host, folder, "zombie");
    mw_brain *coward = load_brain(engine, game.host, folder, "coward");
    Creature *player = &game.creatures[PLAYER], *zombie = &game.creatures[ZOMBIE];
    *player = spawn(game.host, "player", NULL, 25.5, 14.5);
    *zombie = spawn(game.host, "zombie", hunter, 15.5, 14.5);

    double furthest = 0;
    for (int tick = 0; player->health == 20; tick++) {
        require(tick < 600, "the zombie never got there");
        play_tick(&game);
        furthest = fmax(furthest, zombie->z);
    }
    require(furthest > wall_end && zombie->x > wall_x, "the zombie did not go round the wall");
    printf("the zombie has come round the wall and hit the player, who has %g health left\n", player->health);

    must(mw_swap(game.host, (mw_who){.mob = zombie->id}, coward, NULL));
    for (int tick = 0; tick < 120; tick++) {
        play_tick(&game);
    }
    const double distance = hypot(zombie->x - player->x, zombie->z - player->z);
    require(distance > 8, "the coward did not flee");
    printf("with the coward's brain it has fled %.1f blocks\n", distance);

    must(mw_brain_free(coward));
    must(mw_brain_free(hunter));
    must(mw_engine_free(engine));
    must(mw_host_free(game.host));
    require(mw_live_objects() == 0, "something was not freed");
    return EXIT_SUCCESS;
}
