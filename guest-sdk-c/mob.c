// What a mob can read.

#include <math.h>
#include <string.h>

#include "internal.h"

const char *mw_keep(mw_mob *mob, const void *bytes, size_t length) {
    return MW_PUSH(mob->texts, mw_copy(bytes, length));
}

void mw_remember(mw_mob *mob, const char *name, mw_value value) {
    if (value.type == MW_TEXT || value.type == MW_BYTES) {
        value.text = mw_keep(mob, value.text, value.length);
    }
    MW_PUSH(mob->written, (mw_written){name, value});
}

static const mw_value *recall(const mw_mob *mob, const char *name) {
    for (size_t index = mob->written.len; index-- > 0;) {
        if (strcmp(mob->written.ptr[index].name, name) == 0) {
            return &mob->written.ptr[index].value;
        }
    }
    return NULL;
}

// Frees what it is given.
static mw_value from_wire(mw_mob *mob, mobwright_brain_types_value_t *wire) {
    mw_value value = {.type = MW_BOOL + wire->tag};
    if (value.type == MW_BOOL) {
        value.boolean = wire->val.boolean;
    } else if (value.type == MW_INTEGER) {
        value.integer = wire->val.integer;
    } else if (value.type == MW_NUMBER) {
        value.number = wire->val.number;
    } else if (value.type == MW_POSITION) {
        value.position = (mw_vec3){wire->val.position.x, wire->val.position.y, wire->val.position.z};
    } else if (value.type == MW_ENTITY) {
        value.entity = wire->val.entity;
    } else {
        // Text and bytes are laid out alike.
        value.length = wire->val.bytes.len;
        value.text = mw_keep(mob, wire->val.bytes.ptr, value.length);
    }
    mobwright_brain_types_value_free(wire);
    return value;
}

mw_value mw_get(mw_mob *mob, const char *name) {
    const mw_value *written = recall(mob, name);
    if (written) {
        return *written;
    }
    for (size_t index = mob->routine->columns.len; index-- > 0;) {
        if (strcmp(mob->routine->columns.ptr[index].name, name) == 0) {
            return mw_read_column(mob, index);
        }
    }
    brain_string_t key = mw_string(name);
    mobwright_brain_types_value_t found;
    return mobwright_brain_blackboard_get(mob->row, &key, &found) ? from_wire(mob, &found) : (mw_value){0};
}

uint32_t mw_row(mw_mob *mob) {
    return mob->row;
}

uint64_t mw_tick(mw_mob *mob) {
    return mob->batch->tick;
}

mw_vec3 mw_position(mw_mob *mob) {
    return mw_read_column(mob, MW_OWN_POSITION).position;
}

mw_target mw_target_of(mw_mob *mob) {
    const mw_value *written = recall(mob, "target");
    mw_entity entity = written ? written->entity : mw_read_column(mob, MW_TARGET).entity;
    if (!entity) {
        return (mw_target){0};
    }
    mw_value at = written ? mw_inspect(mob, entity, "@position") : mw_read_column(mob, MW_TARGET_POSITION);
    return at.type ? (mw_target){entity, at.position, mw_distance(mw_position(mob), at.position)} : (mw_target){0};
}

double mw_distance(mw_vec3 from, mw_vec3 to) {
    double x = to.x - from.x, y = to.y - from.y, z = to.z - from.z;
    return sqrt(x * x + y * y + z * z);
}

// SplitMix64.
double mw_random(mw_mob *mob) {
    mob->luck = (mob->luck ? mob->luck : (uint64_t)mw_get(mob, "@random").integer) + 0x9e3779b97f4a7c15;
    uint64_t bits = (mob->luck ^ mob->luck >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return (double)((bits ^ bits >> 31) >> 11) * 0x1p-53;
}

const char *mw_block_at(mw_mob *mob, mw_vec3 at) {
    mobwright_brain_types_vec3_t point = mw_point(at);
    brain_string_t state;
    if (!mobwright_brain_world_block(mob->row, &point, &state)) {
        return NULL;
    }
    const char *kept = mw_keep(mob, state.ptr, state.len);
    brain_string_free(&state);
    return kept;
}

bool mw_can_see(mw_mob *mob, mw_vec3 from, mw_vec3 to) {
    mobwright_brain_types_vec3_t start = mw_point(from), end = mw_point(to);
    return mobwright_brain_world_can_see(mob->row, &start, &end);
}

size_t mw_nearby(mw_mob *mob, double radius, const char *kind, mw_entity *found, size_t room) {
    brain_string_t wanted = mw_string(kind);
    mobwright_brain_world_list_entity_t all;
    mobwright_brain_world_nearby(mob->row, radius, kind ? &wanted : NULL, &all);
    size_t count = 0;
    for (; count < all.len && count < room; count++) {
        found[count] = all.ptr[count];
    }
    mobwright_brain_world_list_entity_free(&all);
    return count;
}

mw_value mw_inspect(mw_mob *mob, mw_entity other, const char *fact) {
    brain_string_t name = mw_string(fact);
    mobwright_brain_types_value_t found;
    return other && mobwright_brain_world_inspect(mob->row, other, &name, &found) ? from_wire(mob, &found)
                                                                                  : (mw_value){0};
}

bool mw_is_a(mw_mob *mob, mw_entity other, const char *kind) {
    brain_string_t wanted = mw_string(kind);
    return other && mobwright_brain_world_is_a(mob->row, other, &wanted);
}
