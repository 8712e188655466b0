;; A small, honest brain that strolls about. Every other file here but unruly.wat is laid over it by
;; tests/src/assemble.rs, unless it is a whole component:
;; - a func or memory replaces the one of the same name here;
;; - a `text` form becomes the address and length of its string;
;; - a comment line that starts `replace:` edits both the WAT and the WIT.
;; The functions named $in_... run only for a mob that has the key `trick`; $told tests its value.

(import "mobwright:brain/blackboard@0.1.0" "get" (func $get (param i32 i32 i32 i32)))
(import "mobwright:brain/blackboard@0.1.0" "set" (func $set (param i32 i32 i32 i32 i64 i64 f64 i32 i32)))
(import "mobwright:brain/world@0.1.0" "block" (func $block (param i32 f64 f64 f64 i32)))
(import "mobwright:brain/world@0.1.0" "light" (func $light (param i32 f64 f64 f64 i32)))
(import "mobwright:brain/world@0.1.0" "can-see" (func $can_see (param i32 f64 f64 f64 f64 f64 f64) (result i32)))
(import "mobwright:brain/world@0.1.0" "ray" (func $ray (param i32 f64 f64 f64 f64 f64 f64 i32)))
(import "mobwright:brain/world@0.1.0" "can-strike" (func $can_strike (param i32 i64) (result i32)))
(import "mobwright:brain/world@0.1.0" "nearby" (func $nearby (param i32 f64 i32 i32 i32 i32)))
(import "mobwright:brain/world@0.1.0" "inspect" (func $inspect (param i32 i64 i32 i32 i32)))
(import "mobwright:brain/log@0.1.0" "write" (func $write (param i32 i32 i32 i32)))
(import "mobwright:brain/log@0.1.0" "panicked" (func $panicked (param i32 i32)))

(memory $memory (export "memory") 16)

;; An export's result is at 0, an import's at $RESULT, and strings from 0x400.
(global $RESULT i32 (i32.const 0x100))
(global $ITEMS i32 (i32.const 0x4000))
(global $ANSWERS i32 (i32.const 0x20000))
(global $NUMBERS i32 (i32.const 0x40000))
(global $BYTES i32 (i32.const 0x50000))
(global $ZEROS i32 (i32.const 0x70000))
(global $HEAP i32 (i32.const 0x90000))
(global $next_property (mut i32) (i32.const 0x8000))
(global $integers_at (mut i32) (i32.const 0x21000))
(global $allocated (mut i32) (i32.const 0))

;; How many there are of each so far.
(global $items (mut i32) (i32.const 0))
(global $answers (mut i32) (i32.const 0))
(global $integers (mut i32) (i32.const 0))
(global $numbers (mut i32) (i32.const 0))
(global $bytes (mut i32) (i32.const 0))

;; The batch, and the mob being answered.
(global $tick (mut i64) (i64.const 0))
(global $mobs (mut i32) (i32.const 0))
(global $row (mut i32) (i32.const 0))
(global $trick (mut i32) (i32.const 0))
(global $trick_length (mut i32) (i32.const 0))

;; What the other files replace.

(func $at_warm_up)
(func $more_items)
(func $before_batch)
(func $in_probe)
(func $in_planner (call $plan_to_roam))
(func $in_hook)
(func $in_node)
(func $after_return)
(func $on_allocation (param $alignment i32) (param $size i32))
(func $migrate (param $lengths i32) (param $mobs i32) (param $bytes i32) (param $size i32))

;; Helpers.

(func $spin (loop $again (br $again)))

(func $pair (param $at i32) (param $first i32) (param $second i32)
  (i32.store (local.get $at) (local.get $first))
  (i32.store offset=4 (local.get $at) (local.get $second)))

(func $told (param $word i32) (param $length i32) (result i32)
  (if (i32.ne (local.get $length) (global.get $trick_length)) (then (return (i32.const 0))))
  (loop $letters
    (local.set $length (i32.sub (local.get $length) (i32.const 1)))
    (if (i32.ne (i32.load8_u (i32.add (local.get $word) (local.get $length)))
                (i32.load8_u (i32.add (global.get $trick) (local.get $length))))
      (then (return (i32.const 0))))
    (br_if $letters (local.get $length)))
  (i32.const 1))

;; A name of three letters, different for each number below 4,096.
(func $name (param $number i32) (result i32 i32)
  (i32.store (i32.const 0x200) (i32.add (i32.const 0x616161) (i32.or (i32.or
    (i32.and (local.get $number) (i32.const 0xf))
    (i32.shl (i32.and (local.get $number) (i32.const 0xf0)) (i32.const 4)))
    (i32.shl (i32.and (local.get $number) (i32.const 0xf00)) (i32.const 8)))))
  (i32.const 0x200) (i32.const 3))

;; The integer or handle under a key.
(func $read (param $key i32) (param $length i32) (result i64)
  (call $get (global.get $row) (local.get $key) (local.get $length) (global.get $RESULT))
  (i64.load offset=16 (global.get $RESULT)))

;; $case is the value's case in the WIT: 1 integer, 2 number, 3 text, 4 position, 5 entity, 6 bytes.
(func $put (param $key i32) (param $length i32) (param $case i32) (param $first i64) (param $second i64)
  (call $set (global.get $row) (local.get $key) (local.get $length)
    (local.get $case) (local.get $first) (local.get $second) (f64.const 0) (i32.const 0) (i32.const 0)))

(func $put_zeros (param $key i32) (param $length i32) (param $size i64)
  (call $put (local.get $key) (local.get $length)
    (i32.const 6) (i64.extend_i32_u (global.get $ZEROS)) (local.get $size)))

(func $target_the_victim
  (call $put (text "target") (i32.const 5) (call $read (text "victim")) (i64.const 0)))

(func $log (param $line i32) (param $length i32)
  (call $write (global.get $row) (i32.const 2) (local.get $line) (local.get $length)))

;; The manifest.

(func $last_item (result i32)
  (i32.add (global.get $ITEMS) (i32.mul (i32.sub (global.get $items) (i32.const 1)) (i32.const 24))))

(func $item (param $section i32) (param $section_length i32) (param $name i32) (param $length i32)
  (global.set $items (i32.add (global.get $items) (i32.const 1)))
  (call $pair (call $last_item) (local.get $section) (local.get $section_length))
  (call $pair (i32.add (call $last_item) (i32.const 8)) (local.get $name) (local.get $length))
  (call $pair (i32.add (call $last_item) (i32.const 16)) (global.get $next_property) (i32.const 0)))

;; Adds a property to the last item, and returns where its value goes.
(func $property (param $key i32) (param $length i32) (param $case i32) (result i32)
  (i32.store offset=20 (call $last_item) (i32.add (i32.load offset=20 (call $last_item)) (i32.const 1)))
  (call $pair (global.get $next_property) (local.get $key) (local.get $length))
  (i32.store offset=8 (global.get $next_property) (local.get $case))
  (global.set $next_property (i32.add (global.get $next_property) (i32.const 40)))
  (i32.sub (global.get $next_property) (i32.const 24)))

(func $with_text (param $key i32) (param $key_length i32) (param $text i32) (param $length i32)
  (call $pair (call $property (local.get $key) (local.get $key_length) (i32.const 3))
    (local.get $text) (local.get $length)))

(func $with (param $key i32) (param $length i32) (param $number f64)
  (f64.store (call $property (local.get $key) (local.get $length) (i32.const 2)) (local.get $number)))

(func $typed (param i32 i32 i32 i32) (param $type i32) (param $length i32)
  (call $item (local.get 0) (local.get 1) (local.get 2) (local.get 3))
  (call $with_text (text "type") (local.get $type) (local.get $length)))

(func $calls (param $callback f64)
  (call $with (text "callback") (local.get $callback))
  (call $with_text (text "reads") (text "trick")))

(func $tree
  (call $typed (text "node") (text "root") (text "selector"))
  (call $with (text "child") (f64.const 1))
  (call $with (text "child") (f64.const 2))
  (call $typed (text "node") (text "") (text "action"))
  (call $with_text (text "action") (text "stroll"))
  (call $typed (text "node") (text "choose") (text "custom"))
  (call $calls (f64.const 3)))

(func $describe (export "mobwright:brain/manifest@0.1.0#describe") (result i32)
  (call $typed (text "key") (text "trick") (text "text"))
  (call $typed (text "key") (text "stamp") (text "number"))
  (call $typed (text "key") (text "place") (text "position"))
  (call $typed (text "key") (text "victim") (text "entity"))
  (call $typed (text "key") (text "note") (text "text"))
  (call $item (text "goal") (text "roam"))
  (call $item (text "goal") (text "rest"))
  (call $item (text "probe") (text "alarm"))
  (call $calls (f64.const 0))
  (call $item (text "planner") (text ""))
  (call $calls (f64.const 1))
  (call $item (text "hook") (text "chores"))
  (call $calls (f64.const 2))
  (call $typed (text "action") (text "stroll") (text "wander"))
  (call $with (text "radius") (f64.const 4))
  (call $with (text "duration") (f64.const 7))
  (call $tree)
  (call $more_items)
  (call $pair (i32.const 0) (text "template"))
  (call $pair (i32.const 8) (text "1"))
  (call $pair (i32.const 16) (global.get $ITEMS) (global.get $items))
  (i32.const 0))

(func $warm_up (export "mobwright:brain/manifest@0.1.0#warm-up") (call $at_warm_up))

;; The reply.

(func $answer (param $column i32) (param $value i32)
  (i32.store
    (i32.add (global.get $ANSWERS)
      (i32.shl (i32.add (i32.mul (local.get $column) (global.get $mobs)) (global.get $row)) (i32.const 2)))
    (local.get $value)))

(func $integer (param $value i64)
  (i64.store (i32.add (global.get $integers_at) (i32.shl (global.get $integers) (i32.const 3))) (local.get $value))
  (global.set $integers (i32.add (global.get $integers) (i32.const 1))))

(func $number (param $value f64)
  (f64.store (i32.add (global.get $NUMBERS) (i32.shl (global.get $numbers) (i32.const 3))) (local.get $value))
  (global.set $numbers (i32.add (global.get $numbers) (i32.const 1))))

(func $string (param $from i32) (param $length i32)
  (call $integer (i64.extend_i32_u (local.get $length)))
  (memory.copy (i32.add (global.get $BYTES) (global.get $bytes)) (local.get $from) (local.get $length))
  (global.set $bytes (i32.add (global.get $bytes) (local.get $length))))

(func $effect (param $verb i64)
  (call $integer (i64.extend_i32_u (global.get $row)))
  (call $integer (local.get $verb)))

;; The value comes next. The keys are 0 trick, 1 stamp, 2 place, 3 victim and 4 note.
(func $set_key (param $key i64)
  (call $effect (i64.const 1))
  (call $integer (local.get $key))
  (call $integer (i64.const 0)))

(func $stamp (param $value f64)
  (call $set_key (i64.const 1))
  (call $number (local.get $value)))

(func $cooldown (param $name i32) (param $length i32)
  (call $effect (i64.const 3))
  (call $string (local.get $name) (local.get $length))
  (call $integer (i64.const 1000)))

(func $store_data (param $from i32) (param $length i32)
  (call $effect (i64.const 5))
  (call $string (local.get $from) (local.get $length)))

;; A plan that expires at once, so that the planner is asked on every tick.
(func $plan (param $goal i64) (param $score f64) (param $urgency i64) (param $target i64) (param $x f64)
    (param $reason i32) (param $length i32)
  (call $effect (i64.const 6))
  (call $integer (local.get $goal))
  (call $number (local.get $score))
  (call $integer (local.get $urgency))
  (call $integer (i64.const 0))
  (call $integer (i64.const 1))
  (call $integer (i64.const 1))
  (call $integer (local.get $target))
  (call $integer (i64.const 1))
  (call $number (local.get $x))
  (call $number (f64.const 1))
  (call $number (f64.const 1))
  (call $string (local.get $reason) (local.get $length)))

(func $plan_to_roam
  (call $plan (i64.const 0) (f64.const 1) (i64.const 1) (i64.const 0) (f64.const 1) (text "nothing to do")))

(func $one_mob (param $callback i32)
  (if (i32.eqz (global.get $trick_length))
    (then (if (i32.eq (local.get $callback) (i32.const 1)) (then (call $plan_to_roam))) (return)))
  (if (i32.eq (local.get $callback) (i32.const 0)) (then (call $in_probe)))
  (if (i32.eq (local.get $callback) (i32.const 1)) (then (call $in_planner)))
  (if (i32.eq (local.get $callback) (i32.const 2)) (then (call $in_hook)))
  (if (i32.eq (local.get $callback) (i32.const 3)) (then (call $in_node))))

(func $callback
    (export "mobwright:brain/probes@0.1.0#probe")
    (export "mobwright:brain/planner@0.1.0#plan")
    (export "mobwright:brain/hooks@0.1.0#run")
    (export "mobwright:brain/nodes@0.1.0#propose")
    (param $callback i32) (param $tick i64) (param $mobs i32) (param i32 i32 i32 i32)
    (param $spans i32) (param i32) (param $tricks i32) (param i32) (result i32)
  (global.set $tick (local.get $tick))
  (global.set $mobs (local.get $mobs))
  ;; A probe has one column of answers, and a node three.
  (global.set $answers (i32.mul (local.get $mobs)
    (select (i32.const 3) (i32.eqz (local.get $callback)) (i32.eq (local.get $callback) (i32.const 3)))))
  (memory.fill (global.get $ANSWERS) (i32.const 0) (i32.shl (global.get $answers) (i32.const 2)))
  (global.set $integers (i32.const 0))
  (global.set $numbers (i32.const 0))
  (global.set $bytes (i32.const 0))
  (global.set $row (i32.const 0))
  (call $before_batch)
  (loop $rows
    (global.set $trick_length (i32.load (local.get $spans)))
    (global.set $trick (i32.add (local.get $tricks) (i32.load offset=4 (local.get $spans))))
    (call $one_mob (local.get $callback))
    (local.set $spans (i32.add (local.get $spans) (i32.const 8)))
    (global.set $row (i32.add (global.get $row) (i32.const 1)))
    (br_if $rows (i32.lt_u (global.get $row) (local.get $mobs))))
  (call $pair (i32.const 0) (global.get $ANSWERS) (global.get $answers))
  (call $pair (i32.const 8) (global.get $integers_at) (global.get $integers))
  (call $pair (i32.const 16) (global.get $NUMBERS) (global.get $numbers))
  (call $pair (i32.const 24) (global.get $BYTES) (global.get $bytes))
  (i32.const 0))

(func $post_return (export "cabi_post_mobwright:brain/hooks@0.1.0#run") (param i32)
  (call $after_return))

(func $keep_data (export "mobwright:brain/migration@0.1.0#migrate")
    (param i32) (param $lengths i32) (param $mobs i32) (param $bytes i32) (param $size i32) (result i32)
  (i32.store (i32.const 0) (i32.const 0))
  (call $pair (i32.const 4) (local.get $lengths) (local.get $mobs))
  (call $pair (i32.const 12) (local.get $bytes) (local.get $size))
  (call $migrate (local.get $lengths) (local.get $mobs) (local.get $bytes) (local.get $size))
  (i32.const 0))

;; Nothing is kept from one call to the next, so the heap just goes round.
(func $allocate (export "cabi_realloc") (param i32 i32) (param $alignment i32) (param $size i32) (result i32)
  (call $on_allocation (local.get $alignment) (local.get $size))
  (i32.add (global.get $HEAP) (global.get $allocated))
  (global.set $allocated (i32.and (i32.const 0x3fff8)
    (i32.add (global.get $allocated) (i32.add (local.get $size) (i32.const 7))))))
