"""Test vectors: a literal input, and its literal result or refusal. See `suite`."""
