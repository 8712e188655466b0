// What the files of the layer share.

#ifndef MOBWRIGHT_INTERNAL_H
#define MOBWRIGHT_INTERNAL_H

#include "brain.h"
#include "mobwright.h"

// A growing array, laid out like the lists of the generated bindings.
#define MW_LIST(type) \
    struct { \
        type *ptr; \
        size_t len; \
    }

// Appends to such a list. Its room is not stored: it is the next power of two.
#define MW_PUSH(list, ...) \
    ((list).ptr = mw_make_room((list).ptr, (list).len, 1, sizeof(*(list).ptr)), \
     (list).ptr[(list).len++] = (__VA_ARGS__))

void *mw_make_room(void *elements, size_t length, size_t more, size_t size);
// Ends the copy with a NUL.
char *mw_copy(const void *bytes, size_t length);

typedef MW_LIST(const char *) mw_names;

// -1 if it is not there.
int mw_find(mw_names names, const char *name);
// Panics if it is not there.
uint32_t mw_index(const char *what, mw_names names, const char *name);

// Where one read sits in a batch. Its place among the columns is its bit in `present`.
typedef struct {
    const char *name;
    mw_type type;
    uint32_t first;
} mw_column;

// Every callback starts with these columns.
enum { MW_OWN_POSITION, MW_TARGET, MW_TARGET_POSITION };

typedef struct {
    mw_callback *callback;
    mw_predicate *predicate;
    MW_LIST(mw_column) columns;
} mw_routine;

typedef struct {
    mw_names goals, actions, keys, game_facts;
    MW_LIST(mw_type) key_types, game_fact_types;
    MW_LIST(mw_routine) routines;
} mw_program;

extern mw_program mw_the_program;

// Runs `mw_brain`, once.
void mw_build(void);
// The manifest, which the caller owns.
exports_mobwright_brain_manifest_description_t mw_describe(void);

// Adds a column, unless the routine has it.
void mw_lay_out(mw_routine *routine, const char *name);
mw_value mw_read_column(mw_mob *mob, size_t index);

typedef enum { MW_IN_PLANNER, MW_IN_NODE, MW_IN_ACTION, MW_IN_PREDICATE, MW_IN_HOOK } mw_role;

typedef struct {
    const char *name;
    mw_value value;
} mw_written;

struct mw_mob {
    const mobwright_brain_types_batch_t *batch;
    mobwright_brain_types_reply_t *reply;
    const mw_routine *routine;
    mw_role role;
    uint32_t row;
    // The state of its random stream, or 0 before the first draw.
    uint64_t luck;
    // So that it reads its own writes. Newest last.
    MW_LIST(mw_written) written;
    // Freed when its callback returns.
    MW_LIST(char *) texts;
};

// A copy that lasts until the mob's callback returns.
const char *mw_keep(mw_mob *mob, const void *bytes, size_t length);
void mw_remember(mw_mob *mob, const char *name, mw_value value);

// These borrow.
brain_string_t mw_string(const char *text);
mobwright_brain_types_value_t mw_to_wire(mw_value value);
mobwright_brain_types_vec3_t mw_point(mw_vec3 point);

extern const char *const mw_type_names[];

#endif
