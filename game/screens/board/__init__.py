"""The checkers board as the screens draw it. It holds no rules of its own."""
