// What the generated tests cannot say, checked on the package that the manual's spec gives.
using System;
using System.Diagnostics;
using Sdk;
using Sdk.Nnapi;
using Sdk.Npu;
using Sdk.Onnx;

internal static class Edges
{
    internal static void Check()
    {
        Trace.Assert(!PrecisionExtensions.TryFromValue((1L << 32) + 5, out _));
        Trace.Assert(!PrecisionExtensions.TryParse(null, out _) && !FlagsExtensions.TryParse(null, out _));
        Trace.Assert(FlagsExtensions.TryParse("USE_FP16 | CPU_ONLY", out _) && !FlagsExtensions.TryParse("USE_FP16|", out _));
        Trace.Assert(!DataTypeHostTypes.TryFromHostType(null, out _));
        foreach (int number in new[] { -1, 3, 999, int.MinValue })
        {
            Trace.Assert(!Conversions.TryConvert((Precision)number, out DataType _));
        }
        Trace.Assert(!Conversions.TryConvert(Flags.CpuOnly | Flags.CpuDisabled, out Flags _));

        Trace.Assert(!DataType.Double.TryGetByteSize(1L << 60, out _) && !DataType.Int8.TryGetByteSize(-1, out _));
        Trace.Assert(DataType.Double.TryGetByteSize((1L << 60) - 1, out long bytes) && bytes == long.MaxValue - 7);
        Trace.Assert(DataType.Int4.TryGetByteSize(long.MaxValue, out bytes) && bytes == 1L << 62);

        try
        {
            Sizes.WidthOf((Precision)99);
        }
        catch (ArgumentOutOfRangeException error)
        {
            Console.WriteLine(error.Message);
        }

        UseEveryKindOfMethod();
        long before = GC.GetAllocatedBytesForCurrentThread();
        UseEveryKindOfMethod();
        Trace.Assert(GC.GetAllocatedBytesForCurrentThread() == before);
    }

    private static void UseEveryKindOfMethod() => Trace.Assert(
        Conversions.TryConvert(DataType.Float, out Sdk.Dlpack.DataType packed)
        && Sdk.Dlpack.DataTypeExtensions.TryFromValue(Sdk.Dlpack.DataTypeExtensions.ToValue(packed), out _)
        && Mappings.TryForNpu(DataType.Int8, out var precision)
        && PrecisionExtensions.TryParse(precision.ToLabel(), out _)
        && precision.TryGetByteSize(7, out _)
        && new FlagsBuilder().WithUseFp16().TryBuild(out var flags)
        && Conversions.TryConvert(flags, out Flags _));
}
