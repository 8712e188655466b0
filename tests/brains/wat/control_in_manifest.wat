;; A goal's name would clear the screen.
(func $more_items (call $item (text "goal") (text "\1b[2Jwin")))
