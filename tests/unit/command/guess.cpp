#include <support/catch.hpp>
#include <support/process.hpp>

#include <sstream>

using test::command;
using test::contains;

TEST_CASE("guess explains the cost, the first guess and the worst case") {
    const auto run = command("guess 10");
    CHECK(run.status == 0);
    CHECK(run.err.empty());
    CHECK(contains(run.out, "Cost: 16 guarantees a win, and no less does."));
    CHECK(contains(run.out, "First guess: 7."));
    CHECK(contains(run.out, "7 + 9 = 16."));
}

TEST_CASE("guess gives JSON and CSV, with null where no guess is needed") {
    CHECK(command("guess 10 --format json").out ==
          R"({"n": 10, "cost": 16, "first_guess": 7, "proved": true})"
          "\n");
    CHECK(contains(command("guess 1 --format json").out, R"("first_guess": null)"));
    CHECK(command("guess 3 --table --format csv").out ==
          "n,cost,first_guess,proved\n1,0,,true\n2,1,1,true\n3,2,2,true\n");
    CHECK(command("guess 2 --table").out ==
          "n  cost  first_guess  proved\n1     0            -    true\n2     1            1    true\n");
    const std::string rows = command("guess 2 --table --format json").out;
    CHECK(rows.starts_with("[\n{\"n\": 1,"));
    CHECK(rows.ends_with("\"proved\": true}\n]\n"));
}

TEST_CASE("guess answers to 10^17 with a cost that is proved least") {
    CHECK(contains(command("guess 200001 --format json").out, R"("proved": true)"));
    const std::string largest = command("guess 100000000000000000 --format json").out;
    CHECK(contains(largest, R"("cost": 5079624805041963063,)"));
    CHECK(contains(largest, R"("proved": true)"));
}

TEST_CASE("the worst case that guess shows for a large N adds up to its cost, and can be played") {
    test::seeded random(8);
    for (int round = 0; round != 12; ++round) {
        const std::string n =
            std::to_string(1'000'001 + (random.any() % 99'000'000'000'000'000 >> (3 * round)));
        const std::string text = command("guess " + n).out;
        std::istringstream words(text.substr(text.find("the number is ") + 14));
        std::uint64_t hidden = 0, guess = 0, paid = 0, cost = 0;
        std::string word, replies;
        for (words >> hidden >> word >> word >> word >> word; word != "=" && words >> guess >> word;
             paid += guess) {
            replies += hidden > guess ? "h\n" : "l\n";
        }
        CAPTURE(text);
        CHECK((words >> cost && cost == paid &&
               contains(text, "Cost: " + std::to_string(paid) + " guarantees")));
        CHECK(
            contains(command("guess " + n + " --play", replies).out,
                     "Your number is " + std::to_string(hidden) + ". I paid " + std::to_string(paid) + '.'));
    }
}

TEST_CASE("guess draws its plan") {
    const std::string graph = command("guess 3 --format dot").out;
    CHECK(contains(graph, "n0 [label=\"guess 2\"]"));
    CHECK(contains(graph, "n0 -> n1 [label=\"lower\"]"));
    CHECK(contains(graph, "n2 [label=\"it is 3\", shape=box]"));
}

TEST_CASE("guess plays, and survives typing mistakes and impossible answers") {
    CHECK(contains(command("guess 10 --play", "what\nH\nlower\n").out, "Your number is 8. I paid 16."));
    CHECK(contains(command("guess 10 --play", "c\n").out, "Your number is 7. I paid 0."));
    CHECK(contains(command("guess 2 --play", "l\nh\n").out, "That cannot be"));
    const auto cut_short = command("guess 10 --play", "h\n");
    CHECK(cut_short.status == 2);
    CHECK(contains(cut_short.err, "the input ended"));
}
