// A regular file's next content, kept beside it until it is whole.
#pragma once

#include "descriptor.hpp"
#include "signals.hpp"

#include <sys/stat.h>

#include <filesystem>

namespace cli {

/// Failures throw std::system_error.
class staged_file {
public:
    descriptor content;

    ~staged_file() {
        if (unfinished_file != nullptr) {
            unlink(unfinished_file.exchange(nullptr));
        }
    }

    /// `target` is not a link, and need not exist.
    void begin(const std::filesystem::path& target) {
        target_ = target;
        struct stat old{};
        const bool exists = stat(target.c_str(), &old) == 0;
        if (exists) {
            // Root may write anything, so the mode is asked too.
            if ((old.st_mode & 0222) == 0) {
                throw std::system_error(std::make_error_code(std::errc::permission_denied),
                                        "it is read-only");
            }
            checked(access(target.c_str(), W_OK));
        }
        const signals_held held;
        // The target's own name may leave no room for a suffix.
        temporary_ = target.parent_path() / ".foregone-XXXXXX";
        const int opened = checked(mkstemp(temporary_.data()));
        unfinished_file = temporary_.c_str();
        content.own(opened);
        const mode_t mask = umask(0);
        umask(mask);
        const bool owner_kept = !exists || fchown(content.number(), old.st_uid, old.st_gid) == 0;
        const bool mode_kept =
            owner_kept && fchmod(content.number(), exists ? old.st_mode & 07777 : 0666 & ~mask) == 0;
        renaming_keeps_all_ = !exists || (mode_kept && old.st_nlink == 1);
    }

    /// Gives the target this content. It keeps its mode, its owner and its other names.
    void commit() {
        checked(fsync(content.number()));
        const signals_held held;
        if (renaming_keeps_all_ && std::rename(temporary_.c_str(), target_.c_str()) == 0) {
            unfinished_file = nullptr;
        } else if (!renaming_keeps_all_ || errno == EBUSY) { // a file that is mounted by itself is busy
            overwrite_target();
        } else {
            checked(-1);
        }
    }

private:
    void copy_part(const descriptor& to, off_t start, off_t end) const {
        std::array<char, 65536> block{};
        checked(lseek(to.number(), start, SEEK_SET));
        while (start < end) {
            const auto wanted = std::min(block.size(), static_cast<std::size_t>(end - start));
            const ssize_t count = checked(pread(content.number(), block.data(), wanted, start));
            if (count == 0) {
                throw std::system_error(std::make_error_code(std::errc::io_error));
            }
            to.write_all({block.data(), static_cast<std::size_t>(count)});
            start += count;
        }
    }

    /// The part past the old end goes first, so that a full disk shows before any old byte is lost.
    void overwrite_target() {
        descriptor target;
        target.own(open(target_.c_str(), O_WRONLY));
        const off_t old_size = checked(lseek(target.number(), 0, SEEK_END));
        const off_t new_size = checked(lseek(content.number(), 0, SEEK_END));
        try {
            copy_part(target, old_size, new_size);
            checked(fsync(target.number()));
        } catch (const std::system_error&) {
            checked(ftruncate(target.number(), old_size));
            throw;
        }
        copy_part(target, 0, std::min(old_size, new_size));
        checked(ftruncate(target.number(), new_size));
        checked(fsync(target.number()));
    }

    std::filesystem::path target_;
    std::string temporary_;
    bool renaming_keeps_all_ = true;
};

} // namespace cli
