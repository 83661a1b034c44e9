#include "searches.hpp"

#include "sheet/decimal.hpp"

#include <cstdio>

namespace cli {

std::string survey::mean(const price_table& file) const {
    const std::uint64_t hundredths = (200 * mean_rest + count) / (2 * count);
    return decimal_text(std::to_string(mean_whole + hundredths / 100) +
                            std::to_string(100 + hundredths % 100).substr(1),
                        file.decimals + 2);
}

std::string amount(const price_table& file, std::uint64_t cost) {
    return decimal_text(std::to_string(cost), file.decimals);
}

price_table prices_asked_for(const request& asked, bool by_result) {
    if (!asked.has("--prices")) {
        if (!asked.has("N") && !asked.has("--range")) {
            throw failure(status::bad_input,
                          by_result ? "N or --prices is required" : "N, --range or --prices is required");
        }
        return {};
    }
    if (asked.has("--play") && asked.text("--prices") == "-") {
        throw failure(status::bad_input,
                      "--play reads replies from standard input, so --prices needs a file");
    }
    price_table file = read_prices(asked.text("--prices"), by_result);
    if (labels_out_of_order(file)) {
        file.warnings.emplace_back("the levels neither rise nor fall; they are searched in the file's order");
    }
    for (const std::string& warning : file.warnings) {
        std::fprintf(stderr, "foregone: warning: %s\n", warning.c_str());
    }
    return file;
}

void require_writable_plan(const request& asked, std::uint64_t count) {
    if (asked.has("--layout")) {
        throw failure(status::bad_input, "--layout needs --table: a plan has one layout");
    }
    if (asked.output_format() == format::dot && count > fg::most_drawn) {
        throw failure(status::limit,
                      "N is too large to draw: the limit is " + std::to_string(fg::most_drawn));
    }
    if (asked.output_format() == format::c) {
        require_exportable(count);
    }
}

void write_comparison(std::ostream& out, const price_table& file, const survey& plan,
                      const survey& bisection) {
    const auto write_line = [&](const char* name, const survey& found) {
        out << name << "worst " << amount(file, found.most_paid) << ", mean " << found.mean(file)
            << (found.within_limits ? ".\n" : ", but it breaks the limits.\n");
    };
    write_line("This plan:       ", plan);
    write_line("Plain bisection: ", bisection);
}

} // namespace cli
