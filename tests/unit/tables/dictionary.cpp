// Words as keys and text as values: lookups, checks, the choice of a hash, and the writers.
#include <foregone/hana.hpp>
#include <foregone/io.hpp>
#include <support/catch.hpp>
#include <support/process.hpp>

#include <array>
#include <bitset>
#include <map>
#include <random>
#include <set>
#include <span>
#include <sstream>

namespace {

namespace fg = foregone;
using namespace std::string_view_literals;

template <class Key, class Value>
struct item {
    Key key;
    Value value;
};

constexpr std::pair<std::string_view, int> awkward[] = {
    {"", 1}, {"a", 2}, {"a\0"sv, 3}, {"a\0b"sv, 4}, {"\"\\", 5}, {"*/ ?\?/", -6}, {"Ärger", 7}, {"=A[", 8}};
constexpr auto few = fg::dictionary<awkward>;

/// "Aa", "BaX", "CaXy", "Da" and so on.
constexpr auto listed = [] {
    std::array<item<char[4], int>, 70> all{};
    for (int n = 0; auto& [key, value] : all) {
        key[0] = static_cast<char>('A' + n % 26);
        key[1] = static_cast<char>('a' + n / 26);
        key[2] = n % 3 > 0 ? 'X' : '\0';
        key[3] = n % 3 > 1 ? 'y' : '\0';
        value = n++;
    }
    return all;
}();
constexpr auto many = fg::dictionary<listed, fg::any_case>;

enum class fault : std::int8_t { cold = -1, none, hot };
constexpr item<fault, const char*> faults[] = {
    {fault::hot, "out of range"}, {fault::none, ""}, {fault::cold, "out of range"}};
constexpr auto said = fg::dictionary<faults>;

struct action {
    fg::text help;
    std::int16_t limits[2];
    fg::text names[2];
};
constexpr item<const char*, action> actions[] = {{"on", {"turn on", {1, 2}, {"an", "oui"}}},
                                                 {"off", {"turn \"off\"", {-3, 4}, {"aus", "non"}}}};
constexpr auto acts = fg::dictionary<actions>;

template <class Key>
constexpr auto sparse_keys = [] {
    std::array<Key, 70> all{};
    for (Key n = 35; Key & key : all) {
        --n;
        key = n * (Key{1} << (8 * sizeof(Key) - 8)) + n * n;
    }
    return all;
}();
constexpr auto last_digit = [](auto key) { return static_cast<int>(key % 10); };
constexpr auto narrow = fg::tabulate(fg::keys_in<sparse_keys<std::int32_t>>, last_digit);
constexpr auto wide = fg::tabulate(fg::keys_in<sparse_keys<std::int64_t>>, last_digit);

/// Each word with its prefixes and extensions, and with each letter changed.
std::set<std::string> near_misses(const auto& words) {
    std::set<std::string> all;
    for (const auto& [word, value] : words) {
        all.insert({word, word + 'a', word + '\0', '\0' + word, word + word});
        for (std::size_t at = 0; at != word.size(); ++at) {
            all.insert(word.substr(0, at));
            for (const int flipped : {1, 32, 128}) {
                std::string changed = word;
                changed[at] = static_cast<char>(changed[at] ^ flipped);
                all.insert(changed);
            }
        }
    }
    return all;
}

std::string lowered(std::string word) {
    for (char& letter : word) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter + 32) : letter;
    }
    return word;
}

/// A miss is 99. Each word is given with no zero after it, so that a sanitizer sees any read past its end.
int misreads(const auto& table, const auto& entries, bool any_case = false) {
    std::map<std::string, int> wanted;
    for (const auto& [key, value] : entries) {
        const std::string word{fg::text(key)};
        wanted[any_case ? lowered(word) : word] = value;
    }
    int wrong = table.size() == wanted.size() ? 0 : 1;
    for (const std::string& word : near_misses(wanted)) {
        const auto found = wanted.find(any_case ? lowered(word) : word);
        const fg::result<int> read = table.at(std::vector<char>(word.begin(), word.end()));
        wrong += (found == wanted.end() ? read.error() == fg::error::not_a_key
                                        : read.has_value() && read.value() == found->second)
                     ? 0
                     : 1;
    }
    return wrong;
}

std::string as_c(const auto& table, const std::string& name) {
    std::ostringstream out;
    REQUIRE(fg::write_c(out, table, {.name = name}) == fg::error::none);
    return out.str();
}

using word_list = std::vector<std::pair<std::string, int>>;

word_list numbered(int count, const auto& spell) {
    word_list all;
    for (int n = 0; n != count; ++n) {
        all.emplace_back(spell(n), n);
    }
    return all;
}

} // namespace

TEST_CASE("a word is found, and nothing near it is") {
    STATIC_REQUIRE((few.domain().buckets == 0 && many.domain().buckets != 0));
    CHECK(misreads(few, awkward) == 0);
    CHECK(misreads(many, listed, true) == 0);
    constexpr auto loose = fg::dictionary<awkward, fg::any_case>;
    CHECK(misreads(loose, awkward, true) == 0);
    CHECK(misreads(few, awkward, true) != 0);
    STATIC_REQUIRE((loose["=a["] == 8 && !loose.at("=a{").has_value() && !loose.at("ärger").has_value()));
}

TEST_CASE("a word may be given in any usual form") {
    const char unended[] = {'c', 'a', 'x', 'y'};
    const char line[8] = {'D', 'a', 0, 'x'};
    const std::uint8_t received[] = {'B', 'a', 'X', 'y'};
    CHECK((many[unended] == 2 && many[line] == 3 && many[+line] == 3 && many(received, 3) == 1));
    CHECK((many[std::span(received, 3)] == 1 && many[std::string("Da")] == 3 && many[fg::text("Da")] == 3));
    CHECK(few.at(static_cast<const char*>(nullptr)).value() == 1);
    STATIC_REQUIRE((fg::text(static_cast<const char*>(nullptr)).empty() && few.key_at(1) == "a"));
    CHECK(!many.at(line, -1).has_value());
    CHECK(!many.at(line, (std::uint64_t{1} << 32U) + 2).has_value());
}

TEST_CASE("a hash is found for words of any pattern") {
    std::mt19937 random(25);
    const auto random_word = [&](int n) {
        return std::string(random() % 5, static_cast<char>(random())) + ':' + std::to_string(n);
    };
    const auto counted = [](int n) { return "key" + std::to_string(n); };
    const auto alike = [](int n) { return std::string(33, 'x') + std::to_string(n); };
    const auto binary = [](int n) { return std::bitset<12>(static_cast<unsigned>(n)).to_string(); };
    for (const int count : {64, 100, 128, 129, 1'000}) {
        for (const word_list& words : {numbered(count, random_word), numbered(count, counted),
                                       numbered(count, alike), numbered(count, binary)}) {
            const auto table = fg::dictionary_of(words).value();
            REQUIRE(table.domain().buckets != 0);
            REQUIRE(misreads(table, words, false) == 0);
        }
    }
    CHECK(fg::dictionary_of(word_list{}).error() == fg::error::empty_range);
    CHECK(fg::dictionary_of(numbered(20'001, counted)).error() == fg::error::past_limit);
    CHECK(fg::dictionary_of(word_list{{std::string(10'001, 'a'), 1}}).error() == fg::error::past_limit);
    const word_list twice{{"on", 1}, {"off", 2}, {"ON", 3}};
    CHECK(fg::dictionary_of(twice).has_value());
    CHECK(fg::dictionary_of<fg::any_case>(twice).error() == fg::error::repeated_key);
}

TEST_CASE("the search for a hash ends where there is none") {
    const auto two_alike = [](std::uint32_t key, std::uint32_t seed, std::uint32_t& /*budget*/) {
        return fg::detail::number_hash<false>(key == 1 ? 0 : key, seed);
    };
    const auto found =
        fg::detail::driver_for(fg::allocating).run(fg::detail::hash_search(std::ref(two_alike), 200));
    CHECK((found.work.done() && found.work.buckets() == 0 && found.work.key_in(found.memory, 7) == 7));
}

TEST_CASE("sparse keys are hashed and consecutive ones are not stored, and both still rise") {
    STATIC_REQUIRE((narrow.bytes() > 70 * 4 + 44 + 70 && fg::verified(narrow) && fg::verified(wide)));
    const auto check_keys = [](const auto& table, const auto& keys) {
        auto stored = table.begin();
        for (const std::int64_t key : std::set(keys.begin(), keys.end())) {
            REQUIRE((*stored++ == key % 10 && table.at(key).value() == key % 10));
            REQUIRE(
                (!table.at(key + 1).has_value() && !table.at(key + (std::int64_t{1} << 32U)).has_value()));
        }
    };
    check_keys(narrow, sparse_keys<std::int32_t>);
    check_keys(wide, sparse_keys<std::int64_t>);
    constexpr auto run = fg::tabulate(fg::keys<1, -1, 0>, last_digit);
    check_keys(fg::tabulate(fg::keys<-1>, last_digit), std::array{-1});
    STATIC_REQUIRE((run.bytes() == 1 && run[-1] == -1 && *run.begin() == -1 &&
                    run.at(2).error() == fg::error::not_a_key));
    CHECK(!run.at(UINT32_MAX).has_value());
}

TEST_CASE("text is stored once, and can be read, compared and copied") {
    STATIC_REQUIRE(said.bytes() == 12 + 3 + 1);
    const fg::text hot = said.at(fault::hot).value();
    const std::string_view view = hot;
    CHECK((view == "out of range" && hot == view && hot != "out of" && said[fault::none].empty()));
    CHECK((hot.data() == said[fault::cold].data() && hot[4] == 'o' && hot.end() - hot.begin() == 12));
    char buffer[4] = "???";
    CHECK((hot.copy_to(buffer, 0) == 0 && buffer[0] == '?'));
    CHECK((hot.copy_to(buffer, sizeof(buffer)) == 3 && buffer == "out"sv));
    CHECK((std::ostringstream() << said.at(fault::cold)).str() == "out of range");
    CHECK(
        (acts["off"].help == "turn \"off\"" && acts["off"].limits[0] == -3 && acts["on"].names[1] == "oui"));
    STATIC_REQUIRE(acts.bytes() == (5 + 3) + (17 + 3) + 8 + (5 + 3) + 6);
}

TEST_CASE("tables of words and text are checked, catalogued and copied as any other") {
    static constexpr const char* names[] = {"one", "three", "four"};
    constexpr auto size_of = [](std::string_view word) { return word.size(); };
    constexpr auto sizes = fg::tabulate(fg::keys_in<names>, size_of);
    constexpr auto parity = fg::tabulate<9>([](int n) { return n % 2 == 0 ? "even" : "odd"; });
    constexpr fg::catalogue tables{
        fg::named<"few">(few),       fg::named<"many">(many),
        fg::named<"said">(said),     fg::named<"acts">(acts),
        fg::named<"parity">(parity), fg::named<"sizes">(sizes).against().against(fg::known_sum<12>)};
    STATIC_REQUIRE(tables.verified());
    STATIC_REQUIRE(tables.bytes() ==
                   few.bytes() + many.bytes() + said.bytes() + acts.bytes() + parity.bytes() + sizes.bytes());
    constexpr auto wrong =
        fg::check(sizes, fg::holds([](fg::text /*word*/, std::size_t size) { return size < 5; }));
    STATIC_REQUIRE((!wrong.ok && wrong.index == "three"));
    STATIC_REQUIRE(fg::check(parity, [](int /*n*/) { return "even"sv; }).got == "odd");
    CHECK(fg::to_array(sizes)["four"] == 4);
    CHECK(fg::solve(sizes, fg::allocating).value().at("three").value() == 5);
}

namespace {

/// The words and values of `few`, with a list that says otherwise.
template <const auto& Entries>
struct relisted : decltype(few) {
    using entry_list = fg::detail::entry_list<Entries>;
};

constexpr auto edited(std::string_view key, int value) {
    auto all = std::to_array(awkward);
    all[1] = {key, value};
    return all;
}

constexpr auto other_value = edited("a", 9);
constexpr auto other_key = edited("b", 2);

} // namespace

TEST_CASE("the check of a dictionary against its list rejects a wrong value or key") {
    CHECK(fg::check_now(relisted<other_value>{}, fg::allocating).cause == fg::error::wrong_value);
    CHECK(fg::check_now(relisted<other_key>{}, fg::allocating).index == "b");
}

TEST_CASE("words stay text in CSV and JSON") {
    std::ostringstream out;
    REQUIRE(fg::write_csv(out, few) == fg::error::none);
    CHECK(out.str() == "word,value\n,1\na,2\na\0,3\na\0b,4\n\"\"\"\\\",5\n*/ ?\?/,-6\nÄrger,7\n'=A[,8\n"sv);
    out.str("");
    REQUIRE(fg::write_json(out, few) == fg::error::none);
    CHECK(test::contains(out.str(), R"({"word": "a\u0000b", "value": 4},)"));
    REQUIRE(fg::write_json(out, said) == fg::error::none);
    CHECK(test::contains(out.str(), R"({"n": -1, "value": "out of range"},)"));
}

TEST_CASE("exported C finds the same words and keys, and gives the same text") {
    const word_list long_words =
        numbered(300, [](int n) { return std::string(33, '?') + std::to_string(n); });
    const auto longer = fg::dictionary_of(long_words).value();
    std::string calls;
    std::string wanted;
    const auto ask = [&](const std::string& name, const auto& table, const word_list& words) {
        for (const std::string& word : near_misses(words)) {
            calls += "WORD(" + name + ", \"";
            for (const char letter : word) {
                calls += "\\x" + fg::detail::hex_of(static_cast<unsigned char>(letter));
            }
            calls += "\")\n";
            wanted += std::to_string(table.at(word).value_or(999)) + ' ';
        }
    };
    ask("few", few, {{"", 0}, {std::string("a\0b"sv), 0}, {"\"\\", 0}, {"*/ ?\?/", 0}, {"Ärger", 0}});
    ask("many", many, {{"caxy", 0}, {"RC", 0}});
    ask("longer", longer, {long_words[299]});
    const std::string headers = as_c(few, "few") + as_c(many, "many") + as_c(longer, "longer") +
                                as_c(said, "said") + as_c(acts, "acts") + as_c(narrow, "narrow") +
                                as_c(wide, "wide");
    CHECK(test::contains(headers, "#define longer_BYTES " + std::to_string(longer.bytes()) + "U\n"));
    CHECK(test::run_c(headers + R"(
#include <stdio.h>
#define ASKS(name, type) static void ask_##name(const char *text, size_t size) { \
    type value; printf("%d ", name##_at(text, size, &value) ? value : 999); }
ASKS(few, int8_t) ASKS(many, uint8_t) ASKS(longer, uint16_t)
#define WORD(name, text) ask_##name(text, sizeof(text) - 1);
int main(void) {
    char line[11];
    int n, right = 0;
    int8_t digit;
    uint8_t value;
    said_text message;
    acts_0_text help;
    for (n = 0; n != (int)many_COUNT; ++n) {
        right += many_at(line, many_words_copy((many_words_text)n, line, sizeof line), &value) && value == many_nth((unsigned)n);
    }
    for (n = -35; n != 35; ++n) {
        const int64_t near = n * 16777216LL + n * n, far = n * 72057594037927936LL + n * n;
        right += narrow_at(near, &digit) && digit == near % 10 && !narrow_at(near + 1, &digit);
        right += wide_at(far, &digit) && digit == far % 10 && !wide_at(far + 1, &digit);
    }
    if (said_at(-1, &message) && !said_at(2, &message) && said_copy(message, line, sizeof line)) puts(line);
    if (acts_0_at("offer", 3, &help) && acts_0_copy(help, line, sizeof line)) puts(line);
    printf("%d %d %c\n", right, (int)said_size(said_get(0)), acts_2_1_letter(acts_2_1_nth(1), 1));
)" + calls + "return 0;\n}\n") == "out of ran\nturn \"off\"\n210 0 o\n" + wanted);
}
