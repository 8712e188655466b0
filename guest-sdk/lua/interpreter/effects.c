// Writes the stream of effects that a call returns. `brain.wit` gives the encoding.

#include <stdlib.h>
#include <string.h>

#include "interpreter.h"

// A list has no field for its capacity. That is its length rounded up to a power of two, and at least this.
enum { LEAST_ROOM = 64 };

static inline size_t room_for(size_t length) {
    return length <= LEAST_ROOM ? LEAST_ROOM : (size_t)1 << (32 - __builtin_clz(length - 1));
}

static inline void *with_room_for_one(void *elements, size_t length, size_t size) {
    return length % LEAST_ROOM ? elements : realloc(elements, room_for(length + 1) * size);
}

void append(Bytes *bytes, const void *more, size_t length) {
    if (length > 0 && (bytes->len == 0 || bytes->len + length > room_for(bytes->len))) {
        uint8_t *grown = realloc(bytes->ptr, room_for(bytes->len + length));
        bytes->ptr = grown;
    }
    if (length > 0) {
        memcpy(bytes->ptr + bytes->len, more, length);
    }
    bytes->len += length;
}

void put_integer(uint64_t integer) {
    brain_list_u64_t *list = &turn.reply->integers;
    list->ptr = with_room_for_one(list->ptr, list->len, sizeof(integer));
    list->ptr[list->len++] = integer;
}

static void put_number(double number) {
    brain_list_f64_t *list = &turn.reply->numbers;
    list->ptr = with_room_for_one(list->ptr, list->len, sizeof(number));
    list->ptr[list->len++] = number;
}

void begin_effect(uint32_t verb) {
    put_integer(turn.row);
    put_integer(verb);
}

void put_wire(Wire value) {
    switch (value.tag) {
    case BOOL:
        put_integer(value.val.boolean);
        break;
    case INTEGER:
    case ENTITY:
        put_integer(value.val.entity);
        break;
    case NUMBER:
        put_number(value.val.number);
        break;
    case POSITION:
        put_number(value.val.position.x);
        put_number(value.val.position.y);
        put_number(value.val.position.z);
        break;
    default:
        put_integer(value.val.text.len);
        append(&turn.reply->bytes, value.val.text.ptr, value.val.text.len);
    }
}

int native_effect(lua_State *L) {
    need_mob();
    begin_effect((uint32_t)luaL_checkinteger(L, 1));
    return 0;
}

// put(type, value, what). The type is a letter: that of a `Type`, `c` for a count, or `v` for a typed value.
int native_put(lua_State *L) {
    static const char types[] = "bintpe";
    need_mob();
    char letter = *luaL_checkstring(L, 1);
    const char *what = luaL_optstring(L, 3, "an argument");
    const char *type = strchr(types, letter);
    if (letter == 'c') {
        put_integer(as_count(argument(2), what));
    } else if (type) {
        put_wire(as_type(argument(2), (Type)(type - types), what));
    } else {
        Wire value = as_any(argument(2), what);
        put_integer(value.tag);
        put_wire(value);
    }
    return 0;
}
