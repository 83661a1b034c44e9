#include <support/catch.hpp>
#include <support/process.hpp>

#include <cstdlib>
#include <sstream>
#include <vector>

using test::contains;

namespace {

test::finished_run packed(const std::string& file, const std::string& options = "") {
    return test::command("pack - " + options, file);
}

/// Hundredths on a parabola that crosses 0, with a little noise.
std::vector<int> readings() {
    std::vector<int> values(300);
    for (int n = 0; n != 300; ++n) {
        values[static_cast<std::size_t>(n)] = n * n / 7 - 4'000 + n % 3;
    }
    return values;
}

std::string readings_file() {
    std::string file = "adc,Temp (C)\n";
    for (int n = 0; const int value : readings()) {
        file += std::to_string(n++) + ',' + std::to_string(value) + "e-2\n";
    }
    return file;
}

} // namespace

TEST_CASE("pack compares the layouts, and marks its choice") {
    const std::string squares = "0 1 4 9 16 25 36 49 64 81 100 121";
    const std::string text = packed(squares).out;
    CHECK(contains(text, "12 values, at indices 0 to 11.\n"));
    CHECK(contains(text, "\npacked                11         "));
    CHECK(contains(text, "\nlayout              data      flash      reads  max error\n"));
    CHECK(contains(text, "0  <- chosen  (unpacked)\nWith the code of a lookup, it takes about "));
    CHECK(contains(packed(squares, "--layout packed").out, "0  <- chosen\npieces"));
    CHECK(
        packed("0.5 -1.25 3", "--format json --layout packed --first -1")
            .out.starts_with(
                R"({"n": 3, "layout": "packed", "bytes": 4, "max_error": 0, "reads": 1, "first": -1, "scale": 100, "flash_bytes": )"));
}

TEST_CASE("pack weighs the code of its target") {
    std::string cubes;
    for (int n = 0; n != 150; ++n) {
        cubes += std::to_string((n * n * n + 7'000) / 14'000) + '\n';
    }
    CHECK(contains(packed(cubes).out, "<- chosen  (curves)"));
    CHECK(contains(packed(cubes, "--target avr").out, "<- chosen  (unpacked)"));
    CHECK(contains(packed(cubes, "--target avr --format c").out, "#define packed_table_BYTES 150U"));
    CHECK(packed(cubes, "--target z80").status == 2);
}

TEST_CASE("each header from pack gives the file's values, within the error that it states") {
    std::string program = "#include <stdio.h>\n";
    std::string calls;
    const std::vector<std::string> layouts{"packed", "curves", "shared_blocks", "lines", "smallest"};
    for (const std::string& layout : layouts) {
        std::string options = "--column temp --first -40 --within 0.039 --format c";
        options.append(" --name as_").append(layout).append(" --layout ").append(layout);
        program += packed(readings_file(), options).out;
        calls += "SHOW(as_" + layout + ")\n";
    }
    std::istringstream printed(test::run_c(program + R"(
#define SHOW(t) printf("%d %d %d\n", t##_SCALE, t##_MAX_ERROR, t##_at(-41, &v) + t##_at(260, &v) + !t##_at(259, &v)); \
    for (n = t##_FIRST; n <= t##_LAST; ++n) printf("%d\n", t##_get(n));
int main(void) { int16_t n, v;
)" + calls + "return 0; }\n"));
    for (const std::string& layout : layouts) {
        int scale = 0, stated = -1, wrong_bounds = -1, worst = 0;
        printed >> scale >> stated >> wrong_bounds;
        for (int got = 0; const int value : readings()) {
            printed >> got;
            worst = std::max(worst, std::abs(got - value));
        }
        CAPTURE(layout, stated, worst);
        CHECK((scale == 100 && wrong_bounds == 0 && worst == stated && stated <= 3));
        CHECK((stated == 0) == (layout == "packed" || layout == "shared_blocks"));
    }
}

TEST_CASE("a thermistor's ends are exact in every layout, and a read past an end gives that end") {
    std::string program = "#include <stdio.h>\n";
    std::string calls;
    std::string expected;
    for (const std::string layout : {"packed", "pieces", "curves", "shared_blocks", "lines", "smallest"}) {
        for (const std::string order : {"", " --monotonic"}) {
            const std::string name = layout + (order.empty() ? "_any" : "_falling");
            std::string arguments =
                "pack \"$SOURCE/tests/data/thermistor.csv\" --column resistance --first -40";
            program += test::command(arguments.append(" --within 2 --format c --name ")
                                         .append(name)
                                         .append(" --layout ")
                                         .append(layout)
                                         .append(order))
                           .out;
            calls += "SHOW(" + name + ")\n";
            expected += "235831 235831 580 580\n";
        }
    }
    CHECK(test::run_c(program + R"(
#define SHOW(t) printf("%ld %ld %ld %ld\n", (long)t##_clamped(-41), (long)t##_get(-40), (long)t##_get(125), (long)t##_clamped(126));
int main(void) {
)" + calls + "return 0; }\n") == expected);
}

TEST_CASE("stored column files give their known values") {
    const auto header = [](const std::string& arguments) {
        const test::finished_run run = test::command("pack --format c --name t " + arguments);
        return run.status == 0 && run.err.empty() ? run.out.substr(run.out.find("#ifndef")) : run.err;
    };
    const std::string clean = header(test::data_files("columns", "only_list")[0]);
    CHECK(test::run_c(clean + R"(#include <stdio.h>
int main(void) { for (uint8_t n = 0; n != t_COUNT; ++n) printf("%d/%d ", t_get(n), t_SCALE); })") ==
          "-150/100 120025/100 300/100 0/100 ");
    for (const auto& [start, options] : {std::pair{"only_", ""}, {"temp_", " --column temp"}}) {
        for (const std::string& path : test::data_files("columns", start)) {
            CAPTURE(path);
            CHECK(header(path + options) == clean);
        }
    }
}

TEST_CASE("pack refuses bad options, and names the cause") {
    const auto [file, options, message] = GENERATE(table<const char*, const char*, const char*>({
        {"1 3 2", "--monotonic --first 10", "they turn at index 12, from 3 to 2"},
        {"1 2", "--within -1", "--within must be a number from 0 up"},
        {"1 2", "--within 1,5", "--within must be a number from 0 up"},
        {"1 2", "--first 1.5", "--first must be a whole number"},
        {"1 2", "--layout periodic", "--layout"},
    }));
    const test::finished_run run = packed(file, options);
    CAPTURE(file, options, run.err);
    CHECK((run.status == 2 && run.out.empty() && contains(run.err, message)));
}

TEST_CASE("pack keeps to its limits, and never writes over its input") {
    const test::scratch_folder folder;
    const test::finished_run many = folder.run("yes 1 | head -n 2000200 | foregone pack -");
    CHECK((many.status == 3 && contains(many.err, "too many values: the limit is 2000000")));
    CHECK(packed("1 2", "--first 2147483647").status == 3);

    folder.write("values", "1\n2\n");
    CHECK(folder.run("ln -s values link && foregone pack values --format c -o link").status == 2);
    CHECK(folder.run("foregone pack - -o values <values").status == 2);
    CHECK(folder.read("values") == "1\n2\n");
}

TEST_CASE("a plot shows the values and the error, and a heading stays text") {
    const std::string plot = packed("x</text>&\n-1\n0.5\n1\n", "--format svg --layout lines --within 1").out;
    CHECK(contains(plot, ">x&#60;/text&#62;&#38;: given"));
    CHECK(contains(plot, "points='160,360 160,360 520,135 520,135 880,60 880,60 '"));
    CHECK(contains(plot, "points='160,470 160,470 520,540 520,540 880,470 880,470 '"));
    CHECK(contains(plot, "the worst error is 0.5<"));
}

TEST_CASE("the output file's extension chooses the format, unless --format does") {
    const test::scratch_folder folder;
    folder.write("v", "1 2 4");
    for (const auto& [name, format] : {std::pair{"t.h", "c"},
                                       {"T.HPP", "c"},
                                       {"t.c", "c"},
                                       {"t.json", "json"},
                                       {"t.csv", "csv"},
                                       {"t.svg", "svg"},
                                       {"t.txt", "text"},
                                       {"tmp.Xk3f9a", "text"}}) {
        CAPTURE(name);
        CHECK(folder.run(std::string("foregone pack v -o ") + name).status == 0);
        CHECK(folder.read(name) == folder.run(std::string("foregone pack v --format ") + format).out);
    }
    CHECK(folder.run("foregone pack v --format json -o t.h && cmp t.h t.json").status == 0);
    for (const std::string line : {"pack v -o a.png", "pack v -o a.dot", "guess 5 -o a.svg"}) {
        CHECK(contains(folder.run("foregone " + line).err, "choose one with --format"));
    }
    CHECK(folder.run("ls a.*").out.empty());
}

TEST_CASE("a game's table is exported in the smallest layout") {
    const auto bytes = [](const std::string& layout) {
        const std::string header =
            test::command("race 5000 --moves 2,4,7 --format c --name t --layout " + layout).out;
        return std::stoi(header.substr(header.find("#define t_BYTES ") + 16));
    };
    CHECK(bytes("smallest") < bytes("packed") / 5);
}
