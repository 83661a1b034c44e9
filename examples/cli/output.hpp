// Where results go. A write that fails throws, and a file appears whole or not at all.
#pragma once

#include "failure.hpp"
#include "staged_file.hpp"

#include <optional>
#include <ostream>

namespace cli {

namespace fs = std::filesystem;

inline fs::path real_folder_of(const fs::path& path) {
    std::error_code missing;
    return fs::canonical(path.parent_path() / ".", missing);
}

inline bool names_own_descriptor(const fs::path& path) {
    const fs::path folder = real_folder_of(path);
    return !folder.empty() &&
           (folder == real_folder_of("/dev/fd/1") || folder == real_folder_of("/proc/self/fd/1"));
}

/// Such a name stands for a stream that a process has open, though it looks like a link to the file.
inline bool names_descriptor(const fs::path& path) {
    const fs::path folder = real_folder_of(path);
    return names_own_descriptor(path) || (folder.filename() == "fd" && folder.native().starts_with("/proc/"));
}

/// Where a chain of links ends, whether or not anything is there. The chain must not be a loop.
inline fs::path end_of_links(fs::path path) {
    while (!names_descriptor(path) && fs::is_symlink(path)) {
        path = path.parent_path() / fs::read_symlink(path);
    }
    return path;
}

/// Whether writing to one path would change the regular file that is read from the other. "-" is the standard
/// stream.
inline bool would_overwrite(const std::string& output_path, const std::string& input_path) {
    struct stat out{};
    struct stat in{};
    return (output_path == "-" ? fstat(STDOUT_FILENO, &out) : stat(output_path.c_str(), &out)) == 0 &&
           (input_path == "-" ? fstat(STDIN_FILENO, &in) : stat(input_path.c_str(), &in)) == 0 &&
           S_ISREG(in.st_mode) && out.st_dev == in.st_dev && out.st_ino == in.st_ino;
}

class output : private std::streambuf {
public:
    std::ostream stream{this};

    /// Standard output if `path` is "-".
    explicit output(const std::string& path)
        : name_in_messages_(path == "-" ? "the output" : in_quotes(path)) {
        setp(buffer_.data(), buffer_.data() + buffer_.size());
        stream.exceptions(std::ios::badbit);
        attempt([&] { path == "-" ? direct_.share(STDOUT_FILENO) : open(path); });
    }

    /// Flushes, and puts a file in place.
    void commit() {
        sync();
        attempt([&] { file_ ? file_->commit() : void(); });
    }

private:
    template <class Step>
    void attempt(const Step& step) const {
        try {
            step();
        } catch (const std::system_error& problem) {
            throw failure(status::system_error, "cannot write " + name_in_messages_ + ": " + problem.what());
        }
    }

    void open(const std::string& path) {
        struct stat existing{};
        const bool exists = stat(path.c_str(), &existing) == 0;
        // This refuses a loop of links, too.
        checked(exists || errno == ENOENT ? 0 : -1);
        const fs::path target = end_of_links(path);
        if (exists && !S_ISDIR(existing.st_mode) && names_own_descriptor(target)) {
            direct_.share(std::stoi(target.filename()));
        } else if (names_descriptor(target) || (exists && !S_ISREG(existing.st_mode))) {
            direct_.own(
                ::open(path.c_str(), O_WRONLY | O_NOCTTY | (S_ISREG(existing.st_mode) ? O_APPEND : 0)));
        } else {
            file_.emplace().begin(target);
        }
    }

    int sync() override {
        clear_progress();
        attempt([&] { (file_ ? file_->content : direct_).write_all({pbase(), pptr()}); });
        setp(buffer_.data(), buffer_.data() + buffer_.size());
        return 0;
    }

    int_type overflow(int_type letter) override {
        sync();
        return letter == traits_type::eof() ? 0 : sputc(traits_type::to_char_type(letter));
    }

    std::string name_in_messages_;
    std::optional<staged_file> file_;
    descriptor direct_; ///< for what cannot be replaced: a device, a pipe or a stream that is already open
    std::array<char, 65536> buffer_{};
};

} // namespace cli
