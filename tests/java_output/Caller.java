import com.acme.Dlpack;
import com.acme.Tables;
import java.util.EnumSet;
import java.util.concurrent.Callable;
import vendor.Hint;
import vendor.Tensor.Kind;

/** Prints what the drop-in in kitchen/ gives for inputs that its generated tests cannot make. */
public final class Caller {
  public static void main(String[] arguments) {
    show(() -> Tables.toCode(Kind.KIND_NEWER));
    show(() -> Tables.toKind(-1));
    show(() -> Tables.hints(EnumSet.of(Hint.FAST, Hint.NEWER)));
    show(() -> Dlpack.fromDlpack(new Tables.DlpackDataType.Value(2, 64, 1)));
    show(() -> Dlpack.fromDlpack(new Tables.DlpackDataType.Value(2, 32, 4)));
    show(() -> Tables.narrow(new Tables.OwnExtent(-1L, 0.5, -1)));
  }

  private static void show(Callable<Object> call) {
    try {
      System.out.println(call.call());
    } catch (Exception error) {
      System.out.println(error.getClass().getSimpleName() + ": " + error.getMessage());
    }
  }
}
