#include <support/catch.hpp>
#include <support/process.hpp>

#include <firmware/radio_prices.hpp>

using test::command;
using test::contains;

namespace {

const std::string loads = "level,pass,fail\n-18,1.5,4\n-6,2,4\n0,2.25,5\n+4,3,9\n";

/// Prints the level that the exported plan finds for each hidden one, where 5 or 0 is none.
const std::string threshold_walk = R"(#include <stdio.h>
#include "plan.h"
int main(void) {
    for (unsigned hidden = 0; hidden <= 5; ++hidden) {
        p_search s = p_start();
        if (p_level(&s) != 0) return 1;
        while (!p_done(&s)) {
            if (!(PASSES ? p_passed(&s) : p_failed(&s))) return 2;
        }
        if (p_passed(&s) || p_failed(&s) || p_probe(&s) != 0) return 3;
        printf("%u", (unsigned)p_level(&s));
    }
    if (p_setting(0) != p_setting(1) || p_setting(5) != p_setting(4)) return 4;
    printf(" %s %d %d %u/%u", p_label(4), p_setting(1), p_levels[3], p_COST, p_COST_SCALE);
    return 0;
}
)";

const std::string compile_c = "cc -std=c99 -Wall -Wextra -Wconversion -Wpedantic -Werror walk.c -o walk ";

} // namespace

TEST_CASE("guess takes prices, a range and pay-last") {
    CHECK(contains(command("guess --prices - --pay-last --format json", "8 24 12 6").out,
                   R"("n": 4, "cost": 42,)"));
    CHECK(contains(command("guess --range 11,13 --format csv").out, "\n3,12,12,true,8,12,8\n"));
    CHECK(contains(command("guess 6 --pay-last --table --format csv").out, "\n1,1,1,true\n2,3,"));
    CHECK(command("guess --range 1,20000 --format json").out == command("guess 20000 --format json").out);
    CHECK(contains(command("guess --prices - --format json", "5").out, R"("cost": 0, "first_guess": null)"));
    CHECK(contains(command("guess --prices - --pay-last", "0.1\n0.2\n").out, " = 0.3.\n"));
    CHECK(contains(command("guess --range 4,5 --pay-last --play", "c\n").out, "Your number is 4. I paid 4."));
}

TEST_CASE("text output compares the plan with bisection") {
    CHECK(contains(command("guess 10").out,
                   "This plan:       worst 16, mean 10.7.\nPlain bisection: worst 22, mean 10.1.\n"));
    const std::string eggs = command("threshold 100 --max-fails 2").out;
    CHECK(contains(eggs, "Cost: 14 guarantees it if every answer is reliable"));
    CHECK(contains(eggs, "Plain bisection: worst 7, mean 6.73, but it breaks the limits."));
}

TEST_CASE("a threshold's result has every documented column, and a mirror starts from the other end") {
    CHECK(command("threshold 7 --format csv").out ==
          "n,cost,first_probe,mean_cost,bisection_cost,bisection_mean_cost,bisection_within_limits\n"
          "7,3,4,3,3,3,true\n");
    CHECK(contains(command("threshold 5 --max-fails 1 --format csv").out, "\n5,5,5,"));
    CHECK(contains(command("threshold 5 --max-fails 1 --mirror --format csv").out, "\n5,5,1,"));
    CHECK(contains(command("threshold 4 --table --format csv").out, "\n3,2,2\n4,3,"));
}

TEST_CASE("a result says whether bisection keeps the limits") {
    CHECK(contains(command("threshold 100 --max-fails 2 --format json").out,
                   R"("bisection_within_limits": false)"));
    CHECK(contains(command("threshold 100 --max-probes 7 --format json").out,
                   R"("bisection_within_limits": true)"));
}

TEST_CASE("each row of a threshold table is a fresh search") {
    for (const std::string flags : {"--max-fails 2", "--max-fails 2 --max-probes 3 --mirror"}) {
        const std::string table = command("threshold --prices - --table --format csv " + flags, loads).out;
        for (std::size_t end = loads.find('\n', 20); end != std::string::npos;
             end = loads.find('\n', end + 1)) {
            const std::string one =
                command("threshold --prices - --table --format csv " + flags, loads.substr(0, end)).out;
            CHECK(table.starts_with(one));
            CHECK(contains(one, "n,cost,first_probe,first_level\n1,4,1,-18\n"));
        }
    }
}

TEST_CASE("threshold plays and draws") {
    CHECK(contains(command("threshold 3 --play", "what\np\nfail\n").out, "the level is 2. It cost 2."));
    const std::string graph = command("threshold --prices - --format dot", loads).out;
    CHECK(contains(graph, "\"probe +4\""));
    CHECK(contains(graph, "\"none passes\""));
}

TEST_CASE("impossible limits, stated limits and bad options have their own status and message") {
    struct refused {
        const char* arguments;
        int status;
        const char* text;
    };
    for (const refused each :
         std::initializer_list<refused>{{"threshold 100 --max-fails 2 --max-probes 10", 3,
                                         "--max-probes 14 would suffice, and so would --max-fails 3"},
                                        {"threshold 100 --max-fails 0", 3, "--max-fails 1 would suffice"},
                                        {"threshold 100 --max-probes 6", 3, "--max-probes 7 would suffice"},
                                        {"threshold 1000001", 3, "the limit is 1000000"},
                                        {"threshold 0", 2, "at least 1"},
                                        {"guess 10001 --pay-last", 3, "the limit is 10000"},
                                        {"guess --range 5,4", 2, "LO at most HI"},
                                        {"guess 4 --range 1,4", 2, "excludes"},
                                        {"guess 4 --prices -", 2, "excludes"},
                                        {"guess --prices - --play", 2, "needs a file"},
                                        {"guess --prices absent.csv", 2, "'absent.csv': cannot be read"}}) {
        const auto run = command(each.arguments);
        CAPTURE(each.arguments, run.err);
        CHECK(run.status == each.status);
        CHECK(run.out.empty());
        CHECK(contains(run.err, each.text));
    }
}

TEST_CASE("exported plans find every level and number in C") {
    const test::scratch_folder folder;
    folder.write("walk.c", threshold_walk);
    const std::string exported = "foregone threshold --prices - --format c --name p -o plan.h ";
    CHECK(
        folder.run(exported + "&& " + compile_c + "'-DPASSES=p_probe(&s) >= hidden' && ./walk", loads).out ==
        "112340 +4 -18 4 1125/100");
    CHECK(
        folder
            .run(exported + "--mirror && " + compile_c + "'-DPASSES=p_probe(&s) <= hidden' && ./walk", loads)
            .out.starts_with("012344 +4"));
    folder.write("walk.c", R"(#include "plan.h"
int main(void) {
    unsigned long worst = 0;
    for (unsigned long hidden = p_FIRST; hidden <= p_LAST; ++hidden) {
        unsigned long paid = 0;
        for (p_search s = p_start(); p_guess(&s) != hidden;) {
            paid += p_guess(&s);
            if (!(hidden > p_guess(&s) ? p_higher(&s) : p_lower(&s))) return 1;
        }
        worst = paid > worst ? paid : worst;
    }
    return worst != p_COST;
}
)");
    CHECK(folder
              .run("foregone guess --range 65400,65700 --format c --name p -o plan.h && " + compile_c +
                   "&& ./walk")
              .status == 0);
}

TEST_CASE("labels stay text in every format") {
    const std::string file = "level,price\n\"=1+$A \"\"b\"\" \\n*/?\?/\",1\n";
    const std::string arguments = "threshold --prices - --format ";
    CHECK(contains(command(arguments + "csv", file).out, R"(,"'=1+$A ""b"" \n*/)"));
    CHECK(contains(command(arguments + "json", file).out, R"("first_level": "=1+$A \"b\" \\n*/)"));
    CHECK(contains(command(arguments + "dot", file).out, R"("probe =1+$A \"b\" \\n*/)"));
    CHECK(contains(command(arguments + "c", file).out, R"("=1+$A \042b\042 \134n*/\077\077/",)"));
    CHECK(contains(command(arguments + "json", "level,price\n+4,1\n").out, R"("first_level": "+4")"));
    CHECK(contains(command(arguments + "csv", "level,price\n+4,1\n").out, "\n1,1,1,+4,"));
    CHECK(contains(command(arguments + "c", "level,price\n-0.5,1\n010,1\n").out, "-5, 100,"));
    CHECK(contains(command(arguments + "csv", "level,price\n1,1\n3,1\n2,1\n").err, "neither rise nor fall"));
}

TEST_CASE("the radio example has the prices of its price file") {
    std::string rows;
    for (std::size_t i = 0; i != std::size(radio::dbm); ++i) {
        const auto microjoules = [](unsigned tenths) {
            return std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10);
        };
        rows += (radio::dbm[i] > 0 ? "+" : "") + std::to_string(radio::dbm[i]) + ',' +
                microjoules(radio::pass[i]) + ',' + microjoules(radio::fail[i]) + '\n';
    }
    const test::scratch_folder folder;
    const std::string file = "\"$SOURCE/examples/firmware/radio_prices.csv\"";
    CHECK(folder.run("tail -n +3 " + file).out == rows);
    CHECK(contains(folder.run("foregone threshold --format c --prices " + file).out,
                   "_COST " + std::to_string(radio::plan.cost()) + 'U'));
}
