// Covers: games/divisor/*.hpp
#include <foregone/heap.hpp>

#include "report.hpp"

int main() {
    const fg::divisor::rules game{};
    report_table("ordinary", game, 200);
    report_moves("ordinary moves", game.winning_move(), 200);
    report_table("any", game.any(), 200);
    report_table("misere", game.misere(), 200);
    report_table("any and misere", game.any().misere(), 200);
    report_table("remoteness", game.remoteness(), 200);
    report_table("misere remoteness", game.any().misere().remoteness(), 200);
    report_table("even budgets", game.budget(2, 2), 200);
    report_table("uneven budgets", game.budget(4, 3), 200);
    report_table("misere budgets", game.misere().budget(2, 3), 200);
    report_moves("budget moves", game.budget(3, 3).winning_move(), 200);
    report_table("three players", game.players(3), 200);
    report_table("five players", game.players(5), 200);
}
