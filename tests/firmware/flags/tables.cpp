// Tables of each sort of value. It ends with 0 if they read rightly under the flags that it is built with.
#include <foregone/tables.hpp>

namespace fg = foregone;

namespace {

enum side { left = -1, right = 1 }; // NOLINT(performance-enum-size): -fshort-enums decides it

struct mixed {
    char letter;
    int32_t number;
    side turn;
};

constexpr auto powers = fg::tabulate(fg::range<-1, 20>, [](int n) { return fg::math::pow(3, n); });
constexpr auto sine = fg::tabulate(fg::range<-8, 8>, [](int n) {
    return static_cast<int32_t>(fg::math::round(8'388'607 * fg::math::sin(n * fg::math::pi / 16)));
});
constexpr auto structs = fg::tabulate(
    fg::keys<'a', 'z'>, [](char key) { return mixed{key, -1000 * key, key == 'a' ? left : right}; });

static_assert(powers[20] == 3'486'784'401 && fg::verified(sine, fg::increasing));

} // namespace

int main(int one, char** /*words*/) {
    const mixed found = structs[static_cast<char>('a' * one)];
    const bool numbers = powers[20 * one] == 3'486'784'401 && sine[-3 * one] == -4'660'460;
    return numbers && found.number == -97'000 && found.turn == left ? 0 : 1;
}
