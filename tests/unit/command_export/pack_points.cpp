// pack --x and pack --map.
#include <support/catch.hpp>
#include <support/process.hpp>

#include <sstream>

using test::contains;

namespace {

const std::string battery = "Volts (V),Charge (%)\n4.2,100\n3.7,50\n3.6,15\n3,0\n";
const std::string spark = "rpm\\load,0.2,0.6,1\n1000,10,14,12\n3000,20,34,22.5\n";

test::finished_run packed(const std::string& file, const std::string& options) {
    return test::command("pack - " + options, file);
}

/// Without the command line.
std::string header_of(const std::string& file, const std::string& options) {
    const test::finished_run run = packed(file, options + " --format c");
    return run.status == 0 ? run.out.substr(run.out.find("#ifndef")) : run.err;
}

} // namespace

TEST_CASE("a curve, a map and a table of consecutive inputs are scaled, and clamp in C") {
    const std::string program = "#include <stdio.h>\n" + header_of(battery, "--x volts --name charge") +
                                header_of(spark, "--map --name spark") +
                                header_of("c,k\n0.1,7\n0,5\n-0.1,9\n", "--x c --name steps") +
                                header_of("0,4294967295\n3,0\n4294967295,4294967292\n", "--x 1 --name wide");
    CHECK(test::run_c(program + R"(
int main(void) {
    uint8_t percent = 0;
    printf("%d %d: %d %d %d %d ", charge_X_SCALE, charge_SCALE, charge_get(36), charge_get(40), charge_get(-1), charge_get(65572L));
    printf("%d %d\n", charge_at(29, &percent), charge_at(42, &percent));
    printf("%d %d %d: %d %d %d\n", spark_X_SCALE, spark_Y_SCALE, spark_SCALE, spark_get(2000, 4), spark_get(3000, 10), spark_get(0, 99));
    printf("%d: %d %d %d\n", steps_X_SCALE, steps_get(-9), steps_get(0), steps_get(9));
    printf("%lu %lu\n", (unsigned long)wide_get(1), (unsigned long)wide_get(4000000003UL));
    return 0;
})") == "10 1: 15 80 0 100 0 1\n1 10 10: 195 225 120\n10: 9 5 7\n2863311530 4000000000\n");
}

TEST_CASE("a curve is read as people save it") {
    const auto [file, options] = GENERATE(table<const char*, const char*>({
        {"Cell 7\r\n\r\nVolts;Charge\r\n4,2;100\r\n3,7;50\r\n3,6;15\r\n3;0\r\n", "--x volts"},
        {"charge,note,volts\n0,flat,3\n15,,3.6\n50,,3.7\n100,full,4.2\n", "--x volts --column charge"},
        {"4.2 100\n3.7 50\n3.6 15\n3 0\n", "--x 1"},
        {"# v q\n4.2000000000000002 100\n3.7000000000000002 50\n3.6 15\n3 0\n", "--x v --x-decimals 1"},
    }));
    CHECK(header_of(file, options) == header_of(battery, "--x volts"));
}

TEST_CASE("a map is read as people save it") {
    const auto [file, options] = GENERATE(table<const char*, const char*>({
        {"Spark;;;\n;;;\n;0,2;0,6;1\n1000;10;14;12\n3000;20;34;22,5\n", ""},
        {"# advance\n      1 0.6 0.2\n3000 22.5 34 20\n1000 12 14 10\n", ""},
        {"\t\t0.2\t0.6\t1\n\t1000\t10\t14\t12\n\n\t3000\t20\t34\t22.5\n", ""},
        {"0,0.2,0.6,1\n1000,10,14,12\n3000,20,34,22.5\n", " --as-written"},
    }));
    CHECK(header_of(file, std::string("--map") + options) == header_of(spark, "--map"));
}

TEST_CASE("within an error, only the points that are needed are kept") {
    const std::string bent = "0,0\n10,101\n25,250\n30,299\n50,500\n70,500\n71,502\n100,500\n";
    CHECK(
        packed(bent, "--x 1 --within 2 --format csv")
            .out.starts_with("n,layout,bytes,max_error,kept,scale,x_scale,flash_bytes\n8,curve,6,2,3,1,1,"));
    CHECK(contains(packed(bent, "--x 1 --within 0.9").out, "A curve of 8 points in"));
    CHECK(contains(packed(",1,2,4,9\n0,1,2,4,9\n3,4,5,8,12\n10,11,12,14,19\n", "--map --within 1").out,
                   "A map of 2 by 2 of 3 by 4 points in"));

    std::string file;
    for (int x = 0; x != 200; ++x) {
        file += std::to_string(x * (x + 9)) + ',' + std::to_string(x * (150 - x) + x % 5) + '\n';
    }
    std::istringstream printed(
        test::run_c("#include <stdio.h>\n" + header_of(file, "--x 1 --within 25 --name t") + R"(
int main(void) { int x; printf("%d %d\n", t_MAX_ERROR, t_BYTES); for (x = 0; x != 200; ++x) printf("%d\n", t_get(x * (x + 9))); return 0; })"));
    int stated = -1, bytes = 0, worst = 0;
    printed >> stated >> bytes;
    for (int x = 0, got = 0; x != 200; ++x) {
        printed >> got;
        worst = std::max(worst, std::abs(got - x * (150 - x) - x % 5));
    }
    CHECK((worst == stated && stated <= 25 && bytes < 250));
}

TEST_CASE("bad points are refused with their line") {
    const auto [file, options, status, message] = GENERATE(table<const char*, const char*, int, const char*>({
        {"x,y\n1,5\n3,6\n2.5,7\n", "--x x", 2, "line 4: the input 2.5 is out of order after 3"},
        {"x,y\n1,5\n3,6\n3.0,7\n", "--x x", 2, "line 4: the input 3 repeats"},
        {"x,y\n1,5\n", "--x x", 2, "line 2: the input 1 is the only one"},
        {"x,y\n1,5\n3,\n", "--x x", 2, "line 3: the value is missing"},
        {"x,y\n1,5\n,6\n", "--x x", 2, "line 3: the input is missing"},
        {"x,y\n1,5\n3,6\n", "--x t", 2, "no header names a 't' column; there are 'x', 'y'"},
        {"x,y\n1,5\n3,6\n", "--x 3", 2, "there is no column 3"},
        {"x,y\n1,5\n3,6\n", "--x x --column x", 2, "a column other than the input's"},
        {"x,y,z\n1,5,1\n3,6,1\n", "--x x", 2, "with --column"},
        {"x,y\n1,5\n3,6\n", "--x x --layout lines", 2, "points to interpolate"},
        {"x,y\n1,5\n3,6\n4,2\n", "--x x --monotonic", 2, "they turn at line 4"},
        {"x,y\n1,0.5\n3,2000000000\n", "--x x", 3, "line 3: the value 2000000000 is too large: times 10"},
        {",1,2\n1,5,6\n3,7\n", "--map", 2, "line 3: the axis on line 1 has 2 points, so the row needs"},
        {",1,2\n1,5,6\n3,,7\n", "--map", 2, "line 3: the cell in column 2 is missing"},
        {",1,3,2\n1,5,6,7\n3,7,8,9\n", "--map", 2, "line 1: the input 2 is out of order after 3"},
        {",1,2\n1,5,6\n", "--map", 2, "line 2: the input 1 is the only one"},
        {"rpm,low,high\n1,5,6\n2,7,8\n3,8,9\n", "--map", 2, "line 2: the row starts with the number '1'"},
        {"1\n2\n", "--map", 2, "there is no map in it"},
    }));
    const test::finished_run run = packed(file, options);
    CAPTURE(file, options, run.err);
    CHECK((run.status == status && run.out.empty() && contains(run.err, message)));
}

TEST_CASE("a curve has a limit on its points") {
    const test::finished_run many =
        test::scratch_folder().run("seq -f %g,1 0 2 16384 | foregone pack - --x 1");
    CHECK((many.status == 3 && contains(many.err, "too many points: the limit is 8192")));
}

TEST_CASE("a curve is drawn with its points, a map by its heat, and headings stay text") {
    const std::string curve = packed("<x>,y\n0,0\n5,50\n7,71\n10,100\n", "--x 1 --within 1 --format svg").out;
    CHECK((contains(curve, "cx='880' cy='60' r='4'") && contains(curve, "cx='520' cy='300' r='2'")));
    CHECK((contains(curve, " 520,300 ") && contains(curve, ">&#60;x&#62;<")));
    const std::string map = packed("<a>,1,2\n1,0,5\n3,7,9\n", "--map --format svg").out;
    CHECK(contains(
        map, "x='520' y='320' width='360' height='240' shape-rendering='crispEdges' fill='rgb(232,80,48)'"));
    CHECK((contains(map, "fill='rgb(255,250,210)'") && contains(map, ">&#60;a&#62;<")));
}
