// Finds the lowest transmit power that gets through by three plans: the least energy in the worst case, the
// least on average, and bisection. The radio is simulated and its figures are ILLUSTRATIVE.
// Targets: m0
#include "board/board.hpp"
#include "radio_prices.hpp"

namespace fg = foregone;

static_assert(fg::verified(radio::plan) && fg::verified(radio::mean_plan));

namespace {

constexpr uint32_t packets_per_probe = 3;

/// A link that needs a hidden level, and even then loses the first `losses` packets of each probe.
struct simulated_link {
    uint32_t needed;
    uint32_t losses;
    uint32_t energy = 0;

    /// Whether the packet was answered. Waiting out the timeout costs more than hearing an answer.
    bool send(uint32_t level, uint32_t attempt) {
        const uint32_t lost = radio::fail[level - 1] / packets_per_probe;
        const bool answered = level >= needed && attempt >= losses;
        energy += answered ? radio::pass[level - 1] - (packets_per_probe - 1) * lost : lost;
        return answered;
    }
};

/// A plan assumes reliable answers, so one lost packet must not count as a failure.
bool probe(simulated_link& link, uint32_t level) {
    for (uint32_t attempt = 0; attempt != packets_per_probe; ++attempt) {
        if (link.send(level, attempt)) {
            return true;
        }
    }
    return false;
}

template <class Plan>
fg::result<uint32_t> lowest_power(const Plan& plan, simulated_link& link) {
    auto search = plan.start();
    while (!search.done()) {
        probe(link, search.probe()) ? search.passed() : search.failed();
    }
    return search.level();
}

/// The most energy over every number of losses that a probe survives; UINT32_MAX if the level is wrong.
template <class Plan>
uint32_t worst_energy(const Plan& plan, uint32_t needed) {
    uint32_t worst = 0;
    for (uint32_t losses = 0; losses != packets_per_probe; ++losses) {
        simulated_link link{needed, losses};
        if (lowest_power(plan, link).value_or(plan.last() + 1) != needed) {
            return UINT32_MAX;
        }
        worst = link.energy > worst ? link.energy : worst;
    }
    return worst;
}

void print_level(uint32_t level) {
    if (level > radio::plan.last()) {
        board::print("none");
        return;
    }
    const int8_t dbm = radio::dbm[level - 1];
    board::print(dbm < 0 ? "-" : dbm > 0 ? "+" : "");
    board::print(static_cast<uint32_t>(dbm < 0 ? -dbm : dbm));
    board::print(" dBm");
}

void print_energy(const char* name, uint32_t tenths) {
    board::print(name);
    board::print(tenths / 10);
    board::put('.');
    board::print(tenths % 10);
    board::print(" uJ");
}

void print_row(uint32_t least_worst, uint32_t least_mean, uint32_t bisection) {
    print_energy(": least worst ", least_worst);
    print_energy(", least mean ", least_mean);
    print_energy(", bisection ", bisection);
    board::put('\n');
}

/// What one plan spends over all the hidden levels.
struct spending {
    uint32_t worst = 0;
    uint32_t total = 0;

    uint32_t add(uint32_t energy) {
        worst = energy > worst ? energy : worst;
        total += energy;
        return energy;
    }
};

} // namespace

int main() {
    board::print("Energy to find each level (illustrative figures, not measurements)\n");
    constexpr uint32_t cases = radio::plan.last() + 1;
    spending least_worst;
    spending least_mean;
    spending bisection;
    for (uint32_t needed = 1; needed <= cases; ++needed) {
        print_level(needed);
        print_row(least_worst.add(worst_energy(radio::plan, needed)),
                  least_mean.add(worst_energy(radio::mean_plan, needed)),
                  bisection.add(worst_energy(fg::reference::bisection(radio::rules), needed)));
    }
    board::print("worst case");
    print_row(least_worst.worst, least_mean.worst, bisection.worst);
    board::print("mean");
    print_row(least_worst.total / cases, least_mean.total / cases, bisection.total / cases);

    const bool as_promised = least_worst.worst == radio::plan.cost() &&
                             least_mean.worst == radio::mean_plan.cost() &&
                             least_mean.total == radio::mean_plan.mean_cost().total;
    const bool beat_bisection = least_worst.worst < bisection.worst && least_mean.total < bisection.total;
    return as_promised && beat_bisection && bisection.worst != UINT32_MAX ? 0 : 1;
}
