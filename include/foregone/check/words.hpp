// Checks a dictionary against the list that it was made from, and shows text in the compiler's message.
#pragma once

#include <foregone/base/text.hpp>
#include <foregone/check/labels.hpp>

namespace foregone::detail {

template <chars Given>
struct compared_as<text, Given> {
    using type = text;
};

/// Each key is looked up as a program would. The table has no more entries than the list, so that covers it.
template <our_table Table>
    requires requires { typename Table::entry_list; }
struct proof<Table, own_rules> {
    using list = typename Table::entry_list;
    using value = typename Table::value_type;
    using index_type = typename Table::domain_type::index_type;
    using report_type = report<value, value, index_type>;
    static constexpr proof_traits traits{.takes_range = false, .runs_user_code = true, .locates_calls = true};

    const Table* table;

    constexpr proof(const Table& checked, own_rules /*oracle*/, const index_span& /*span*/)
        : table(&checked) {}

    constexpr refusal problem() const { return {table->size() == steps() ? error::none : error::not_a_key}; }
    static constexpr uint64_t steps() { return list::size(); }
    static constexpr uint32_t cost() { return lookup_cost<Table> + 24 * sizeof(value); }
    static constexpr user_call next_call(uint64_t step) { return {saturated(step)}; }
    static constexpr index_type index_at(uint64_t step) {
        return index_type(list{}[static_cast<uint32_t>(step)]);
    }

    constexpr bool holds(auto& /*memory*/, uint64_t step, report_type& found) const {
        const auto key = list{}[static_cast<uint32_t>(step)];
        const value expected = list::value(static_cast<uint32_t>(step));
        const result<value> read = table->at(key);
        return read.has_value() ? same_value(read.value(), expected) ||
                                      found.fail(error::wrong_value, key, read.value(), expected)
                                : found.fail(read.error(), key);
    }
};

template <template <auto...> class Label, class Source>
struct value_label<Label, Source, text> {
    static constexpr spelt_word start{Source::value};
    using shown = decltype(word_label<start>());
    using type = conditional<same_as<Label<>, got<>>, spelling::got<shown>, spelling::expected<shown>>;
};

} // namespace foregone::detail
