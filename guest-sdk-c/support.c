// Lists, names, values and messages.

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "internal.h"

// Twice what the host shows by default, so that it is the host that cuts a message and marks it.
enum { MESSAGE_BYTES = 1024 };

const char *const mw_type_names[] = {"none", "bool", "integer", "number", "text", "position", "entity", "bytes"};

static size_t room_for(size_t length) {
    return length == 0 ? 0 : length <= 16 ? 16 : (size_t)1 << (32 - __builtin_clz(length - 1));
}

static void *allocated(void *memory) {
    if (!memory) {
        mw_panic("it is out of memory");
    }
    return memory;
}

void *mw_make_room(void *elements, size_t length, size_t more, size_t size) {
    size_t room = room_for(length + more);
    return room == 0 || room == room_for(length) ? elements : allocated(realloc(elements, room * size));
}

char *mw_copy(const void *bytes, size_t length) {
    char *copy = allocated(malloc(length + 1));
    if (length > 0) {
        memcpy(copy, bytes, length);
    }
    copy[length] = '\0';
    return copy;
}

int mw_find(mw_names names, const char *name) {
    for (size_t index = 0; name && index < names.len; index++) {
        if (strcmp(names.ptr[index], name) == 0) {
            return (int)index;
        }
    }
    return -1;
}

uint32_t mw_index(const char *what, mw_names names, const char *name) {
    int index = mw_find(names, name);
    if (index < 0) {
        mw_panic("unknown %s `%s`", what, name ? name : "");
    }
    return (uint32_t)index;
}

brain_string_t mw_string(const char *text) {
    return (brain_string_t){(uint8_t *)text, text ? strlen(text) : 0};
}

mobwright_brain_types_value_t mw_to_wire(mw_value value) {
    // The variant's cases are in the order of `mw_type`.
    mobwright_brain_types_value_t wire = {.tag = (uint8_t)(value.type - MW_BOOL)};
    switch (value.type) {
    case MW_NONE:
    case MW_BOOL:
        wire.val.boolean = value.boolean;
        break;
    case MW_INTEGER:
        wire.val.integer = value.integer;
        break;
    case MW_NUMBER:
        wire.val.number = value.number;
        break;
    case MW_TEXT:
        wire.val.text = mw_string(value.text);
        break;
    case MW_POSITION:
        wire.val.position = mw_point(value.position);
        break;
    case MW_ENTITY:
        wire.val.entity = value.entity;
        break;
    case MW_BYTES:
        wire.val.bytes = (brain_list_u8_t){(uint8_t *)value.text, value.length};
        break;
    }
    return wire;
}

mobwright_brain_types_vec3_t mw_point(mw_vec3 point) {
    return (mobwright_brain_types_vec3_t){point.x, point.y, point.z};
}

// A message may have been cut within a letter, and the host takes only UTF-8.
static brain_string_t formatted(char *buffer, const char *format, va_list arguments) {
    if (vsnprintf(buffer, MESSAGE_BYTES, format, arguments) >= MESSAGE_BYTES) {
        size_t end = MESSAGE_BYTES - 2;
        while (end > 0 && (buffer[end] & 0xc0) == 0x80) {
            end--;
        }
        buffer[end] = '\0';
    }
    return mw_string(buffer);
}

void mw_log(mw_mob *mob, mw_level level, const char *format, ...) {
    char buffer[MESSAGE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    brain_string_t message = formatted(buffer, format, arguments);
    va_end(arguments);
    mobwright_brain_log_write(mob->row, level, &message);
}

void mw_panic(const char *format, ...) {
    char buffer[MESSAGE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    brain_string_t message = formatted(buffer, format, arguments);
    va_end(arguments);
    mobwright_brain_log_panicked(&message);
    abort();
}
