#include <support/catch.hpp>
#include <support/process.hpp>

using test::contains;

namespace {

test::finished_run packed_words(const std::string& file, const std::string& options) {
    return test::command("pack - " + options, file);
}

std::string header_of(const std::string& file, const std::string& options, const std::string& name = "t") {
    const test::finished_run run = packed_words(file, options + " --format c --name " + name);
    REQUIRE(run.err.empty());
    return run.out.substr(run.out.find("#ifndef"));
}

} // namespace

TEST_CASE("pack --key gives each word its number or its text, and keeps both out of the code") {
    std::string file = "Name,rate,meaning\n\"a\"\"\\\",-1.5,*/ ?\?/\n#,2,\"für, $x @y@\"\n";
    for (int n = 0; n != 200; ++n) {
        file += "w" + std::to_string(n) + ',' + std::to_string(n) + ",other\n";
    }
    CHECK(test::run_c(header_of(file, "--key name --column rate", "rates") +
                      header_of(file, "--key 1 --column meaning", "says") + R"(
#include <stdio.h>
static void show(const char *word, size_t length) {
    int16_t rate;
    says_text said;
    char line[20];
    if (!rates_at(word, length, &rate) || !says_at(word, length, &said)) puts("none");
    else if (says_copy(said, line, sizeof line) == says_size(said)) printf("%d/%d %s\n", rate, rates_SCALE, line);
}
int main(void) {
    show("a\"\\", 3), show("#", 1), show("w1999", 4), show("w1999", 5), show("Name", 4), show("", 0);
    return 0;
}
)") == "-15/10 */ ?\?/\n20/10 für, $x @y@\n1990/10 other\nnone\nnone\nnone\n");
}

TEST_CASE("pack --key reads a word file as it may be saved") {
    const std::string clean = header_of("name,code\non,1.5\noff,2\n", "--key name");
    CHECK(header_of("Commands\r\n\r\ncode;Name;\r\n1,5; on;\r\n\r\n2;\"off\";\r\n", "--key name") == clean);
    CHECK(header_of("# name code\non 1.5\noff 2\n", "--key name") == clean);
    CHECK(header_of("on\t1.5\noff\t2\n", "--key 1") == clean);
    CHECK(packed_words("a,b\nw,0\nx,1\ny,2\nz,3\n", "--key a")
              .out.starts_with("4 words with numbers, in 5 bytes.\nWith the code"));
    CHECK(packed_words("a,b\nx,007\n", "--key a --text --format json")
              .out.starts_with(R"({"n": 1, "values": "text", "bytes": 4, "scale": 1, "flash_bytes": )"));
}

TEST_CASE("pack --key refuses what it would have to guess, and names the line") {
    const auto [file, options, cause] = GENERATE(table<std::string, std::string, std::string>({
        {"a,b\non,1\noff,2\non,3\n", "--key a", "line 4: the word 'on' is given twice; it is also on line 2"},
        {"a,b\non,1\n,2\n", "--key a", "line 3: the word is missing"},
        {"a,b\non,1\noff,n/a\n", "--key a", "line 3: the value 'n/a' is not a plain number"},
        {"a,b\non,0x01\noff,0x02\n", "--key a", "or give --text"},
        {"a,b\non,007\n", "--key a", "loses its zeros"},
        {"a,b\non,1\nTotal,1\n", "--key a", "line 3: 'Total' looks like a summary"},
        {"a,b\non,x\na,b\n", "--key a", "line 3: the row repeats the header"},
        {"a,b\non,x\nsaved on Monday\n", "--key a", "line 3: the value is missing"},
        {"a,b\nfu\xCC\x88r,1\n", "--key a", "NFC"},
        {"a,b\non,x\n", "--key 1", "may be a header"},
        {"on,1\noff,2\n", "--key on", "may be the header"},
        {"a,b,c\non,1,2\n", "--key a", "with --column"},
        {"a,b\non,1\n", "--key c", "there are 'a', 'b'"},
        {"a\non\noff\n", "--key a", "no column of values"},
        {"a,b\non,1\n", "--key a --within 1", "excludes"},
        {"1 2 3", "--text", "--text needs --key"},
    }));
    const test::finished_run run = packed_words(file, options);
    CAPTURE(file, run.err);
    CHECK((run.status == 2 && run.out.empty() && contains(run.err, cause)));
}
