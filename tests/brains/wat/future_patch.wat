;; Built for a later contract of the same line, which may have functions that this host lacks.
;; replace: @0.1.0 => @0.1.99
