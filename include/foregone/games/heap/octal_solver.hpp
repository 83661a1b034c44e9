// Grundy values of an octal game. For each heap:
//   1. Mark the options that do not split it, and the splits with a rare heap (see rare_values.hpp).
//   2. Take the least unmarked value. If it is common, no other split has it, so it is the answer.
//   3. Else search the splits for it. If one has it, go back to 2; if none does, it is the answer.
#pragma once

#include <foregone/engine/period.hpp>
#include <foregone/games/heap/octal_rules.hpp>
#include <foregone/games/heap/rare_values.hpp>
#include <foregone/table/solvers.hpp>

namespace foregone::detail {

class octal_solver {
public:
    using cell = uint16_t;

    /// At compile time the scratch cells share a page and so do the values, so plain pointers reach them.
    static constexpr job_traits traits{.can_fail = true, .stores_values = true, .page_shift = 13};

    /// It gives up, with no_period, after `patience` statements.
    constexpr octal_solver(const octal_code& code, uint32_t last, uint64_t patience = UINT64_MAX)
        : code_(code), last_(last), patience_(patience) {
        if (values_at_ + last >= page_cells) {
            values_at_ = larger(values_at_, page_cells);
        }
    }

    constexpr uint64_t cells() const { return uint64_t{values_at_} + last_ + 1 + reversed_; }
    constexpr bool done() const { return n_ > last_ || problem_.refused(); }
    constexpr uint32_t solved() const { return n_; }
    constexpr work_done progress() const { return {n_ - 1, last_}; }
    constexpr refusal problem() const { return problem_; }
    constexpr stored_values stored() const { return {values_at_, last_ + 1, highest_}; }

    /// Guy and Smith: g(n + p) = g(n) for e <= n < 2e + p + t proves it for all n >= e >= 1. If the last w of
    /// `solved` values match, e is solved - p - w, so this asks for 2w >= solved + t. With no splits, a
    /// value depends only on the t before it.
    constexpr uint32_t proof_window(uint32_t solved) const {
        const uint32_t removal = code_.largest_removal();
        return code_.leaves_two != 0 ? (solved + removal + 1) / 2 : larger<uint32_t>(removal, 1);
    }

    constexpr void advance(auto& memory, uint32_t budget) { advance_to(memory, budget, last_ + 1); }

    constexpr void advance_to(job_memory auto& memory, uint32_t& budget, uint32_t count) {
        cell* const marks = memory.write(0);
        const areas at{marks, marks + 2 * value_limit_, memory.write(values_at_)};
        while (budget != 0 && n_ < count && !problem_.refused()) {
            uint32_t cost = 64;
            if (n_ >= 64 && (n_ & (n_ - 1)) == 0 && rare_capacity_ != 0) {
                reclassify(at, cost);
            }
            mark_easy_options(at, cost);
            record(at, least_missing(at, cost));
            spend(budget, cost);
            if (work_ += cost; FOREGONE_DETAIL_COMPILING && work_ > most_compiled_work && n_ <= last_) {
                problem_ = {error::too_much_to_compile, n_};
            } else if (work_ > patience_) {
                problem_ = {error::no_period, n_};
            }
        }
    }

    constexpr uint32_t value(const auto& memory, uint64_t n) const {
        return memory[values_at_ + static_cast<uint32_t>(n)];
    }

private:
    static constexpr uint32_t page_cells = uint32_t{1} << traits.page_shift;
    static constexpr uint32_t rare_cells = 3; ///< a rare heap's value, then its size in two halves
    static constexpr uint32_t marking_block = 32;
    static constexpr uint32_t search_block = 64;

    /// At run time the values are followed by those of the lower half in reverse, so that a search reads
    /// both heaps of a split forwards.
    struct areas {
        cell* marks;
        cell* rare;
        cell* values;
    };

    static constexpr uint32_t size_of_rare(const cell* entry) { return entry[1] | uint32_t{entry[2]} << 16U; }

    constexpr void reclassify(const areas& at, uint32_t& cost) {
        cost += 12 * n_ + 8 * span_ * (bit_width(span_) + 2);
        classes_.choose_mask(at.values, n_, span_, at.marks);
        rare_count_ = 0;
        for (uint32_t n = 1; n != n_ && classes_.has_mask(); ++n) {
            note_if_rare(at, n);
        }
    }

    /// With more than one heap in eight rare, the plain method is as fast.
    constexpr void note_if_rare(const areas& at, uint32_t n) {
        if (!classes_.has_mask() || classes_.is_common(at.values[n], n)) {
            return;
        }
        if (rare_count_ == smaller(rare_capacity_, n_ / 8)) {
            classes_.drop_mask();
            rare_count_ = 0;
            return;
        }
        cell* const entry = at.rare + rare_cells * rare_count_++;
        entry[0] = at.values[n];
        entry[1] = static_cast<cell>(n);
        entry[2] = static_cast<cell>(n >> 16U);
    }

    constexpr void mark_easy_options(const areas& at, uint32_t& cost) const {
        cell* const marks = at.marks;
        for (cell *mark = marks + 1, *const end = marks + span_ + 1; mark != end; ++mark) {
            *mark = 0;
        }
        marks[0] = n_ <= octal_code::most_digits && (code_.leaves_none >> n_ & 1U) != 0 ? 1 : 0;
        for (uint32_t rest = code_.leaves_one; rest != 0 && FOREGONE_DETAIL_LOWEST_BIT(rest) < n_;
             rest &= rest - 1) {
            marks[at.values[n_ - FOREGONE_DETAIL_LOWEST_BIT(rest)]] = 1;
            cost += 10;
        }
        cost += 2 * span_;
        const cell* end = at.rare + rare_cells * rare_count_;
        for (uint32_t rest = code_.leaves_two; rest != 0 && end != at.rare; rest &= rest - 1) {
            const uint32_t tokens = n_ - FOREGONE_DETAIL_LOWEST_BIT(rest);
            while (end != at.rare && size_of_rare(end - rare_cells) >= tokens) {
                end -= rare_cells;
            }
            const cell* const whole = at.values + tokens;
            for (const cell* entry = at.rare; entry != end; entry += rare_cells) {
                marks[entry[0] ^ *(whole - (entry[1] | uint32_t{entry[2]} << 16U))] = 1;
            }
            cost += 16 + 2 * rare_count_;
        }
    }

    /// A compiler pays for each statement, so it marks every split that it passes and passes each once.
    /// A processor compares many splits at once, so it marks only the first few and searches the rest.
    constexpr uint32_t least_missing(const areas& at, uint32_t& cost) const {
        const uint32_t all = code_.leaves_two == 0 ? 0 : n_ / 2;
        uint32_t to_mark = all;
        if (!FOREGONE_DETAIL_COMPILING && reversed_ != 0) {
            to_mark = smaller(all, classes_.has_mask() ? 0 : 4 * span_);
        }
        uint32_t marked = 0;
        for (uint32_t value = 0;; ++value) {
            if (at.marks[value] != 0) {
                continue;
            }
            if (value == span_ || classes_.is_common(value, n_)) {
                return value;
            }
            for (; marked < to_mark && at.marks[value] == 0; marked += marking_block) {
                mark_splits(at, marked, cost);
            }
            if (at.marks[value] == 0 && !search_splits(at, marked, all, static_cast<cell>(value), cost)) {
                return value;
            }
        }
    }

    /// Marks a block of the splits whose smaller heap is above `passed`.
    constexpr void mark_splits(const areas& at, uint32_t passed, uint32_t& cost) const {
        cell* const marks = at.marks;
        for (uint32_t rest = code_.leaves_two; rest != 0; rest &= rest - 1) {
            const uint32_t removed = FOREGONE_DETAIL_LOWEST_BIT(rest);
            if (removed + 2 * (passed + 1) > n_) {
                return;
            }
            const cell* low = at.values + passed;
            const cell* high = at.values + (n_ - removed - passed);
            for (const cell* const end = low + smaller(marking_block, (n_ - removed) / 2 - passed);
                 low != end;) {
                marks[*++low ^ *--high] = 1;
            }
            cost += 16 + 2 * marking_block;
        }
    }

    /// Whether a split whose smaller heap is in passed + 1..all has `value`. The last block may run past the
    /// middle, where it meets the same splits the other way round.
    constexpr bool search_splits(const areas& at, uint32_t passed, uint32_t all, cell value,
                                 uint32_t& cost) const {
        for (; passed < all; passed += search_block) {
            const uint32_t top = passed + search_block;
            for (uint32_t rest = code_.leaves_two; rest != 0; rest &= rest - 1) {
                const uint32_t tokens = n_ - smaller<uint32_t>(FOREGONE_DETAIL_LOWEST_BIT(rest), n_);
                cost += search_block / 2;
                if (top < tokens && top <= reversed_ ? block_has(at.values + (last_ + 1 + reversed_ - top),
                                                                 at.values + (tokens - top), value)
                                                     : tail_has(at.values, tokens, passed, value)) {
                    return true;
                }
            }
        }
        return false;
    }

    /// The fixed length and the lack of an early exit let compilers use vector instructions.
    static constexpr bool block_has(const cell* low, const cell* high, cell value) {
        cell found = 0;
        FOREGONE_DETAIL_UNROLL
        for (unsigned i = 0; i != search_block; ++i) {
            found |= static_cast<cell>(low[i] ^ high[i]) == value ? cell{0xFFFF} : cell{0};
        }
        return found != 0;
    }

    static constexpr bool tail_has(const cell* values, uint32_t tokens, uint32_t passed, cell value) {
        for (uint32_t low = passed + 1; low <= tokens / 2; ++low) {
            if ((values[low] ^ values[tokens - low]) == value) {
                return true;
            }
        }
        return false;
    }

    constexpr void record(const areas& at, uint32_t value) {
        if (value == value_limit_) {
            problem_ = {error::overflow, n_};
            return;
        }
        at.values[n_] = static_cast<cell>(value);
        if (!FOREGONE_DETAIL_COMPILING && n_ <= reversed_) {
            at.values[last_ + 1 + reversed_ - n_] = static_cast<cell>(value);
        }
        highest_ = larger(highest_, value);
        span_ *= value == span_ ? 2 : 1;
        note_if_rare(at, n_);
        ++n_;
    }

    octal_code code_;
    value_classes classes_{code_.leaves_two};
    uint32_t last_;
    uint64_t patience_;
    uint32_t value_limit_ = smaller<uint32_t>(uint32_t{1} << bit_width(grundy_bound(last_)),
                                              last_ <= octal_rules::largest_compiled ? 2'048 : 32'768);
    uint32_t rare_capacity_ = code_.leaves_two == 0 ? 0 : smaller<uint32_t>(last_ / 8, 65'536);
    uint32_t values_at_ = 2 * value_limit_ + rare_cells * rare_capacity_;
    uint32_t reversed_ = code_.leaves_two == 0 || last_ < 2 * search_block ? 0 : last_ / 2 + 1;
    uint32_t n_ = 1;
    uint32_t highest_ = 0;
    uint32_t span_ = 1; ///< the least power of two above every value, and so above every option
    uint32_t rare_count_ = 0;
    uint64_t work_ = 0;
    refusal problem_;
};

template <>
struct solvers<octal_rules> {
    static constexpr octal_solver table(const auto& rules, uint32_t last) { return {rules.code, last}; }

    /// It solves 2^20 heaps at most. Past them it needs a period, and since a game with many rare values
    /// takes quadratic time, that search also ends after so many statements.
    static constexpr period_search<octal_solver> answer(const octal_rules& rules, uint64_t n) {
        constexpr uint32_t limit = uint32_t{1} << 20U;
        const auto last = static_cast<uint32_t>(n);
        return n > limit ? period_search(octal_solver(rules.code, limit, 8'000'000'000), limit)
                         : period_search(table(rules, last), last, false);
    }
};

} // namespace foregone::detail
