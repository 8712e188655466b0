// `require`, over the SDK's modules and the brain's own files.

#include <string.h>

#include "interpreter.h"

// The SDK's Lua, which `tools/lua/compile_sdk.c` has compiled so that no start pays for parsing it.
static const struct {
    const char *name, *code;
    size_t length;
} sdk[] = {
#include "sdk.inc"
};

// For each file: its module's name, its own name and its text, each after its length in 4 bytes. The first is the
// brain.
Bytes source;

const char *main_file;

static Bytes take_part(Bytes *rest) {
    uint32_t length = UINT32_MAX;
    if (rest->len >= sizeof(length)) {
        memcpy(&length, rest->ptr, sizeof(length));
    }
    if (length == UINT32_MAX || length > rest->len - sizeof(length)) {
        fail("this is the Lua interpreter, with no brain in it");
    }
    Bytes part = {rest->ptr + sizeof(length), length};
    *rest = (Bytes){part.ptr + length, rest->len - sizeof(length) - length};
    return part;
}

static bool starts_with(Bytes text, const char *start) {
    return text.len >= strlen(start) && memcmp(text.ptr, start, strlen(start)) == 0;
}

static void push_chunk(Bytes file, Bytes text) {
    const char *name = lua_pushfstring(lua, "@%s", lua_pushlstring(lua, (const char *)file.ptr, file.len));
    lua_pop(lua, 2);
    if (starts_with(text, "\x1b")) {
        fail("%s:1: it starts as precompiled Lua does, and only source is accepted", name + 1);
    }
    if (starts_with(text, "\xff\xfe") || starts_with(text, "\xfe\xff")) {
        fail("%s:1: this file is UTF-16; save it as UTF-8", name + 1);
    }
    main_file = main_file ? main_file : name + 1;
    report_file(name + 1);
    (void)luaL_loadbufferx(lua, (const char *)text.ptr, text.len, name, "t");
    note_chunk(clLvalue(top())->p);
}

void push_main_module(void) {
    Bytes rest = source;
    (void)take_part(&rest);
    Bytes file = take_part(&rest);
    push_chunk(file, take_part(&rest));
    lua_call(lua, 0, 1);
    report_file(main_file);
}

static bool push_module(const char *name) {
    for (size_t index = 0; index < sizeof(sdk) / sizeof(*sdk); index++) {
        if (strcmp(sdk[index].name, name) == 0) {
            return luaL_loadbufferx(lua, sdk[index].code, sdk[index].length, "=?", "b") == LUA_OK;
        }
    }
    for (Bytes rest = source; rest.len > 0;) {
        Bytes module = take_part(&rest), file = take_part(&rest), text = take_part(&rest);
        if (module.len == strlen(name) && starts_with(module, name)) {
            push_chunk(file, text);
            return true;
        }
    }
    return false;
}

int require(lua_State *L) {
    const char *name = luaL_checkstring(L, 1);
    // The SDK has loaded all its parts before the brain's first file.
    if (main_file && strncmp(name, "mobwright.", strlen("mobwright.")) == 0) {
        fail("`%s` is private to the SDK; use `require(\"mobwright\")`", name);
    }
    lua_settop(L, 1);
    luaL_getsubtable(L, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    // A module that is still loading has a light userdata in its place.
    int found = lua_getfield(L, 2, name);
    if (found == LUA_TLIGHTUSERDATA) {
        fail("the module `%s` requires itself, directly or through others", name);
    }
    if (found != LUA_TNIL) {
        return 1;
    }
    if (is_frozen) {
        fail("`%s` must be required while the brain loads, at the top of a file", name);
    }
    if (!push_module(name)) {
        fail(
            "there is no module `%s`: it would be %s.lua in the brain's folder, with its name written out in `require`",
            name, luaL_gsub(L, name, ".", "/"));
    }
    lua_pushlightuserdata(L, NULL);
    lua_setfield(L, 2, name);
    lua_pushvalue(L, 1);
    lua_call(L, 1, 1);
    if (lua_isnil(L, -1)) {
        lua_pushboolean(L, true);
    }
    lua_pushvalue(L, -1);
    lua_setfield(L, 2, name);
    return 1;
}
