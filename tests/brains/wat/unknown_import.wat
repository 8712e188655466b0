;; Wants the file system.
(component
  (import "wasi:filesystem/preopens@0.2.0" (instance))
  (instance $manifest)
  (export "mobwright:brain/manifest@0.1.0" (instance $manifest)))
