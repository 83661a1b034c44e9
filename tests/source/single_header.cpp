// Uses every family through the single header alone.
#include <foregone.hpp>

#include <sstream>

namespace fg = foregone;

static_assert(fg::verified(fg::guess::costs<200>));
static_assert(fg::catalogue{fg::named<"race">(fg::race::wins<100, 1, 5, 7>)}.verified());

static_assert(fg::table<fg::heap::octal("0.77"), 20>[11] == 6);
static_assert(fg::plan<fg::threshold::levels(100).max_fails(2)>.cost() == 14);

struct countdown {
    static constexpr uint32_t positions = 5;

    static constexpr void moves(uint32_t from, auto&& visit) {
        if (from != 0) {
            visit(from - 1);
        }
    }
};
static_assert(fg::verified(fg::solution<countdown>));

int main() {
    std::ostringstream header;
    const bool exported = fg::write_c(header, fg::divisor::wins<100>) == fg::error::none &&
                          fg::write_c(header, fg::solution<countdown>) == fg::error::none;
    return exported && fg::with_fallback(fg::guess::costs<10>, fg::allocating)(100).value() == 400 ? 0 : 1;
}
