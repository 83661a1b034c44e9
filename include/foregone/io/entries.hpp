// Any table as the writers see it: rows, each with its coordinates and the named cells of its value.
#pragma once

#include <foregone/base/text.hpp>
#include <foregone/store/fields.hpp>
#include <foregone/table/lookup_table.hpp>

#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace foregone::detail {

/// Calls `visit(value, index...)` for each entry in order, until it returns false.
template <any_table Table>
void for_each_entry(const Table& table, const auto& visit) {
    auto stored = table.begin();
    domain_in(table).walk(0, [&](auto... index) { return visit(*stored++, index...); });
}

template <class Table>
concept has_words = same_as<typename domain_type_of<Table>::indices, type_list<text>>;

template <any_table Table>
std::vector<std::string> coordinate_names() {
    if constexpr (requires { typename Table::domain_type::ends; }) {
        return {"lo", "hi"};
    } else if constexpr (requires { typename Table::domain_type::axes; }) {
        std::vector<std::string> names{"i", "j", "k", "l"};
        names.resize(rank_in<typename Table::domain_type>);
        return names;
    } else {
        return {has_words<Table> ? "word" : "n"};
    }
}

template <class Type>
concept text_like = std::is_convertible_v<const Type&, std::string_view>;

/// A null pointer is empty, and an array need not end with a zero.
template <text_like Text>
std::string_view text_in(const Text& text) {
    if constexpr (is_array<Text>) {
        const std::string_view all(text, sizeof(text));
        return all.substr(0, all.find('\0'));
    } else if constexpr (class_type<Text>) {
        return text;
    } else {
        return text == nullptr ? "" : text;
    }
}

/// Calls `use(name, cell)` for each number or text in `value`. A field adds its name or its place to `name`.
template <class Value>
void for_each_cell(const Value& value, const std::string& name, const auto& use) {
    [[maybe_unused]] size_t place = 0;
    [[maybe_unused]] const auto inner = [&](const std::string& part) {
        return name.empty() ? part : name + '_' + part;
    };
    if constexpr (storable<Value> || floating<Value> || text_like<Value>) {
        use(name, value);
    } else if constexpr (has_elements<Value>) {
        for (const auto& element : value) {
            for_each_cell(element, inner(std::to_string(place++)), use);
        }
    } else if constexpr (has_fields<Value>) {
        const auto next_name = [&] {
            if constexpr (requires { fields<Value>::names; }) {
                return inner(fields<Value>::names[place++]);
            } else {
                return inner(std::to_string(place++));
            }
        };
        fields<Value>::apply(
            value, [&](const auto&... field) { return (for_each_cell(field, next_name(), use), ...), true; });
    } else {
        static_assert(never<Value>,
                      "foregone: only numbers and text, and arrays and structs of those, can be written; "
                      "a pointer means nothing in another program");
    }
}

/// A Hana struct's fields have names of their own.
template <class Value>
std::string first_name(std::string_view column) {
    if constexpr (class_type<Value>) {
        if constexpr (requires { fields<Value>::names; }) {
            return {};
        }
    }
    return std::string(column);
}

} // namespace foregone::detail
