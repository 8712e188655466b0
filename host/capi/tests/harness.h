// What the tests of the C library share.

#ifndef HARNESS_H
#define HARNESS_H

#include <math.h>
#include <string.h>

#include <mobwright.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

#define CHECK(condition) check(condition, #condition, __FILE__, __LINE__)
#define OK(call) CHECK((call) == MW_OK)
#define SAME(text, wanted) CHECK(is_same(text, wanted))
// The call gives MW_ERROR_code, with these words in its message.
#define FAILS(code, words, call) CHECK((call) == MW_ERROR_##code && strstr(mw_last_error(), words) != NULL)

// The stack that the header asks for.
enum { STACK_BYTES = 512 << 10 };

extern mw_engine *engine;
extern const char *mods_folder;

// Takes the folder of the built brains, and an empty one for mods.
void set_up(const char *built, const char *empty);

// Frees the engine and the brains, and checks that no test has leaked a handle.
void tear_down(void);

void check(bool holds, const char *what, const char *file, int line);
bool is_same(const char *text, const char *wanted);

// Each lasts until the next call.
const char *brain_path(const char *name);
const uint8_t *brain_bytes(const char *name, size_t *length);

// Loaded once, and freed by tear_down().
mw_brain *brain(const char *name);

// A flat world of 32 x 32 blocks at midnight, and a place on its ground.
mw_host *new_host(mw_bodies bodies);
mw_vec3 at(double x, double z);

// An entity with no brain gets 1,000 health.
mw_entity spawn_with(mw_host *host, const char *kind, const mw_brain *loaded, mw_vec3 place);
mw_entity spawn(mw_host *host, const char *kind, const char *brain_name, mw_vec3 place);

mw_entity_info info(const mw_host *host, mw_entity who);
mw_value get(const mw_host *host, mw_entity who, const char *key);
void set_text(mw_host *host, mw_entity who, const char *key, const char *text);
uint64_t hash(const mw_host *host);
void run(mw_host *host, int ticks);

// Takes events, and ticks when there are none, until one of this kind comes.
mw_event await(mw_host *host, mw_event_kind kind);

// Ticks until there is an act for the game to perform.
mw_act await_act(mw_host *host, int max_ticks);

void test_address_space(void);
void test_bad_input(void);
void test_bodies(void);
void test_brains(void);
void test_entities(void);
void test_inspector(void);
void test_mods(void);
void test_params(void);
void test_polling(void);
void test_powers(void);
void test_signals(void);
void test_stack(void);
void test_steps(void);
void test_stored(void);
void test_struct_sizes(void);
void test_threads(void);
void test_verbs(void);
void test_world(void);

#endif
