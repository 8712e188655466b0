// Writes the stream of effects that a call returns. `brain.wit` gives the encoding.

#include <stdio.h>
#include <string.h>

#include "codes.h"
#include "internal.h"

enum { MAX_CANDIDATES = 16, MIN_COMMIT = 20, MAX_COMMIT = 200 };

static void put_integers(mwb_mob *mob, const uint64_t *integers, size_t count) {
    brain_list_u64_t *list = &mob->reply->integers;
    list->ptr = mwb_make_room(list->ptr, list->len, count, sizeof *integers);
    for (size_t index = 0; index < count; index++) {
        list->ptr[list->len++] = integers[index];
    }
}

#define PUT(mob, ...) put_integers(mob, (uint64_t[]){__VA_ARGS__}, sizeof((uint64_t[]){__VA_ARGS__}) / sizeof(uint64_t))

// Starts an effect with its verb, and any integers that come before its text.
#define BEGIN(mob, ...) PUT(mob, (mob)->row, __VA_ARGS__)

static void put_position(mwb_mob *mob, mwb_vec3 point) {
    MWB_PUSH(mob->reply->numbers, point.x);
    MWB_PUSH(mob->reply->numbers, point.y);
    MWB_PUSH(mob->reply->numbers, point.z);
}

static void put_bytes(mwb_mob *mob, const char *bytes, size_t length) {
    brain_list_u8_t *list = &mob->reply->bytes;
    PUT(mob, length);
    if (length > 0) {
        list->ptr = mwb_make_room(list->ptr, list->len, length, 1);
        memcpy(list->ptr + list->len, bytes, length);
        list->len += length;
    }
}

static void put_text(mwb_mob *mob, const char *text) {
    put_bytes(mob, text, mwb_string(text).len);
}

static void put_value(mwb_mob *mob, mwb_value value) {
    if (value.type == MWB_NUMBER) {
        MWB_PUSH(mob->reply->numbers, value.number);
    } else if (value.type == MWB_POSITION) {
        put_position(mob, value.position);
    } else if (value.type == MWB_TEXT || value.type == MWB_BYTES) {
        put_bytes(mob, value.text, value.length);
    } else {
        PUT(mob, value.type == MWB_BOOL     ? value.boolean
                 : value.type == MWB_ENTITY ? value.entity
                                            : (uint64_t)value.integer);
    }
}

void mwb_offer(mwb_mob *mob, mwb_plan plan) {
    static const uint8_t urgencies[] = {[MWB_LOW] = 0, [MWB_NORMAL] = 1, [MWB_HIGH] = 2, [MWB_EMERGENCY] = 3};
    if (mob->role != MWB_IN_PLANNER) {
        mwb_panic("`mwb_offer` is only for the planner");
    }
    if (plan.max_commit == 0) {
        plan.min_commit = plan.min_commit ? plan.min_commit : MIN_COMMIT;
        plan.max_commit = plan.min_commit > MAX_COMMIT ? plan.min_commit : MAX_COMMIT;
    }
    BEGIN(mob, MWB_VERB_OFFER, mwb_index("goal", mwb_the_program.goals, plan.goal), urgencies[plan.urgency],
          plan.min_commit, plan.max_commit, !plan.uninterruptible, plan.target, plan.destination != NULL);
    MWB_PUSH(mob->reply->numbers, plan.score);
    if (plan.destination) {
        put_position(mob, *plan.destination);
    }
    put_text(mob, plan.reason);
}

static void set_undeclared(mwb_mob *mob, const char *key, mwb_value value, uint32_t ticks) {
    brain_string_t name = mwb_string(key);
    if (value.type == MWB_NONE) {
        mobwright_brain_blackboard_remove(mob->row, &name);
    } else {
        mobwright_brain_types_value_t wire = mwb_to_wire(value);
        mobwright_brain_blackboard_set(mob->row, &name, &wire, ticks ? &ticks : NULL);
    }
}

void mwb_set(mwb_mob *mob, const char *key, mwb_value value, uint32_t ticks) {
    if ((value.type == MWB_ENTITY && !value.entity) || (value.type == MWB_TEXT && !value.text)) {
        value = (mwb_value){0};
    } else if (value.type == MWB_TEXT) {
        value.length = strlen(value.text);
    }
    int index = mwb_find(mwb_the_program.keys, key);
    if (index < 0) {
        set_undeclared(mob, key, value, ticks);
        return;
    }
    mwb_type declared = mwb_the_program.key_types.ptr[index];
    if (value.type == MWB_NONE) {
        BEGIN(mob, MWB_VERB_REMOVE, (uint64_t)index);
    } else if (value.type == declared) {
        BEGIN(mob, MWB_VERB_SET, (uint64_t)index, ticks);
        put_value(mob, value);
    } else {
        mwb_panic("the key `%s` holds values of type %s", key, mwb_type_names[declared]);
    }
    mwb_remember(mob, mwb_the_program.keys.ptr[index], value);
}

void mwb_set_bool(mwb_mob *mob, const char *key, bool value) {
    mwb_set(mob, key, (mwb_value){.type = MWB_BOOL, .boolean = value}, 0);
}

void mwb_set_integer(mwb_mob *mob, const char *key, int64_t value) {
    mwb_set(mob, key, (mwb_value){.type = MWB_INTEGER, .integer = value}, 0);
}

void mwb_set_number(mwb_mob *mob, const char *key, double value) {
    mwb_set(mob, key, (mwb_value){.type = MWB_NUMBER, .number = value}, 0);
}

void mwb_set_text(mwb_mob *mob, const char *key, const char *value) {
    mwb_set(mob, key, (mwb_value){.type = MWB_TEXT, .text = value}, 0);
}

void mwb_set_position(mwb_mob *mob, const char *key, mwb_vec3 value) {
    mwb_set(mob, key, (mwb_value){.type = MWB_POSITION, .position = value}, 0);
}

void mwb_set_entity(mwb_mob *mob, const char *key, mwb_entity value) {
    mwb_set(mob, key, (mwb_value){.type = MWB_ENTITY, .entity = value}, 0);
}

void mwb_remove(mwb_mob *mob, const char *key) {
    mwb_set(mob, key, (mwb_value){0}, 0);
}

void mwb_start_cooldown(mwb_mob *mob, const char *name, uint32_t ticks) {
    BEGIN(mob, MWB_VERB_COOLDOWN);
    put_text(mob, name);
    PUT(mob, ticks);
    char fact[160];
    (void)snprintf(fact, sizeof fact, "@cooldown.%s", name);
    mwb_value left = {.type = ticks ? MWB_INTEGER : MWB_NONE, .integer = ticks};
    mwb_remember(mob, mwb_keep(mob, fact, strlen(fact)), left);
}

void mwb_record_failure(mwb_mob *mob, const char *goal, uint32_t ticks) {
    BEGIN(mob, MWB_VERB_FAILURE, mwb_index("goal", mwb_the_program.goals, goal), ticks);
}

void mwb_pick_target(mwb_mob *mob, const char *key, const mwb_entity *candidates, size_t count) {
    count = count < MAX_CANDIDATES ? count : MAX_CANDIDATES;
    BEGIN(mob, MWB_VERB_PICK, mwb_index("key", mwb_the_program.keys, key), count);
    put_integers(mob, candidates, count);
}

void mwb_look_at(mwb_mob *mob, mwb_vec3 point) {
    BEGIN(mob, MWB_VERB_LOOK_AT);
    put_position(mob, point);
}

void mwb_jump(mwb_mob *mob) {
    BEGIN(mob, MWB_VERB_JUMP);
}

void mwb_crouch(mwb_mob *mob, bool down) {
    BEGIN(mob, MWB_VERB_CROUCH, down);
}

void mwb_raise_shield(mwb_mob *mob, bool up) {
    BEGIN(mob, MWB_VERB_SHIELD, up);
}

void mwb_equip(mwb_mob *mob, mwb_slot slot, const char *item) {
    BEGIN(mob, MWB_VERB_EQUIP, slot);
    put_text(mob, item);
}

void mwb_drop(mwb_mob *mob, const char *item, uint32_t count, mwb_vec3 towards) {
    BEGIN(mob, MWB_VERB_DROP);
    put_text(mob, item);
    PUT(mob, count);
    put_position(mob, towards);
}

void mwb_take(mwb_mob *mob, mwb_vec3 container, const char *item, uint32_t count) {
    BEGIN(mob, MWB_VERB_TAKE);
    put_position(mob, container);
    put_text(mob, item);
    PUT(mob, count);
}

void mwb_trade(mwb_mob *mob, mwb_entity armour_stand, mwb_slot slot) {
    BEGIN(mob, MWB_VERB_TRADE, armour_stand, slot);
}

void mwb_set_door(mwb_mob *mob, mwb_vec3 door, bool open) {
    BEGIN(mob, MWB_VERB_DOOR, open);
    put_position(mob, door);
}

void mwb_harvest(mwb_mob *mob, mwb_vec3 crop) {
    BEGIN(mob, MWB_VERB_HARVEST);
    put_position(mob, crop);
}

void mwb_claim(mwb_mob *mob, const char *key, mwb_vec3 block) {
    BEGIN(mob, MWB_VERB_CLAIM, mwb_index("key", mwb_the_program.keys, key));
    put_position(mob, block);
}

void mwb_release(mwb_mob *mob, mwb_vec3 block) {
    BEGIN(mob, MWB_VERB_RELEASE);
    put_position(mob, block);
}
