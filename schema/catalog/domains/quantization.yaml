# How much of an operator is quantised.
enumbridge: 2
domains:
  quantization:
    none:
    all: {doc: "Weights and activations."}
