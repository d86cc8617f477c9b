import sdk.Kind;

class Main {
  public static void main(String[] arguments) {
    for (Kind kind : Kind.values()) {
      System.out.println("name " + kind.code + " " + kind.name().toLowerCase(java.util.Locale.ROOT));
      System.out.println("width " + kind.code + " " + kind.width());
      System.out.println("onnx " + kind.code + " " + kind.onnxType());
    }
  }
}
