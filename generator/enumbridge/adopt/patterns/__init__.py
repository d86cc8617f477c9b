"""The words of a row, the forms that spell them, and where a region's marks go."""
