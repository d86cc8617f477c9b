// Stand-ins for a vendor's assembly, and the hand-written code that the specs name.
namespace Vendor
{
    public enum DataType : short
    {
        Float32 = 1,
        [System.Obsolete("Use Float32.")] Float16 = 2,
        @int = 5,
#if WITH_BF16
        Bfloat16 = 6,
#endif
        Text = 7,
        Count = 8,
    }

    public enum Kind { Zebra, Apple }

    [System.Flags]
    public enum Options { Fast = 1, Exact = 2, Last = int.MinValue }

    public enum Code : byte { Int, Float = 2 }

    public struct Packed
    {
        public Code code;
        public byte bits;
    }

    public struct Shape
    {
        public long[] dims;
        public DataType type;
        public sbyte unit;
    }

    public class Tensor
    {
        public string name = "";
        public Shape shape;
        public DataType[] also = { };
        public Options options;
        public System.IntPtr handle;
    }

    public sealed class Info
    {
        public Info(string name, int width) => (Name, Width) = (name, width);
        public string Name { get; }
        public int Width { get; }
    }

    public sealed class BadType : System.Exception
    {
        public BadType(int code, string message) : base($"{code}: {message}") { }
    }

    public static class ByHand
    {
        public static DataType Guess(string message) => message.Contains("DOUBLE") ? DataType.Float32 : DataType.Text;
        public static int Rank(Shape shape) => shape.dims.Length;
    }
}
