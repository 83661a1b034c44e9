// The searches by their definitions, and plans followed through their cursors.
#pragma once

#include <foregone/search.hpp>
#include <support/catch.hpp>

#include <algorithm>
#include <map>
#include <tuple>
#include <vector>

namespace test {

using price_list = std::vector<std::uint64_t>;
inline constexpr std::uint64_t impossible = UINT64_MAX / 2;

/// Zeros, ties, wide gaps, and rising and falling runs.
inline price_list some_prices(seeded& random, std::uint32_t count) {
    const std::uint32_t style = random.between(0, 6);
    price_list prices(count, random.between(0, 3));
    for (std::uint64_t& price : prices) {
        price = style == 0   ? price
                : style == 1 ? random.between(0, 2)
                : style == 2 ? std::uint64_t{1} << random.between(0, 50)
                             : random.between(0, 100);
    }
    if (style == 3) {
        std::sort(prices.begin(), prices.end());
    } else if (style == 4) {
        std::sort(prices.rbegin(), prices.rend());
    }
    return prices;
}

inline std::uint64_t cubic_guess_cost(const price_list& prices, bool pay_last) {
    const std::size_t n = prices.size();
    std::vector<price_list> cost(n + 1, price_list(n + 1));
    for (std::size_t i = n; i-- != 0;) {
        cost[i][i + 1] = pay_last ? prices[i] : 0;
        for (std::size_t end = i + 2; end <= n; ++end) {
            cost[i][end] = impossible;
            for (std::size_t k = i; k != end; ++k) {
                cost[i][end] = std::min(cost[i][end], prices[k] + std::max(cost[i][k], cost[k + 1][end]));
            }
        }
    }
    return cost[0][n];
}

struct threshold_game {
    price_list pass;
    price_list fail;
    std::uint32_t max_fails;
    std::uint32_t max_probes;
    bool mirror;
    std::map<std::tuple<std::size_t, std::size_t, std::uint32_t, std::uint32_t>, std::uint64_t> known{};

    std::uint64_t cost() { return cost(0, pass.size(), max_fails, max_probes); }

    /// The levels from..end - 1, counting from 0, may yet pass or fail.
    std::uint64_t cost(std::size_t from, std::size_t end, std::uint32_t fails, std::uint32_t probes) {
        if (from == end || fails == 0 || probes == 0) {
            return from == end ? 0 : impossible;
        }
        const auto [entry, fresh] = known.try_emplace({from, end, fails, probes}, impossible);
        for (std::size_t k = from; fresh && k != end; ++k) {
            const auto passed =
                mirror ? cost(k + 1, end, fails, probes - 1) : cost(from, k, fails, probes - 1);
            const auto failed =
                mirror ? cost(from, k, fails - 1, probes - 1) : cost(k + 1, end, fails - 1, probes - 1);
            entry->second = std::min(entry->second, std::max(pass[k] + passed, fail[k] + failed));
        }
        return entry->second;
    }

    /// The most paid over every hidden level; `impossible` for a wrong level or a broken limit.
    template <class Plan>
    [[nodiscard]] std::uint64_t worst_of(const Plan& plan) const {
        std::uint64_t worst = 0;
        for (std::uint32_t hidden = 0; hidden <= pass.size(); ++hidden) {
            std::uint64_t paid = 0;
            auto at = plan.start();
            for (std::uint32_t fails = 0, probes = 0; !at.done() && fails < max_fails && probes < max_probes;
                 ++probes) {
                const bool passes = hidden != 0 && (mirror ? at.probe() <= hidden : at.probe() >= hidden);
                paid += (passes ? pass : fail).at(at.probe() - 1);
                fails += passes ? 0 : 1;
                passes ? at.passed() : at.failed();
            }
            worst = std::max(worst, at.done() && at.level().value_or(0) == hidden ? paid : impossible);
        }
        return worst;
    }
};

template <class Plan>
std::uint64_t worst_guessing(const Plan& plan, const price_list& prices, bool pay_last) {
    std::uint64_t worst = 0;
    for (std::uint64_t hidden = plan.first(); hidden <= plan.last(); ++hidden) {
        std::uint64_t paid = pay_last ? prices[hidden - plan.first()] : 0;
        for (auto at = plan.start(); at.guess() != hidden;) {
            paid += prices.at(at.guess() - plan.first());
            if (!(hidden > at.guess() ? at.higher() : at.lower()).has_value()) {
                return impossible;
            }
        }
        worst = std::max(worst, paid);
    }
    return worst;
}

template <class Rules>
auto solved(const Rules& rules) {
    return fg::solve(rules, fg::allocating).value();
}

template <class Rules>
fg::error refusal_of(const Rules& rules) {
    return fg::solve(rules, fg::allocating).error();
}

} // namespace test
