// Writes the stream of effects that a call returns. `brain.wit` gives the encoding.

#include <stdio.h>
#include <string.h>

#include "codes.h"
#include "internal.h"

enum { MAX_CANDIDATES = 16, MIN_COMMIT = 20, MAX_COMMIT = 200 };

void mwb_put_integers(mwb_mob *mob, const uint64_t *integers, size_t count) {
    brain_list_u64_t *list = &mob->reply->integers;
    list->ptr = mwb_make_room(list->ptr, list->len, count, sizeof *integers);
    for (size_t index = 0; index < count; index++) {
        list->ptr[list->len++] = integers[index];
    }
}

void mwb_put_position(mwb_mob *mob, mwb_vec3 point) {
    MWB_PUSH(mob->reply->numbers, point.x);
    MWB_PUSH(mob->reply->numbers, point.y);
    MWB_PUSH(mob->reply->numbers, point.z);
}

static void put_bytes(mwb_mob *mob, const char *bytes, size_t length) {
    brain_list_u8_t *list = &mob->reply->bytes;
    MWB_PUT(mob, length);
    if (length > 0) {
        list->ptr = mwb_make_room(list->ptr, list->len, length, 1);
        memcpy(list->ptr + list->len, bytes, length);
        list->len += length;
    }
}

void mwb_put_text(mwb_mob *mob, const char *text) {
    put_bytes(mob, text, mwb_string(text).len);
}

void mwb_put_value(mwb_mob *mob, mwb_value value) {
    if (value.type == MWB_NUMBER) {
        MWB_PUSH(mob->reply->numbers, value.number);
    } else if (value.type == MWB_POSITION) {
        mwb_put_position(mob, value.position);
    } else if (value.type == MWB_TEXT || value.type == MWB_BYTES) {
        put_bytes(mob, value.text, value.length);
    } else {
        MWB_PUT(mob, value.type == MWB_BOOL     ? value.boolean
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
    MWB_BEGIN(mob, MWB_VERB_OFFER, mwb_index("goal", mwb_the_program.goals, plan.goal), urgencies[plan.urgency],
              plan.min_commit, plan.max_commit, !plan.uninterruptible, plan.target, plan.destination != NULL);
    MWB_PUSH(mob->reply->numbers, plan.score);
    if (plan.destination) {
        mwb_put_position(mob, *plan.destination);
    }
    mwb_put_text(mob, plan.reason);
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
    value = mwb_normalise(value);
    int index = mwb_find(mwb_the_program.keys, key);
    if (index < 0) {
        set_undeclared(mob, key, value, ticks);
        return;
    }
    mwb_type declared = mwb_the_program.key_types.ptr[index];
    if (value.type == MWB_NONE) {
        MWB_BEGIN(mob, MWB_VERB_REMOVE, (uint64_t)index);
    } else if (value.type == declared) {
        MWB_BEGIN(mob, MWB_VERB_SET, (uint64_t)index, ticks);
        mwb_put_value(mob, value);
    } else {
        mwb_panic("the key `%s` holds values of type %s", key, mwb_type_names[declared]);
    }
    mwb_remember(mob, mwb_the_program.keys.ptr[index], value);
}

void mwb_set_bool(mwb_mob *mob, const char *key, bool value) {
    mwb_set(mob, key, mwb_bool_value(value), 0);
}

void mwb_set_integer(mwb_mob *mob, const char *key, int64_t value) {
    mwb_set(mob, key, mwb_integer_value(value), 0);
}

void mwb_set_number(mwb_mob *mob, const char *key, double value) {
    mwb_set(mob, key, mwb_number_value(value), 0);
}

void mwb_set_text(mwb_mob *mob, const char *key, const char *value) {
    mwb_set(mob, key, mwb_text_value(value), 0);
}

void mwb_set_position(mwb_mob *mob, const char *key, mwb_vec3 value) {
    mwb_set(mob, key, mwb_position_value(value), 0);
}

void mwb_set_entity(mwb_mob *mob, const char *key, mwb_entity value) {
    mwb_set(mob, key, mwb_entity_value(value), 0);
}

void mwb_remove(mwb_mob *mob, const char *key) {
    mwb_set(mob, key, (mwb_value){0}, 0);
}

void mwb_start_cooldown(mwb_mob *mob, const char *name, uint32_t ticks) {
    MWB_BEGIN(mob, MWB_VERB_COOLDOWN);
    mwb_put_text(mob, name);
    MWB_PUT(mob, ticks);
    char fact[160];
    (void)snprintf(fact, sizeof fact, "@cooldown.%s", name);
    mwb_value left = {.type = ticks ? MWB_INTEGER : MWB_NONE, .integer = ticks};
    mwb_remember(mob, mwb_keep(mob, fact, strlen(fact)), left);
}

void mwb_record_failure(mwb_mob *mob, const char *goal, uint32_t ticks) {
    MWB_BEGIN(mob, MWB_VERB_FAILURE, mwb_index("goal", mwb_the_program.goals, goal), ticks);
}

void mwb_pick_target(mwb_mob *mob, const char *key, const mwb_entity *candidates, size_t count) {
    count = count < MAX_CANDIDATES ? count : MAX_CANDIDATES;
    MWB_BEGIN(mob, MWB_VERB_PICK, mwb_index("key", mwb_the_program.keys, key), count);
    mwb_put_integers(mob, candidates, count);
}

void mwb_look_at(mwb_mob *mob, mwb_vec3 point) {
    MWB_BEGIN(mob, MWB_VERB_LOOK_AT);
    mwb_put_position(mob, point);
}

void mwb_jump(mwb_mob *mob) {
    MWB_BEGIN(mob, MWB_VERB_JUMP);
}

void mwb_crouch(mwb_mob *mob, bool down) {
    MWB_BEGIN(mob, MWB_VERB_CROUCH, down);
}

void mwb_raise_shield(mwb_mob *mob, bool up) {
    MWB_BEGIN(mob, MWB_VERB_SHIELD, up);
}

void mwb_equip(mwb_mob *mob, mwb_slot slot, const char *item) {
    MWB_BEGIN(mob, MWB_VERB_EQUIP, slot);
    mwb_put_text(mob, item);
}

void mwb_drop(mwb_mob *mob, const char *item, uint32_t count, mwb_vec3 towards) {
    MWB_BEGIN(mob, MWB_VERB_DROP);
    mwb_put_text(mob, item);
    MWB_PUT(mob, count);
    mwb_put_position(mob, towards);
}

void mwb_take(mwb_mob *mob, mwb_vec3 container, const char *item, uint32_t count) {
    MWB_BEGIN(mob, MWB_VERB_TAKE);
    mwb_put_position(mob, container);
    mwb_put_text(mob, item);
    MWB_PUT(mob, count);
}

void mwb_trade(mwb_mob *mob, mwb_entity armour_stand, mwb_slot slot) {
    MWB_BEGIN(mob, MWB_VERB_TRADE, armour_stand, slot);
}

void mwb_set_door(mwb_mob *mob, mwb_vec3 door, bool open) {
    MWB_BEGIN(mob, MWB_VERB_DOOR, open);
    mwb_put_position(mob, door);
}

void mwb_harvest(mwb_mob *mob, mwb_vec3 crop) {
    MWB_BEGIN(mob, MWB_VERB_HARVEST);
    mwb_put_position(mob, crop);
}

void mwb_claim(mwb_mob *mob, const char *key, mwb_vec3 block) {
    MWB_BEGIN(mob, MWB_VERB_CLAIM, mwb_index("key", mwb_the_program.keys, key));
    mwb_put_position(mob, block);
}

void mwb_release(mwb_mob *mob, mwb_vec3 block) {
    MWB_BEGIN(mob, MWB_VERB_RELEASE);
    mwb_put_position(mob, block);
}
