#include "platform/console.hpp"

#include "platform/windows/win32.hpp"

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <winternl.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>

namespace sandglyph::player {
namespace {

HANDLE handle_of(Stream stream) {
    return GetStdHandle(stream == Stream::output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

bool is_open(HANDLE handle) {
    return GetFileType(handle) != FILE_TYPE_UNKNOWN;
}

/// The program has no console of its own, so that a double click opens none. A stream that was redirected stays so.
void join_parents_console() {
    const std::array<DWORD, 3> streams{STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
    std::array<HANDLE, 3> redirected{};
    std::ranges::transform(streams, redirected.begin(),
                           [](DWORD stream) { return is_open(GetStdHandle(stream)) ? GetStdHandle(stream) : nullptr; });
    AttachConsole(ATTACH_PARENT_PROCESS);
    for (std::size_t i = 0; i < streams.size(); ++i) {
        if (redirected.at(i) != nullptr) SetStdHandle(streams.at(i), redirected.at(i));
    }
}

/// The manifest lifts the limit of 260 characters only where an administrator has allowed it. This is the flag that
/// Windows then sets. It is undocumented, but Go's runtime sets it in every program.
void allow_long_paths() {
    constexpr BYTE is_long_path_aware = 0x80;
    PROCESS_BASIC_INFORMATION process{};
    if (NtQueryInformationProcess(GetCurrentProcess(), ProcessBasicInformation, &process, sizeof process, nullptr) == 0)
        process.PebBaseAddress->Reserved2[0] |= is_long_path_aware;
}

}  // namespace

// The arguments of main have lost what the system's code page lacks.
std::vector<std::string> start_program(std::span<char* const> /*arguments*/) {
    join_parents_console();
    allow_long_paths();
    _setmode(_fileno(stdin), _O_BINARY);
    int count = 0;
    const std::unique_ptr<wchar_t*, decltype(&LocalFree)> wide{CommandLineToArgvW(GetCommandLineW(), &count),
                                                               LocalFree};
    std::vector<std::string> arguments(static_cast<std::size_t>(count));
    std::transform(wide.get(), wide.get() + count, arguments.begin(), to_narrow);
    // The first argument is what was typed, which may lack the ending that marks the screensaver.
    arguments.at(0) = to_narrow(program_file().native());
    return arguments;
}

bool write_to(Stream stream, std::span<const std::byte> bytes) {
    DWORD written = 0;
    errno = EIO;
    if (is_terminal(stream)) {
        const std::wstring text = to_wide({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
        return WriteConsoleW(handle_of(stream), text.data(), static_cast<DWORD>(text.size()), &written, nullptr) != 0;
    }
    for (; !bytes.empty(); bytes = bytes.subspan(written)) {
        const auto length = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1U << 24U));
        if (WriteFile(handle_of(stream), bytes.data(), length, &written, nullptr) != 0) continue;
        const DWORD cause = GetLastError();
        if (cause == ERROR_DISK_FULL) errno = ENOSPC;
        if (cause == ERROR_NO_DATA || cause == ERROR_BROKEN_PIPE) errno = EPIPE;
        return false;
    }
    return true;
}

bool is_terminal(Stream stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode) != 0;
}

void alert_if_unheard(const std::string& message) {
    if (!is_open(handle_of(Stream::errors))) MessageBoxW(nullptr, to_wide(message).c_str(), L"Sandglyph", MB_ICONERROR);
}

}  // namespace sandglyph::player
