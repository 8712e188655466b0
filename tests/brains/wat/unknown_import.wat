;; Wants something that no host of brains has.
(component
  (import "game:admin/console@1.0.0" (instance))
  (instance $manifest)
  (export "mobwright:brain/manifest@0.1.0" (instance $manifest)))
