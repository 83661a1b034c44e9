// Threshold search with any prices. For candidates i..j and the limits that are left,
//   cost[i][j] = min over k in i..j-1 of max(below[k] + cost'[i][k], above[k] + cost''[k+1][j])
// where cost' and cost'' have the limits that each answer leaves. For the least mean, each price is
// multiplied by the weight of its side, and the two sides are added. Unequal prices leave no monotone turn,
// so this is cubic in each layer (pair of limits). It is cut down in two ways: only sides within reach are
// tried, and ranges that no failure has cut touch one end of the levels.
#pragma once

#include <foregone/games/search/planner.hpp>
#include <foregone/games/search/threshold_rules.hpp>

namespace foregone::detail {

/// The parts that a probe leaves, and the probes that leave parts within reach.
class threshold_splits {
public:
    constexpr threshold_splits(search_shape shape)
        : candidates_(shape.count + 1), mirrored_(shape.mirrored) {}

    /// More failures than probes cannot be used, so parts that differ only in that are one.
    constexpr search_part after(const search_part& part, uint32_t split, bool above) const {
        const uint32_t probes = part.probes == unlimited ? unlimited : part.probes - 1;
        const uint32_t fails = part.fails == unlimited || above == mirrored_ ? part.fails : part.fails - 1;
        return {above ? split + 1 : part.low, above ? part.high : split, smaller(fails, probes), probes};
    }

protected:
    /// The most candidates that a probe may leave on each side.
    struct sides {
        uint32_t below;
        uint32_t above;

        constexpr uint32_t fewest_below(uint32_t size) const { return size > above ? size - above : 1; }
        constexpr uint32_t most_below(uint32_t size) const { return smaller(size - 1, below); }
    };

    constexpr uint32_t reach_of(search_part part) const {
        return reach(part.fails, part.probes, candidates_);
    }

    constexpr sides sides_of(const search_part& part) const {
        return {reach_of(after(part, 0, false)), reach_of(after(part, 0, true))};
    }

    uint32_t candidates_;
    bool mirrored_;
};

/// When every probe costs 1, the cost is the fewest probes that reach all candidates, and any probe that
/// leaves both sides within reach of the rest is a best one, so no table is needed.
class unit_threshold_solver : public threshold_splits, public no_work {
public:
    constexpr unit_threshold_solver(const search_shape& shape, uint32_t fails)
        : threshold_splits(shape), fails_(fails) {}

    static constexpr refusal excess(stage /*when*/) { return {}; }
    static constexpr unsigned page_shift() { return 8; }
    static constexpr void set_prices(auto& /*memory*/, uint32_t /*index*/, try_prices /*prices*/) {}

    constexpr search_part whole(uint32_t levels) const {
        return {1, levels + 1, fails_, fewest_probes_for(levels, fails_)};
    }

    constexpr best_try best(const auto& /*memory*/, const search_part& part) const {
        const uint32_t size = part.high - part.low + 1;
        const sides most = sides_of(part);
        const uint32_t below = smaller(larger(size / 2, most.fewest_below(size)), most.most_below(size));
        return {part.low + below - 1, part.probes};
    }

private:
    uint32_t fails_;
};

/// The memory holds the two prices, for `Mean` the sum of the weights up to each candidate, where each layer
/// starts, and the layers. A layer has a row for each size of range, so that the inner loop runs along
/// arrays. With `Gaps` the weights are not on the candidates but on the tries, which lie between them.
template <bool Mean, bool Gaps = false>
class threshold_solver : public threshold_splits {
public:
    using cell = uint64_t;
    static constexpr job_traits traits{};

    /// A `run_time_table` also answers for every smaller number of levels.
    constexpr threshold_solver(const search_shape& shape, uint32_t fails, uint32_t probes, stage when)
        : threshold_splits(shape), probes_(probes < shape.count ? probes : unlimited),
          fails_(smaller(fails < shape.count ? fails : unlimited, probes_)),
          anchors_(fails_ != unlimited && (!mirrored_ || when != stage::run_time_table)) {
        for (uint32_t layer = layers_; layer-- != 0 && !excess(when).refused();) {
            steps_ += steps_in(limits_of(layer));
            ranges_ += ranges_in(limits_of(layer));
        }
    }

    /// The count stops soon after a limit is passed, so a refusal is quick.
    constexpr refusal excess(stage when) const {
        const int64_t most_steps = when == stage::compiled_table ? 1'500'000 : 5'000'000'000;
        const int64_t most_ranges = when == stage::compiled_table ? 200'000 : 100'000'000;
        const int64_t steps = saturated(steps_);
        const int64_t ranges = saturated(ranges_);
        return either({steps > most_steps ? error::too_much_work : error::none, steps, most_steps},
                      {ranges > most_ranges ? error::too_many_ranges : error::none, ranges, most_ranges});
    }

    static constexpr unsigned page_shift() { return 9; }
    constexpr uint64_t cells() const { return directory() + layers_ + ranges_; }
    constexpr bool done() const { return layer_ == layers_; }
    constexpr work_done progress() const { return {steps_done_, steps_}; }
    constexpr search_part whole(uint32_t levels) const { return {1, levels + 1, fails_, probes_}; }

    constexpr void set_prices(auto& memory, uint32_t index, const try_prices& prices) const {
        *memory.write(index) = prices.below;
        *memory.write(candidates_ + index) = prices.above;
    }

    constexpr void set_weight_sum(auto& memory, uint32_t index, uint64_t sum) const {
        *memory.write(sums() + index) = sum;
    }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        while (budget != 0 && !done()) {
            if (size_ == 1) {
                open_layer(memory);
                spend(budget, 512);
            } else {
                spend(budget, own_.anchored ? fill_anchored(memory) : try_split(memory));
            }
            if (size_ > reach_) {
                ++layer_;
                size_ = 1;
            }
        }
    }

    constexpr best_try best(const auto& memory, const search_part& part) const {
        return best_in(memory, sources_of(memory, part), part.low, part.high - part.low + 1);
    }

private:
    /// An anchored layer has one range of each size.
    struct layer_place {
        uint32_t start = 0;
        bool anchored = false;
    };

    /// Where the costs of the two sides are.
    struct sources {
        sides most{};
        layer_place below;
        layer_place above;
    };

    /// Work that is not in the inner loop counts as this many steps.
    static constexpr uint32_t slow_step = 16;

    constexpr uint32_t sums() const { return 2 * candidates_; }
    constexpr uint32_t sum_through(uint32_t candidate) const { return sums() + candidate - (Gaps ? 1 : 0); }
    constexpr uint32_t directory() const { return sums() + (Mean ? candidates_ + 1 : 0); }
    constexpr bool anchored(const search_part& part) const { return anchors_ && part.fails == fails_; }

    /// Layers are numbered by failures left, then by spare probes, so none needs a later one.
    constexpr search_part limits_of(uint32_t layer) const {
        const uint32_t fails = fails_ == unlimited ? unlimited : layer / spares_ + 1;
        return {1, 1, fails, probes_ == unlimited ? unlimited : fails + layer % spares_};
    }

    /// With no failure left a range has one candidate and costs nothing, as in the first row of layer 0.
    constexpr layer_place place_of(const auto& memory, const search_part& part) const {
        const uint32_t spare = probes_ == unlimited ? 0 : part.probes - part.fails;
        const bool first = part.fails == 0 || part.fails == unlimited;
        return {static_cast<uint32_t>(memory[directory() + (first ? 0 : (part.fails - 1) * spares_ + spare)]),
                anchored(part)};
    }

    constexpr sources sources_of(const auto& memory, const search_part& part) const {
        return {sides_of(part), place_of(memory, after(part, 0, false)),
                place_of(memory, after(part, 0, true))};
    }

    constexpr uint32_t cell_of(layer_place place, uint32_t low, uint32_t size) const {
        return place.start +
               (place.anchored ? size - 1 : (size - 1) * (2 * candidates_ + 2 - size) / 2 + low - 1);
    }

    constexpr uint32_t ranges_in(const search_part& limits) const {
        return cell_of({0, anchored(limits)}, 1, reach_of(limits) + 1);
    }

    /// Counts the pairs of sides, and their places among the candidates, by inclusion and exclusion.
    constexpr uint64_t steps_in(const search_part& limits) const {
        const auto unbounded = [&](uint32_t taken) {
            const uint64_t room = candidates_ > taken ? candidates_ - taken : 1;
            const uint64_t pairs = room * (room - 1) / 2;
            return slow_step * pairs + (anchored(limits) ? 0 : pairs * (room + 1) / 3);
        };
        const sides most = sides_of(limits);
        return unbounded(0) + unbounded(most.below + most.above) - unbounded(most.below) -
               unbounded(most.above);
    }

    constexpr void open_layer(auto& memory) {
        const search_part limits = limits_of(layer_);
        *memory.write(directory() + layer_) = next_start_;
        from_ = sources_of(memory, limits);
        own_ = {next_start_, anchored(limits)};
        reach_ = reach_of(limits);
        next_start_ += ranges_in(limits);
        next_size();
    }

    constexpr void next_size() { size_below_ = from_.most.fewest_below(++size_); }

    constexpr best_try best_in(const auto& memory, const sources& from, uint32_t low, uint32_t size) const {
        best_try found;
        const uint32_t end = from.most.most_below(size);
        for (uint32_t below = from.most.fewest_below(size); below <= end; ++below) {
            const uint32_t k = low + below - 1;
            const cell lower = memory[k] * (Mean ? memory[sum_through(k)] - memory[sums() + low - 1] : 1) +
                               (below == 1 ? 0 : memory[cell_of(from.below, low, below)]);
            const cell upper = memory[candidates_ + k] *
                                   (Mean ? memory[sum_through(low + size - 1)] - memory[sums() + k] : 1) +
                               (size - below == 1 ? 0 : memory[cell_of(from.above, k + 1, size - below)]);
            found.offer(k, Mean ? lower + upper : lower < upper ? upper : lower, 2 * low + size - 2);
        }
        return found;
    }

    /// These two return the statements spent.
    constexpr uint32_t fill_anchored(auto& memory) {
        const best_try found = best_in(memory, from_, mirrored_ ? candidates_ - size_ + 1 : 1, size_);
        *memory.write(cell_of(own_, 1, size_)) = found.cost;
        steps_done_ += slow_step * found.tried;
        next_size();
        return 64 + (Mean ? 72 : 40) * found.tried;
    }

    /// Tries leaving `size_below_` candidates below, in every range of `size_`.
    constexpr uint32_t try_split(auto& memory) {
        const uint32_t ranges = candidates_ - size_ + 1;
        const uint32_t to = cell_of(own_, 1, size_);
        const uint32_t from[] = {size_below_, cell_of(from_.below, 1, size_below_), candidates_ + size_below_,
                                 cell_of(from_.above, size_below_ + 1, size_ - size_below_)};
        const uint32_t weights[] = {sums(), sum_through(size_below_), sums() + size_below_,
                                    sum_through(size_)};
        const cell unset = size_below_ == from_.most.fewest_below(size_) ? UINT64_MAX : 0;
        for (uint32_t i = 0, room = 0; i != ranges; i += room) {
            room = smaller(ranges - i, memory.room(to + i));
            for (const uint32_t start : from) {
                room = smaller(room, memory.room(start + i));
            }
            if constexpr (Mean) {
                for (const uint32_t start : weights) {
                    room = smaller(room, memory.room(start + i));
                }
            }
            cell* const out = memory.write(to + i);
            if constexpr (Mean) {
                keep_least_total(out, out + room, unset, memory.read(from[0] + i), memory.read(from[1] + i),
                                 memory.read(from[2] + i), memory.read(from[3] + i),
                                 memory.read(weights[0] + i), memory.read(weights[1] + i),
                                 memory.read(weights[2] + i), memory.read(weights[3] + i));
            } else {
                keep_least(out, out + room, unset, memory.read(from[0] + i), memory.read(from[1] + i),
                           memory.read(from[2] + i), memory.read(from[3] + i));
            }
        }
        if (size_below_++ == from_.most.most_below(size_)) {
            next_size();
        }
        steps_done_ += slow_step + ranges;
        return (Mean ? 320 : 192) + 7 * ranges;
    }

    static constexpr void keep_least(cell* out, const cell* end, cell unset, const cell* price_below,
                                     const cell* below, const cell* price_above, const cell* above) {
        for (; out != end; ++out) {
            const cell lower = *price_below++ + *below++;
            const cell upper = *price_above++ + *above++;
            const cell cost = lower < upper ? upper : lower;
            *out = cost < (*out | unset) ? cost : *out | unset;
        }
    }

    /// The weight of each side is the difference of two sums.
    static constexpr void keep_least_total(cell* out, const cell* end, cell unset, const cell* price_below,
                                           const cell* below, const cell* price_above, const cell* above,
                                           const cell* before, const cell* to_try, const cell* with_try,
                                           const cell* to_end) {
        for (; out != end; ++out) {
            const cell total = *price_below++ * (*to_try++ - *before++) + *below++ +
                               *price_above++ * (*to_end++ - *with_try++) + *above++;
            *out = total < (*out | unset) ? total : *out | unset;
        }
    }

    uint32_t probes_;
    uint32_t fails_;
    uint32_t spares_ = probes_ == unlimited ? 1 : probes_ - fails_ + 1; ///< the values of probes - fails
    /// With a limit on probes, the top layer would hold only the whole search.
    uint32_t layers_ = fails_ == unlimited ? 1 : fails_ * spares_ - (probes_ == unlimited ? 0 : 1);
    bool anchors_;
    uint32_t next_start_ = directory() + layers_;
    uint64_t steps_ = 0;
    uint64_t ranges_ = 0;

    uint32_t layer_ = 0;
    uint32_t size_ = 1;
    uint32_t size_below_ = 1;
    uint64_t steps_done_ = 0;
    sources from_; ///< of the layer in work
    layer_place own_;
    uint32_t reach_ = 0;
};

template <class Pass, class Fail, class Weighting>
constexpr auto range_solver(const threshold_search<Pass, Fail, Weighting>& rules,
                            [[maybe_unused]] stage when) {
    if constexpr (threshold_search<Pass, Fail, Weighting>::counts_probes) {
        return unit_threshold_solver(rules.shape(), rules.limits().fails);
    } else {
        return threshold_solver<Weighting::is_least_mean>(rules.shape(), rules.limits().fails,
                                                          rules.limits().probes, when);
    }
}

} // namespace foregone::detail
