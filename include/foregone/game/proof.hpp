// Checks claims about a user's game against its rules, with none of the solver's code or data.
//
// Every legal position, in every orientation, must be worth what its best move is worth, one ply further
// away. Remoteness falls along a won or lost line, so by induction on it each claimed win and loss is true,
// and by induction on the true remoteness none is missed; the rest are draws. In a scored game remoteness
// falls with every move, which proves that there is no cycle, and so that the margins are the only solution.
#pragma once

#include <foregone/check/checker.hpp>
#include <foregone/game/rules.hpp>

namespace foregone::detail {

inline constexpr int64_t no_move_claimed = -1;

/// What a table says about one position.
struct claim {
    int64_t value = 0; ///< an outcome, or a margin
    int64_t remoteness = 0;
    int64_t move = no_move_claimed;
    int64_t companion = -1; ///< another position to check, because this one's move is taken from it
    error cause = error::none;
};

/// `Claims` has game(), `claim operator()(position)`, and `counts_moves`: whether a move is given by its
/// place in the rules' list, or else as the next position.
template <class Game, class Claims>
class game_proof {
    using rules = numbered<Game>;
    /// With a start, positions are queued as play reaches them. Without, all are loaded and then checked.
    static constexpr bool walks = has_start<Game>;

public:
    using report_type = report<int64_t, int64_t>;
    static constexpr proof_traits traits{.takes_range = false,
                                         .uses_memory = true,
                                         .runs_user_code = true,
                                         .paces_itself = true,
                                         .page_shift = walks ? 7 : 10};

    /// It keeps up to three cells for each position, whether or not play reaches it.
    constexpr game_proof(const auto& subject, own_rules /*oracle*/, const index_span& /*span*/)
        : claims_{&subject} {}

    constexpr refusal problem() const { return problem_; }
    constexpr uint64_t cells() const { return uint64_t{queue()} + (walks ? positions_ : 0); }
    constexpr uint64_t steps() const { return walks ? uint64_t{queued_} + 1 : uint64_t{positions_} * 2; }

    constexpr user_call next_call(uint64_t step) const {
        const uint64_t made = walks || step < positions_ ? step : step - positions_;
        return {saturated(made), costly_game<Game> ? 0 : made};
    }

    constexpr uint64_t check_from(job_memory auto& memory, uint64_t step, uint32_t budget, auto& found) {
        const uint32_t calls = moves_within(budget) / moves_per_call;
        if constexpr (walks) {
            if (step == 0) {
                enqueue(memory, rules::start(claims_.game()), error::start_out_of_range, 0, found);
                return 1;
            }
        } else if (step < positions_) {
            return load_from(memory, static_cast<uint32_t>(step), calls, found);
        }
        const uint32_t before = walks ? 1 : positions_;
        return uint64_t{before} + check_positions(memory, static_cast<uint32_t>(step - before), calls, found);
    }

private:
    // A position's cell is its claimed move plus 1 (32 bits) over its worth plus `worth_bias`, and so never
    // 0. Worth is the margin; or else 0 for a draw, and `sure` less the remoteness, negated for a loss.
    static constexpr int64_t worth_bias = int64_t{1} << 31U;
    static constexpr int64_t sure = int64_t{1} << 30U;
    static constexpr int64_t nothing = INT64_MIN;

    /// A scored game keeps remoteness in a second array.
    constexpr uint32_t queue() const { return rules::scored ? 2 * positions_ : positions_; }

    constexpr uint32_t load_from(auto& memory, uint32_t position, uint32_t calls, auto& found) {
        const uint32_t end =
            position + smaller(has_canonical<Game> ? calls : calls * 4, positions_ - position);
        while (position != end && load(memory, position, claims_(position), found)) {
            ++position;
        }
        return position;
    }

    constexpr bool load(auto& memory, uint32_t position, const claim& said, auto& found) const {
        if (said.cause != error::none) {
            return found.fail(said.cause, position);
        }
        if (rules::scored ? said.value > INT32_MAX || said.value < -INT32_MAX
                          : static_cast<uint64_t>(said.value) > 2) {
            return found.fail(error::overflow, position, said.value);
        }
        if (static_cast<uint64_t>(said.remoteness) >= (!rules::scored && said.value == 2 ? 1 : sure / 2)) {
            return found.fail(error::wrong_remoteness, position, said.remoteness);
        }
        if constexpr (rules::scored) {
            *memory.write(positions_ + position) = static_cast<uint64_t>(said.remoteness);
        }
        const int64_t sign = said.value == 2 ? 0 : 2 * said.value - 1;
        const int64_t worth = rules::scored ? said.value : sign * (sure - said.remoteness);
        memory.set(position,
                   static_cast<uint64_t>(said.move + 1) << 32U | static_cast<uint64_t>(worth + worth_bias));
        return true;
    }

    /// Whether `number`, which the rules gave at `from`, is a position and has a claim.
    constexpr bool enqueue(auto& memory, int64_t number, error cause, uint32_t from, auto& found) {
        if (number < 0 || number >= positions_) {
            return found.fail(rules::not_a_position(claims_.game(), number, cause).cause, from, number);
        }
        const auto position = static_cast<uint32_t>(number);
        if (memory[position] != 0) {
            return true;
        }
        *memory.write(queue() + queued_++) = position;
        const claim said = claims_(position);
        return load(memory, position, said, found) &&
               (said.companion < 0 ||
                enqueue(memory, said.companion, error::canonical_out_of_range, position, found));
    }

    constexpr uint32_t check_positions(auto& memory, uint32_t next, uint32_t calls, auto& found) {
        const Game& game = claims_.game();
        const uint64_t positions = positions_;
        uint32_t position = 0;
        int64_t best = 0;
        int64_t claimed = 0; // what the claimed move is worth
        int64_t claimed_move = 0;
        int64_t listed = 0;
        uint64_t longest = 0;
        const auto visit = [&]<class To, class... How>(To to, [[maybe_unused]] How... how) {
            static_assert(is_sound_move<Game, To, How...>());
            if ((walks || static_cast<uint64_t>(to) >= positions) &&
                !enqueue(memory, static_cast<int64_t>(to), error::move_out_of_range, position, found)) {
                return;
            }
            int64_t worth =
                (moves_again<How...> ? 1 : -1) *
                (static_cast<int64_t>(memory[static_cast<uint32_t>(to)] & UINT32_MAX) - worth_bias);
            if constexpr (rules::scored) {
                worth += larger(smaller((int64_t{0} + ... + how.value), sure * sure), -sure * sure);
                longest = larger(longest, memory[positions_ + static_cast<uint32_t>(to)] + 1);
            }
            if (worth > best) {
                best = worth;
            }
            if (const int64_t place = listed++;
                (Claims::counts_moves ? place : static_cast<int64_t>(to)) == claimed_move &&
                worth > claimed) {
                claimed = worth;
            }
        };
        // Loading a claim costs as much as a call.
        const int64_t stop = (int64_t{calls} + next + queued_) * moves_per_call;
        while (next != (walks ? queued_ : positions) &&
               (int64_t{next} + queued_) * moves_per_call + listed < stop && found.ok) {
            position = walks ? static_cast<uint32_t>(memory[queue() + next]) : next;
            const uint64_t cell = memory[position];
            const int64_t worth = static_cast<int64_t>(cell & UINT32_MAX) - worth_bias;
            claimed_move = static_cast<int64_t>(cell >> 32U) - 1 + (Claims::counts_moves ? listed : 0);
            best = claimed = nothing;
            rules::moves(game, position, visit);
            const int64_t further = rules::scored || best == 0 ? best : (best > 0 ? best - 1 : best + 1);
            if (const int64_t due = best == nothing ? ending_worth(position, found) : further; due != worth) {
                report_difference(position, worth, due, found);
            } else if (claimed != best && cell >> 32U != 0) {
                found.fail(error::wrong_move, position, static_cast<int64_t>(cell >> 32U) - 1);
            }
            if constexpr (rules::scored) {
                if (const uint64_t said = memory[positions_ + position]; said != longest) {
                    found.fail(error::wrong_remoteness, position, static_cast<int64_t>(said),
                               static_cast<int64_t>(longest));
                }
                longest = 0;
            }
            ++next;
        }
        return next;
    }

    constexpr int64_t ending_worth(uint32_t position, auto& found) const {
        const int64_t ending = rules::ending(claims_.game(), position);
        if (!rules::scored && ending > 2) {
            found.fail(error::bad_ending, position, ending);
        }
        return rules::scored ? ending : (ending == 2 ? 0 : (2 * ending - 1) * sure);
    }

    static constexpr void report_difference(uint32_t position, int64_t worth, int64_t due, auto& found) {
        if (rules::scored) {
            found.fail(error::wrong_value, position, worth, due);
        } else if (sign_of(worth) != sign_of(due)) {
            found.fail(error::wrong_value, position, static_cast<int64_t>(sign_of(worth)),
                       static_cast<int64_t>(sign_of(due)));
        } else {
            found.fail(error::wrong_remoteness, position, sure - larger(worth, -worth),
                       sure - larger(due, -due));
        }
    }

    Claims claims_;
    refusal problem_ = validate_game(claims_.game(), {500'000'000, 500'000'000, 0});
    uint32_t positions_ = problem_.refused() ? 0 : static_cast<uint32_t>(rules::positions(claims_.game()));
    uint32_t queued_ = 0;
};

} // namespace foregone::detail
