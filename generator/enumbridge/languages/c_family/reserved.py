"""Words that C, C++, their library or CMake already use."""

from __future__ import annotations

from enumbridge.naming import word_set

BUILT_IN_TYPES = word_set(
    "bool char char8_t char16_t char32_t double float int long short signed unsigned void wchar_t"
)

# Those of C++, which a C header must avoid too. With them are the words that GNU dialects define
# as macros, and `std`, which generated code must reach.
KEYWORDS = BUILT_IN_TYPES | word_set(
    """alignas alignof and and_eq asm auto bitand bitor break case catch class co_await co_return
    co_yield compl concept const const_cast consteval constexpr constinit continue contract_assert
    decltype default defined delete do dynamic_cast else enum explicit export extern false final
    for friend goto i386 if inline linux mutable namespace new noexcept not not_eq nullptr operator
    or or_eq override private protected public register reinterpret_cast requires return sizeof
    static static_assert static_cast std struct switch template this thread_local throw true try
    typedef typeid typename typeof union unix using virtual volatile while xor xor_eq"""
)

# The ordinary words that C and POSIX declare in the global scope.
GLOBALS = word_set(
    """FILE abort abs access acos alarm alloca asin atan atexit atof atoi atol basename bcopy
    bsearch bzero calloc cbrt ceil clock close conj cos cosh daylight div dup erf exit exp fabs
    fclose fflush ffs floor fma fmax fmin fmod fopen fork fprintf fputs fread free fwrite gamma
    getc getchar getenv getline gets hypot index isalpha isdigit isinf isnan j0 j1 kill labs link
    log log10 log2 lseek main malloc memchr memcmp memcpy memmove memset mktemp modf nan nice open
    pause perror pipe pow printf pselect putc putchar putenv puts qsort raise rand random read
    realloc realpath remainder remove rename rewind rint round scanf select setenv signal sin sinh
    sleep snprintf sprintf sqrt srand stat stderr stdin stdout strcat strchr strcmp strcpy strdup
    strlen strstr sync system tan tanh time timespec timeval timezone tm tmpfile tolower toupper
    trunc uint ulong unlink ushort valloc wait write y0 y1"""
)

CMAKE_TARGETS = word_set(
    """ALL_BUILD INSTALL PACKAGE RUN_TESTS ZERO_CHECK all clean edit_cache help install
    list_install_components package package_source preinstall rebuild_cache test tests"""
)
