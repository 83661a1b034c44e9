// A program's tables, named once: look one up, verify them all, and hold them to a flash budget.
#pragma once

#include <foregone/check/verified.hpp>

#include <boost/hana/all_of.hpp>
#include <boost/hana/at_key.hpp>
#include <boost/hana/contains.hpp>
#include <boost/hana/flatten.hpp>
#include <boost/hana/for_each.hpp>
#include <boost/hana/length.hpp>
#include <boost/hana/map.hpp>
#include <boost/hana/pair.hpp>
#include <boost/hana/set.hpp>
#include <boost/hana/string.hpp>
#include <boost/hana/tuple.hpp>
#include <boost/hana/type.hpp>
#include <boost/hana/unpack.hpp>

#include <cstddef>
#include <string_view>
#include <utility>

namespace foregone {
namespace detail {

template <std::size_t Size>
struct table_name {
    char letters[Size]{};

    constexpr table_name(const char (&literal)[Size]) { std::string_view(literal, Size).copy(letters, Size); }
};

template <table_name Name, std::size_t... Index>
boost::hana::string<Name.letters[Index]...> spell(std::index_sequence<Index...>);

template <table_name Name>
using key_for = decltype(spell<Name>(std::make_index_sequence<sizeof(Name.letters) - 1>{}));

/// Each check is a `type_list` of an oracle and a range.
template <class Key, class Table, class... Checks>
struct named_table {
    using key = Key;
    using table_type = Table;

    /// Adds a check, with the arguments of `verified`. A table with none is checked against its rules.
    template <class Oracle = own_rules, class Range = whole_table>
    [[nodiscard]] constexpr auto against(Oracle /*oracle*/ = {}, Range /*range*/ = {}) const {
        return named_table<Key, Table, Checks..., type_list<Oracle, Range>>{};
    }

    static constexpr bool passes() {
        if constexpr (sizeof...(Checks) == 0) {
            return verified(Table{});
        }
        [[maybe_unused]] const auto holds = []<class... Given>(type_list<Given...>) {
            return is_verified<Table, Given...>();
        };
        return (holds(Checks{}) && ...);
    }
};

template <class Table>
concept static_table = stateless<Table> && requires(Table table) { table.bytes(); };

/// Subjects that share data name the same `parts`, each with its `bytes`. Any other is one part.
template <class Subject>
struct whole_data {
    static constexpr uint64_t bytes = Subject{}.bytes();
};

template <class Subject>
inline constexpr auto parts_of = boost::hana::tuple_t<whole_data<Subject>>;

template <class Subject>
    requires requires { typename Subject::parts; }
inline constexpr auto parts_of<Subject> = []<class... Each>(type_list<Each...>) {
    return boost::hana::tuple_t<Each...>;
}(typename Subject::parts{});

constexpr void weigh_any([[maybe_unused]] const auto& subject, [[maybe_unused]] flash_tally& flash) {
    if constexpr (requires { subject.weigh_lookup(flash); }) {
        subject.weigh_lookup(flash);
    }
}

} // namespace detail

/// A static table, plan or solution under a name, for `catalogue`.
template <detail::table_name Name, class Table>
constexpr auto named(const Table& /*table*/) {
    constexpr bool is_static = detail::static_table<Table>;
    static_assert(is_static, "foregone: named takes a static table, plan or solution");
    return detail::named_table<detail::key_for<Name>,
                               detail::conditional<is_static, Table, detail::stand_in>>{};
}

template <class... Named>
    requires(detail::static_table<typename Named::table_type> && ...)
class catalogue {
    static constexpr boost::hana::tuple<Named...> in_order{};

    static_assert(decltype(boost::hana::length(boost::hana::to_set(
                      boost::hana::make_tuple(typename Named::key{}...))))::value == sizeof...(Named),
                  "foregone: two tables in the catalogue have the same name");

public:
    constexpr explicit catalogue(Named... /*tables*/) {}

    template <detail::table_name Name>
    static constexpr detail::static_table auto get() {
        constexpr auto by_name = boost::hana::make_map(
            boost::hana::make_pair(typename Named::key{}, typename Named::table_type{})...);
        if constexpr (decltype(boost::hana::contains(by_name, detail::key_for<Name>{}))::value) {
            return by_name[detail::key_for<Name>{}];
        } else {
            static_assert(detail::never<catalogue>, "foregone: the catalogue has no table of this name");
            return detail::stand_in{};
        }
    }

    /// Calls `visit(name, table)` for each table, in the order given.
    static constexpr void for_each(auto&& visit) {
        boost::hana::for_each(in_order, [&]<class Each>(Each /*named*/) {
            visit(std::string_view(Each::key::c_str()), typename Each::table_type{});
        });
    }

    /// The tables' data. What they share counts once.
    static constexpr uint64_t bytes() {
        return boost::hana::unpack(
            boost::hana::to_set(boost::hana::flatten(
                boost::hana::make_tuple(detail::parts_of<typename Named::table_type>...))),
            []<class... Each>(Each... /*types*/) { return (uint64_t{0} + ... + Each::type::bytes); });
    }

    /// The same with an estimate of one lookup in each table. Plans and solutions count only as data.
    static constexpr uint64_t flash_bytes(chip target = detail::this_chip) {
        detail::flash_tally flash{target, bytes()};
        boost::hana::unpack(boost::hana::to_set(boost::hana::tuple_t<typename Named::table_type...>),
                            [&]<class... Each>(Each... /*types*/) {
                                (detail::weigh_any(typename Each::type{}, flash), ...);
                            });
        return flash.total();
    }

    /// True, or a compile error that shows the total and the budget.
    template <uint64_t Budget>
    static constexpr bool fits() {
        constexpr refusal over{flash_bytes() > Budget ? error::over_budget : error::none,
                               detail::saturated(flash_bytes()), detail::saturated(Budget)};
        detail::require<over>();
        return true;
    }

    /// Runs every check: true, or the compile error of `foregone::verified`.
    static constexpr bool verified() {
        return boost::hana::all_of(in_order, []<class Each>(Each /*named*/) { return Each::passes(); });
    }
};

template <class... Named>
constexpr bool verified(const catalogue<Named...>& tables) {
    return tables.verified();
}

} // namespace foregone
