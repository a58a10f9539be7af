"""Tables: opening, previewing and editing them, for this screen and the two learners."""
