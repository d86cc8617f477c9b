import conformance.ElementMember;
import conformance.Mappings;
import conformance.OptionMember;
import conformance.host.Limits;
import conformance.host.Options;
import conformance.npu.Element;
import conformance.npu.Tensor;
import conformance.wire.Code;
import java.util.Optional;
import java.util.function.Function;

/** Uses the conformance library in ways that its generated tests do not. */
final class Caller {
  static int bitsOf(Code code) {
    return switch (code) {
      case INT, UINT -> 8;
      case FLOAT -> 32;
    };
  }

  public static void main(String[] arguments) {
    assert bitsOf(Code.valueOf("FLOAT")) == 32 && Element.HALF_V1.name().equals("HALF_V1");
    assert Options.HALF.union(Options.QUIET).value() == 3;
    assert Options.values().length == 4 && conformance.npu.Options.values().length == 3;
    assert !Element.BFLOAT16.isAvailable();

    OptionMember flags = Options.HALF;
    assert flags.meanings().contains(OptionMember.Meaning.HALF);
    assert conformance.host.Element.DOUBLE.meaning() == ElementMember.Meaning.FLOAT64;

    assert new Limits(1, 2, true, false).isHard() && Limits.of().high() == 9;
    assert Tensor.of(Element.F16).type() == Element.F16;
    assert conformance.host.Tensor.of(conformance.host.Element.FLOAT).scale() == 0.5;

    Function<conformance.host.Element, Optional<Element>> convert = Mappings::forNpu;
    Optional<Mappings.TraitsRow> row = Mappings.traits(conformance.wire.Element.INT8);
    assert convert.apply(conformance.host.Element.FLOAT).isPresent() && row.isPresent();
  }
}
