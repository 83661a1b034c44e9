// `dictionary`: a table from a list of keys, each with its value.
#pragma once

#include <foregone/table/keys.hpp>

namespace foregone {
namespace detail {

template <class Field>
concept string = chars<Field> && (!class_type<Field> || string_view_like<Field>);

template <class Entry>
concept key_and_value = has_fields<Entry> && fields<Entry>::count == 2;

/// The keys as a list that `keys_in` takes, and the values.
template <const auto& Entries>
struct entry_list {
    using entry = unqualified<decltype(Entries[0])>;

    static constexpr uint32_t size() { return length_of(Entries); }

    constexpr auto operator[](uint32_t place) const {
        return fields<entry>::apply(Entries[place], []<class Key>(const Key& key, const auto& /*value*/) {
            return static_cast<conditional<chars<Key>, text, const Key&>>(key);
        });
    }

    static constexpr auto value(uint32_t place) {
        return fields<entry>::apply(Entries[place], []<class Value>(const auto& /*key*/, const Value& given) {
            if constexpr (is_array<Value> && !string<Value>) {
                return nullptr; // refused, where it would otherwise be taken for a pointer
            } else {
                return static_cast<conditional<string<Value>, text, const Value&>>(given);
            }
        });
    }
};

/// The job that notes, for each slot, its key's place in the list.
template <class List, class Domain>
struct listing_order {
    using after = void;
    using cell = uint32_t;
    static constexpr job_traits traits{};

    uint32_t next = 0;

    static constexpr listing_order job() { return {}; }
    static constexpr uint64_t cells() { return List::size(); }
    constexpr bool done() const { return next == List::size(); }
    constexpr work_done progress() const { return {next, List::size()}; }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        for (; budget != 0 && !done(); ++next) {
            const auto key = List{}[next];
            memory.set(Domain{}.slot(key), next);
            if constexpr (same_as<decltype(key), const text>) {
                spend(budget, 2 * cost_of_word(key.size()));
            }
            spend(budget, Domain::cost);
        }
    }
};

template <class List, class Domain, class Value>
struct listed_values {
    using after = listing_order<List, Domain>;

    struct reader {
        constexpr Value operator()(uint64_t slot) const {
            return List::value(finished<after>::state.memory[static_cast<uint32_t>(slot)]);
        }
    };

    struct work : filling<counted_range<0, List::size() - 1>, each_by_itself<reader, 64>, Value> {
        /// Cells are whole bytes, unless packing saves more than the code of its shifts takes.
        constexpr stored_values stored() const {
            const stored_values packed = work::filling::stored();
            stored_values whole = packed;
            whole.whole_bytes = true;
            return bytes_of(whole) <= bytes_of(packed) + 24 ? whole : packed;
        }
    };

    static constexpr work job() { return {{{}, {}}}; }
};

template <class Type>
inline constexpr bool is_pointer = false;

template <class Type>
inline constexpr bool is_pointer<Type*> = true;

template <class List, class Domain, class Value>
struct dictionary_store : compiled_store<listed_values<List, Domain, Value>, Value,
                                         conditional<is_pointer<Value>, unpacked, packed>> {
    using entry_list = List;
};

template <const auto& Entries, letter_case Case>
constexpr auto dictionary_for() {
    if constexpr (!requires { requires key_and_value<unqualified<decltype(Entries[0])>>; }) {
        static_assert(never<decltype(Entries)>, "foregone: dictionary needs a constexpr array of pairs, or "
                                                "of structs with two fields: a key and a value");
        return stand_in{};
    } else {
        using list = entry_list<Entries>;
        using key = decltype(list{}[0]);
        using value = decltype(list::value(0));
        if constexpr (!storable<key> && !same_as<key, text>) {
            static_assert(never<key>, "foregone: a dictionary's key is text, an integer or an enum");
            return stand_in{};
        } else if constexpr (!is_table_value<conditional<is_pointer<value>, int, value>>()) {
            return stand_in{};
        } else if constexpr (constexpr auto indices = keys_of<instance<list>, Case>();
                             same_as<decltype(indices), const stand_in>) {
            return stand_in{};
        } else {
            using domain = unqualified<decltype(indices)>;
            using table = typename table_over<domain, dictionary_store<list, domain, value>>::type;
            return conditional<
                storage<typename table::solved_by, typename table::layout_type, value>::is_sound(), table,
                stand_in>{};
        }
    }
}

} // namespace detail

/// A table from a static constexpr array of {key, value}. A key is text, an integer or an enum.
template <const auto& Entries, detail::letter_case Case = detail::letter_case::exact>
inline constexpr auto dictionary = detail::dictionary_for<Entries, Case>();

} // namespace foregone
