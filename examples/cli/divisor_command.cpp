#include "command.hpp"
#include "win_game.hpp"

namespace cli {
namespace {

void run(const request& asked, std::ostream& out) {
    const std::uint64_t n = asked.number("N");
    const game_words words{
        .size_name = "N",
        .default_name = "divisor_wins",
        .introduction =
            "Divisor game from " + std::to_string(n) +
            ": subtract a divisor of the number that is smaller than it. Whoever cannot move loses.",
        .verb = "subtract",
        .gerund = "subtracting",
        .hint = "give a divisor of the number that is smaller than it",
        .state = [](std::uint64_t position) { return "the number is " + std::to_string(position); },
        .is_legal =
            [](std::uint64_t position, std::uint64_t amount) {
                return amount != 0 && amount < position && position % amount == 0;
            },
    };
    run_win_game(asked, out, fg::divisor::rules{}, n, n, words);
}

const registration
    divisor("divisor", {"Who wins when players take turns subtracting a divisor",
                        {{"N", "NUMBER", "The starting number"}, {"--play", "", "Play against the solver"}},
                        run});

} // namespace
} // namespace cli
