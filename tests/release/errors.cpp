// Programs may store a cause as its number.
#include <foregone/foregone.hpp>

#include "expect.hpp"

#include <set>
#include <string>

using foregone::error;

static_assert(static_cast<int>(error::none) == 0);
static_assert(static_cast<int>(error::below_first) == 1);
static_assert(static_cast<int>(error::past_last) == 2);
static_assert(static_cast<int>(error::past_limit) == 3);
static_assert(static_cast<int>(error::empty_range) == 4);
static_assert(static_cast<int>(error::negative_limit) == 5);
static_assert(static_cast<int>(error::overflow) == 6);
static_assert(static_cast<int>(error::too_much_work) == 7);
static_assert(static_cast<int>(error::too_much_to_compile) == 8);
static_assert(static_cast<int>(error::workspace_too_small) == 9);
static_assert(static_cast<int>(error::out_of_memory) == 10);
static_assert(static_cast<int>(error::cancelled) == 11);
static_assert(static_cast<int>(error::over_budget) == 12);
static_assert(static_cast<int>(error::wrong_value) == 13);
static_assert(static_cast<int>(error::wrong_remoteness) == 14);
static_assert(static_cast<int>(error::wrong_move) == 15);
static_assert(static_cast<int>(error::too_many_fails) == 16);
static_assert(static_cast<int>(error::too_many_probes) == 17);
static_assert(static_cast<int>(error::other_search) == 18);
static_assert(static_cast<int>(error::no_winning_move) == 19);
static_assert(static_cast<int>(error::game_over) == 20);
static_assert(static_cast<int>(error::skill_out_of_range) == 21);
static_assert(static_cast<int>(error::search_finished) == 22);
static_assert(static_cast<int>(error::search_unfinished) == 23);
static_assert(static_cast<int>(error::no_candidate) == 24);
static_assert(static_cast<int>(error::no_level) == 25);
static_assert(static_cast<int>(error::no_moves) == 26);
static_assert(static_cast<int>(error::move_not_positive) == 27);
static_assert(static_cast<int>(error::move_too_large) == 28);
static_assert(static_cast<int>(error::too_many_moves) == 29);
static_assert(static_cast<int>(error::too_few_players) == 30);
static_assert(static_cast<int>(error::empty_code) == 31);
static_assert(static_cast<int>(error::bad_octal_code) == 32);
static_assert(static_cast<int>(error::code_too_long) == 33);
static_assert(static_cast<int>(error::heap_not_smaller) == 34);
static_assert(static_cast<int>(error::no_period) == 35);
static_assert(static_cast<int>(error::no_positions) == 36);
static_assert(static_cast<int>(error::too_many_positions) == 37);
static_assert(static_cast<int>(error::game_too_large) == 38);
static_assert(static_cast<int>(error::move_out_of_range) == 39);
static_assert(static_cast<int>(error::start_out_of_range) == 40);
static_assert(static_cast<int>(error::canonical_out_of_range) == 41);
static_assert(static_cast<int>(error::field_out_of_range) == 42);
static_assert(static_cast<int>(error::bad_ending) == 43);
static_assert(static_cast<int>(error::not_a_symmetry) == 44);
static_assert(static_cast<int>(error::endless_scoring) == 45);
static_assert(static_cast<int>(error::not_stored) == 46);
static_assert(static_cast<int>(error::negative_price) == 47);
static_assert(static_cast<int>(error::prices_too_large) == 48);
static_assert(static_cast<int>(error::price_count) == 49);
static_assert(static_cast<int>(error::too_many_ranges) == 50);
static_assert(static_cast<int>(error::no_plan) == 51);
static_assert(static_cast<int>(error::bad_name) == 52);
static_assert(static_cast<int>(error::write_failed) == 53);

int main() {
    std::set<std::string> messages;
    for (int number = 0; number <= static_cast<int>(error::write_failed); ++number) {
        const char* const words = foregone::message(static_cast<error>(number));
        EXPECT(words[0] != '\0' && messages.insert(words).second);
    }
}
