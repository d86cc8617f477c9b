# Orders of a tensor's dimensions in memory.
enumbridge: 2
domains:
  layout:
    none: {doc: "No arrangement is given."}
    nd: {doc: "Any number of dimensions, none of them special."}
    nchw: {doc: "Channels first."}
    nhwc: {doc: "Channels last, with two spatial dimensions."}
    ndhwc: {doc: "Channels last, with three spatial dimensions."}
    nc4hw4: {doc: "MNN's channel blocks. The back end chooses their width and where the batch goes."}
