// Users' games: compile time against a hand-written sweep, compiler memory, and run time against a
// hand-written solver. `tests/run benchmark game boards` stops after the first.
#include "measure.hpp"
#include "subjects/game_tangle.hpp"

#include <foregone/game.hpp>

#include <algorithm>
#include <numeric>
#include <vector>

namespace fg = foregone;

namespace {

/// Retrograde analysis over arrays of predecessors. A state is twice the remoteness, plus 1 for a win.
template <class Game>
std::vector<std::uint32_t> by_hand() {
    constexpr std::uint32_t size = Game::positions;
    std::vector<std::uint32_t> first(size + 2);
    std::vector<std::uint8_t> unrefuted(size);
    for (std::uint32_t from = 0; from != size; ++from) {
        Game::moves(from, [&](std::uint64_t to) {
            ++first[to + 2];
            ++unrefuted[from];
        });
    }
    std::partial_sum(first.begin(), first.end(), first.begin());
    std::vector<std::uint32_t> sources(first.back());
    std::vector<std::uint32_t> states(size, UINT32_MAX);
    std::vector<std::uint32_t> queue;
    queue.reserve(size);
    for (std::uint32_t from = 0; from != size; ++from) {
        Game::moves(from, [&](std::uint64_t to) { sources[first[to + 1]++] = from; });
        if (unrefuted[from] == 0) {
            states[from] = 0;
            queue.push_back(from);
        }
    }
    for (std::size_t next = 0; next != queue.size(); ++next) {
        const std::uint32_t state = states[queue[next]];
        for (std::uint32_t i = first[queue[next]]; i != first[queue[next] + 1]; ++i) {
            if (std::uint8_t& left = unrefuted[sources[i]]; left != 0 && (state % 2 == 0 || --left == 0)) {
                left = 0;
                states[sources[i]] = (state + 2) ^ 1U;
                queue.push_back(sources[i]);
            }
        }
    }
    return states;
}

template <std::uint32_t Positions>
bool run_times() {
    using game = test::tangle<Positions>;
    constexpr int batch = 10'000'000 / Positions;
    const double ours = benchmark::seconds(
        [] { benchmark::opaque(fg::solve(game{}, fg::allocating).value().outcome(0)); }, 3, batch);
    const double theirs = benchmark::seconds([] { benchmark::opaque(by_hand<game>()[0]); }, 3, batch);
    const fg::game_size size = fg::measure(game{}, fg::allocating).value();
    const double items = static_cast<double>(size.positions) + size.moves;
    std::printf(
        "%u positions: foregone / by hand = %.2f (%.3f s); for each position or move %.1f ns, %.1f bytes\n",
        Positions, ours / theirs, ours, ours / items * 1e9,
        static_cast<double>(size.workspace_bytes) / items);

    const auto solved = fg::solve(game{}, fg::allocating).value();
    std::uint32_t at = 0;
    const std::vector<std::uint32_t> states = by_hand<game>();
    return std::all_of(states.begin(), states.end(), [&](std::uint32_t state) {
        const fg::outcome result = solved.outcome(at);
        const std::uint32_t plies = solved.remoteness(at++);
        return state ==
               (result == fg::outcome::draw ? UINT32_MAX : 2 * plies + static_cast<std::uint32_t>(result));
    });
}

void compile_times(const std::string& compiler) {
    const std::string lifted = benchmark::limits_lifted(compiler);
    const std::array<std::pair<std::string, std::string>, 4> subjects{
        {{"game_boards_by_hand", lifted},
         {"game_boards_by_hand", lifted + " -DSTOP_EARLY"},
         {"game_boards", ""},
         {"game_boards", "-DGAME=tic_tac_toe"}}};
    // They take turns and their mean is taken: the best time of a short run gains most from a quiet spell.
    constexpr std::size_t rounds = 7;
    std::array<double, 4> mean{};
    for (std::size_t run = 0; run != rounds * mean.size(); ++run) {
        const auto& [subject, flags] = subjects[run % 4];
        mean[run % 4] += benchmark::compile(compiler, subject, flags, 1).seconds / rounds;
    }
    const auto [plain, tuned, every_board, legal_boards] = mean;
    std::printf("%s: every board / plain sweep = %.2f (%.2f s; sweep %.2f s); / tuned sweep = %.2f; legal "
                "boards with "
                "their index / plain sweep = %.2f\n",
                compiler.c_str(), every_board / plain, every_board, plain, every_board / tuned,
                legal_boards / plain);
}

void compiler_memory(const std::string& compiler) {
    const auto large = benchmark::compile(compiler, "game_large", "", 1);
    std::printf("%s: 100,000 positions solved and verified in %.0f MB (%.1f s)\n", compiler.c_str(),
                large.megabytes, large.seconds);
}

} // namespace

int main(int count, char** words) {
    for (const char* compiler : benchmark::compilers) {
        compile_times(compiler);
    }
    if (count > 1 && std::string(words[1]) == "boards") {
        return 0;
    }
    for (const char* compiler : benchmark::compilers) {
        compiler_memory(compiler);
    }
    if (!run_times<100'000>() || !run_times<1'000'000>() || !run_times<10'000'000>()) {
        std::puts("the two solvers disagree");
        return 1;
    }
}
