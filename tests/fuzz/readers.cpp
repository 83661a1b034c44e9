// Any bytes are either refused with a one-line message, or give numbers that survive being written again.
#include <cli/pack/value_file.hpp>
#include <cli/prices/labels.hpp>
#include <cli/sheet/text.hpp>

#include <cstdlib>

namespace {

void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

void check(const cli::price_table& table) {
    require(!table.pass.empty() && table.pass.size() == table.fail.size());
    require(table.labels.empty() || table.labels.size() == table.pass.size());
    require(table.weights.empty() || table.weights.size() == table.pass.size());
    std::string clean = "pass,fail\n";
    for (std::size_t i = 0; i != table.pass.size(); ++i) {
        clean += cli::decimal_text(std::to_string(table.pass[i]), table.decimals) + ',' +
                 cli::decimal_text(std::to_string(table.fail[i]), table.decimals) + '\n';
    }
    const cli::price_table again = cli::parse_prices(clean, {true, false, true});
    require(again.pass == table.pass && again.fail == table.fail && again.decimals == table.decimals);

    // No label can end its string early: there are two quotes for each, and two for the empty one.
    const std::string code = cli::labels_in_c(table, "plan");
    const auto quotes = static_cast<std::size_t>(std::count(code.begin(), code.end(), '"'));
    require(quotes == (table.labels.empty() ? 0 : 2 * table.labels.size() + 2));
}

void check(const cli::value_file& whole) {
    const cli::value_column& file = whole.values;
    std::size_t points = 1;
    for (const cli::value_column& axis : whole.axes) {
        require(!axis.values.empty() && axis.lines.size() == axis.values.size());
        points *= axis.values.size();
    }
    require(whole.axes.empty() || points == file.values.size());
    std::string clean;
    for (const std::int64_t value : file.values) {
        clean += file.text_of(value) + '\n';
    }
    require(cli::parse_values(clean, {{}, file.decimals, true, true}).values.values == file.values);
}

template <class Read>
void check_or_refuse(const Read& read) {
    decltype(read()) file;
    try {
        file = read();
    } catch (const cli::failure& problem) {
        return require(std::string_view(problem.what()).find('\n') == std::string_view::npos);
    }
    check(file);
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string bytes(data, data + size);
    const bool as_written = size % 5 == 0;
    const auto column = size % 2 == 0 ? std::nullopt : std::optional(size % 3 == 0 ? "price" : "2");
    check_or_refuse(
        [&] { return cli::parse_prices(cli::decoded(bytes), {size % 4 != 0, size % 3 == 0, as_written}); });
    check_or_refuse(
        [&] { return cli::parse_values(cli::decoded(bytes), {column, {}, size % 7 == 0, as_written}); });
    check_or_refuse([&] {
        return cli::parse_values(cli::decoded(bytes),
                                 {column, {}, false, as_written, size % 7 < 3 ? "level" : "1"});
    });
    check_or_refuse([&] { return cli::parse_map(cli::decoded(bytes), {{}, {}, false, as_written}); });
    return 0;
}
