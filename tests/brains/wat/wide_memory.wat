;; Has a 64-bit memory.
(component
  (core module (memory i64 1))
  (instance $manifest)
  (export "mobwright:brain/manifest@0.1.0" (instance $manifest)))
