namespace App
{
    public enum Element { Float32 = 1, Float16, Int8 }

    public static class Elements
    {
        // enumbridge: begin tables
        // enumbridge: end tables
    }
}
