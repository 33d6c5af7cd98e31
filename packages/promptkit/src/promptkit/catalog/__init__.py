"""What is defined: sources, precedence, inheritance and the built-in definitions."""
