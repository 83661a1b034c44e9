// A file's curve or map, stored for interpolation and checked against the file.
#pragma once

#include "../results.hpp"
#include "thinning.hpp"
#include "value_file.hpp"

#include <memory>
#include <numeric>
#include <set>
#include <utility>

namespace cli {

/// Such inputs make a table with an entry for each, which the layouts can compress.
inline bool is_consecutive(const value_file& file) {
    if (file.axes.size() != 1 || file.axes[0].values.size() < 2) {
        return false;
    }
    const std::vector<std::int64_t>& inputs = file.axes[0].values;
    const std::int64_t step = inputs[0] < inputs[1] ? 1 : -1;
    return std::ranges::all_of(inputs, [](std::int64_t each) { return std::in_range<std::int32_t>(each); }) &&
           std::ranges::adjacent_find(
               inputs, [&](std::int64_t a, std::int64_t b) { return b - a != step; }) == inputs.end();
}

/// Says what the library would refuse in the file's own terms.
inline void require_points(const value_file& file) {
    const bool is_map = file.axes.size() == 2;
    const fg::refusal problem =
        is_map ? fg::calibration(file.axes[0].values, file.axes[1].values, file.values.values).problem()
               : fg::calibration(file.axes[0].values, file.values.values).problem();
    if (!problem.refused()) {
        return;
    }
    const bool of_values = problem.position == 2;
    const value_column& list =
        of_values ? file.values : file.axes.at(static_cast<std::size_t>(problem.position));
    if (problem.cause == fg::error::past_limit) {
        throw failure(status::limit,
                      std::string(of_values ? "the map has too many values" : "an axis has too many points") +
                          ": the limit is " + std::to_string(problem.limit));
    }
    const auto place =
        static_cast<std::size_t>(problem.cause == fg::error::too_few_points ? 0 : problem.number);
    const std::string subject = "line " + std::to_string(list.lines[place]) +
                                (of_values ? ": the value " : ": the input ") +
                                list.text_of(list.values[place]);
    if (problem.cause == fg::error::too_few_points) {
        refuse(subject + " is the only one, and an axis needs at least two");
    } else if (problem.cause == fg::error::repeated_point) {
        refuse(subject + " repeats the one before it");
    } else if (problem.cause == fg::error::unordered_point) {
        refuse(subject + " is out of order after " + list.text_of(list.values[place - 1]) +
               ": an axis must only rise or only fall");
    }
    const char* const option = of_values ? "--decimals" : "--x-decimals";
    throw failure(status::limit,
                  subject + " is too large: " + (list.decimals == 0 ? "" : "times " + list.scale() + ", ") +
                      "they must all fit int32_t or all fit uint32_t" +
                      (list.decimals == 0 ? "" : "; " + std::string(option) + " N rounds to N places"));
}

inline value_file parse_checked_values(std::string_view text, const value_options& options) {
    value_file file = parse_values(text, options);
    if (!file.axes.empty() && !is_consecutive(file)) {
        require_points(file);
    }
    return file;
}

inline value_file parse_checked_map(std::string_view text, const value_options& options) {
    value_file file = parse_map(text, options);
    return require_points(file), file;
}

/// A curve has one column.
struct kept_points {
    places rows;
    places columns;
};

inline std::size_t row_length(const value_file& file) {
    return file.axes.size() == 2 ? file.axes[1].values.size() : 1;
}

inline kept_points every_point(const value_file& file) {
    kept_points all{places(file.axes[0].values.size()), places(row_length(file))};
    std::iota(all.rows.begin(), all.rows.end(), 0);
    std::iota(all.columns.begin(), all.columns.end(), 0);
    return all;
}

struct interpolated_file {
    kept_points kept;
    std::uint64_t bytes = 0;
    std::uint64_t max_error = 0; ///< at the file's points
    std::function<std::uint64_t(fg::chip)> flash_bytes{};
    std::function<std::int64_t(std::int64_t, std::int64_t)> read{};
    std::function<fg::error(std::ostream&, const fg::c_options&)> write_c{};
};

/// Its accuracy is proved, and every point of the file is read back.
inline interpolated_file interpolate_kept(const value_file& file, const kept_points& kept) {
    const std::vector<std::int64_t>&first = file.axes[0].values, &second = file.axes.back().values,
          &given = file.values.values;
    std::vector<std::int64_t> rows, columns, values;
    for (const std::size_t row : kept.rows) {
        rows.push_back(first[row]);
        for (const std::size_t column : kept.columns) {
            values.push_back(given[row * row_length(file) + column]);
        }
    }
    std::ranges::transform(kept.columns, std::back_inserter(columns),
                           [&](std::size_t column) { return second[column]; });
    interpolated_file made{kept};
    const auto store = [&](const auto& points, const auto& read) {
        auto solved = value_of(fg::solve(points, fg::allocating));
        require(fg::check_now(solved, fg::allocating).cause);
        const auto table = std::make_shared<const decltype(solved)>(std::move(solved));
        made.bytes = table->bytes();
        made.flash_bytes = [table](fg::chip target) { return table->flash_bytes(target); };
        made.read = [table, read](std::int64_t x, std::int64_t y) { return read(*table, x, y); };
        made.write_c = [table](std::ostream& out, const fg::c_options& options) {
            return fg::write_c(out, *table, options);
        };
    };
    if (file.axes.size() == 2) {
        store(fg::calibration(rows, columns, values),
              [](const auto& map, auto x, auto y) { return map(x, y); });
    } else {
        store(fg::calibration(rows, values), [](const auto& curve, auto x, auto /*y*/) { return curve(x); });
    }
    for (std::size_t i = 0; i != given.size(); ++i) {
        const std::int64_t got = made.read(first[i / row_length(file)], second[i % row_length(file)]);
        made.max_error = std::max(made.max_error, static_cast<std::uint64_t>(std::abs(got - given[i])));
    }
    return made;
}

/// A map shares the error between its rows and its columns, in a few ways. All the points may still be the
/// smallest, since an even axis is not stored.
inline interpolated_file interpolate_within(const value_file& file, std::int64_t tolerance, fg::chip target) {
    const std::int64_t error = std::min<std::int64_t>(tolerance, UINT32_MAX);
    const std::size_t length = row_length(file);
    const std::vector<std::int64_t>& values = file.values.values;
    interpolated_file best = interpolate_kept(file, every_point(file));
    for (const std::int64_t for_rows :
         length == 1 ? std::set{error} : std::set{std::int64_t{0}, error / 2, error}) {
        kept_points kept{
            needed_points(file.axes[0].values, length, for_rows,
                          [&](std::size_t row, std::size_t column) { return values[row * length + column]; }),
            {0}};
        if (length != 1) {
            kept.columns = needed_points(file.axes[1].values, kept.rows.size(), error - for_rows,
                                         [&](std::size_t column, std::size_t row) {
                                             return values[kept.rows[row] * length + column];
                                         });
        }
        if (interpolated_file each = interpolate_kept(file, kept);
            each.flash_bytes(target) < best.flash_bytes(target)) {
            best = std::move(each);
        }
    }
    require(best.max_error > static_cast<std::uint64_t>(error) ? fg::error::too_far : fg::error::none);
    return best;
}

/// "3 of 5 points in 10 bytes; the worst error is 0.5"
inline std::string size_and_error(const value_file& file, const interpolated_file& stored) {
    const auto count = [&](std::size_t rows, std::size_t columns) {
        return std::to_string(rows) + (file.axes.size() == 2 ? " by " + std::to_string(columns) : "");
    };
    const std::string all = count(file.axes[0].values.size(), row_length(file));
    const std::string kept = count(stored.kept.rows.size(), stored.kept.columns.size());
    return (kept == all ? all : kept + " of " + all) + " points in " + std::to_string(stored.bytes) +
           " bytes; the worst error is " + file.values.text_of(stored.max_error);
}

inline void write_summary(std::ostream& out, const value_file& file, const interpolated_file& stored) {
    out << (file.axes.size() == 2 ? "A map of " : "A curve of ") << size_and_error(file, stored) << ".\n";
    const auto write_line = [&](const char* role, const value_column& list) {
        const auto [least, most] = std::ranges::minmax(list.values);
        out << role << (list.heading.empty() || file.axes.size() == 2 ? "" : ' ' + in_quotes(list.heading))
            << ": " << list.text_of(least) << " to " << list.text_of(most)
            << (list.decimals == 0 ? "" : ", times " + list.scale()) << '\n';
    };
    write_line(file.axes.size() == 2 ? "first input, down the side" : "input", file.axes[0]);
    if (file.axes.size() == 2) {
        write_line("second input, along the top", file.axes[1]);
    }
    write_line("value", file.values);
}

} // namespace cli
