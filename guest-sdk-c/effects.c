// Writes the stream of effects that a call returns. `brain.wit` gives the encoding.

#include <stdio.h>
#include <string.h>

#include "internal.h"

typedef enum {
    SET = 1,
    REMOVE,
    COOLDOWN,
    FAILURE,
    PLAN = 6,
    PICK = 8,
    LOOK,
    JUMP,
    CROUCH,
    SHIELD,
    EQUIP,
    DROP,
    TAKE,
    TRADE,
    DOOR,
    HARVEST,
    CLAIM,
    RELEASE,
} verb;

enum { MAX_CANDIDATES = 16, MIN_COMMIT = 20, MAX_COMMIT = 200 };

static void put_integers(mw_mob *mob, const uint64_t *integers, size_t count) {
    brain_list_u64_t *list = &mob->reply->integers;
    list->ptr = mw_make_room(list->ptr, list->len, count, sizeof *integers);
    for (size_t index = 0; index < count; index++) {
        list->ptr[list->len++] = integers[index];
    }
}

#define PUT(mob, ...) put_integers(mob, (uint64_t[]){__VA_ARGS__}, sizeof((uint64_t[]){__VA_ARGS__}) / sizeof(uint64_t))

// Starts an effect with its verb, and any integers that come before its text.
#define BEGIN(mob, ...) PUT(mob, (mob)->row, __VA_ARGS__)

static void put_position(mw_mob *mob, mw_vec3 point) {
    MW_PUSH(mob->reply->numbers, point.x);
    MW_PUSH(mob->reply->numbers, point.y);
    MW_PUSH(mob->reply->numbers, point.z);
}

static void put_bytes(mw_mob *mob, const char *bytes, size_t length) {
    brain_list_u8_t *list = &mob->reply->bytes;
    PUT(mob, length);
    if (length > 0) {
        list->ptr = mw_make_room(list->ptr, list->len, length, 1);
        memcpy(list->ptr + list->len, bytes, length);
        list->len += length;
    }
}

static void put_text(mw_mob *mob, const char *text) {
    put_bytes(mob, text, mw_string(text).len);
}

static void put_value(mw_mob *mob, mw_value value) {
    if (value.type == MW_NUMBER) {
        MW_PUSH(mob->reply->numbers, value.number);
    } else if (value.type == MW_POSITION) {
        put_position(mob, value.position);
    } else if (value.type == MW_TEXT || value.type == MW_BYTES) {
        put_bytes(mob, value.text, value.length);
    } else {
        PUT(mob, value.type == MW_BOOL     ? value.boolean
                 : value.type == MW_ENTITY ? value.entity
                                           : (uint64_t)value.integer);
    }
}

void mw_offer(mw_mob *mob, mw_plan plan) {
    static const uint8_t urgencies[] = {[MW_LOW] = 0, [MW_NORMAL] = 1, [MW_HIGH] = 2, [MW_EMERGENCY] = 3};
    if (mob->role != MW_IN_PLANNER) {
        mw_panic("`mw_offer` is only for the planner");
    }
    if (plan.max_commit == 0) {
        plan.min_commit = plan.min_commit ? plan.min_commit : MIN_COMMIT;
        plan.max_commit = plan.min_commit > MAX_COMMIT ? plan.min_commit : MAX_COMMIT;
    }
    BEGIN(mob, PLAN, mw_index("goal", mw_the_program.goals, plan.goal), urgencies[plan.urgency], plan.min_commit,
          plan.max_commit, !plan.uninterruptible, plan.target, plan.destination != NULL);
    MW_PUSH(mob->reply->numbers, plan.score);
    if (plan.destination) {
        put_position(mob, *plan.destination);
    }
    put_text(mob, plan.reason);
}

static void set_undeclared(mw_mob *mob, const char *key, mw_value value, uint32_t ticks) {
    brain_string_t name = mw_string(key);
    if (value.type == MW_NONE) {
        mobwright_brain_blackboard_remove(mob->row, &name);
    } else {
        mobwright_brain_types_value_t wire = mw_to_wire(value);
        mobwright_brain_blackboard_set(mob->row, &name, &wire, ticks ? &ticks : NULL);
    }
}

void mw_set(mw_mob *mob, const char *key, mw_value value, uint32_t ticks) {
    if ((value.type == MW_ENTITY && !value.entity) || (value.type == MW_TEXT && !value.text)) {
        value = (mw_value){0};
    } else if (value.type == MW_TEXT) {
        value.length = strlen(value.text);
    }
    int index = mw_find(mw_the_program.keys, key);
    if (index < 0) {
        set_undeclared(mob, key, value, ticks);
        return;
    }
    mw_type declared = mw_the_program.key_types.ptr[index];
    if (value.type == MW_NONE) {
        BEGIN(mob, REMOVE, (uint64_t)index);
    } else if (value.type == declared) {
        BEGIN(mob, SET, (uint64_t)index, ticks);
        put_value(mob, value);
    } else {
        mw_panic("the key `%s` holds values of type %s", key, mw_type_names[declared]);
    }
    mw_remember(mob, mw_the_program.keys.ptr[index], value);
}

void mw_set_bool(mw_mob *mob, const char *key, bool value) {
    mw_set(mob, key, (mw_value){.type = MW_BOOL, .boolean = value}, 0);
}

void mw_set_integer(mw_mob *mob, const char *key, int64_t value) {
    mw_set(mob, key, (mw_value){.type = MW_INTEGER, .integer = value}, 0);
}

void mw_set_number(mw_mob *mob, const char *key, double value) {
    mw_set(mob, key, (mw_value){.type = MW_NUMBER, .number = value}, 0);
}

void mw_set_text(mw_mob *mob, const char *key, const char *value) {
    mw_set(mob, key, (mw_value){.type = MW_TEXT, .text = value}, 0);
}

void mw_set_position(mw_mob *mob, const char *key, mw_vec3 value) {
    mw_set(mob, key, (mw_value){.type = MW_POSITION, .position = value}, 0);
}

void mw_set_entity(mw_mob *mob, const char *key, mw_entity value) {
    mw_set(mob, key, (mw_value){.type = MW_ENTITY, .entity = value}, 0);
}

void mw_remove(mw_mob *mob, const char *key) {
    mw_set(mob, key, (mw_value){0}, 0);
}

void mw_start_cooldown(mw_mob *mob, const char *name, uint32_t ticks) {
    BEGIN(mob, COOLDOWN);
    put_text(mob, name);
    PUT(mob, ticks);
    char fact[160];
    (void)snprintf(fact, sizeof fact, "@cooldown.%s", name);
    mw_value left = {.type = ticks ? MW_INTEGER : MW_NONE, .integer = ticks};
    mw_remember(mob, mw_keep(mob, fact, strlen(fact)), left);
}

void mw_record_failure(mw_mob *mob, const char *goal, uint32_t ticks) {
    BEGIN(mob, FAILURE, mw_index("goal", mw_the_program.goals, goal), ticks);
}

void mw_pick_target(mw_mob *mob, const char *key, const mw_entity *candidates, size_t count) {
    count = count < MAX_CANDIDATES ? count : MAX_CANDIDATES;
    BEGIN(mob, PICK, mw_index("key", mw_the_program.keys, key), count);
    put_integers(mob, candidates, count);
}

void mw_look_at(mw_mob *mob, mw_vec3 point) {
    BEGIN(mob, LOOK);
    put_position(mob, point);
}

void mw_jump(mw_mob *mob) {
    BEGIN(mob, JUMP);
}

void mw_crouch(mw_mob *mob, bool down) {
    BEGIN(mob, CROUCH, down);
}

void mw_raise_shield(mw_mob *mob, bool up) {
    BEGIN(mob, SHIELD, up);
}

void mw_equip(mw_mob *mob, mw_slot slot, const char *item) {
    BEGIN(mob, EQUIP, slot);
    put_text(mob, item);
}

void mw_drop(mw_mob *mob, const char *item, uint32_t count, mw_vec3 towards) {
    BEGIN(mob, DROP);
    put_text(mob, item);
    PUT(mob, count);
    put_position(mob, towards);
}

void mw_take(mw_mob *mob, mw_vec3 container, const char *item, uint32_t count) {
    BEGIN(mob, TAKE);
    put_position(mob, container);
    put_text(mob, item);
    PUT(mob, count);
}

void mw_trade(mw_mob *mob, mw_entity armour_stand, mw_slot slot) {
    BEGIN(mob, TRADE, armour_stand, slot);
}

void mw_set_door(mw_mob *mob, mw_vec3 door, bool open) {
    BEGIN(mob, DOOR, open);
    put_position(mob, door);
}

void mw_harvest(mw_mob *mob, mw_vec3 crop) {
    BEGIN(mob, HARVEST);
    put_position(mob, crop);
}

void mw_claim(mw_mob *mob, const char *key, mw_vec3 block) {
    BEGIN(mob, CLAIM, mw_index("key", mw_the_program.keys, key));
    put_position(mob, block);
}

void mw_release(mw_mob *mob, mw_vec3 block) {
    BEGIN(mob, RELEASE);
    put_position(mob, block);
}
