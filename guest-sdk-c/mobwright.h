// Write a Mobwright brain as plain C for one mob. Names and properties are those of the manifest reference.
//
// A brain is one function, `mw_brain`, that describes it, and the callbacks that it names. The host keeps all of
// a mob's state: many mobs share an instance, and instances are thrown away freely, so a static is only a cache.

#ifndef MOBWRIGHT_BRAIN_H
#define MOBWRIGHT_BRAIN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// A handle to an entity. 0 is none.
typedef uint64_t mw_entity;

// A point or a direction, in blocks. `y` is up.
typedef struct {
    double x, y, z;
} mw_vec3;

typedef enum { MW_NONE, MW_BOOL, MW_INTEGER, MW_NUMBER, MW_TEXT, MW_POSITION, MW_ENTITY, MW_BYTES } mw_type;

// What a key or a fact holds. Only the field of its type is set, and the others are 0.
typedef struct {
    mw_type type;
    bool boolean;
    int64_t integer;
    double number;
    mw_vec3 position;
    mw_entity entity;
    // Text, which ends in a NUL, or bytes.
    const char *text;
    size_t length;
} mw_value;

// One mob. It, and all text that comes from it, is good until the callback returns.
typedef struct mw_mob mw_mob;

typedef void mw_callback(mw_mob *mob);
typedef bool mw_predicate(mw_mob *mob);

// ---- Describing the brain ----

// The brain defines this, and calls the functions of this section from it.
void mw_brain(void);

// One setting of a part of the brain. A list is the same key, repeated.
typedef struct {
    const char *key;
    mw_value value;
    mw_callback *callback;
    mw_predicate *predicate;
} mw_property;

mw_property mw_flag(const char *key, bool value);
mw_property mw_number(const char *key, double value);
mw_property mw_text(const char *key, const char *value);
// `key` is `callback`, or such as `tick_callback`.
mw_property mw_calls(const char *key, mw_callback *callback);
mw_property mw_asks(const char *key, mw_predicate *predicate);
// Has a fact or a declared key sent ahead to the part's callbacks, which saves a call to the host.
mw_property mw_reads(const char *name);

void mw_name(const char *name, const char *version);

// Declares a key, so that it can be sent ahead and actions can name it. `target` and `destination` are declared.
void mw_key(const char *name, mw_type type);
// The same, for a memory that a mob keeps when it leaves its host.
void mw_persistent_key(const char *name, mw_type type);
// Declares one of the game's facts, to be read as `@game.NAME`.
void mw_game_fact(const char *name, mw_type type);

// Adds an item to any section but `key`, `fact` and `node`: its name, and then any number of properties.
#define mw_item(section, ...) MW_ITEM(section, __VA_ARGS__, MW_END)

// Each of these takes more properties after the arguments that are shown.
#define mw_goal(/* name, */...) mw_item("goal", __VA_ARGS__)
#define mw_action(name, /* type, */...) MW_TYPED("action", name, __VA_ARGS__, MW_END)
#define mw_sensor(/* type, */...) MW_TYPED("sensor", "", __VA_ARGS__, MW_END)
#define mw_planner(/* callback, */...) MW_CALLING("planner", "", mw_calls, __VA_ARGS__, MW_END)
#define mw_hook(name, /* callback, */...) MW_CALLING("hook", name, mw_calls, __VA_ARGS__, MW_END)
#define mw_probe(name, /* predicate, */...) MW_CALLING("probe", name, mw_asks, __VA_ARGS__, MW_END)
#define mw_filter(name, /* predicate, */...) MW_CALLING("filter", name, mw_asks, __VA_ARGS__, MW_END)

// A node of any type, with its properties and children. A node is passed to its parent like a property.
#define mw_node(name, /* type, */...) MW_TYPED("node", name, __VA_ARGS__, MW_END)

#define mw_do(action) mw_node("", "action", mw_text("action", action))
#define mw_selector(...) mw_node("", "selector", __VA_ARGS__)
#define mw_fallback(...) mw_node("", "fallback", __VA_ARGS__)
#define mw_steps(...) mw_node("", "steps", __VA_ARGS__)
#define mw_when(goal, child) mw_provided("goal", mw_text("goal", goal), child)
#define mw_provided(test, /* properties, child */...) mw_node("", "condition", mw_text("test", test), __VA_ARGS__)
#define mw_condition(predicate, /* child */...) mw_provided("predicate", mw_asks("callback", predicate), __VA_ARGS__)
#define mw_cooldown_gate(cooldown, child) mw_node("", "cooldown_gate", mw_text("cooldown", cooldown), child)
#define mw_custom(/* callback, */...) MW_CUSTOM(__VA_ARGS__, MW_END)

// Sets the root of the tree. An add-on calls it for each of its branches.
void mw_tree(mw_property root);

// What the macros come down to. The properties end with `MW_END`.
mw_property mw_add(const char *section, const char *name, const mw_property *properties);

#define MW_END ((mw_property){0})
#define MW_ITEM(section, name, ...) mw_add(section, name, (mw_property[]){__VA_ARGS__})
#define MW_TYPED(section, name, type, ...) MW_ITEM(section, name, mw_text("type", type), __VA_ARGS__)
#define MW_CALLING(section, name, make, function, ...) MW_ITEM(section, name, make("callback", function), __VA_ARGS__)
#define MW_CUSTOM(code, ...) \
    MW_TYPED("node", "", "custom", mw_calls("callback", code), mw_text("function", #code), __VA_ARGS__)

// ---- Reading ----

typedef struct {
    // 0 when the mob has no target.
    mw_entity entity;
    mw_vec3 position;
    double distance;
} mw_target;

uint64_t mw_tick(mw_mob *mob);
mw_vec3 mw_position(mw_mob *mob);
mw_target mw_target_of(mw_mob *mob);
double mw_distance(mw_vec3 from, mw_vec3 to);

// A key, or a fact such as `@light`. Its type is `MW_NONE` if it has no value.
mw_value mw_get(mw_mob *mob, const char *name);

// From 0 up to 1, from this mob's own stream. Unlike `rand`, it is the same after a save or a fault.
double mw_random(mw_mob *mob);

// The world, as it stood at the start of the tick. `brain.wit` says how far each of these reaches.

// A block's state, or NULL.
const char *mw_block_at(mw_mob *mob, mw_vec3 at);
bool mw_can_see(mw_mob *mob, mw_vec3 from, mw_vec3 to);
// Nearest first. `kind` is a kind, a tag or NULL. Returns how many it stored.
size_t mw_nearby(mw_mob *mob, double radius, const char *kind, mw_entity *found, size_t room);
// A fact of another's body.
mw_value mw_inspect(mw_mob *mob, mw_entity other, const char *fact);
bool mw_is_a(mw_mob *mob, mw_entity other, const char *kind);

// The first argument of the other imports, which are in the generated `brain.h`.
uint32_t mw_row(mw_mob *mob);

// ---- Answering ----

typedef enum { MW_NORMAL, MW_LOW, MW_HIGH, MW_EMERGENCY } mw_urgency;

// A goal that the planner puts forward. Any field but the first may be left out.
typedef struct {
    const char *goal;
    double score;
    mw_urgency urgency;
    // For `min_commit` ticks only an emergency reopens the choice, and after `max_commit` it is always reopened.
    // When both are 0 they are 20 and 200. When only `max_commit` is, it is 200 or `min_commit`.
    uint32_t min_commit, max_commit;
    bool uninterruptible;
    mw_entity target;
    const mw_vec3 *destination;
    const char *reason;
} mw_plan;

// In the planner, once for each candidate.
void mw_offer(mw_mob *mob, mw_plan plan);

// In a custom node. The second gives a priority and a category (`normal`, `locked`, `emergency` or NULL) in
// place of the action's own.
void mw_propose(mw_mob *mob, const char *action);
void mw_propose_as(mw_mob *mob, const char *action, uint32_t priority, const char *category);

// In the tick of a custom action. With none of these, it goes on.
void mw_succeed(mw_mob *mob);
void mw_fail(mw_mob *mob, const char *reason);
void mw_blocked(mw_mob *mob, const char *reason);
void mw_delegate(mw_mob *mob, const char *action);

// ---- Writing ----

// Writes a key, which expires after `ticks` unless that is 0. A value of type `MW_NONE` removes it.
void mw_set(mw_mob *mob, const char *key, mw_value value, uint32_t ticks);
void mw_set_bool(mw_mob *mob, const char *key, bool value);
void mw_set_integer(mw_mob *mob, const char *key, int64_t value);
void mw_set_number(mw_mob *mob, const char *key, double value);
void mw_set_text(mw_mob *mob, const char *key, const char *value);
void mw_set_position(mw_mob *mob, const char *key, mw_vec3 value);
void mw_set_entity(mw_mob *mob, const char *key, mw_entity value);
void mw_remove(mw_mob *mob, const char *key);

// Starts a cooldown, or with 0 ends it. `@cooldown.NAME` reads it.
void mw_start_cooldown(mw_mob *mob, const char *name, uint32_t ticks);
// Costs a goal points, which fade over `ticks`, or with 0 over the planner's `penalty_fade`.
void mw_record_failure(mw_mob *mob, const char *goal, uint32_t ticks);

// Deeds. Each does nothing if it is out of reach.

typedef enum { MW_MAINHAND, MW_OFFHAND, MW_HEAD, MW_CHEST, MW_LEGS, MW_FEET } mw_slot;

// Sets a declared key to the first, of at most 16, that passes every target filter.
void mw_pick_target(mw_mob *mob, const char *key, const mw_entity *candidates, size_t count);
void mw_look_at(mw_mob *mob, mw_vec3 point);
void mw_jump(mw_mob *mob);
void mw_crouch(mw_mob *mob, bool down);
void mw_raise_shield(mw_mob *mob, bool up);
// From the backpack. With NULL, it stows what is there.
void mw_equip(mw_mob *mob, mw_slot slot, const char *item);
void mw_drop(mw_mob *mob, const char *item, uint32_t count, mw_vec3 towards);
void mw_take(mw_mob *mob, mw_vec3 container, const char *item, uint32_t count);
void mw_trade(mw_mob *mob, mw_entity armour_stand, mw_slot slot);
void mw_set_door(mw_mob *mob, mw_vec3 door, bool open);
void mw_harvest(mw_mob *mob, mw_vec3 crop);
// If the claim is won, the declared key holds the block.
void mw_claim(mw_mob *mob, const char *key, mw_vec3 block);
void mw_release(mw_mob *mob, mw_vec3 block);

// ---- Messages ----

typedef enum { MW_DEBUG, MW_INFO, MW_WARN, MW_ERROR } mw_level;

// Logs a line about this mob. `printf` reaches the log too, but cannot say which mob it is about.
__attribute__((format(printf, 3, 4))) void mw_log(mw_mob *mob, mw_level level, const char *format, ...);

// Faults, with this message.
__attribute__((format(printf, 1, 2))) _Noreturn void mw_panic(const char *format, ...);

#endif
