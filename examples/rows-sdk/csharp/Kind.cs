using System;
using System.Collections.Generic;

namespace Sdk;

/// <summary>The type of a tensor's elements.</summary>
public enum Kind
{
    // enumbridge: begin Kind
    Float32 = 0,
    Float16 = 1,
    Int32 = 2,
    Int8 = 3,
    Uint8 = 4
    // enumbridge: end Kind
}

public static class KindExtensions
{
    public static readonly IReadOnlyDictionary<Kind, int> OnnxTypes = new Dictionary<Kind, int>
    {
        // enumbridge: begin to_onnx
        [Kind.Float32] = 1,
        [Kind.Float16] = 10,
        [Kind.Int32] = 6,
        [Kind.Int8] = 3,
        [Kind.Uint8] = 2,
        // enumbridge: end to_onnx
    };

    public static int Width(this Kind kind) => kind switch
    {
        // enumbridge: begin width
        Kind.Float32 => 4,
        Kind.Float16 => 2,
        Kind.Int32 => 4,
        Kind.Int8 => 1,
        Kind.Uint8 => 1,
        // enumbridge: end width
        _ => throw new ArgumentOutOfRangeException(nameof(kind)),
    };
}
