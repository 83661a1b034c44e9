#include <foregone/search.hpp>

namespace fg = foregone;
using fg::guess::between;
using fg::threshold::levels;

constexpr int prices[] = {3, 1, -4};

constexpr int doubled(int x) {
    return 2 * x;
}

static_assert(fg::plan<levels(3)>.cost() == 2 && fg::plan<between(1, 4)>.cost() == 4);

// clang-format off
#ifdef CASE_no_plan // foregone: no plan can meet these limits | would_suffice< | max_probes<14> | max_fails<3>
auto misuse = fg::plan<levels(100).max_fails(2).max_probes(10)>.start().probe();
#endif

#ifdef CASE_negative_price // foregone: the price of this number or level is negative | offending_number<3>
auto misuse = fg::plan<fg::guess::priced(prices)>.cost();
#endif

#ifdef CASE_price_count // foregone: there must be one price for each | offending_number<3> | limit_is<5>
auto misuse = fg::plan<between(1, 5).priced(prices)>.cost();
#endif

#ifdef CASE_too_many_numbers // foregone: the size is past the stated limit | offending_number<501> | limit_is<500>
auto misuse = fg::plan<between(0, 500)>.cost();
#endif

#ifdef CASE_too_many_steps // foregone: these levels and limits need more steps | limit_is<1500000>
auto misuse = fg::plan<levels(1000).priced(1, 2).max_fails(400).max_probes(900)>.cost();
#endif

#ifdef CASE_fractions // foregone: prices are integers
auto misuse = fg::plan<levels(3).priced(0.5, 1)>.cost();
#endif

#ifdef CASE_bare_function // foregone: wrap a function of prices
auto misuse = fg::plan<between(1, 5).priced(doubled)>.cost();
#endif

#ifdef CASE_no_length // foregone: only a list of prices has a length
auto misuse = fg::guess::priced([](auto x) { return x; });
#endif

#ifdef CASE_not_constant // foregone: your function is not a constant expression | offending_number<14>
auto misuse = fg::plan<between(10, 20).priced([](int x) { return 100 / (14 - x); })>.cost();
#endif

#ifdef CASE_negative_weight // foregone: the weight of this number or level is negative | offending_number<3>
auto misuse = fg::plan<levels(3).least_mean().weights(prices)>.cost();
#endif

#ifdef CASE_weight_count // foregone: there must be one weight for each | offending_number<3> | limit_is<5>
auto misuse = fg::plan<between(1, 5).weights(prices).least_mean()>.cost();
#endif

#ifdef CASE_no_weight // foregone: every weight is 0
auto misuse = fg::plan<levels(3).least_mean().weights(0)>.mean_cost();
#endif

#ifdef CASE_fractional_weights // foregone: weights are integers
auto misuse = fg::plan<levels(3).weights(0.5).least_mean()>.cost();
#endif

#ifdef CASE_no_mean // foregone: a plan has a mean_cost only if
auto misuse = fg::plan<levels(3)>.mean_cost();
#endif

#ifdef CASE_each_mean // foregone: each_size gives least worst cases
auto misuse = fg::each_size(levels(3).least_mean());
#endif
// clang-format on
