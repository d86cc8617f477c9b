# The sets of processors on which Core ML may run a model.
enumbridge: 2
domains:
  compute_units:
    cpu_only:
    cpu_and_gpu:
    cpu_and_neural_engine:
    all:
