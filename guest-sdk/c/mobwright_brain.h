// Write a Mobwright brain as plain C for one mob. Names and properties are those of the manifest reference.
//
// A brain is one function, `mwb_brain`, that describes it, and the callbacks that it names. The host keeps all of
// a mob's state: many mobs share an instance, and instances are thrown away freely, so a static is only a cache.

#ifndef MOBWRIGHT_BRAIN_H
#define MOBWRIGHT_BRAIN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// A handle to an entity. 0 is none.
typedef uint64_t mwb_entity;

// A point or a direction, in blocks. `y` is up.
typedef struct {
    double x, y, z;
} mwb_vec3;

typedef enum { MWB_NONE, MWB_BOOL, MWB_INTEGER, MWB_NUMBER, MWB_TEXT, MWB_POSITION, MWB_ENTITY, MWB_BYTES } mwb_type;

// What a key or a fact holds. Only the field of its type is set, and the others are 0.
typedef struct {
    mwb_type type;
    bool boolean;
    int64_t integer;
    double number;
    mwb_vec3 position;
    mwb_entity entity;
    // Text, which ends in a NUL, or bytes.
    const char *text;
    size_t length;
} mwb_value;

mwb_value mwb_bool_value(bool value);
mwb_value mwb_integer_value(int64_t value);
mwb_value mwb_number_value(double value);
mwb_value mwb_position_value(mwb_vec3 value);
// With NULL or 0, these two are of type `MWB_NONE`. The text is not copied.
mwb_value mwb_text_value(const char *value);
mwb_value mwb_entity_value(mwb_entity value);

// One mob. It, and all text that comes from it, is good until the callback returns.
typedef struct mwb_mob mwb_mob;

typedef void mwb_callback(mwb_mob *mob);
typedef bool mwb_predicate(mwb_mob *mob);

// ---- Describing the brain ----

// The brain defines this, and calls the functions of this section from it.
void mwb_brain(void);

// One setting of a part of the brain. A list is the same key, repeated.
typedef struct {
    const char *key;
    mwb_value value;
    mwb_callback *callback;
    mwb_predicate *predicate;
} mwb_property;

mwb_property mwb_flag(const char *key, bool value);
mwb_property mwb_number(const char *key, double value);
mwb_property mwb_text(const char *key, const char *value);
mwb_property mwb_place(const char *key, mwb_vec3 value);
// For a value of any other type.
mwb_property mwb_setting(const char *key, mwb_value value);
// Has a parameter stand for a number, a list of kinds or a route. Only in `mwb_brain`.
mwb_property mwb_from(const char *key, const char *param);
// `key` is `callback`, or such as `tick_callback`.
mwb_property mwb_calls(const char *key, mwb_callback *callback);
mwb_property mwb_asks(const char *key, mwb_predicate *predicate);
// Has a fact, a declared key or `@param.NAME` sent ahead to the part's callbacks, which saves a call to the host.
mwb_property mwb_reads(const char *name);

void mwb_name(const char *name, const char *version);

// Declares a key, so that it can be sent ahead and actions can name it. `target` and `destination` are declared.
void mwb_key(const char *name, mwb_type type);
// The same, for a memory that a mob keeps when it leaves its host.
void mwb_persistent_key(const char *name, mwb_type type);
// For one that a whole group has in common. All have what one member writes from the next tick.
void mwb_shared_key(const char *name, mwb_type type);
// For one that other mobs can read with `mwb_inspect`. A key may be declared in several of these ways.
void mwb_public_key(const char *name, mwb_type type);
// Declares one of the game's facts, to be read as `@game.NAME`.
void mwb_game_fact(const char *name, mwb_type type);

// Adds an item to any section but `key`, `fact` and `node`: its name, and then any number of properties.
#define mwb_item(section, ...) MWB_ITEM(section, __VA_ARGS__, MWB_END)

// Each of these takes more properties after the arguments that are shown.
#define mwb_goal(/* name, */...) mwb_item("goal", __VA_ARGS__)
#define mwb_action(name, /* type, */...) MWB_TYPED("action", name, __VA_ARGS__, MWB_END)
#define mwb_sensor(/* type, */...) MWB_TYPED("sensor", "", __VA_ARGS__, MWB_END)
#define mwb_planner(/* callback, */...) MWB_CALLING("planner", "", mwb_calls, __VA_ARGS__, MWB_END)
#define mwb_hook(name, /* callback, */...) MWB_CALLING("hook", name, mwb_calls, __VA_ARGS__, MWB_END)
#define mwb_probe(name, /* predicate, */...) MWB_CALLING("probe", name, mwb_asks, __VA_ARGS__, MWB_END)
#define mwb_filter(name, /* predicate, */...) MWB_CALLING("filter", name, mwb_asks, __VA_ARGS__, MWB_END)

// A setting that a designer can change with no compiler. Its `default` is repeated for a list:
//     mwb_param("range", "number", mwb_number("default", 16), mwb_number("max", 64), mwb_text("help", "How far"));
#define mwb_param(name, /* type, */...) MWB_TYPED("param", name, __VA_ARGS__, MWB_END)
// Asks the game for a power, as in `mwb_power("spawn", mwb_text("kind", "zombie"))`.
#define mwb_power(/* name, */...) mwb_item("power", __VA_ARGS__)
// Hears a signal. `sender`, `place`, `about` and `number` each name a declared key for it to fill.
#define mwb_hear(/* name, */...) mwb_item("signal", __VA_ARGS__)
// Its mobs start in the group of this name, which may be `@param.NAME`.
#define mwb_group(name) mwb_item("group", name)

// A node of any type, with its properties and children. A node is passed to its parent like a property.
#define mwb_node(name, /* type, */...) MWB_TYPED("node", name, __VA_ARGS__, MWB_END)

#define mwb_do(action) mwb_node("", "action", mwb_text("action", action))
#define mwb_selector(...) mwb_node("", "selector", __VA_ARGS__)
#define mwb_fallback(...) mwb_node("", "fallback", __VA_ARGS__)
#define mwb_steps(...) mwb_node("", "steps", __VA_ARGS__)
// Once the first step has started it goes on to the last, whatever the conditions above it say by then.
#define mwb_committed_steps(...) mwb_steps(mwb_flag("commits", true), __VA_ARGS__)
#define mwb_when(goal, child) mwb_provided("goal", mwb_text("goal", goal), child)
#define mwb_provided(test, /* properties, child */...) mwb_node("", "condition", mwb_text("test", test), __VA_ARGS__)
#define mwb_condition(predicate, /* child */...) mwb_provided("predicate", mwb_asks("callback", predicate), __VA_ARGS__)
#define mwb_cooldown_gate(cooldown, child) mwb_node("", "cooldown_gate", mwb_text("cooldown", cooldown), child)
#define mwb_custom(/* callback, */...) MWB_CUSTOM(__VA_ARGS__, MWB_END)

// Sets the root of the tree. An add-on calls it for each of its branches.
void mwb_tree(mwb_property root);

// What the macros come down to. The properties end with `MWB_END`.
mwb_property mwb_add(const char *section, const char *name, const mwb_property *properties);

#define MWB_END ((mwb_property){0})
#define MWB_ITEM(section, name, ...) mwb_add(section, name, (mwb_property[]){__VA_ARGS__})
#define MWB_TYPED(section, name, type, ...) MWB_ITEM(section, name, mwb_text("type", type), __VA_ARGS__)
#define MWB_CALLING(section, name, make, function, ...) MWB_ITEM(section, name, make("callback", function), __VA_ARGS__)
#define MWB_CUSTOM(code, ...) \
    MWB_TYPED("node", "", "custom", mwb_calls("callback", code), mwb_text("function", #code), __VA_ARGS__)

// ---- Reading ----

typedef struct {
    // 0 when the mob has no target.
    mwb_entity entity;
    mwb_vec3 position;
    double distance;
} mwb_target;

uint64_t mwb_tick(mwb_mob *mob);
// Reads `@id`.
mwb_entity mwb_id(mwb_mob *mob);
mwb_vec3 mwb_position(mwb_mob *mob);
mwb_target mwb_target_of(mwb_mob *mob);
double mwb_distance(mwb_vec3 from, mwb_vec3 to);

// A key, or a fact such as `@light`. Its type is `MWB_NONE` if it has no value.
mwb_value mwb_get(mwb_mob *mob, const char *name);

// A parameter's list. Only the field of its type is set.
typedef struct {
    size_t count;
    const double *numbers;
    const char *const *texts;
    const mwb_vec3 *positions;
} mwb_list;

// This mob's value of a parameter. The second is for one of type `numbers`, `texts` or `positions`.
mwb_value mwb_get_param(mwb_mob *mob, const char *name);
mwb_list mwb_get_list(mwb_mob *mob, const char *name);

// From 0 up to 1, from this mob's own stream. Unlike `rand`, it is the same after a save or a fault.
double mwb_random(mwb_mob *mob);

// The world, as it stood at the start of the tick. `brain.wit` says how far each of these reaches.

// A block's state, or NULL.
const char *mwb_block_at(mwb_mob *mob, mwb_vec3 at);
bool mwb_can_see(mwb_mob *mob, mwb_vec3 from, mwb_vec3 to);
// Nearest first. `kind` is a kind, a tag or NULL. Returns how many it stored.
size_t mwb_nearby(mwb_mob *mob, double radius, const char *kind, mwb_entity *found, size_t room);
// A fact of another's body. Of a mob also `target`, `active_goal`, `@action`, its group's facts and its public keys.
mwb_value mwb_inspect(mwb_mob *mob, mwb_entity other, const char *fact);
bool mwb_is_a(mwb_mob *mob, mwb_entity other, const char *kind);
// At any distance.
bool mwb_is_alive(mwb_mob *mob, mwb_entity other);
// Where the mob could stand in the column of a point, within 3 up or down. False if there is nowhere.
bool mwb_standing_spot(mwb_mob *mob, mwb_vec3 near, mwb_vec3 *found);

// The first argument of the other imports, which are in the generated `brain.h`.
uint32_t mwb_row(mwb_mob *mob);

// ---- Answering ----

typedef enum { MWB_NORMAL, MWB_LOW, MWB_HIGH, MWB_EMERGENCY } mwb_urgency;

// A goal that the planner puts forward. Any field but the first may be left out.
typedef struct {
    const char *goal;
    double score;
    mwb_urgency urgency;
    // For `min_commit` ticks only an emergency reopens the choice, and after `max_commit` it is always reopened.
    // When both are 0 they are 20 and 200. When only `max_commit` is, it is 200 or `min_commit`.
    uint32_t min_commit, max_commit;
    bool uninterruptible;
    mwb_entity target;
    const mwb_vec3 *destination;
    const char *reason;
} mwb_plan;

// In the planner, once for each candidate.
void mwb_offer(mwb_mob *mob, mwb_plan plan);

// In a custom node. The second gives a priority and a category (`normal`, `locked`, `emergency` or NULL) in
// place of the action's own.
void mwb_propose(mwb_mob *mob, const char *action);
void mwb_propose_as(mwb_mob *mob, const char *action, uint32_t priority, const char *category);

// In the tick of a custom action. With none of these, it goes on.
void mwb_succeed(mwb_mob *mob);
void mwb_fail(mwb_mob *mob, const char *reason);
void mwb_blocked(mwb_mob *mob, const char *reason);
void mwb_delegate(mwb_mob *mob, const char *action);

// ---- Writing ----

// Writes a key, which expires after `ticks` unless that is 0. A value of type `MWB_NONE` removes it.
void mwb_set(mwb_mob *mob, const char *key, mwb_value value, uint32_t ticks);
void mwb_set_bool(mwb_mob *mob, const char *key, bool value);
void mwb_set_integer(mwb_mob *mob, const char *key, int64_t value);
void mwb_set_number(mwb_mob *mob, const char *key, double value);
void mwb_set_text(mwb_mob *mob, const char *key, const char *value);
void mwb_set_position(mwb_mob *mob, const char *key, mwb_vec3 value);
void mwb_set_entity(mwb_mob *mob, const char *key, mwb_entity value);
void mwb_remove(mwb_mob *mob, const char *key);

// Starts a cooldown, or with 0 ends it. `@cooldown.NAME` reads it.
void mwb_start_cooldown(mwb_mob *mob, const char *name, uint32_t ticks);
// Costs a goal points, which fade over `ticks`, or with 0 over the planner's `penalty_fade`.
void mwb_record_failure(mwb_mob *mob, const char *goal, uint32_t ticks);

// Deeds. Each does nothing if it is out of reach.

typedef enum { MWB_MAINHAND, MWB_OFFHAND, MWB_HEAD, MWB_CHEST, MWB_LEGS, MWB_FEET } mwb_slot;

// Sets a declared key to the first, of at most 16, that passes every target filter.
void mwb_pick_target(mwb_mob *mob, const char *key, const mwb_entity *candidates, size_t count);
void mwb_look_at(mwb_mob *mob, mwb_vec3 point);
void mwb_jump(mwb_mob *mob);
void mwb_crouch(mwb_mob *mob, bool down);
void mwb_raise_shield(mwb_mob *mob, bool up);
// From the backpack. With NULL, it stows what is there.
void mwb_equip(mwb_mob *mob, mwb_slot slot, const char *item);
void mwb_drop(mwb_mob *mob, const char *item, uint32_t count, mwb_vec3 towards);
void mwb_take(mwb_mob *mob, mwb_vec3 container, const char *item, uint32_t count);
void mwb_trade(mwb_mob *mob, mwb_entity armour_stand, mwb_slot slot);
void mwb_set_door(mwb_mob *mob, mwb_vec3 door, bool open);
void mwb_harvest(mwb_mob *mob, mwb_vec3 crop);
// If the claim is won, the declared key holds the block.
void mwb_claim(mwb_mob *mob, const char *key, mwb_vec3 block);
void mwb_release(mwb_mob *mob, mwb_vec3 block);

// ---- Cues and powers ----

// Tells the game to show or play something, with up to 8 values that are not bytes. It needs no power.
#define mwb_cue(mob, /* name, values */...) MWB_CUE(mob, __VA_ARGS__, (mwb_value){0})
void mwb_cue_values(mwb_mob *mob, const char *name, const mwb_value *values, size_t count);

#define MWB_CUE(mob, name, ...) \
    mwb_cue_values(mob, name, (mwb_value[]){__VA_ARGS__}, sizeof((mwb_value[]){__VA_ARGS__}) / sizeof(mwb_value) - 1)

// A mob to make. Any field but the first two may be left out.
typedef struct {
    const char *kind;
    // Within 8 of its parent.
    mwb_vec3 at;
    // By default, its parent's brain and no group but the one that its brain starts it in.
    const char *brain, *group;
    // Up to 16 keys, and its own parameters, each made with `mwb_settings`. One with no value is left out.
    const mwb_property *keys, *params;
} mwb_offspring;

#define mwb_settings(...) ((const mwb_property[]){__VA_ARGS__, MWB_END})

// Each of these is a fault unless `mwb_power` declares its power. One that the game has not granted, or that is out
// of its bounds, does nothing.

void mwb_spawn(mwb_mob *mob, mwb_offspring offspring);
// With no death or drops, once all else that it does in this tick is done.
void mwb_despawn(mwb_mob *mob);
// It keeps its handle, its mind and its share of health.
void mwb_become(mwb_mob *mob, const char *kind);
// To a point within 64 where its body fits.
void mwb_teleport(mwb_mob *mob, mwb_vec3 to);
// These two are the power `blocks`, and work within its reach.
void mwb_set_block(mwb_mob *mob, mwb_vec3 at, const char *state);
void mwb_break_block(mwb_mob *mob, mwb_vec3 at);
// Its kind gives the radius and the damage. Breaking blocks needs `blocks` too.
void mwb_blast(mwb_mob *mob, bool breaks_blocks);

// ---- Signals and groups ----

// What one mob tells others. It arrives on the next tick. Any field but the first may be left out.
typedef struct {
    const char *name;
    mwb_entity about;
    double number;
    // To send a number, this is needed only if that may be 0.
    bool has_number;
} mwb_signal;

// To all within a radius of up to 64, to one entity within 64, or to its group at any distance.
void mwb_signal_around(mwb_mob *mob, double radius, mwb_signal signal);
void mwb_signal_to(mwb_mob *mob, mwb_entity hearer, mwb_signal signal);
void mwb_signal_group(mwb_mob *mob, mwb_signal signal);

typedef struct {
    mwb_signal signal;
    // When it arrived.
    uint64_t tick;
    // 0 if nobody sent it.
    mwb_entity sender;
    mwb_vec3 place;
} mwb_heard;

// Up to 16 that it remembers, newest first. Returns how many it stored.
// It calls the host, so look at `@heard.NAME` first.
size_t mwb_signals(mwb_mob *mob, mwb_heard *found, size_t room);

// It leaves any other group. Both show from the next tick.
void mwb_join_group(mwb_mob *mob, const char *name);
void mwb_leave_group(mwb_mob *mob);
// Joins a group that is named after this one mob, and writes the name. Offspring that are put in it have it for leader.
enum { MWB_OWN_GROUP_BYTES = 20 };
void mwb_start_group(mwb_mob *mob, char name[MWB_OWN_GROUP_BYTES]);
// Whether it is the oldest living member of its group, or is in none. Reads `@group.place`.
bool mwb_is_leader(mwb_mob *mob);

// ---- Messages ----

typedef enum { MWB_DEBUG, MWB_INFO, MWB_WARN, MWB_ERROR } mwb_level;

// Logs a line about this mob. `printf` reaches the log too, but cannot say which mob it is about.
__attribute__((format(printf, 3, 4))) void mwb_log(mwb_mob *mob, mwb_level level, const char *format, ...);

// Faults, with this message.
__attribute__((format(printf, 1, 2))) _Noreturn void mwb_panic(const char *format, ...);

#endif
