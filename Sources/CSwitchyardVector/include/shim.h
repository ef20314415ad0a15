// The operations that Swift cannot name. They are written with Clang's vector types, which become SSE2 on x86-64 and NEON
// on arm64. Bit i of a mask stands for byte i of the sixteen.
#include <stdint.h>

#define SWITCHYARD_INLINE static inline __attribute__((always_inline))

SWITCHYARD_INLINE uintptr_t switchyard_select_if_zero(uint64_t test, uintptr_t first, uintptr_t second) {
    return __builtin_unpredictable(test == 0) ? first : second;
}

/// No instruction at all, but the optimiser knows nothing of the result.
SWITCHYARD_INLINE uint64_t switchyard_opaque(uint64_t value) {
    __asm__("" : "+r"(value));
    return value;
}

/// The memory of a `Workspace`. Swift cannot declare a local variable that is not initialised.
typedef struct {
    uint64_t words[304];
} switchyard_workspace;

SWITCHYARD_INLINE __attribute__((const)) switchyard_workspace switchyard_unwritten_workspace(void) {
    switchyard_workspace memory;
    return memory;
}

typedef uint8_t switchyard_bytes __attribute__((ext_vector_type(16)));

/// The smaller byte of each lane. Swift's `pointwiseMin` is a loop, which the optimiser does not always see through.
SWITCHYARD_INLINE switchyard_bytes switchyard_least(switchyard_bytes first, switchyard_bytes second) {
    return __builtin_elementwise_min(first, second);
}

/// The bytes that lie from `first` through `last`.
SWITCHYARD_INLINE uint16_t switchyard_mask(switchyard_bytes bytes, uint8_t first, uint8_t last) {
    typedef _Bool bits __attribute__((ext_vector_type(16)));
    uint16_t mask = __builtin_bit_cast(uint16_t, __builtin_convertvector(bytes - first <= (uint8_t)(last - first), bits));
    return __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? mask : __builtin_bitreverse16(mask);
}

/// The bytes that lie in any of their lane's four ranges. For each range the table holds the lanes' first values, and then
/// their last values minus their first.
SWITCHYARD_INLINE uint16_t switchyard_table_mask(switchyard_bytes bytes, const switchyard_bytes *_Nonnull table) {
    switchyard_bytes excess = 255;
    for (int i = 0; i < 4; i++) {
        excess = switchyard_least(excess, __builtin_elementwise_sub_sat(bytes - table[2 * i], table[2 * i + 1]));
    }
    return switchyard_mask(excess, 0, 0);
}

/// The first `count` bytes, and `filler` in place of the others. The count is at most sixteen.
SWITCHYARD_INLINE switchyard_bytes switchyard_fill(switchyard_bytes bytes, uint8_t count, uint8_t filler) {
    typedef int8_t signed_bytes __attribute__((ext_vector_type(16)));
    signed_bytes places = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    switchyard_bytes isKept = (switchyard_bytes)(places < (int8_t)count);
    return (bytes & isKept) | (filler & ~isKept);
}
