#include "platform/files.hpp"

#include "base/strings.hpp"
#include "platform/windows/win32.hpp"

#include <fcntl.h>
#include <io.h>
#include <share.h>
#include <sys/stat.h>

#include <cerrno>

namespace sandglyph::player {
namespace {

/// Tries something on a file for up to a second, since a virus scanner or the search indexer holds a new file open for
/// a moment.
template <typename Attempt>
bool after_others_let_go(Attempt attempt) {
    for (DWORD pause = 1; !attempt(); pause *= 2) {
        const DWORD cause = GetLastError();
        errno = cause == ERROR_SHARING_VIOLATION ? EBUSY : (cause == ERROR_ACCESS_DENIED ? EACCES : EINVAL);
        if (errno == EINVAL || pause > 1000) return false;
        Sleep(pause);
    }
    return true;
}

}  // namespace

File open_file(const std::filesystem::path& file) {
    File opened{_wfopen(file.c_str(), L"rb")};
    if (std::error_code ignored; !opened && is_directory(file, ignored)) errno = EISDIR;
    return opened;
}

File create_file(const std::filesystem::path& file) {
    const int descriptor =
        _wopen(file.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
    return File{descriptor < 0 ? nullptr : _fdopen(descriptor, "wb")};
}

File lock_file(const std::filesystem::path& file) {
    const int descriptor = _wsopen(file.c_str(), _O_RDWR | _O_CREAT | _O_NOINHERIT, _SH_DENYRW, _S_IREAD | _S_IWRITE);
    return File{descriptor < 0 ? nullptr : _fdopen(descriptor, "r+b")};
}

bool may_write_to(const std::filesystem::path& file) {
    constexpr int writing = 2;
    if (_waccess(file.c_str(), writing) != 0) return false;
    // A film that a player still shows cannot be replaced, which is better known before the new one is made.
    constexpr DWORD any_sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    return after_others_let_go([&] {
        HANDLE opened = CreateFileW(file.c_str(), DELETE, any_sharing, nullptr, OPEN_EXISTING, 0, nullptr);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): Windows' own constant
        return opened != INVALID_HANDLE_VALUE && CloseHandle(opened) != 0;
    });
}

bool sync_file(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

bool replace_file(const std::filesystem::path& from, const std::filesystem::path& to) {
    return after_others_let_go(
        [&] { return MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0; });
}

// A device's name is reserved whatever ending follows it.
bool is_reserved_name(const std::string& name) {
    std::string stem = detail::lower_case(name.substr(0, name.find('.')));
    stem.erase(stem.find_last_not_of(' ') + 1);
    const bool is_port =
        stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && stem[3] >= '0' && stem[3] <= '9';
    return is_port || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul" ||
           name.find_first_of("<>:\"|?*") != std::string::npos;
}

// MinGW's directory_iterator takes no long path, and knows nothing of hidden files or of junctions.
std::vector<FolderEntry> list_folder(const std::filesystem::path& folder) {
    std::vector<FolderEntry> entries;
    WIN32_FIND_DATAW found{};
    HANDLE search =
        FindFirstFileExW((folder / L"*").c_str(), FindExInfoBasic, &found, FindExSearchNameMatch, nullptr, 0);
    if (search == INVALID_HANDLE_VALUE) return entries;  // NOLINT(performance-no-int-to-ptr): Windows' own constant
    const std::unique_ptr<void, decltype(&FindClose)> open_search{search, FindClose};
    do {
        const auto has = [&](DWORD attribute) { return (found.dwFileAttributes & attribute) != 0; };
        if (has(FILE_ATTRIBUTE_HIDDEN) || found.cFileName[0] == L'.') continue;
        // OneDrive's folders are reparse points too, but do not stand for another name.
        const bool is_link = has(FILE_ATTRIBUTE_REPARSE_POINT) && IsReparseTagNameSurrogate(found.dwReserved0) != 0;
        entries.push_back({found.cFileName, has(FILE_ATTRIBUTE_DIRECTORY), is_link});
    } while (FindNextFileW(search, &found) != 0);
    return entries;
}

std::vector<std::string> drives() {
    std::vector<std::string> roots;
    char letter = 'A';
    for (DWORD present = GetLogicalDrives(); present != 0; present >>= 1U, ++letter) {
        if ((present & 1U) != 0) roots.push_back({letter, ':', '/'});
    }
    return roots;
}

}  // namespace sandglyph::player
