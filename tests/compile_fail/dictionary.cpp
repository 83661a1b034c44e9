#include <foregone/tables.hpp>

namespace fg = foregone;

template <class Key>
struct item {
    Key key;
    const char* value;
};

constexpr item<const char*> switches[] = {{"a@", "x"}, {"off", "y"}, {"A@", "z"}};
constexpr item<int> codes[] = {{7, "seven"}};

// clang-format off
#ifdef CASE_repeated_word // foregone: this key is given twice | the_word< | @
auto misuse = fg::dictionary<switches, fg::any_case>.at("off").value().size();
#endif

#ifdef CASE_any_case_of_numbers // foregone: any_case is for keys that are text
auto misuse = fg::dictionary<codes, fg::any_case>[7];
#endif

#ifdef CASE_not_pairs // foregone: dictionary needs a constexpr array of pairs
constexpr const char* names[] = {"a"};
auto misuse = fg::dictionary<names>["a"];
#endif

#ifdef CASE_not_constexpr // foregone: the array must be constexpr
item<const char*> changing[] = {{"a", "b"}};
auto misuse = fg::dictionary<changing>["a"];
#endif

#ifdef CASE_float_key // foregone: a dictionary's key is text, an integer or an enum
constexpr item<float> floats[] = {{1, "b"}};
auto misuse = fg::dictionary<floats>[1];
#endif

#ifdef CASE_number_for_a_word // foregone: this table takes a word
auto misuse = fg::dictionary<switches>.at(3);
#endif

#ifdef CASE_unknown_word // foregone_index_is_outside_the_table | ...
static_assert(fg::dictionary<switches>["of"] == "y");
#endif

#ifdef CASE_wrong_text // foregone: the table differs from the expected value | got< | the_word< | @
static_assert(fg::verified(fg::dictionary<switches>, [](fg::text) { return "y"; }));
#endif

#ifdef CASE_words_in_order // foregone: words are in no order
constexpr const char* names[] = {"a"};
static_assert(fg::verified(fg::tabulate(fg::keys_in<names>, [](fg::text) { return 1; }), fg::increasing));
#endif
