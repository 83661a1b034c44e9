// Any bytes are either refused with a one-line message, or give prices that survive being written again.
#include <cli/failure.hpp>
#include <cli/prices/labels.hpp>
#include <cli/sheet/decimal.hpp>

#include <cstdlib>
#include <sstream>

namespace {

void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

void check(const cli::price_table& table) {
    require(!table.pass.empty() && table.pass.size() == table.fail.size());
    require(table.labels.empty() || table.labels.size() == table.pass.size());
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

    foregone::detail::c_header header({});
    cli::add_labels(header, table);
    std::ostringstream code;
    require(header.write(code) == foregone::error::none);
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    cli::price_table table;
    try {
        table = cli::parse_prices(std::string(data, data + size), size % 4 != 0);
    } catch (const cli::failure& problem) {
        require(std::string_view(problem.what()).find('\n') == std::string_view::npos);
        return 0;
    }
    check(table);
    return 0;
}
