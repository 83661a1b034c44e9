// A dictionary of words that are known only at run time, such as a file's, to read or to export.
#pragma once

#include <foregone/io/c/table.hpp>
#include <foregone/table/text/words.hpp>

#include <memory>

namespace foregone {
namespace detail {

/// Copies share their arrays.
struct solved_words {
    using parts = type_list<>;

    std::shared_ptr<const std::vector<std::string>> words;
    std::shared_ptr<const std::vector<uint32_t>> pilots;
    uint32_t places = 0;
    uint32_t buckets = 0;
    uint32_t seed = 0;
    uint32_t sample = every_letter;
    size_t shortest = 0;
    size_t longest = 0;

    text word_at(unsigned slot) const { return (*words)[slot]; }
    uint32_t pilot(unsigned bucket) const { return (*pilots)[bucket]; }
};

template <class Given, class Value = conditional<same_as<Given, std::string>, text, Given>>
class shared_values : public store_of_values<Value> {
public:
    shared_values() = default;
    shared_values(std::shared_ptr<const std::vector<Given>> values, uint64_t bytes)
        : values_(std::move(values)), bytes_(bytes) {}

    uint64_t bytes() const { return bytes_; }
    static void weigh(flash_tally& flash) {
        same_as<Value, text> ? (flash.add(prices::text), flash.add(prices::word_starts))
                             : weigh_element<uint16_t>(flash);
    }
    Value entry(uint32_t slot) const { return (*values_)[slot]; }

private:
    std::shared_ptr<const std::vector<Given>> values_;
    uint64_t bytes_ = 0;
};

} // namespace detail

/// The run-time twin of `dictionary`, on the heap. A value is a number or a std::string, and `bytes()` is the
/// size of the data that `write_c` writes.
template <detail::letter_case Case = detail::letter_case::exact, class Value,
          class Table = detail::word_table<detail::word_domain<detail::solved_words, Case>,
                                           detail::shared_values<Value>>>
    requires detail::storable<Value> || detail::floating<Value> || detail::same_as<Value, std::string>
[[nodiscard]] result<Table> dictionary_of(const std::vector<std::pair<std::string, Value>>& entries) {
    using namespace detail;
    const auto count = static_cast<uint32_t>(entries.size());
    const auto key = [&](uint32_t place) { return text(entries[place].first); };
    auto running = driver_for(allocating);
    running.problem = key_count_problem(entries.size());
    const auto survey = running.run(distinct_words<decltype(std::ref(key)), Case>(key, count, true));
    if (running.problem.refused()) {
        return running.problem.cause;
    }
    const word_census census = survey.work.census();
    const auto hashes = [&](uint32_t place, uint32_t seed, uint32_t& budget) {
        return survey.work.hash_of(survey.memory, place, seed, budget);
    };
    const auto found = running.run(hash_search(std::ref(hashes), count, suits_a_hash(census)));
    if (running.problem.refused()) {
        return running.problem.cause;
    }
    const auto words = std::make_shared<std::vector<std::string>>();
    const auto values = std::make_shared<std::vector<Value>>();
    for (uint32_t slot = 0; slot != count; ++slot) {
        const auto& [word, value] = entries[found.work.key_in(found.memory, slot)];
        words->push_back(word);
        values->push_back(value);
    }
    const uint32_t buckets = found.work.buckets();
    const auto pilots =
        std::make_shared<std::vector<uint32_t>>(found.memory.cells, found.memory.cells + buckets);
    const typename Table::domain_type indices{{words, pilots, count, buckets, found.work.seed(),
                                               survey.work.sample(), census.shortest, census.longest}};
    c_header header({});
    describe_in_c(header, Table(indices, {values, 0}), own_layout{});
    return {Table(indices, {values, header.bytes()}), header.problem()};
}

} // namespace foregone
