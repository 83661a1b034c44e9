// Stores a struct as one column for each field. A struct that holds text is stored so, which puts that text
// in flash.
#pragma once

#include <foregone/store/text_pool.hpp>
#include <foregone/table/tabulate.hpp>

namespace foregone::detail {

template <class Type>
constexpr void assign(Type& to, const Type& from) {
    if constexpr (is_array<Type>) {
        for (size_t i = 0; i != length_of(to); ++i) {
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
    using field = unqualified<decltype(Accessor{}(declared<Struct>()))>;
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

    static constexpr void weigh(flash_tally& flash) { (Column::stored::type::weigh(flash), ...); }

    FOREGONE_DETAIL_INLINE static constexpr Struct read(integer auto slot) {
        Struct whole{};
        (Column::read(whole, slot), ...);
        return whole;
    }
};

template <class Task, class Layout, class Struct, class... Accessor>
struct column_storage {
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

/// Not every struct can be taken apart, so one that is made with no call to text's constructor is left alone.
template <class Type>
constexpr bool holds_text() {
    if constexpr (same_as<Type, text> || requires { requires !is_array<Type> && noexcept(Type()); }) {
        return same_as<Type, text>;
    } else if constexpr (is_array<Type> || (aggregate<Type> && has_elements<Type>)) {
        return holds_text<unqualified<decltype(declared<Type>()[0])>>();
    } else if constexpr (has_fields<Type>) {
        constexpr auto any = []<class... Field>(const Field&...) {
            return conditional<(holds_text<Field>() || ...), text, bool>{};
        };
        return same_as<decltype(fields<Type>::apply(declared<Type>(), any)), text>;
    } else {
        return false;
    }
}

template <class Type>
constexpr Type& unboxed(Type& value) {
    return value;
}

template <class Field>
constexpr const Field& unboxed(const boxed<Field>& box) {
    return box.field;
}

template <unsigned Which>
FOREGONE_DETAIL_INLINE constexpr auto* address_among(const auto& first, const auto&... rest) {
    if constexpr (Which == 0) {
        return &first;
    } else {
        return address_among<Which - 1>(rest...);
    }
}

/// An element of an array, or a field of a struct.
template <unsigned Which>
struct part_number {
    template <class Whole>
    FOREGONE_DETAIL_INLINE constexpr const auto& operator()(const Whole& whole) const {
        if constexpr (has_elements<unqualified<decltype(unboxed(whole))>>) {
            return unboxed(whole)[Which];
        } else {
            return *fields<Whole>::apply(whole,
                                         [](const auto&... field) { return address_among<Which>(field...); });
        }
    }

    template <class Whole>
    FOREGONE_DETAIL_INLINE constexpr auto& operator()(Whole& whole) const {
        const auto& part = (*this)(static_cast<const Whole&>(whole));
        return const_cast<unqualified<decltype(part)>&>(part);
    }
};

template <class Whole>
constexpr unsigned count_parts() {
    [[maybe_unused]] const Whole whole{};
    if constexpr (has_elements<unqualified<decltype(unboxed(whole))>>) {
        return length_of(unboxed(whole));
    } else {
        return fields<Whole>::count;
    }
}

template <class Task, class Layout, class Whole, unsigned... Which>
column_storage<Task, Layout, Whole, part_number<Which>...> by_parts(numbers<Which...>);

/// hana/columns.hpp stores the structs whose fields have names.
template <class Task, class Layout, record Whole>
    requires(
        !same_as<Whole, text> && !requires { typename Whole::hana_accessors_impl; } && holds_text<Whole>() &&
        !requires { fields<Whole>::names; })
struct storage<Task, Layout, Whole>
    : decltype(by_parts<Task, Layout, Whole>(typename counting<count_parts<Whole>()>::type{})) {};

} // namespace foregone::detail
