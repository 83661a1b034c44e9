// Writes what the command cannot, for played.inc: a strategy, and tables of floats and of doubles.
#include <foregone/game.hpp>
#include <foregone/io/write_c.hpp>
#include <foregone/tables.hpp>

#include <iostream>

namespace fg = foregone;

namespace {

struct stones {
    using position = uint8_t;
    static constexpr position start = 40;
    static constexpr void moves(position from, auto&& visit) {
        for (uint8_t taken = 1; taken <= 3 && taken <= from; ++taken) {
            visit(from - taken, fg::label(taken));
        }
    }
};

template <class Real>
constexpr auto quarters = fg::tabulate(fg::range<-9, 9>, [](int n) { return static_cast<Real>(n) / 4; });

bool write(const char* name, const auto& subject) {
    return fg::write_c(std::cout, subject, {.name = name}) == fg::error::none;
}

} // namespace

int main() {
    bool written = write("stones", fg::strategy<stones>) && write("floats", quarters<float>);
    std::cout << "#ifdef WITH_DOUBLES\n";
    written = written && write("doubles", quarters<double>);
    std::cout << "#endif\n";
    return written ? 0 : 1;
}
