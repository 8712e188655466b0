;; Uses an instruction whose result depends on the processor.
(func $unsteady (param v128) (result v128) (i32x4.relaxed_trunc_f32x4_s (local.get 0)))
