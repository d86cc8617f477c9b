"""The TypeScript back end: an ES module package, one module, or a drop-in."""
