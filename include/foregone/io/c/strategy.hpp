// Puts a strategy into a C header. C has no copy of the rules, so the header holds each move's label, and
// every orientation of a symmetric position: by retrieval, or if it is smaller as a column over all numbers.
#pragma once

#include <foregone/games/own/strategy/strategy.hpp>
#include <foregone/io/c/game.hpp>
#include <foregone/io/c/label_column.hpp>

#include <unordered_set>
#include <vector>

namespace foregone::detail {

/// The label that the strategy gives in each position that it can meet.
template <class Strategy, class Game = typename Strategy::game_type>
std::vector<keyed_value> labels_played(const Strategy& strategy, error& problem) {
    using rules = numbered<Game>;
    const Game& played = store_of(solution_behind(strategy)).game();
    std::vector<keyed_value> labels;
    std::unordered_set<uint64_t> met[2];
    std::vector<std::pair<number_of<Game>, bool>> waiting;
    const auto meet = [&](uint64_t position, bool own_turn) {
        if (met[own_turn].insert(position).second) {
            waiting.emplace_back(static_cast<number_of<Game>>(position), own_turn);
        }
    };
    meet(rules::start(played).number, true);
    meet(rules::start(played).number, false);
    while (!waiting.empty() && problem == error::none) {
        const auto [from, own_turn] = waiting.back();
        waiting.pop_back();
        if (!own_turn) {
            const auto reply = [&](const listed_move<Game>& each) { meet(each.to, !each.same_player); };
            problem = list_moves(played, from, reply) ? problem : error::move_out_of_range;
        } else if (const auto best = strategy.best_option(rules::numbering::decode(from)); best.has_value()) {
            labels.push_back({from, best.value().label});
            meet(rules::numbering::encode(best.value().move).number, best.value().again);
            problem = labels.size() > most_exported ? error::past_limit : label_problem(played, from).cause;
        } else if (best.error() != error::game_over) {
            problem = error::not_a_symmetry;
        }
    }
    return labels;
}

/// The same for one that answers everywhere, in increasing order.
template <class Strategy, class Game = typename Strategy::game_type>
std::vector<keyed_value> labels_everywhere(const Strategy& strategy, error& problem) {
    const auto& solved = solution_behind(strategy);
    const Game& played = store_of(solved).game();
    std::vector<keyed_value> labels;
    for (const uint64_t number : legal_positions(played, problem)) {
        const auto at = numbering_of<Game>::decode(number);
        if (const error cause = solved.best_label(at).error(); cause == error::none) {
            labels.push_back({number, strategy.best_label(at).value()});
            problem = either({problem}, label_problem(played, static_cast<number_of<Game>>(number))).cause;
        } else if (cause != error::game_over && cause != error::no_goal && problem == error::none) {
            problem = error::not_a_symmetry;
        }
    }
    return labels;
}

/// The twin of `scattered` and `retrieval_shape::read`.
inline constexpr const char* c_retrieval = R"(
static inline uint64_t $_scattered(uint64_t key) {
    key *= 0x9E3779B97F4A7C15ULL;
    return (key ^ key >> 32) * 0x9E3779B97F4A7C15ULL;
}

/* The label of a perfect move, wherever play that has followed these labels can lead and there is a move.
   It holds no positions, so elsewhere it gives any number below @labels@, which may be no legal move. */
static inline int32_t $_best_label(uint64_t position) {
    const uint64_t hash = $_scattered($_scattered(position) + @seed@), mixed = $_scattered(hash);
    const uint64_t subset = (mixed ^ mixed >> 32) | 1U;
    const uint32_t first = (uint32_t)((hash >> 32) * @starts@ >> 32);
    const unsigned shift = (unsigned)(first % 64U);
    uint32_t label = 0;
    for (uint32_t word = first / 64U * @bits@ + @bits@, left = @bits@; left != 0; --left) {
        uint64_t picked = $_words_get((@index@)--word) & subset << shift;
        if (shift != 0) picked ^= $_words_get((@index@)(word + @bits@)) & subset >> 1 >> (63U - shift);
        for (unsigned half = 32; half != 0; half /= 2U) picked ^= picked >> half;
        label = label * 2U + (uint32_t)(picked & 1U);
    }
    return (int32_t)label;
}
)";

template <class Layout, game_strategy Strategy>
void describe_in_c(c_header& header, const Strategy& strategy, Layout /*layout*/) {
    constexpr bool everywhere = numbered<typename Strategy::game_type>::answers_everywhere;
    std::vector<keyed_value> labels;
    if constexpr (everywhere) {
        labels = labels_everywhere(strategy, header.problem());
    } else {
        labels = labels_played(strategy, header.problem());
    }
    uint32_t largest = 1;
    for (const keyed_value& each : labels) {
        largest = larger(largest, each.value);
    }
    auto running = driver_for(allocating);
    running.problem = {header.problem()};
    const auto label = [&](uint32_t i) { return labels[i]; };
    const auto built =
        running.run(retrieval_builder(std::cref(label), static_cast<uint32_t>(labels.size()), largest));
    if ((header.problem() = running.problem.cause) != error::none) {
        return;
    }
    const retrieval_shape shape = built.work.shape();
    header.add_code({{"stored", labels.size()}}, "\n#define $_STORED @stored@\n");
    if constexpr (everywhere) {
        if (add_label_column(header, labels, uint64_t{8} * shape.words())) {
            return;
        }
    }
    add_values<packed>(header, "$_words", shape.words(), [&](uint32_t word) { return built.memory[word]; });
    c_fields fields{{"seed", shape.seed}, {"starts", 64 * shape.blocks - 63}, {"bits", shape.bits}};
    fields.insert(
        {{"index", c_index_type(shape.words())}, {"labels", std::to_string(uint64_t{1} << shape.bits)}});
    header.add_code(fields, c_retrieval);
}

} // namespace foregone::detail
