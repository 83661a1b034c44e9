// The compiler's built-ins and attributes. Those in hot loops are macros: a call costs constexpr steps.
#pragma once

// Unlike #error, a missing file ends the compilation, so hundreds of syntax errors do not follow.
#if __cplusplus < 202002L
#include "foregone: this library needs C++20; compile with -std=c++20 or later"
#elif __SIZEOF_INT__ < 2
#include "foregone: this library needs an int of 16 bits or more; compile without -mint8"
#endif

#include <stddef.h>
#include <stdint.h>

// avr-libc 2.0 hides these standard macros from C++, and it may have been included already.
#ifndef UINT32_MAX
#define INT8_MAX __INT8_MAX__
#define INT16_MAX __INT16_MAX__
#define INT32_MAX __INT32_MAX__
#define INT64_MAX __INT64_MAX__
#define UINT8_MAX __UINT8_MAX__
#define UINT16_MAX __UINT16_MAX__
#define UINT32_MAX __UINT32_MAX__
#define UINT64_MAX __UINT64_MAX__
#define SIZE_MAX __SIZE_MAX__
#define INT32_MIN (-INT32_MAX - 1)
#define INT64_MIN (-INT64_MAX - 1)
#endif

#define FOREGONE_DETAIL_COMPILING __builtin_is_constant_evaluated()
#define FOREGONE_DETAIL_INLINE [[gnu::always_inline]]
#define FOREGONE_DETAIL_INLINE_LAMBDA __attribute__((always_inline))
#define FOREGONE_DETAIL_BIT_CAST(Type, value) __builtin_bit_cast(Type, value)
#define FOREGONE_DETAIL_UNROLL _Pragma("GCC unroll 8")
#define FOREGONE_DETAIL_COUNT_BITS(bits) static_cast<uint32_t>(__builtin_popcountll(bits))
#define FOREGONE_DETAIL_LOWEST_BIT(bits)                                                                     \
    static_cast<unsigned>(sizeof(bits) <= sizeof(long) ? __builtin_ctzl(static_cast<unsigned long>(bits))    \
                                                       : __builtin_ctzll(bits))

// Around calls that pass an index to a user's parameter, which is known to hold it.
#define FOREGONE_DETAIL_BEGIN_USER_CALLS                                                                     \
    _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic ignored \"-Wconversion\"")                        \
        _Pragma("GCC diagnostic ignored \"-Wsign-conversion\"")                                              \
            _Pragma("GCC diagnostic ignored \"-Wfloat-conversion\"")
#define FOREGONE_DETAIL_END_USER_CALLS _Pragma("GCC diagnostic pop")

// Around the includes of a public header: GCC takes a local of a generic lambda to shadow a user's later
// global.
#ifdef __clang__
#define FOREGONE_DETAIL_BEGIN_HEADERS
#define FOREGONE_DETAIL_END_HEADERS
#else
#define FOREGONE_DETAIL_BEGIN_HEADERS                                                                        \
    _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic ignored \"-Wshadow\"")
#define FOREGONE_DETAIL_END_HEADERS _Pragma("GCC diagnostic pop")
#endif

namespace foregone::detail {

struct packing_probe {
    uint64_t member;
};
template <class Probe>
concept members_bind = requires(Probe probe, void (&take)(uint64_t&)) { take(probe.member); };
static_assert(members_bind<packing_probe>,
              "foregone: with -fpack-struct GCC cannot pass a member by reference; "
              "use -fpack-struct=1, or mark your own structs [[gnu::packed]]");

/// Endless instantiation is the one error that ends a compilation, so no false ones follow the one above.
template <bool Sound, unsigned Depth = 0>
struct stop_for_fpack_struct : stop_for_fpack_struct<Sound, Depth + 1> {};
template <>
struct stop_for_fpack_struct<true> {};
static_assert(__is_empty(stop_for_fpack_struct<members_bind<packing_probe>>));

/// GCC allows one constant evaluation about three times the work that Clang does.
#ifdef __clang__
inline constexpr uint32_t evaluation_allowance = 1;
#else
inline constexpr uint32_t evaluation_allowance = 3;
#endif

/// The first bit of a byte, where a bit-field would begin. Clang casts nothing that has one in a constant.
struct byte_probe {
#ifdef __clang__
    unsigned char low;
#else
    unsigned char low : 1;
#endif
};

/// On GCC, false if `call` is not a constant or passes the limit on operations; the evaluation goes on, and
/// what the call did until then stands. The first test ends GCC's early, tentative evaluation of a constant.
#define FOREGONE_DETAIL_ATTEMPT(call) (FOREGONE_DETAIL_COMPILING && __builtin_constant_p(call))
inline constexpr bool can_attempt = [] {
    int left = 2;
    const auto step = [&left] { return 1 / --left; };
    return evaluation_allowance != 1 && FOREGONE_DETAIL_ATTEMPT(step()) && !FOREGONE_DETAIL_ATTEMPT(step()) &&
           left == 0;
}();

/// Bits needed to write `value`; 0 for 0.
constexpr unsigned bit_width(uint64_t value) {
    return value == 0 ? 0U : 64U - static_cast<unsigned>(__builtin_clzll(value));
}

constexpr bool has_odd_parity(uint32_t bits) {
    return __builtin_parityl(bits) != 0;
}
[[noreturn]] inline void trap() {
    __builtin_trap();
}
inline void prefetch(const void* address) {
    __builtin_prefetch(address);
}
inline void* allocate_zeroed(size_t bytes) {
    return __builtin_calloc(bytes, 1);
}
inline void* reallocate(void* block, size_t bytes) {
    return __builtin_realloc(block, bytes);
}
inline void deallocate(void* block) {
    __builtin_free(block);
}
inline void set_to_zero(void* block, size_t bytes) {
    __builtin_memset(block, 0, bytes);
}

} // namespace foregone::detail
