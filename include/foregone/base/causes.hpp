// Every cause of failure, once: the same sentence serves the run-time message and the compile error.
// Programs may store these as numbers, so a new cause goes at the end.
#pragma once

// clang-format off
#define FOREGONE_DETAIL_ERRORS(X) \
    /* sizes and resources */ \
    X(below_first, "the number is below the first that the table or game has") \
    X(past_last, "the number is past the end of the table") \
    X(past_limit, "the size is past the stated limit") \
    X(empty_range, "the range is empty") \
    X(negative_limit, "a budget or limit must not be negative") \
    X(overflow, "a value does not fit its type") \
    X(too_much_work, "these levels and limits need more steps than the stated work limit") \
    X(too_much_to_compile, "this is more work than the compiler should do; use a smaller N, or do it at run time") \
    X(workspace_too_small, "the buffer is smaller than workspace_bytes") \
    X(out_of_memory, "the workspace could not be allocated") \
    X(cancelled, "the progress callback cancelled the work") \
    X(over_budget, "the tables take more bytes than the budget") \
    /* checks */ \
    X(wrong_value, "the table differs from the expected value") \
    X(wrong_remoteness, "the remoteness does not follow from the rules") \
    X(wrong_move, "the stored move is not a best move") \
    X(too_many_fails, "the plan probes again after max_fails failures") \
    X(too_many_probes, "the plan makes more than max_probes probes") \
    X(other_search, "the plan was made for other numbers or levels than these rules have") \
    /* play */ \
    X(no_winning_move, "no move wins from this position") \
    X(game_over, "the game is over, so there is no move") \
    X(skill_out_of_range, "the skill level must be from 0 to 100") \
    X(search_finished, "the search has finished and takes no more answers") \
    X(search_unfinished, "the search has not finished") \
    X(no_candidate, "the answer leaves no candidate") \
    X(no_level, "no level passes") \
    /* races, divisor games and heaps */ \
    X(no_moves, "the list of moves is empty") \
    X(move_not_positive, "every move must be at least 1") \
    X(move_too_large, "a move is larger than the stated limit") \
    X(too_many_moves, "the list has more moves than the stated limit") \
    X(too_few_players, "a game needs at least 2 players") \
    X(empty_code, "the octal code has no digit") \
    X(bad_octal_code, "this character does not belong in an octal code: write 0 or 4, a point, then digits 0 to 7") \
    X(code_too_long, "the octal code has more digits after the point than the stated limit") \
    X(heap_not_smaller, "a move from this heap leaves one that is negative or not smaller") \
    X(no_period, "no period was proved within the limit, so it is unknown") \
    /* users' games */ \
    X(no_positions, "a game needs at least one position") \
    X(too_many_positions, "the game has more positions than the stated limit") \
    X(game_too_large, "the game has more moves in all than the stated limit") \
    X(move_out_of_range, "a move leads to a number that is not a position") \
    X(start_out_of_range, "start is not a position") \
    X(canonical_out_of_range, "canonical gives a number that is not a position") \
    X(field_out_of_range, "a field of a position is outside its bounds") \
    X(bad_ending, "ending gives something other than win, loss or draw") \
    X(not_a_symmetry, "canonical joins positions whose moves do not correspond") \
    X(endless_scoring, "a scored game must always end, but play from this position can cycle") \
    X(not_stored, "the position is not stored: legal play from the start does not reach it") \
    /* searches */ \
    X(negative_price, "the price of this number or level is negative") \
    X(prices_too_large, "the prices up to this number or level add up to more than 2^63 - 1") \
    X(price_count, "there must be one price for each number or level") \
    X(too_many_ranges, "these levels and limits need more stored ranges than the stated limit") \
    X(no_plan, "no plan can meet these limits") \
    /* writers */ \
    X(bad_name, "the name is not a C identifier") \
    X(write_failed, "the output could not be written") \
    /* users' functions and games */ \
    X(narrow_parameter, "a parameter of your function is too narrow for this index") \
    X(not_two_players, "a game is solved for two players, but this one's 'players' is not 2") \
    X(scored_is_false, "a game's 'scored' must be true unless it is static") \
    X(not_least, "another plan costs less") \
    /* domains, properties and recurrences */ \
    X(not_a_key, "this is not one of the table's keys") \
    X(repeated_key, "this key is given twice") \
    X(does_not_hold, "the property does not hold for this entry") \
    X(too_far, "the table is further from the expected value than the tolerance") \
    X(out_of_order, "this entry and the one before it are out of order") \
    X(not_a_permutation, "this value is repeated, or is not an index of the table") \
    X(not_inverse, "the other table does not take this value back to its index") \
    X(read_ahead, "the step reads an entry that is not yet computed") \
    X(read_outside, "the step reads outside the domain") \
    /* layouts */ \
    X(not_monotonic, "the values both rise and fall, so they cannot be kept monotonic") \
    /* weights */ \
    X(negative_weight, "the weight of this number or level is negative") \
    X(weight_count, "there must be one weight for each number or level") \
    X(no_weight, "every weight is 0, so there is no mean") \
    X(weights_too_large, "the total weight times the total price is past the stated limit") \
    /* labels and puzzles */ \
    X(label_out_of_range, "a move's label is negative or past the stated limit") \
    X(repeated_label, "two moves from this position have the same label") \
    X(no_goal, "no goal can be reached from this position") \
    /* games with chance */ \
    X(odds_not_positive, "the odds of an outcome must be at least 1; leave out one that cannot happen") \
    X(odds_too_large, "the odds of one move add up to more than the stated limit") \
    X(split_move, "two moves from this position have the same label; list the outcomes of one move together, each with its odds") \
    X(endless_play, "play from this position can go on for ever, so the bounds on its chance do not meet") \
    X(slow_to_settle, "the bounds on this position's chance do not meet within the stated work limit") \
    X(wrong_bounds, "the bounds on the chance do not follow from the rules") \
    /* curves and maps */ \
    X(too_few_points, "an axis needs at least two points") \
    X(unequal_lengths, "there must be one value for each point, or in a map one row for each point of the first axis and one column for each of the second") \
    X(repeated_point, "the point at this place, counting from 0, repeats the one before it") \
    X(unordered_point, "an axis must only rise or only fall, and it turns at this place, counting from 0") \
    X(point_out_of_range, "the number at this place, counting from 0, is too large: the integers of a list must share a 32-bit type, and floats be finite and under an eighth of their limit") \
    /* formulas */ \
    X(no_value, "the formula has a pole, no real value, or one past 2^46, at or beside this input") \
    X(jump, "the formula jumps at this input, by more than twice the error allowed") \
    X(too_many_segments, "by this input the formula needs more segments than the stated limit; allow a larger error") \
    X(double_too_narrow, "at this input double is too coarse to prove so small an error; allow a larger one, or for AVR make the table on the host with foregone_add_c_header") \
    X(too_much_to_prove, "by this input the fit or its proof has passed the stated limit of work; allow a larger error, and do not round in the formula") \
    X(unproved, "the error could not be proved at this input; allow a larger one")
// clang-format on
