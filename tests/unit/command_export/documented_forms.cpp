// Promises of the manual that belong to no one solver or layout.
#include <foregone/foregone.hpp>
#include <support/catch.hpp>

#include <set>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

namespace {

// Exported C gives outcomes as these numbers.
static_assert(static_cast<int>(fg::outcome::loss) == 0 && static_cast<int>(fg::outcome::win) == 1 &&
              static_cast<int>(fg::outcome::draw) == 2);

// `if (table.at(n))` would test for an error where the value seems to be meant.
static_assert(!std::is_constructible_v<bool, fg::result<bool>>);

static_assert(fg::table_layout<fg::packed> && fg::table_layout<fg::periodic> && !fg::table_layout<int>);
static_assert(fg::playable<decltype(fg::race::wins<9, 1, 2>), int> &&
              !fg::playable<decltype(fg::guess::costs<9>), int>);
static_assert(fg::workspace<std::vector<char>&> && fg::workspace<std::span<char>> &&
              fg::workspace<decltype(fg::allocating)> && !fg::workspace<int>);
static_assert(fg::progress_callback<bool (*)(uint64_t, uint64_t)> && !fg::progress_callback<int>);

constexpr auto endless = fg::table<fg::race::moves(1, 2), 100, fg::periodic>;
static_assert(endless.horizon() == 100 && endless.end() - endless.begin() == 101);

} // namespace

TEST_CASE("causes keep their numbers, which programs may store, and each has its own message") {
    using enum fg::error;
    std::set<std::string> messages;
    for (int number = 0; const fg::error cause : {none,
                                                  below_first,
                                                  past_last,
                                                  past_limit,
                                                  empty_range,
                                                  negative_limit,
                                                  overflow,
                                                  too_much_work,
                                                  too_much_to_compile,
                                                  workspace_too_small,
                                                  out_of_memory,
                                                  cancelled,
                                                  over_budget,
                                                  wrong_value,
                                                  wrong_remoteness,
                                                  wrong_move,
                                                  too_many_fails,
                                                  too_many_probes,
                                                  other_search,
                                                  no_winning_move,
                                                  game_over,
                                                  skill_out_of_range,
                                                  search_finished,
                                                  search_unfinished,
                                                  no_candidate,
                                                  no_level,
                                                  no_moves,
                                                  move_not_positive,
                                                  move_too_large,
                                                  too_many_moves,
                                                  too_few_players,
                                                  empty_code,
                                                  bad_octal_code,
                                                  code_too_long,
                                                  heap_not_smaller,
                                                  no_period,
                                                  no_positions,
                                                  too_many_positions,
                                                  game_too_large,
                                                  move_out_of_range,
                                                  start_out_of_range,
                                                  canonical_out_of_range,
                                                  field_out_of_range,
                                                  bad_ending,
                                                  not_a_symmetry,
                                                  endless_scoring,
                                                  not_stored,
                                                  negative_price,
                                                  prices_too_large,
                                                  price_count,
                                                  too_many_ranges,
                                                  no_plan,
                                                  bad_name,
                                                  write_failed}) {
        CHECK(static_cast<int>(cause) == number++);
        CHECK(messages.insert(fg::message(cause)).second);
    }
}
