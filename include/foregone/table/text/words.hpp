// Tables over words: the tasks that put a list of them in flash, and how such a table is filled and read.
#pragma once

#include <foregone/domain/words.hpp>
#include <foregone/store/flash_hash.hpp>
#include <foregone/table/text/columns.hpp>

namespace foregone::detail {

template <const auto& Keys, letter_case Case>
struct word_survey {
    using after = void;

    struct listed {
        constexpr text operator()(uint32_t place) const { return text(Keys[place]); }
    };

    static constexpr distinct_words<listed, Case> job() { return {{}, length_of(Keys), true}; }
};

template <refusal Problem, const auto& Keys, letter_case Case>
    requires(Problem.cause == error::repeated_key)
inline constexpr auto labels_of<Problem, word_survey<Keys, Case>> = [] {
    constexpr spelt_word repeated{text{Keys[static_cast<uint32_t>(Problem.number)]}};
    return type_list<decltype(word_label<repeated>())>{};
}();

template <class Survey>
struct word_hashing {
    using after = Survey;

    struct hashes {
        constexpr uint32_t operator()(uint32_t key, uint32_t seed, uint32_t& budget) const {
            return finished<Survey>::state.work.hash_of(finished<Survey>::state.memory, key, seed, budget);
        }
    };

    static constexpr stored_hash_search<hashes> job() {
        constexpr word_census census = finished<Survey>::state.work.census();
        return {{}, census.distinct, suits_a_hash(census)};
    }
};

template <class Survey, class Hashing = word_hashing<Survey>>
struct word_pooling {
    using after = Hashing;

    struct placed {
        constexpr text operator()(uint32_t slot) const {
            return typename Survey::listed{}(
                finished<Hashing>::state.work.key_in(finished<Hashing>::state.memory, slot));
        }
    };

    static constexpr pooling<placed> job() { return {{}, finished<Survey>::state.work.census()}; }
};

template <class Survey>
struct flash_words : flash_hash<word_hashing<Survey>>, text_pool<word_pooling<Survey>> {
    using parts = type_list<flash_hash<word_hashing<Survey>>, text_pool<word_pooling<Survey>>>;
    static constexpr uint32_t sample = finished<Survey>::state.work.sample();
};

/// A rule about words, as one about their slots.
template <class Domain, class Rule>
struct by_slot : entry_rule {
    static_assert(!Rule::reads_earlier,
                  "foregone: words are in no order, so a recurrence cannot be over them");
    static constexpr uint32_t cost = Rule::cost + 128;

    Domain words;
    Rule rule;

    constexpr const by_slot& operator*() const { return *this; }
    constexpr auto operator()(uint64_t slot) const { return (*rule)(words.index_at(slot)); }
};

template <class Words, letter_case Case, class Rule, class Value, class Cell>
class filling<word_domain<Words, Case>, Rule, Value, Cell>
    : public filling<slots_in_a_row, by_slot<word_domain<Words, Case>, Rule>, Value, Cell> {
    using words = word_domain<Words, Case>;

public:
    constexpr filling(const words& domain, const Rule& rule)
        : filling<slots_in_a_row, by_slot<words, Rule>, Value, Cell>(
              {{0, domain.count() - 1, domain.count() - 1}}, {{}, domain, rule}) {}

    static constexpr spelt_word index_at(int64_t slot) {
        return spelt_word(words{}.index_at(static_cast<uint64_t>(slot)));
    }
};

/// It takes a word by reference, so that an array keeps its size and a string is not copied.
template <class Domain, class Store>
class word_table : public basic_table<Domain, Store> {
    using base = basic_table<Domain, Store>;

    template <class... Given>
    FOREGONE_DETAIL_INLINE static constexpr auto word_in(const Given&... given) {
        static_assert(makes_a_word<Given...>,
                      "foregone: this table takes a word: a C string, a pointer and a length, "
                      "or anything with data() and size()");
        if constexpr (makes_a_word<Given...>) {
            return as_word(given...);
        } else {
            return stand_in{};
        }
    }

public:
    using base::base;

    /// The word of the entry that iteration gives in this place, which must be below `size()`.
    [[nodiscard]] FOREGONE_DETAIL_INLINE constexpr text key_at(uint32_t place) const {
        return this->domain().index_at(place);
    }

    template <class... Given>
    [[nodiscard]] FOREGONE_DETAIL_INLINE constexpr result<typename Store::value_type>
    at(const Given&... given) const {
        return base::at(word_in(given...));
    }

    template <class Given>
    FOREGONE_DETAIL_INLINE constexpr decltype(auto) operator[](const Given& given) const {
        return base::operator[](word_in(given));
    }

    template <class... Given>
    FOREGONE_DETAIL_INLINE constexpr decltype(auto) operator()(const Given&... given) const {
        return base::operator[](word_in(given...));
    }
};

template <class Words, letter_case Case, class Store>
struct table_over<word_domain<Words, Case>, Store> {
    using type = word_table<word_domain<Words, Case>, Store>;
};

} // namespace foregone::detail
