// The jobs that choose a trial of `curves`, and fill its arrays.
#pragma once

#include <foregone/engine/hashing.hpp>
#include <foregone/layout/curves/trial.hpp>

namespace foregone::detail {

/// Fits each block again, takes its base from the walk, and finds each entry's remainder.
template <class Sums>
class curve_builder {
public:
    using cell = uint64_t;
    static constexpr job_traits traits{};

    constexpr curve_builder(const Sums* sums, const curve_terms& terms, const curve_trial& best)
        : sums_(sums), terms_(terms), best_(best) {}

    constexpr uint64_t cells() const { return uint64_t{3} * best_.blocks(terms_) + terms_.input.count; }
    constexpr bool done() const { return next_ == terms_.input.count; }
    constexpr work_done progress() const { return {next_, terms_.input.count}; }
    constexpr stored_values array(unsigned which) const { return best_.array(terms_, which); }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        const uint32_t blocks = best_.blocks(terms_), length = uint32_t{1} << best_.shift;
        while (budget != 0 && !done()) {
            if (const uint32_t number = next_ >> best_.shift; next_ % length == 0) {
                block_ = best_.fit(terms_, *sums_, next_);
                base_ = (*sums_)[best_.first_cell + number];
                const uint64_t numbers[] = {base_, block_.rise, block_.bend};
                for (unsigned which = 0; which != 3; ++which) {
                    memory.set(which * blocks + number, block_.own != 0
                                                            ? numbers[which]
                                                            : static_cast<uint64_t>(best_.all[which].least));
                }
            }
            spend(budget,
                  300 + (best_.has_remainders(terms_) ? 16 * keep_remainders(memory, 3 * blocks) : 0));
            if (!best_.has_remainders(terms_) || next_ == block_.start + block_.own) {
                next_ = smaller(block_.start + length, terms_.input.count);
            }
        }
    }

private:
    /// Returns how many.
    constexpr uint32_t keep_remainders(auto& memory, uint32_t first) {
        const uint32_t taken = smaller(smaller<uint32_t>(block_.start + block_.own - next_, 1'024),
                                       smaller(sums_->room(next_ + 1), memory.room(first + next_)));
        uint64_t* const out = memory.write(first + next_);
        const uint64_t* const in = sums_->read(next_ + 1);
        const uint64_t base = base_, twice = 2 * block_.rise, arch = block_.bend,
                       length = uint64_t{1} << best_.shift;
        const uint64_t slack = terms_.scale.slack, step = 2 * slack + 1;
        const unsigned fraction = best_.fraction, inner = best_.shift - 3, outer = best_.shift + 1;
        uint64_t slope = 0, level = 0, left = 0;
        // This has `curve_height`, without the call.
        for (uint64_t i = 0, x = next_ - block_.start, before = (*sums_)[next_]; i != taken;
             before = in[i], ++i, ++x) {
            slope = twice + static_cast<uint64_t>(static_cast<int64_t>(arch * (length - x)) >> inner);
            level = base + static_cast<uint64_t>(static_cast<int64_t>(slope * x) >> outer);
            left = in[i] - before + slack - static_cast<uint64_t>(static_cast<int64_t>(level) >> fraction);
            left >= step && (out[i] = left / step);
        }
        next_ += taken;
        return taken;
    }

    const Sums* sums_;
    curve_terms terms_;
    curve_trial best_;
    curve_block block_{};
    uint64_t base_ = 0;
    uint32_t next_ = 0;
};

/// Sums the levels, then races the trials. What a trial has seen puts a floor under its flash, and the one
/// with the lowest floor goes on, until that one has seen everything. So few trials do more than probe.
template <class Layout, class Source>
class curve_planner {
public:
    using cell = uint64_t;
    static constexpr job_traits traits{.page_shift = curve_trial::page_shift};

    /// Rounded parabolas do not keep an order, so monotonic values are stored exactly.
    constexpr curve_planner(const Source* source, const stored_values& input, const layout_goal& goal)
        : source_(source), terms_{input, goal, level_scale::of(input, goal.monotonic ? 0 : goal.tolerance)},
          // A block starts with each row, and is less than twice the table.
          longest_(smaller(15U, larger(3U, input.row != 0 ? bit_width(input.row & (0 - input.row)) - 1
                                                          : bit_width(input.count - 1)))) {}

    /// The sums; bases for each degree of each size; and bases of the least size for each variant.
    constexpr uint64_t cells() const { return first_cell(first_trials + variants); }
    constexpr bool done() const { return done_; }
    constexpr work_done progress() const {
        return {uint64_t{summed_} + leader().next, uint64_t{2} * terms_.input.count};
    }
    constexpr stored_values array(unsigned which) const { return leader().array(terms_, which); }
    constexpr curve_shape shape() const { return leader().shape(terms_); }
    constexpr auto builder(const auto* sums) const { return curve_builder(sums, terms_, leader()); }

    constexpr unsigned missed_ends() const {
        const bool may_miss =
            terms_.scale.shift != 0 || (terms_.scale.slack != 0 && leader().has_remainders(terms_));
        return may_miss ? 2 : leader().missed_ends;
    }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        while (budget != 0 && !done()) {
            spend(budget, summed_ != terms_.input.count ? add_up(memory) : race(memory));
        }
    }

private:
    static constexpr unsigned first_trials = 13 * 3, variants = 7, probes = 8;

    struct runner {
        curve_trial trial{};
        uint64_t floor = UINT64_MAX; ///< of its flash; the most if it is not in the race
        unsigned probed = 0;
        uint32_t hardest = 0; ///< that it has probed
    };

    constexpr const curve_trial& leader() const { return runners_[leader_].trial; }

    constexpr uint32_t first_cell(unsigned place) const {
        const uint32_t count = terms_.input.count;
        uint32_t at = count + 1;
        for (unsigned before = 0; before != place; ++before) {
            at += (count >> (before < first_trials ? 3 + before / 3 : 3)) + 1;
        }
        return at;
    }

    constexpr void enter(unsigned place, uint32_t at, unsigned shift, unsigned fraction, unsigned degree) {
        const bool can_run = shift <= longest_ && (terms_.scale.has_headroom() || place < first_trials);
        runners_[place] = {{shift, terms_.scale.has_headroom() ? fraction : 0, degree, at},
                           can_run ? 0 : UINT64_MAX};
    }

    constexpr uint32_t add_up(auto& sums) {
        const stored_values input = terms_.input;
        const uint32_t taken =
            smaller(smaller<uint32_t>(input.count - summed_, input.grouped ? 1 : 1'024),
                    smaller(sums.room(summed_ + 1), source_->room(input.offset + summed_)));
        uint64_t* const out = sums.write(summed_ + 1);
        const uint64_t lowest = input.lowest;
        const unsigned shift = terms_.scale.shift;
        if (uint64_t sum = sums[summed_]; input.grouped) {
            *out = sum + ((input.at(*source_, summed_) - lowest) >> shift);
        } else {
            const auto* const in = source_->read(input.offset + summed_);
            for (uint32_t i = 0; i != taken;
                 out[i] = sum += (static_cast<uint64_t>(in[i]) - lowest) >> shift, ++i) {
            }
        }
        if ((summed_ += taken) == input.count) {
            uint32_t at = input.count + 1;
            for (unsigned place = 0; place != first_trials; at += (input.count >> (3 + place++ / 3)) + 1) {
                enter(place, at, 3 + place / 3, 2, 2 - place % 3);
            }
        }
        return 60 + 8 * taken;
    }

    /// The leader's block size and the next, with other fractions.
    constexpr void vary(const curve_trial& like) {
        constexpr unsigned fractions[variants] = {0, 1, 4, 0, 1, 4, 3};
        const uint32_t first = first_cell(first_trials);
        for (unsigned which = 0; which != variants; ++which) {
            enter(first_trials + which, first + which * ((terms_.input.count >> 3U) + 1),
                  like.shift + which / 3 % 2, fractions[which], like.degree);
        }
    }

    /// Returns about the statements that it took. Both ends are probed first; and wherever a walk has met
    /// trouble.
    constexpr uint32_t race(auto& sums) {
        runner& each = runners_[leader_];
        const uint32_t count = terms_.input.count;
        uint32_t cost = 1'500;
        if (each.probed != probes) {
            for (const unsigned end = each.probed == 0 ? 2 : probes; each.probed != end;
                 ++each.probed, cost += 400) {
                each.trial.probe(terms_, sums,
                                 each.probed < 2 ? each.probed * (count - 1) : spread(each.probed, count));
            }
        } else if (each.hardest != hardest_) {
            each.trial.probe(terms_, sums, each.hardest = hardest_);
        } else {
            if (each.trial.next == 0 && leader_ < first_trials) {
                vary(each.trial);
            }
            const uint64_t widest = each.trial.spread;
            for (uint32_t left = 4 * smaller<uint32_t>(each.trial.next + 1'024, 16'384);
                 left != 0 && each.trial.next != count && each.trial.spread == widest;) {
                const uint32_t from = each.trial.next, taken = each.trial.walk(terms_, sums);
                spend(left, taken), cost += taken;
                hardest_ = each.hardest = each.trial.spread == widest ? hardest_ : from;
            }
        }
        flash_tally flash{terms_.goal.target};
        weigh_plan<Layout>(flash, *this, value_bits(terms_.input));
        each.floor = flash.total();
        choose_leader();
        return cost;
    }

    /// A trial that is walking, or has ended, is not given up for a thirty-second of its flash.
    constexpr void choose_leader() {
        uint64_t lowest = UINT64_MAX;
        for (unsigned place = 0, was = leader_; place != first_trials + variants; ++place) {
            uint64_t floor = runners_[place].floor;
            if (floor != UINT64_MAX && floor - floor / 32 <= lowest) {
                const uint32_t walked = runners_[place].trial.next;
                floor -= walked == terms_.input.count || (place == was && walked != 0)
                             ? smaller(floor, floor / 32 + 1)
                             : 0;
                leader_ = floor < lowest ? (lowest = floor, place) : leader_;
            }
        }
        const runner& best = runners_[leader_];
        done_ = best.trial.next == terms_.input.count ||
                (best.probed != 0 && best.floor >= terms_.goal.flash_to_beat);
    }

    const Source* source_;
    curve_terms terms_;
    unsigned longest_;
    uint32_t summed_ = 0;
    runner runners_[first_trials + variants]{};
    unsigned leader_ = 0;
    uint32_t hardest_ = 0;
    bool done_ = false;
};

} // namespace foregone::detail
