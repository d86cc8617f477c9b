"""What an output contains, decided once for any language. `outline.Plan` is the way in."""
