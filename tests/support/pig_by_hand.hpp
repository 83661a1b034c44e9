// A solver for Pig alone, which shares nothing with the library.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace test {

/// Value iteration in doubles, with no bounds: it stops when no chance moves by more than a tolerance.
class pig_by_hand {
public:
    explicit pig_by_hand(std::size_t target) : target_(target), chances_(target * target * target) {}

    /// Scores never fall, so each pair of them is settled by itself, the highest first.
    double pair_by_pair(double tolerance) {
        for (std::size_t own = target_; own-- != 0;) {
            for (std::size_t other = own + 1; other-- != 0;) {
                while (std::max(update(own, other), update(other, own)) > tolerance) {
                }
            }
        }
        return chances_[0];
    }

    double in_whole_sweeps(double tolerance) {
        for (double change = 1; change > tolerance;) {
            change = 0;
            for (std::size_t pair = target_ * target_; pair-- != 0;) {
                change = std::max(change, update(pair / target_, pair % target_));
            }
        }
        return chances_[0];
    }

    /// Once it is solved.
    [[nodiscard]] double chance(std::size_t own, std::size_t other, std::size_t turn) const {
        return chances_[(own * target_ + other) * target_ + turn];
    }

private:
    double update(std::size_t own, std::size_t other) {
        double* const row = &chances_[(own * target_ + other) * target_];
        const double* const replies = &chances_[(other * target_ + own) * target_];
        const std::size_t needed = target_ - own;
        double change = 0;
        for (std::size_t turn = needed; turn-- != 0;) {
            double sum = 1 - replies[0];
            for (std::size_t face = 6; face >= 2; --face) {
                sum += turn + face < needed ? row[turn + face] : 1;
            }
            const double best = std::max(sum / 6, turn == 0 ? 0 : 1 - replies[turn * target_]);
            change = std::max(change, std::abs(best - row[turn]));
            row[turn] = best;
        }
        return change;
    }

    std::size_t target_;
    std::vector<double> chances_;
};

} // namespace test
