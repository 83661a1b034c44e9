#include "staged_file.hpp"

#include "signals.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>

namespace cli {
namespace {

mode_t default_mode() {
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

void copy_part(const descriptor& from, const descriptor& to, off_t start, off_t end) {
    std::array<char, 65536> block{};
    checked(lseek(to.number(), start, SEEK_SET));
    while (start < end) {
        const auto wanted = std::min(block.size(), static_cast<std::size_t>(end - start));
        const ssize_t count = checked(pread(from.number(), block.data(), wanted, start));
        if (count == 0) {
            throw std::system_error(std::make_error_code(std::errc::io_error));
        }
        to.write_all({block.data(), static_cast<std::size_t>(count)});
        start += count;
    }
}

} // namespace

staged_file::~staged_file() {
    if (!temporary_.empty()) {
        unlink(temporary_.c_str());
    }
    remove_on_signal(nullptr);
}

void staged_file::begin(const std::filesystem::path& target) {
    target_ = target;
    struct stat old{};
    const bool exists = stat(target.c_str(), &old) == 0;
    if (exists) {
        // Root may write anything, so the mode is asked too.
        if ((old.st_mode & 0222) == 0) {
            throw std::system_error(std::make_error_code(std::errc::permission_denied), "it is read-only");
        }
        checked(access(target.c_str(), W_OK));
    }
    const signals_held held;
    // The target's own name may leave no room for a suffix.
    std::string name = target.parent_path() / ".foregone-XXXXXX";
    const int opened = checked(mkstemp(name.data()));
    temporary_ = std::move(name);
    remove_on_signal(temporary_.c_str());
    content_.own(opened);
    const bool owner_kept = !exists || fchown(content_.number(), old.st_uid, old.st_gid) == 0;
    const bool mode_kept =
        owner_kept && fchmod(content_.number(), exists ? old.st_mode & 07777 : default_mode()) == 0;
    renaming_keeps_all_ = !exists || (mode_kept && old.st_nlink == 1);
}

void staged_file::commit() {
    checked(fsync(content_.number()));
    const signals_held held;
    if (renaming_keeps_all_ && std::rename(temporary_.c_str(), target_.c_str()) == 0) {
        remove_on_signal(nullptr);
        temporary_.clear();
    } else if (!renaming_keeps_all_ || errno == EBUSY) { // a file that is mounted by itself is busy
        overwrite_target();
    } else {
        throw_last_error();
    }
}

/// The part past the old end goes first, so that a full disk shows before any old byte is lost.
void staged_file::overwrite_target() {
    descriptor target;
    target.own(open(target_.c_str(), O_WRONLY));
    const off_t old_size = checked(lseek(target.number(), 0, SEEK_END));
    const off_t new_size = checked(lseek(content_.number(), 0, SEEK_END));
    try {
        copy_part(content_, target, old_size, new_size);
        checked(fsync(target.number()));
    } catch (const std::system_error&) {
        checked(ftruncate(target.number(), old_size));
        throw;
    }
    copy_part(content_, target, 0, std::min(old_size, new_size));
    checked(ftruncate(target.number(), new_size));
    checked(fsync(target.number()));
}

} // namespace cli
