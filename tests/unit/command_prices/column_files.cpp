// How pack reads a file: it gives the right values, or refuses and names the way on.
#include <support/catch.hpp>
#include <support/process.hpp>

using test::contains;

namespace {

struct column_case {
    std::string file;
    std::string options;
    std::string expected;
};

/// The header holds every value and the scale. A refusal gives its message.
std::string header(const std::string& file, const std::string& options) {
    const test::finished_run run = test::command("pack - --format c --layout packed " + options, file);
    return run.status == 0 && run.err.empty() ? run.out.substr(run.out.find("#ifndef")) : run.err;
}

/// Each expects its values, as a list on one line.
void check_read(std::initializer_list<column_case> cases) {
    for (const auto& [file, options, values] : cases) {
        const std::size_t first = options.find("--first");
        const std::string clean = header(values, first == std::string::npos ? "" : options.substr(first));
        CAPTURE(file, options);
        REQUIRE(clean.starts_with("#ifndef"));
        CHECK(header(file, options) == clean);
    }
}

void check_refused(std::initializer_list<column_case> cases) {
    for (const auto& [file, options, message] : cases) {
        const test::finished_run run = test::command("pack - " + options, file);
        CAPTURE(file, options, run.out, run.err);
        CHECK((run.status == 2 && run.out.empty() && contains(run.err, message)));
    }
}

} // namespace

TEST_CASE("a column that could be the data is never passed over") {
    for (const std::string cells :
         {"0%\n1,25%\n2,70%", "10 C\n1,20 C\n2,45 C", "0x0A\n1,0x1F\n2,0x30", "FF\n1,AB\n2,CD",
          "off\n1,low\n2,high", "\n1,\n2,", "USD 5\n4,USD 7\n9,USD 8"}) {
        check_refused({{"level,duty\n0," + cells, "", "choose one of 'level', 'duty' with --column"}});
    }
    check_refused(
        {{"duty,adc\n0%,0\n25%,16\n70%,40\n", "", "choose one of"},
         {"volts,\n0,1.5\n1,2.5\n", "", "choose one of"},
         {",volts\n0,1.5\n16,2.5\n", "", "choose one of"},
         {"level,duty\n0,0%\n1,25%\n", "--column duty", "line 2: the value '0%' is not a number: write it"},
         {"0x0A\n0x0B\n", "", "line 1: the value '0x0A' is not a number"},
         {"T (F),T (C)\n1,2\n", "--column t", "the header is ambiguous"},
         {"a,b\n1,2\n", "--column c", "no header names a 'c' column; there are 'a', 'b'"},
         {"a,b\n1,2\n", "--column 3", "there is no column 3"}});
    check_read({{",volts\n0,1.5\n1,7\n", "", "1.5 7"},
                {"Run 4, indoors\n\n#,volts\n1,1.5\n2,7\n", "", "1.5 7"},
                {"day,volts\n2026-01-01,5\n2026-01-02,7\n", "", "5 7"},
                {"volts,note\n1.5,cold\n3,hot\n2,\n", "", "1.5 3 2"},
                {"name,volts\nch1,1\nch2,2\nch3,3\n", "", "1 2 3"},
                {"T (F),T (C)\n3,-1.5\n1,12\n8,3\n", "--column 't (c)'", "-1.5 12 3"},
                {"n;ТЕМП\n0;5\n1;7\n", "--column темп", "5 7"}});
}

TEST_CASE("spaces part columns, unless they may group thousands") {
    check_read({{"# adc temp\n1 100\n2 180\n", "--column temp", "100 180"},
                {"# adc temp\n1 100\n2 180\n", "--column 2", "100 180"},
                {"adc temp\n10 200\n20 107.79\n", "--column temp --first 0", "200 107.79"},
                {"  n   Temp (deg C)\n  0   -1,5\n  1   20\n", "--column temp", "-1.5 20"},
                {"A table of gamma\n0 10\n1 25\n", "--column 2", "10 25"},
                {"low 5\nhigh 7\n", "--column 2", "5 7"},
                {"raw value\n1 200\n2 500\n", "--column 'raw value'", "1200 2500"},
                {"ohms\n1 200\n900\n", "", "1200 900"},
                {"Oven temperature\n5\n7\n", "", "5 7"},
                {"# two values\n8 240\n", "", "8 240"}});
    check_refused({{"# adc temp\n1 100\n2 180\n", "", "--column 2"},
                   {"adc temp\n10 200\n20 107.79\n", "", "--column 2"},
                   {"raw value\n1 200\n2 500\n", "", "ambiguous"},
                   {"Calibration\n1 100\n2 180\n", "", "for two columns give --column 2"},
                   {"1 100\n2 180\n", "", "--column 2"},
                   {"adc temp\n1\n2 180\n", "", "line 3: '2 180' is ambiguous"},
                   {"adc temp\n1 100\n2\n3 140\n", "--column adc", "line 3: the row is ambiguous"}});
}

TEST_CASE("commas part a list or columns, or are within numbers") {
    check_read({{"100,250,470,800\n", "", "100 250 470 800"},
                {"values\n1,2,3,4\n", "", "1 2 3 4"},
                {"# values\n100,250,470\n", "", "100 250 470"},
                {"1,\n2,\n4\n", "", "1 2 4"},
                {"0,10\n1,20\n", "--column 2", "10 20"},
                {"1,900\n2,850\n3,790\n4,700\n", "--column 2", "900 850 790 700"},
                {"Calibration\n0,10\n1,20\n", "--column 2", "10 20"},
                {"volts\n0,10\n1,20\n", "--column volts", "0.1 1.2"},
                {"volts\n0,15\n0,25\n1,5\n", "", "0.15 0.25 1.5"},
                {"\"1,5\"\n\"2,5\"\n", "", "1.5 2.5"},
                {"ohms\n1,234,567\n999\n", "", "1234567 999"},
                {"adc,25,50\n0,5,9\n1,7,3\n", "--column 25", "5 7"}});
    check_refused({{"values\n100,250,470,800\n", "", "one number or a list"},
                   {"values\n10,20\n", "", "one number or a list"},
                   {"values\n100,250,470\n800,900,950\n", "", "one number or a list"},
                   {"0,10\n1,20\n", "", "--column 2"},
                   {"value\n0,10\n1,20\n", "", "--column 2"},
                   {"NTC\n-40,195652\n-35,148171\n-20,50000\n", "", "--column 2"},
                   {"# gamma\n0,10\n16,20\n40,35\n", "", "--column 2"},
                   {"1, 2, 3,\n4, 5, 6,\n", "", "for a list put all on one line"},
                   {"1,5\n20\n3\n", "--column 1", "line 2: the row is ambiguous"},
                   {"1, 2,\u00E9\n", "", "is not a number"},
                   {"1,200, 3,400\n", "", "only some commas"},
                   {"Volts, peak\n1,5\n2,5\n", "--column volts --first 0", "one number or two cells"},
                   {"volts\tvalue\n0,5\t1.234\n0,2\t2.500\n", "", "'1.234' is ambiguous"}});
}

TEST_CASE("an input column that is not the row's number needs --first") {
    for (const std::string inputs : {"0 16 32", "2 1 0", "0 1 3", "0 1 1", "0 2 1", "0.5 1 1.5",
                                     "0x00 0x10 0x20", "10% 20% 50%", "5 6 7"}) {
        const std::size_t one = inputs.find(' '), two = inputs.rfind(' ');
        const std::string file = "adc,temp\n" + inputs.substr(0, one) + ",50\n" +
                                 inputs.substr(one, two - one) + ",47\n" + inputs.substr(two) + ",41\n";
        check_refused({{file, "--column temp", "column 'adc' looks like the input"}});
        check_read({{file, "--column temp --first 0", "50 47 41"}});
    }
    check_refused({{"t,value\n\u201340,9\n\u201339,8\n", "", "--first -40 takes the rows in order"},
                   {"temp,adc\n50,0\n47,16\n", "--column temp", "looks like the input"},
                   {"0,50\n16,47\n", "--column 2", "column 1 looks like the input"},
                   {"n,adc,temp\n0,0,50\n1,16,47\n2,32,41\n", "--column temp", "column 'adc' looks like"},
                   {"n,temp\n0,50\n# 1,47\n2,41\n", "--column temp", "looks like the input"}});
    check_read({{"left,right\n5,7\n2,9\n9,1\n", "--column right", "7 9 1"}});
}

TEST_CASE("a row that could be data is not taken for a heading or a note") {
    for (const std::string first :
         {"10 C", "~10", "\u201410", "\uFF11\uFF10", "?", "NaN", "-inf", "#DIV/0!", "about 12", "x=12"}) {
        check_refused({{first + "\n5\n7\n", "", "line 1"}});
    }
    const std::string notes = "Part,NTC-10K\nR25,10000\nB,3380\n";
    check_refused({{notes + "\n-40,195652\n-39,184917\n", "",
                    "line 5: the rows above and those from here look like two blocks"},
                   {notes + "-40,195652\n-39,184917\n", "--column 2 --first -40", "two blocks"},
                   {notes + "\nT,R\n-40,195652\n-39,184917\n", "--column 2 --first -40", "two blocks"},
                   {"n,value\n0,5\n1,7\nMax,7\n", "--first 0", "two blocks"},
                   {"0,5\nn,value\n1,7\n", "", "line 1: the row may be data"},
                   {"volts\nlost\n2\n5\n", "", "line 2: 'lost' is ambiguous"},
                   {"volts,note\nlost,cold\n3,hot\n", "", "line 2: 'lost' is ambiguous"},
                   {"low,n/a\nhigh,7\n", "--column 2", "line 1: "},
                   {"1\nlost\n3\n", "", "line 2: the value 'lost' is not a number"},
                   {"1\n\n2\n5\n", "", "line 3: the blank row above may be a missing value"},
                   {"name,value\na,1\nb,2\nc,4\nlot,7\n", "", "line 5: the row looks like a summary"},
                   {"", "", "there are no values"}});
    check_read({{"\u201310\n5\n7\n", "", "-10 5 7"},
                {notes + "\nT,R\n-40,195652\n-39,184917\n", "--column R --first -40", "195652 184917"},
                {"T,R\ndeg C,ohm\n0,9\n1,4\n", "--column 2", "9 4"},
                {"Oven log\nSensor 1\n5\n7\n", "--column 'Sensor 1'", "5 7"},
                {"Run\n\n# volts\n1\n5\n", "", "1 5"},
                {"1\n\n2\n5\n", "--as-written", "1 2 5"},
                {"n,value\n0,1\n1,2\n2,4\n3,7\n", "", "1 2 4 7"},
                {"```csv\nn,value\n0,5\n1,7\n```\n", "", "5 7"}});
}

TEST_CASE("floating-point noise is refused, and --decimals rounds it") {
    for (const char* file :
         {"1.000000000000000000e+00\n1.234567890123456774e-02\n", "0.1\n0.30000000000000004\n0.5\n",
          "1\n0.333333333333333\n", "1\n1.2e-16\n", "0.5\n0.699999988\n", "1000\n0.30000000000000004\n"}) {
        check_refused({{file, "", "--decimals N"}});
    }
    const auto rounded = [](const std::string& file, const std::string& places) {
        std::string text = header(file, "--decimals " + places);
        return contains(text, ", rounded") ? text.erase(text.find(", rounded"), 9) : text;
    };
    CHECK(rounded("0.1 0.30000000000000004 6e-17", "1") == header("0.1 0.3 0", ""));
    CHECK(rounded("0.005 -0.005 0.0049 -1.995 9.999", "2") == header("0.01 -0.01 0 -2 10", ""));
    CHECK(rounded("0.5 -2.5 1e-30", "0") == header("1 -3 0", ""));
    CHECK(contains(rounded("1 2", "3"), "_SCALE 1000\n"));
    check_refused({{"9223372036854775807.5 1", "--decimals 0", "is too large"}});
    CHECK(test::command("pack - --decimals 19", "1").status == 3);
}

TEST_CASE("an array in source code is named as one") {
    for (const char* file :
         {"const int t[] = {1, 2, 3};\n", "const int t[3] = {\n    1,\n    2,\n    3,\n};\n",
          "uint8_t t[] =\n{ 0x01, 0x02,\n  0x03, 0x04 };\n", "[1, 2, 3]\n", "{\"t\": [1, 2, 3]}\n"}) {
        check_refused({{file, "", "looks like an array in source code or JSON"}});
    }
}

TEST_CASE("short files open in each encoding") {
    using namespace std::string_literals;
    check_read({{"1\0\n\0"s
                 "2\0\n\0"s
                 "4\0\n\0"s,
                 "", "1 2 4"},
                {"\xFF\xFE\0\0"s
                 "7\0\0\0"s,
                 "", "7"},
                {"\x96"
                 "10\n5\n",
                 "", "-10 5"},
                {"volts,place\n5,caf\xE9", "", "5"},
                {"\xEF\xBB\xBF"
                 "5\r\n7\r\n\x1A",
                 "", "5 7"}});
}
