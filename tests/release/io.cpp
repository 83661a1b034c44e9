// io.hpp alone: the writers. c_headers.sh compiles and runs what write_c gives.
#include <foregone/io.hpp>

#include "expect.hpp"

#include <sstream>
#include <string>

namespace fg = foregone;
using fg::error;

namespace {

template <class Write>
std::string written_by(const Write& write) {
    std::ostringstream out;
    EXPECT(write(out) == error::none);
    return out.str();
}

bool contains(const std::string& text, const char* part) {
    return text.find(part) != std::string::npos;
}

} // namespace

int main() {
    static constexpr auto costs = fg::guess::costs<4>;
    static constexpr auto race = fg::table<fg::race::moves(1), 1>;
    EXPECT(written_by([](auto& out) { return fg::write_csv(out, costs, "cost"); }) ==
           "n,cost\n1,0\n2,1\n3,2\n4,4\n");
    EXPECT(written_by([](auto& out) { return fg::write_csv(out, race, "outcome"); }) ==
           "n,outcome\n0,loss\n1,win\n");
    std::string json = written_by([](auto& out) { return fg::write_json(out, race, "outcome"); });
    std::erase_if(json, [](char each) { return each == ' ' || each == '\n'; });
    EXPECT(json == R"([{"n":0,"outcome":"loss"},{"n":1,"outcome":"win"}])");

    EXPECT(
        contains(written_by([](auto& out) { return fg::write_dot(out, fg::guess::plan<10>); }), "digraph"));
    const std::string named = written_by([](auto& out) {
        const auto plan = fg::solve_plan(fg::threshold::levels(3), fg::allocating).value();
        return fg::write_dot(out, plan, [](uint32_t level) { return "floor_" + std::to_string(level); });
    });
    EXPECT(contains(named, "floor_1") && contains(named, "floor_3"));

    const std::string header =
        written_by([](auto& out) { return fg::write_c(out, costs, {"money", "make money"}); });
    EXPECT(contains(header, "money_get") && contains(header, "make money"));
    std::ostringstream out;
    EXPECT(fg::write_c(out, costs, {.name = "not a name", .command = ""}) == error::bad_name &&
           out.str().empty());
    out.setstate(std::ios::badbit);
    EXPECT(fg::write_csv(out, costs, "cost") == error::write_failed);
}
