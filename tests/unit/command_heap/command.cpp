#include <support/catch.hpp>
#include <support/process.hpp>

using test::command;
using test::contains;

namespace {

std::string csv(const std::string& arguments) {
    return command(arguments + " --format csv").out;
}

void check_refusal(const std::string& arguments, int status, const std::string& reason) {
    const auto run = command(arguments);
    CAPTURE(arguments, run.err);
    CHECK(run.status == status);
    CHECK(run.out.empty());
    CHECK(contains(run.err, reason));
}

/// Exports a header, compiles it as C and prints the value at each of `indices`.
std::string exported(const std::string& arguments, const std::string& indices) {
    const test::scratch_folder folder;
    folder.write(
        "main.c",
        "#include \"t.h\"\n#include <stdio.h>\nint main(void) { const uint64_t at[] = {" + indices +
            "}; for (unsigned i = 0; i != sizeof at / sizeof *at; ++i) printf(\"%d \", t_get(at[i])); }\n");
    const auto run = folder.run("foregone " + arguments +
                                " --format c --name t -o t.h && cc -std=c99 -Wall -Werror main.c && ./a.out");
    return run.out + run.err;
}

} // namespace

TEST_CASE("heap gives values, tables and periods") {
    const std::string text = command("heap --octal 0.137 5").out;
    CHECK(contains(text, "take one of 1, 2, 3, leaving no heap; or take one of 2, 3, leaving one heap; or "
                         "take 3, leaving two heaps"));
    CHECK(contains(command("heap --octal 4.3 5").out,
                   "take 1, leaving one heap; or take 0, leaving two heaps"));
    CHECK(contains(command("heap --octal .02 5").out, ": take 2, leaving one heap. "));
    CHECK(contains(text, "A heap of 5 has Grundy value 3, so the first player wins."));
    CHECK(command("heap --octal 0.77 11 --format json").out == "{\"n\": 11, \"grundy\": 6}\n");
    CHECK(csv("heap --subtract 2,4,7 4 --table") == "n,grundy\n0,0\n1,0\n2,1\n3,1\n4,2\n");
    CHECK(csv("heap --octal 0.77 --period") == "preperiod,period\n71,12\n");
    CHECK(csv("heap --subtract 2,4,7 --period 100") == "preperiod,period\n8,3\n");
    CHECK(contains(command("heap --octal 0.07 --period").out, "Preperiod: 53.\nPeriod: 34.\nProved"));
}

TEST_CASE("heap answers a huge heap through a proved period, or says that it is unknown") {
    CHECK(csv("heap --octal 0.77 18446744073709551615") == "n,grundy\n18446744073709551615,8\n");
    CHECK(csv("heap --subtract 1,2 1000000000000") == "n,grundy\n1000000000000,1\n");
    CHECK(csv("heap --octal 0.77 1000000000000 --limit 200") == "n,grundy\n1000000000000,1\n");
    check_refusal("heap --octal 0.6 1000000000000 --limit 500", 3, "up to 500, so it is unknown");
    check_refusal("heap --octal 0.77 --period 166", 3, "unknown");
}

TEST_CASE("bad input and unsupported mixes are refused") {
    check_refusal("heap --octal 0.78 5", 2, "has '8' at place 4");
    check_refusal("heap --octal 0.7é 5", 2, "has 'é' at place 4");
    check_refusal("heap --octal . 5", 2, "no digit");
    check_refusal("heap --octal 0." + std::string(32, '7') + " 5", 3, "the limit is 31");
    check_refusal("heap 5", 2, "--octal or --subtract");
    check_refusal("heap --octal 0.77", 2, "N is required");
    check_refusal("heap --octal 0.77 --subtract 1 5", 2, "excludes");
    check_refusal("heap --octal 0.77 --period --table", 2, "excludes");
    check_refusal("heap --octal 0.77 5 --limit 9 --table", 2, "excludes");
    check_refusal("heap --octal 0.77 5 --limit 9 --format c", 2, "--limit cannot be used with --format c");
    check_refusal("heap --octal 0.77 5 --format dot", 2, "has none");
    check_refusal("heap --subtract 0 5", 2, "at least 1");
    check_refusal("heap --octal 0.77 --period 32000001", 3, "the limit is 32000000");
    check_refusal("heap --octal 0.77 10001 --play", 3, "the limit is 10000");
    check_refusal("divisor 9 --players 1", 2, "at least 2 players");
    check_refusal("divisor 9 --players 3 --misere", 2, "excludes");
    check_refusal("divisor 9 --budget 3", 2, "two numbers");
    check_refusal("divisor 10000001 --any", 3, "the limit is 10000000");
    check_refusal("divisor 0 --budget 1,1", 2, "at least 1");
    check_refusal("race 9 --once --moves $(seq -s, 25)", 3, "limit of 24");
    check_refusal("race 9 --once --moves 1,2 --format c --layout periodic", 2, "no period proof");
}

TEST_CASE("the divisor variants and the single-use race give results and tables") {
    CHECK(csv("divisor 7 --any") == "n,outcome,move\n7,win,7\n");
    CHECK(csv("divisor 4 --misere --table") == "n,outcome,move\n1,win,\n2,loss,\n3,win,1\n4,win,2\n");
    CHECK(csv("divisor 2 --any --misere --table") == "n,outcome,move\n1,loss,\n2,win,1\n");
    CHECK(csv("divisor 4 --budget 1,1 --table") == "n,outcome,move\n1,loss,\n2,win,1\n3,loss,\n4,loss,\n");
    CHECK(contains(command("divisor 8 --budget 0,3 --misere").out, "wins: there is no move"));
    CHECK(csv("divisor 3 --players 3 --table") == "n,rank,move,best_move\n1,3,,\n2,1,1,1\n3,2,,1\n");
    CHECK(contains(command("divisor 3 --players 3").out, "ranks 2 of 3 by subtracting 1"));
    CHECK(csv("race 4 --moves 1,2 --once --table") ==
          "n,outcome,move\n0,loss,\n1,win,1\n2,win,2\n3,loss,\n4,draw,\n");
    CHECK(csv("race 13 --total 10 --moves 2,2 --once --rule exact") == "n,outcome,move\n13,win,2\n");
    CHECK(contains(command("race 9 --moves 1,2 --once").out, "draws"));
}

TEST_CASE("every variant plays, and refuses illegal moves") {
    const auto kayles = command("heap --octal 0.77 4 --play", "3\n2\n1\n1\n");
    CHECK(contains(kayles.out, "not legal: give one of 1, 2"));
    CHECK(contains(kayles.out, "Heaps: 1, 1. I take 1 from the heap of 1."));
    CHECK(contains(kayles.out, "The game is over: you win."));
    CHECK(contains(command("heap --subtract 1,2 3 --play", "1\n").out, "I win"));
    CHECK(contains(command("divisor 7 --any --play", "7\n").out, "The game is over: you win"));
    CHECK(contains(command("divisor 100 --budget 1,1 --play", "50\n").out, "The game is over: I win"));
    CHECK(contains(command("divisor 100 --budget 2,1 --play", "50\n1\n").out, "The game is over: you win"));
    CHECK(contains(command("divisor 3 --players 3 --play", "1\n").out, "you rank 2 of 3"));
    const auto once = command("race 9 --moves 1,2,3 --once --play", "3\n3\n2\n");
    CHECK(contains(once.out, "not legal"));
    CHECK(contains(once.out, "it is a draw"));
}

TEST_CASE("exported headers give the same values in C") {
    CHECK(exported("heap --octal 0.77 --period", "0, 11, 70, UINT64_MAX") == "0 6 6 8 ");
    CHECK(exported("heap --subtract 2,4,7 4", "1, 2, 4") == "0 1 2 ");
    CHECK(exported("divisor 4 --misere", "1, 2, 3") == "1 0 1 ");
    CHECK(exported("divisor 4 --budget 1,1", "2, 4") == "1 0 ");
    CHECK(exported("divisor 3 --players 3", "1, 2, 3") == "3 1 2 ");
    CHECK(exported("race 4 --moves 1,2 --once", "2, 3, 4") == "1 0 2 ");
}

TEST_CASE("a long run shows progress on a terminal and stops cleanly on Ctrl-C") {
    // script gives the command a terminal, and Ctrl-C is typed at it once progress has appeared.
    const test::scratch_folder folder;
    if (folder.run("script -qec true /dev/null").status != 0) {
        WARN("not tried: this system gives no pseudo-terminal");
        SUCCEED();
        return;
    }
    const auto run = folder.run(R"(
        { for _ in $(seq 600); do grep -qs solving: screen && break; sleep 0.1; done; printf '\003'; } |
            script -qefc 'exec foregone heap --octal 0.04 --period 30000000 -o result' screen >/dev/null
        echo "status $?"; ls)");
    CHECK(run.out == "status 130\nscreen\n");
    CHECK(contains(folder.read("screen"), " of at most 30000001"));
    CHECK(contains(folder.read("screen"), "\033[Kforegone: interrupted"));
}

TEST_CASE("with no terminal there is no progress") {
    const auto run = test::scratch_folder().run(
        "timeout --preserve-status -s INT 1 foregone heap --octal 0.04 --period 30000000");
    CHECK(run.status == 130);
    CHECK(run.err == "foregone: interrupted\n");
}
