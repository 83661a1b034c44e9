// --objective mean, and the weight column.
#include <support/catch.hpp>
#include <support/process.hpp>

using test::command;
using test::contains;

namespace {

const std::string mean = "threshold --prices - --format json --objective mean";

/// Level c is the likeliest. Probing b and then c costs 2 + 4 for it, and 2 + 1 for the others.
const std::string weighted = "level,price,weight\na,1,1\nb,2,1\nc,4,8\n";

} // namespace

TEST_CASE("the least mean follows the weight column, and cost is still the worst case") {
    CHECK(contains(command(mean, weighted).out,
                   R"("cost": 6, "first_probe": 2, "first_level": "b", "mean_cost": 5.4,)"));
    // If nearly nothing passes, one probe at the top says so.
    CHECK(contains(command(mean + " --none-weight 90", weighted).out,
                   R"("cost": 7, "first_probe": 3, "first_level": "c", "mean_cost": 4.22,)"));
    CHECK(contains(command("guess --prices - --format json --objective mean", weighted).out,
                   R"("cost": 5, "first_guess": 3, "proved": true, "first_level": "c", "mean_cost": 0.9,)"));
    CHECK(contains(command("guess 3 --format json --objective mean").out, R"("mean_cost": 1.33,)"));
}

TEST_CASE("the least mean keeps the limits") {
    const std::string eggs = command("threshold 100 --max-fails 2 --max-probes 14 --objective mean").out;
    CHECK(contains(eggs, "At most 14 probes and 2 failures."));
    CHECK(command("threshold 100 --max-fails 2 --max-probes 13 --objective mean").status == 3);
}

TEST_CASE("text shows the worst and the mean of both objectives and of bisection") {
    const std::string radio =
        "threshold --prices \"$SOURCE/examples/firmware/radio_prices.csv\" --max-fails 3";
    CHECK(contains(command(radio).out,
                   "This plan:       worst 5250.9, mean 4186.936.\n"
                   "Plain bisection: worst 6051.6, mean 1943.673, but it breaks the limits.\n"
                   "Least mean:      worst 6924.3, mean 2019.341.\n"));
    const std::string by_mean = command(radio + " --objective mean").out;
    CHECK(contains(by_mean, "This plan:       worst 6924.3, mean 2019.341.\nPlain bisection: "));
    CHECK(contains(by_mean, "Least worst:     worst 5250.9, mean 4186.936.\n"));
    CHECK(contains(command("threshold --prices - --objective mean --none-weight 2.5", weighted).out,
                   "That no level passes has 5 of the total weight of 25."));
    CHECK(contains(command("guess 2000").out, "Least mean:      not worked out"));
}

TEST_CASE("without the option a weight column is ignored, whatever it holds") {
    for (const std::string arguments :
         {"threshold --prices -", "guess --prices - --objective worst --format json"}) {
        const auto plain = command(arguments, "level,price\na,1\nb,2\nc,4\n");
        for (const std::string& file :
             {weighted, std::string("level,price,weight,Weight (kg)\na,1,heavy,\nb,2,-1,\nc,4,,\n")}) {
            const auto run = command(arguments, file);
            CHECK((run.status == 0 && run.out == plain.out && run.err.empty()));
        }
    }
}

TEST_CASE("only the ratios of weights matter, however they are written") {
    const std::string expected = command(mean, weighted).out;
    for (const char* file : {"level,price,weight\na,1,0.1\nb,2,0.1\nc,4,0.8\n",
                             "Weights (%),Level,Price\n10%,a,1\n10 %,b,2\n80%,c,4\n",
                             "level;price;weight\na;1;0,125\nb;2;0,125\nc;4;1\n",
                             "level\tprice\tweight\na\t1,0\t1.000\nb\t2\t1.000\nc\t4\t8000\n",
                             "level,price,weight\na,1,1e18\nb,2,1e18\nc,4,8e18\n"}) {
        CAPTURE(file);
        CHECK(command(mean, file).out == expected);
    }
    CHECK(command(mean + " --none-weight 1", "price,weight\n1,1\n2,1\n4,1\n").out ==
          command(mean, "1 2 4").out);
}

TEST_CASE("bad weights and options are refused with their cause") {
    struct refused {
        const char* arguments;
        const char* file;
        int status;
        const char* text;
    };
    for (const refused each : std::initializer_list<refused>{
             {"", "price,weight\n1,1\n2,\n", 2, "line 3: the weight is missing"},
             {"", "price,weight\n1,1\n2,-1\n", 2, "line 3: the weight '-1' is negative"},
             {"", "price,weight\n1,0.5\n2,50%\n", 2, "line 3: the weight '50%' is not a number"},
             {"", "price,weight\n1,0\n2,0\n", 2, "every weight is 0"},
             {"", "price,weight,weight\n1,1,1\n", 2, "two 'weight' columns"},
             {"", "price,weight\n1,5\n2,1,200\n", 2, "line 3: the row is ambiguous"},
             {"", "price,weight\n9000,0.333333333333333333\n1,0.5\n", 3, "fewer digits"},
             {" --none-weight x", "1 2", 2, "--none-weight must be a number"},
             {" --none-weight 1e-30", "1 2", 3, "overflows"},
             {" --table", "1 2", 2, "--table cannot be used with --objective mean"}}) {
        const auto run = command(mean + each.arguments, each.file);
        CAPTURE(each.file, run.err);
        CHECK((run.status == each.status && run.out.empty()));
        CHECK(contains(run.err, each.text));
    }
    CHECK(contains(command("threshold 5 --none-weight 1").err, "needs --objective mean"));
    CHECK(command("threshold 5 --objective median").status == 2);
    CHECK(command("guess 3100 --objective mean").status == 3);
}
