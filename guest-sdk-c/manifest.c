// Gathers the parts of a brain, and turns them into its manifest.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "internal.h"

typedef struct {
    const char *section, *name;
    MW_LIST(mw_property) properties;
} item;

mw_program mw_the_program;

static const char *brain_name, *brain_version;
static MW_LIST(item) items;
// Nodes as they are made, children first, and then those of the tree in its order.
static MW_LIST(item) loose_nodes, nodes;
static enum { NOT_BUILT, BUILDING, BUILT } stage;

static char *copied(const char *text) {
    return mw_copy(text, text ? strlen(text) : 0);
}

static bool has_key(const mw_property *property, const char *key) {
    return strcmp(property->key, key) == 0;
}

mw_property mw_flag(const char *key, bool value) {
    return (mw_property){.key = key, .value = {.type = MW_BOOL, .boolean = value}};
}

mw_property mw_number(const char *key, double value) {
    return (mw_property){.key = key, .value = {.type = MW_NUMBER, .number = value}};
}

mw_property mw_text(const char *key, const char *value) {
    return (mw_property){.key = key, .value = {.type = MW_TEXT, .text = value}};
}

mw_property mw_calls(const char *key, mw_callback *callback) {
    return (mw_property){.key = key, .callback = callback};
}

mw_property mw_asks(const char *key, mw_predicate *predicate) {
    return (mw_property){.key = key, .predicate = predicate};
}

mw_property mw_reads(const char *name) {
    return mw_text("reads", name);
}

void mw_name(const char *name, const char *version) {
    brain_name = copied(name);
    brain_version = copied(version);
}

// A goal's branch is named after the goal, so that an add-on can replace it.
static void name_branch(item *node) {
    for (size_t at = 0; at < node->properties.len && !*node->name; at++) {
        const mw_property *property = &node->properties.ptr[at];
        bool is_free = has_key(property, "goal") && property->value.text;
        for (size_t other = 0; is_free && other < nodes.len; other++) {
            is_free = strcmp(nodes.ptr[other].name, property->value.text) != 0;
        }
        node->name = is_free ? property->value.text : node->name;
    }
}

mw_property mw_add(const char *section, const char *name, const mw_property *properties) {
    if (stage != BUILDING) {
        mw_panic("a %s can be added only in `mw_brain`", section);
    }
    item added = {.section = copied(section), .name = copied(name)};
    for (; properties->key; properties++) {
        mw_property property = *properties;
        property.key = copied(property.key);
        property.value.text = property.value.type == MW_TEXT ? copied(property.value.text) : NULL;
        MW_PUSH(added.properties, property);
    }
    if (strcmp(section, "node") == 0) {
        MW_PUSH(loose_nodes, added);
        return mw_number("child", (double)(loose_nodes.len - 1));
    }
    MW_PUSH(items, added);
    if (strcmp(section, "goal") == 0) {
        MW_PUSH(mw_the_program.goals, added.name);
    } else if (strcmp(section, "action") == 0) {
        MW_PUSH(mw_the_program.actions, added.name);
    }
    // The host refuses this, should it be given to a node as a child.
    return mw_text("child", added.name);
}

static void declare(const char *name, mw_type type, bool persistent) {
    int known = mw_find(mw_the_program.keys, name);
    if (known < 0 || mw_the_program.key_types.ptr[known] != type) {
        mw_item("key", name, mw_text("type", mw_type_names[type]), persistent ? mw_flag("persistent", true) : MW_END);
        MW_PUSH(mw_the_program.keys, copied(name));
        MW_PUSH(mw_the_program.key_types, type);
    }
}

void mw_key(const char *name, mw_type type) {
    declare(name, type, false);
}

void mw_game_fact(const char *name, mw_type type) {
    mw_item("fact", name, mw_text("type", mw_type_names[type]));
    MW_PUSH(mw_the_program.game_facts, copied(name));
    MW_PUSH(mw_the_program.game_fact_types, type);
}

void mw_persistent_key(const char *name, mw_type type) {
    declare(name, type, true);
}

static bool is_node(const mw_property *property) {
    return property->key && has_key(property, "child") && property->value.type == MW_NUMBER &&
           property->value.number >= 0 && property->value.number < (double)loose_nodes.len;
}

void mw_tree(mw_property root) {
    if (!is_node(&root)) {
        mw_panic("`mw_tree` needs a node, such as `mw_do(\"idle\")`");
    }
    MW_PUSH(nodes, loose_nodes.ptr[(size_t)root.value.number]);
}

// Lists the nodes level by level, which puts the root first.
static void add_nodes(void) {
    for (size_t index = 0; index < nodes.len; index++) {
        name_branch(&nodes.ptr[index]);
        item given = nodes.ptr[index], node = {.section = given.section, .name = given.name};
        for (size_t at = 0; at < given.properties.len; at++) {
            mw_property property = given.properties.ptr[at];
            if (is_node(&property)) {
                mw_tree(property);
                property.value.number = (double)(nodes.len - 1);
            }
            MW_PUSH(node.properties, property);
        }
        MW_PUSH(items, node);
    }
}

// Gives each of an item's callbacks a number, and its own list of the item's reads.
static void register_callbacks(item *owner) {
    item given = *owner;
    owner->properties.ptr = NULL;
    owner->properties.len = 0;
    for (size_t at = 0; at < given.properties.len; at++) {
        const mw_property *property = &given.properties.ptr[at];
        if (!property->callback && !property->predicate) {
            if (!has_key(property, "reads")) {
                MW_PUSH(owner->properties, *property);
            }
            continue;
        }
        mw_routine routine = {.callback = property->callback, .predicate = property->predicate};
        mw_lay_out(&routine, "@position");
        mw_lay_out(&routine, "@target.id");
        mw_lay_out(&routine, "@target.position");
        for (size_t read = 0; read < given.properties.len; read++) {
            if (has_key(&given.properties.ptr[read], "reads")) {
                mw_lay_out(&routine, given.properties.ptr[read].value.text);
            }
        }
        char reads[32];
        const char *prefix_end = strchr(property->key, '_');
        (void)snprintf(reads, sizeof reads, "%.*sreads", prefix_end ? (int)(prefix_end + 1 - property->key) : 0,
                       property->key);
        MW_PUSH(owner->properties, mw_number(property->key, (double)mw_the_program.routines.len));
        for (size_t column = 0; column < routine.columns.len; column++) {
            MW_PUSH(owner->properties, mw_text(copied(reads), routine.columns.ptr[column].name));
        }
        MW_PUSH(mw_the_program.routines, routine);
    }
    free(given.properties.ptr);
}

void mw_build(void) {
    if (stage != NOT_BUILT) {
        return;
    }
    stage = BUILDING;
    mw_key("destination", MW_POSITION);
    mw_key("target", MW_ENTITY);
    mw_brain();
    stage = BUILT;
    if (!brain_name) {
        mw_panic("`mw_brain` must call `mw_name`");
    }
    if (loose_nodes.len > 0 && nodes.len == 0) {
        mw_panic("`mw_brain` makes nodes, but does not call `mw_tree`");
    }
    add_nodes();
    for (size_t index = 0; index < items.len; index++) {
        register_callbacks(&items.ptr[index]);
    }
}

// The generated code frees all that an export returns, apart from what is empty.
static brain_string_t owned(const char *text) {
    return mw_string(*text ? copied(text) : text);
}

exports_mobwright_brain_manifest_description_t mw_describe(void) {
    exports_mobwright_brain_manifest_description_t description = {.name = owned(brain_name),
                                                                  .version = owned(brain_version)};
    for (size_t index = 0; index < items.len; index++) {
        const item *part = &items.ptr[index];
        exports_mobwright_brain_manifest_item_t wire = {.section = owned(part->section), .name = owned(part->name)};
        for (size_t at = 0; at < part->properties.len; at++) {
            const mw_property *property = &part->properties.ptr[at];
            exports_mobwright_brain_manifest_property_t setting = {owned(property->key), mw_to_wire(property->value)};
            if (property->value.type == MW_TEXT) {
                setting.value.val.text = owned(property->value.text);
            }
            MW_PUSH(wire.properties, setting);
        }
        MW_PUSH(description.items, wire);
    }
    return description;
}
