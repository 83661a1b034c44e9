#include <support/catch.hpp>
#include <support/process.hpp>

using test::command;
using test::contains;

TEST_CASE("the win games say who wins and how") {
    CHECK(contains(command("divisor 12").out, "first player wins by subtracting 1"));
    CHECK(contains(command("divisor 1").out, "loses: there is no move"));
    CHECK(contains(command("race 10 --moves 1,5,7").out, "first player loses"));
    CHECK(contains(command("race 10 --moves 7,5,1 --total 1").out, "wins by adding 1"));
    CHECK(contains(command("race --moves '1, 5,7' 10").out, "first player loses"));
    CHECK(contains(command("race --moves=1,5,7 10").out, "first player loses"));
    CHECK(contains(command("race 0 --moves 1 --rule misere").out, "wins: there is no move"));
}

TEST_CASE("the win games give JSON and CSV for any 64-bit number") {
    CHECK(command("divisor 18446744073709551614 --format csv").out ==
          "n,outcome,move\n18446744073709551614,win,1\n");
    CHECK(command("race 18446744073709551615 --moves 1,2 --format json").out ==
          "{\"n\": 18446744073709551615, \"outcome\": \"loss\", \"move\": null}\n");
    CHECK(command("race 3 --moves 2 --rule exact --table --format csv").out ==
          "n,outcome,move\n0,loss,\n1,loss,\n2,win,2\n3,win,2\n");
}

TEST_CASE("the win games play, and refuse illegal moves") {
    const auto race = command("race 10 --moves 1,5,7 --play", "2\nfive\n5\n");
    CHECK(contains(race.out, "That move is not legal"));
    CHECK(contains(race.out, "I add 5."));
    CHECK(contains(race.out, "I win."));
    CHECK(contains(command("divisor 4 --play", "3\n4\n1\n1\n").out, "you win."));
}

TEST_CASE("bad input gets one line that names the cause") {
    struct mistake {
        const char* arguments;
        int status;
        const char* cause;
    };
    for (const auto& [arguments, status, cause] : {
             mistake{"", 2, "give one of"},
             {"chess 3", 2, "chess"},
             {"guess", 2, "required"},
             {"guess 0", 2, "at least 1, not 0"},
             {"guess -5", 2, "negative"},
             {"guess ten", 2, "whole number, not 'ten'"},
             {"guess 1.5", 2, "whole number"},
             {"guess $'1\\n2'", 2, "whole number"},
             {"guess 100000001 --table", 3, "the limit is 100000000"},
             {"guess 18446744073709551616", 2, "too large"},
             {"guess 5001 --format dot", 3, "the limit is 5000"},
             {"guess 5 --format xml", 2, "--format: xml not in {text,json,csv,c,dot}"},
             {"guess 5 --play --table", 2, "--play excludes --table"},
             {"guess 5 --play -o out", 2, "--play excludes --output"},
             {"guess 5 --format $'a\\nb'", 2, "a?b not in"},
             {"guess 5 --table --format c --layout tight", 2, "tight not in"},
             {"guess 10 --output= --table", 2, "--output= needs a value"},
             {"guess 10 -o --table", 2, "--output needs a value, not '--table'"},
             {"guess 10 -o ''", 2, "--output needs a value"},
             {"guess --prices --table", 2, "--prices needs a value"},
             {"guess 5 --name x", 2, "cannot be used with --format text"},
             {"guess 5 --format c --name 9lives", 2, "C identifier"},
             {"guess 10000001 --table --format c", 3, "10000000 entries"},
             {"divisor 0", 2, "at least 1"},
             {"divisor 5 --format dot", 2, "plan"},
             {"divisor 10000001 --table", 3, "the limit is 10000000"},
             {"race 5", 2, "--moves is required"},
             {"race 5 --moves ''", 2, "empty"},
             {"race 5 --moves 1,,2", 2, "whole number"},
             {"race 5 --moves 1,", 2, "whole number"},
             {"race --moves , 5", 2, "whole number"},
             {"race 5 --moves 1 --moves 2", 2, "1 required but received 2"},
             {"race 5 --moves 1 2", 2, "not expected: 2"},
             {"race 5 --moves 1 --total 2 --table", 2, "excludes"},
             {"race 5 --moves 1,0", 2, "at least 1"},
             {"race 5 --moves 1,-2", 2, "negative"},
             {"race 5 --moves 1000001", 3, "limit of 1000000"},
             {"race 5 --moves 1 --total 6", 2, "past the target"},
             {"race 5 --moves 1 --rule fast", 2, "fast not in {reach,exact,misere}"},
         }) {
        const auto run = command(arguments);
        CAPTURE(arguments, run.err);
        CHECK(run.status == status);
        CHECK(run.out.empty());
        CHECK(contains(run.err, cause));
        CHECK(run.err.find('\n') == run.err.size() - 1);
    }
}
