# What padding is filled with. The examples pad `a b c` by two on the right.
enumbridge: 2
domains:
  pad_fill:
    constant: {doc: "a b c 0 0"}
    edge: {doc: "a b c c c"}
    reflect: {doc: "a b c b a"}
    symmetric: {doc: "a b c c b"}
    wrap: {doc: "a b c a b"}
