using System;
using Sdk;

foreach (var kind in Enum.GetValues<Kind>())
{
    Console.WriteLine($"name {(int)kind} {kind.ToString().ToLowerInvariant()}");
    Console.WriteLine($"width {(int)kind} {kind.Width()}");
    Console.WriteLine($"onnx {(int)kind} {KindExtensions.OnnxTypes[kind]}");
}
