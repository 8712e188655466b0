// The globals that a brain has, and the module `mobwright.native` that the SDK's Lua is built on.

#include <string.h>

#include "interpreter.h"

#include "lopcodes.h"

enum { MAX_EARLY_LINES = 16 };

// What was printed with no mob to file it under.
static TString *early_lines[MAX_EARLY_LINES];
static size_t early_line_count;

void log_early_lines(void) {
    for (size_t line = 0; line < early_line_count; line++) {
        write_log(MOBWRIGHT_BRAIN_LOG_LEVEL_INFO, getstr(early_lines[line]), tsslen(early_lines[line]));
    }
    early_line_count = 0;
}

static int print(lua_State *L) {
    int count = lua_gettop(L);
    lua_pushliteral(L, "");
    for (int index = 1; index <= count; index++) {
        lua_pushstring(L, index > 1 ? " " : "");
        luaL_tolstring(L, index, NULL);
        lua_concat(L, 3);
    }
    TString *line = tsvalue(top());
    if (turn.batch) {
        write_log(MOBWRIGHT_BRAIN_LOG_LEVEL_INFO, getstr(line), tsslen(line));
    } else if (!is_frozen && early_line_count < MAX_EARLY_LINES) {
        early_lines[early_line_count++] = line;
    }
    return 0;
}

// log(level, text)
static int log_line(lua_State *L) {
    size_t length = 0;
    need_mob();
    const char *text = luaL_checklstring(L, 2, &length);
    write_log((uint8_t)luaL_checkinteger(L, 1), text, length);
    return 0;
}

// SplitMix64, from the seed that the host has for this mob, tick and callback.
static uint64_t draw(void) {
    if (!turn.batch) {
        fail("`math.random` is each mob's own, so it can only be used in a function that is called for one");
    }
    if (!turn.has_seed) {
        push_source(luaS_newliteral(lua, "@random"));
        turn.seed = (uint64_t)lua_tointeger(lua, -1);
        turn.has_seed = true;
        lua_pop(lua, 1);
    }
    uint64_t bits = turn.seed += 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}

static int random_number(lua_State *L) {
    int count = lua_gettop(L);
    if (count == 0) {
        lua_pushnumber(L, (double)(draw() >> 11) * 0x1p-53);
        return 1;
    }
    luaL_argcheck(L, count <= 2, 3, "no more than two are taken");
    lua_Integer low = count == 2 ? luaL_checkinteger(L, 1) : 1, high = luaL_checkinteger(L, count);
    // `math.random(0)` is any integer.
    luaL_argcheck(L, low <= high || (count == 1 && high == 0), count, "interval is empty");
    uint64_t span = (uint64_t)high - (uint64_t)low + 1, bits = draw();
    lua_pushinteger(L, (lua_Integer)((uint64_t)low + (span ? bits % span : bits)));
    return 1;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as functions are nested, which Lua's parser bounds.
static void list_strings(const Proto *function, lua_Integer *count, lua_Integer most) {
    for (int index = 0; index < function->sizek && *count < most; index++) {
        if (ttisstring(&function->k[index])) {
            push(&function->k[index]);
            lua_rawseti(lua, -2, ++*count);
        }
    }
    for (int inner = 0; inner < function->sizep && *count < most; inner++) {
        list_strings(function->p[inner], count, most);
    }
}

// contents(function, most): the first strings in one of the brain's own functions, and the values that it captures.
static int contents(lua_State *L) {
    if (!ttisLclosure(argument(1)) || !clLvalue(argument(1))->p->lineinfo) {
        return 0;
    }
    const LClosure *function = clLvalue(argument(1));
    lua_Integer count = 0;
    lua_newtable(L);
    list_strings(function->p, &count, luaL_checkinteger(L, 2));
    lua_createtable(L, function->nupvalues, 0);
    count = 0;
    for (int index = 0; index < function->nupvalues; index++) {
        if (!ttisnil(function->upvals[index]->v.p)) {
            push(function->upvals[index]->v.p);
            lua_rawseti(L, -2, ++count);
        }
    }
    return 2;
}

static int place_of(lua_State *L) {
    (void)L;
    return push_place_of(argument(1));
}

static const luaL_Reg natives[] = {
    {"effect", native_effect}, {"put", native_put},       {"data", native_data},
    {"state", native_state},   {"encode", native_encode}, {"log", log_line},
    {"contents", contents},    {"place_of", place_of},    {NULL, NULL},
};

static int open_native(lua_State *L) {
    lua_createtable(L, 0, 32);
    luaL_setfuncs(L, natives, 0);
    luaL_setfuncs(L, mob_natives, 0);
    lua_createtable(L, 0, 64);
    luaL_setfuncs(L, world_natives, 0);
    lua_setfield(L, -2, "world");
    return 1;
}

typedef struct {
    const char *name, *why;
} LeftOut;

// These fail only when they are called, since many a module starts with `local pcall = pcall`.
static const LeftOut left_out_functions[] = {
    {"pcall", "an error cannot be caught; it is a fault of that one mob"},
    {"xpcall", "an error cannot be caught; it is a fault of that one mob"},
    {"load", "use `require`"},
    {"loadfile", "use `require`"},
    {"dofile", "use `require`"},
    {"collectgarbage", "all that a function makes is freed when it returns"},
    {"warn", "use `mob:log(text, \"warn\")`"},
    {NULL, NULL},
};

static const LeftOut left_out_libraries[] = {
    {"coroutine", "a function cannot wait; use a custom action, and keep its progress in `mob.state`"},
    {"package", "`require` looks in the brain's folder"},
    {"io", "a brain has no files; `print` writes to the log"},
    {"os", "a brain has no system; `mob.tick` is its clock"},
    {"debug", "it could change what all mobs share"},
    {NULL, NULL},
};

static int refuse_call(lua_State *L) {
    fail("`%s` is left out: %s", lua_tostring(L, lua_upvalueindex(1)), lua_tostring(L, lua_upvalueindex(2)));
}

// Sets a field of the table on top. `name` is how the message calls it.
static void leave_out(const char *field, const char *name, const char *why) {
    lua_pushstring(lua, name);
    lua_pushstring(lua, why);
    lua_pushcclosure(lua, refuse_call, 2);
    lua_setfield(lua, -2, field);
}

// Whether the value that a Lua function is reading goes straight to a test, as in `unpack or table.unpack`.
static bool is_only_tested(const CallInfo *call) {
    int value = GETARG_A(call->u.l.savedpc[-1]);
    Instruction next = *call->u.l.savedpc;
    switch (GET_OPCODE(next)) {
    case OP_TEST:
        return GETARG_A(next) == value;
    case OP_TESTSET:
    case OP_NOT:
        return GETARG_B(next) == value;
    case OP_EQK:
        return GETARG_A(next) == value && ttisnil(&ci_func(call)->p->k[GETARG_B(next)]);
    default:
        return false;
    }
}

// The `__index` of the globals. As nil, a misspelt `check = is_hungy` would just leave the check out.
static int missing_global(lua_State *L) {
    const char *name = lua_type(L, 2) == LUA_TSTRING ? lua_tostring(L, 2) : NULL;
    for (const LeftOut *library = left_out_libraries; name && library->name; library++) {
        if (strcmp(name, library->name) == 0) {
            fail("`%s` is left out: %s", library->name, library->why);
        }
    }
    if (name && isLua(L->ci->previous) && !is_only_tested(L->ci->previous)) {
        fail_unknown_variable(name);
    }
    return 0;
}

void open_library(void) {
    luaL_requiref(lua, "mobwright.native", open_native, false);
    luaL_requiref(lua, LUA_TABLIBNAME, luaopen_table, true);
    luaL_requiref(lua, LUA_UTF8LIBNAME, luaopen_utf8, true);
    luaL_requiref(lua, LUA_STRLIBNAME, luaopen_string, true);
    leave_out("dump", "string.dump", "precompiled Lua is never accepted");
    luaL_requiref(lua, LUA_MATHLIBNAME, luaopen_math, true);
    lua_pushcfunction(lua, random_number);
    lua_setfield(lua, -2, "random");
    leave_out("randomseed", "math.randomseed", "the host seeds each mob's numbers");
    luaL_requiref(lua, LUA_GNAME, luaopen_base, true);
    luaL_setfuncs(lua, (const luaL_Reg[]){{"print", print}, {"require", require}, {NULL, NULL}}, 0);
    for (const LeftOut *function = left_out_functions; function->name; function++) {
        leave_out(function->name, function->name, function->why);
    }
    lua_createtable(lua, 0, 1);
    lua_pushcfunction(lua, missing_global);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
    lua_settop(lua, 0);
}
