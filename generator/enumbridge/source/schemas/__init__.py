"""Protobuf and FlatBuffers schemas, read by their own compilers."""
