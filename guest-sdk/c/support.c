// Lists, names, values and messages.

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "internal.h"

// Twice what the host shows by default, so that it is the host that cuts a message and marks it.
enum { MESSAGE_BYTES = 1024 };

const char *const mwb_type_names[] = {"none", "bool", "integer", "number", "text", "position", "entity", "bytes"};

static size_t room_for(size_t length) {
    return length == 0 ? 0 : length <= 16 ? 16 : (size_t)1 << (32 - __builtin_clz(length - 1));
}

static void *allocated(void *memory) {
    if (!memory) {
        mwb_panic("it is out of memory");
    }
    return memory;
}

void *mwb_make_room(void *elements, size_t length, size_t more, size_t size) {
    size_t room = room_for(length + more);
    return room == 0 || room == room_for(length) ? elements : allocated(realloc(elements, room * size));
}

char *mwb_copy(const void *bytes, size_t length) {
    char *copy = allocated(malloc(length + 1));
    if (length > 0) {
        memcpy(copy, bytes, length);
    }
    copy[length] = '\0';
    return copy;
}

int mwb_find(mwb_names names, const char *name) {
    for (size_t index = 0; name && index < names.len; index++) {
        if (strcmp(names.ptr[index], name) == 0) {
            return (int)index;
        }
    }
    return -1;
}

uint32_t mwb_index(const char *what, mwb_names names, const char *name) {
    int index = mwb_find(names, name);
    if (index < 0) {
        mwb_panic("unknown %s `%s`", what, name ? name : "");
    }
    return (uint32_t)index;
}

brain_string_t mwb_string(const char *text) {
    return (brain_string_t){(uint8_t *)text, text ? strlen(text) : 0};
}

mwb_value mwb_bool_value(bool value) {
    return (mwb_value){.type = MWB_BOOL, .boolean = value};
}

mwb_value mwb_integer_value(int64_t value) {
    return (mwb_value){.type = MWB_INTEGER, .integer = value};
}

mwb_value mwb_number_value(double value) {
    return (mwb_value){.type = MWB_NUMBER, .number = value};
}

mwb_value mwb_position_value(mwb_vec3 value) {
    return (mwb_value){.type = MWB_POSITION, .position = value};
}

mwb_value mwb_text_value(const char *value) {
    return value ? (mwb_value){.type = MWB_TEXT, .text = value, .length = strlen(value)} : (mwb_value){0};
}

mwb_value mwb_entity_value(mwb_entity value) {
    return (mwb_value){.type = value ? MWB_ENTITY : MWB_NONE, .entity = value};
}

mwb_value mwb_normalise(mwb_value value) {
    return value.type == MWB_TEXT     ? mwb_text_value(value.text)
           : value.type == MWB_ENTITY ? mwb_entity_value(value.entity)
                                      : value;
}

mobwright_brain_types_value_t mwb_to_wire(mwb_value value) {
    // The variant's cases are in the order of `mwb_type`.
    mobwright_brain_types_value_t wire = {.tag = (uint8_t)(value.type - MWB_BOOL)};
    switch (value.type) {
    case MWB_NONE:
    case MWB_BOOL:
        wire.val.boolean = value.boolean;
        break;
    case MWB_INTEGER:
        wire.val.integer = value.integer;
        break;
    case MWB_NUMBER:
        wire.val.number = value.number;
        break;
    case MWB_TEXT:
        wire.val.text = mwb_string(value.text);
        break;
    case MWB_POSITION:
        wire.val.position = mwb_point(value.position);
        break;
    case MWB_ENTITY:
        wire.val.entity = value.entity;
        break;
    case MWB_BYTES:
        wire.val.bytes = (brain_list_u8_t){(uint8_t *)value.text, value.length};
        break;
    }
    return wire;
}

mobwright_brain_types_vec3_t mwb_point(mwb_vec3 point) {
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
    return mwb_string(buffer);
}

void mwb_log(mwb_mob *mob, mwb_level level, const char *format, ...) {
    char buffer[MESSAGE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    brain_string_t message = formatted(buffer, format, arguments);
    va_end(arguments);
    mobwright_brain_log_write(mob->row, level, &message);
}

void mwb_panic(const char *format, ...) {
    char buffer[MESSAGE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    brain_string_t message = formatted(buffer, format, arguments);
    va_end(arguments);
    mobwright_brain_log_panicked(&message);
    abort();
}
