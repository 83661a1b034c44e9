#include <support/catch.hpp>
#include <support/process.hpp>

using test::command;
using test::contains;

TEST_CASE("the win games say who wins and how") {
    CHECK(contains(command("divisor 12").out, "first player wins by subtracting 1"));
    CHECK(contains(command("divisor 1").out, "loses: there is no move"));
    CHECK(contains(command("race 10 --moves 1,5,7").out, "first player loses"));
    CHECK(contains(command("race 10 --moves 7,5,1 --total 1").out, "wins by adding 1"));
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
             {"guess 100000001", 3, "the limit is 100000000"},
             {"guess 18446744073709551616", 2, "too large"},
             {"guess 5001 --format dot", 3, "the limit is 5000"},
             {"guess 5 --format xml", 2, "must be one of"},
             {"guess 5 --play --table", 2, "cannot be used with"},
             {"guess 5 --name x", 2, "cannot be used with --format text"},
             {"guess 5 --format c --name 9lives", 2, "C identifier"},
             {"guess 10000001 --table --format c", 3, "10000000 entries"},
             {"divisor 0", 2, "at least 1"},
             {"divisor 5 --format dot", 2, "plan"},
             {"divisor 10000001 --table", 3, "the limit is 10000000"},
             {"race 5", 2, "--moves is required"},
             {"race 5 --moves ''", 2, "empty"},
             {"race 5 --moves 1,,2", 2, "whole number"},
             {"race 5 --moves 1,0", 2, "at least 1"},
             {"race 5 --moves 1,-2", 2, "negative"},
             {"race 5 --moves 1000001", 3, "limit of 1000000"},
             {"race 5 --moves 1 --total 6", 2, "past the target"},
             {"race 5 --moves 1 --rule fast", 2, "must be one of"},
         }) {
        const auto run = command(arguments);
        CAPTURE(arguments, run.err);
        CHECK(run.status == status);
        CHECK(run.out.empty());
        CHECK(contains(run.err, cause));
        CHECK(run.err.find('\n') == run.err.size() - 1);
    }
}

TEST_CASE("a full disk or a closed pipe is a message and a failure") {
    for (const char* arguments : {"guess 10 >/dev/full", "guess 10 -o /dev/full", "--help >/dev/full"}) {
        const auto full = command(arguments);
        CHECK(full.status == 1);
        CHECK(contains(full.err, "No space left"));
    }
    const auto closed = command("guess 1000000 --table | head -1; exit ${PIPESTATUS[0]}");
    CHECK(closed.status == 1);
    CHECK(contains(closed.err, "Broken pipe"));
}

TEST_CASE("-o writes the whole file or leaves the old one") {
    const test::scratch_folder folder;
    folder.write("out", "old");
    CHECK(folder.run("foregone guess 0 -o out").status == 2);
    CHECK(folder.run("ulimit -f 1; foregone guess 9000 --table -o out").status == 1);
    CHECK(folder.run("foregone guess 99999999 --table -o out & sleep 0.5; kill -TERM $!; wait $!").status ==
          130);
    CHECK(folder.run("cat *").out == "old");
    CHECK(contains(folder.run("foregone guess 3 -o none/out").err, "No such file"));

    CHECK(folder.run("ln -s out link; foregone divisor 2 --format csv -o link; ls").out == "link\nout\n");
    CHECK(folder.read("out") == "n,outcome,move\n2,win,1\n");
}
