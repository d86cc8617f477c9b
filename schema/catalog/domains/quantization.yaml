# How much of an operator is quantised.
enumbridge: 1
domains:
  quantization:
    none:
    all: {doc: "Weights and activations."}
