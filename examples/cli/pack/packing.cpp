#include "packing.hpp"

#include "../failure.hpp"
#include "../progress.hpp"

#include <algorithm>
#include <memory>

namespace cli {
namespace {

template <class Layout>
packing stored_in(const fg::samples<std::int64_t>& values) {
    auto solved = value_of(fg::solve<Layout>(values, fg::allocating, show_progress));
    const auto table = std::make_shared<const decltype(solved)>(std::move(solved));
    return {table->layout_name(),
            table->bytes(),
            table->reads(),
            table->max_error(),
            {table->begin(), table->end()},
            [table](std::ostream& out, const fg::c_options& options) {
                return fg::write_c(out, *table, options);
            }};
}

void require_monotonic(const value_column& file, std::int64_t first) {
    const std::vector<std::int64_t>& values = file.values;
    const auto turn =
        std::max(std::ranges::is_sorted_until(values), std::ranges::is_sorted_until(values, std::greater()));
    if (turn != values.end()) {
        throw failure(status::bad_input, "--monotonic: the values both rise and fall; they turn at index " +
                                             std::to_string(first + (turn - values.begin())) + ", from " +
                                             file.text_of(turn[-1]) + " to " + file.text_of(*turn));
    }
}

} // namespace

packing pack_values(const value_column& file, const packing_terms& terms, const std::string& layout) {
    fg::samples values = fg::samples(file.values).from(terms.first).within(terms.tolerance);
    require(values.problem(), "--first");
    if (terms.monotonic) {
        require_monotonic(file, terms.first);
        values = values.monotonic();
    }
    return layout == "packed"          ? stored_in<fg::packed>(values)
           : layout == "pieces"        ? stored_in<fg::pieces>(values)
           : layout == "curves"        ? stored_in<fg::curves>(values)
           : layout == "shared_blocks" ? stored_in<fg::shared_blocks>(values)
           : layout == "lines"         ? stored_in<fg::lines>(values)
                                       : stored_in<fg::smallest>(values);
}

} // namespace cli
