// Finds one mob's values in the columns that the host sends.

#include <string.h>

#include "internal.h"

// The facts of each type, each with a space after it. One that ends in a dot takes a name.
static const char *const facts[] = {
    [MW_BOOL] = "@on_ground @in_water @burning @crouching @shielding @in_sight ",
    [MW_INTEGER] = ("@light @hurt_at @inventory_version @goal @feedback.goal @time_of_day @random @run.ticks "
                    "@run.outcome @cooldown. @written. "),
    [MW_NUMBER] = "@health @max_health @goal.score @penalty. ",
    [MW_TEXT] = ("@kind @mainhand @offhand active_goal active_goal_type last_goal_reason last_plan_feedback "
                 "last_failure_reason @feedback @action @activity "),
    [MW_POSITION] = ("@position @eye @velocity @facing goal_destination @feedback.position @prediction @door_ahead "
                     "@lost_claim @travelling_to "),
    [MW_ENTITY] = "@id @hurt_by goal_target ",
};

static mw_type type_of(const char *name) {
    int key = mw_find(mw_the_program.keys, name);
    if (key >= 0) {
        return mw_the_program.key_types.ptr[key];
    }
    // `@target.health` is compared from its dot, as `@health` is from its `@`.
    size_t skip = strncmp(name, "@target.", strlen("@target.")) == 0 ? strlen("@target") : 0;
    if (*name == '@' && strncmp(name + skip + 1, "game.", strlen("game.")) == 0) {
        const char *fact = name + skip + strlen("@game.");
        return mw_the_program.game_fact_types.ptr[mw_index("game fact", mw_the_program.game_facts, fact)];
    }
    for (mw_type type = MW_BOOL; type <= MW_ENTITY; type++) {
        for (const char *fact = facts[type]; *fact; fact = strchr(fact, ' ') + 1) {
            size_t length = strcspn(fact, " ");
            if (*fact == *name && strncmp(fact + 1, name + skip + 1, length - 1) == 0 &&
                (fact[length - 1] == '.' || name[skip + length] == '\0')) {
                return type;
            }
        }
    }
    mw_panic("`mw_reads` names `%s`, which is neither a fact nor declared with `mw_key`", name);
}

// In columns of numbers. Any other type takes one column of integers.
static uint32_t width(mw_type type) {
    return type == MW_POSITION ? 3 : type == MW_NUMBER;
}

void mw_lay_out(mw_routine *routine, const char *name) {
    mw_column added = {.name = name, .type = type_of(name)};
    for (size_t index = 0; index < routine->columns.len; index++) {
        const mw_column *earlier = &routine->columns.ptr[index];
        if (strcmp(earlier->name, name) == 0) {
            return;
        }
        added.first += width(added.type) ? width(earlier->type) : !width(earlier->type);
    }
    MW_PUSH(routine->columns, added);
}

mw_value mw_read_column(mw_mob *mob, size_t index) {
    const mobwright_brain_types_batch_t *batch = mob->batch;
    const mw_column *column = &mob->routine->columns.ptr[index];
    if (!(batch->present.ptr[mob->row] >> index & 1)) {
        return (mw_value){0};
    }
    size_t mobs = batch->mobs, cell = column->first * mobs + mob->row;
    mw_value value = {.type = column->type};
    if (value.type == MW_NUMBER) {
        value.number = batch->numbers.ptr[cell];
    } else if (value.type == MW_POSITION) {
        const double *x = &batch->numbers.ptr[cell];
        value.position = (mw_vec3){x[0], x[mobs], x[2 * mobs]};
    } else if (value.type == MW_BOOL) {
        value.boolean = batch->integers.ptr[cell] != 0;
    } else if (value.type == MW_INTEGER) {
        value.integer = (int64_t)batch->integers.ptr[cell];
    } else if (value.type == MW_ENTITY) {
        value.entity = batch->integers.ptr[cell];
    } else {
        value.length = (uint32_t)batch->integers.ptr[cell];
        value.text = mw_keep(mob, batch->bytes.ptr + (batch->integers.ptr[cell] >> 32), value.length);
    }
    return value;
}
