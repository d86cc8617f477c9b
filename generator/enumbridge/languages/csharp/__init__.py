"""The C# back end: a .NET Standard project, or one file for the user's own."""
