// The exports of `brain.wit`, and the answers that they return.

#include <stdio.h>
#include <stdlib.h>

#include "codes.h"
#include "internal.h"

static const char *categories[] = {"normal", "locked", "emergency"};
static const char *reasons[] = {MWB_REASONS};

#define NAMES(array) ((mwb_names){array, sizeof(array) / sizeof(*(array))})

static void answer(mwb_mob *mob, mwb_role role, size_t column, uint32_t value) {
    if (mob->role != role) {
        mwb_panic(role == MWB_IN_NODE ? "only a custom node can propose an action"
                                      : "only the tick of a custom action can succeed, fail, be blocked or delegate");
    }
    mob->reply->answers.ptr[column * mob->batch->mobs + mob->row] = value;
}

void mwb_propose(mwb_mob *mob, const char *action) {
    answer(mob, MWB_IN_NODE, 0, 1 + mwb_index("action", mwb_the_program.actions, action));
    answer(mob, MWB_IN_NODE, 1, 0);
    answer(mob, MWB_IN_NODE, 2, 0);
}

void mwb_propose_as(mwb_mob *mob, const char *action, uint32_t priority, const char *category) {
    mwb_propose(mob, action);
    answer(mob, MWB_IN_NODE, 1, 1 + priority);
    answer(mob, MWB_IN_NODE, 2, category ? 1 + mwb_index("category", NAMES(categories), category) : 0);
}

void mwb_succeed(mwb_mob *mob) {
    answer(mob, MWB_IN_ACTION, 0, MWB_OUTCOME_SUCCESS);
}

void mwb_fail(mwb_mob *mob, const char *reason) {
    answer(mob, MWB_IN_ACTION, 0, MWB_OUTCOME_FAILED + mwb_index("reason", NAMES(reasons), reason));
}

void mwb_blocked(mwb_mob *mob, const char *reason) {
    answer(mob, MWB_IN_ACTION, 0, MWB_OUTCOME_BLOCKED + mwb_index("reason", NAMES(reasons), reason));
}

void mwb_delegate(mwb_mob *mob, const char *action) {
    answer(mob, MWB_IN_ACTION, 1, 1 + mwb_index("action", mwb_the_program.actions, action));
}

// Takes over the batch, and hands over the reply.
static void run(mwb_role role, uint32_t callback, mobwright_brain_types_batch_t *batch,
                mobwright_brain_types_reply_t *reply) {
    static const size_t columns[] = {[MWB_IN_NODE] = 3, [MWB_IN_ACTION] = 2, [MWB_IN_PREDICATE] = 1, [MWB_IN_HOOK] = 0};
    size_t answers = columns[role] * batch->mobs;
    *reply = (mobwright_brain_types_reply_t){.answers = {answers ? calloc(answers, sizeof(uint32_t)) : NULL, answers}};
    mwb_mob mob = {.batch = batch, .reply = reply, .routine = &mwb_the_program.routines.ptr[callback], .role = role};
    if ((role == MWB_IN_PREDICATE) != (mob.routine->predicate != NULL)) {
        mwb_panic("this callback must be given with `%s`", role == MWB_IN_PREDICATE ? "mwb_asks" : "mwb_calls");
    }
    for (; mob.row < batch->mobs; mob.row++) {
        if (mob.routine->predicate) {
            answer(&mob, role, 0, mob.routine->predicate(&mob));
        } else {
            mob.routine->callback(&mob);
        }
        while (mob.texts.len > 0) {
            free(mob.texts.ptr[--mob.texts.len]);
        }
        mob.written.len = 0;
        mob.random_state = 0;
    }
    free(mob.texts.ptr);
    free(mob.written.ptr);
    mobwright_brain_types_batch_free(batch);
}

#define EXPORT(function, role) \
    void exports_mobwright_brain_##function(uint32_t callback, mobwright_brain_types_batch_t *batch, \
                                            mobwright_brain_types_reply_t *ret) { \
        run(role, callback, batch, ret); \
    }

EXPORT(planner_plan, MWB_IN_PLANNER)
EXPORT(nodes_propose, MWB_IN_NODE)
EXPORT(actions_step, MWB_IN_ACTION)
EXPORT(predicates_test, MWB_IN_PREDICATE)
EXPORT(probes_probe, MWB_IN_PREDICATE)
EXPORT(hooks_run, MWB_IN_HOOK)

void exports_mobwright_brain_manifest_warm_up(void) {
    // Or what is printed would wait in a buffer, and be lost with the instance.
    (void)setvbuf(stdout, NULL, _IONBF, 0);
    mwb_build();
}

void exports_mobwright_brain_manifest_describe(exports_mobwright_brain_manifest_description_t *ret) {
    mwb_build();
    *ret = mwb_describe();
}

bool exports_mobwright_brain_migration_migrate(uint32_t from_version, exports_mobwright_brain_migration_blobs_t *data,
                                               exports_mobwright_brain_migration_blobs_t *ret, brain_string_t *err) {
    (void)from_version;
    (void)ret;
    exports_mobwright_brain_migration_blobs_free(data);
    brain_string_dup(err, "this brain keeps no data");
    return false;
}
