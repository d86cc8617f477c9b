"""The values of constants, which are either sure or unknown."""
