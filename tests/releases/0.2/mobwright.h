// Mobwright: game-mob AI with sandboxed brains. Link with `pkg-config --cflags --libs mobwright`.
//
// Errors. A function that can fail returns an mw_result, which is negative for an error. mw_last_error() says
// what was wrong. Unless the function says otherwise, nothing has changed. No pointer may be NULL unless its
// comment allows it, or it is an array of length 0.
//
// Handles. An mw_engine *, mw_content *, mw_brain *, mw_host * or mw_mods * is a ticket that is never given out
// twice, not an address, so one that was freed gives MW_ERROR_STALE. Free each once, in any order: what needs an
// object keeps it alive. The free functions accept NULL. A function that fails to make one gives NULL.
//
// Memory. The library copies what it is given, and keeps only callbacks and their `user` pointers. Text is UTF-8
// and ends with a zero byte. Text, bytes and lists that are read from a host belong to it, and last until the next
// mw_tick(), mw_advance() or mw_host_free() of that host begins. An mw_bytes is yours, until mw_bytes_free().
//
// Structs. Zero a struct, and set what you need: a zeroed field means the default. Set `size` to the struct's
// sizeof, in those that the library fills too. An array of structs is passed with that sizeof as its `stride`.
// Later versions add fields only at the end, and enum values only after the last.
//
// Threads. Any thread may make any call. One that loads brains, ticks or swaps needs 512 KiB of stack to spare,
// unless `stack_bytes` is changed. Calls that take an object as const may overlap. Any other needs it alone, and a
// call that would break this rule gives MW_ERROR_BUSY instead of waiting. The library starts no thread unless it is
// asked to, apart from one on macOS that catches traps.
//
// Callbacks. An action or a sensor may call mw_argument(), mw_bytes_free() and the functions whose first
// parameter is a const mw_host *, on its own host. From there, and from the log, any other function that can fail
// gives MW_ERROR_BUSY. A callback must return: it may not throw or longjmp. No callback is needed: the log and the
// verbs can be polled, with mw_next_log() and mw_next_call().

#ifndef MOBWRIGHT_H
#define MOBWRIGHT_H

// Generated from host/capi/src by `make c-header`.

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// How a call went. Errors are negative.
typedef enum {
    // It was done.
    MW_OK = 0,
    // There is none, or no more. This is not an error.
    MW_NONE = 1,
    // A pointer that is needed is NULL.
    MW_ERROR_NULL = -1,
    // An object was freed, an entity is gone, or a handle was never given out.
    MW_ERROR_STALE = -2,
    // A size, stride, length or capacity is wrong.
    MW_ERROR_SIZE = -3,
    // A name, text, number, position or enum value cannot be used.
    MW_ERROR_VALUE = -4,
    // The call came from inside a callback, or another call is using the object.
    MW_ERROR_BUSY = -5,
    // A brain is not valid, is missing, does not suit the game or refuses the mobs' data.
    MW_ERROR_BRAIN = -6,
    // A save, recording or exported mob is damaged, of another kind or from another version.
    MW_ERROR_DATA = -7,
    // The system refused a file, a folder, a thread or address space.
    MW_ERROR_SYSTEM = -8,
    // A replay departed from its recording.
    MW_ERROR_DIFFERS = -9,
    // A bug in the library. An object that the call was changing can now only be freed.
    MW_ERROR_INTERNAL = -10,
} mw_result;

// How much a line of the log matters.
typedef enum {
    // Something cannot go on.
    MW_LEVEL_ERROR,
    // Something is amiss, such as a brain's fault.
    MW_LEVEL_WARN,
    // What a brain tells its author.
    MW_LEVEL_INFO,
    // Details.
    MW_LEVEL_DEBUG,
} mw_level;

// How a body gets about.
typedef enum {
    // On the ground. It wades and floats in water.
    MW_LOCOMOTION_WALK,
    // Through the air. It keeps out of water.
    MW_LOCOMOTION_FLY,
    // Through water only.
    MW_LOCOMOTION_SWIM,
    // On the ground and through water.
    MW_LOCOMOTION_AMPHIBIOUS,
} mw_locomotion;

// What bodies collide with in a block. Most shapes read properties of its state, such as `facing` or `open`.
typedef enum {
    // One box, cut down by "height" and "inset".
    MW_SHAPE_BOX,
    // Nothing to collide with.
    MW_SHAPE_EMPTY,
    // Half a block. It reads "type".
    MW_SHAPE_SLAB,
    // It reads "facing", "half" and "shape".
    MW_SHAPE_STAIRS,
    // A thin post 1.5 high, with an arm for each of "north", "east", "south" and "west".
    MW_SHAPE_FENCE,
    // A thicker fence. With `up=false` it has no post.
    MW_SHAPE_WALL,
    // A thinner fence, 1 high.
    MW_SHAPE_PANE,
    // A piece of fence that opens. It reads "facing" and "open".
    MW_SHAPE_GATE,
    // One half of a door. It reads "facing", "half", "hinge" and "open".
    MW_SHAPE_DOOR,
    // It reads "facing", "half" and "open".
    MW_SHAPE_TRAPDOOR,
    // A panel against a wall. It reads "facing".
    MW_SHAPE_LADDER,
    // Like snow. It reads "layers".
    MW_SHAPE_LAYERS,
} mw_shape;

// How a block hurts a body that enters its cell, or stands on top of it.
typedef enum {
    // There is none.
    MW_HAZARD_NONE,
    // It hurts much, and sets alight.
    MW_HAZARD_LAVA,
    // It hurts, and sets alight.
    MW_HAZARD_FIRE,
    // It hurts.
    MW_HAZARD_CACTUS,
    // It freezes, as powder snow does.
    MW_HAZARD_FREEZE,
    // It withers, as a wither rose does.
    MW_HAZARD_WITHER,
} mw_hazard;

// Whether a block stops sight, or light.
typedef enum {
    // Whatever it would do otherwise.
    MW_STOPS_DEFAULT,
    // It does.
    MW_STOPS_YES,
    // It does not.
    MW_STOPS_NO,
} mw_stops;

// Who moves bodies, and settles blows.
typedef enum {
    // The host, with its own physics, combat and inventories.
    MW_BODIES_HOST,
    // The game. It calls mw_report_bodies() before a tick, and carries out mw_moves() and mw_acts() after it.
    MW_BODIES_GAME,
} mw_bodies;

// Which field of an mw_param counts.
typedef enum {
    // There is no value.
    MW_PARAM_TYPE_NONE,
    // `boolean`.
    MW_PARAM_TYPE_BOOL,
    // `integer`. It also serves where a brain expects a number.
    MW_PARAM_TYPE_INTEGER,
    // `number`.
    MW_PARAM_TYPE_NUMBER,
    // `text`.
    MW_PARAM_TYPE_TEXT,
    // `position`.
    MW_PARAM_TYPE_POSITION,
    // `numbers` and `count`.
    MW_PARAM_TYPE_NUMBERS,
    // `texts`.
    MW_PARAM_TYPE_TEXTS,
    // `positions` and `count`.
    MW_PARAM_TYPE_POSITIONS,
} mw_param_type;

// Which field of an mw_value counts.
typedef enum {
    // There is none.
    MW_TYPE_NONE,
    // True or false.
    MW_TYPE_BOOL,
    // A whole number. It also serves where a brain expects a number.
    MW_TYPE_INTEGER,
    // A finite number.
    MW_TYPE_NUMBER,
    // Text.
    MW_TYPE_TEXT,
    // A point or a direction.
    MW_TYPE_POSITION,
    // An entity, which may be gone by now.
    MW_TYPE_ENTITY,
    // Anything else.
    MW_TYPE_BYTES,
} mw_type;

// What happened, and which fields of mw_event say more.
typedef enum {
    // Something that has no struct form.
    MW_EVENT_OTHER,
    // `mob` took up the goal `name`, scored `amount`, with `urgency`. `message` is its planner's reason, and
    // `cause` is why that was asked, such as "expired".
    MW_EVENT_GOAL,
    // `mob` began the action `name`. If that is one of the game's, it passes `args`, which `arg_names` names.
    MW_EVENT_ACTION_START,
    // `mob` ended the action `name` with `status`, and with a `reason` if it failed.
    MW_EVENT_ACTION_STOP,
    // An action of `mob` was blocked or failed for `reason`. `name` is the goal that it served, if any.
    MW_EVENT_FEEDBACK,
    // `mob` lost `amount` to `cause`, such as "melee", perhaps `by` somebody. It has `health` left.
    MW_EVENT_DAMAGE,
    // `mob` was healed, and has `health`.
    MW_EVENT_HEAL,
    // `mob` died, and is removed.
    MW_EVENT_DEATH,
    // `mob` opened the door `at`, or closed it if `flag` is false.
    MW_EVENT_DOOR,
    // `mob` took up the activity `name`.
    MW_EVENT_ACTIVITY,
    // `mob` took `count` of the item `name`.
    MW_EVENT_PICKUP,
    // `mob` tossed `count` of the item `name`.
    MW_EVENT_DROP,
    // `mob` claimed the block `at`, and got it if `flag` is true.
    MW_EVENT_CLAIM,
    // The brain `name` failed for `mob`, with a `cause` such as "fuel" and a `message`.
    MW_EVENT_FAULT,
    // The brain `name` has failed too often. Its mobs stand still until it is swapped.
    MW_EVENT_QUARANTINE,
    // `count` mobs took the brain `name`.
    MW_EVENT_SWAP,
    // `count` mobs took the add-on `name`.
    MW_EVENT_ATTACH,
    // `count` mobs gave up the add-on `name`.
    MW_EVENT_DETACH,
    // No mob took the brain or add-on `name`, and `message` says why.
    MW_EVENT_SWAP_REFUSED,
    // `mob`, of the kind `name`, was made `by` another mob.
    MW_EVENT_SPAWN,
    // `mob` removed itself.
    MW_EVENT_DESPAWN,
    // `mob` took the kind `name`.
    MW_EVENT_BECOME,
    // `mob` teleported itself to `point`.
    MW_EVENT_TELEPORT,
    // `mob` set or broke the block `at`, which is now `name`.
    MW_EVENT_BLOCK,
    // `mob` asks the game to show or play `name`, with `args`.
    MW_EVENT_CUE,
    // The signal `name` was sent from `point`, by `mob` if it has a sender.
    MW_EVENT_SIGNAL,
    // `mob` used the power `name`, which it was not granted and which did nothing.
    MW_EVENT_DENIED,
} mw_event_kind;

// How an action ended.
typedef enum {
    // There is none.
    MW_STATUS_NONE,
    // It did its job.
    MW_STATUS_SUCCESS,
    // It could not.
    MW_STATUS_FAILURE,
    // Something else stopped it.
    MW_STATUS_INTERRUPTED,
} mw_status;

// Why an action is blocked or has failed.
typedef enum {
    // There is none.
    MW_REASON_NONE,
    // No complete path was found.
    MW_REASON_NO_PATH,
    // The mob made no progress along its path.
    MW_REASON_STUCK,
    // The target is gone.
    MW_REASON_TARGET_LOST,
    // Something that the action needs is not in the world.
    MW_REASON_MISSING_INFRASTRUCTURE,
    // The time, light or place does not suit.
    MW_REASON_UNSUITABLE_CONDITIONS,
    // Something is in the way, or a blow missed.
    MW_REASON_BLOCKED,
    // Going on would be dangerous.
    MW_REASON_DANGER,
    // A cooldown is running.
    MW_REASON_COOLDOWN,
    // The mob lacks what the action starts from.
    MW_REASON_PRECONDITION,
    // An obstacle cannot be broken.
    MW_REASON_OBSTACLE_UNBREAKABLE,
    // There is nowhere to place something.
    MW_REASON_NO_VALID_PLACEMENT,
} mw_reason;

// Where an entity holds or wears an item.
typedef enum {
    // There is none.
    MW_SLOT_NONE,
    // The hand that holds a weapon.
    MW_SLOT_MAINHAND,
    // The other hand.
    MW_SLOT_OFFHAND,
    // For a helmet.
    MW_SLOT_HEAD,
    // For a chestplate.
    MW_SLOT_CHEST,
    // For leggings.
    MW_SLOT_LEGS,
    // For boots.
    MW_SLOT_FEET,
} mw_slot;

// How a mob is getting about.
typedef enum {
    // It stands, walks, jumps or falls.
    MW_MOVE_MODE_WALK,
    // Water bears it.
    MW_MOVE_MODE_SWIM,
    // It holds on to a ladder, a wall or a ceiling.
    MW_MOVE_MODE_CLIMB,
    // It holds itself up in the air.
    MW_MOVE_MODE_FLY,
} mw_move_mode;

// What a mob means to do, and which fields of mw_act say more.
typedef enum {
    // Something that has no struct form. It can still be performed or refused.
    MW_ACT_OTHER,
    // Strike `target`. By the content, that deals `damage` before armour.
    MW_ACT_ATTACK,
    // Shoot the weapon `item` at `point`, using up one of `ammo` if that is not NULL.
    MW_ACT_SHOOT,
    // Eat `item`, from the hand `slot` or else from the backpack.
    MW_ACT_EAT,
    // Move `item`, or nothing if it is NULL, from the backpack to `slot`, and stow what was there.
    MW_ACT_EQUIP,
    // Toss `count` of `item` from the backpack, a short way towards `point`.
    MW_ACT_DROP,
    // Take up to `count` of `item` from the container at `cell`.
    MW_ACT_TAKE,
    // Pick up the `item` that lies at `point`.
    MW_ACT_PICK_UP,
    // Exchange what it has in `slot` with the armour stand `target`.
    MW_ACT_TRADE,
    // Open the door at `cell`.
    MW_ACT_OPEN,
    // Close the door at `cell`.
    MW_ACT_CLOSE,
    // Harvest and replant the crop at `cell`.
    MW_ACT_HARVEST,
    // Lie down on the bed at `cell`.
    MW_ACT_LIE_DOWN,
    // Make a mob of the kind `name` at `point`. Only mw_perform() can, and MW_EVENT_SPAWN then names the new mob.
    MW_ACT_SPAWN,
    // Remove itself, with no death or drops.
    MW_ACT_DESPAWN,
    // Take the kind `name`. Perform it, so that the host knows the new body.
    MW_ACT_BECOME,
    // Move itself to `point` at once.
    MW_ACT_TELEPORT,
    // Set the block at `cell` to the state `name`, which is "air" to break it.
    MW_ACT_SET_BLOCK,
    // Hurt every other body within `radius`, by `damage` at the centre and less further out, and none behind cover.
    // With `breaks_blocks`, break those within half the radius too.
    MW_ACT_BLAST,
} mw_act_kind;

// What a call is for.
typedef enum {
    // One step of an action.
    MW_CALL_STEP,
    // The end of a run of an action.
    MW_CALL_STOP,
    // The value of a sensor.
    MW_CALL_SENSE,
} mw_call_kind;

// What one step of an action comes to.
typedef enum {
    // It goes on.
    MW_OUTCOME_RUNNING,
    // It has done its job.
    MW_OUTCOME_SUCCESS,
    // It goes on, and the planner hears why it is in trouble.
    MW_OUTCOME_BLOCKED,
    // It ends, and the planner hears why.
    MW_OUTCOME_FAILED,
} mw_outcome;

// What a verb with no callbacks is.
typedef enum {
    // It is not polled.
    MW_POLLED_NONE,
    // An action.
    MW_POLLED_ACTION,
    // A sensor, which needs a `type`.
    MW_POLLED_SENSOR,
} mw_polled;

// What has happened to a mod.
typedef enum {
    // The brain that `text` names is new, or it, its add-ons or its parameters have changed.
    MW_NOTICE_LOADED,
    // The file of the brain that `text` names has gone. Mobs that run it go on doing so.
    MW_NOTICE_REMOVED,
    // A file or a swap was refused, and `text` says which and why.
    MW_NOTICE_PROBLEM,
} mw_notice_kind;

// A compiled brain or add-on.
typedef struct mw_brain mw_brain;

// The kinds, items and blocks that a world knows. Adding one replaces its namesake.
typedef struct mw_content mw_content;

// Compiles brains. One serves any number of hosts.
typedef struct mw_engine mw_engine;

// A world with its mobs.
typedef struct mw_host mw_host;

// The .wasm and .lua files of a folder, each under its name without that ending. Add-ons are laid over what they
// extend, and NAME.toml sets the parameters of the brain or add-on of that name.
typedef struct mw_mods mw_mods;

// Takes one line of the log, which lasts until it returns. It runs on any thread, but on one at a time.
typedef void (*mw_log_fn)(void *user, mw_level level, const char *line);

// The settings of an engine.
typedef struct {
    // The sizeof of this struct.
    size_t size;
    // Compiled code is kept in "mobwright-compiled" in this folder, so that a second start is quick. Whoever can
    // write there can run native code, so never share it with mods.
    // By default there is none.
    const char *cache_dir;
    // Makes NaNs the same on every processor, for lockstep across architectures, at a cost in speed.
    bool canonical_nans;
    // Compiles on every core, which starts threads.
    bool parallel_compilation;
    // What a brain may use of the calling thread's stack: by default 256 KiB, and at most 1 MiB. The thread needs this
    // and 256 KiB more to spare.
    size_t stack_bytes;
    // The address space reserved for each memory of a brain's instance, from 16 MiB to the default of 4 GiB. With less
    // than that, far more brains fit, and they run more slowly.
    uint64_t reservation_bytes;
} mw_engine_config;

// What a brain is. The text lasts until its handle is freed.
typedef struct {
    // The sizeof of this struct.
    size_t size;
    // What it was loaded as.
    const char *name;
    // What its author calls it.
    const char *manifest_name;
    // The author's version of it.
    const char *version;
    // For an add-on, the manifest name of the brain that it extends. Otherwise NULL.
    const char *extends;
    // The powers that it and its add-ons ask for. This and the next two lists end with NULL.
    const char *const *powers;
    // The powers that it has been granted.
    const char *const *granted;
    // The names of the other brains that its offspring may have. Give each to mw_add_brain().
    const char *const *offspring_brains;
} mw_brain_info;

// A kind of creature.
typedef struct {
    // The sizeof of this struct.
    size_t size;
    // What it is called.
    const char *name;
    // Of its box, in blocks.
    double width;
    // Likewise.
    double height;
    // By default 20.
    double health;
    // In blocks a tick; by default 0.1.
    double speed;
    // The damage of a bare blow.
    double melee;
    // The groups that it belongs to, such as "animals". Every list of text ends with NULL, or is NULL.
    const char *const *tags;
    // The items that it leaves when it dies.
    const char *const *drops;
    // By default it walks.
    mw_locomotion locomotion;
    // The highest ledge that it walks up; by default 0.6. For none, give -1.
    double step;
    // The highest ledge that it jumps on to; by default 1.125. For none, give -1.
    double jump;
    // How far its blast reaches, up to 16 blocks. By default it has none.
    double blast_radius;
    // The damage at the centre of that.
    double blast_damage;
} mw_kind;

// A number of an item, such as "damage", "nutrition" or "armor".
typedef struct {
    // What it is called.
    const char *name;
    // Its value.
    double number;
} mw_figure;

// A thing that can be carried. Wherever one is named, it may have an enchantment level, as in "iron_sword+2".
typedef struct {
    // The sizeof of this struct.
    size_t size;
    // What it is called.
    const char *name;
    // Such as "weapon" or "food".
    const char *const *tags;
    // Its numbers.
    const mw_figure *figures;
    // How many of those there are.
    size_t figure_count;
} mw_item;

// A collision box, in blocks from the lowest corner of its cell. It is cut off at the cell's sides and bottom, and
// half a block above its top. Its own top is rounded down to a sixteenth.
typedef struct {
    // The x, y and z of one corner, then those of the opposite one.
    double corners[6];
} mw_box;

// What holds for some states of a block. Where several fit a state, later ones count over earlier ones.
typedef struct {
    // The properties of those states, such as "half=top,facing=east|west".
    const char *when;
    // Unless it is NULL, their collision boxes.
    const mw_box *boxes;
    // How many of those there are. It may be 0.
    size_t box_count;
    // Boxes to add to those that they have.
    const mw_box *more_boxes;
    // How many of those there are.
    size_t more_box_count;
    // The light that they give, up to 15; by default the block's. For none, give -1.
    int64_t light;
    // Whether their boxes stop sight.
    mw_stops stops_sight;
    // Whether their cells stop light.
    mw_stops stops_light;
} mw_variant;

// A type of block. By default it is a whole, opaque, harmless cube.
typedef struct {
    // The sizeof of this struct.
    size_t size;
    // What it is called.
    const char *name;
    // By default a box.
    mw_shape shape;
    // By default none.
    mw_hazard hazard;
    // Of a box, in sixteenths; by default 16.
    uint8_t height;
    // Sixteenths cut off each side of a box, up to 7.
    uint8_t inset;
    // The light that it gives, up to 15.
    uint8_t light;
    // The `age` at which a crop is ripe; by default 7.
    uint8_t ripe_age;
    // Sight and light pass through.
    bool transparent;
    // It gives no light and does no harm unless its state says `lit=true`.
    bool unlit;
    // It is swum in.
    bool water;
    // It is climbed, as a ladder is.
    bool climbable;
    // Mobs cannot open it.
    bool locked;
    // For a crop, the item that it gives.
    const char *yields;
    // Such as "bed" or "container".
    const char *const *tags;
    // Unless it is NULL, its collision boxes in place of its shape's.
    const mw_box *boxes;
    // How many of those there are.
    size_t box_count;
    // Whether its boxes stop sight, whatever it does to light.
    mw_stops stops_sight;
    // Whether its cell stops light, whatever it does to sight.
    mw_stops stops_light;
    // The share of its speed that a body in it or on it keeps, from 0.1; by default 1.
    double speed;
    // Its top bears a body from above, and lets it through from any other side.
    bool platform;
    // How some of its states differ.
    const mw_variant *variants;
    // The sizeof of an mw_variant, if there are any.
    size_t variant_stride;
    // How many there are.
    size_t variant_count;
} mw_block;

// The place of a block.
typedef struct {
    // Towards the east.
    int32_t x;
    // Upwards.
    int32_t y;
    // Towards the south.
    int32_t z;
} mw_cell;

// The settings of a host.
typedef struct {
    // The sizeof of this struct.
    size_t size;
    // By default the standard content.
    const mw_content *content;
    // The size of a finite world, which starts as a floor of "stone" at y = 0. By default the world is unbounded,
    // and has no blocks until mw_load_chunk().
    mw_cell extent;
    // The y of an unbounded world's lowest layer.
    int32_t bottom;
    // How many layers an unbounded world has; by default 256.
    uint16_t layers;
    // Who moves the bodies.
    mw_bodies bodies;
    // At tick 0, of 24,000 in a day. By default it is noon, 6,000; for dawn, give 24,000.
    uint32_t time_of_day;
    // Nodes that the pathfinder may expand in a tick; by default 20,000.
    uint32_t search_nodes;
    // More nodes for each mob; by default 2.
    uint32_t search_nodes_per_mob;
    // Decides every random choice.
    uint64_t seed;
} mw_host_config;

// A point or a direction, in blocks. y is up.
typedef struct {
    // Towards the east.
    double x;
    // Upwards.
    double y;
    // Towards the south.
    double z;
} mw_vec3;

// A value for one of the settings that a brain offers.
typedef struct {
    // Such as "range".
    const char *name;
    // Which of the other fields counts.
    mw_param_type type;
    // True or false.
    bool boolean;
    // A whole number.
    int64_t integer;
    // When the library gives an integer, it is here as well.
    double number;
    // One line.
    const char *text;
    // A point.
    mw_vec3 position;
    // A list of numbers.
    const double *numbers;
    // A list of texts, which ends with NULL.
    const char *const *texts;
    // A list of points.
    const mw_vec3 *positions;
    // Of `numbers` or `positions`. When the library gives `texts`, this is their number.
    size_t count;
} mw_param;

// An entity of one host. 0 is nobody, and the handle of one that is gone never names another. It is under 2^53,
// so a double holds it exactly.
typedef uint64_t mw_entity;

// An entity to bring into the world.
typedef struct {
    // The sizeof of this struct.
    size_t size;
    // The name of its kind.
    const char *kind;
    // The centre of its feet.
    mw_vec3 at;
    // Without one it only stands there, as a player does.
    const mw_brain *brain;
    // Unique among the living. With the host's seed it decides the mob's luck. By default one is made up.
    const char *name;
    // By default its kind's.
    double health;
    // The item in its main hand.
    const char *mainhand;
    // The item in its other hand.
    const char *offhand;
    // Each piece goes where it fits.
    const char *const *armor;
    // The items that it carries.
    const char *const *backpack;
    // Its own values for some of its brain's parameters.
    const mw_param *params;
    // The sizeof of an mw_param, if there are any.
    size_t param_stride;
    // How many there are.
    size_t param_count;
} mw_spawn_config;

// A blackboard entry, a fact, an argument or what a sensor found. A zeroed one is no value.
typedef struct {
    // Which of the other fields counts.
    mw_type type;
    // For MW_TYPE_BOOL.
    bool boolean;
    // For MW_TYPE_INTEGER.
    int64_t integer;
    // When the library gives an integer, it is here as well.
    double number;
    // For MW_TYPE_TEXT.
    const char *text;
    // For MW_TYPE_POSITION.
    mw_vec3 position;
    // For MW_TYPE_ENTITY.
    mw_entity entity;
    // For MW_TYPE_BYTES.
    const uint8_t *bytes;
    // Of `bytes`. When the library gives text, this is its length.
    size_t length;
} mw_value;

// So many of an item.
typedef struct {
    // The item's name.
    const char *item;
    // How many.
    uint32_t count;
} mw_stack;

// Something that happened. Fields that its kind does not name are zero. Its text is safe to print.
typedef struct {
    // The sizeof of this struct.
    size_t size;
    // The tick that was running or, between ticks, about to run.
    uint64_t tick;
    // What happened.
    mw_event_kind kind;
    // How an action ended.
    mw_status status;
    // Why an action is blocked or has failed.
    mw_reason reason;
    // A yes or no.
    bool flag;
    // Whom it is about.
    mw_entity mob;
    // That entity's name.
    const char *mob_name;
    // Who is to blame, or its parent.
    mw_entity by;
    // Of a goal, action, activity, item, brain, kind, block, cue, signal or power.
    const char *name;
    // A word for what brought it about.
    const char *cause;
    // How pressing a plan is.
    const char *urgency;
    // Text for a person.
    const char *message;
    // The place of a block.
    mw_cell at;
    // How many.
    uint32_t count;
    // A score, or points of health.
    double amount;
    // Its health.
    double health;
    // A place.
    mw_vec3 point;
    // Values from a brain, which last as the text does. They are finite, but otherwise a stranger's: check their types
    // and ranges. An entity that is gone is 0.
    const mw_value *args;
    // The name of each, and then NULL.
    const char *const *arg_names;
    // How many there are.
    size_t arg_count;
} mw_event;

// The state of a host.
typedef struct {
    // The sizeof of this struct.
    size_t size;
    // The tick that runs next.
    uint64_t tick;
    // Decides every random choice.
    uint64_t seed;
    // Of 24,000 in a day.
    uint32_t time_of_day;
    // Who moves the bodies.
    mw_bodies bodies;
} mw_host_info;

// The state of an entity.
typedef struct {
    // The sizeof of this struct.
    size_t size;
    // What it is called.
    const char *name;
    // The name of its kind.
    const char *kind;
    // The centre of its feet.
    mw_vec3 position;
    // In blocks a tick.
    mw_vec3 velocity;
    // The direction in which it looks.
    mw_vec3 facing;
    // Its health.
    double health;
    // The name of its brain. This and the next two are NULL if it has none.
    const char *brain;
    // The name of its goal.
    const char *goal;
    // The name of its foremost action.
    const char *action;
    // Its health when unhurt.
    double max_health;
    // The name of the group that it is in, or NULL.
    const char *group;
    // The powers that its brain has been granted, and then NULL.
    const char *const *powers;
} mw_entity_info;

// Something that mobs can hear. Set one of `radius`, `to` and `group_of`.
typedef struct {
    // The sizeof of this struct.
    size_t size;
    // Such as "noise".
    const char *name;
    // It goes to all within so many blocks of its place, up to 64.
    double radius;
    // It goes to this entity.
    mw_entity to;
    // It goes to the group that this mob is in.
    mw_entity group_of;
    // Its sender, who never hears it.
    mw_entity by;
    // An entity that it is about.
    mw_entity about;
    // Whether `at` counts. Otherwise its place is that of `by`, or else of `to` or `group_of`.
    bool has_at;
    // Whether `number` counts.
    bool has_number;
    // Its place.
    mw_vec3 at;
    // A finite number.
    double number;
} mw_signal_config;

// Whose brain or add-ons change. Set one of the three.
typedef struct {
    // One entity, which need not have had a brain.
    mw_entity mob;
    // Every mob that runs a brain of this name.
    const char *brain;
    // Every mob that has an add-on of this name.
    const char *add_on;
} mw_who;

// A column of 16 by 16 blocks.
typedef struct {
    // The sizeof of this struct.
    size_t size;
    // Its lowest x and z, divided by 16.
    int32_t x;
    // Likewise.
    int32_t z;
    // Block states. The list ends with NULL.
    const char *const *palette;
    // Indices into `palette`, in whole layers from the world's bottom: blocks[(layer * 16 + z) * 16 + x]. Above
    // them is air.
    const uint16_t *blocks;
    // How many of those there are.
    size_t block_count;
} mw_chunk;

// A cube of 16 by 16 by 16 blocks.
typedef struct {
    // The sizeof of this struct.
    size_t size;
    // Its lowest x, y and z, divided by 16.
    mw_cell at;
    // Block states. The list ends with NULL.
    const char *const *palette;
    // Indices into `palette`, in up to 16 whole layers from the section's bottom: blocks[(y * 16 + z) * 16 + x].
    // Above them is air.
    const uint16_t *blocks;
    // How many of those there are.
    size_t block_count;
} mw_section;

// The state of one of the game's bodies.
typedef struct {
    // The entity.
    mw_entity who;
    // The centre of its feet.
    mw_vec3 position;
    // In blocks a tick. Hunters lead a lost target by it.
    mw_vec3 velocity;
    // By default it looks where its last move said.
    mw_vec3 facing;
    // It does not stand on anything. Water and ladders are read from the terrain.
    bool airborne;
    // It holds on to a wall or a ceiling.
    bool clinging;
    // It is on fire.
    bool burning;
    // Whether `health` is given. If not, it stays as it was.
    bool has_health;
    // Less than before counts as being hurt, though it makes no damage event. At 0 the entity dies.
    double health;
    // Who is to blame if its health has fallen.
    mw_entity hurt_by;
    // From 0.1 to 4. By default it stays as it was.
    double width;
    // From 0.1 to 8. Likewise.
    double height;
    // In blocks a tick, up to 4, in place of its kind's. Likewise; to hold a mob still, give a tiny one.
    double speed;
} mw_body;

// What an entity has in one slot.
typedef struct {
    // The entity.
    mw_entity who;
    // Where it is held or worn.
    mw_slot slot;
    // NULL empties the slot.
    const char *item;
} mw_equipment;

// How a mob means to move in one tick.
typedef struct {
    // The entity.
    mw_entity who;
    // Blocks to move, with its speed and its keeping apart from others counted in. y counts only with `climb` or `cling`.
    mw_vec3 walk;
    // Jump from the ground, or swim up.
    bool jump;
    // Move up and down by `walk`, with no gravity: on a ladder, in water, or as a flyer that holds itself up.
    bool climb;
    // Hold on to a wall or a ceiling.
    bool cling;
    // It is crouching.
    bool crouch;
    // Its shield is raised.
    bool shield;
    // A unit vector: where it means to face.
    mw_vec3 look;
    // Whether it walks, swims, climbs or flies.
    mw_move_mode mode;
    // It is 0.
    uint32_t reserved;
} mw_move;

// An attack, or a use of an item, a block or a power. The host has checked that it is within the mob's reach, and that
// a power is granted and within its bounds.
typedef struct {
    // The entity.
    mw_entity who;
    // What it means to do.
    mw_act_kind kind;
    // Where it is held or worn.
    mw_slot slot;
    // Whom it attacks or trades with.
    mw_entity target;
    // In points of health.
    double damage;
    // The item's name.
    const char *item;
    // The item that a shot uses up.
    const char *ammo;
    // The place of a block.
    mw_cell cell;
    // How many.
    uint32_t count;
    // Where it aims or goes, or where items lie.
    mw_vec3 point;
    // Of a kind, or a block's state.
    const char *name;
    // Whether a blast breaks blocks.
    bool breaks_blocks;
    // How far a blast reaches.
    double radius;
} mw_act;

// One mob's use of one of the game's actions or sensors. It lasts until the callback returns.
typedef struct {
    // The sizeof of this struct.
    size_t size;
    // To read the mob with mw_entity_read() and mw_get(), or anything else.
    const mw_host *host;
    // The entity.
    mw_entity who;
    // The name of the action or sensor.
    const char *verb;
    // The ticks for which this run of an action has gone on, so 0 at its start.
    uint64_t steps;
    // What is wanted.
    mw_call_kind kind;
    // For a stop, how the action ended.
    mw_status status;
} mw_call;

// One share of a tick's work.
typedef void (*mw_job_fn)(void *context, size_t index);

// Calls job(context, index) for each index below `jobs`, on any threads and in any order, and returns when all are
// done. Meanwhile it may do the game's other work, but the host that is ticking is busy.
typedef void (*mw_run_fn)(void *user, size_t jobs, mw_job_fn job, void *context);

// Runs one tick of an action. If it is blocked or fails it may set `why`, which is MW_REASON_BLOCKED at first.
typedef mw_outcome (*mw_step_fn)(void *user, const mw_call *call, mw_reason *why);

// Hears that a run of an action which was stepped has ended, however it did. The mob may be gone.
typedef void (*mw_stop_fn)(void *user, const mw_call *call, mw_status status);

// Sets `out` to what a mob senses, or leaves it zeroed for nothing. Its text or bytes are copied just after the
// callback returns, so they must not be its local variables.
typedef void (*mw_sense_fn)(void *user, const mw_call *call, mw_value *out);

// Something that the game offers to brains: an action if it has `step`, a sensor if it has `sense`, or else a fact.
typedef struct {
    // What it is called.
    const char *name;
    // Of a sensor's or a fact's values.
    mw_type type;
    // Makes it an action.
    mw_step_fn step;
    // An action may have one.
    mw_stop_fn stop;
    // Makes it a sensor.
    mw_sense_fn sense;
    // Passed to the callbacks.
    void *user;
    // Makes it an action or a sensor that has no callbacks. Its calls come from mw_next_call().
    mw_polled polled;
    // Leave it 0.
    uint32_t reserved;
} mw_verb;

// The powers of one mod.
typedef struct {
    // The mod's name.
    const char *name;
    // As for mw_brain_with_powers().
    const char *const *powers;
} mw_grant;

// A folder of mods, and what they may do.
typedef struct {
    // The sizeof of this struct.
    size_t size;
    // Its path.
    const char *folder;
    // The game's own brains, which keep their own grants.
    mw_brain *const *brains;
    // How many there are.
    size_t brain_count;
    // The powers that each mod is granted, and then NULL. By default there are none.
    const char *const *powers;
    // Other grants, in place of those, for some mods.
    const mw_grant *grants;
    // How many there are.
    size_t grant_count;
} mw_mods_config;

// News of a folder of mods. The text lasts until the next is taken, or the mods are freed.
typedef struct {
    // The sizeof of this struct.
    size_t size;
    // What has happened.
    mw_notice_kind kind;
    // A name or a message.
    const char *text;
} mw_notice;

// Bytes that the library has made for you. They have a magic number, a format version and a checksum.
typedef struct {
    // The first byte.
    const uint8_t *data;
    // How many bytes there are.
    size_t length;
    // What mw_bytes_free() knows them by.
    size_t ticket;
} mw_bytes;

// An exported entity to bring in.
typedef struct {
    // The sizeof of this struct.
    size_t size;
    // The first byte.
    const uint8_t *data;
    // How many bytes there are.
    size_t length;
    // Its brain and add-ons are picked from these by name.
    mw_brain *const *brains;
    // How many of those there are.
    size_t brain_count;
    // By default it arrives where it was. The places that it remembers do not move.
    const mw_vec3 *at;
    // By default it keeps its name.
    const char *name;
} mw_import_config;

// The settings of an inspector.
typedef struct {
    // The sizeof of this struct.
    size_t size;
    // The port on 127.0.0.1. By default the system picks a free one.
    uint16_t port;
    // The page can pause, step and look at the past, but change nothing.
    bool read_only;
    // The most memory for rewinding; by default 256 MiB. With 1 there is no rewinding, which costs least.
    size_t history_bytes;
    // Compiles the brains that the page picks or sends, which get no powers. By default it can swap in only those that
    // were offered.
    const mw_engine *engine;
    // A folder whose .wasm files the page may pick from.
    const char *brains;
} mw_inspector_config;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The message of this thread's last error, which lasts until its next. It is empty before the first.
const char *mw_last_error(void);

// The library's version, such as "1.2.3".
const char *mw_version(void);

// How many handles and mw_bytes are not yet freed. A leak checker cannot tell, since the library lists them.
size_t mw_live_objects(void);

// Sends what brains log, and their faults, to `callback`: the lines of every host that matter at least as much
// as `least`. NULL turns the log off, as it is at first.
mw_result mw_set_log(mw_level least,
                     mw_log_fn callback,
                     void *user);

// In place of a callback, keeps the latest 4,096 such lines for mw_next_log().
mw_result mw_keep_log(mw_level least);

// Takes the oldest line that was kept, or gives MW_NONE. It lasts until this thread takes another.
mw_result mw_next_log(mw_level *level, const char **line);

// Sets one rule of a host's world, such as "gravity" or "day_length", from the next tick on. Saves and recordings
// keep it. docs/embedding.md lists the rules.
mw_result mw_set_rule(mw_host *host,
                      const char *rule,
                      double value);

// Reads one rule of a host's world.
mw_result mw_rule(const mw_host *host, const char *rule, double *out);

// Makes an engine. `config` may be NULL. The first one installs the signal handlers that catch a brain's traps, so
// install a crash reporter before it, and do not unload the library after it.
mw_result mw_engine_new(const mw_engine_config *config,
                        mw_engine **out);

// Sets a limit, such as "fuel_per_mob" or "offspring", for brains and folders of mods that are loaded from now
// on: for the brain of that name, or with NULL for all that have none of their own.
mw_result mw_engine_set_limit(const mw_engine *engine,
                              const char *brain,
                              const char *limit,
                              uint64_t value);

// Frees an engine.
mw_result mw_engine_free(mw_engine *engine);

// Compiles a brain or an add-on, under the name by which events, swaps and saves will know it. A brain that needs
// a kind, block, action, sensor or fact that `host` lacks is refused. With NULL for `host`, as when another
// thread is ticking it, that is left to the spawn or the swap.
mw_result mw_brain_load(const mw_engine *engine,
                        const mw_host *host,
                        const char *name,
                        const uint8_t *wasm,
                        size_t length,
                        mw_brain **out);

// The same, from a file. One whose name ends in ".lua" is a brain in Lua, and is read with the modules that it requires.
mw_result mw_brain_load_file(const mw_engine *engine,
                             const mw_host *host,
                             const char *name,
                             const char *path,
                             mw_brain **out);

// The same, from the text of a brain in Lua that requires no module of its own. `file` is what messages call it.
mw_result mw_brain_load_lua(const mw_engine *engine,
                            const mw_host *host,
                            const char *name,
                            const char *file,
                            const char *text,
                            mw_brain **out);

// Makes a brain that is `base` with one more add-on. Nothing is compiled again.
mw_result mw_brain_extend(const mw_brain *base, const mw_brain *add_on, mw_brain **out);

// Describes a brain.
mw_result mw_brain_read(const mw_brain *brain, mw_brain_info *out);

// Frees a brain. Mobs that run it go on doing so.
mw_result mw_brain_free(mw_brain *brain);

// Makes content with the built-in kinds, items and blocks, which are named as in Minecraft.
mw_result mw_content_standard(mw_content **out);

// Makes content with nothing in it but "air".
mw_result mw_content_empty(mw_content **out);

// Adds a kind of creature.
mw_result mw_content_add_kind(mw_content *content, const mw_kind *kind);

// Adds an item.
mw_result mw_content_add_item(mw_content *content, const mw_item *item);

// Adds a type of block.
mw_result mw_content_add_block(mw_content *content, const mw_block *block);

// Lets block states have a property with these values, or with a number up to 255 if `values` is NULL.
mw_result mw_content_add_property(mw_content *content, const char *name, const char *const *values);

// Adds the kinds, items and blocks in the text of a content file.
mw_result mw_content_add_toml(mw_content *content, const char *toml);

// Gives MW_OK if there is a kind of that name, and otherwise MW_NONE.
mw_result mw_content_has_kind(const mw_content *content, const char *name);

// The same for an item.
mw_result mw_content_has_item(const mw_content *content, const char *name);

// Frees content. A host has its own copy.
mw_result mw_content_free(mw_content *content);

// Makes a world with nobody in it. `config` may be NULL.
mw_result mw_host_new(const mw_host_config *config, mw_host **out);

// Runs one tick, and then calls the game's actions and sensors on this thread. Nothing that a brain does can make
// it fail. If one of those callbacks gives a bad answer, the tick is completed and the error is for that answer.
// It is completed too when some mobs had to wait for address space, which gives MW_ERROR_SYSTEM.
mw_result mw_tick(mw_host *host);

// In place of mw_tick(), for a game whose steps are not ticks: runs those that are due after `seconds`, at 20 a second,
// and sets `ticks` unless that is NULL. What is left over counts towards the next step, and time beyond half a second
// is dropped. Report the bodies once before it. After it, there is one move for each mob, to be kept up until the next
// step, and the acts, events and calls are those of all the ticks. If none was due, the moves stand and there are no acts.
mw_result mw_advance(mw_host *host,
                     double seconds,
                     uint32_t *ticks);

// Frees a host. No callback is called.
mw_result mw_host_free(mw_host *host);

// Makes a brain or an add-on that is `base` with these values, and the defaults for its other parameters. Nothing is
// compiled again. Swap it in to apply them to running mobs, whose actions go on.
mw_result mw_brain_with_params(const mw_brain *base,
                               const mw_param *params,
                               size_t stride,
                               size_t count,
                               mw_brain **out);

// The same, from the text of a TOML file with a line such as `range = 16` for each.
mw_result mw_brain_with_params_from_toml(const mw_brain *base, const char *toml, mw_brain **out);

// Lists a brain's parameters, each with its value for the mobs that have none of their own. What they point to lasts
// until the brain's handle is freed.
mw_result mw_brain_params(const mw_brain *brain,
                          mw_param *out,
                          size_t stride,
                          size_t capacity,
                          size_t *count);

// Gives one mob its own values, which apply at once. One with no type takes it back to its brain's.
mw_result mw_set_params(mw_host *host, mw_entity who, const mw_param *params, size_t stride, size_t count);

// Reads a mob's value of a parameter: its own, or else its brain's. Or gives MW_NONE. `stride` is sizeof *out.
mw_result mw_get_param(const mw_host *host,
                       mw_entity who,
                       const char *name,
                       mw_param *out,
                       size_t stride);

// Makes a brain or an add-on that is `base` with just these powers granted: any of "spawn", "despawn", "become",
// "teleport", "blocks" and "blast", and then NULL. One that is loaded has none, and a swap or a resume brings the
// grant of the brain that it is given. Nothing is compiled again.
mw_result mw_brain_with_powers(const mw_brain *base,
                               const char *const *powers,
                               mw_brain **out);

// Lets the offspring of other brains have this one, even while no mob runs it. It takes the place of any of the same
// name, a swap of that name replaces it too, and a save needs it.
mw_result mw_add_brain(mw_host *host,
                       const mw_brain *brain);

// Brings an entity into the world.
mw_result mw_spawn(mw_host *host, const mw_spawn_config *config, mw_entity *out);

// Removes an entity, with no death.
mw_result mw_despawn(mw_host *host, mw_entity who);

// Takes health from an entity, which dies at 0. `by` may be 0.
mw_result mw_damage(mw_host *host, mw_entity who, double amount, mw_entity by);

// Sets an entity alight for 160 ticks.
mw_result mw_ignite(mw_host *host, mw_entity who);

// Puts an entity's feet at a point, and ends any walk.
mw_result mw_teleport(mw_host *host, mw_entity who, mw_vec3 to);

// Has an entity, with or without a brain, walk a path to a point or as near as it can get.
mw_result mw_walk(mw_host *host, mw_entity who, mw_vec3 to);

// Writes a key of a mob's blackboard.
mw_result mw_set(mw_host *host, mw_entity who, const char *key, const mw_value *value);

// Removes a key from a mob's blackboard, if it is there.
mw_result mw_unset(mw_host *host, mw_entity who, const char *key);

// Turns a mob's mind on or off. Turning it off interrupts its action.
mw_result mw_set_ai(mw_host *host, mw_entity who, bool on);

// Has a mob sense and decide on only one tick in `every`, from 1 to 1,200. Its running actions go on, and it
// thinks at once when it is hurt or in an emergency.
mw_result mw_set_thinking(mw_host *host, mw_entity who, uint32_t every);

// Replaces what an entity carries.
mw_result mw_set_backpack(mw_host *host, mw_entity who, const mw_stack *stacks, size_t count);

// Puts items on the ground at or below a point.
mw_result mw_drop(mw_host *host, const char *item, uint32_t count, mw_vec3 at);

// Takes up to `count` of an item off the ground, as when a player has picked it up: from the piles within half a block
// of the vertical line through `at`, nearest first. There need not be any.
mw_result mw_remove_items(mw_host *host,
                          const char *item,
                          uint32_t count,
                          mw_vec3 at);

// Moves the time of day, of 24,000 in a day. Ticks and cooldowns run on undisturbed.
mw_result mw_set_time(mw_host *host, uint32_t time_of_day);

// Takes the oldest event, or gives MW_NONE. Events pile up until they are taken.
mw_result mw_next_event(mw_host *host, mw_event *out);

// The same, as the line of JSON that the `mobwright` command would write, without its newline.
mw_result mw_next_event_json(mw_host *host, const char **out);

// Describes a host.
mw_result mw_host_read(const mw_host *host, mw_host_info *out);

// A hash of all of a host's state, to check that two machines are in step. It reads everything, so it is slow.
mw_result mw_state_hash(const mw_host *host,
                        uint64_t *out);

// Lists every living entity. Here and wherever the library fills an array, `count` gets the number that there are.
// If that is over `capacity`, nothing is written and it gives MW_ERROR_SIZE. To count only, pass NULL and 0.
mw_result mw_entities(const mw_host *host,
                      mw_entity *out,
                      size_t capacity,
                      size_t *count);

// Finds the living entity of that name, or gives MW_NONE.
mw_result mw_find(const mw_host *host, const char *name, mw_entity *out);

// Describes an entity.
mw_result mw_entity_read(const mw_host *host, mw_entity who, mw_entity_info *out);

// Reads a key of a mob's blackboard, or a fact such as "@cooldown.melee", as its brain would. Or gives MW_NONE.
mw_result mw_get(const mw_host *host,
                 mw_entity who,
                 const char *key,
                 mw_value *out);

// Names the item that an entity has in a slot, or gives MW_NONE.
mw_result mw_equipped(const mw_host *host, mw_entity who, mw_slot slot, const char **out);

// Lists what an entity carries.
mw_result mw_backpack(const mw_host *host, mw_entity who, mw_stack *out, size_t capacity, size_t *count);

// Sends a signal. It arrives when the next tick starts, for each mob in its audience whose brain hears that name.
mw_result mw_signal(mw_host *host,
                    const mw_signal_config *config);

// Puts a mob in a group and takes it out of any other, or with NULL for `group` leaves it in none. `brain` names the
// brain whose group it is, or is NULL for one of the game's own. Mobs of any brain can be in either.
mw_result mw_join(mw_host *host,
                  mw_entity who,
                  const char *group,
                  const char *brain);

// Gives mobs another brain: all of them, or none. They keep their memories and cooldowns, and the brain migrates
// their data. `count` gets how many, and may be NULL.
mw_result mw_swap(mw_host *host,
                  mw_who who,
                  const mw_brain *brain,
                  size_t *count);

// Likewise attaches an add-on, or swaps it for theirs of the same name.
mw_result mw_attach(mw_host *host, mw_who who, const mw_brain *add_on, size_t *count);

// Likewise takes the add-on of that name from those that have it.
mw_result mw_detach(mw_host *host, mw_who who, const char *add_on, size_t *count);

// Replaces the blocks between two corners, both included, with a state such as "oak_door[facing=east]". Each gets
// `items`, as a chest does; that list ends with NULL, or is NULL.
mw_result mw_fill(mw_host *host,
                  mw_cell from,
                  mw_cell to,
                  const char *block,
                  const char *const *items);

// Loads a chunk, or replaces it.
mw_result mw_load_chunk(mw_host *host, const mw_chunk *chunk);

// Makes a chunk of an unbounded world unknown: no path or sight crosses it. Entities in it stay, and stand still.
mw_result mw_unload_chunk(mw_host *host,
                          int32_t x,
                          int32_t z);

// Loads a section of an unbounded world, or replaces it. The host then works out its light.
mw_result mw_load_section(mw_host *host, const mw_section *section);

// Makes a section of an unbounded world unknown: no path or sight crosses it. Entities in it stay, and stand still.
mw_result mw_unload_section(mw_host *host,
                            mw_cell section);

// Gives a loaded section the game's own light, until it is set or loaded again. `sky` is the daylight at noon, and
// `lamps` all other light. Each is 4,096 levels from 0 to 15 in the order of the blocks, or NULL for darkness. With
// both NULL, the host works the light out again.
mw_result mw_set_light(mw_host *host,
                       mw_cell section,
                       const uint8_t *sky,
                       const uint8_t *lamps);

// Names the state of a block, or gives MW_NONE outside the world and where nothing is loaded.
mw_result mw_block_at(const mw_host *host, mw_cell at, const char **out);

// Takes the state of some or all of the game's bodies. Those left out stay as they were. If one is bad, none is
// taken, and the message gives its index.
mw_result mw_report_bodies(mw_host *host,
                           const mw_body *bodies,
                           size_t stride,
                           size_t count);

// As mw_report_bodies(), but it passes over the entities that are gone. It lists them in `stale`, which has room for
// `count` or is NULL, and sets `stale_count`.
mw_result mw_report_living_bodies(mw_host *host,
                                  const mw_body *bodies,
                                  size_t stride,
                                  size_t count,
                                  mw_entity *stale,
                                  size_t *stale_count);

// Likewise takes what entities hold and wear, whoever moves them. Send only what has changed.
mw_result mw_report_equipment(mw_host *host, const mw_equipment *equipment, size_t stride, size_t count);

// Lists how each mob, and each entity on an mw_walk(), meant to move in the last tick or step. There is at most one for
// each entity, and there are none unless the bodies are the game's.
mw_result mw_moves(const mw_host *host,
                   mw_move *out,
                   size_t stride,
                   size_t capacity,
                   size_t *count);

// Lists the attacks and uses of the last tick or step, if the bodies are the game's. A mob may have several. The game
// carries out each and reports the result, or calls mw_perform() or mw_refuse_act().
mw_result mw_acts(const mw_host *host,
                  mw_act *out,
                  size_t stride,
                  size_t capacity,
                  size_t *count);

// Has the host carry out the act at that index of mw_acts(), by its own rules.
mw_result mw_perform(mw_host *host, size_t index);

// Tells a mob that the game did not carry out its act. Its planner gets `reason` as feedback.
mw_result mw_refuse_act(mw_host *host, mw_entity who, mw_reason reason);

// The same for its move, and the action that was walking fails. A body that merely collides needs only reporting.
mw_result mw_refuse_move(mw_host *host,
                         mw_entity who,
                         mw_reason reason);

// Takes the next call of a polled verb from the last tick or step, or gives MW_NONE. It is then the current call. A
// step that is not answered goes on, and a sensor that is not answered senses nothing.
mw_result mw_next_call(mw_host *host,
                       mw_call *out);

// As mw_argument(), for the current call.
mw_result mw_call_argument(const mw_host *host, const char *name, mw_value *out);

// Says what the current call, a step of an action, came to. `why` counts if it is blocked or has failed.
mw_result mw_answer_action(mw_host *host, mw_outcome outcome, mw_reason why);

// Says what the mob of the current call senses. A zeroed value is nothing.
mw_result mw_answer_sensor(mw_host *host, const mw_value *value);

// Spreads each tick over 1 to 256 threads: the caller, and others that are started now. The run stays the same.
mw_result mw_set_threads(mw_host *host,
                         size_t threads);

// The same on the game's own pool, which can run `threads` jobs at once.
mw_result mw_set_thread_pool(mw_host *host, size_t threads, mw_run_fn run, void *user);

// Tells a host which verbs the game has, in place of any earlier. Do it before loading brains that need them, and
// again after mw_resume().
mw_result mw_register(mw_host *host,
                      const mw_verb *verbs,
                      size_t stride,
                      size_t count);

// Gives one of the game's facts a value for an entity, or with 0 for everybody who has none of their own. A zeroed
// value takes it away.
mw_result mw_set_fact(mw_host *host,
                      mw_entity who,
                      const char *name,
                      const mw_value *value);

// Inside a callback, reads an argument that the brain gave, or gives MW_NONE. It is finite, but otherwise a
// stranger's: check its type and range.
mw_result mw_argument(const mw_call *call, const char *name, mw_value *out);

// Loads every mod in a folder that suits the content and verbs that `host` has now. A bad file is not an error,
// but a notice. `brains` are the game's own: add-ons can extend them, and a mod of the same name replaces one.
mw_result mw_mods_load(const mw_engine *engine,
                       const mw_host *host,
                       const char *folder,
                       mw_brain *const *brains,
                       size_t brain_count,
                       mw_mods **out);

// As mw_mods_load(), with powers for the mods.
mw_result mw_mods_load_with(const mw_engine *engine,
                            const mw_host *host,
                            const mw_mods_config *config,
                            mw_mods **out);

// Compiles the files that are new or have changed. That blocks, but needs no host, so another thread can do it. It
// gives MW_NONE if nothing has changed. A file that goes bad leaves its last good build in place.
mw_result mw_mods_check(mw_mods *mods);

// In each of the hosts, swaps the mobs whose brains have changed since the last commit. A swap that is refused is
// a notice, and those mobs keep the brain that they had.
mw_result mw_mods_commit(mw_mods *mods,
                         mw_host *const *hosts,
                         size_t count);

// Takes the oldest notice, or gives MW_NONE.
mw_result mw_mods_next_notice(mw_mods *mods, mw_notice *out);

// Makes a handle to the present build of a brain, with its add-ons.
mw_result mw_mods_brain(const mw_mods *mods, const char *name, mw_brain **out);

// Frees the mods.
mw_result mw_mods_free(mw_mods *mods);

// Frees bytes, and zeroes the struct. One that is zeroed already is left alone.
mw_result mw_bytes_free(mw_bytes *bytes);

// Saves all of a host but its brains' code, its untaken events, its callbacks and its threads.
mw_result mw_save(mw_host *host, mw_bytes *out);

// Makes a host from a save. Entities keep their handles. Mobs get the brains and add-ons of the names that they
// had, and a newer build takes them over as in a swap.
mw_result mw_resume(const uint8_t *data,
                    size_t length,
                    mw_brain *const *brains,
                    size_t brain_count,
                    mw_host **out);

// Copies one entity, with its belongings, its brain's data, its cooldowns and its persistent memories. To move it,
// despawn it as well.
mw_result mw_export(const mw_host *host,
                    mw_entity who,
                    mw_bytes *out);

// Brings in an entity that any host exported, under a new handle.
mw_result mw_import(mw_host *host, const mw_import_config *config, mw_entity *out);

// Starts to record all that the game does to a host, in place of any recording under way.
mw_result mw_start_recording(mw_host *host);

// Ends the recording. It holds the brains and the game's answers, so `mobwright replay` can play it alone.
mw_result mw_finish_recording(mw_host *host, mw_bytes *out);

// Runs a recording again. If that goes differently it gives MW_ERROR_DIFFERS, and the message says where.
mw_result mw_replay(const mw_engine *engine, const uint8_t *data, size_t length);

// Starts to serve a web page that shows what a host's mobs think, on a thread of its own, and gives its address. It
// takes the place of any that the host has. `config` may be NULL. A port that is taken gives MW_ERROR_SYSTEM.
mw_result mw_inspector_open(mw_host *host,
                            const mw_inspector_config *config,
                            const char **url);

// Answers the page. Call it once before each tick or step, also while paused. It sets `pace` to the ticks to run in
// place of one, or to what to multiply a step's seconds by: 1 as a rule, 0 while paused, and more at another speed.
mw_result mw_inspector_serve(mw_host *host,
                             uint32_t *pace);

// Lets the page swap this brain in.
mw_result mw_inspector_offer(mw_host *host, const mw_brain *brain);

// Frees the port, and drops the history. It does nothing if no inspector is open.
mw_result mw_inspector_close(mw_host *host);

// Takes notes on how one entity decides, from the next tick on, and shows it on the inspector's page if that is open.
// With 0 it stops. The run stays the same.
mw_result mw_watch(mw_host *host,
                   mw_entity who);

// Says what the watched entity is doing and why it is not doing anything else, in lines of plain text for a person.
// The answers are fullest after 20 ticks of watching. It gives MW_NONE if nobody is watched, or that entity has gone.
mw_result mw_why(const mw_host *host,
                 const char **out);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* MOBWRIGHT_H */
