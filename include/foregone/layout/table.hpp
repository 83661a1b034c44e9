// The one general form, table<Rules, N, Layout>: an empty handle to static storage.
#pragma once

#include <foregone/core/lookup_table.hpp>
#include <foregone/core/play.hpp>
#include <foregone/layout/periodic.hpp>
#include <foregone/layout/pieces.hpp>

namespace foregone {

template <class Layout>
concept table_layout =
    detail::same_as<Layout, packed> || detail::same_as<Layout, pieces> || detail::same_as<Layout, periodic>;

namespace detail {

template <auto Rules, int64_t N, class Layout>
constexpr bool valid_table() {
    if constexpr (same_as<Layout, periodic> && !has_periods<decltype(Rules)>) {
        static_assert(never<Layout>,
                      "foregone: these rules have no period proof, so they cannot be periodic");
        return false;
    } else {
        return require<validate(Rules, N, stage::compiled_table)>();
    }
}

/// Stands in after a compile error, so that nothing is solved and no second error follows.
struct no_storage {
    using index_type = uint32_t;
    static constexpr uint32_t bytes = 0;
    static constexpr proved_period period{};
    static constexpr uint32_t read(uint64_t /*index*/) { return 0; }
};

/// Naming this type validates the rules; only the bodies of its members solve them.
template <auto Rules, int64_t N, table_layout Layout, class Value = typename decltype(Rules)::value_type>
class table_handle : public table_interface<table_handle<Rules, N, Layout, Value>, Value>,
                     public move_interface<table_handle<Rules, N, Layout, Value>, plain<decltype(Rules)>> {
    static constexpr bool endless = same_as<Layout, periodic>;
    static constexpr uint32_t first_index = Rules.first();

    using last_type = conditional<endless, uint64_t, uint32_t>;
    using stored = conditional<valid_table<Rules, N, Layout>(),
                               storage<Layout, Rules, static_cast<uint32_t>(N)>, no_storage>;

public:
    using layout_type = Layout;

    static constexpr plain<decltype(Rules)> rules() { return Rules; }
    static constexpr uint32_t first() { return first_index; }
    static constexpr last_type last() { return static_cast<last_type>(endless ? -1 : N); }
    static constexpr uint32_t bytes() { return stored::bytes; }

    /// Unchecked at run time; an index outside the table does not compile as a constant.
    template <integer Index>
    [[gnu::always_inline]] constexpr Value operator[](Index index) const {
        if (__builtin_is_constant_evaluated() &&
            (index < Index{first_index} ||
             static_cast<uint64_t>(index) > static_cast<uint64_t>(endless ? -1 : N))) {
            foregone_index_is_outside_the_table();
        }
        if constexpr (endless) {
            using wide =
                conditional<sizeof(Index) <= sizeof(unsigned), unsigned, unsigned_with<8 * sizeof(Index)>>;
            return static_cast<Value>(stored::read(static_cast<wide>(index)));
        } else {
            using offset = typename stored::index_type;
            return static_cast<Value>(stored::read(static_cast<offset>(index) - offset{first_index}));
        }
    }

    static constexpr uint32_t preperiod()
        requires endless
    {
        return stored::period.preperiod;
    }

    static constexpr uint32_t period()
        requires endless
    {
        return stored::period.length;
    }

    /// Where iteration and verification stop by default: N.
    static constexpr uint32_t horizon()
        requires endless
    {
        return static_cast<uint32_t>(N);
    }
};

} // namespace detail

/// The values of `Rules` from their first index to N, solved on first use.
template <detail::game_rules auto Rules, int64_t N, table_layout Layout = packed>
FOREGONE_DETAIL_FLASH inline constexpr detail::table_handle<detail::canonical<Rules>, N, Layout> table{};

} // namespace foregone
