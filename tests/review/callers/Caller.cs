
// Uses the conformance library in ways that its generated tests do not. It is appended to them.
namespace Calling
{
    using Conformance;
    using Host = Conformance.Host;
    using Npu = Conformance.Npu;
    using Wire = Conformance.Wire;

    internal static class Caller
    {
        private static void Expect(bool holds, string what)
        {
            if (!holds) throw new System.Exception($"the caller gets another value: {what}");
        }

        [System.Runtime.CompilerServices.ModuleInitializer]
        internal static void Call()
        {
            Expect((int)Wire.Element.Float32 == 0 && (int)Wire.Element.Float16 == 1, "casts");
            Expect((int)Wire.Element.Int8 == 2 && (int)Wire.Packed.Int8 == 0, "casts");
            Expect((int)Wire.Packed.Uint8 == 1 && (int)Wire.Packed.Float16 == 2, "casts");
            Expect((int)Wire.Packed.Float32 == 3 && (int)Npu.Element.F32 == -1, "casts");
            Expect(Npu.Element.HalfV1.ToString() == "HalfV1", "names");
            Expect(Host.Element.Float.ToString() == "Float", "names");
            Expect((Host.Options.Half | Host.Options.CpuOnly).ToString() == "Half, CpuOnly", "sets");
            Expect((uint)(Npu.Options.NoCpu | Npu.Options.CpuOnly) == 3, "operator");
            Expect(Host.OptionsExtensions.All.Count == 4 && Npu.OptionsExtensions.All.Count == 3, "flags");
            Expect(!Npu.ElementExtensions.IsAvailable(Npu.Element.Bfloat16), "availability");

            OptionMeaning meaning = Host.Options.Half;
            Expect(Conversions.TryConvert(meaning, out Npu.Options _), "vocabulary");
            Expect(Conversions.TryConvert(Wire.Code.Int, out var same) && same == 0, "overloads");

            Expect(new Npu.Tensor(type: Npu.Element.F16).Priority == 3, "records");
            Expect(new Host.Tensor(element: Host.Element.Float).Scale == 0.5, "records");
            Expect(Mappings.TryForNpu(value: Host.Element.Float, result: out _), "named arguments");
            Expect(Mappings.Width(value: Host.Element.Float) == 4, "named arguments");
            Expect(Mappings.TryTraits(Wire.Element.Int8, out TraitsRow _), "rows");
            Expect(Mappings.OrText((Host.Element)55) == Wire.Element.String, "non-members");
        }
    }
}
