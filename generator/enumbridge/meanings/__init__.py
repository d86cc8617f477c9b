"""What a name may mean, going by the catalog, the spec and the usual ways to write a type."""
