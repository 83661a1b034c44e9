#pragma once

// clang-format off
#define FOREGONE_DETAIL_GAME_ERRORS(X) \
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
    X(wrong_remoteness, "the remoteness does not follow from the rules") \
    X(wrong_move, "the stored move is not a best move")
// clang-format on
