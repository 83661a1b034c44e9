#include "text_file.hpp"

#include "../failure.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>
#include <optional>

namespace cli {
namespace {

using namespace std::string_view_literals;

/// Nothing if the bytes are not valid in their encoding.
std::optional<std::string> converted(std::string bytes, const char* from, const char* to = "UTF-8") {
    iconv_t converter = iconv_open(to, from);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        throw failure(status::system_error, std::string("this system cannot convert text from ") + from);
    }
    std::string text(3 * bytes.size(), '\0');
    char* in = bytes.data();
    char* out = text.data();
    std::size_t in_left = bytes.size();
    std::size_t out_left = text.size();
    iconv(converter, &in, &in_left, &out, &out_left);
    iconv_close(converter);
    text.resize(text.size() - out_left);
    return in_left == 0 ? std::optional(text) : std::nullopt;
}

/// Without a byte-order mark, UTF-16 shows in the zero halves of digits and line ends.
const char* wide_encoding(std::string_view bytes) {
    constexpr std::array<std::pair<std::string_view, const char*>, 4> marks{{{"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                                                             {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                                                             {"\xFF\xFE"sv, "UTF-16LE"},
                                                                             {"\xFE\xFF"sv, "UTF-16BE"}}};
    for (const auto& [mark, encoding] : marks) {
        if (bytes.starts_with(mark)) {
            return encoding;
        }
    }
    std::array<std::size_t, 2> zeros{};
    for (std::size_t i = 0; i != bytes.size(); ++i) {
        zeros[i % 2] += bytes[i] == '\0' ? 1U : 0U;
    }
    if (std::max(zeros[0], zeros[1]) <= bytes.size() / 8) {
        return nullptr;
    }
    return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

std::string as_utf8(std::string bytes) {
    if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
        throw failure(status::bad_input, "this is a workbook or an archive: save the sheet as CSV");
    }
    const char* const wide = wide_encoding(bytes);
    if (wide == nullptr && converted(bytes, "UTF-8", "UTF-16LE")) {
        return bytes;
    }
    const bool marked_utf8 = bytes.starts_with("\xEF\xBB\xBF");
    const auto text = converted(std::move(bytes), wide != nullptr ? wide : "CP1252");
    if (!text || marked_utf8) {
        throw failure(status::bad_input, "this is not valid text in UTF-8, UTF-16 or Windows-1252");
    }
    return *text;
}

} // namespace

std::string read_file(const std::string& path, std::size_t most_bytes) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> opened(
        path == "-" ? nullptr : std::fopen(path.c_str(), "rb"), std::fclose);
    std::FILE* const file = path == "-" ? stdin : opened.get();
    std::string bytes;
    std::array<char, 65536> block{};
    for (std::size_t got = block.size();
         file != nullptr && got == block.size() && bytes.size() <= most_bytes;) {
        got = std::fread(block.data(), 1, block.size(), file);
        bytes.append(block.data(), got);
    }
    if (file == nullptr || std::ferror(file) != 0) {
        throw failure(status::bad_input, std::string("cannot be read: ") + std::strerror(errno));
    }
    if (bytes.size() > most_bytes) {
        throw failure(status::limit,
                      "the file is too large: the limit is " + std::to_string(most_bytes) + " bytes");
    }
    return bytes;
}

std::string file_in_messages(const std::string& path) {
    return path == "-" ? "standard input" : quoted(path);
}

std::string decoded(std::string bytes) {
    const std::string whole = as_utf8(std::move(bytes));
    std::string_view rest = whole;
    while (rest.starts_with("\xEF\xBB\xBF")) {
        rest.remove_prefix(3);
    }
    // DOS ended a file with Ctrl-Z.
    rest.remove_suffix(rest.ends_with('\x1A') ? 1 : 0);
    std::string text;
    for (std::size_t i = 0; i != rest.size(); ++i) {
        if (rest[i] == '\0') {
            throw failure(status::bad_input, "this is not a text file: it holds a zero byte");
        }
        if (!rest.substr(i).starts_with("\r\n")) {
            text += rest[i] == '\r' ? '\n' : rest[i];
        }
    }
    return text;
}

} // namespace cli
