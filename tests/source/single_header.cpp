// Uses every family through the single header alone.
#include <foregone.hpp>

#include <sstream>

namespace fg = foregone;

static_assert(fg::verified(fg::guess::costs<200>));
static_assert(fg::catalogue{fg::named<"race">(fg::race::wins<100, 1, 5, 7>)}.verified());

int main() {
    std::ostringstream header;
    const bool exported = fg::write_c(header, fg::divisor::wins<100>) == fg::error::none;
    return exported && fg::with_fallback(fg::guess::costs<10>, fg::allocating)(100).value() == 400 ? 0 : 1;
}
