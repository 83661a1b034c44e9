#include "output.hpp"

#include "failure.hpp"
#include "progress.hpp"

#include <sys/stat.h>

#include <filesystem>

namespace cli {
namespace {

namespace fs = std::filesystem;

fs::path real_folder_of(const fs::path& path) {
    std::error_code missing;
    return fs::canonical(path.parent_path() / ".", missing);
}

bool names_own_descriptor(const fs::path& path) {
    const fs::path folder = real_folder_of(path);
    return !folder.empty() &&
           (folder == real_folder_of("/dev/fd/1") || folder == real_folder_of("/proc/self/fd/1"));
}

/// Such a name stands for a stream that a process has open, though it looks like a link to the file.
bool names_descriptor(const fs::path& path) {
    const fs::path folder = real_folder_of(path);
    return names_own_descriptor(path) || (folder.filename() == "fd" && folder.native().starts_with("/proc/"));
}

/// Where a chain of links ends, whether or not anything is there. The chain must not be a loop.
fs::path end_of_links(fs::path path) {
    while (!names_descriptor(path) && fs::is_symlink(path)) {
        path = path.parent_path() / fs::read_symlink(path);
    }
    return path;
}

bool is_regular(const std::string& path, int standard_stream, struct stat& found) {
    return (path == "-" ? fstat(standard_stream, &found) : stat(path.c_str(), &found)) == 0 &&
           S_ISREG(found.st_mode);
}

} // namespace

bool would_overwrite(const std::string& output_path, const std::string& input_path) {
    struct stat out{};
    struct stat in{};
    return is_regular(output_path, STDOUT_FILENO, out) && is_regular(input_path, STDIN_FILENO, in) &&
           out.st_dev == in.st_dev && out.st_ino == in.st_ino;
}

output::output(const std::string& path) : name_in_messages_(path == "-" ? "the output" : cli::quoted(path)) {
    setp(buffer_.data(), buffer_.data() + buffer_.size());
    stream_.exceptions(std::ios::badbit);
    try {
        path == "-" ? direct_.share(STDOUT_FILENO) : open(path);
    } catch (const std::system_error& problem) {
        fail(problem);
    }
}

void output::open(const std::string& path) {
    struct stat existing{};
    const bool exists = stat(path.c_str(), &existing) == 0;
    // This refuses a loop of links, too.
    if (!exists && errno != ENOENT) {
        throw_last_error();
    }
    const fs::path target = end_of_links(path);
    if (exists && !S_ISDIR(existing.st_mode) && names_own_descriptor(target)) {
        direct_.share(std::stoi(target.filename()));
    } else if (names_descriptor(target) || (exists && !S_ISREG(existing.st_mode))) {
        direct_.own(::open(path.c_str(), O_WRONLY | O_NOCTTY | (S_ISREG(existing.st_mode) ? O_APPEND : 0)));
    } else {
        file_.emplace().begin(target);
    }
}

void output::commit() {
    sync();
    try {
        if (file_) {
            file_->commit();
        }
    } catch (const std::system_error& problem) {
        fail(problem);
    }
}

void output::fail(const std::system_error& problem) const {
    throw failure(status::system_error, "cannot write " + name_in_messages_ + ": " + problem.what());
}

int output::sync() {
    clear_progress();
    try {
        (file_ ? file_->content() : direct_).write_all({pbase(), pptr()});
    } catch (const std::system_error& problem) {
        fail(problem);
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
