// Prints, for each way to convert, its best time for one call in ns and the bytes that it allocated.
using System;
using System.Diagnostics;
using System.Linq;
using System.Runtime.CompilerServices;
using Speed;
using Speed.Onnx;
using Speed.Torch;

var random = new Random(1);
var members = DataTypeExtensions.All.Where(member => ByHand.TryToTorch(member, out _)).ToArray();
var mixed = Enumerable.Range(0, 1 << 16).Select(_ => members[random.Next(members.Length)]).ToArray();
var same = mixed.Select(_ => DataType.Float).ToArray();

var ways = new (string Name, Func<DataType[], int> Sum)[]
{
    ("by_hand", Sum<HandWritten>),
    ("convert", Sum<Converted>),
    ("mapping", Sum<Mapped>),
};
if (ways.Select(way => way.Sum(mixed)).Distinct().Count() != 1) { throw new Exception("The answers differ."); }

foreach (var (inputName, inputs) in new[] { ("mixed", mixed), ("same", same) })
{
    var best = ways.Select(_ => double.MaxValue).ToArray();
    var bytes = new long[ways.Length];
    // The ways take turns, for long enough that the JIT has optimised all of them.
    for (var clock = Stopwatch.StartNew(); clock.Elapsed.TotalSeconds < 2;)
    {
        for (int i = 0; i < ways.Length; i++)
        {
            long allocated = GC.GetAllocatedBytesForCurrentThread(), start = Stopwatch.GetTimestamp();
            ways[i].Sum(inputs);
            best[i] = Math.Min(best[i], (Stopwatch.GetTimestamp() - start) * 1e9 / Stopwatch.Frequency / inputs.Length);
            bytes[i] = GC.GetAllocatedBytesForCurrentThread() - allocated;
        }
    }
    for (int i = 0; i < ways.Length; i++)
    {
        Console.WriteLine(FormattableString.Invariant($"{ways[i].Name} {inputName} {best[i]} {bytes[i]}"));
    }
}

// The JIT compiles this once for each struct, so no way pays for an indirect call.
[MethodImpl(MethodImplOptions.NoInlining)]
static int Sum<TWay>(DataType[] inputs) where TWay : struct, IWay
{
    int sum = 0;
    foreach (var input in inputs)
    {
        sum += default(TWay).Try(input, out var result) ? (int)result : -1;
    }
    return sum;
}

internal interface IWay
{
    bool Try(DataType value, out ScalarType result);
}

internal struct HandWritten : IWay
{
    public bool Try(DataType value, out ScalarType result) => ByHand.TryToTorch(value, out result);
}

internal struct Converted : IWay
{
    public bool Try(DataType value, out ScalarType result) => Conversions.TryConvert(value, out result);
}

internal struct Mapped : IWay
{
    public bool Try(DataType value, out ScalarType result) => Mappings.TryToTorch(value, out result);
}
