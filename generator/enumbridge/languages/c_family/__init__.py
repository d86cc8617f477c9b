"""What the C and C++ back ends share."""
