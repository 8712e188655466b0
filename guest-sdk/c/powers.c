// Cues, and the uses of powers.

#include "codes.h"
#include "internal.h"

static void put_typed(mwb_mob *mob, mwb_value value) {
    // The variant's cases are in the order of `mwb_type`.
    MWB_PUT(mob, value.type - MWB_BOOL);
    mwb_put_value(mob, value);
}

void mwb_cue_values(mwb_mob *mob, const char *name, const mwb_value *values, size_t count) {
    MWB_BEGIN(mob, MWB_VERB_CUE);
    mwb_put_text(mob, name);
    MWB_PUT(mob, count);
    for (size_t index = 0; index < count; index++) {
        mwb_value value = mwb_normalise(values[index]);
        if (value.type == MWB_NONE) {
            mwb_panic("value %zu of the cue `%s` is absent", index + 1, name);
        }
        put_typed(mob, value);
    }
}

static void put_settings(mwb_mob *mob, const mwb_property *settings) {
    size_t count = mob->reply->integers.len;
    MWB_PUT(mob, 0);
    for (; settings && settings->key; settings++) {
        mwb_value value = mwb_normalise(settings->value);
        if (value.type != MWB_NONE) {
            mob->reply->integers.ptr[count]++;
            mwb_put_text(mob, settings->key);
            put_typed(mob, value);
        }
    }
}

void mwb_spawn(mwb_mob *mob, mwb_offspring offspring) {
    MWB_BEGIN(mob, MWB_VERB_SPAWN);
    mwb_put_text(mob, offspring.kind);
    mwb_put_text(mob, offspring.brain);
    mwb_put_position(mob, offspring.at);
    mwb_put_text(mob, offspring.group);
    put_settings(mob, offspring.keys);
    put_settings(mob, offspring.params);
}

void mwb_despawn(mwb_mob *mob) {
    MWB_BEGIN(mob, MWB_VERB_DESPAWN);
}

void mwb_become(mwb_mob *mob, const char *kind) {
    MWB_BEGIN(mob, MWB_VERB_BECOME);
    mwb_put_text(mob, kind);
}

void mwb_teleport(mwb_mob *mob, mwb_vec3 to) {
    MWB_BEGIN(mob, MWB_VERB_TELEPORT);
    mwb_put_position(mob, to);
}

void mwb_set_block(mwb_mob *mob, mwb_vec3 at, const char *state) {
    MWB_BEGIN(mob, MWB_VERB_BLOCK);
    mwb_put_position(mob, at);
    mwb_put_text(mob, state);
}

void mwb_break_block(mwb_mob *mob, mwb_vec3 at) {
    mwb_set_block(mob, at, "air");
}

void mwb_blast(mwb_mob *mob, bool breaks_blocks) {
    MWB_BEGIN(mob, MWB_VERB_BLAST, breaks_blocks);
}
