// A view lets one source file own a large table; the others declare the view and solve nothing.
#pragma once

#include <foregone/table/basic_table.hpp>

namespace foregone {
namespace detail {

template <class Value, class Slot>
class function_store : public store_of_values<Value> {
public:
    constexpr function_store() = default;
    constexpr function_store(Value (*read)(Slot), uint32_t bytes) : read_(read), bytes_(bytes) {}

    constexpr uint32_t bytes() const { return bytes_; }
    constexpr Value entry(Slot slot) const { return read_(slot); }

private:
    Value (*read_)(Slot) = nullptr;
    uint32_t bytes_ = 0;
};

template <class Given, class Value>
concept widens_to =
    storable<Given> && integer<Value> &&
    (has_sign<Given>() == has_sign<Value>() ? sizeof(Given) <= sizeof(Value)
                                            : has_sign<Value>() && sizeof(Given) < sizeof(Value));

/// Two ranges may differ in the type that they give a function.
template <class Ours, class Theirs>
concept same_indices =
    same_as<Ours, Theirs> || (same_as<Theirs, range_domain<typename Ours::bounds, int64_t, Ours::descends>>);

} // namespace detail

/// A view of a table over any range that starts at 0 or above.
template <detail::table_value Value>
class view_of : public detail::basic_table<detail::given_range, detail::function_store<Value, uint64_t>> {
public:
    template <lookup_table Table>
        requires detail::stateless<Table>
    constexpr view_of(Table table)
        : view_of::basic_table({{static_cast<uint32_t>(table.first()), static_cast<uint64_t>(table.last()),
                                 static_cast<uint32_t>(detail::domain_in(table).span)}},
                               {&read<Table>, static_cast<uint32_t>(table.bytes())}) {
        static_assert(
            detail::fits_in<uint32_t>(Table{}.first()) && detail::domain_in(Table{}).span != UINT32_MAX,
            "foregone: for indices below 0 or past 32 bits, or all 2^32, use view_over<domain, Value>");
        using given = typename Table::value_type;
        static_assert(
            detail::same_as<given, Value> || detail::widens_to<given, Value>,
            "foregone: this view cannot hold every value of the table; use view_of<its value_type>");
    }

    constexpr view_of(detail::stand_in /*refused*/) {}

private:
    template <class Table>
    static constexpr Value read(uint64_t slot) {
        return static_cast<Value>(Table{}[static_cast<uint64_t>(Table{}.first()) + slot]);
    }
};

using view = view_of<uint32_t>;

/// A view of a table over this domain: `view_over<range<-40, 125>, float>`.
template <auto Domain, detail::table_value Value,
          class Indices = detail::domain_for<detail::unqualified<decltype(Domain)>>>
class view_over : public detail::basic_table<Indices, detail::function_store<Value, uint32_t>> {
public:
    template <detail::our_table Table>
        requires detail::stateless<Table>
    constexpr view_over(Table /*table*/)
        : view_over::basic_table(
              {}, {&read<Table>, Table{}.bytes() - detail::bytes_in(typename Indices::parts{})}) {
        static_assert(detail::same_indices<Indices, typename Table::domain_type> &&
                          detail::same_as<typename Table::value_type, Value>,
                      "foregone: a view_over takes a table of just its domain and its value type");
    }

    constexpr view_over(detail::stand_in /*refused*/) {}

private:
    template <class Table>
    static constexpr Value read(uint32_t slot) {
        return static_cast<Value>(Table{}.entry(slot));
    }
};

} // namespace foregone
