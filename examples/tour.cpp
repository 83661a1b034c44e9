// The library in one page: tables that the compiler solves and checks, and a fallback beyond them.
#include <foregone/foregone.hpp>
#include <foregone/tables.hpp>

#include <cstdio>

namespace fg = foregone;

constexpr auto fahrenheit = fg::tabulate(fg::range<-40, 125>, [](int c) { return c * 9 / 5 + 32; });
constexpr auto sine = fg::approximate<1>(fg::range<0, 65'535>, [](auto phase) {
    return 32'767 * fg::math::sin(phase * (2 * fg::math::pi / 65'536));
});

constexpr int16_t cell[][2] = {{3000, 0}, {3600, 15}, {3700, 50}, {4200, 100}};
constexpr auto charge = fg::interpolate<cell>;

constexpr struct {
    const char* word;
    const char* meaning;
} sentences[] = {{"GGA", "a fix"}, {"RMC", "a course"}, {"GSV", "satellites in view"}};
constexpr auto meanings = fg::dictionary<sentences, fg::any_case>;

constexpr auto brightness = fg::tabulate<255, fg::smallest>(
    [](int n) { return static_cast<uint8_t>(fg::math::round(255 * fg::math::pow(n / 255.0, 2.2))); });

constexpr auto costs = fg::guess::costs<200>;
constexpr auto race = fg::race::wins<100, 1, 5, 7>;

static_assert(fg::verified(fahrenheit, fg::increasing));
static_assert(fg::verified(charge) && fg::verified(meanings) && fg::verified(brightness));
static_assert(costs[10] == 16);
static_assert(fg::verified(race));
static_assert(fg::verified(fg::divisor::wins<1000>, [](auto n) { return n % 2 == 0; }));

int main() {
    std::printf("The compiler packed a function of -40..125 into %u bytes, and checked it: 100 C is %d F.\n",
                fahrenheit.bytes(), fahrenheit[100]);
    const auto flash = [](auto table) { return static_cast<unsigned>(table.flash_bytes()); };
    std::printf(
        "smallest keeps a gamma curve exact in about %u bytes of flash, code included: 128 gives %d.\n",
        flash(brightness), brightness[128]);
    std::printf(
        "approximate proved a sine within 1 at 65536 phases, in about %u: an eighth of a turn is %d.\n",
        flash(sine), sine(8'192));
    std::printf("interpolate joins a battery's points, in about %u: 3660 mV is %d%%.\n", flash(charge),
                charge(3'660));
    const fg::text meant = meanings.at("rmc").value();
    std::printf("dictionary holds words, in about %u: rmc is %.*s.\n", flash(meanings),
                static_cast<int>(meant.size()), meant.data());

    std::printf("It solved guess costs to 200 into %u bytes: 1..100 costs %u.\n", costs.bytes(), costs[100]);

    constexpr auto cost_of = fg::with_fallback(costs);
    std::printf("Past the table, a fallback answers with no memory: 1..1000000 costs %u.\n",
                cost_of(1'000'000).value());
    std::printf("Past 32 bits, its answer is an error: %s.\n", fg::message(cost_of(1'000'000'000).error()));
    std::printf("In 64 bits, 1..10^12 costs %llu, and no plan costs less.\n",
                static_cast<unsigned long long>(fg::guess::cost(1'000'000'000'000).value()));

    constexpr uint32_t hidden = 42;
    std::printf("A plan of %u bytes finds %u in 1..100:", fg::guess::plan<100>.bytes(), hidden);
    auto search = fg::guess::plan<100>.start();
    while (search.guess() != hidden) {
        std::printf(" %u", search.guess());
        hidden > search.guess() ? search.higher() : search.lower();
    }
    std::printf(" %u.\n", search.guess());

    std::printf("Racing to 11 with moves 1, 5 and 7, the first player wins by adding %u.\n",
                race.winning_move(11).value());
}
