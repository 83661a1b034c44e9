// A table whose entries can be changed, and the wrong values to try in them.
#pragma once

#include <foregone/foregone.hpp>
#include <support/catch.hpp>

#include <algorithm>
#include <cstdint>
#include <type_traits>
#include <vector>

namespace test {

template <class Value>
class edited_table {
public:
    using value_type = Value;

    /// A copy of `table`.
    template <class Table>
    static edited_table of(const Table& table) {
        edited_table copy;
        copy.first_ = static_cast<std::uint32_t>(table.first());
        for (const auto value : table) {
            copy.values_.push_back(static_cast<Value>(value));
        }
        return copy;
    }

    void set(std::uint32_t n, Value value) { values_.at(n - first_) = value; }

    [[nodiscard]] edited_table with(std::uint32_t n, Value value) const {
        edited_table copy = *this;
        copy.set(n, value);
        return copy;
    }

    [[nodiscard]] std::uint32_t first() const { return first_; }
    [[nodiscard]] std::uint32_t last() const {
        return first_ + static_cast<std::uint32_t>(values_.size()) - 1;
    }
    [[nodiscard]] std::size_t bytes() const { return values_.size() * sizeof(Value); }
    [[nodiscard]] auto begin() const { return values_.begin(); }
    [[nodiscard]] auto end() const { return values_.end(); }

    /// Throws, and so fails the test, if a check reads outside the table.
    template <class Index>
    Value operator[](Index n) const {
        return values_.at(static_cast<std::size_t>(n) - first_);
    }

    template <class Index>
    [[nodiscard]] fg::result<Value> at(Index n) const {
        const auto index = static_cast<std::uint64_t>(n);
        if (index < first() || index > last()) {
            return index < first() ? fg::error::below_first : fg::error::past_last;
        }
        return (*this)[n];
    }

private:
    std::uint32_t first_ = 0;
    std::vector<Value> values_;
};

/// Numbers are held in 64 bits, so that a check that narrows them or drops their sign is caught.
template <class Value>
using widened = std::conditional_t<std::is_enum_v<Value> || std::is_same_v<Value, bool>, Value, std::int64_t>;

template <class Table>
edited_table<widened<typename Table::value_type>> editable(const Table& table) {
    return edited_table<widened<typename Table::value_type>>::of(table);
}

template <class Value>
std::vector<Value> values_other_than(Value right) {
    std::vector<Value> others;
    if constexpr (std::is_same_v<Value, fg::outcome>) {
        others = {fg::outcome::loss, fg::outcome::win, fg::outcome::draw};
    } else if constexpr (std::is_same_v<Value, bool>) {
        others = {false, true};
    } else {
        others = {right + 1,
                  right - 1,
                  right + 256,
                  right + 65'536,
                  right + (Value{1} << 32U),
                  Value{0} - right,
                  0,
                  1,
                  2,
                  3};
    }
    others.erase(std::remove(others.begin(), others.end(), right), others.end());
    return others;
}

} // namespace test
