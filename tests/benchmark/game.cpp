// Users' games. `tests/run benchmark game PART` runs one part:
//   boards           compile time against a hand-written sweep
//   large [COMPILER] the compiler's time and memory, with a start and without
//   run              run time against hand-written solvers, and memory
#include "measure.hpp"
#include "subjects/game_tangle.hpp"

#include <foregone/game.hpp>
#include <games/connect_four.hpp>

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

using connect_four = games::connect_four<5, 4>;

/// The same with its positions spread over 49 bits, so that only hashing can find them.
struct wide_connect_four {
    using position = std::uint64_t;
    static constexpr position start = connect_four::start << 24U;

    static void moves(position from, auto&& visit) {
        connect_four::moves(from >> 24U, [&](position to, fg::label column) { visit(to << 24U, column); });
    }

    static fg::outcome ending(position at) { return connect_four::ending(at >> 24U); }
};

/// Recursion with a byte for each number: 128 for a draw, and further from it the sooner the game ends.
int search_by_hand(std::vector<std::uint8_t>& known, std::uint64_t at) {
    if (known[at] == 0) {
        int best = 0;
        connect_four::moves(at, [&](std::uint64_t to, fg::label /*column*/) {
            const int later = search_by_hand(known, to);
            best = std::max(best, later == 128 ? 128 : later < 128 ? 255 - later : 257 - later);
        });
        known[at] = static_cast<std::uint8_t>(best != 0                                       ? best
                                              : connect_four::ending(at) == fg::outcome::draw ? 128
                                                                                              : 1);
    }
    return known[at];
}

struct nim_heap {
    std::uint32_t positions = 20'001;

    static void moves(std::uint32_t from, auto&& visit) {
        for (std::uint32_t to = 0; to != from; ++to) {
            visit(to);
        }
    }
};

/// The most memory that a process has while it does `work`.
double megabytes(const auto& work) {
    const pid_t child = fork();
    if (child == 0) {
        work();
        _exit(0);
    }
    rusage used{};
    wait4(child, nullptr, 0, &used);
    return static_cast<double>(used.ru_maxrss) / 1024;
}

template <class Game>
void solve_once() {
    benchmark::opaque(fg::solve(Game{}, fg::allocating).value().size());
}

template <class Game>
void memory_of(const char* name) {
    const double peak = megabytes(solve_once<Game>);
    const double demanded = static_cast<double>(fg::workspace_bytes(Game{})) / (1 << 20);
    std::printf("%s: %.1f MB for the whole process, and a workspace of %.2f MB\n", name, peak, demanded);
}

void searches() {
    memory_of<nim_heap>("a Nim heap of 20,000");
    memory_of<connect_four>("Connect Four 5x4");
    memory_of<wide_connect_four>("with 49-bit keys");
    const double theirs = benchmark::seconds([] {
        std::vector<std::uint8_t> known(1U << 25U);
        benchmark::opaque(search_by_hand(known, connect_four::start));
    });
    const double ours = benchmark::seconds(solve_once<connect_four>);
    std::printf("Connect Four 5x4: foregone / by hand = %.2f (%.2f s); with 49-bit keys %.2f\n",
                ours / theirs, ours, benchmark::seconds(solve_once<wide_connect_four>) / theirs);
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
    const auto started = benchmark::compile(compiler, "game_large", "-DWITH_START", 1);
    std::printf("%s: with a start, %.0f MB and %.2f times the time\n", compiler.c_str(), started.megabytes,
                started.seconds / large.seconds);
}

} // namespace

int main(int count, char** words) {
    const auto wanted = [&](int place, const std::string& name) {
        return count <= place || words[place] == name;
    };
    for (const char* compiler : benchmark::compilers) {
        if (wanted(1, "boards")) {
            compile_times(compiler);
        }
        if (wanted(1, "large") && wanted(2, compiler)) {
            compiler_memory(compiler);
        }
    }
    if (!wanted(1, "run")) {
        return 0;
    }
    searches();
    if (!run_times<100'000>() || !run_times<1'000'000>() || !run_times<10'000'000>()) {
        std::puts("the two solvers disagree");
        return 1;
    }
}
