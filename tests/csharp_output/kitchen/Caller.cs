using Kitchen.Vendor;

internal static class Caller
{
    // It runs before the generated tests do.
    [System.Runtime.CompilerServices.ModuleInitializer]
    internal static void PrintWhatTheyCannotCheck()
    {
        bool takesNull = TensorExtensions.TryFromNative(null, out _)
            || TensorExtensions.TryToNative(null, out _)
            || ShapeExtensions.TryFromNative(default, out _)
            || KindExtensions.TryFromValue(null, out _)
            || Kitchen.Mappings.TryOwnShapes(null, out _);
        System.Console.WriteLine($"bfloat16 is available: {DataType.Bfloat16.IsAvailable()}");
        System.Console.WriteLine($"null is taken: {takesNull}");
    }
}
