#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace sandglyph::player {

enum class FileKind { unknown, bitmap, drawing, font, video, sound, texts, json };

/// Goes by the ending of the name alone.
[[nodiscard]] FileKind kind_of(const std::filesystem::path& file);

[[nodiscard]] inline bool is_picture(FileKind kind) {
    return kind == FileKind::bitmap || kind == FileKind::drawing;
}

/// The endings of some kinds, in lower case and with their dots.
[[nodiscard]] std::vector<std::string> endings_of(std::initializer_list<FileKind> kinds);

/// Lists the bitmaps in a folder and in those below it, by name. What is hidden is left out, as are recycle bins,
/// snapshots and thumbnails.
[[nodiscard]] std::vector<std::filesystem::path> photos_in(const std::filesystem::path& folder);
/// Lists the photographs in a folder that is to be shown. Throws Error if there are none.
[[nodiscard]] std::vector<std::filesystem::path> photos_of(const std::filesystem::path& folder);

}  // namespace sandglyph::player
