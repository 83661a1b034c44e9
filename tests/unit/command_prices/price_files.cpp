#include <support/catch.hpp>
#include <support/process.hpp>

#include <vector>

using test::contains;

namespace {

/// The table shows every label and the effect of every price.
test::finished_run solved(const std::string& file) {
    return test::command("threshold --prices - --max-fails 1 --table --format csv", file);
}

std::string utf16(const std::u16string& text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big_endian ? unit >> 8U : unit & 255U);
        bytes += static_cast<char>(big_endian ? unit & 255U : unit >> 8U);
    }
    return bytes;
}

std::string repeated(const std::string& text, int count) {
    std::string all;
    while (count-- != 0) {
        all += text;
    }
    return all;
}

} // namespace

TEST_CASE("files as people save them give the clean file's result") {
    const std::string clean = solved("level,pass,fail\n5\u00B5,0.1,0.25\n+4,1200.5,0.2\n").out;
    REQUIRE(clean == "n,cost,first_probe,first_level\n1,0.25,1,5\u00B5\n2,1200.75,2,+4\n");
    for (const std::string& file : std::vector<std::string>{
             "\xEF\xBB\xBFlevel,pass,fail\r\n5\u00B5,0.1,0.25\r\n+4,1200.5,0.2\r\n",
             "level,pass,fail\r5\xB5,0.1,0.25\r+4,1200.5,0.2",
             utf16(u"\uFEFFlevel\tpass\tfail\r\n5\u00B5\t0.1\t0.25\r\n+4\t1200.5\t0.2\r\n", false),
             utf16(u"\uFEFFlevel,pass,fail\n5\u00B5,0.1,0.25\n+4,1200.5,0.2\n", true),
             utf16(u"level,pass,fail\n5\u00B5,0.1,0.25\n+4,1200.5,0.2\n", false),
             "level pass fail\n5\u00B5  0.1  0.25\n+4  1200.5  0.2\n",
             "sep=;\nlevel;pass;fail\n5\u00B5;0,1;0,250\n+4;1.200,5;0,2\n",
             "\"Level\",\"PASS\",\"Fail\"\n\"5\u00B5\",\"0,1\",\"0,25\"\n\"+4\",\"1 200,5\",\"0,2\"\n",
             "Price,,\nRun 3, 5\" whip\n\nlevel,pass,fail\n5\u00B5,0.1,0.25\n+4,1200.5,0.2\n",
             "level,pass,fail\n\n5\u00B5,0.1,0.25\n,,\n# again\n+4,1200.5,0.2\n\n",
             "note, Fail (uJ) ,level,pass_price [uJ]\n\"a\nb, c\",.25,5\u00B5,1E-1\n,0.2,+4,1200.5",
             "level,pass （uJ）,fail（uJ）\n5\u00B5,0.1,0.25\n+4,1200.5,0.2\n",
             "level,pass,fail\n5\u00B5,$0.10,$0.25\n+4,\"$1,200.50\", $0.20 \n"}) {
        const auto run = solved(file);
        CAPTURE(file, run.err);
        CHECK(run.out == clean);
    }
}

TEST_CASE("stored price files give their known costs") {
    const std::string table = "threshold --max-fails 1 --table --format csv --prices ";
    for (const std::string& path : test::data_files("prices", "labelled_")) {
        CAPTURE(path);
        CHECK(test::command(table + path).out ==
              "n,cost,first_probe,first_level\n1,0.75,1,2\u00B5\n2,1251,2,mid\n3,1258,3,+9\n");
    }
    for (const std::string& path : test::data_files("prices", "list_")) {
        CAPTURE(path);
        CHECK(test::command(table + path).out == "n,cost,first_probe\n1,2.5,1\n2,42.5,2\n3,48.5,3\n");
    }
}

TEST_CASE("a bare list is a price column") {
    const std::string clean = solved("price\n1.5\n20\n3\n").out;
    REQUIRE(contains(clean, "\n3,24.5,3\n"));
    for (const char* file : {"1.5\n20\n\n3", "1.5,20,3\n", "1.5, 20, 3", "1.5  20 3", "1,5;20;3",
                             "1.5\t20\t3", "Price\n1,5\n20\n3\n"}) {
        CAPTURE(file);
        CHECK(solved(file).out == clean);
    }
}

TEST_CASE("decimal prices are exact where a double is not") {
    CHECK(contains(solved("9007199254740.993\n0.000001\n").out, "\n2,9007199254740.993001,"));
    CHECK(contains(solved("price\n\"1,200\"\n0.5\n").out, "\n2,1200.5,"));
    CHECK(contains(solved("price\n\"1,200\"\n\"0,5\"\n").out, "\n2,1.7,"));
    CHECK(contains(solved("level;price\na;1,234\n").out, "\n1,1.234,"));
    CHECK(contains(solved("level,price\na,1.234\n").out, "\n1,1.234,"));
}

TEST_CASE("a bad price file gets the line and the cause") {
    for (const auto& [file, text] : std::vector<std::pair<std::string, std::string>>{
             {"level,price\na,1\n\nb,-2\n", "line 4: the price '-2' is negative"},
             {"price\n(2)\n", "line 2: the price '(2)' is negative"},
             {"note,pass,fail\r\n\"a\r\nb\",1,2\r\nc,1\r\n", "line 4: the fail price is missing"},
             {"level,price\na,1\n,1\n", "line 3: the level is missing"},
             {"price\n1\n#N/A\n", "line 3: the price '#N/A' is not a number"},
             {"n/a\n1\n2\n", "line 1: 'n/a' is not a number"},
             {"1,,2", "line 1: the price is missing"},
             {"level,price\na,\"1,234\"\n", "line 2: the price '1,234' is ambiguous"},
             {"level;price\na;1.234\n", "line 2: the price '1.234' is ambiguous"},
             {"price\n1.5\n2,5\n", "line 3: the price '2,5' is ambiguous"},
             {"price\n$1\n2\u20AC\n", "its currency differs"},
             {"level,price\na,1,5\n", "line 2: the row is ambiguous"},
             {"1,5\n2,7\n", "line 1: the row is ambiguous"},
             {"Unit price\n1 200\n2 500\n", "spaces may part columns or thousands"},
             {"price EUR\n1 200\n900\n", "line 3: the row is ambiguous"},
             {"prices\n100,250,470\n", "one number or a list"},
             {"1,000,2,000", "'000' is ambiguous"},
             {"price,Price\n1,2\n", "line 1: the header is ambiguous"},
             {"pass (uJ),fail (mJ)\n1,2\n", "pass is in 'uJ' but fail is in 'mJ'"},
             {"level,pass\n1,2\n", "the 'fail' column is missing"},
             {"level,price\na,1\nb,2\nTotal,3\n", "line 4: 'Total' looks like a summary"},
             {"price,note\n1,\"open\n2,x\n3,\"y\"\n", "line 2: a quote is not closed"},
             {"price\n9223372036854775808\n", "line 2: the price '9223372036854775808' is too large"},
             {"price\n1e-18\n10\n", "line 3: the price '10' is too large"},
             {"price\n1e-99999999999\n", "more than 18 decimal places"},
             {"price\n5e18\n5e18\n", "line 3: the prices to here are too large"},
             {"level,price\n", "no prices"},
             {"", "no prices"},
             {std::string("PK\3\4\24\0\0\0\0", 9), "save the sheet as CSV"},
             {"\xFF\xFE\x31", "not valid text"}}) {
        const auto run = solved(file);
        CAPTURE(file, run.err);
        CHECK(run.status == 2);
        CHECK(run.out.empty());
        CHECK(contains(run.err, text));
    }
}

TEST_CASE("price files have a limit on rows and on bytes, and searches one on work") {
    CHECK(contains(
        test::command("threshold --prices - --max-fails 1 --format json", repeated("1\n", 10'000)).out,
        R"("cost": 10000,)"));
    for (const auto& [run, text] : std::vector<std::pair<test::finished_run, std::string>>{
             {solved(repeated("1\n", 10'001)), "too many prices: the limit is 10000"},
             {solved(std::string(4'000'001, '\n')), "the limit is 4000000 bytes"},
             {test::command("threshold --prices -", repeated("1\n", 4'000)), "work limit of 5000000000"}}) {
        CHECK(run.status == 3);
        CHECK(contains(run.err, text));
    }
}
