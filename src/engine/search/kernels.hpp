// The network's two inner loops, twice: in plain C++, which says what they do, and for processors
// with AVX2. Both give the very same numbers.
#pragma once

#include <algorithm>

#include "engine/search/network.hpp"

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace tictactoe::engine {

constexpr int trait_unit = 256;

/// Eight rows, whose products with one input are taken together.
using Eight = std::array<const std::int16_t*, 8>;

struct PlainKernel {
  /// Works out one side's traits of a cell, and puts them into the totals in place of the old.
  ///
  /// Squared clipped ReLU: the square lets a cell that is good in two directions count for more
  /// than two cells that are good in one.
  static void update(const Network& network, const Features& features, std::size_t side,
                     const std::int16_t* old, std::int16_t* fresh, std::int16_t* totals) {
    std::array<std::int16_t, trait_count> sums{};
    for (const Feature& feature : features) {
      const auto& row = network.features[feature[side]];
      for (std::size_t i = 0; i < trait_count; ++i)
        sums[i] = static_cast<std::int16_t>(sums[i] + row[i]);
    }
    for (std::int16_t& sum : sums) {
      const auto root =
          static_cast<std::int16_t>(4 * std::clamp<std::int16_t>(sum, 0, weight_unit));
      sum = static_cast<std::int16_t>((root * root + (1 << 15)) >> 16);
    }
    for (std::size_t i = 0; i < trait_count; ++i)
      totals[i] = static_cast<std::int16_t>(totals[i] + sums[i] - old[i]);
    std::ranges::copy(sums, fresh);
  }

  template <std::size_t size>
  static void dots(const Eight& rows, const std::array<std::int16_t, size>& input, int* products) {
    for (const std::int16_t* const row : rows) {
      int sum = 0;
      for (std::size_t i = 0; i < size; ++i) sum += row[i] * input[i];
      *products++ = sum;
    }
  }
};

#ifdef __x86_64__
// NOLINTBEGIN(portability-simd-intrinsics)
struct Avx2Kernel {
  static bool is_available() {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
  }

  [[gnu::target("avx2")]] static void update(const Network& network, const Features& features,
                                             std::size_t side, const std::int16_t* old,
                                             std::int16_t* fresh, std::int16_t* totals) {
#pragma GCC unroll 4
    for (std::size_t i = 0; i < trait_count; i += lanes) {
      __m256i sum = _mm256_setzero_si256();
#pragma GCC unroll 9
      for (const Feature& feature : features)
        sum = _mm256_add_epi16(sum, load(&network.features[feature[side]][i]));
      sum = _mm256_min_epi16(_mm256_max_epi16(sum, _mm256_setzero_si256()),
                             _mm256_set1_epi16(weight_unit));
      sum = _mm256_mulhrs_epi16(sum, _mm256_slli_epi16(sum, 3));
      store(totals + i, _mm256_add_epi16(load(totals + i), _mm256_sub_epi16(sum, load(old + i))));
      store(fresh + i, sum);
    }
  }

  template <std::size_t size>
  [[gnu::target("avx2")]] static void dots(const Eight& rows,
                                           const std::array<std::int16_t, size>& input,
                                           int* products) {
    const __m256i low = four_dots(rows.data(), input);
    const __m256i high = four_dots(&rows[4], input);
    store(products, _mm256_add_epi32(_mm256_permute2x128_si256(low, high, 0x20),
                                     _mm256_permute2x128_si256(low, high, 0x31)));
  }

  /// Compiles `work` a second time, with all that it calls.
  template <class Work>
  [[gnu::target("avx2,bmi,bmi2"), gnu::flatten]] static void run(Work work) {
    work(Avx2Kernel());
  }

 private:
  static constexpr std::size_t lanes = 16;

  [[gnu::target("avx2")]] static __m256i load(const void* from) {
    return _mm256_loadu_si256(static_cast<const __m256i*>(from));
  }
  [[gnu::target("avx2")]] static void store(void* to, __m256i numbers) {
    _mm256_storeu_si256(static_cast<__m256i*>(to), numbers);
  }

  /// In eight parts.
  template <std::size_t size>
  [[gnu::target("avx2")]] static __m256i dot(const std::int16_t* row,
                                             const std::array<std::int16_t, size>& input) {
    __m256i sum = _mm256_setzero_si256();
#pragma GCC unroll 8
    for (std::size_t i = 0; i < size; i += lanes)
      sum = _mm256_add_epi32(sum, _mm256_madd_epi16(load(row + i), load(&input[i])));
    return sum;
  }

  /// Each in two parts, one in either half.
  template <std::size_t size>
  [[gnu::target("avx2")]] static __m256i four_dots(const std::int16_t* const* rows,
                                                   const std::array<std::int16_t, size>& input) {
    return _mm256_hadd_epi32(_mm256_hadd_epi32(dot(rows[0], input), dot(rows[1], input)),
                             _mm256_hadd_epi32(dot(rows[2], input), dot(rows[3], input)));
  }
};
// NOLINTEND(portability-simd-intrinsics)
#endif

/// Calls `work` with the best kernel that this processor has.
template <class Work>
void with_kernel(Work work) {
#ifdef __x86_64__
  if (Avx2Kernel::is_available()) return Avx2Kernel::run(work);
#endif
  work(PlainKernel());
}

}  // namespace tictactoe::engine
