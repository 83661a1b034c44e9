#include <foregone/io.hpp>
#include <foregone/search.hpp>
#include <support/catch.hpp>
#include <support/process.hpp>

#include <array>
#include <sstream>

using test::contains;

namespace {

std::array<std::uint64_t, 50> unsigned_values;
std::array<std::int64_t, 50> signed_values;

/// Collects headers, and C code that compares every entry of each with the table that it came from.
class round_trip {
public:
    template <class Layout = fg::detail::own_layout, class Table>
    void add(const Table& table) {
        const std::string name = "t" + std::to_string(count_++);
        REQUIRE(fg::write_c<Layout>(headers_, table, {name}) == fg::error::none);
        checks_ << "{ const uint64_t expected[] = {";
        for (const auto value : table) {
            checks_ << static_cast<std::uint64_t>(value) << "ULL,";
        }
        checks_ << "}; for (uint16_t i = 0; i != sizeof expected / 8; ++i) if ((uint64_t)" << name
                << "_get((uint16_t)(i + " << name << "_FIRST)) != expected[i]) return " << count_ << "; }\n";
    }

    void run() const {
        CHECK_NOTHROW(test::run_c(headers_.str() + "int main(void) {\n" + checks_.str() + "return 0;\n}\n"));
    }

private:
    int count_ = 0;
    std::ostringstream headers_;
    std::ostringstream checks_;
};

} // namespace

TEST_CASE("exported tables of any width, sign and layout read back in C") {
    test::seeded random(5);
    round_trip trip;
    for (const unsigned width : {0U, 1U, 2U, 5U, 8U, 9U, 12U, 16U, 17U, 24U, 27U, 32U, 33U, 57U, 58U, 64U}) {
        for (std::size_t i = 0; i != 50; ++i) {
            unsigned_values[i] = random.any() & fg::detail::low_bits(width);
            signed_values[i] =
                static_cast<std::int64_t>(unsigned_values[i] - fg::detail::low_bits(width) / 2 - 1);
        }
        trip.add<fg::packed>(fg::adopt<unsigned_values, 3>);
        trip.add<fg::pieces>(fg::adopt<unsigned_values, 3>);
        trip.add<fg::packed>(fg::adopt<signed_values>);
        trip.add<fg::pieces>(fg::adopt<signed_values>);
    }
    trip.add(fg::guess::costs<300, fg::pieces>);
    trip.add(fg::table<fg::race::moves(2, 4, 7), 100, fg::periodic>);
    trip.add(fg::solve<fg::periodic>(fg::race::moves(1, 2).winning_move(), 100, fg::allocating).value());
    trip.run();
}

TEST_CASE("the exported walker makes the plan's guesses") {
    std::string expected;
    for (std::uint32_t hidden = 1; hidden <= 300; ++hidden) {
        for (auto search = fg::guess::plan<300>.start(); search.guess() != hidden;
             hidden > search.guess() ? search.higher() : search.lower()) {
            expected += std::to_string(search.guess()) + ' ';
        }
    }
    const std::string header = test::command("guess 300 --format c --name p").out;
    const std::string printed = test::run_c(header + R"(
#include <stdio.h>
int main(void) {
    p_search s = p_start();
    for (unsigned hidden = 1; hidden <= 300; ++hidden) {
        for (s = p_start(); p_guess(&s) != hidden; hidden > p_guess(&s) ? p_higher(&s) : p_lower(&s)) {
            printf("%u ", p_guess(&s));
        }
    }
    return !p_done(&s) || p_higher(&s) || p_lower(&s);
})");
    CHECK(printed == expected);
}

TEST_CASE("a plan is exported in the layout that is asked for, and makes the same guesses") {
    const auto guesses = []<class Layout>(const auto& plan, Layout /*layout*/, const std::string& array) {
        std::ostringstream header;
        REQUIRE(fg::write_c<Layout>(header, plan, {"p"}) == fg::error::none);
        CHECK(contains(header.str(), array + "_stored_start_data[") == std::is_same_v<Layout, fg::pieces>);
        CHECK(contains(header.str(), array + "_data[") == std::is_same_v<Layout, fg::packed>);
        return test::run_c(header.str() + R"(
#include <stdio.h>
int main(void) {
    for (unsigned hidden = 5; hidden <= 40; ++hidden) {
        for (p_search s = p_start(); p_guess(&s) != hidden; hidden > p_guess(&s) ? p_higher(&s) : p_lower(&s)) {
            printf("%u ", p_guess(&s));
        }
    }
})");
    };
    const auto check = [&](const auto& plan, const std::string& array) {
        std::string expected;
        for (std::uint32_t hidden = 5; hidden <= 40; ++hidden) {
            for (auto search = plan.start(); search.guess() != hidden;
                 hidden > search.guess() ? search.higher() : search.lower()) {
                expected += std::to_string(search.guess()) + ' ';
            }
        }
        CHECK(guesses(plan, fg::packed{}, array) == expected);
        CHECK(guesses(plan, fg::pieces{}, array) == expected);
    };
    check(fg::guess::plan<40>, "p_above_first");
    check(fg::plan<fg::guess::between(5, 40)>, "p_tree");
}

TEST_CASE("a placeholder with no field stops the export, and fields are not scanned") {
    for (const char* text : {"@other@", "@known@ @known", "@@"}) {
        fg::detail::c_header header({});
        header.add_code({{"known", "1"}}, text);
        std::ostringstream written;
        CHECK(header.write(written) != fg::error::none);
        CHECK(written.str().empty());
    }
    fg::detail::c_header header({"t", "made by @name@ $", " @a@ $"});
    header.add_code({{"a", "@b@"}, {"b", 70'000U}}, "$_x @a@ @b@");
    std::ostringstream written;
    REQUIRE(header.write(written) == fg::error::none);
    CHECK(contains(written.str(), "t_x @b@ 70000UL @a@ $\n#endif\n"));
    CHECK(contains(written.str(), "made by @name@ $"));
}

TEST_CASE("a header names its command and has the same bytes wherever it goes") {
    const test::scratch_folder folder;
    CHECK(folder
              .run("foregone race 9 --moves 1,2 --format c -o a.h && foregone race --format c --moves 1,2 9 "
                   "| cmp - a.h")
              .status == 0);
    CHECK(contains(folder.read("a.h"), "/* Command: foregone race 9 --moves 1,2 --format c */"));
}

TEST_CASE("text in a comment stays a comment") {
    std::ostringstream header;
    REQUIRE(fg::write_c(header, fg::divisor::wins<9>,
                        {"t", "*/ broken /* ?\?/\n#error \\\r*\\\n/ $ \xC3\xA9 *"}) == fg::error::none);
    CHECK_NOTHROW(test::run_c(header.str() + "int main(void) { return t_get(9); }\n"));
}

TEST_CASE("a bad name or size is refused and nothing is written") {
    std::ostringstream header;
    for (const char* name : {"", "9lives", "two words", "a-b", "int", "x;y", "\xC3\xA9"}) {
        CHECK(fg::write_c(header, fg::divisor::wins<9>, {name}) == fg::error::bad_name);
    }
    CHECK(fg::write_c(header, fg::solve(fg::race::moves(40), 10'000'000, fg::allocating).value()) ==
          fg::error::past_limit);
    CHECK(header.str().empty());
    header.setstate(std::ios::badbit);
    CHECK(fg::write_c(header, fg::divisor::wins<9>) == fg::error::write_failed);
}

TEST_CASE("any table can be written as CSV or JSON, and its column name stays text") {
    std::ostringstream csv;
    REQUIRE(fg::write_csv(csv, fg::guess::costs<2>, "=cost, \"total\"") == fg::error::none);
    CHECK(csv.str() == "n,\"'=cost, \"\"total\"\"\"\n1,0\n2,1\n");
    std::ostringstream json;
    REQUIRE(fg::write_json(json, fg::table<fg::race::moves(1), 1>, "a\"\n") == fg::error::none);
    CHECK(json.str() ==
          "[\n{\"n\": 0, \"a\\\"\\u000a\": \"loss\"},\n{\"n\": 1, \"a\\\"\\u000a\": \"win\"}\n]\n");
}
