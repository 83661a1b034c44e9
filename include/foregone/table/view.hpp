// A view lets one source file own a large table; the others declare the view and solve nothing.
#pragma once

#include <foregone/store/encoding.hpp>
#include <foregone/table/lookup_table.hpp>

namespace foregone {

namespace detail {

template <class Given, class Value>
concept widens_to =
    storable<Given> && integer<Value> &&
    (has_sign<Given>() == has_sign<Value>() ? sizeof(Given) <= sizeof(Value)
                                            : has_sign<Value>() && sizeof(Given) < sizeof(Value));

} // namespace detail

template <detail::table_value Value>
class view_of : public detail::table_interface<view_of<Value>, Value> {
public:
    template <lookup_table Table>
        requires detail::stateless<Table>
    constexpr view_of(Table table)
        : read_(&read<Table>), last_(static_cast<uint64_t>(table.last())),
          first_(static_cast<uint32_t>(table.first())),
          horizon_(static_cast<uint32_t>(detail::last_listed(table))), bytes_(table.bytes()) {
        static_assert(detail::fits_in<uint32_t>(Table{}.first()),
                      "foregone: for indices below 0 or past 32 bits, use view_over<domain, Value>");
        using given = typename Table::value_type;
        static_assert(
            detail::same_as<given, Value> || detail::widens_to<given, Value>,
            "foregone: this view cannot hold every value of the table; use view_of<its value_type>");
    }

    constexpr view_of(detail::stand_in /*refused*/) : read_(), last_(), first_(), horizon_(), bytes_() {}

    [[nodiscard]] constexpr uint32_t first() const { return first_; }
    [[nodiscard]] constexpr uint64_t last() const { return last_; }
    [[nodiscard]] constexpr uint32_t horizon() const { return horizon_; }
    [[nodiscard]] constexpr uint32_t bytes() const { return bytes_; }

    constexpr Value operator[](detail::integer_argument auto index) const {
        return read_(static_cast<uint64_t>(index));
    }

private:
    template <class Table>
    static constexpr Value read(uint64_t index) {
        return static_cast<Value>(Table{}[index]);
    }

    Value (*read_)(uint64_t);
    uint64_t last_;
    uint32_t first_;
    uint32_t horizon_;
    uint32_t bytes_;
};

using view = view_of<uint32_t>;

} // namespace foregone
