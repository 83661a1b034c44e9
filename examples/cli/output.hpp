// Where results go. A write that fails throws, and a file appears whole or not at all.
#pragma once

#include <array>
#include <ostream>
#include <streambuf>
#include <string>

namespace cli {

class output : private std::streambuf {
public:
    /// Standard output if `path` is empty or "-".
    explicit output(const std::string& path);
    output(const output&) = delete;
    output& operator=(const output&) = delete;
    ~output() override;

    std::ostream& stream() { return stream_; }

    /// Flushes, and puts a file in place.
    void commit();

private:
    void open(const std::string& path);
    [[noreturn]] void fail() const;
    int sync() override;
    int_type overflow(int_type letter) override;

    std::string shown_name_ = "the output";
    std::string target_;
    std::string temporary_;
    int descriptor_ = 1;
    std::array<char, 65536> buffer_{};
    std::ostream stream_{this};
};

} // namespace cli
