// A strategy made at run time from a solution, for a game that is too big for the compiler.
#pragma once

#include <foregone/engine/run_time.hpp>
#include <foregone/games/own/strategy/strategy.hpp>

namespace foregone {
namespace detail {

template <class Solution>
using walk_over = strategy_walk<typename Solution::game_type, decltype(store_of(declared<Solution>()))>;

template <class Given, class Space, class Game = typename unqualified<Given>::game_type>
class solved_strategy : public strategy_queries<solved_strategy<Given, Space>, Game> {
public:
    using solution_type = unqualified<Given>;

    solved_strategy(Given& solved, auto& running) : solution_(solved) {
        const auto walk = running.run(walk_over<solution_type>(store_of(*solution_)));
        auto built = running.run(walk.work.storing(walk.memory));
        size_ = walk.work.choices();
        shape_ = built.work.shape();
        words_ = built.memory;
        block_ = moved(built.block);
    }

    [[nodiscard]] uint32_t size() const { return size_; }
    [[nodiscard]] uint32_t bytes() const { return 8 * shape_.words(); }

    friend const solution_type& solution_behind(const solved_strategy& strategy) {
        return *strategy.solution_;
    }

private:
    friend strategy_queries<solved_strategy, Game>;

    const Game& game() const { return store_of(*solution_).game(); }

    uint32_t place_of(uint64_t position) const {
        return shape_.read(position, [this](uint32_t word) { return words_[word]; });
    }

    held<Given> solution_;
    uint32_t size_ = 0;
    retrieval_shape shape_;
    flat_memory<uint64_t> words_;
    typename Space::block block_{};
};

} // namespace detail

/// The run-time twin of `strategy<Game>`, as a `result` that lives in `buffer`. A named solution must outlive
/// it.
template <class Solution, workspace Workspace>
    requires detail::game_solution<Solution>
[[nodiscard]] auto strategy_of(Solution&& solved, Workspace&& buffer) {
    using namespace detail;
    if constexpr (admits_strategy<typename unqualified<Solution>::game_type>()) {
        auto running = driver_for(buffer);
        return result<solved_strategy<Solution, space_of<Workspace>>>{{solved, running},
                                                                      running.problem.cause};
    } else {
        return stand_in{};
    }
}

/// A buffer that is enough for `strategy_of`.
template <detail::game_solution Solution>
constexpr size_t strategy_bytes(const Solution& solved) {
    using namespace detail;
    const retrieval_builder<ignore_all> most({}, solved.size(), UINT32_MAX);
    return buffer_size(bytes_for(walk_over<Solution>(store_of(solved))) + 8 * most.cells() + 7);
}

FOREGONE_DETAIL_USAGE(strategy_of,
                      "the solution of a game, and a workspace: a named buffer, a span or allocating")

} // namespace foregone
