// Follows a plan to every hidden number or level, and adds up what each costs.
#pragma once

#include "prices/weights.hpp"

namespace cli {

/// A search as the user asked for it.
struct search_terms {
    price_table file{}; ///< empty without --prices
    search_weights weights{};
    bool least_mean = false;
    std::uint64_t count = 0;
    bool plain = false; ///< a guess from 1 at the price of its number: the case with methods of its own
    bool pay_last = false;
    bool mirrored = false;
    std::uint64_t max_fails = UINT64_MAX;
    std::uint64_t max_probes = UINT64_MAX;

    /// A cost in the file's units.
    [[nodiscard]] std::string amount(std::uint64_t cost) const {
        return decimal_text(std::to_string(cost), file.decimals);
    }

    /// Its label, on one line; the number itself if there are no labels.
    [[nodiscard]] std::string name_of(std::uint64_t number) const {
        return file.labels.empty() ? std::to_string(number) : on_one_line(file.labels[number - 1], ' ');
    }

    [[nodiscard]] std::uint64_t guess_price(std::uint64_t number) const {
        return file.pass.empty() ? number : file.pass[number - 1];
    }

    /// Of all numbers or levels, but not of "no level passes".
    [[nodiscard]] std::uint64_t total_weight() const {
        return std::reduce(weights.listed.begin(), weights.listed.end(), count * weights.unlisted);
    }

    [[nodiscard]] std::uint64_t probe_price(std::uint32_t level, bool passes) const {
        return file.pass.empty() ? 1 : (passes ? file.pass : file.fail)[level - 1];
    }
};

/// What a plan costs over all hidden numbers or levels.
struct survey {
    std::uint64_t total_weight = 0;
    std::uint64_t most_paid = 0;
    /// What is hidden when the most is paid. Where no level passes, it is count + 1, or 0 if mirrored.
    std::uint64_t dearest = 0;
    std::uint32_t most_fails = 0;
    std::uint32_t most_probes = 0;
    bool within_limits = true;
    // The sum may not fit 64 bits, so the mean is kept as mean_whole + mean_rest / total_weight.
    std::uint64_t mean_whole = 0;
    std::uint64_t mean_rest = 0;

    /// Weights other than 1 have passed the library's limit, so the product fits.
    void add_to_mean(std::uint64_t paid, std::uint64_t weight) {
        mean_whole += paid * weight / total_weight;
        mean_rest += paid * weight % total_weight;
    }

    /// Rounded to two more places than the prices have.
    [[nodiscard]] std::string mean(const price_table& file) const {
        // 200 times the rest may not fit 64 bits, so it is added up.
        std::uint64_t halves = mean_rest / total_weight * 200;
        for (std::uint64_t turn = 0, sum = 0; turn != 200; ++turn) {
            halves += (sum += mean_rest % total_weight) / total_weight;
            sum %= total_weight;
        }
        const std::uint64_t hundredths = (halves + 1) / 2;
        return decimal_text(std::to_string(mean_whole + hundredths / 100) +
                                std::to_string(100 + hundredths % 100).substr(1),
                            file.decimals + 2);
    }
};

/// Of equally dear numbers it names the first in preorder.
template <class Plan>
survey survey_guesses(const Plan& plan, const search_terms& terms) {
    survey found{.total_weight = terms.total_weight(), .dearest = plan.start().guess()};
    std::vector<std::pair<decltype(plan.start()), std::uint64_t>> open{{plan.start(), 0}};
    while (!open.empty()) {
        const auto [at, before] = open.back();
        open.pop_back();
        const std::uint32_t guess = at.guess();
        const std::uint64_t after = before + terms.guess_price(guess);
        const std::uint64_t paid = terms.pay_last ? after : before;
        found.add_to_mean(paid, terms.weights(guess));
        if (paid > found.most_paid) {
            found.most_paid = paid;
            found.dearest = guess;
        }
        if (auto above = at; above.higher().has_value()) {
            open.emplace_back(above, after);
        }
        if (auto below = at; below.lower().has_value()) {
            open.emplace_back(below, after);
        }
    }
    return found;
}

/// Of equally dear levels it names the lowest.
template <class Plan>
survey survey_probes(const Plan& plan, const search_terms& terms) {
    struct line_of_play {
        decltype(plan.start()) at;
        std::uint64_t paid = 0;
        std::uint32_t fails = 0;
        std::uint32_t probes = 0;
    };
    survey found{.total_weight = terms.total_weight() + terms.weights.none, .dearest = UINT32_MAX};
    std::vector<line_of_play> open{{plan.start()}};
    while (!open.empty()) {
        const line_of_play line = open.back();
        open.pop_back();
        if (line.at.done()) {
            const std::uint32_t level = line.at.level().value_or(terms.mirrored ? 0 : plan.last() + 1);
            if (line.paid > found.most_paid || (line.paid == found.most_paid && level < found.dearest)) {
                found.most_paid = line.paid;
                found.dearest = level;
            }
            found.add_to_mean(line.paid,
                              line.at.level().has_value() ? terms.weights(level) : terms.weights.none);
            found.most_fails = std::max(found.most_fails, line.fails);
            found.most_probes = std::max(found.most_probes, line.probes);
            continue;
        }
        found.within_limits =
            found.within_limits && line.fails < terms.max_fails && line.probes < terms.max_probes;
        // The failure is followed first, so no more lines are open than one line has failures.
        for (const bool passes : {true, false}) {
            line_of_play next{line.at, line.paid + terms.probe_price(line.at.probe(), passes),
                              line.fails + (passes ? 0U : 1U), line.probes + 1};
            passes ? next.at.passed() : next.at.failed();
            open.push_back(next);
        }
    }
    return found;
}

} // namespace cli
