#include "platform/atomic_file.hpp"

#include <atomic>
#include <cassert>
#include <cerrno>
#include <cstdint>
#include <map>
#include <mutex>
#include <random>
#include <vector>

namespace sandglyph::player {

namespace {

namespace fs = std::filesystem;

constexpr std::string_view temporary_prefix = ".sandglyph-";

/// A temporary file's name, up to its second dot, is that of the lease that it was made under.
fs::path lock_for(const fs::path& temporary) {
    const std::string name = temporary.filename().string();
    return temporary.parent_path() / (name.substr(0, name.find('.', 1)) + ".lock");
}

}  // namespace

/// Marks this process's temporary files in a folder as being in use, with a lock that the system frees after a kill.
class AtomicFile::Lease {
public:
    explicit Lease(const fs::path& folder) {
        remove_temporary_files(folder.empty() ? "." : folder);
        // Another process may take a lock's file for a leftover in the moment before it is locked. Where files cannot
        // be locked at all, no other process can take the lock either.
        constexpr int max_attempts = 3;
        std::random_device random;
        for (int attempt = 0; attempt < max_attempts; ++attempt) {
            release();
            stem_ = folder / temporary_prefix;
            stem_ += std::to_string(std::uniform_int_distribution<std::uint64_t>{}(random));
            lock_ = lock_file(lock_for(stem_));
            if (std::error_code ignored; lock_ && fs::exists(lock_for(stem_), ignored)) break;
        }
    }
    Lease(const Lease&) = delete;
    Lease& operator=(const Lease&) = delete;
    ~Lease() { release(); }

    /// All the files that await their commit in one folder share a lease.
    static std::shared_ptr<Lease> of(const fs::path& folder) {
        static std::mutex mutex;
        static std::map<fs::path, std::weak_ptr<Lease>> leases;
        const std::scoped_lock guard{mutex};
        std::shared_ptr<Lease> lease = leases[folder].lock();
        if (!lease) lease = std::make_shared<Lease>(folder);
        leases[folder] = lease;
        return lease;
    }

    [[nodiscard]] fs::path new_name() { return fs::path{stem_} += "." + std::to_string(++names_) + ".tmp"; }

private:
    void release() {
        lock_.reset();
        if (std::error_code ignored; !stem_.empty()) fs::remove(lock_for(stem_), ignored);
    }

    fs::path stem_;
    File lock_;
    std::atomic<std::uint64_t> names_ = 0;
};

AtomicFile::AtomicFile(const fs::path& file) : name_{"'" + file.string() + "'"} {
    std::error_code ignored;
    const fs::file_status old = fs::status(file, ignored);
    if (fs::exists(old) && !fs::is_regular_file(old)) throw Error{name_ + " cannot be written: it is not a plain file"};
    if (is_reserved_name(file.filename().string()))
        throw Error{name_ + " cannot be written: this system allows no such name"};
    if (fs::exists(old) && !may_write_to(file)) fail_to_write(name_, errno);
    // If the file is a link, its target is replaced, so that the link stays a link.
    target_ = fs::exists(old) && fs::is_symlink(file) ? fs::canonical(file) : file;
    lease_ = Lease::of(target_.parent_path());
    path_ = lease_->new_name();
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
    std::map<fs::path, std::vector<fs::path>> files_by_lock;
    std::error_code failure;
    for (fs::directory_iterator at{folder, failure}; !failure && at != end(at); at.increment(failure)) {
        const fs::path& file = at->path();
        if (!file.filename().native().starts_with(fs::path{temporary_prefix}.native())) continue;
        if (file.extension() == ".tmp" || file.extension() == ".lock") files_by_lock[lock_for(file)].push_back(file);
    }
    for (const auto& [lock, files] : files_by_lock) {
        File held = lock_file(lock);
        if (!held) continue;
        for (const fs::path& file : files) fs::remove(file, ignored);
        // Windows removes no file that is open.
        held.reset();
        fs::remove(lock, ignored);
    }
}

}  // namespace sandglyph::player
