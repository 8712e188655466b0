;; Does what each mob's script says, however wrong that is. tests/sandbox/generated writes the scripts, and adds a
;; manifest at $MANIFEST and a script for the start at $OPENING, so one build can be many brains.
;;
;; A script is a row of steps. Each has four i32s and then its arguments:
;;   the callback that it is for, the operation, how often to do it, and the size of the arguments.
;; An operation with 0x100 is done only in a batch of several mobs, and with 0x200 only on an instance that has been used.
;; The two lowest bits of a callback's number are how many columns of answers it owes.
(module
(import "mobwright:brain/blackboard@0.1.0" "get" (func $get (param i32 i32 i32 i32)))
(import "mobwright:brain/blackboard@0.1.0" "set" (func $set (param i32 i32 i32 i32 i64 i64 f64 i32 i32)))
(import "mobwright:brain/blackboard@0.1.0" "remove" (func $remove (param i32 i32 i32)))
(import "mobwright:brain/world@0.1.0" "block" (func $block (param i32 f64 f64 f64 i32)))
(import "mobwright:brain/world@0.1.0" "light" (func $light (param i32 f64 f64 f64 i32)))
(import "mobwright:brain/world@0.1.0" "can-see" (func $can_see (param i32 f64 f64 f64 f64 f64 f64) (result i32)))
(import "mobwright:brain/world@0.1.0" "ray" (func $ray (param i32 f64 f64 f64 f64 f64 f64 i32)))
(import "mobwright:brain/world@0.1.0" "can-strike" (func $can_strike (param i32 i64) (result i32)))
(import "mobwright:brain/world@0.1.0" "nearby" (func $nearby (param i32 f64 i32 i32 i32 i32)))
(import "mobwright:brain/world@0.1.0" "inspect" (func $inspect (param i32 i64 i32 i32 i32)))
(import "mobwright:brain/world@0.1.0" "is-a" (func $is_a (param i32 i64 i32 i32) (result i32)))
(import "mobwright:brain/world@0.1.0" "find-blocks" (func $find_blocks (param i32 f64 i32 i32 i32 i32)))
(import "mobwright:brain/world@0.1.0" "standing-spot" (func $standing_spot (param i32 f64 f64 f64 i32)))
(import "mobwright:brain/items@0.1.0" "backpack" (func $backpack (param i32 i32)))
(import "mobwright:brain/items@0.1.0" "equipped" (func $equipped (param i32 i32 i64 i32 i32)))
(import "mobwright:brain/items@0.1.0" "container" (func $container (param i32 f64 f64 f64 i32)))
(import "mobwright:brain/items@0.1.0" "on-ground" (func $on_ground (param i32 f64 i32)))
(import "mobwright:brain/items@0.1.0" "describe" (func $describe_item (param i32 i32 i32 i32)))
(import "mobwright:brain/log@0.1.0" "write" (func $write (param i32 i32 i32 i32)))
(import "mobwright:brain/log@0.1.0" "panicked" (func $panicked (param i32 i32)))

(memory (export "memory") 12)
(table $table 1 funcref)

;; An export's result is at 0, and nothing writes to the 32 KiB from 0x18000.
(global $RESULT i32 (i32.const 0x100))
(global $NAMES i32 (i32.const 0x200))
(global $PAGES_KEY i32 (i32.const 0x3f0))
(global $OPENING i32 (i32.const 0x400))
(global $MANIFEST i32 (i32.const 0x2000))
(global $ANSWERS i32 (i32.const 0x20000))
(global $INTEGERS i32 (i32.const 0x21000))
(global $NUMBERS i32 (i32.const 0x40000))
(global $BYTES i32 (i32.const 0x50000))
(global $HEAP i32 (i32.const 0x60000))
(data (i32.const 0x3f0) "pages")

(global $heap (mut i32) (i32.const 0x60000))
(global $is_used (mut i32) (i32.const 0))
(global $mobs (mut i32) (i32.const 0))
(global $row (mut i32) (i32.const 0))
;; How many bytes of each list the reply has so far.
(global $integers (mut i32) (i32.const 0))
(global $numbers (mut i32) (i32.const 0))
(global $bytes (mut i32) (i32.const 0))
;; Where a word of the result is to be overwritten, or 0 to leave it alone, and with what.
(global $spoilt_at (mut i32) (i32.const 0))
(global $spoilt (mut i32) (i32.const 0))
;; What is to go wrong in the allocator and in post-return: 1 a trap, 2 a loop, and anything else is a wild pointer.
(global $in_allocator (mut i32) (i32.const 0))
(global $in_post_return (mut i32) (i32.const 0))

(func $fail (param $how i32)
  (if (i32.eq (local.get $how) (i32.const 1)) (then unreachable))
  (loop $again (br_if $again (i32.eq (local.get $how) (i32.const 2)))))

(func $recurse (call $recurse) (global.set $row (i32.const 0)))

(func $pair (param $at i32) (param $first i32) (param $second i32)
  (i32.store (local.get $at) (local.get $first))
  (i32.store offset=4 (local.get $at) (local.get $second)))

;; Its arguments are the sizes in bytes of its integers, numbers and bytes, and then those. The first integer is added
;; to the row.
(func $effect (param $at i32)
  (local $from i32) (local $to i32)
  (local.set $from (i32.add (local.get $at) (i32.const 12)))
  (local.set $to (i32.add (global.get $INTEGERS) (global.get $integers)))
  (memory.copy (local.get $to) (local.get $from) (i32.load (local.get $at)))
  (i64.store (local.get $to) (i64.add (i64.load (local.get $to)) (i64.extend_i32_u (global.get $row))))
  (global.set $integers (i32.add (global.get $integers) (i32.load (local.get $at))))
  (local.set $from (i32.add (local.get $from) (i32.load (local.get $at))))
  (memory.copy (i32.add (global.get $NUMBERS) (global.get $numbers)) (local.get $from) (i32.load offset=4 (local.get $at)))
  (global.set $numbers (i32.add (global.get $numbers) (i32.load offset=4 (local.get $at))))
  (local.set $from (i32.add (local.get $from) (i32.load offset=4 (local.get $at))))
  (memory.copy (i32.add (global.get $BYTES) (global.get $bytes)) (local.get $from) (i32.load offset=8 (local.get $at)))
  (global.set $bytes (i32.add (global.get $bytes) (i32.load offset=8 (local.get $at)))))

;; Its arguments are which import (`IMPORTS` in script.rs names them), what to add to the row, two i32s, an i64, six f64s, and text.
(func $import (param $at i32) (param $size i32)
  (local $row i32) (local $a i32) (local $b i32) (local $id i64) (local $text i32) (local $length i32) (local $name i32)
  (local $x f64) (local $y f64) (local $z f64) (local $u f64) (local $v f64) (local $w f64)
  (local.set $row (i32.add (global.get $row) (i32.load offset=4 (local.get $at))))
  (local.set $a (i32.load offset=8 (local.get $at)))
  (local.set $b (i32.load offset=12 (local.get $at)))
  (local.set $id (i64.load offset=16 (local.get $at)))
  (local.set $x (f64.load offset=24 (local.get $at)))
  (local.set $y (f64.load offset=32 (local.get $at)))
  (local.set $z (f64.load offset=40 (local.get $at)))
  (local.set $u (f64.load offset=48 (local.get $at)))
  (local.set $v (f64.load offset=56 (local.get $at)))
  (local.set $w (f64.load offset=64 (local.get $at)))
  (local.set $text (i32.add (local.get $at) (i32.const 72)))
  (local.set $length (i32.sub (local.get $size) (i32.const 72)))
  block block block block block block block block block block
  block block block block block block block block block block
  (br_table 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 (i32.load (local.get $at)))
  end (return (call $get (local.get $row) (local.get $text) (local.get $length) (global.get $RESULT)))
  end (return (call $set (local.get $row) (local.get $text) (local.get $length) (local.get $a)
    (local.get $id) (i64.reinterpret_f64 (local.get $y)) (local.get $z) (i32.ne (local.get $b) (i32.const 1)) (local.get $b)))
  end (return (call $remove (local.get $row) (local.get $text) (local.get $length)))
  end (return (call $block (local.get $row) (local.get $x) (local.get $y) (local.get $z) (global.get $RESULT)))
  end (return (call $light (local.get $row) (local.get $x) (local.get $y) (local.get $z) (global.get $RESULT)))
  end (return (drop (call $can_see (local.get $row)
    (local.get $x) (local.get $y) (local.get $z) (local.get $u) (local.get $v) (local.get $w))))
  end (return (call $ray (local.get $row)
    (local.get $x) (local.get $y) (local.get $z) (local.get $u) (local.get $v) (local.get $w) (global.get $RESULT)))
  end (return (drop (call $can_strike (local.get $row) (local.get $id))))
  end (return (call $nearby (local.get $row) (local.get $x) (local.get $a) (local.get $text) (local.get $length) (global.get $RESULT)))
  end (return (call $inspect (local.get $row) (local.get $id) (local.get $text) (local.get $length) (global.get $RESULT)))
  end (return (drop (call $is_a (local.get $row) (local.get $id) (local.get $text) (local.get $length))))
  end
  (loop $names
    (call $pair (i32.add (global.get $NAMES) (local.get $name)) (local.get $text) (local.get $length))
    (br_if $names (i32.lt_u (local.tee $name (i32.add (local.get $name) (i32.const 8))) (i32.const 160))))
  (return (call $find_blocks (local.get $row) (local.get $x) (global.get $NAMES) (local.get $a) (local.get $b) (global.get $RESULT)))
  end (return (call $standing_spot (local.get $row) (local.get $x) (local.get $y) (local.get $z) (global.get $RESULT)))
  end (return (call $backpack (local.get $row) (global.get $RESULT)))
  end (return (call $equipped (local.get $row) (local.get $a) (local.get $id) (local.get $b) (global.get $RESULT)))
  end (return (call $container (local.get $row) (local.get $x) (local.get $y) (local.get $z) (global.get $RESULT)))
  end (return (call $on_ground (local.get $row) (local.get $x) (global.get $RESULT)))
  end (return (call $describe_item (local.get $row) (local.get $text) (local.get $length) (global.get $RESULT)))
  end (return (call $write (local.get $row) (local.get $a) (local.get $text) (local.get $length)))
  end (call $panicked (local.get $text) (local.get $length)))

;; In the order of `Operation` in script.rs.
(func $do (param $operation i32) (param $at i32) (param $size i32)
  (local $a i32) (local $b i32)
  (local.set $a (i32.load (local.get $at)))
  (local.set $b (i32.load offset=4 (local.get $at)))
  block block block block block block block block block block block
  (br_table 0 1 2 3 4 5 6 7 8 9 10 (local.get $operation))
  end (return (call $effect (local.get $at)))
  end (return (call $import (local.get $at) (local.get $size)))
  ;; An answer: its column, and its value.
  end (return (i32.store
    (i32.add (global.get $ANSWERS)
      (i32.shl (i32.add (i32.mul (local.get $a) (global.get $mobs)) (global.get $row)) (i32.const 2)))
    (local.get $b)))
  end (return (call $fail (local.get $a)))
  end (return (call $recurse))
  ;; It says how much memory it has got.
  end (drop (memory.grow (local.get $a)))
  (return (call $set (global.get $row) (global.get $PAGES_KEY) (i32.const 5)
    (i32.const 1) (i64.extend_i32_u (memory.size)) (i64.const 0) (f64.const 0) (i32.const 0) (i32.const 0)))
  end (return (drop (table.grow $table (ref.null func) (local.get $a))))
  end (global.set $spoilt_at (i32.add (local.get $a) (i32.const 4))) (return (global.set $spoilt (local.get $b)))
  end (return (global.set $in_allocator (local.get $a)))
  end (return (global.set $in_post_return (local.get $a)))
  ;; Work that comes to nothing.
  end (loop $work (br_if $work (i32.gt_s (local.tee $a (i32.sub (local.get $a) (i32.const 1))) (i32.const 0)))))

(func $play (param $callback i32) (param $at i32) (param $length i32)
  (local $end i32) (local $times i32) (local $heap i32) (local $barred i32)
  (local.set $end (i32.add (local.get $at) (local.get $length)))
  (local.set $heap (global.get $heap))
  (local.set $barred (i32.or
    (select (i32.const 0x100) (i32.const 0) (i32.le_u (global.get $mobs) (i32.const 1)))
    (select (i32.const 0) (i32.const 0x200) (global.get $is_used))))
  (loop $steps
    (if (i32.gt_u (i32.add (local.get $at) (i32.const 16)) (local.get $end)) (then (return)))
    (if (i32.and (i32.eq (i32.load (local.get $at)) (local.get $callback))
                 (i32.eqz (i32.and (i32.load offset=4 (local.get $at)) (local.get $barred))))
      (then
        (local.set $times (i32.load offset=8 (local.get $at)))
        (loop $again
          (call $do (i32.load8_u offset=4 (local.get $at))
            (i32.add (local.get $at) (i32.const 16)) (i32.load offset=12 (local.get $at)))
          (global.set $heap (local.get $heap))
          (br_if $again (local.tee $times (i32.sub (local.get $times) (i32.const 1)))))))
    (local.set $at (i32.add (i32.add (local.get $at) (i32.const 16)) (i32.load offset=12 (local.get $at))))
    (br $steps)))

(func $finish (result i32)
  (if (global.get $spoilt_at) (then (i32.store (i32.sub (global.get $spoilt_at) (i32.const 4)) (global.get $spoilt))))
  (global.set $spoilt_at (i32.const 0))
  (global.set $heap (global.get $HEAP))
  (i32.const 0))

;; The opening script follows its length. Its callbacks are -1 for warming up and -2 for describing.
(func $open (param $callback i32)
  (call $play (local.get $callback) (i32.add (global.get $OPENING) (i32.const 4)) (i32.load (global.get $OPENING))))

(func (export "mobwright:brain/manifest@0.1.0#warm-up") (call $open (i32.const -1)))

(func (export "mobwright:brain/manifest@0.1.0#describe") (result i32)
  (call $open (i32.const -2))
  (memory.copy (i32.const 0) (global.get $MANIFEST) (i32.const 24))
  (call $finish))

;; A mob's script is the first thing that each callback reads.
(func
    (export "mobwright:brain/planner@0.1.0#plan")
    (export "mobwright:brain/nodes@0.1.0#propose")
    (export "mobwright:brain/actions@0.1.0#step")
    (export "mobwright:brain/predicates@0.1.0#test")
    (export "mobwright:brain/probes@0.1.0#probe")
    (export "mobwright:brain/hooks@0.1.0#run")
    (param $callback i32) (param i64) (param $mobs i32) (param i32 i32 i32 i32)
    (param $spans i32) (param i32) (param $scripts i32) (param i32) (result i32)
  (local $answers i32)
  (local.set $answers (i32.mul (local.get $mobs) (i32.and (local.get $callback) (i32.const 3))))
  (memory.fill (global.get $ANSWERS) (i32.const 0) (i32.shl (local.get $answers) (i32.const 2)))
  (global.set $mobs (local.get $mobs))
  (global.set $integers (i32.const 0))
  (global.set $numbers (i32.const 0))
  (global.set $bytes (i32.const 0))
  (global.set $row (i32.const 0))
  (loop $rows
    (call $play (local.get $callback)
      (i32.add (local.get $scripts) (i32.load offset=4 (local.get $spans))) (i32.load (local.get $spans)))
    (local.set $spans (i32.add (local.get $spans) (i32.const 8)))
    (global.set $row (i32.add (global.get $row) (i32.const 1)))
    (br_if $rows (i32.lt_u (global.get $row) (local.get $mobs))))
  (global.set $is_used (i32.const 1))
  (call $pair (i32.const 0) (global.get $ANSWERS) (local.get $answers))
  (call $pair (i32.const 8) (global.get $INTEGERS) (i32.shr_u (global.get $integers) (i32.const 3)))
  (call $pair (i32.const 16) (global.get $NUMBERS) (i32.shr_u (global.get $numbers) (i32.const 3)))
  (call $pair (i32.const 24) (global.get $BYTES) (global.get $bytes))
  (call $finish))

(func
    (export "cabi_post_mobwright:brain/planner@0.1.0#plan")
    (export "cabi_post_mobwright:brain/nodes@0.1.0#propose")
    (export "cabi_post_mobwright:brain/actions@0.1.0#step")
    (export "cabi_post_mobwright:brain/predicates@0.1.0#test")
    (export "cabi_post_mobwright:brain/probes@0.1.0#probe")
    (export "cabi_post_mobwright:brain/hooks@0.1.0#run")
    (export "cabi_post_mobwright:brain/migration@0.1.0#migrate")
    (param i32)
  (call $fail (global.get $in_post_return)))

;; The mobs' data is the script, and its callback is -3.
(func (export "mobwright:brain/migration@0.1.0#migrate")
    (param i32) (param $lengths i32) (param $mobs i32) (param $data i32) (param $size i32) (result i32)
  (call $play (i32.const -3) (local.get $data) (local.get $size))
  (i32.store (i32.const 0) (i32.const 0))
  (call $pair (i32.const 4) (local.get $lengths) (local.get $mobs))
  (call $pair (i32.const 12) (local.get $data) (local.get $size))
  (call $finish))

(func (export "cabi_realloc") (param i32 i32 i32) (param $size i32) (result i32)
  (call $fail (global.get $in_allocator))
  (select (global.get $in_allocator) (global.get $heap) (global.get $in_allocator))
  (global.set $heap (i32.and (i32.const -8) (i32.add (global.get $heap) (i32.add (local.get $size) (i32.const 7))))))
)
