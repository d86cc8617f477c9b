package com.acme;

import java.nio.ByteOrder;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import vendor.Tensor.Kind;

@SuppressWarnings("deprecation")
final class Session {
  static final class Shape {
    final long bytes;
    final ByteOrder order;

    Shape(long bytes, ByteOrder order) {
      this.bytes = bytes;
      this.order = order;
    }
  }

  // enumbridge: begin tables
  // enumbridge: end tables

  private static int askDriver(Kind kind) {
    return -kind.getNumber();
  }

  static String describe(Tables.OwnExtent extent) {
    return "about " + extent.ratio();
  }
}
