// The exports of `brain.wit`, and the two ways in which a brain's source arrives.

#include <stdlib.h>
#include <string.h>

#include "interpreter.h"

typedef exports_mobwright_brain_manifest_item_t Item;
typedef exports_mobwright_brain_manifest_property_t Property;
typedef exports_mobwright_brain_migration_blobs_t Blobs;

Program program;

static TValue mob;

// True if the source came by `load_lua`. Such a host also takes each item's file and line, for its messages.
static bool host_knows_lua;

// A brain's component has one more module, which calls this as it starts and copies the source in.
__attribute__((export_name("room_for_source"))) uint8_t *room_for_source(size_t length) {
    source = (Bytes){malloc(length), length};
    return source.ptr;
}

// A host that recognises a Lua brain compiles the interpreter once for all of them, and calls this instead.
void exports_brain_load_lua(brain_list_u8_t *files) {
    source = *files;
    host_knows_lua = true;
}

static Table *part(const char *name) {
    return hvalue(field_of(program.whole, name));
}

void exports_mobwright_brain_manifest_warm_up(void) {
    start_lua();
    prepare_values();
    prepare_mob();
    open_library();
    lua_pushcfunction(lua, require);
    lua_pushliteral(lua, "mobwright.manifest");
    lua_call(lua, 1, 1);
    push_main_module();
    lua_call(lua, 1, 1);
    program.whole = hvalue(top());
    program = (Program){
        .whole = program.whole,
        .callbacks = part("callbacks"),
        .fields = part("fields"),
        .goals = part("goals"),
        .actions = part("actions"),
        .keys = part("keys"),
        .params = part("params"),
        .cooldowns = part("cooldowns"),
        .plan_fields = part("plan_fields"),
        .proposal_fields = part("proposal_fields"),
        .step_fields = part("step_fields"),
        .urgencies = part("urgencies"),
        .categories = part("categories"),
        .reasons = part("reasons"),
    };
    mob = *field_of(program.whole, "mob");
    freeze();
    lua_settop(lua, 0);
}

// The bindings free what they are given.
static brain_string_t owned(brain_string_t text) {
    return (brain_string_t){text.len ? memcpy(malloc(text.len), text.ptr, text.len) : NULL, text.len};
}

// It is a list of its section, its name, and each key and value in turn.
static Item describe_item(Table *list) {
    size_t count = (size_t)luaH_getn(list) / 2 - 1;
    Item item = {
        owned(as_text(luaH_getint(list, 1), "a section")),
        owned(as_text(luaH_getint(list, 2), "a name")),
        {count ? malloc(count * sizeof(Property)) : NULL, count},
    };
    for (size_t index = 0; index < count; index++) {
        Property *property = &item.properties.ptr[index];
        brain_string_t key = as_text(luaH_getint(list, 2 * index + 3), "a property's name");
        *property = (Property){owned(key), as_any(luaH_getint(list, 2 * index + 4), (const char *)key.ptr)};
        if (property->value.tag == TEXT) {
            property->value.val.text = owned(property->value.val.text);
        }
    }
    return item;
}

void exports_mobwright_brain_manifest_describe(exports_mobwright_brain_manifest_description_t *ret) {
    push(field_of(program.whole, "describe"));
    lua_pushboolean(lua, host_knows_lua);
    lua_call(lua, 1, 3);
    ret->name = owned(as_text(argument(1), "`name`"));
    ret->version = owned(as_text(argument(2), "`version`"));
    Table *items = hvalue(argument(3));
    ret->items.len = (size_t)luaH_getn(items);
    ret->items.ptr = malloc(ret->items.len * sizeof(Item));
    for (size_t index = 0; index < ret->items.len; index++) {
        Table *item = hvalue(luaH_getint(items, index + 1));
        suspect = *field_of(item, "written");
        ret->items.ptr[index] = describe_item(item);
    }
    setnilvalue(&suspect);
    lua_settop(lua, 0);
    free_garbage();
}

static void write_truth(const TValue *answer) {
    (void)answer;
    turn.reply->answers.ptr[turn.row] = 1;
}

// Takes over the batch, and hands over the reply. `write` is given each answer that is neither nil nor false.
static void run(uint32_t callback, Batch *batch, Reply *reply, size_t columns, void (*write)(const TValue *)) {
    size_t answers = columns * batch->mobs, size = answers * sizeof(uint32_t);
    *reply = (Reply){.answers = {answers ? memset(malloc(size), 0, size) : NULL, answers}};
    Table *entry = hvalue(luaH_getint(program.callbacks, callback));
    turn = (Turn){batch, reply, .function = luaH_getint(entry, 1), .columns = hvalue(luaH_getint(entry, 2))};
    int results = write == write_plans ? LUA_MULTRET : 1;
    log_early_lines();
    report_callback(true);
    for (; turn.row < batch->mobs; turn.row++) {
        steps = 0;
        push(turn.function);
        push(&mob);
        lua_call(lua, 1, results);
        for (StkId answer = lua->ci->func.p + 1; write && answer < lua->top.p; answer++) {
            if (!l_isfalse(s2v(answer))) {
                write(s2v(answer));
                setnilvalue(&suspect);
            }
        }
        if (turn.data.table || turn.state.table) {
            store_data();
            turn.data.table = turn.state.table = NULL;
        }
        turn.written = NULL;
        turn.has_seed = false;
        lua->top.p = lua->ci->func.p + 1;
        free_garbage();
    }
    report_callback(false);
    turn = (Turn){0};
    mobwright_brain_types_batch_free(batch);
}

#define EXPORT(function, columns, write) \
    void exports_mobwright_brain_##function(uint32_t callback, Batch *batch, Reply *ret) { \
        run(callback, batch, ret, columns, write); \
    }

EXPORT(planner_plan, 0, write_plans)
EXPORT(nodes_propose, 3, write_proposal)
EXPORT(actions_step, 2, write_step)
EXPORT(predicates_test, 1, write_truth)
EXPORT(probes_probe, 1, write_truth)
EXPORT(hooks_run, 0, NULL)

// It leaves the new table on the stack, or else the reason for refusing.
static bool migrate(uint32_t from_version, const uint8_t *bytes, size_t length) {
    steps = 0;
    push(field_of(program.whole, "migrate"));
    if (!push_decoded(bytes, length)) {
        lua_pushliteral(lua, "the stored data is not a Lua table; give `data` another `name` to start afresh");
        return false;
    }
    lua_pushinteger(lua, from_version);
    lua_call(lua, 2, 1);
    return ttistable(top());
}

bool exports_mobwright_brain_migration_migrate(uint32_t from_version, Blobs *data, Blobs *ret, brain_string_t *err) {
    Bytes migrated = {0};
    const uint8_t *next = data->bytes.ptr;
    bool is_done = true;
    for (size_t index = 0; is_done && index < data->lengths.len; index++) {
        uint32_t *length = &data->lengths.ptr[index];
        size_t start = migrated.len;
        is_done = migrate(from_version, next, *length);
        if (is_done) {
            encode(&migrated, top());
        } else {
            *err = owned(as_text(top(), "the reason"));
        }
        next += *length;
        *length = migrated.len - start;
        lua_settop(lua, 0);
        free_garbage();
    }
    brain_list_u8_free(&data->bytes);
    *ret = (Blobs){data->lengths, migrated};
    if (!is_done) {
        exports_mobwright_brain_migration_blobs_free(ret);
    }
    return is_done;
}
