// The exports of `brain.wit`, and the answers that they return.

#include <stdio.h>
#include <stdlib.h>

#include "internal.h"

enum { SUCCESS = 1, FAILED = 16, BLOCKED = 32 };

static const char *categories[] = {"normal", "locked", "emergency"};
static const char *reasons[] = {
    "no_path", "stuck",    "target_lost",  "missing_infrastructure", "unsuitable_conditions", "blocked",
    "danger",  "cooldown", "precondition", "obstacle_unbreakable",   "no_valid_placement"};

#define NAMES(array) ((mw_names){array, sizeof(array) / sizeof(*(array))})

static void answer(mw_mob *mob, mw_role role, size_t column, uint32_t value) {
    if (mob->role != role) {
        mw_panic(role == MW_IN_NODE ? "only a custom node can propose an action"
                                    : "only the tick of a custom action can succeed, fail, be blocked or delegate");
    }
    mob->reply->answers.ptr[column * mob->batch->mobs + mob->row] = value;
}

void mw_propose(mw_mob *mob, const char *action) {
    answer(mob, MW_IN_NODE, 0, 1 + mw_index("action", mw_the_program.actions, action));
    answer(mob, MW_IN_NODE, 1, 0);
    answer(mob, MW_IN_NODE, 2, 0);
}

void mw_propose_as(mw_mob *mob, const char *action, uint32_t priority, const char *category) {
    mw_propose(mob, action);
    answer(mob, MW_IN_NODE, 1, 1 + priority);
    answer(mob, MW_IN_NODE, 2, category ? 1 + mw_index("category", NAMES(categories), category) : 0);
}

void mw_succeed(mw_mob *mob) {
    answer(mob, MW_IN_ACTION, 0, SUCCESS);
}

void mw_fail(mw_mob *mob, const char *reason) {
    answer(mob, MW_IN_ACTION, 0, FAILED + mw_index("reason", NAMES(reasons), reason));
}

void mw_blocked(mw_mob *mob, const char *reason) {
    answer(mob, MW_IN_ACTION, 0, BLOCKED + mw_index("reason", NAMES(reasons), reason));
}

void mw_delegate(mw_mob *mob, const char *action) {
    answer(mob, MW_IN_ACTION, 1, 1 + mw_index("action", mw_the_program.actions, action));
}

// Takes over the batch, and hands over the reply.
static void run(mw_role role, uint32_t callback, mobwright_brain_types_batch_t *batch,
                mobwright_brain_types_reply_t *reply) {
    static const size_t columns[] = {[MW_IN_NODE] = 3, [MW_IN_ACTION] = 2, [MW_IN_PREDICATE] = 1, [MW_IN_HOOK] = 0};
    size_t answers = columns[role] * batch->mobs;
    *reply = (mobwright_brain_types_reply_t){.answers = {answers ? calloc(answers, sizeof(uint32_t)) : NULL, answers}};
    mw_mob mob = {.batch = batch, .reply = reply, .routine = &mw_the_program.routines.ptr[callback], .role = role};
    if ((role == MW_IN_PREDICATE) != (mob.routine->predicate != NULL)) {
        mw_panic("this callback must be given with `%s`", role == MW_IN_PREDICATE ? "mw_asks" : "mw_calls");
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
        mob.luck = 0;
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

EXPORT(planner_plan, MW_IN_PLANNER)
EXPORT(nodes_propose, MW_IN_NODE)
EXPORT(actions_step, MW_IN_ACTION)
EXPORT(predicates_test, MW_IN_PREDICATE)
EXPORT(probes_probe, MW_IN_PREDICATE)
EXPORT(hooks_run, MW_IN_HOOK)

void exports_mobwright_brain_manifest_warm_up(void) {
    // Or what is printed would wait in a buffer, and be lost with the instance.
    (void)setvbuf(stdout, NULL, _IONBF, 0);
    mw_build();
}

void exports_mobwright_brain_manifest_describe(exports_mobwright_brain_manifest_description_t *ret) {
    mw_build();
    *ret = mw_describe();
}

bool exports_mobwright_brain_migration_migrate(uint32_t from_version, exports_mobwright_brain_migration_blobs_t *data,
                                               exports_mobwright_brain_migration_blobs_t *ret, brain_string_t *err) {
    (void)from_version;
    (void)ret;
    exports_mobwright_brain_migration_blobs_free(data);
    brain_string_dup(err, "this brain keeps no data");
    return false;
}
