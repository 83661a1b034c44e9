#include "searches.hpp"

#include "sheet/decimal.hpp"

#include <cstdio>

namespace cli {

std::string survey::mean(const price_table& file) const {
    // 200 times the rest may not fit 64 bits, so it is added up.
    std::uint64_t halves = mean_rest / total_weight * 200;
    for (std::uint64_t turn = 0, sum = 0; turn != 200; ++turn) {
        halves += (sum += mean_rest % total_weight) / total_weight;
        sum %= total_weight;
    }
    const std::uint64_t hundredths = (halves + 1) / 2;
    return decimal_text(std::to_string(mean_whole + hundredths / 100) +
                            std::to_string(100 + hundredths % 100).substr(1),
                        file.decimals + 2);
}

std::string amount(const price_table& file, std::uint64_t cost) {
    return decimal_text(std::to_string(cost), file.decimals);
}

namespace {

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
    price_table file = read_prices(asked.text("--prices"), by_result, asks_for_mean(asked));
    if (labels_out_of_order(file)) {
        file.warnings.emplace_back("the levels neither rise nor fall; they are searched in the file's order");
    }
    for (const std::string& warning : file.warnings) {
        std::fprintf(stderr, "foregone: warning: %s\n", warning.c_str());
    }
    return file;
}

} // namespace

option objective_option() {
    return {
        .name = "--objective",
        .value = "COST",
        .help =
            "Which cost is to be least; worst is the default, and mean reads a price file's weight column",
        .choices = {"worst", "mean"}};
}

bool asks_for_mean(const request& asked) {
    return asked.text_or("--objective", "worst") == "mean";
}

search_terms terms_asked_for(const request& asked, bool by_result) {
    const bool mean = asks_for_mean(asked);
    if (mean && asked.has("--table")) {
        throw failure(status::bad_input,
                      "--table cannot be used with --objective mean: solve each size by itself");
    }
    if (!mean && asked.has("--none-weight")) {
        throw failure(status::bad_input, "--none-weight needs --objective mean");
    }
    search_terms terms{.file = prices_asked_for(asked, by_result), .least_mean = mean};
    terms.weights =
        weights_from(terms.file.weights,
                     asked.has("--none-weight") ? std::optional(asked.text("--none-weight")) : std::nullopt);
    return terms;
}

void require_plan(fg::error cause) {
    if (cause == fg::error::weights_too_large) {
        throw failure(status::limit,
                      "the sum of the weights times the sum of the prices, each as whole numbers, is "
                      "past 2^63 - 1: round one of them to fewer digits");
    }
    require(cause);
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

std::string what_is_least(const search_terms& terms, const survey& plan) {
    if (!terms.least_mean) {
        return "no less does";
    }
    return "no plan has a lower mean than its " + plan.mean(terms.file) +
           (terms.weights.listed.empty() ? ", with equal weights" : ", with the file's weights");
}

void write_comparison(std::ostream& out, const search_terms& terms, const survey& plan,
                      const std::optional<survey>& other_objective, const survey& bisection) {
    const auto write_line = [&](const char* name, const survey& found) {
        out << name << "worst " << amount(terms.file, found.most_paid) << ", mean " << found.mean(terms.file)
            << (found.within_limits ? ".\n" : ", but it breaks the limits.\n");
    };
    write_line("This plan:       ", plan);
    write_line("Plain bisection: ", bisection);
    if (other_objective) {
        write_line(terms.least_mean ? "Least worst:     " : "Least mean:      ", *other_objective);
    } else if (!terms.least_mean) {
        out << "Least mean:      not worked out at this size; --objective mean goes further.\n";
    }
}

} // namespace cli
