;; Wants a function that its interface does not have.
(component
  (import "mobwright:brain/world@0.1.0" (instance (export "explode" (func))))
  (instance $manifest)
  (export "mobwright:brain/manifest@0.1.0" (instance $manifest)))
