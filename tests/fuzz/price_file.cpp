// Any bytes are either refused with a one-line message, or give prices that survive being written again.
#include <cli/failure.hpp>
#include <cli/prices/labels.hpp>
#include <cli/sheet/decimal.hpp>

#include <algorithm>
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
    require(table.weights.values.empty() || table.weights.values.size() == table.pass.size());
    for (const std::string& warning : table.warnings) {
        require(warning.find('\n') == std::string::npos);
    }
    std::string clean = "pass,fail\n";
    for (std::size_t i = 0; i != table.pass.size(); ++i) {
        clean += cli::decimal_text(std::to_string(table.pass[i]), table.decimals) + ',' +
                 cli::decimal_text(std::to_string(table.fail[i]), table.decimals) + '\n';
    }
    const cli::price_table again = cli::parse_prices(clean, true);
    require(again.pass == table.pass && again.fail == table.fail && again.decimals == table.decimals);

    // No label can end its string early: there are two quotes for each, and two for the empty one.
    const std::string code = cli::labels_in_c(table, "plan");
    const auto quotes = static_cast<std::size_t>(std::count(code.begin(), code.end(), '"'));
    require(quotes == (table.labels.empty() ? 0 : 2 * table.labels.size() + 2));
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    cli::price_table table;
    try {
        table = cli::parse_prices(std::string(data, data + size), size % 4 != 0, size % 3 == 0);
    } catch (const cli::failure& problem) {
        require(std::string_view(problem.what()).find('\n') == std::string_view::npos);
        return 0;
    }
    check(table);
    return 0;
}
