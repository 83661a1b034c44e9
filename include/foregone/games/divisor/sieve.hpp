// Lists the divisors of each number from one prime factor of each odd composite.
#pragma once

#include <foregone/engine/job.hpp>

namespace foregone::detail {

/// No number up to 10^7 has more than 448 divisors.
using divisor_list = uint32_t[448];

/// A part of a job: it uses `cells()` cells of the job's memory from `offset` on.
class factor_sieve {
public:
    constexpr factor_sieve(uint32_t offset, uint32_t last) : offset_(offset), last_(last) {}

    [[nodiscard]] constexpr uint32_t cells() const { return last_ / 2 + 1; }
    [[nodiscard]] constexpr bool done() const { return prime_ * prime_ > last_; }

    constexpr void advance(job_memory auto& memory, uint32_t& budget) {
        while (budget != 0 && !done()) {
            if (multiple_ <= last_ && memory[offset_ + prime_ / 2] == 0) {
                const uint32_t cell = offset_ + multiple_ / 2;
                const uint32_t room =
                    smaller(smaller(memory.room(cell), (last_ - multiple_) / 2 + 1), 1024 * prime_);
                const uint32_t prime = prime_;
                uint32_t* const out = memory.write(cell);
                uint32_t step = 0;
                for (; step < room; step += prime) {
                    out[step] = prime;
                }
                multiple_ += 2 * step;
                spend(budget, 32 + 3 * step / prime);
            } else {
                prime_ += 2;
                multiple_ = prime_ * prime_;
                spend(budget, 16);
            }
        }
    }

    /// Lists all divisors of n, 1 first and n last, and says how many.
    constexpr uint32_t list_divisors(const auto& memory, uint32_t n, uint32_t* const first) const {
        uint32_t* out = first;
        *out++ = 1;
        while (n != 1) {
            const uint32_t marked = n % 2 == 0 ? 2 : memory[offset_ + n / 2];
            const uint32_t prime = marked != 0 ? marked : n;
            // Each power of the prime multiplies the divisors that the last one added.
            for (const uint32_t* in = first; n % prime == 0; n /= prime) {
                for (const uint32_t* const end = out; in != end;) {
                    *out++ = *in++ * prime;
                }
            }
        }
        return static_cast<uint32_t>(out - first);
    }

private:
    uint32_t offset_;
    uint32_t last_;
    uint32_t prime_ = 3;
    uint32_t multiple_ = 9;
};

} // namespace foregone::detail
