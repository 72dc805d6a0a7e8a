#include "import/file_kinds.hpp"

#include "base/strings.hpp"
#include "platform/files.hpp"

#include <sandglyph/error.hpp>

#include <algorithm>
#include <array>
#include <map>

namespace sandglyph::player {
namespace {

namespace fs = std::filesystem;

const std::map<FileKind, std::vector<std::string>> endings_by_kind{
    {FileKind::bitmap, {".png",  ".jpg", ".jpeg", ".jpe", ".jfif", ".jfi",  ".jif",  ".pjpeg", ".pjp",  ".mpo",
                        ".webp", ".gif", ".bmp",  ".dib", ".tif",  ".tiff", ".avif", ".heic",  ".heif", ".hif"}},
    {FileKind::drawing, {".svg", ".svgz", ".ico", ".pdf"}},
    {FileKind::font, {".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2"}},
    {FileKind::video,
     {".mp4", ".m4v", ".mov", ".mkv", ".webm", ".avi", ".mts", ".mpg", ".mpeg", ".ogv", ".flv", ".apng"}},
    {FileKind::sound, {".wav", ".mp3", ".m4a", ".aac", ".flac", ".ogg", ".opus", ".aif", ".aiff"}},
    {FileKind::texts, {".txt"}},
    {FileKind::json, {".json"}},
};

/// The names, in lower case, under which systems and programs keep what is not the user's choice of pictures. A star
/// stands for any start or end.
constexpr auto housekeeping_names = std::to_array<std::string_view>(
    {// Deleted files. Apple's library holds them among the rest, and only its database tells them apart.
     "#recycle*", "@recycle*", "$recycle*", "recycler", "recycled", "recycle", "recycle.bin", "*recycle bin",
     "recycle bin *", "recyclebin", "recycle_bin", "trash", "trashbox", "network trash folder", "files_trashbin",
     "recently deleted", "*.photoslibrary",
     // Old versions, and what a check of the disk has found.
     "#snapshot", "~snapshot", "@snapshot*", "@recently-snapshot", "@sharesnap", "@gmt-*", "files_versions",
     "dfsrprivate", "system volume information", "lost+found", "lost.dir", "found.0*",
     // Thumbnails and caches.
     "@eadir", "@__thumb", "@thumbnail", "@transcode", "@tmp", "@sharebin", "@syno*", "@appstore", "synophoto_*",
     "synofile_*", "thumbs", "_thumbs", "thumbnails", "__macosx", "temporary items", "*.lrdata", "albumartsmall.jpg",
     "albumart_{*"});

bool is_housekeeping(const fs::path& file_name) {
    const std::string name = detail::lower_case(file_name.string());
    return std::ranges::any_of(housekeeping_names, [&](std::string_view pattern) {
        if (pattern.starts_with('*')) return name.ends_with(pattern.substr(1));
        if (pattern.ends_with('*')) return name.starts_with(pattern.substr(0, pattern.size() - 1));
        return name == pattern;
    });
}

}  // namespace

FileKind kind_of(const fs::path& file) {
    const std::string ending = detail::lower_case(file.extension().string());
    for (const auto& [kind, endings] : endings_by_kind) {
        if (std::ranges::count(endings, ending) > 0) return kind;
    }
    return FileKind::unknown;
}

std::vector<std::string> endings_of(std::initializer_list<FileKind> kinds) {
    std::vector<std::string> endings;
    for (const FileKind kind : kinds)
        endings.insert(endings.end(), endings_by_kind.at(kind).begin(), endings_by_kind.at(kind).end());
    return endings;
}

std::vector<fs::path> photos_in(const fs::path& folder) {
    // A screensaver must start soon, even if it is given a whole disk.
    constexpr std::size_t max_entries = 200'000;
    std::vector<fs::path> photos;
    std::vector<fs::path> folders{folder};
    for (std::size_t next = 0, seen = 0; next < folders.size() && seen < max_entries; ++next) {
        for (const FolderEntry& entry : list_folder(folders[next])) {
            if (++seen > max_entries) break;
            if (is_housekeeping(entry.name)) continue;
            if (entry.is_folder && !entry.is_link) folders.push_back(folders[next] / entry.name);
            if (!entry.is_folder && kind_of(entry.name) == FileKind::bitmap)
                photos.push_back(folders[next] / entry.name);
        }
    }
    std::ranges::sort(photos);
    return photos;
}

std::vector<fs::path> photos_of(const fs::path& folder) {
    std::vector<fs::path> photos = photos_in(folder);
    if (photos.empty()) throw Error{"the folder '" + folder.string() + "' holds no photographs"};
    return photos;
}

}  // namespace sandglyph::player
