// Signals and groups.

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "codes.h"
#include "internal.h"

enum { AROUND, TO_ENTITY, TO_GROUP };

static void begin_signal(mwb_mob *mob, mwb_signal signal, uint64_t audience) {
    MWB_BEGIN(mob, MWB_VERB_SIGNAL);
    mwb_put_text(mob, signal.name);
    MWB_PUT(mob, audience);
}

static void end_signal(mwb_mob *mob, mwb_signal signal) {
    bool has_number = signal.has_number || signal.number != 0;
    MWB_PUT(mob, signal.about, has_number);
    if (has_number) {
        MWB_PUSH(mob->reply->numbers, signal.number);
    }
}

void mwb_signal_around(mwb_mob *mob, double radius, mwb_signal signal) {
    begin_signal(mob, signal, AROUND);
    MWB_PUSH(mob->reply->numbers, radius);
    end_signal(mob, signal);
}

void mwb_signal_to(mwb_mob *mob, mwb_entity hearer, mwb_signal signal) {
    if (hearer) {
        begin_signal(mob, signal, TO_ENTITY);
        MWB_PUT(mob, hearer);
        end_signal(mob, signal);
    }
}

void mwb_signal_group(mwb_mob *mob, mwb_signal signal) {
    begin_signal(mob, signal, TO_GROUP);
    end_signal(mob, signal);
}

size_t mwb_signals(mwb_mob *mob, mwb_heard *found, size_t room) {
    // What `@signals` has before each name.
    struct {
        uint64_t tick, sender, about;
        mwb_vec3 place;
        double number;
        uint64_t length;
    } head;
    mwb_value all = mwb_get(mob, "@signals");
    size_t count = 0;
    for (size_t at = 0; count < room && at + sizeof head <= all.length; at += sizeof head + (size_t)head.length) {
        memcpy(&head, all.text + at, sizeof head);
        bool has_number = !isnan(head.number);
        const char *name = mwb_keep(mob, all.text + at + sizeof head, (size_t)head.length);
        mwb_signal signal = {name, head.about, has_number ? head.number : 0, has_number};
        found[count++] = (mwb_heard){signal, head.tick, head.sender, head.place};
    }
    return count;
}

void mwb_join_group(mwb_mob *mob, const char *name) {
    MWB_BEGIN(mob, MWB_VERB_JOIN);
    mwb_put_text(mob, name);
}

void mwb_start_group(mwb_mob *mob, char name[MWB_OWN_GROUP_BYTES]) {
    (void)snprintf(name, MWB_OWN_GROUP_BYTES, "of %" PRIx64, mwb_id(mob));
    mwb_join_group(mob, name);
}

void mwb_leave_group(mwb_mob *mob) {
    mwb_join_group(mob, "");
}

bool mwb_is_leader(mwb_mob *mob) {
    return mwb_get(mob, "@group.place").integer == 0;
}
