"""The C++17 back end."""
