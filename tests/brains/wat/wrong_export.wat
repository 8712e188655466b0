;; Its warm-up has a result.
;; replace: warm-up: func(); => warm-up: func() -> u32;
(func $warm_up (export "mobwright:brain/manifest@0.1.0#warm-up") (result i32) (i32.const 0))
