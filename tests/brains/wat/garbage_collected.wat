;; Allocates where the limiter does not look.
(type $cell (struct (field i32)))
(func $in_hook (drop (struct.new_default $cell)))
