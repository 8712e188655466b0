// Finds the place of an error in the brain's own files, and tells the host.

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "interpreter.h"

// The host shows 512 bytes of a message by default, and marks where it cuts one. So more than that is passed to it.
enum { MESSAGE_BYTES = 1024, PLACE_BYTES = 200, INTEGER_BYTES = 21 };

TValue suspect;

// wasi-libc's own would import WASI. Its `snprintf` names it only to refuse a long double, which Lua never passes.
char __stderr_FILE; // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

// The brain's files.
static const Proto **chunks;
static size_t chunk_count;

void note_chunk(const Proto *chunk) {
    const Proto **more = realloc(chunks, (chunk_count + 1) * sizeof(void *));
    chunks = more;
    chunks[chunk_count++] = chunk;
}

// These stand in for `snprintf`, which takes several times the fuel.
static char *copy(char *to, const char *end, const char *text) {
    size_t length = strlen(text), room = (size_t)(end - to) - 1;
    length = length < room ? length : room;
    memcpy(to, text, length);
    to[length] = '\0';
    return to + length;
}

int write_integer(char *to, long long integer) {
    char digits[INTEGER_BYTES];
    char *first = digits + sizeof(digits);
    *--first = '\0';
    uint64_t rest = integer < 0 ? 0 - (uint64_t)integer : (uint64_t)integer;
    do {
        *--first = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (integer < 0) {
        *--first = '-';
    }
    return (int)(copy(to, to + sizeof(digits), first) - to);
}

// Only the brain's own functions have lines.
static bool describe(char *place, const Proto *function, int line) {
    if (function->lineinfo) {
        char *colon = copy(place, place + PLACE_BYTES - INTEGER_BYTES, getstr(function->source) + 1);
        *colon = ':';
        (void)write_integer(colon + 1, line);
    }
    return function->lineinfo;
}

// `after` is the instruction that follows the one in question.
// NOLINTNEXTLINE(misc-no-recursion): as deep as functions are nested, which Lua's parser bounds.
static bool find_instruction(char *place, const Proto *function, const Instruction *after) {
    if (after > function->code && after <= function->code + function->sizecode) {
        return describe(place, function, luaG_getfuncline(function, pcRel(after, function)));
    }
    for (int inner = 0; inner < function->sizep; inner++) {
        if (find_instruction(place, function->p[inner], after)) {
            return true;
        }
    }
    return false;
}

static bool find_value(char *place, const TValue *value) {
    if (value && ttisLclosure(value)) {
        return describe(place, clLvalue(value)->p, clLvalue(value)->p->linedefined);
    }
    for (size_t chunk = 0; value && ttistable(value) && chunk < chunk_count; chunk++) {
        if (find_instruction(place, chunks[chunk], (const Instruction *)hvalue(value)->gclist)) {
            return true;
        }
    }
    return false;
}

// The innermost call of one of the brain's own functions.
static const Proto *running(int *line) {
    for (const CallInfo *call = lua->ci; call; call = call->previous) {
        const Proto *function = isLua(call) ? clLvalue(s2v(call->func.p))->p : NULL;
        if (function && function->lineinfo) {
            *line = luaG_getfuncline(function, pcRel(call->u.l.savedpc, function));
            return function;
        }
    }
    return NULL;
}

static bool find_running(char *place) {
    int line = 0;
    const Proto *function = running(&line);
    return function && describe(place, function, line);
}

bool push_place_of(const TValue *value) {
    char place[PLACE_BYTES];
    return find_value(place, value) && lua_pushstring(lua, place);
}

// The host takes only UTF-8.
static brain_string_t as_valid_utf8(char *text, size_t length) {
    for (size_t at = valid_utf8(text, length); at < length; at += valid_utf8(text + at, length - at)) {
        text[at] = '?';
    }
    return (brain_string_t){(uint8_t *)text, length};
}

static void tell_host(const char *first, const char *second, const char *third) {
    char message[MESSAGE_BYTES];
    const char *end = message + sizeof(message);
    brain_string_t text =
        as_valid_utf8(message, copy(copy(copy(message, end, first), end, second), end, third) - message);
    mobwright_brain_log_panicked(&text);
}

void write_log(uint8_t level, const char *text, size_t length) {
    char line[MESSAGE_BYTES];
    length = length < sizeof(line) ? length : sizeof(line);
    brain_string_t message = as_valid_utf8(memcpy(line, text, length), length);
    mobwright_brain_log_write(turn.row, level, &message);
}

// What the host has been told in this call.
static const Proto *reported_function;
static int reported_line;

void report_file(const char *file) {
    reported_function = NULL;
    tell_host("@place ", file, "");
}

static void report(const Proto *function, int line) {
    char place[PLACE_BYTES];
    if (function && (function != reported_function || line != reported_line) && describe(place, function, line)) {
        report_file(place);
        reported_function = function;
        reported_line = line;
    }
}

void report_place(void) {
    // A batch that fails is asked again a mob at a time, and only then is a message kept.
    bool is_wanted = !turn.batch || turn.batch->mobs == 1;
    // Lua sets `gcstopem` while it moves its stack, which cannot be read then.
    if (is_wanted && lua && !G(lua)->gcstopem) {
        int line = 0;
        const Proto *function = running(&line);
        report(function, line);
    }
}

void report_callback(bool is_new_call) {
    if (turn.batch->mobs == 1 && ttisLclosure(turn.function)) {
        reported_function = is_new_call ? NULL : reported_function;
        report(clLvalue(turn.function)->p, clLvalue(turn.function)->p->linedefined);
    }
}

static bool has_place(const char *message) {
    for (size_t chunk = 0; chunk < chunk_count; chunk++) {
        const char *file = getstr(chunks[chunk]->source) + 1;
        if (strncmp(message, file, strlen(file)) == 0 && message[strlen(file)] == ':') {
            return true;
        }
    }
    const char *colon = strchr(message, ':');
    return colon && colon[1] >= '0' && colon[1] <= '9' && colon[1 + strspn(colon + 1, "0123456789")] == ':';
}

void throw_error(void) {
    const char *message = lua_isstring(lua, -1) ? lua_tostring(lua, -1) : "it raised an error that is not a string";
    // This is how Lua gives a place in the SDK, which has no lines.
    if (strncmp(message, "?:", 2) == 0 && strchr(message, ' ')) {
        message = strchr(message, ' ') + 1;
    }
    char place[PLACE_BYTES];
    if (has_place(message)) {
        tell_host(message, "", "");
    } else if (find_running(place) || find_value(place, &suspect) || find_value(place, turn.function)) {
        tell_host(place, ": ", message);
    } else {
        tell_host(main_file ? main_file : "", main_file ? ": " : "", message);
    }
    __builtin_trap();
}

void fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    lua_pushvfstring(lua, format, arguments);
    va_end(arguments);
    throw_error();
}

static void push_from_names_module(const char *function) {
    lua_getfield(lua, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    lua_getfield(lua, -1, "mobwright.names");
    lua_getfield(lua, -1, function);
}

void fail_unknown(const char *what, const TValue *name, Table *known) {
    TValue kept = *name;
    push_from_names_module("unknown");
    lua_pushstring(lua, what);
    push(&kept);
    push_table(known);
    lua_call(lua, 3, 1);
    throw_error();
}

// Adds their names to the set that is on top of the stack.
static void add_locals(const Proto *function) {
    for (int index = 0; function && index < function->sizelocvars; index++) {
        lua_pushboolean(lua, true);
        lua_setfield(lua, -2, getstr(function->locvars[index].varname));
    }
}

void fail_unknown_variable(const char *name) {
    int line = 0;
    const Proto *function = running(&line);
    push_from_names_module("unknown_variable");
    lua_pushstring(lua, name);
    lua_newtable(lua);
    add_locals(function);
    for (size_t chunk = 0; function && chunk < chunk_count; chunk++) {
        if (chunks[chunk]->source == function->source) {
            add_locals(chunks[chunk]);
        }
    }
    lua_call(lua, 2, 1);
    throw_error();
}
