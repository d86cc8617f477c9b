# How far a graph is rewritten before it runs. Each level includes the ones above it.
enumbridge: 2
domains:
  optimization_level:
    none:
    basic: {doc: "Rewrites that hold on any device, such as constant folding."}
    extended: {doc: "Fusions for the chosen device."}
    layout: {doc: "Changes of data layout."}
    all:
