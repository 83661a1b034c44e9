// Where results go. A write that fails throws, and a file appears whole or not at all.
#pragma once

#include "descriptor.hpp"
#include "staged_file.hpp"

#include <array>
#include <optional>
#include <ostream>
#include <streambuf>
#include <string>

namespace cli {

/// Whether writing to one path would change the regular file that is read from the other. "-" is the
/// standard stream.
bool would_overwrite(const std::string& output_path, const std::string& input_path);

class output : private std::streambuf {
public:
    /// Standard output if `path` is "-".
    explicit output(const std::string& path);

    std::ostream& stream() { return stream_; }

    /// Flushes, and puts a file in place.
    void commit();

private:
    void open(const std::string& path);
    [[noreturn]] void fail(const std::system_error& problem) const;
    int sync() override;
    int_type overflow(int_type letter) override;

    std::string name_in_messages_;
    std::optional<staged_file> file_;
    descriptor direct_; ///< for what cannot be replaced: a device, a pipe or a stream that is already open
    std::array<char, 65536> buffer_{};
    std::ostream stream_{this};
};

} // namespace cli
