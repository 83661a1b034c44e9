// A column of values stored in the layout that a name asks for, and checked against the file.
#pragma once

#include "../results.hpp"
#include "value_file.hpp"

#include <memory>

namespace cli {

inline constexpr std::array layout_names{"packed", "pieces", "curves", "shared_blocks", "lines", "smallest"};

/// The tolerance is in scaled units.
struct packing_terms {
    std::int64_t first = 0;
    std::int64_t tolerance = 0;
    bool monotonic = false;
    fg::chip target = fg::chip::m0;
};

struct packing {
    std::string layout;
    std::string arrangement;
    std::uint64_t bytes = 0;
    std::uint64_t flash_bytes = 0;
    std::uint64_t reads = 0;
    std::uint64_t max_error = 0;
    std::vector<std::int64_t> read_back;
    std::function<fg::error(std::ostream&, const fg::c_options&)> write_c;
};

template <class Layout>
packing stored_in(const fg::samples<std::int64_t>& values, fg::chip target) {
    auto solved = value_of(fg::solve<Layout>(values.on(target), fg::allocating, show_progress));
    const auto table = std::make_shared<const decltype(solved)>(std::move(solved));
    return {table->layout_name(),
            table->arrangement_name(),
            table->bytes(),
            table->flash_bytes(target),
            table->reads(),
            table->max_error(),
            {table->begin(), table->end()},
            [table](std::ostream& out, const fg::c_options& options) {
                return fg::write_c(out, *table, options);
            }};
}

/// A turn is named by its line where that is known.
inline void require_monotonic(const value_column& file, std::int64_t first) {
    const std::vector<std::int64_t>& values = file.values;
    const auto turn =
        std::max(std::ranges::is_sorted_until(values), std::ranges::is_sorted_until(values, std::greater()));
    if (turn != values.end()) {
        const auto place = turn - values.begin();
        refuse("--monotonic: the values both rise and fall; they turn at " +
               (file.lines.empty() ? "index " + std::to_string(first + place)
                                   : "line " + std::to_string(file.lines.begin()[place])) +
               ", from " + file.text_of(turn[-1]) + " to " + file.text_of(*turn));
    }
}

/// Fails unless every entry that is read back from the stored bytes is within the tolerance.
inline packing pack_values(const value_column& file, const packing_terms& terms, const std::string& layout) {
    fg::samples values = fg::samples(file.values).from(terms.first).within(terms.tolerance);
    require(values.problem(), "--first");
    if (terms.monotonic) {
        require_monotonic(file, terms.first);
        values = values.monotonic();
    }
    return layout == "packed"          ? stored_in<fg::packed>(values, terms.target)
           : layout == "pieces"        ? stored_in<fg::pieces>(values, terms.target)
           : layout == "curves"        ? stored_in<fg::curves>(values, terms.target)
           : layout == "shared_blocks" ? stored_in<fg::shared_blocks>(values, terms.target)
           : layout == "lines"         ? stored_in<fg::lines>(values, terms.target)
                                       : stored_in<fg::smallest>(values, terms.target);
}

} // namespace cli
