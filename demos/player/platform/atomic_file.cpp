#include "platform/atomic_file.hpp"

#include <cstdint>
#include <random>

namespace sandglyph::player {

namespace {

namespace fs = std::filesystem;

constexpr const char* temporary_prefix = ".sandglyph-";

}  // namespace

std::string AtomicFile::temporary_name() {
    std::random_device random;
    return temporary_prefix + std::to_string(std::uniform_int_distribution<std::uint64_t>{}(random)) + ".tmp";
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
