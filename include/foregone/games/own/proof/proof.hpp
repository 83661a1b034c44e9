// Checks claims about a user's game against its rules, with none of the solver's code or data.
//
// Every legal position, in every orientation, must be worth what its best move is worth, one ply further
// away. Remoteness falls along a won or lost line, so by induction on it each claimed win and loss is true,
// and by induction on the true remoteness none is missed; the rest are draws. In a scored game remoteness
// falls with every move, which proves that there is no cycle, and so that the margins are the only solution.
// A goal of a puzzle is worth a win at once, whatever its moves are.
#pragma once

#include <foregone/check/checker.hpp>
#include <foregone/games/own/proof/proof_list.hpp>
#include <foregone/games/own/rules/move_rules.hpp>

namespace foregone::detail {

inline constexpr int64_t no_move_claimed = -1;

/// What a table says about one position.
struct claim {
    int64_t value = 0; ///< an outcome, or a margin
    int64_t remoteness = 0;
    int64_t move = no_move_claimed;
    error cause = error::none;
    uint64_t stands_for = 0; ///< with a symmetry: the position whose entry this is, which is checked too
};

/// `Claims` has game(), `read(position, claim)`, `reach()` and `counts_moves`: whether a move is given
/// by its place in the rules' list, or else as the next position. If it `lists_positions`, it has size(),
/// `read_slot(slot, claim)`, and `move_to(slot, cursor)`, which says whether the index finds that slot.
template <class Game, class Claims>
class game_proof {
    using rules = numbered<Game>;
    using number = typename rules::number;
    /// Claims are loaded into a cell for each number and then checked, if they come in order. Otherwise the
    /// proof walks: it lists positions as play reaches them. Either way, no legal move may leave the claims.
    static constexpr bool lists = has_start<Game> && Claims::lists_positions;
    static constexpr bool walks = has_start<Game> && !lists;

public:
    using report_type = report<int64_t, int64_t>;
    static constexpr proof_traits traits{.takes_range = false,
                                         .uses_memory = true,
                                         .runs_user_code = true,
                                         .paces_itself = true,
                                         .page_shift = 10};

    constexpr game_proof(const auto& subject, own_rules /*oracle*/, const index_span& /*span*/)
        : claims_{&subject} {}

    constexpr refusal problem() const { return problem_; }
    constexpr uint64_t cells() const {
        return walks ? reached_.end() : uint64_t{list()} + (lists ? count_ : 0);
    }
    constexpr uint64_t steps() const { return walks ? uint64_t{reached_.size()} + 1 : uint64_t{count_} * 2; }

    constexpr user_call next_call(uint64_t step) const {
        const uint64_t made = walks || step < count_ ? step : step - count_;
        return {saturated(made), costly_game<Game> ? 0 : made};
    }

    constexpr uint64_t check_from(job_memory auto& memory, uint64_t step, uint32_t budget, auto& found) {
        const uint32_t calls = moves_within(budget) / moves_per_call;
        const uint32_t before = walks ? 1 : count_;
        if constexpr (has_start<Game>) {
            if (step == (walks ? 0 : before)) {
                const position_code start = rules::start(claims_.game());
                start.valid ? cell_for(memory, start.number, 0, found) != no_slot
                            : refuse(start.number, error::start_out_of_range, 0, found);
            }
        }
        if (step >= before) {
            return uint64_t{before} +
                   check_positions(memory, static_cast<uint32_t>(step - before), calls, found);
        }
        return walks ? 1 : load_from(memory, static_cast<uint32_t>(step), calls, found);
    }

private:
    // A position's cell is its claimed move plus 1 (32 bits) over its worth plus `worth_bias`, and so never
    // 0. Worth is the margin; or else 0 for a draw, and `sure` less the remoteness, negated for a loss.
    static constexpr int64_t worth_bias = int64_t{1} << 31U;
    static constexpr int64_t sure = int64_t{1} << 30U;
    static constexpr int64_t nothing = INT64_MIN;

    /// A scored game keeps a position's remoteness this far after its cell.
    constexpr uint32_t to_remoteness() const { return walks ? 1 : numbers_; }
    /// Where the positions that were loaded are listed.
    constexpr uint32_t list() const { return rules::scored ? 2 * numbers_ : numbers_; }

    constexpr uint32_t load_from(auto& memory, uint32_t next, uint32_t calls, auto& found) {
        const uint32_t end =
            next + smaller(has_canonical<Game> ? calls : calls * (lists ? 2 : 4), count_ - next);
        // GCC keeps every struct that is made, and the address of every member that is passed.
        const Claims claims = claims_;
        claim said;
        if constexpr (lists) {
            index_cursor at = cursor_;
            for (const uint32_t first = list(); next != end; ++next) {
                if (!claims.move_to(next, at)) {
                    return found.fail(error::not_stored, at.position), next;
                }
                claims.read_slot(next, said);
                if (!load(memory, static_cast<uint32_t>(at.position), at.position, said, found)) {
                    break;
                }
                memory.set(first + next, at.position);
            }
            cursor_ = at;
        } else {
            while (next != end && (claims.read(next, said), load(memory, next, next, said, found))) {
                ++next;
            }
        }
        return next;
    }

    constexpr bool load(auto& memory, uint32_t cell, uint64_t position, const claim& said,
                        auto& found) const {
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
            *memory.write(cell + to_remoteness()) = static_cast<uint64_t>(said.remoteness);
        }
        const int64_t sign = said.value == 2 ? 0 : 2 * said.value - 1;
        const int64_t worth = rules::scored ? said.value : sign * (sure - said.remoteness);
        memory.set(cell,
                   static_cast<uint64_t>(said.move + 1) << 32U | static_cast<uint64_t>(worth + worth_bias));
        return true;
    }

    /// The rules gave something at `from` that is no position.
    constexpr bool refuse(uint64_t given, error cause, uint64_t from, auto& found) const {
        return found.fail(rules::not_a_position(claims_.game(), given, cause).cause, from,
                          static_cast<int64_t>(given));
    }

    /// The cell with the claim about a position that the rules gave at `from`; or `no_slot`, after failing.
    constexpr uint32_t cell_for(auto& memory, uint64_t position, uint64_t from, auto& found) {
        if (position > last_) {
            refuse(position, error::move_out_of_range, from, found);
        } else if constexpr (walks) {
            const uint32_t known = reached_.size();
            const uint32_t cell = reached_.include(memory, position);
            if (cell == no_slot) {
                found.fail(error::too_many_positions, position, int64_t{known} + 1, known);
            } else if (reached_.size() != known) {
                claim said;
                claims_.read(static_cast<number>(position), said);
                if (load(memory, cell, position, said, found) && has_canonical<Game> &&
                    Claims::counts_moves) {
                    cell_for(memory, said.stands_for, position, found);
                }
            }
            return found.ok ? cell : no_slot;
        } else if (memory[static_cast<uint32_t>(position)] != 0) {
            return static_cast<uint32_t>(position);
        } else {
            found.fail(error::not_stored, position);
        }
        return no_slot;
    }

    constexpr uint32_t check_positions(auto& memory, uint32_t next, uint32_t calls, auto& found) {
        const Game& game = claims_.game();
        const uint64_t last = last_;
        const uint32_t loaded = list();
        number position = 0;
        int64_t best = 0;
        int64_t claimed = 0; // what the claimed move is worth
        int64_t claimed_move = 0;
        int64_t listed = 0;
        uint64_t longest = 0;
        bool labelled = false;
        uint32_t cell = 0; // of the position that a move leads to, and what it holds
        uint64_t said = 0;
        const auto visit = [&]<class To, class... How>(To to, [[maybe_unused]] How... how) {
            static_assert(is_sound_move<Game, To, How...>());
            if constexpr (walks) {
                if ((cell = cell_for(memory, static_cast<uint64_t>(to), position, found)) == no_slot) {
                    return;
                }
                said = memory[cell];
            } else if (static_cast<uint64_t>(to) > last ||
                       (said = memory[cell = static_cast<uint32_t>(to)]) == 0) {
                return static_cast<void>(cell_for(memory, static_cast<uint64_t>(to), position, found));
            }
            int64_t worth =
                (moves_again<How...> ? 1 : -1) * (static_cast<int64_t>(said & UINT32_MAX) - worth_bias);
            if constexpr (rules::scored) {
                worth += larger(smaller((int64_t{0} + ... + gain_in(how)), sure * sure), -sure * sure);
                longest = larger(longest, memory[cell + to_remoteness()] + 1);
            }
            if constexpr (has_label<How...> && has_canonical<Game>) {
                labelled = true; // the solver saw only one orientation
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
        // In a walk, loading a claim costs as much as a call, and finding one as several moves.
        const int64_t allowed = int64_t{calls} * moves_per_call;
        const uint32_t known = reached_.size();
        for (int64_t spent = 0;
             found.ok &&
             (walks ? next != reached_.size() &&
                          spent + int64_t{reached_.size() - known} * moves_per_call + 3 * listed < allowed
                    : next != count_ && spent + listed < allowed);
             spent += moves_per_call) {
            position = static_cast<number>(walks   ? reached_.position(memory, next)
                                           : lists ? memory[loaded + next]
                                                   : next);
            const uint32_t own = walks ? reached_.cell(next) : static_cast<uint32_t>(position);
            const uint64_t own_claim = memory[own];
            claimed_move = static_cast<int64_t>(own_claim >> 32U) - 1 + (Claims::counts_moves ? listed : 0);
            best = claimed = nothing;
            if (const int field = rules::moves(game, position, visit);
                has_struct_positions<Game> && field != no_field) {
                refuse(static_cast<uint64_t>(field), {}, position, found);
            }
            check_worth(position, own_claim, best, claimed, found);
            if constexpr (rules::scored) {
                check_longest(position, memory[own + to_remoteness()], longest, found);
            }
            if constexpr (has_canonical<Game>) {
                check_labels(position, labelled, found);
            }
            ++next;
        }
        return next;
    }

    /// `best` and `claimed` are what the best move and the claimed one are worth.
    constexpr void check_worth(number position, uint64_t own_claim, int64_t best, int64_t claimed,
                               auto& found) const {
        const int64_t worth = static_cast<int64_t>(own_claim & UINT32_MAX) - worth_bias;
        const bool ends = best == nothing || (rules::puzzle && rules::is_goal(claims_.game(), position));
        const int64_t further = rules::scored || best == 0 ? best : (best > 0 ? best - 1 : best + 1);
        if (const int64_t due = ends ? ending_worth(position, found) : further; due != worth) {
            report_difference(position, worth, due, found);
        } else if (!ends && claimed != best && own_claim >> 32U != 0) {
            found.fail(error::wrong_move, position, static_cast<int64_t>(own_claim >> 32U) - 1);
        }
    }

    // These two reset what was noted of the position's moves.
    static constexpr void check_longest(number position, uint64_t said, uint64_t& longest, auto& found) {
        if (said != longest) {
            found.fail(error::wrong_remoteness, position, static_cast<int64_t>(said),
                       static_cast<int64_t>(longest));
        }
        longest = 0;
    }

    constexpr void check_labels(number position, bool& labelled, auto& found) const {
        if (const refusal problem = labelled ? label_problem(claims_.game(), position) : refusal{};
            problem.refused()) {
            found.fail(problem.cause, position, problem.number);
        }
        labelled = false;
    }

    constexpr int64_t ending_worth(number position, auto& found) const {
        const int64_t ending = rules::ending(claims_.game(), position);
        if (!rules::scored && ending > 2) {
            found.fail(error::bad_ending, position, ending);
        }
        return rules::scored ? ending : (ending == 2 ? 0 : (2 * ending - 1) * sure);
    }

    static constexpr void report_difference(number position, int64_t worth, int64_t due, auto& found) {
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

    constexpr uint32_t count_to_load() const {
        if constexpr (lists) {
            return claims_.size();
        } else {
            return numbers_;
        }
    }

    Claims claims_;
    refusal problem_ = validate_game(claims_.game(), most_proved);
    uint64_t last_ = rules::last(claims_.game());
    uint32_t numbers_ = problem_.refused() || walks ? 0 : static_cast<uint32_t>(last_ + 1);
    uint32_t count_ = count_to_load();
    index_cursor cursor_;
    position_list reached_{0, rules::scored ? 2 : 1,
                           walks && !problem_.refused() ? claims_.reach() : list_size{}};
};

} // namespace foregone::detail
