#include "text.hpp"

#include "../failure.hpp"

#include <unicode/ucasemap.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>

namespace cli {
namespace {

std::int32_t size_of(std::string_view text) {
    return static_cast<std::int32_t>(text.size());
}

/// ICU also ranks code pages by language, which says nothing of a file of numbers, so only its Unicode
/// matches count. A confidence of 10 is its figure for "no evidence".
const char* encoding_of(const std::string& bytes, UErrorCode& error) {
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&error));
    ucsdet_setText(detector.getAlias(), bytes.data(), size_of(bytes), &error);
    std::int32_t count = 0;
    UErrorCode no_match = U_ZERO_ERROR;
    const UCharsetMatch** const matches = ucsdet_detectAll(detector.getAlias(), &count, &no_match);
    for (const char* const name : {"UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE", "UTF-8"}) {
        if (std::any_of(matches, matches + count, [&](const UCharsetMatch* each) {
                return std::strcmp(ucsdet_getName(each, &error), name) == 0 &&
                       ucsdet_getConfidence(each, &error) > 10;
            })) {
            return name;
        }
    }
    return "windows-1252";
}

} // namespace

std::string read_file(const std::string& path, std::size_t most_bytes) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> opened(
        path == "-" ? nullptr : std::fopen(path.c_str(), "rb"), std::fclose);
    std::FILE* const file = path == "-" ? stdin : opened.get();
    std::string bytes;
    std::array<char, 65536> block{};
    for (std::size_t got = block.size(); file != nullptr && got == block.size();) {
        got = std::fread(block.data(), 1, block.size(), file);
        require_at_most(bytes.append(block.data(), got).size(), most_bytes, "the file is too large",
                        " bytes");
    }
    if (file == nullptr || std::ferror(file) != 0) {
        refuse(std::string("cannot be read: ") + std::strerror(errno));
    }
    return bytes;
}

std::string decoded(std::string bytes) {
    UErrorCode error = U_ZERO_ERROR;
    // With no line end after it, a last letter of Windows-1252 would pass for UTF-8 that was cut short.
    const icu::LocalUConverterPointer from(ucnv_open(encoding_of(bytes + '\n', error), &error));
    ucnv_setToUCallBack(from.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &error);
    std::string text(3 * bytes.size(), '\0');
    text.resize(static_cast<std::size_t>(ucnv_toAlgorithmic(
        UCNV_UTF8, from.getAlias(), text.data(), size_of(text), bytes.data(), size_of(bytes), &error)));
    if (U_FAILURE(error) || text.find('\0') != std::string::npos) {
        refuse("this is not valid text in UTF-8, UTF-16 or Windows-1252; if it is a workbook, save the sheet "
               "as CSV");
    }
    bytes.clear();
    // DOS ended a file with Ctrl-Z.
    for (std::size_t i = text.starts_with("\uFEFF") ? 3 : 0;
         i < text.size() - (text.ends_with('\x1A') ? 1 : 0); ++i) {
        bytes.append(text[i] == '\r' && text[i + 1] == '\n' ? 0 : 1, text[i] == '\r' ? '\n' : text[i]);
    }
    return bytes;
}

std::string case_folded(std::string_view text) {
    UErrorCode error = U_ZERO_ERROR;
    static const icu::LocalUCaseMapPointer map(ucasemap_open("", U_FOLD_CASE_DEFAULT, &error));
    std::string folded(3 * text.size(), '\0');
    const char* const start = text.data();
    folded.resize(static_cast<std::size_t>(
        ucasemap_utf8FoldCase(map.getAlias(), folded.data(), size_of(folded), start, size_of(text), &error)));
    return folded;
}

opening opening_of(std::string_view text) {
    for (std::size_t i = 0; i < text.size();) {
        UChar32 letter = 0;
        U8_NEXT_UNSAFE(text, i, letter);
        if (u_isalnum(letter)) {
            return u_isdigit(letter) ? opening::figure : opening::word;
        }
    }
    return opening::neither;
}

} // namespace cli
