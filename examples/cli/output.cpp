#include "output.hpp"

#include "failure.hpp"
#include "progress.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <memory>

namespace cli {
namespace {

mode_t default_permissions() {
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/// Renaming onto a link would replace the link and leave the file behind it as it was.
std::string resolved(const std::string& path) {
    const std::unique_ptr<char, void (*)(void*)> real(realpath(path.c_str(), nullptr), std::free);
    return real ? real.get() : path;
}

} // namespace

output::output(const std::string& path) {
    setp(buffer_.data(), buffer_.data() + buffer_.size());
    stream_.exceptions(std::ios::badbit);
    if (!path.empty() && path != "-") {
        open(path);
    }
}

output::~output() {
    if (descriptor_ > STDERR_FILENO) {
        close(descriptor_);
    }
    if (!temporary_.empty()) {
        unlink(temporary_.c_str());
    }
}

void output::open(const std::string& path) {
    shown_name_ = quoted(path);
    struct stat existing{};
    const bool exists = stat(path.c_str(), &existing) == 0;
    if (exists && !S_ISREG(existing.st_mode)) {
        // A device or a pipe cannot be replaced.
        descriptor_ = ::open(path.c_str(), O_WRONLY);
    } else {
        target_ = resolved(path);
        std::string pattern = target_ + ".XXXXXX";
        descriptor_ = mkstemp(pattern.data());
        if (descriptor_ >= 0) {
            temporary_ = pattern;
            fchmod(descriptor_, exists ? existing.st_mode & 0777 : default_permissions());
        }
    }
    if (descriptor_ < 0) {
        fail();
    }
}

void output::commit() {
    sync();
    if (!temporary_.empty()) {
        if (fsync(descriptor_) != 0 || std::rename(temporary_.c_str(), target_.c_str()) != 0) {
            fail();
        }
        temporary_.clear();
    }
}

void output::fail() const {
    const std::string reason = std::strerror(errno);
    throw failure(status::system_error, "cannot write " + shown_name_ + ": " + reason);
}

int output::sync() {
    clear_progress();
    for (const char* next = pbase(); next != pptr();) {
        stop_if_interrupted();
        const ssize_t written = write(descriptor_, next, static_cast<std::size_t>(pptr() - next));
        if (written < 0 && errno != EINTR) {
            fail();
        }
        next += written < 0 ? 0 : written;
    }
    setp(buffer_.data(), buffer_.data() + buffer_.size());
    return 0;
}

output::int_type output::overflow(int_type letter) {
    sync();
    return traits_type::eq_int_type(letter, traits_type::eof()) ? 0
                                                                : sputc(traits_type::to_char_type(letter));
}

} // namespace cli
