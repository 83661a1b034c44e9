// Stores a Hana struct as one column for each field, so that each is as narrow as its own values allow and a
// program links only those that it reads.
#pragma once

#include <foregone/hana/fields.hpp>
#include <foregone/table/text/columns.hpp>

#include <array>

namespace foregone::detail {

template <class Struct, class Names, class... Accessor>
struct listed_fields;

template <class Struct, class... Name, class... Accessor>
struct listed_fields<Struct, type_list<Name...>, Accessor...> {
    static constexpr bool are_known = true;
    static constexpr std::array<const char*, sizeof...(Name)> names{Name::c_str()...};

    static constexpr auto apply(const Struct& whole, const auto& use) { return use(Accessor{}(whole)...); }

    template <class Task, class Layout>
    using as_columns = column_storage<Task, Layout, Struct, Accessor...>;
};

template <class Struct>
struct list_value_fields {
    template <class... Name, class... Accessor>
    auto operator()(boost::hana::pair<Name, Accessor>... /*fields*/) const {
        static_assert(
            !has_unlisted_member<Struct, std::remove_cvref_t<std::invoke_result_t<Accessor, Struct&>>...>(),
            "foregone: this value has a member that Hana was not told of; list every field");
        return listed_fields<Struct, type_list<Name...>, Accessor...>{};
    }
};

template <hana_struct Struct>
struct fields<Struct>
    : decltype(boost::hana::unpack(boost::hana::accessors<Struct>(), list_value_fields<Struct>{})){};

template <class Task, class Layout, hana_struct Struct>
    requires(!same_as<Layout, unpacked>)
struct storage<Task, Layout, Struct> : fields<Struct>::template as_columns<Task, Layout> {};

} // namespace foregone::detail
