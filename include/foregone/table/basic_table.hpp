// The one table: a domain, which gives each index a slot, and a store, which gives each slot its value.
#pragma once

#include <foregone/base/flash.hpp>
#include <foregone/store/store.hpp>
#include <foregone/table/iterator.hpp>
#include <foregone/table/lookup_table.hpp>

namespace foregone::detail {

// Not constexpr, so that a constant evaluation stops with this name in the message.
inline void foregone_index_is_outside_the_table() {}

template <class Domain, bool = stateless<Domain>>
struct with_domain {
    constexpr with_domain() = default;
    constexpr with_domain(const Domain& /*indices*/) {}
    static constexpr Domain domain() { return {}; }
};

template <class Domain>
struct with_domain<Domain, false> {
    constexpr with_domain(const Domain& indices = {}) : indices_(indices) {}
    constexpr const Domain& domain() const { return indices_; }

private:
    Domain indices_;
};

/// More members for the tables of some rules, such as the moves of a game.
template <class Table, class Rules>
class members_from {};

/// With a static domain and store it is an empty handle.
template <domain Domain, class Store>
class FOREGONE_DETAIL_EMPTY_BASES basic_table
    : public Store,
      public with_domain<Domain>,
      public members_from<basic_table<Domain, Store>, typename Store::rules_type> {
    template <class... Given>
    using found = conditional<
        !index_in_kind<Domain, Given...>, stand_in,
        conditional<has_empty_entries<Domain>, typename Store::value_type, typename Store::entry_type>>;

public:
    using typename Store::value_type;
    using domain_type = Domain;
    using parts = joined<typename Domain::parts, typename Store::parts>;
    static constexpr bool reads_by_axes = Store::may_reorder && requires { typename Domain::axes; };

    constexpr basic_table() = default;
    constexpr basic_table(const Domain& indices, Store store)
        : Store(moved(store)), with_domain<Domain>(indices) {}

    /// Unchecked at run time; an index outside the table does not compile as a constant. Proofs call this for
    /// each move, and a call costs the compiler more than a statement, so it does not go through ().
    template <class Given>
        requires index_in_kind<Domain, Given>
    FOREGONE_DETAIL_INLINE constexpr typename Store::entry_type operator[](Given index) const {
        if constexpr (Store::takes_indices) {
            return this->value_of(index);
        } else {
            return this->entry(locate(index));
        }
    }

    constexpr auto operator[](auto index) const { return refuse_as_index<decltype(index)>(); }

    template <class... Given>
    FOREGONE_DETAIL_INLINE constexpr found<Given...> operator()(Given... index) const {
        if constexpr (!index_in_kind<Domain, Given...>) {
            return refuse_as_index<Given...>();
        } else if constexpr (Store::takes_indices) {
            return this->value_of(index...);
        } else if constexpr (has_empty_entries<Domain>) {
            return Domain::is_empty(index...) ? value_type{} : this->entry(locate(index...));
        } else if constexpr (reads_by_axes) {
            return Domain::template along_axes<false>(by_axes{}, locate(index...), index...);
        } else {
            return this->entry(locate(index...));
        }
    }

    /// A static table is passed on by value: on AVR, a handle whose address is taken costs a byte of RAM.
    template <class... Given>
    [[nodiscard]] FOREGONE_DETAIL_INLINE constexpr result<value_type> at(Given... index) const {
        if constexpr (!index_in_kind<Domain, Given...>) {
            return refuse_as_index<Given...>(), value_type{};
        } else if constexpr (Store::takes_indices) {
            const error cause = this->why_missing(index...);
            return {cause == error::none ? this->value_of(index...) : value_type{}, cause};
        } else {
            return checked<conditional<stateless<basic_table>, basic_table, const basic_table&>>(*this,
                                                                                                 index...);
        }
    }

    /// An index that is past an end reads that end.
    template <class... Given>
    [[nodiscard]] FOREGONE_DETAIL_INLINE constexpr found<Given...> clamped(Given... index) const {
        static_assert(
            Domain::clamps,
            "foregone: clamped is for a range or a grid of ranges; read keys and intervals with at");
        if constexpr (!index_in_kind<Domain, Given...>) {
            return refuse_as_index<Given...>();
        } else if constexpr (Store::takes_indices) {
            return this->value_of(index...);
        } else if constexpr (Domain::clamps && reads_by_axes) {
            return Domain::template along_axes<true>(by_axes{}, Domain::nearest(index...), index...);
        } else if constexpr (Domain::clamps) {
            return this->entry(this->domain().nearest(index...));
        } else {
            return this->entry(0U);
        }
    }

    [[nodiscard]] constexpr auto first() const
        requires requires { typename Domain::bounds; }
    {
        return this->domain().low;
    }

    [[nodiscard]] constexpr auto last() const
        requires requires { typename Domain::bounds; }
    {
        return this->domain().high;
    }

    /// The last index that iteration, checks and writers cover: `last()`, unless the table has no end.
    [[nodiscard]] constexpr uint32_t horizon() const
        requires counts_up<Domain>
    {
        return static_cast<uint32_t>(this->domain().low + this->domain().span);
    }

    [[nodiscard]] constexpr auto size() const { return this->domain().count(); }

    [[nodiscard]] constexpr decltype(declared<const Store>().bytes()) bytes() const {
        return bytes_in(typename Domain::parts{}) + Store::bytes();
    }

    /// Adds the code of one lookup.
    constexpr void weigh_lookup(flash_tally& flash) const
        requires is_weighed<Store>
    {
        flash.add(prices::value, record<value_type> ? 16 : 8 * sizeof(value_type));
        if constexpr (!Store::takes_indices) {
            this->domain().weigh(flash, Store::always_clamps);
        }
        this->weigh(flash);
    }

    /// An estimate of the data and the code of one lookup, at -Os, with what that takes from libgcc.
    [[nodiscard]] constexpr uint64_t flash_bytes(chip target = this_chip) const
        requires is_weighed<Store>
    {
        flash_tally flash{target, bytes()};
        return weigh_lookup(flash), flash.total();
    }

    /// In the order of the domain. It is a pointer where the values have addresses.
    [[nodiscard]] constexpr auto begin() const {
        if constexpr (requires { requires same_as<decltype(this->data()), const value_type*>; }) {
            return this->data();
        } else {
            return table_iterator<basic_table>{this, 0};
        }
    }

    [[nodiscard]] constexpr auto end() const { return begin() + static_cast<int64_t>(size()); }

    /// For a check that has no proof.
    template <class Oracle>
        requires unlisted<Domain>
    static constexpr auto say_what_it_needs() {
        static_assert(never<Oracle>,
                      "foregone: this check visits every input, and a float axis or a map of over "
                      "100,000,000 has too many; tabulate the inputs that matter, and check those");
    }

protected:
    template <class... Given, class Listed = Domain,
              class Slot = decltype(declared<Listed>().slot(declared<Given>()...))>
    FOREGONE_DETAIL_INLINE constexpr Slot locate(Given... index) const {
        if constexpr (Store::always_clamps) {
            return this->domain().nearest(index...);
        } else if (uint64_t slot = 0; FOREGONE_DETAIL_COMPILING) {
            return static_cast<Slot>((slot = this->domain().find(index...)) != not_in_domain ||
                                             this->domain().why_missing(index...) == error::none
                                         ? slot
                                         : (foregone_index_is_outside_the_table(), slot));
        }
        return this->domain().slot(index...);
    }

private:
    struct by_axes {
        FOREGONE_DETAIL_INLINE constexpr value_type operator()(auto... where) const {
            return Store::entry_along(where...);
        }
    };

    /// The last slot of a table with no end looks like `not_in_domain`, so the cause decides.
    template <class Passed>
    static constexpr result<value_type> checked(Passed table, auto... index) {
        const uint64_t slot = table.domain().find(index...);
        if constexpr (requires { Domain::only_cause; }) {
            if (slot == not_in_domain) {
                return error{Domain::only_cause};
            }
        } else if (const error cause =
                       slot == not_in_domain ? table.domain().why_missing(index...) : error::none;
                   cause != error::none) {
            return cause;
        }
        if constexpr (reads_by_axes) {
            return table(index...);
        } else {
            return table.entry(static_cast<decltype(table.domain().slot(index...))>(slot));
        }
    }
};

} // namespace foregone::detail
