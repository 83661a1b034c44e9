# The names in exported headers, from the command and from write_c, in one file as C99 and as C++11.

export_as() { foregone "${@:2}" --format c --name "$1" -o "$1.h"; }
export_as costs guess 200 --table
export_as packed_costs guess 200 --table --layout packed
export_as piece_costs guess 200 --table --layout pieces
export_as race race 100 --moves 1,2 --layout periodic
export_as once race 7 --moves 1,2,3 --once
export_as divisor divisor 100
export_as kayles heap --octal 0.77 200 --layout periodic
export_as plan guess 100
export_as priced guess --prices - <<<$'level,price\na,1.5\nb,20\nc,3'
export_as eggs threshold 100 --max-fails 2
export_as radio threshold --prices - <<<$'level,pass,fail\n-1.5,0.1,0.25\n0,0.5,1\n+4,2,3'
foregone guess 100 --format c --name plan | cmp - <(foregone guess 100 --format c --name plan)

cat >export.cpp <<'END'
#include <foregone/heap.hpp>
#include <foregone/io.hpp>
#include <iostream>
namespace fg = foregone;

struct stones {
    static constexpr uint32_t positions = 10;
    static constexpr uint32_t start = 8;
    static constexpr void moves(uint32_t from, auto&& visit) {
        for (uint32_t taken = 1; taken <= 2 && taken <= from; ++taken) visit(from - taken);
    }
};

struct scoring : stones {
    static constexpr bool scored = true;
    static constexpr void moves(uint32_t from, auto&& visit) {
        stones::moves(from, [&](uint32_t to) { visit(to, fg::points(from - to)); });
    }
};

int main() {
    const auto squares = fg::tabulate<20>([](int n) { return n * n - 50; });
    const auto solved = fg::solve(scoring{}, fg::allocating).value();
    for (const fg::error cause : {fg::write_c<fg::packed>(std::cout, squares, {"squares"}),
                                  fg::write_c<fg::pieces>(std::cout, squares, {"piece_squares"}),
                                  fg::write_c(std::cout, fg::table<fg::heap::subtract(1, 2), 9>, {"thirds"}),
                                  fg::write_c(std::cout, fg::guess::plan<10>, {"ten"}),
                                  fg::write_c(std::cout, fg::plan<fg::threshold::levels(7)>, {"seven"}),
                                  fg::write_c(std::cout, fg::solution<stones>, {"stones"}),
                                  fg::write_c(std::cout, solved, {"scoring"})}) {
        if (cause != fg::error::none) return 1;
    }
}
END
build_cpp export.cpp export
./export >library.h

printf '#include "%s"\n' *.h >user.c
cat >>user.c <<'END'
#include <assert.h>
#include <string.h>

static void tables(void) {
    uint16_t cost = 0;
    uint8_t outcome = 9;
    assert(costs_FIRST == 1 && costs_LAST == 200 && costs_BYTES > 0 && costs_BYTES <= 256);
    assert(costs_get(100) == 400 && packed_costs_get(100) == 400 && piece_costs_get(100) == 400);
    assert(costs_at(10, &cost) && cost == 16 && !costs_at(0, &cost) && !costs_at(201, &cost));
    assert(piece_costs_at(200, &cost) && cost == 952 && !piece_costs_at(65546UL, &cost));
    assert(race_FIRST == 0 && race_get(3000000000000ULL) == 0 && race_at(4, &outcome) && outcome == 1);
    assert(once_get(4) == 0 && once_get(3) == 1 && once_get(7) == 2);
    assert(divisor_get(100) == 1 && divisor_get(99) == 0 && kayles_get(1000000000000ULL) == 1);
    assert(squares_get(3) == -41 && piece_squares_get(3) == -41 && squares_LAST == 20 && thirds_get(8) == 2);
}

static void guess_plans(void) {
    for (uint32_t hidden = 1; hidden <= 100; ++hidden) {
        plan_search s = plan_start();
        uint32_t paid = 0;
        while (plan_guess(&s) != hidden) {
            paid += plan_guess(&s);
            assert(!plan_done(&s) && (hidden > plan_guess(&s) ? plan_higher(&s) : plan_lower(&s)));
        }
        assert(paid <= plan_COST);
    }
    assert(plan_COST == 400 && plan_BYTES > 0);
    ten_search s = ten_start();
    assert(ten_guess(&s) == 7 && ten_higher(&s) && ten_higher(&s) && ten_done(&s));
    assert(!ten_higher(&s) && !ten_lower(&s) && ten_guess(&s) == 10);
    assert(priced_COST == 45 && priced_COST_SCALE == 10 && strcmp(priced_label(2), "b") == 0);
}

static void threshold_plans(void) {
    for (uint32_t hidden = 1; hidden <= 101; ++hidden) {
        eggs_search s = eggs_start();
        uint32_t probes = 0;
        for (; !eggs_done(&s); ++probes) {
            assert(eggs_level(&s) == 0 && (eggs_probe(&s) >= hidden ? eggs_passed(&s) : eggs_failed(&s)));
        }
        assert(probes <= eggs_COST && eggs_level(&s) == hidden % 101 && !eggs_passed(&s) && !eggs_failed(&s));
    }
    assert(eggs_COST == 14 && eggs_BYTES > 0 && seven_COST == 3);
    assert(radio_COST == 300 && radio_COST_SCALE == 100 && strcmp(radio_label(3), "+4") == 0);
    assert(radio_LEVEL_SCALE == 10 && radio_setting(1) == -15 && radio_levels[2] == 40);
}

static void solutions(void) {
    assert(stones_outcome(8) == 1 && stones_remoteness(8) == 5 && stones_best_move(8) == 6);
    assert(stones_outcome(0) == 0 && stones_best_move(0) == -1);
    assert(stones_outcome(9) == -1 && stones_remoteness(9) == -1 && stones_best_move(9) == -1);
    assert(scoring_margin(2) == 2 && scoring_outcome(4) == 2 && scoring_margin(9) == INT32_MIN);
}

int main(void) {
    tables();
    guess_plans();
    threshold_plans();
    solutions();
    return 0;
}
END
gcc -std=c99 -Wall -Wextra -Wpedantic -Werror user.c -o as_c
./as_c
g++ -std=c++11 -Wall -Wextra -Wpedantic -Werror -x c++ user.c -o as_cpp
./as_cpp
