// The names of a price file's levels, in each form of output.
#pragma once

#include "price_file.hpp"

#include <foregone/io/records.hpp>
#include <foregone/io/write_c.hpp>

namespace cli {

/// The label of `number`, on one line; the number itself if there are no labels.
std::string name_of(const price_table& file, std::uint32_t number);

/// The label as written, or null for 0.
foregone::detail::field label_field(std::string_view key, const price_table& file, std::uint32_t number);

/// The search follows the file's order, so numeric labels that do not may mean a sheet sorted by price.
bool labels_out_of_order(const price_table& file);

/// Adds the scale of the cost, the labels as strings and, if all are numbers, as an array.
void add_labels(foregone::detail::c_header& header, const price_table& file);

/// A plan for `write_c`, with what the price file adds to it.
template <class Plan>
struct labelled_plan {
    const Plan& plan;
    const price_table& file;

    template <class Layout>
    friend void describe_in_c(foregone::detail::c_header& header, const labelled_plan& subject,
                              Layout layout) {
        foregone::detail::describe_in_c(header, subject.plan, layout);
        add_labels(header, subject.file);
    }
};

} // namespace cli
