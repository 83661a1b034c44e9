// A domain of words. A lookup compares the given word whole: with the one that its hash picks, or with each.
#pragma once

#include <foregone/base/prices.hpp>
#include <foregone/domain/domain.hpp>
#include <foregone/engine/distinct_words.hpp>
#include <foregone/engine/perfect_hash.hpp>

namespace foregone {
namespace detail {

/// The figures are a Cortex-M0's bytes of code and instructions, for a word of the mean length.
constexpr bool suits_a_hash(const word_census& words) {
    const uint64_t data = words.letters + (words.letters > UINT8_MAX ? 2 : 1) * uint64_t{words.distinct};
    const uint64_t length = words.letters / words.distinct;
    return is_better({data + likely_pilot_bytes(words.distinct) + 140, 55 + 6 * length},
                     {data + 70, 20 + 6 * length + 7 * uint64_t{words.distinct}});
}

/// `Words` has `places`, `shortest`, `longest`, `word_at(slot)`, `parts`, and a hash's `sample`, `seed`,
/// `buckets` and `pilot(bucket)`.
template <class Words, letter_case Case>
struct word_domain : Words {
    using indices = type_list<text>;
    using index_type = spelt_word;
    using run_steps = steps<0>;
    using slot_number = unsigned;
    static constexpr bool clamps = false;
    static constexpr uint32_t cost = 1'000;

    constexpr uint32_t count() const { return this->places; }
    constexpr text index_at(uint64_t at) const { return this->word_at(static_cast<unsigned>(at)); }

    FOREGONE_DETAIL_INLINE constexpr uint64_t find(const auto&... given) const {
        const unsigned found = slot_or_count(as_word(given...));
        return found != count() ? found : not_in_domain;
    }

    static constexpr error why_missing(const auto&... /*given*/) { return error::not_a_key; }

    /// An unknown word must not have another's value, so it traps.
    FOREGONE_DETAIL_INLINE constexpr unsigned slot(const auto&... given) const {
        const unsigned found = slot_or_count(as_word(given...));
        return found != count() ? found : (trap(), 0);
    }

    constexpr void weigh(flash_tally& flash, bool /*clamped*/) const {
        const bool is_hashed = this->buckets != 0;
        flash.add(is_hashed ? prices::word_hash : prices::word_search),
            flash.add(prices::multiply_32, is_hashed);
        flash.add(prices::word_letters, is_hashed && this->sample == every_letter);
        flash.add(prices::word_case, Case == letter_case::any ? 1U + is_hashed : 0U);
        flash.add(prices::word_starts, this->shortest != this->longest);
    }

    constexpr bool walk(uint32_t from, auto&& visit) const {
        for (; from != count(); ++from) {
            if (!visit(index_at(from))) {
                return false;
            }
        }
        return true;
    }

    static constexpr bool extremes(auto&& /*test*/) { return true; }

    template <class Test>
    static constexpr auto below(Test&& /*test*/, text /*index*/) {
        static_assert(never<Test>, "foregone: words are in no order, so a table over them has none to check");
        return true;
    }

private:
    template <class Letters>
    FOREGONE_DETAIL_INLINE constexpr bool holds(unsigned at, word<Letters> given) const {
        return same_word < Case == letter_case::any > (as_word(this->word_at(at)), given);
    }

    template <class Letters>
    constexpr unsigned slot_or_count(word<Letters> given) const {
        const auto none = static_cast<unsigned>(count());
        unsigned at = 0;
        if (this->buckets == 0) {
            for (; at != none && !holds(at, given); ++at) {
            }
            return at;
        }
        if (given.size < this->shortest || given.size > this->longest) {
            return none;
        }
        if constexpr (stateless<Words>) {
            at = place_by_hash(*this, sampled_hash<Case, Words::sample>(given, Words::seed));
        } else {
            at = place_by_hash(*this, word_hash<Case>(given, this->seed, this->sample));
        }
        return holds(at, given) ? at : none;
    }
};

template <class Words, letter_case Case>
inline constexpr unsigned rank_in<word_domain<Words, Case>> = 1;

template <class Given>
inline constexpr bool stand_for<type_list<text>, Given> = makes_a_word<Given>;

template <class Start, class Length>
inline constexpr bool stand_for<type_list<text>, Start, Length> = makes_a_word<Start, Length>;

template <auto Index, template <int64_t...> class Label>
    requires class_type<decltype(Index)> && same_as<unqualified<decltype(Index)>, spelt_word>
struct index_label<Index, Label> {
    using type = decltype(word_label<Index>());
};

} // namespace detail

/// For `dictionary` and `keys_in`: an ASCII letter matches its other case too.
inline constexpr detail::letter_case any_case = detail::letter_case::any;

} // namespace foregone
