// Lua itself. Its source is not edited: a few of its macros are replaced before each part is included.

// NOLINTBEGIN(bugprone-suspicious-include)

#define LUA_CORE
#define LUA_LIB

#include "interpreter.h"

#include "ldo.h"
#include "lgc.h"
#include "lopcodes.h"
#include "lvm.h"

enum { FROZEN = 1 << TESTBIT, FIRST_REPORT = 64 };

lua_State *lua;
bool is_frozen;
uint32_t steps;

// Lua's main loop has a `pc` of its own, which hides this one. It saves that only where it expects an error.
static const Instruction *const pc = NULL;

static void save_place(const Instruction *at) {
    if (at) {
        lua->ci->u.l.savedpc = at;
    }
}

static _Noreturn __attribute__((noinline)) void refuse_write(const GCObject *object, const Instruction *at) {
    save_place(at);
    lua_pushglobaltable(lua);
    fail("it changes %s, which all mobs share; keep what a mob must remember in `mob.data` or a key",
         object == gcvalue(top())   ? "a global"
         : object->tt == LUA_VTABLE ? "a table that was made while the brain loaded"
                                    : "a variable that was made while the brain loaded");
}

// Every write to a table or a captured variable passes one of the collector's barriers.
#define GUARD(object) (l_unlikely((object)->marked & FROZEN) ? refuse_write((GCObject *)(object), pc) : (void)0)
#undef luaC_barrier
#undef luaC_barrierback
#undef luaC_objbarrier
#undef luaC_condGC
#define luaC_barrier(L, object, value) GUARD(object)
#define luaC_barrierback(L, object, value) GUARD(object)
#define luaC_objbarrier(L, object, value) GUARD(object)
#define luaC_condGC(L, before, after) ((void)0)

// Addresses differ between instances, so they must not decide the order of `pairs`.
#undef point2uint
#define point2uint(pointer) ((void)(pointer), 0U)

#include "ltable.c"

// The collector's link is free to hold the instruction that made a table, for messages.
// NOLINTNEXTLINE(misc-no-recursion): only by way of an error, which never returns.
static Table *new_table(lua_State *L, const Instruction *at) {
    Table *table = luaH_new(L);
    if (!is_frozen) {
        // The SDK has no lines, so what it makes belongs to its caller.
        for (CallInfo *call = L->ci; call && !(isLua(call) && ci_func(call)->p->lineinfo);) {
            call = call->previous;
            at = call && isLua(call) ? call->u.l.savedpc : NULL;
        }
    }
    table->gclist = (GCObject *)at;
    return table;
}
#define luaH_new(L) new_table(L, pc)

// Even a read moves a table's hint for `#`. In a shared list with gaps, one mob's read would change another's result.
static inline lua_Unsigned length_of(Table *table) {
    if (table->marked & FROZEN) {
        (void)setlimittosize(table);
    }
    return luaH_getn(table);
}
#define luaH_getn(table) length_of(table)

#include "lapi.c"
#include "lcode.c"
#include "lctype.c"
#include "ldebug.c"
#include "ldo.c"
#include "ldump.c"
#include "lfunc.c"
#include "llex.c"
#include "lobject.c"
#include "lopcodes.c"
#include "lparser.c"
#include "lstate.c"
#include "lstring.c"
#include "ltm.c"
#include "lundump.c"
#include "lzio.c"

// An allocation never fails, so there is no collection to try.
#define luaC_fullgc(L, is_emergency) ((void)0)
#include "lmem.c"
#undef luaC_fullgc

// The collector sees no `__gc`.
#pragma push_macro("gfasttm")
#undef gfasttm
#define gfasttm(g, table, event) ((const TValue *)NULL)
#include "lgc.c"
#pragma pop_macro("gfasttm")

// A brain that runs out of fuel gets no last word. So it reports its place after 64 loops or calls, 128, 256 and so on.
static inline void count_step(const Instruction *at) {
    if (l_unlikely(++steps % FIRST_REPORT == 0) && (steps & (steps - 1)) == 0) {
        save_place(at);
        report_place();
    }
}

static inline int counted_jump(Instruction jump, const Instruction *at) {
    int offset = GETARG_sJ(jump);
    if (offset < 0) {
        count_step(at);
    }
    return offset;
}

#undef GETARG_sJ
#undef GETARG_Bx
#define GETARG_sJ(i) counted_jump(i, pc)
#define GETARG_Bx(i) (count_step(pc), getarg(i, POS_Bx, SIZE_Bx))
#define luaD_precall(...) (count_step(pc), luaD_precall(__VA_ARGS__))
#define luaD_pretailcall(...) (count_step(pc), luaD_pretailcall(__VA_ARGS__))
#include "lvm.c"

// Nor may `tostring` show an address.
#define lua_topointer(L, index) NULL
// Even an unused mention of these would have wasi-libc import WASI.
#undef stdin
#undef lua_writestringerror
#define stdin NULL
#define lua_writestringerror(format, text) ((void)(text))
#define fopen(name, mode) NULL
#define freopen(name, mode, file) NULL
#include "lauxlib.c"
#include "lstrlib.c"
#include "ltablib.c"
#include "lutf8lib.c"

// These two would bring in the clock and files. `library.c` replaces what they do with them.
#include <time.h>
#define time(unused) 0
#include "lmathlib.c"
#undef lua_writestring
#undef lua_writeline
#define lua_writestring(text, length) ((void)(text))
#define lua_writeline() ((void)0)
#define luaL_loadfilex(L, name, mode) ((void)(name), (void)(mode), LUA_ERRFILE)
#define lua_gc(...) 0
// Taking a metatable away passes no barrier.
#define lua_setmetatable(L, index) (GUARD(hvalue(index2value(L, index))), lua_setmetatable(L, index))
#include "lbaselib.c"

// NOLINTEND(bugprone-suspicious-include)

// The newest object that is frozen.
static GCObject *newest_kept;

void start_lua(void) {
    // With no handler, Lua would unwind its stack before an error's place could be read.
    static struct lua_longjmp handler;
    lua = lua_newstate(allocate_for_lua, NULL);
    lua->errorJmp = &handler;
}

static int refuse_iterator(lua_State *L) {
    (void)L;
    fail("it goes on with a `gmatch` that was begun while the brain loaded, which all mobs share");
}

void freeze(void) {
    // The first long string that is built would add this to the registry.
    newbox(lua);
    lua_pop(lua, 1);
    newest_kept = G(lua)->allgc;
    for (GCObject *object = newest_kept; object; object = object->next) {
        object->marked |= FROZEN;
        if (object->tt == LUA_VCCL && gco2ccl(object)->f == gmatch_aux) {
            gco2ccl(object)->f = refuse_iterator;
        }
    }
    is_frozen = true;
}

void free_garbage(void) {
    global_State *state = G(lua);
    while (state->allgc != newest_kept) {
        GCObject *object = state->allgc;
        state->allgc = object->next;
        freeobj(lua, object);
    }
    state->strcache[0][0] = state->memerrmsg;
}
