// What a mob can read.

#include <math.h>
#include <string.h>

#include "internal.h"

const char *mwb_keep(mwb_mob *mob, const void *bytes, size_t length) {
    return MWB_PUSH(mob->texts, mwb_copy(bytes, length));
}

void mwb_remember(mwb_mob *mob, const char *name, mwb_value value) {
    if (value.type == MWB_TEXT || value.type == MWB_BYTES) {
        value.text = mwb_keep(mob, value.text, value.length);
    }
    MWB_PUSH(mob->written, (mwb_written){name, value});
}

static const mwb_value *recall(const mwb_mob *mob, const char *name) {
    for (size_t index = mob->written.len; index-- > 0;) {
        if (strcmp(mob->written.ptr[index].name, name) == 0) {
            return &mob->written.ptr[index].value;
        }
    }
    return NULL;
}

// Frees what it is given.
static mwb_value from_wire(mwb_mob *mob, mobwright_brain_types_value_t *wire) {
    mwb_value value = {.type = MWB_BOOL + wire->tag};
    if (value.type == MWB_BOOL) {
        value.boolean = wire->val.boolean;
    } else if (value.type == MWB_INTEGER) {
        value.integer = wire->val.integer;
    } else if (value.type == MWB_NUMBER) {
        value.number = wire->val.number;
    } else if (value.type == MWB_POSITION) {
        value.position = (mwb_vec3){wire->val.position.x, wire->val.position.y, wire->val.position.z};
    } else if (value.type == MWB_ENTITY) {
        value.entity = wire->val.entity;
    } else {
        // Text and bytes are laid out alike.
        value.length = wire->val.bytes.len;
        value.text = mwb_keep(mob, wire->val.bytes.ptr, value.length);
    }
    mobwright_brain_types_value_free(wire);
    return value;
}

mwb_value mwb_get(mwb_mob *mob, const char *name) {
    const mwb_value *written = recall(mob, name);
    if (written) {
        return *written;
    }
    for (size_t index = mob->routine->columns.len; index-- > 0;) {
        if (strcmp(mob->routine->columns.ptr[index].name, name) == 0) {
            return mwb_read_column(mob, index);
        }
    }
    brain_string_t key = mwb_string(name);
    mobwright_brain_types_value_t found;
    return mobwright_brain_blackboard_get(mob->row, &key, &found) ? from_wire(mob, &found) : (mwb_value){0};
}

uint32_t mwb_row(mwb_mob *mob) {
    return mob->row;
}

uint64_t mwb_tick(mwb_mob *mob) {
    return mob->batch->tick;
}

mwb_entity mwb_id(mwb_mob *mob) {
    return mwb_get(mob, "@id").entity;
}

mwb_vec3 mwb_position(mwb_mob *mob) {
    return mwb_read_column(mob, MWB_OWN_POSITION).position;
}

mwb_target mwb_target_of(mwb_mob *mob) {
    const mwb_value *written = recall(mob, "target");
    mwb_entity entity = written ? written->entity : mwb_read_column(mob, MWB_TARGET).entity;
    if (!entity) {
        return (mwb_target){0};
    }
    mwb_value at = written ? mwb_inspect(mob, entity, "@position") : mwb_read_column(mob, MWB_TARGET_POSITION);
    return at.type ? (mwb_target){entity, at.position, mwb_distance(mwb_position(mob), at.position)} : (mwb_target){0};
}

double mwb_distance(mwb_vec3 from, mwb_vec3 to) {
    double x = to.x - from.x, y = to.y - from.y, z = to.z - from.z;
    return sqrt(x * x + y * y + z * z);
}

// SplitMix64.
double mwb_random(mwb_mob *mob) {
    mob->random_state =
        (mob->random_state ? mob->random_state : (uint64_t)mwb_get(mob, "@random").integer) + 0x9e3779b97f4a7c15;
    uint64_t bits = (mob->random_state ^ mob->random_state >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return (double)((bits ^ bits >> 31) >> 11) * 0x1p-53;
}

const char *mwb_block_at(mwb_mob *mob, mwb_vec3 at) {
    mobwright_brain_types_vec3_t point = mwb_point(at);
    brain_string_t state;
    if (!mobwright_brain_world_block(mob->row, &point, &state)) {
        return NULL;
    }
    const char *kept = mwb_keep(mob, state.ptr, state.len);
    brain_string_free(&state);
    return kept;
}

bool mwb_can_see(mwb_mob *mob, mwb_vec3 from, mwb_vec3 to) {
    mobwright_brain_types_vec3_t start = mwb_point(from), end = mwb_point(to);
    return mobwright_brain_world_can_see(mob->row, &start, &end);
}

size_t mwb_nearby(mwb_mob *mob, double radius, const char *kind, mwb_entity *found, size_t room) {
    brain_string_t wanted = mwb_string(kind);
    mobwright_brain_world_list_entity_t all;
    mobwright_brain_world_nearby(mob->row, radius, kind ? &wanted : NULL, &all);
    size_t count = 0;
    for (; count < all.len && count < room; count++) {
        found[count] = all.ptr[count];
    }
    mobwright_brain_world_list_entity_free(&all);
    return count;
}

mwb_value mwb_inspect(mwb_mob *mob, mwb_entity other, const char *fact) {
    brain_string_t name = mwb_string(fact);
    mobwright_brain_types_value_t found;
    return other && mobwright_brain_world_inspect(mob->row, other, &name, &found) ? from_wire(mob, &found)
                                                                                  : (mwb_value){0};
}

bool mwb_is_a(mwb_mob *mob, mwb_entity other, const char *kind) {
    brain_string_t wanted = mwb_string(kind);
    return other && mobwright_brain_world_is_a(mob->row, other, &wanted);
}

bool mwb_is_alive(mwb_mob *mob, mwb_entity other) {
    return mwb_inspect(mob, other, "@alive").boolean;
}

bool mwb_standing_spot(mwb_mob *mob, mwb_vec3 near, mwb_vec3 *found) {
    mobwright_brain_types_vec3_t point = mwb_point(near), spot;
    if (!mobwright_brain_world_standing_spot(mob->row, &point, &spot)) {
        return false;
    }
    *found = (mwb_vec3){spot.x, spot.y, spot.z};
    return true;
}
