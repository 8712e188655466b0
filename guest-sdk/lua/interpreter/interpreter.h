// What the interpreter's files share.
//
// Lua's collector never runs, so C may hold plain pointers to Lua's objects. Once a brain has loaded, all its objects
// are frozen: a write to one is an error. So none of them can point to what a callback makes, and all of that is freed
// before the next mob.

#ifndef MOBWRIGHT_LUA_INTERPRETER_H
#define MOBWRIGHT_LUA_INTERPRETER_H

#include <stdbool.h>
#include <stdint.h>

#include "brain.h"
#include "settings.h"

typedef mobwright_brain_types_batch_t Batch;
typedef mobwright_brain_types_reply_t Reply;
typedef mobwright_brain_types_value_t Wire;
typedef mobwright_brain_types_vec3_t Point;
typedef brain_list_u8_t Bytes;

// In the order of the cases of `value`.
typedef enum { BOOL, INTEGER, NUMBER, TEXT, POSITION, ENTITY, BYTES } Type;

// The table that `manifest.lua` makes of a brain (`whole`), and its fields. Most map a name to its number.
typedef struct {
    Table *callbacks, *fields, *goals, *actions, *keys, *params, *cooldowns, *plan_fields, *proposal_fields;
    Table *step_fields, *urgencies, *categories, *reasons, *whole;
} Program;

// `mob.data` or `mob.state`: the table, which is NULL until the mob asks for it, and the bytes that it came from.
typedef struct {
    Table *table;
    TString *stored;
    bool is_new;
} Kept;

// The mob that is being answered for.
typedef struct {
    const Batch *batch;
    Reply *reply;
    uint32_t row;
    const TValue *function;
    // For each key or fact that was sent ahead: its `Type` + 8 * its bit in `present` + 512 * its column.
    Table *columns;
    // What it has written, so that it reads its own writes. The table itself stands for a removal.
    Table *written;
    Kept data, state;
    bool has_seed;
    uint64_t seed;
} Turn;

extern lua_State *lua;
extern Program program;
extern Turn turn;

// An argument of the running C function, which is nil if it was left out.
static inline const TValue *argument(int index) {
    static const TValue nil = {{NULL}, LUA_VNIL};
    StkId slot = lua->ci->func.p + index;
    return slot < lua->top.p ? s2v(slot) : &nil;
}

static inline const TValue *top(void) {
    return s2v(lua->top.p - 1);
}

static inline void push(const TValue *value) {
    setobj2s(lua, lua->top.p, value);
    lua->top.p++;
}

static inline void push_table(Table *table) {
    sethvalue2s(lua, lua->top.p, table);
    lua->top.p++;
}

static inline const TValue *field_of(Table *table, const char *name) {
    return luaH_getstr(table, luaS_new(lua, name));
}

// vm.c
extern bool is_frozen;
extern uint32_t steps;
void start_lua(void);
void freeze(void);
void free_garbage(void);

// heap.c
void *allocate_for_lua(void *unused, void *block, size_t old_size, size_t size);

// errors.c
_Noreturn void throw_error(void);
int write_integer(char *to, long long integer);
_Noreturn void fail(const char *format, ...);
_Noreturn void fail_unknown(const char *what, const TValue *name, Table *known);
_Noreturn void fail_unknown_variable(const char *name);
void note_chunk(const Proto *chunk);
// The host may end a call at any time, as when fuel runs out. These tell it beforehand which place to put in its
// message: a file, the running line, or the function that was called for the mob.
void report_file(const char *file);
void report_place(void);
void report_callback(bool is_new_call);
bool push_place_of(const TValue *value);
void write_log(uint8_t level, const char *text, size_t length);
// What a message about a wrong value points to, when no function of the brain is running.
extern TValue suspect;

// values.c. Each `as_` fails unless the value is of its type, and `what` names the value in the message.
void prepare_values(void);
int64_t as_integer(const TValue *value, const char *what);
uint32_t as_count(const TValue *value, const char *what);
double as_number(const TValue *value, const char *what);
bool as_bool(const TValue *value, const char *what);
brain_string_t as_text(const TValue *value, const char *what);
Point as_position(const TValue *value, const char *what);
uint64_t as_entity(const TValue *value, const char *what);
Wire as_type(const TValue *value, Type type, const char *what);
Wire as_any(const TValue *value, const char *what);
uint32_t index_of(const char *what, const TValue *name, Table *known);
void push_position(Point point);
void push_wire(Wire *owned);
size_t valid_utf8(const char *text, size_t length);

// effects.c
void begin_effect(uint32_t verb);
void put_integer(uint64_t integer);
void put_wire(Wire value);
void append(Bytes *bytes, const void *more, size_t length);
int native_effect(lua_State *L);
int native_put(lua_State *L);

// answers.c. Each takes what a callback has returned.
void write_plans(const TValue *answer);
void write_proposal(const TValue *answer);
void write_step(const TValue *answer);

// mob.c
void prepare_mob(void);
void need_mob(void);
void push_source(TString *source);
extern const luaL_Reg mob_natives[];

// world.c
extern const luaL_Reg world_natives[];

// data.c
void encode(Bytes *bytes, const TValue *table);
bool push_decoded(const uint8_t *bytes, size_t length);
void store_data(void);
int native_data(lua_State *L);
int native_state(lua_State *L);
int native_encode(lua_State *L);

// library.c
void open_library(void);
void log_early_lines(void);

// modules.c
extern Bytes source;
extern const char *main_file;
void push_main_module(void);
int require(lua_State *L);

#endif
