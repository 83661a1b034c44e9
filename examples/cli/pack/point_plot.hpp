// Draws a curve with its points, or a map as a heat map, as SVG.
#pragma once

#include "plot.hpp"
#include "points.hpp"

#include <cmath>

namespace cli {

inline void write_curve_plot(std::ostream& out, const value_file& file, const interpolated_file& stored) {
    const value_column &inputs = file.axes[0], &values = file.values;
    const auto [least, most] = std::ranges::minmax(values.values);
    const std::int64_t low = std::ranges::min(inputs.values), span = std::ranges::max(inputs.values) - low;
    const panel frame{60, 480, least, most};
    const auto x_of = [&](std::int64_t input) {
        return plot_left + plot_width * static_cast<double>(input - low) / static_cast<double>(span);
    };

    open_plot(out, size_and_error(file, stored));
    frame.write_frame(out, values,
                      (values.heading.empty() ? "value" : values.heading) +
                          ": read back in blue, with dropped points in grey");
    // A lookup for each pixel, and at each point, so no corner is cut.
    std::set<std::int64_t> sampled(inputs.values.begin(), inputs.values.end());
    for (std::int64_t pixel = 0; pixel != plot_width; ++pixel) {
        sampled.insert(low + span * pixel / plot_width);
    }
    out << "<polyline fill='none' stroke='#1660a8' stroke-width='1.5' points='";
    for (const std::int64_t input : sampled) {
        out << x_of(input) << ',' << frame.y_of(stored.read(input, 0)) << ' ';
    }
    out << "'/>\n";
    for (std::size_t i = 0; i != values.values.size(); ++i) {
        out << "<circle cx='" << x_of(inputs.values[i]) << "' cy='" << frame.y_of(values.values[i])
            << (std::ranges::binary_search(stored.kept.rows, i) ? "' r='4' fill='#1660a8'/>\n"
                                                                : "' r='2' fill='#999'/>\n");
    }
    write_label(out, plot_left, 560, "middle", inputs.text_of(low));
    write_label(out, plot_left + plot_width / 2, 560, "middle",
                inputs.heading.empty() ? "input" : inputs.heading);
    write_label(out, plot_left + plot_width, 560, "middle", inputs.text_of(low + span));
    out << "</svg>\n";
}

/// From red at 0 to pale yellow at 1. Black text can be read on all of it.
inline std::string heat_colour(double coolness) {
    const auto between = [&](int hot, int cool) {
        return std::to_string(std::lround(hot + (cool - hot) * coolness));
    };
    return "rgb(" + between(232, 255) + ',' + between(80, 250) + ',' + between(48, 210) + ')';
}

/// A cell for each point of the file, as it is read back. Numbers are written where they have room.
inline void write_heat_map(std::ostream& out, const value_file& file, const interpolated_file& stored) {
    constexpr std::int64_t top = 80, height = 480;
    const value_column &down = file.axes[0], &across = file.axes[1];
    const std::int64_t rows = std::ssize(down.values), columns = std::ssize(across.values);
    const auto [least, most] = std::ranges::minmax(file.values.values);
    const panel coolness{0, 1, least, most};
    const auto middle = [](std::int64_t place, std::int64_t count, std::int64_t length) {
        return (2 * place + 1) * length / (2 * count);
    };
    const std::size_t letters =
        std::max(file.values.text_of(least).size(), file.values.text_of(most).size() + file.values.decimals);
    const bool has_room = rows <= 32 && columns * static_cast<std::int64_t>(letters) <= plot_width / 8;

    open_plot(out, size_and_error(file, stored));
    write_label(out, plot_left, 46, "start",
                "from " + file.values.text_of(least) + ", lightest, to " + file.values.text_of(most));
    write_label(out, plot_left - 8, top - 8, "end", down.heading);
    const double wide = static_cast<double>(plot_width) / static_cast<double>(columns);
    const double tall = static_cast<double>(height) / static_cast<double>(rows);
    for (std::int64_t row = 0; row != rows; ++row) {
        const std::int64_t x = down.values.begin()[row], baseline = top + middle(row, rows, height) + 4;
        if (row % ((rows + 31) / 32) == 0) {
            write_label(out, plot_left - 8, baseline, "end", down.text_of(x));
        }
        for (std::int64_t column = 0; column != columns; ++column) {
            const std::int64_t y = across.values.begin()[column], value = stored.read(x, y);
            const std::int64_t centre = plot_left + middle(column, columns, plot_width);
            out << "<rect x='" << plot_left + wide * static_cast<double>(column) << "' y='"
                << top + tall * static_cast<double>(row) << "' width='" << wide << "' height='" << tall
                << "' shape-rendering='crispEdges' fill='" << heat_colour(coolness.y_of(value)) << "'/>\n";
            if (has_room) {
                write_label(out, centre, baseline, "middle", file.values.text_of(value));
            }
            if (row == 0 && column % ((columns + 15) / 16) == 0) {
                write_label(out, centre, top - 8, "middle", across.text_of(y));
            }
        }
    }
    out << "</svg>\n";
}

} // namespace cli
