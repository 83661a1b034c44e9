// Stores a Hana struct as one column for each field, so that each is as narrow as its own values allow and a
// program links only those that it reads.
#pragma once

#include <foregone/hana/fields.hpp>
#include <foregone/store/fields.hpp>
#include <foregone/table/tabulate.hpp>

#include <array>

namespace foregone::detail {

template <class Type>
constexpr void assign(Type& to, const Type& from) {
    if constexpr (is_array<Type>) {
        for (size_t i = 0; i != std::extent_v<Type>; ++i) {
            assign(to[i], from[i]);
        }
    } else {
        to = from;
    }
}

/// An array or a pointer, as a value that a table can hold.
template <class Field>
struct boxed {
    Field field;
};

template <class Task, class Layout, class Struct, class Accessor>
struct field_column {
    using field = std::remove_cvref_t<std::invoke_result_t<Accessor, Struct&>>;
    using value = conditional<table_value<field>, field, boxed<field>>;

    struct reader {
        constexpr value operator()(uint64_t slot) const {
            const field& found = Accessor{}(*finished<Task>::state.memory.read(static_cast<uint32_t>(slot)));
            if constexpr (table_value<field>) {
                return found;
            } else {
                value box{};
                assign(box.field, found);
                return box;
            }
        }
    };

    struct task {
        using after = Task;
        static constexpr auto job() {
            return filling<counted_range<0, array_of<Task>.count - 1>, each_by_itself<reader>, value>({}, {});
        }
    };

    using stored = storage<task, Layout, value>;

    FOREGONE_DETAIL_INLINE static constexpr void read(Struct& whole, auto slot) {
        if constexpr (table_value<field>) {
            Accessor{}(whole) = decoded<value>(stored::type::read(slot));
        } else {
            assign(Accessor{}(whole), stored::type::read(slot).field);
        }
    }
};

template <class Struct, class... Column>
struct struct_columns {
    static constexpr uint32_t bytes = (0 + ... + Column::stored::type::bytes);
    static constexpr const char* layout_name = "columns";
    static constexpr uint64_t max_error = 0;

    FOREGONE_DETAIL_INLINE static constexpr Struct read(integer auto slot) {
        Struct whole{};
        (Column::read(whole, slot), ...);
        return whole;
    }
};

template <class Struct, class Names, class... Accessor>
struct listed_fields;

template <class Struct, class... Name, class... Accessor>
struct listed_fields<Struct, type_list<Name...>, Accessor...> {
    static constexpr bool are_known = true;
    static constexpr std::array<const char*, sizeof...(Name)> names{Name::c_str()...};

    static constexpr auto apply(const Struct& whole, const auto& use) { return use(Accessor{}(whole)...); }

    template <class Task, class Layout>
    struct as_columns {
        template <class Each>
        using column = field_column<Task, Layout, Struct, Each>;

        using type = struct_columns<Struct, column<Accessor>...>;
        using entry_type = Struct;
        using parts = joined<typename column<Accessor>::stored::parts...>;
        static constexpr uint32_t read_cost = (16 + ... + (16 + column<Accessor>::stored::read_cost));

        static constexpr auto is_sound() {
            if constexpr (layout_holds<Struct, Layout>()) {
                return (column<Accessor>::stored::is_sound() && ...);
            }
            return false;
        }
    };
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
