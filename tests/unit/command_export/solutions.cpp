#include <foregone/io.hpp>
#include <games/stone_game.hpp>
#include <games/tic_tac_toe.hpp>
#include <support/catch.hpp>
#include <support/process.hpp>

#include <sstream>

namespace {

/// Prints what the header says of each number, one past the last included.
std::string printed_in_c(const std::string& header, const std::string& value) {
    return test::run_c(header +
                       "#include <stdio.h>\nint main(void) {\n"
                       "for (uint32_t p = 0; p <= g_POSITIONS; ++p) printf(\"%d %d %d\\n\", g_" +
                       value + "(p), g_remoteness(p), g_best_move(p));\nreturn 0;\n}\n");
}

template <class Solution>
std::string header_of(const Solution& solved) {
    std::ostringstream header;
    REQUIRE(fg::write_c(header, solved, {"g"}) == fg::error::none);
    return header.str();
}

} // namespace

TEST_CASE("an exported solution answers for every legal position, in every orientation") {
    const auto classes = fg::solve(games::tic_tac_toe_classes{}, fg::allocating).value();
    const auto legal = fg::solve(games::tic_tac_toe{}, fg::allocating).value();
    std::ostringstream expected;
    for (std::uint32_t at = 0; at <= games::tic_tac_toe::positions; ++at) {
        if (legal.at(at).has_value()) {
            expected << static_cast<int>(legal.outcome(at)) << ' ' << legal.remoteness(at) << ' '
                     << static_cast<std::int32_t>(classes.best_move(at).value_or(UINT32_MAX)) << '\n';
        } else {
            expected << "-1 -1 -1\n";
        }
    }
    CHECK((printed_in_c(header_of(classes), "outcome") == expected.str()));
}

TEST_CASE("a scored game exports its margins, the same from the compiler and from run time") {
    using game = games::stone_game<1, 9, 2>;
    const std::string header = header_of(fg::solution<game>);
    CHECK(header == header_of(fg::solve(game{}, fg::allocating).value()));
    // The whole row, position 12, is 6 behind in 3 plies; taking the 1 leads to position 13.
    const std::string printed = printed_in_c(header, "margin");
    CHECK(test::contains(printed, "\n-6 3 13\n"));
    CHECK(printed.ends_with("-2147483648 -1 -1\n"));
}
