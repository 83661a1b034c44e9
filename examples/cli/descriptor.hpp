// An open file, and system calls that throw std::system_error.
#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <string_view>
#include <system_error>

namespace cli {

template <class Number>
Number checked(Number returned) {
    return returned < 0 ? throw std::system_error(errno, std::generic_category()) : returned;
}

class descriptor {
public:
    descriptor() = default;
    descriptor(const descriptor&) = delete;
    descriptor& operator=(const descriptor&) = delete;

    ~descriptor() { close(number_); }

    /// Takes what `open` returned. It never keeps the number of a closed standard stream, where messages
    /// would land in the file.
    void own(int opened) {
        number_ = checked(opened);
        if (opened <= STDERR_FILENO) {
            share(opened);
            close(opened);
        }
    }

    /// Writes where `other` does, with its position and its appending.
    void share(int other) { number_ = checked(fcntl(other, F_DUPFD, STDERR_FILENO + 1)); }

    [[nodiscard]] int number() const { return number_; }

    void write_all(std::string_view bytes) const {
        while (!bytes.empty()) {
            bytes.remove_prefix(
                static_cast<std::size_t>(checked(write(number_, bytes.data(), bytes.size()))));
        }
    }

private:
    int number_ = -1;
};

} // namespace cli
