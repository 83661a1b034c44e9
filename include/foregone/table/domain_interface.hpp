// The members that every table over a domain derives from its `domain()` and `entry(slot)`.
#pragma once

#include <foregone/domain/domain.hpp>
#include <foregone/table/lookup_table.hpp>

namespace foregone::detail {

/// An enum's domain takes that enum, and integers too if it is one of C's kind.
template <class Given, class Index>
concept stands_for = same_as<Given, Index> || (integer<Given> && requires(Index index) { +index; });

template <class... Given, class... Index>
constexpr bool stand_for(type_list<Index...> /*indices*/) {
    if constexpr (sizeof...(Given) == sizeof...(Index)) {
        return (stands_for<Given, Index> && ...);
    }
    return false;
}

template <class Domain, class... Given>
concept index_in_kind = stand_for<Given...>(typename Domain::indices{});

/// The same, with our message if not.
template <class Domain, class... Given>
constexpr auto takes_index() {
    static_assert(index_in_kind<Domain, Given...> || (same_as<Given, stand_in> || ...),
                  "foregone: this table takes one index for each coordinate of its domain, as in table(i, j) "
                  "for a grid: an integer, or the domain's enum");
    return index_in_kind<Domain, Given...>;
}

/// The domain of any table that is static or has one.
template <any_table Table>
constexpr auto listed_domain([[maybe_unused]] const Table& table) {
    if constexpr (table_over_domain<Table>) {
        return table.domain();
    } else {
        return domain_of(range<Table{}.first(), last_listed(Table{})>);
    }
}

/// Its `is_empty(index...)` marks indices that have no slot and read as Value{}.
template <class Domain>
concept has_empty_entries = Domain::has_empty_entries;

/// `Entry` is what `entry` gives: the value, or a reference to it.
template <class Table, domain Domain, class Value, class Base = type_list<>, class Entry = Value>
class domain_interface : public Base {
    using found = conditional<has_empty_entries<Domain>, Value, Entry>;

public:
    using value_type = Value;
    using domain_type = Domain;

    static constexpr Domain domain() { return {}; }

    /// Unchecked at run time; an index outside the table does not compile as a constant.
    FOREGONE_DETAIL_INLINE constexpr found operator()(auto... index) const {
        if constexpr (takes_index<Domain, decltype(index)...>()) {
            if constexpr (has_empty_entries<Domain>) {
                if (Domain::is_empty(index...)) {
                    return {};
                }
            }
            return self().entry(locate(index...));
        } else {
            return self().entry(0U);
        }
    }

    FOREGONE_DETAIL_INLINE constexpr found operator[](auto index) const { return (*this)(index); }

    /// A static table is passed on by value: on AVR, a handle whose address is taken costs a byte of RAM.
    [[nodiscard]] FOREGONE_DETAIL_INLINE constexpr result<Value> at(auto... index) const {
        if constexpr (takes_index<Domain, decltype(index)...>()) {
            return checked<conditional<stateless<Table>, Table, const Table&>>(self(), index...);
        }
        return Value{};
    }

    [[nodiscard]] constexpr auto first() const
        requires requires { typename Domain::bound; }
    {
        return static_cast<typename Domain::bound>(Domain::low);
    }

    [[nodiscard]] constexpr auto last() const
        requires requires { typename Domain::bound; }
    {
        return static_cast<typename Domain::bound>(self().domain().high);
    }

    [[nodiscard]] constexpr uint32_t size() const { return self().domain().count(); }

    /// In the order of the domain. It is a pointer where the values have addresses.
    [[nodiscard]] constexpr auto begin() const {
        if constexpr (requires { requires same_as<decltype(self().data()), const Value*>; }) {
            return self().data();
        } else {
            return table_iterator<Table>{&self(), 0};
        }
    }

    [[nodiscard]] constexpr auto end() const { return begin() + size(); }

protected:
    FOREGONE_DETAIL_INLINE constexpr typename Domain::slot_number locate(auto... index) const {
        if (FOREGONE_DETAIL_COMPILING) {
            const uint32_t slot = self().domain().find(index...);
            if (slot == not_in_domain) {
                foregone_index_is_outside_the_table();
            }
            return static_cast<typename Domain::slot_number>(slot);
        }
        return self().domain().slot(index...);
    }

private:
    template <class Passed>
    static constexpr result<Value> checked(Passed table, auto... index) {
        const uint32_t slot = table.domain().find(index...);
        return slot == not_in_domain ? result<Value>(table.domain().why_missing(index...))
                                     : table.entry(static_cast<typename Domain::slot_number>(slot));
    }

    FOREGONE_DETAIL_INLINE constexpr const Table& self() const { return static_cast<const Table&>(*this); }
};

} // namespace foregone::detail
