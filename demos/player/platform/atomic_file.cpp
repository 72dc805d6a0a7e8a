#include "platform/atomic_file.hpp"

#include <cassert>
#include <cerrno>
#include <cstdint>
#include <random>

namespace sandglyph::player {

namespace {

namespace fs = std::filesystem;

constexpr const char* temporary_prefix = ".sandglyph-";

std::string temporary_name() {
    std::random_device random;
    return temporary_prefix + std::to_string(std::uniform_int_distribution<std::uint64_t>{}(random)) + ".tmp";
}

}  // namespace

AtomicFile::AtomicFile(const fs::path& file) : name_{"'" + file.string() + "'"} {
    std::error_code ignored;
    const fs::file_status old = fs::status(file, ignored);
    if (fs::exists(old) && !fs::is_regular_file(old)) throw Error{name_ + " cannot be written: it is not a plain file"};
    if (is_reserved_name(file.filename().string()))
        throw Error{name_ + " cannot be written: this system allows no such name"};
    if (fs::exists(old) && !may_write_to(file)) fail_to_write(name_, errno);
    // If the file is a link, its target is replaced, so that the link stays a link.
    target_ = fs::exists(old) && fs::is_symlink(file) ? fs::canonical(file) : file;
    path_ = target_.parent_path() / temporary_name();
    file_ = create_file(path_);
    if (!file_) fail_to_write(name_, errno);
    if (fs::exists(old)) fs::permissions(path_, old.permissions(), ignored);
}

AtomicFile::~AtomicFile() {
    file_.reset();
    if (std::error_code ignored; !path_.empty()) fs::remove(path_, ignored);
}

void AtomicFile::write(std::string_view bytes) const {
    assert(file_);
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size() || std::fflush(file_.get()) != 0)
        fail_to_write(name_, errno);
}

void AtomicFile::close() {
    if (file_ && (!sync_file(file_.get()) || std::fclose(file_.release()) != 0)) fail_to_write(name_, errno);
}

void AtomicFile::commit() {
    assert(!path_.empty());
    close();
    if (!replace_file(path_, target_)) fail_to_write(name_, errno);
    path_.clear();
}

void write_file(const fs::path& file, std::string_view bytes) {
    AtomicFile pending{file};
    pending.write(bytes);
    pending.commit();
}

void remove_temporary_files(const fs::path& folder) {
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator{folder, ignored}) {
        if (entry.path().filename().string().starts_with(temporary_prefix)) fs::remove(entry, ignored);
    }
}

}  // namespace sandglyph::player
