// Draws packed values, and under them their error, as SVG.
#pragma once

#include "packing.hpp"

#include <span>

namespace cli {

inline constexpr std::int64_t plot_left = 160;
inline constexpr std::int64_t plot_width = 720;

/// Markup stays text. XML has no way to hold control characters, U+FFFE or U+FFFF.
inline std::string xml_text(std::string_view text) {
    std::string safe;
    for (std::size_t i = 0; i != text.size(); ++i) {
        const char letter = text[i];
        if (text.substr(i).starts_with("\xEF\xBF\xBE") || text.substr(i).starts_with("\xEF\xBF\xBF")) {
            safe += ' ';
            i += 2;
        } else if (letter == '<' || letter == '>' || letter == '&') {
            safe += "&#" + std::to_string(letter) + ';';
        } else {
            safe += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
        }
    }
    return safe;
}

inline void write_label(std::ostream& out, std::int64_t x, std::int64_t y, const char* anchor,
                        std::string_view text) {
    out << "<text x='" << x << "' y='" << y << "' text-anchor='" << anchor << "'>" << xml_text(text)
        << "</text>\n";
}

inline void open_plot(std::ostream& out, std::string_view title) {
    out << "<svg xmlns='http://www.w3.org/2000/svg' width='920' height='580' viewBox='0 0 920 580' "
           "font-family='sans-serif' font-size='13'>\n<rect width='920' height='580' fill='white'/>\n";
    write_label(out, plot_left, 24, "start", title);
}

/// A frame that shows `least` at its foot and `most` at its head.
struct panel {
    std::int64_t top;
    std::int64_t height;
    std::int64_t least;
    std::int64_t most;

    [[nodiscard]] double y_of(std::int64_t value) const {
        const auto below_most = [&](std::int64_t number) {
            return static_cast<double>(static_cast<std::uint64_t>(most) - static_cast<std::uint64_t>(number));
        };
        const double down = least == most ? 0.5 : below_most(value) / below_most(least);
        return static_cast<double>(top) + static_cast<double>(height) * down;
    }

    void write_frame(std::ostream& out, const value_column& file, std::string_view title) const {
        out << "<rect x='" << plot_left << "' y='" << top << "' width='" << plot_width << "' height='"
            << height << "' fill='none' stroke='#999'/>\n";
        write_label(out, plot_left, top - 8, "start", title);
        for (const std::int64_t end : {least, most}) {
            write_label(out, plot_left - 8, static_cast<std::int64_t>(y_of(end)) + 4, "end",
                        file.text_of(end));
        }
    }

    /// Where values share a pixel it draws their least and greatest, so no spike is lost.
    void write_line(std::ostream& out, std::span<const std::int64_t> values, const char* style) const {
        out << "<polyline fill='none' stroke-linecap='round' stroke-linejoin='round' " << style
            << " points='";
        const std::size_t count = values.size(), columns = std::min<std::size_t>(count, plot_width);
        for (std::size_t column = 0; column != columns; ++column) {
            const auto [low, high] = std::minmax_element(values.data() + column * count / columns,
                                                         values.data() + (column + 1) * count / columns);
            const double across =
                columns == 1 ? 0.5 : static_cast<double>(column) / static_cast<double>(columns - 1);
            for (const std::int64_t* const point : {std::min(low, high), std::max(low, high)}) {
                out << plot_left + plot_width * across << ',' << y_of(*point) << ' ';
            }
        }
        out << "'/>\n";
    }
};

inline void write_plot(std::ostream& out, const value_column& file, std::int64_t first,
                       const packing& stored) {
    std::vector<std::int64_t> errors(file.values.size());
    std::ranges::transform(stored.read_back, file.values, errors.begin(), std::minus());
    const auto [least, most] = std::ranges::minmax(file.values);
    const auto worst = static_cast<std::int64_t>(stored.max_error);
    const panel of_values{60, 300, least, most};
    const panel of_errors{400, 140, -worst, worst};

    open_plot(out, std::to_string(errors.size()) + " values in " + std::to_string(stored.bytes) +
                       " bytes as " + stored.layout + "; the worst error is " +
                       file.text_of(stored.max_error));
    of_values.write_frame(
        out, file, (file.heading.empty() ? "value" : file.heading) + ": given in grey, read back in blue");
    of_values.write_line(out, file.values, "stroke='#ccc' stroke-width='5'");
    of_values.write_line(out, stored.read_back, "stroke='#1660a8' stroke-width='1.5'");
    of_errors.write_frame(out, file, "error: read back less given");
    of_errors.write_line(out, errors, "stroke='#c0392b'");
    write_label(out, plot_left, 560, "middle", std::to_string(first));
    write_label(out, plot_left + plot_width / 2, 560, "middle", "index");
    write_label(out, plot_left + plot_width, 560, "middle", std::to_string(first + std::ssize(errors) - 1));
    out << "</svg>\n";
}

} // namespace cli
