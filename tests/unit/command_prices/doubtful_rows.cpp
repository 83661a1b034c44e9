// Comments, totals and split numbers: rows that could be taken for something else.
#include <support/catch.hpp>
#include <support/process.hpp>

#include <algorithm>

using test::contains;

namespace {

/// With one failure allowed, the cost is the sum of the prices.
test::finished_run solved(const std::string& file, const std::string& options = "") {
    return test::command("threshold --prices - --max-fails 1 --format json " + options, file);
}

void check_read(const std::string& file, int levels, const std::string& sum,
                const std::string& options = "") {
    const auto run = solved(file, options);
    CAPTURE(file, run.out, run.err);
    CHECK(run.out.starts_with("{\"n\": " + std::to_string(levels) + ", \"cost\": " + sum + ','));
    CHECK(run.err.empty());
}

void check_refused(const std::string& file, int line, const std::string& cause) {
    const auto run = solved(file);
    CAPTURE(file, run.err);
    CHECK(run.status == 2);
    CHECK(contains(run.err, "line " + std::to_string(line) + ": "));
    CHECK(contains(run.err, cause));
}

/// The file has two readings, and the option takes it as it is written.
void check_doubted(const std::string& file, int levels, const std::string& sum, const std::string& cause) {
    const auto run = solved(file);
    CAPTURE(file, run.err);
    CHECK((run.status == 2 && contains(run.err, cause) && contains(run.err, "--as-written")));
    check_read(file, levels, sum, "--as-written");
}

} // namespace

TEST_CASE("a comment changes nothing, wherever it stands and whatever the separator") {
    for (const char separator : {',', ';', '\t', '|'}) {
        const auto separated = [&](std::string text) {
            std::replace(text.begin(), text.end(), ',', separator);
            return text;
        };
        const std::string clean = solved(separated("level,price\nlow,1\nhigh,2\n")).out;
        REQUIRE(contains(clean, R"("n": 2, "cost": 3,)"));
        for (const std::string comment : {"# mid,50\n", " # old,price,\"open\n", "# price,level\n"}) {
            std::string file = comment;
            for (const char* row : {"level,price\n", "low,1\n", "high,2\n"}) {
                file.append(row).append(comment);
            }
            CAPTURE(file, separator);
            CHECK(solved(separated(file)).out == clean);
        }
    }
    check_read("level;price\n# was, price, until May\na;1\nb;2\n", 2, "3");
    check_read("price\n# first\n1\n# price\n2\n4\n", 3, "7");
    check_read("1\n2\n# prices\n4\n8\n", 4, "15");
    check_read("# prices\n8 24 12\n", 3, "44");
    check_read("# a; b\n1.234\n2\n", 2, "3.234");
    check_read("level,price\n\"# saved, again\",\n#,\n# a,\"b\nc,7\"\nlow,1\n", 1, "1");
}

TEST_CASE("a header or a label may start with a number sign") {
    check_read("# level,price\na,1\nb,2\n", 2, "3");
    check_read("Price\nRun 3\n# level,price,result\na,1,pass\nb,2,fail\n", 2, "3");
    check_read("Price,,\n# level,price,note\na,1,x\n\"# 2\",2,y\n", 2, "3");
    check_read("Prices\nRun 3\n# price\n5\n6\n", 2, "11");
    check_read("Run 3\n# price\n5\n", 1, "5");
    check_read("# price\n1,5\n2,5\n", 2, "4");
    check_read("#,price\n1,5\n2,6\n", 2, "11");
    check_read("level,price\n#1,1\n\"# 2\",2\n#,4\n", 3, "7");
}

TEST_CASE("a number that a comma has split is refused where the file shows it") {
    for (const char* file : {"level,price,note\na,900,x\nb,1,200\n", "level,price,note\na,900,\nb,1,200,\n",
                             "level,price,note,by\na,$9.50,x,y\nb,$1,200.50,x\n",
                             "level,pass,fail,note\na,900,950,x\nb,1,200,1300\n"}) {
        check_refused(file, 3, "one number or two cells");
    }
}

TEST_CASE("a number that may have been split is doubted") {
    check_doubted("level,price,note\na,900\nb,1,200\n", 2, "901", "line 3: '1,200'");
    check_doubted("level,price,note\na,9,x\nb,1,5\n", 2, "10", "line 3: '1,5'");
    check_doubted("level,price,note\na,1,000\nb,2,500\n", 2, "3", "line 2: '1,000'");
    check_doubted("level,price,\na,1,200\nb,2,500\n", 2, "3", "line 2: '1,200'");
    check_doubted("level,price,note\n0,5,x\n1,500,7\n", 2, "505", "line 3: '500,7'");
}

TEST_CASE("numbers beside a price are left alone") {
    check_read("price,level\n1,off\n2,100\n", 2, "3");
    check_read("level,price,count\na,1,n/a\nb,2,100\nc,4,200\n", 3, "7");
    check_read("level,price,count\na,900,100\nb,1,200\n", 2, "901");
    check_read("level,price,part\na,9.5,7\nb,1,200\nc,2,x\n", 3, "12.5");
    check_read("level,price,note\na,900,x\nb,\"1\",\"200\"\n", 2, "901");
    check_read("level, price, note\na, 900, x\nb, 1, 200\n", 2, "901");
    check_read("level;price;note\na;900;x\nb;1;200\n", 2, "901");
}

TEST_CASE("a total or a mean that is named or set apart is refused") {
    for (const std::string name :
         {"Summe", "TOTAL:", "Total cost", "Gesamt (EUR)", "Итого", "合计", "Yhteensä"}) {
        check_refused("level;price\na;5\nb;6\n" + name + ";11\n", 4, "summary");
    }
    check_refused("price\n5\n6\n7\n\n18\n", 6, "summary");
    check_refused("5\n6\n\n# all\n11\n", 5, "summary");
    check_refused("level,price\na,5\nb,6\n,\nHepsi,11\n", 5, "summary");
    check_refused("price,name\n5,a\n6,b\n11,Somme\n", 4, "summary");
    check_refused("level,price\nTotal,11\na,5\nb,6\n", 2, "summary");
    check_refused("level,price\na,5\nb,6\nSubtotal,11\nc,7\n", 4, "summary");
    check_refused("level,price\na,3.33\nb,3.33\nc,3.33\nTotal,10\n", 5, "summary");
    check_refused("level,price\na,5\nb,6\nAverage,5.5\n", 4, "summary");
    check_refused("level,price\na,5\nb,6\nSubtotal A,11\nc,7\n", 4, "summary");
    check_refused("level,price\n1,5\n2,6\nLlwyr,11\n", 4, "summary");
    check_refused("level,price\nsum 8,5\nsum 16,6\nTotal,11\n", 4, "summary");
    check_refused("level,pass,fail\na,5,1\nb,6,2\nTotaal,11,3\n", 4, "summary");
}

TEST_CASE("levels that only resemble a summary are read") {
    check_read("1\n2\n3\n", 3, "6");
    check_read("1\n\n2\n\n3\n", 3, "6");
    check_read("1\n1\n2\n4\n8\n", 5, "16");
    check_read("level,price\n1,1\n2,2\n3,4\n4,7\n", 4, "14");
    check_read("5\n6\n\n12\n", 3, "23");
    check_read("1 2 3 6\n", 4, "12");
    check_read("level,price\nLow,5\nAverage,6\nHigh,7\n", 3, "18");
    check_read("level,price\nlow,1\nmid,2\nsummer,3\n", 3, "6");
    check_read("level,price\nsum 8,1\nsum 16,2\nsum 24,3\n", 3, "6");
    check_read("level,price\npoor,1\nfair,1\nabove average,1\n", 3, "3");
    check_doubted("level,price\nNone,1\nPartial,5\nTotal,7\n", 3, "13", "line 4: 'Total'");
    check_doubted("level,price\n10,5\n20,6\nmax,11\n", 3, "22", "line 4: the row looks like a summary");
    check_doubted("level,price\na,5\nb,6\nc,7\nd,18\n", 4, "36", "line 5: the row looks like a summary");
}

TEST_CASE("a blank row that may be a missing price is doubted") {
    check_doubted("price\n1\n\n5\n", 2, "6", "line 4: the blank row");
    check_read("price\n\n1\n\n5\n", 2, "6");
    check_read("level,price\na,1\n\nb,5\n", 2, "6");
}

TEST_CASE("labels are numbers only if written as bare ones") {
    const auto has_array = [](const std::string& label) {
        return contains(test::command("guess --prices - --format c", "level;price\n" + label + ";1\n").out,
                        "_LEVEL_SCALE");
    };
    for (const char* label : {"7", "+7", "\u22127", "1,50", "0.000", "-2147483647"}) {
        CAPTURE(label);
        CHECK(has_array(label));
    }
    for (const char* label : {"1e3", "$7", "(7)", "1 000", "1,000", ".5", "5.", "-+7", "2147483648"}) {
        CAPTURE(label);
        CHECK_FALSE(has_array(label));
    }
}
