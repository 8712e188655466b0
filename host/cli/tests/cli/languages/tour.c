// Uses each part of the layer, and logs what it finds. `tour.js` does the same.

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "brain.h"
#include "mobwright.h"

static const mw_vec3 CHEST = {6.5, 1, 4.5}, DOOR = {4.5, 1, 6.5}, CROP = {2.5, 1, 4.5};

static void show_keys(mw_mob *mob) {
    mw_log(mob, MW_INFO, "keys %g %lld %s %d %g %s %lld", mw_get(mob, "mood").number, mw_get(mob, "count").integer,
           mw_get(mob, "word").text, mw_get(mob, "calm").boolean, mw_get(mob, "home").position.z,
           mw_get(mob, "loose").text, mw_get(mob, "@cooldown.nap").integer);
}

static void show_facts(mw_mob *mob) {
    mw_log(mob, MW_INFO, "facts %s %g %g %d %g %g %d", mw_get(mob, "@kind").text, mw_get(mob, "@health").number,
           mw_get(mob, "@target.health").number, mw_get(mob, "@target.in_sight").boolean,
           mw_get(mob, "goal_destination").position.x, mw_target_of(mob).distance,
           mw_get(mob, "@game.rain").number == 0.5);
    double first = mw_random(mob), second = mw_random(mob);
    mw_log(mob, MW_INFO, "random %d", first != second && first >= 0 && first < 1 && second >= 0 && second < 1);
}

static void write_keys(mw_mob *mob) {
    mw_set(mob, "mood", (mw_value){.type = MW_NUMBER, .number = 0.25}, 3);
    mw_set_integer(mob, "count", -8);
    mw_set_text(mob, "word", "œuf");
    mw_set_bool(mob, "calm", false);
    mw_set_position(mob, "home", CHEST);
    mw_set_text(mob, "loose", "y");
    mw_start_cooldown(mob, "nap", 5);
}

static mw_entity nearest(mw_mob *mob, const char *kind) {
    mw_entity found = 0;
    mw_nearby(mob, 10, kind, &found, 1);
    return found;
}

static void gather(mw_mob *mob) {
    mw_entity player = nearest(mob, "player");
    mw_log(mob, MW_INFO, "world %s %s %d %d", mw_block_at(mob, CROP), mw_inspect(mob, player, "@kind").text,
           mw_is_a(mob, player, "players"), mw_can_see(mob, CROP, CHEST));
    mw_take(mob, CHEST, "bread", 2);
    mw_take(mob, CHEST, "iron_sword", 2);
    mw_take(mob, CHEST, "shield", 2);
    mw_set_door(mob, DOOR, true);
    mw_harvest(mob, CROP);
    mw_claim(mob, "mine", CHEST);
    mw_pick_target(mob, "friend", &player, 1);
}

static void dress(mw_mob *mob) {
    mw_equip(mob, MW_MAINHAND, "iron_sword");
    mw_equip(mob, MW_OFFHAND, "shield");
    mw_drop(mob, "bread", 2, DOOR);
    mw_trade(mob, nearest(mob, "armor_stand"), MW_HEAD);
    mw_release(mob, CHEST);
    mw_claim(mob, "mine", CROP);
    mw_crouch(mob, true);
    mw_raise_shield(mob, true);
    mw_record_failure(mob, "rest", 0);
    mw_remove(mob, "loose");
}

static void show_deeds(mw_mob *mob) {
    mobwright_brain_items_stack_t head = {0};
    mobwright_brain_items_equipped(mw_row(mob), NULL, MW_HEAD, &head);
    mw_log(mob, MW_INFO, "deeds %s %d %d %.*s %g %d", mw_get(mob, "@mainhand").text, mw_get(mob, "@crouching").boolean,
           mw_get(mob, "@shielding").boolean, (int)head.name.len, head.name.ptr, mw_get(mob, "mine").position.x,
           mw_get(mob, "friend").entity == mw_target_of(mob).entity);
    mobwright_brain_items_stack_free(&head);
    mw_log(mob, MW_INFO, "after %g %d %d %d", mw_get(mob, "mood").number, !mw_get(mob, "loose").type,
           mw_get(mob, "@penalty.rest").number > 0, strcmp(mw_block_at(mob, CROP), "wheat[age=7]") != 0);
    mw_look_at(mob, CHEST);
    mw_jump(mob);
}

static void tour(mw_mob *mob) {
    assert(strcmp(mw_get(mob, "word").text, "give up") != 0);
    switch (mw_get(mob, "count").type ? mw_tick(mob) : 0) {
    case 1:
        show_keys(mob);
        show_facts(mob);
        break;
    case 2:
        write_keys(mob);
        show_keys(mob);
        break;
    case 3:
        show_keys(mob);
        break;
    case 4:
        gather(mob);
        break;
    case 5:
        dress(mob);
        break;
    case 7:
        show_deeds(mob);
        break;
    case 8:
        mw_log(mob, MW_INFO, "moved %d %d %d", mw_position(mob).y > 1, mw_get(mob, "@facing").position.x > 0,
               mw_get(mob, "looks").integer > 5);
        printf("no file: %d\n", fopen("mobwright.toml", "r") == NULL);
        break;
    default:
        break;
    }
}

static void look(mw_mob *mob) {
    mw_set_integer(mob, "looks", mw_get(mob, "looks").integer + 1);
}

static bool is_sturdy(mw_mob *mob) {
    return mw_get(mob, "@target.health").number > 25;
}

static bool never(mw_mob *mob) {
    (void)mob;
    return false;
}

static void plan(mw_mob *mob) {
    mw_offer(mob, (mw_plan){.goal = "rest", .score = 1});
    if (mw_get(mob, "count").type) {
        mw_offer(
            mob,
            (mw_plan){.goal = "work", .score = 7.5, .urgency = MW_HIGH, .destination = &CHEST, .reason = "à l'œuvre"});
    }
}

static void start(mw_mob *mob) {
    mw_log(mob, MW_INFO, "start");
}

static void work(mw_mob *mob) {
    if (mw_get(mob, "@run.outcome").integer != 1) {
        mw_delegate(mob, "pause");
    } else {
        mw_fail(mob, "danger");
    }
}

static void stop(mw_mob *mob) {
    mw_log(mob, MW_INFO, "stop %lld", mw_get(mob, "@run.outcome").integer);
}

static bool is_time(mw_mob *mob) {
    return mw_tick(mob) >= 10 && mw_tick(mob) < 13;
}

static void choose(mw_mob *mob) {
    mw_propose_as(mob, "chore", 30, "locked");
}

void mw_brain(void) {
    mw_name("tour", "");
    mw_goal("rest");
    mw_goal("work");
    mw_key("mood", MW_NUMBER);
    mw_key("count", MW_INTEGER);
    mw_key("word", MW_TEXT);
    mw_key("calm", MW_BOOL);
    mw_persistent_key("home", MW_POSITION);
    mw_key("mine", MW_POSITION);
    mw_key("friend", MW_ENTITY);
    mw_key("looks", MW_INTEGER);
    mw_game_fact("rain", MW_NUMBER);
    mw_sensor("target", mw_text("kind", "players"));
    mw_sensor("custom", mw_number("every", 1), mw_calls("callback", look));
    mw_filter("sturdy", is_sturdy);
    mw_probe("never", never);
    mw_planner(plan);
    mw_hook("tour", tour, mw_reads("mood"), mw_reads("count"), mw_reads("word"), mw_reads("calm"), mw_reads("home"),
            mw_reads("@kind"), mw_reads("@health"), mw_reads("@target.health"), mw_reads("@cooldown.nap"),
            mw_reads("@target.in_sight"), mw_reads("@game.rain"));
    mw_action("pause", "look_at", mw_number("duration", 2));
    mw_action("chore", "custom", mw_number("rest", 100), mw_reads("@run.outcome"), mw_calls("start_callback", start),
              mw_calls("tick_callback", work), mw_calls("stop_callback", stop));
    mw_tree(mw_when("work", mw_condition(is_time, mw_custom(choose))));
}
