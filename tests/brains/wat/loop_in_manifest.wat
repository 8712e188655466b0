;; It never finishes describing itself.
(func $more_items (call $spin))
