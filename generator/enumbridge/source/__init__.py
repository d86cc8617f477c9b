"""What a file of source code says: its enums and its tables. Nothing here knows a meaning."""
