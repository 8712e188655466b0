// What the files of the layer share.

#ifndef MOBWRIGHT_INTERNAL_H
#define MOBWRIGHT_INTERNAL_H

#include "brain.h"
#include "mobwright_brain.h"

// A growing array, laid out like the lists of the generated bindings.
#define MWB_LIST(type) \
    struct { \
        type *ptr; \
        size_t len; \
    }

// Appends to such a list. Its capacity is not stored: it is the length rounded up to a power of two.
#define MWB_PUSH(list, ...) \
    ((list).ptr = mwb_make_room((list).ptr, (list).len, 1, sizeof(*(list).ptr)), \
     (list).ptr[(list).len++] = (__VA_ARGS__))

void *mwb_make_room(void *elements, size_t length, size_t more, size_t size);
// Ends the copy with a NUL.
char *mwb_copy(const void *bytes, size_t length);

typedef MWB_LIST(const char *) mwb_names;

// -1 if it is not there.
int mwb_find(mwb_names names, const char *name);
// Panics if it is not there.
uint32_t mwb_index(const char *what, mwb_names names, const char *name);

// Where one read sits in a batch. Its place among the columns is its bit in `present`.
typedef struct {
    const char *name;
    mwb_type type;
    uint32_t first;
} mwb_column;

// Every callback starts with these columns.
enum { MWB_OWN_POSITION, MWB_TARGET, MWB_TARGET_POSITION };

typedef struct {
    mwb_callback *callback;
    mwb_predicate *predicate;
    MWB_LIST(mwb_column) columns;
} mwb_routine;

typedef struct {
    // `@param.NAME`.
    const char *fact;
    // Its own, or that of each element of its list.
    mwb_type type;
    bool is_list;
} mwb_parameter;

typedef struct {
    mwb_names goals, actions, keys, game_facts, param_names;
    MWB_LIST(mwb_parameter) params;
    MWB_LIST(mwb_type) key_types, game_fact_types;
    MWB_LIST(mwb_routine) routines;
} mwb_program;

extern mwb_program mwb_the_program;

// Runs `mwb_brain`, once.
void mwb_build(void);
// The manifest, which the caller owns.
exports_mobwright_brain_manifest_description_t mwb_describe(void);

#define MWB_PARAM_PREFIX "@param."

void mwb_declare_param(const char *name, const char *type);
// Panics if it is not declared.
const mwb_parameter *mwb_find_param(const char *name);

// Adds a column, unless the routine has it.
void mwb_lay_out(mwb_routine *routine, const char *name);
mwb_value mwb_read_column(mwb_mob *mob, size_t index);

typedef enum { MWB_IN_PLANNER, MWB_IN_NODE, MWB_IN_ACTION, MWB_IN_PREDICATE, MWB_IN_HOOK } mwb_role;

typedef struct {
    const char *name;
    mwb_value value;
} mwb_written;

struct mwb_mob {
    const mobwright_brain_types_batch_t *batch;
    mobwright_brain_types_reply_t *reply;
    const mwb_routine *routine;
    mwb_role role;
    uint32_t row;
    // 0 before the first draw.
    uint64_t random_state;
    // So that it reads its own writes. Newest last.
    MWB_LIST(mwb_written) written;
    // Freed when its callback returns.
    MWB_LIST(char *) texts;
};

// A copy that lasts until the mob's callback returns.
const char *mwb_keep(mwb_mob *mob, const void *bytes, size_t length);
void mwb_remember(mwb_mob *mob, const char *name, mwb_value value);

// The parts of the stream of effects.
void mwb_put_integers(mwb_mob *mob, const uint64_t *integers, size_t count);
void mwb_put_position(mwb_mob *mob, mwb_vec3 point);
void mwb_put_text(mwb_mob *mob, const char *text);
void mwb_put_value(mwb_mob *mob, mwb_value value);

#define MWB_PUT(mob, ...) \
    mwb_put_integers(mob, (uint64_t[]){__VA_ARGS__}, sizeof((uint64_t[]){__VA_ARGS__}) / sizeof(uint64_t))

// Starts an effect with its verb, and any integers that come before its text.
#define MWB_BEGIN(mob, ...) MWB_PUT(mob, (mob)->row, __VA_ARGS__)

// Fills in the length of text. NULL text and the entity 0 become `MWB_NONE`.
mwb_value mwb_normalise(mwb_value value);

// These borrow.
brain_string_t mwb_string(const char *text);
mobwright_brain_types_value_t mwb_to_wire(mwb_value value);
mobwright_brain_types_vec3_t mwb_point(mwb_vec3 point);

extern const char *const mwb_type_names[];

#endif
