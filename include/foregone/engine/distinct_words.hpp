// Hashes words, and finds which of them are the same.
#pragma once

#include <foregone/base/text.hpp>
#include <foregone/engine/hashing.hpp>

namespace foregone::detail {

/// One slice reads a word whole, and one evaluation copies all the letters to flash.
inline constexpr uint32_t longest_text = 10'000;
inline constexpr uint32_t most_letters = 500'000;

enum class letter_case : bool { exact, any };

/// A sample has a bit for each of a word's first 32 letters that is hashed, with its length.
inline constexpr uint32_t every_letter = 0;
inline constexpr uint32_t most_sampled = 8;

template <letter_case Case, class Letters>
FOREGONE_DETAIL_INLINE constexpr uint32_t word_hash(word<Letters> given, uint32_t seed, uint32_t sample) {
    uint32_t hash = static_cast<uint32_t>(given.size) << 8U | seed;
    const size_t end = sample == every_letter ? given.size : smaller<size_t>(given.size, 32);
    for (size_t at = 0; at != end; ++at) {
        if (sample == every_letter || (sample >> at & 1U) != 0) {
            hash = (hash ^ small_letter < Case == letter_case::any > (given.letters[at])) * golden_32;
        }
    }
    return hash;
}

/// The same with no loop, where the sample is a constant.
template <letter_case Case, uint32_t Sample, class Letters>
FOREGONE_DETAIL_INLINE constexpr uint32_t sampled_hash(word<Letters> given, uint32_t seed) {
    if constexpr (Sample == every_letter) {
        return word_hash<Case>(given, seed, every_letter);
    } else {
        constexpr unsigned last = bit_width(Sample) - 1;
        uint32_t hash = static_cast<uint32_t>(given.size) << 8U | seed;
        if constexpr (constexpr uint32_t earlier = Sample ^ uint32_t{1} << last; earlier != 0) {
            hash = sampled_hash<Case, earlier>(given, seed);
        }
        return last < given.size
                   ? (hash ^ small_letter < Case == letter_case::any > (given.letters[last])) * golden_32
                   : hash;
    }
}

/// The statements that it takes to measure a word, and to hash, compare or copy it.
constexpr uint32_t cost_of_word(size_t size) {
    return 96 + 24 * static_cast<uint32_t>(size);
}

struct word_census {
    uint32_t distinct = 0;
    uint32_t letters = 0; ///< of the distinct words
    uint32_t shortest = longest_text;
    uint32_t longest = 0;
};

/// The job that numbers the distinct words among `words(0)` to `words(count - 1)`, as they first appear. Its
/// first cells have each word's number. If they `are_keys`, it refuses a repeated one and gives its place in
/// the list, and finds a sample that tells them apart: when two look alike, it adds a letter where they
/// differ and starts again.
template <class Words, letter_case Case = letter_case::exact>
class distinct_words {
public:
    using cell = uint32_t;
    static constexpr job_traits traits{.can_fail = true};

    constexpr distinct_words(const Words& words, uint32_t count, bool are_keys)
        : words_(words), count_(count), are_keys_(are_keys), sample_(are_keys ? 1 : every_letter) {}

    constexpr uint64_t cells() const { return uint64_t{5} * count_; }
    constexpr bool done() const { return next_ == count_ || problem_.refused(); }
    constexpr work_done progress() const { return {next_, count_}; }
    constexpr refusal problem() const { return problem_; }
    constexpr word_census census() const { return census_; }
    constexpr uint32_t sample() const { return sample_; }

    constexpr text word_numbered(const auto& memory, uint32_t number) const {
        return words_(memory[count_ + number]);
    }

    /// As `hash_search` asks. The hashes with the first seed are known.
    constexpr uint32_t hash_of(const auto& memory, uint32_t number, uint32_t seed, uint32_t& budget) const {
        if (seed == 0) {
            return memory[2 * count_ + number];
        }
        const auto given = as_word(word_numbered(memory, number));
        spend(budget, cost_of_word(given.size));
        return word_hash<Case>(given, seed, sample_);
    }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        while (budget != 0 && !done()) {
            const auto given = as_word(words_(next_));
            if (given.size > longest_text) {
                problem_ = {error::past_limit, saturated(given.size), longest_text};
            } else {
                look_for(memory, given, budget);
            }
        }
    }

private:
    /// An open table of twice `count` cells has the numbers, plus `stale_` + 1. A slice may end between two
    /// probes.
    constexpr void look_for(auto& memory, word<text_pointer> given, uint32_t& budget) {
        const uint32_t hash = word_hash<Case>(given, 0, sample_);
        const uint32_t home = spread(hash, 2 * count_);
        spend(budget, 64 + cost_of_word(given.size));
        do {
            const uint32_t at = 3 * count_ + (home + probes_++) % (2 * count_);
            const uint32_t met = memory[at] - stale_;
            if (met == 0 || met > count_) {
                return add(memory, at, hash, static_cast<uint32_t>(given.size));
            }
            spend(budget, 24);
            if (memory[2 * count_ + met - 1] == hash) {
                const auto earlier = as_word(word_numbered(memory, met - 1));
                spend(budget, cost_of_word(earlier.size));
                if (same_word < Case == letter_case::any > (earlier, given)) {
                    problem_ = {are_keys_ ? error::repeated_key : error::none, next_};
                    return give_number(memory, met - 1);
                }
                if (sample_ != every_letter && earlier.size == given.size && widen_sample(earlier, given)) {
                    return;
                }
            }
        } while (budget != 0);
    }

    /// False if the sample tells them apart already, and their hashes are equal by chance.
    constexpr bool widen_sample(word<text_pointer> one, word<text_pointer> other) {
        constexpr auto fold = [](char letter) { return small_letter < Case == letter_case::any > (letter); };
        uint32_t differing = 0;
        for (size_t at = 0; at != smaller<size_t>(one.size, 32); ++at) {
            differing |= uint32_t{fold(one.letters[at]) != fold(other.letters[at])} << at;
        }
        if ((differing & sample_) != 0) {
            return false;
        }
        const bool is_full = differing == 0 || FOREGONE_DETAIL_COUNT_BITS(sample_) == most_sampled;
        sample_ = is_full ? every_letter : sample_ | (differing & (0 - differing));
        stale_ += count_;
        next_ = probes_ = 0;
        census_ = {};
        return true;
    }

    constexpr void add(auto& memory, uint32_t at, uint32_t hash, uint32_t size) {
        const uint32_t number = census_.distinct;
        census_ = {number + 1, census_.letters + size, smaller(census_.shortest, size),
                   larger(census_.longest, size)};
        if (census_.letters > most_letters) {
            problem_ = {error::past_limit, census_.letters, most_letters};
        }
        memory.set(at, stale_ + number + 1);
        memory.set(count_ + number, next_);
        memory.set(2 * count_ + number, hash);
        give_number(memory, number);
    }

    constexpr void give_number(auto& memory, uint32_t number) {
        memory.set(next_++, number);
        probes_ = 0;
    }

    Words words_;
    uint32_t count_;
    bool are_keys_;
    uint32_t sample_;
    uint32_t stale_ = 0;
    uint32_t next_ = 0;
    uint32_t probes_ = 0;
    word_census census_;
    refusal problem_{};
};

} // namespace foregone::detail
