// One suite, run over every layout.
#include "toys.hpp"

#include <foregone/hana/catalogue.hpp>
#include <support/catch.hpp>
#include <support/process.hpp>

#include <algorithm>
#include <climits>
#include <iterator>
#include <sstream>
#include <type_traits>
#include <vector>

#define FINITE_LAYOUTS fg::packed, fg::pieces, toy::runs

namespace {

constexpr auto race = fg::race::moves(2, 4, 7).misere();

constexpr std::uint64_t scrambled(std::uint64_t n) {
    n = (n + 1) * 0x9E3779B97F4A7C15U;
    return (n ^ n >> 29U) * 0xBF58476D1CE4E5B9U;
}

template <unsigned Width>
struct noise {
    constexpr std::uint64_t operator()(std::uint64_t n) const {
        return n == 1 ? UINT64_MAX >> (64 - Width) : scrambled(n) >> (64 - Width);
    }
};

constexpr auto biased = [](std::uint64_t n) { return 30'000 + n % 13; };

/// Calls `visit(function)` for constant, negative, biased and wide values.
void each_kind_of_values(const auto& visit) {
    visit(noise<1>{});
    visit(noise<5>{});
    visit(noise<16>{});
    visit(noise<24>{});
    visit(noise<31>{});
    visit(noise<64>{});
    visit(biased);
    visit([](std::uint64_t n) { return UINT64_MAX - n % 3; });
    visit([](std::uint64_t) { return 0; });
    visit([](std::uint64_t) { return -3; });
    visit([](std::uint64_t n) { return static_cast<std::int8_t>(scrambled(n) >> 56U); });
    visit([](std::uint64_t n) { return n == 3 ? INT64_MIN : n == 4 ? INT64_MAX : 0; });
}

/// The entries, the bytes, and whether the table can be solved in the buffer that is asked for.
template <class Table>
bool is_the_same_at_run_time(const Table& table, std::uint32_t last) {
    using layout = typename Table::layout_type;
    const auto subject = [&] {
        if constexpr (requires { table.rules(); }) {
            return table.rules();
        } else {
            return table;
        }
    }();
    std::vector<char> buffer(fg::workspace_bytes<layout>(subject, last));
    const auto solved = [&] {
        if constexpr (requires { table.rules(); }) {
            return fg::solve<layout>(subject, last, buffer);
        } else {
            return fg::solve(subject, last, buffer);
        }
    }();
    return solved.has_value() && std::ranges::equal(solved.value(), table) &&
           solved.value().bytes() == table.bytes();
}

/// `verified` reads as the compiler does, and the loop as a program does.
template <std::uint32_t Last, class Layout, class Function>
bool reads_back(Function function) {
    constexpr auto table = fg::tabulate<Last, Layout>(Function{});
    static_assert(fg::verified(table, Function{}));
    for (std::uint32_t n = 0; n <= Last; ++n) {
        if (table[n] != function(n)) {
            return false;
        }
    }
    return is_the_same_at_run_time(table, Last);
}

template <class Layout = fg::detail::own_layout>
std::string as_c(const auto& table, const std::string& name = "t") {
    std::ostringstream out;
    REQUIRE(fg::write_c<Layout>(out, table, {.name = name}) == fg::error::none);
    return out.str();
}

std::string as_csv(const auto& table) {
    std::ostringstream out;
    REQUIRE(fg::write_csv(out, table) == fg::error::none);
    return out.str();
}

} // namespace

TEMPLATE_TEST_CASE("every layout is the same lookup table", "", FINITE_LAYOUTS, fg::periodic) {
    constexpr auto table = fg::table<race, 100, TestType>;
    STATIC_REQUIRE(fg::lookup_table<decltype(table)>);
    STATIC_REQUIRE(std::is_empty_v<decltype(table)>);
    STATIC_REQUIRE(std::random_access_iterator<decltype(table.begin())>);

    CHECK(table.first() == 0);
    CHECK(std::ranges::equal(table, fg::table<race, 100>));
    CHECK(table.at(-1).error() == fg::error::below_first);
    CHECK(table.at(LLONG_MIN).error() == fg::error::below_first);
    CHECK(table.at(table.last() - 1).value() == table[table.last() - 1]);
    CHECK(table.at(table.last()).value() == table[table.last()]);
    __extension__ using wide = unsigned __int128;
    CHECK(table.at(wide{table.last()} + 1).error() == fg::error::past_last);
    CHECK(table.at(wide{1} << 64U).error() == fg::error::past_last);
}

TEMPLATE_TEST_CASE("every layout is the same at run time", "", FINITE_LAYOUTS, fg::periodic, fg::smallest) {
    CHECK(is_the_same_at_run_time(fg::table<race, 100, TestType>, 100));
    CHECK(is_the_same_at_run_time(fg::table<race.winning_move(), 100, TestType>, 100));
}

TEMPLATE_TEST_CASE("every layout is checked", "", FINITE_LAYOUTS, fg::periodic, fg::smallest) {
    constexpr auto table = fg::table<race, 100, TestType>;
    STATIC_REQUIRE(fg::verified(table));
    STATIC_REQUIRE(fg::verified(fg::table<race.winning_move(), 100, TestType>));
    STATIC_REQUIRE(fg::check(table, fg::by_rules<fg::race::moves(2, 4).misere()>).cause ==
                   fg::error::wrong_value);

    const auto solved = fg::solve<TestType>(race, 100, fg::allocating).value();
    CHECK(fg::check_now(solved, fg::allocating).ok);
    CHECK(fg::check_now(solved, fg::race::moves(2, 4).misere(), fg::allocating).cause ==
          fg::error::wrong_value);
}

TEMPLATE_TEST_CASE("every layout has views, a fallback, a catalogue and CSV", "", FINITE_LAYOUTS,
                   fg::periodic, fg::smallest) {
    constexpr auto table = fg::table<race, 100, TestType>;
    const fg::view_of<fg::outcome> view = table;
    CHECK(std::ranges::equal(view, table));
    CHECK((view.last() == table.last() && view.bytes() == table.bytes()));

    constexpr auto longer = fg::table<race, 130>;
    for (std::uint32_t n = 90; n <= 130; ++n) {
        CHECK(fg::with_fallback(table, fg::allocating)(n).value() == longer[n]);
    }

    constexpr fg::catalogue tables{fg::named<"a">(table), fg::named<"b">(table), fg::named<"c">(longer)};
    STATIC_REQUIRE(tables.verified() && tables.bytes() == table.bytes() + longer.bytes());

    CHECK(as_csv(table) == as_csv(fg::table<race, 100>));
    CHECK(as_csv(fg::solve<TestType>(race, 100, fg::allocating).value()) == as_csv(table));
}

TEMPLATE_TEST_CASE("any values survive a layout", "", FINITE_LAYOUTS) {
    each_kind_of_values([](auto function) {
        CAPTURE(function(1));
        CHECK(reads_back<40, TestType>(function));
    });
    CHECK(reads_back<0, TestType>([](std::uint64_t) { return 7; }));
    CHECK(is_the_same_at_run_time(fg::table<fg::guess::rules{}, 50, TestType>, 50));
    CHECK(is_the_same_at_run_time(fg::table<fg::divisor::rules{}, 70, TestType>, 70));
}

TEMPLATE_TEST_CASE("any values survive export as C", "", FINITE_LAYOUTS) {
    std::string headers;
    std::string prints;
    std::string expected;
    int count = 0;
    each_kind_of_values([&](auto function) {
        constexpr auto table = fg::tabulate<40, TestType>(decltype(function){});
        const std::string name = "t" + std::to_string(count++);
        headers += as_c(table, name);
        prints += "    printf(\"%u\\n\", " + name + "_BYTES);\n    for (n = 0; n <= 40; ++n) " +
                  "printf(\"%llu\\n\", (unsigned long long)" + name + "_get(n));\n";
        expected += std::to_string(table.bytes()) + "\n";
        for (std::uint64_t n = 0; n <= 40; ++n) {
            expected += std::to_string(static_cast<std::uint64_t>(+function(n))) + "\n";
        }
    });
    CHECK(test::run_c(headers + "#include <stdio.h>\nint main(void) {\n    uint16_t n;\n" + prints +
                      "    return 0;\n}\n") == expected);
}

TEMPLATE_TEST_CASE("a table is exported in its own layout", "", fg::pieces, toy::runs) {
    const std::string asked_for = as_c<TestType>(fg::guess::costs<100>);
    CHECK(asked_for != as_c(fg::guess::costs<100>));
    CHECK(as_c(fg::table<fg::guess::rules{}, 100, TestType>) == asked_for);
    CHECK(as_c(fg::solve<TestType>(fg::guess::rules{}, 100, fg::allocating).value()) == asked_for);
}

TEST_CASE("cells that straddle words, pages and the tail read back") {
    CHECK(reads_back<700, fg::packed>(noise<57>{}));
    CHECK(reads_back<255, fg::packed>(noise<59>{}));
}

TEST_CASE("cells are as narrow as the values allow") {
    STATIC_REQUIRE(fg::divisor::wins<1000>.bytes() == 125);
    STATIC_REQUIRE(fg::race::wins<799, 1, 5, 7>.bytes() == 100);
    STATIC_REQUIRE(fg::guess::costs<200>.bytes() == 250);
    STATIC_REQUIRE(fg::table<fg::race::moves(1, 5, 7), 100, fg::periodic>.bytes() <= 2);
    STATIC_REQUIRE(fg::tabulate<1000, fg::pieces>([](int n) { return 3 * n; }).bytes() <= 1);
    // The least value is subtracted, which leaves 4 bits.
    STATIC_REQUIRE(fg::tabulate<99>(biased).bytes() == 50);
    // Two ends of 7 bits, and two values of 1.
    STATIC_REQUIRE(fg::tabulate<99, toy::runs>([](int n) { return n < 30; }).bytes() <= 4);
}
