# How a convolution or a pool works out the amount of padding.
enumbridge: 2
domains:
  padding:
    explicit: {doc: "The operator gives the amounts."}
    valid: {doc: "No padding."}
    same_upper: {doc: "The output is the input's size over the stride. An odd extra goes at the end."}
    same_lower: {doc: "The output is the input's size over the stride. An odd extra goes at the start."}
