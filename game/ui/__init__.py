"""The page: components turn data into markup, and `browser` alone touches JavaScript."""
