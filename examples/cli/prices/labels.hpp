// The names of a price file's levels, in each form of output.
#pragma once

#include "../record.hpp"
#include "price_file.hpp"

namespace cli {

/// The label of `number`, on one line; the number itself if there are no labels.
std::string name_of(const price_table& file, std::uint64_t number);

/// The label as written, or null for 0.
field label_field(std::string_view key, const price_table& file, std::uint32_t number);

/// The search follows the file's order, so numeric labels that do not may mean a sheet sorted by price.
bool labels_out_of_order(const price_table& file);

/// For the end of a plan's header: the scale of the cost, the labels as strings and, if all are numbers, as
/// an array. `name` is the header's.
std::string labels_in_c(const price_table& file, const std::string& name);

} // namespace cli
