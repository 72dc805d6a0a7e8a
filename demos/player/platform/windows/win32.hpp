#pragma once

#include <windows.h>

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>

// What all the sources for Windows share.
namespace sandglyph::player {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

[[nodiscard]] inline std::wstring to_wide(std::string_view utf8) {
    std::wstring wide(utf8.size(), L'\0');
    const auto length = static_cast<int>(utf8.size());
    wide.resize(static_cast<std::size_t>(MultiByteToWideChar(CP_UTF8, 0, utf8.data(), length, wide.data(), length)));
    return wide;
}

[[nodiscard]] inline std::string to_narrow(std::wstring_view wide) {
    std::string utf8(3 * wide.size(), '\0');
    const auto length = static_cast<int>(wide.size());
    utf8.resize(static_cast<std::size_t>(
        WideCharToMultiByte(CP_UTF8, 0, wide.data(), length, utf8.data(), 3 * length, nullptr, nullptr)));
    return utf8;
}

[[nodiscard]] inline std::error_code last_error() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

[[nodiscard]] inline std::filesystem::path program_file() {
    constexpr DWORD longest_path = 32768;
    std::wstring name(longest_path, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), longest_path));
    return name;
}

/// Starts a job whose processes end when its handle is closed, however this program ends.
[[nodiscard]] inline Handle open_job() {
    Handle job{CreateJobObjectW(nullptr, nullptr)};
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return job;
}

/// The icon in the program's resources, at a size of the system's such as SM_CXICON.
[[nodiscard]] inline HICON program_icon(int metric) {
    const int side = GetSystemMetrics(metric);
    return static_cast<HICON>(LoadImageW(GetModuleHandleW(nullptr), L"SANDGLYPH", IMAGE_ICON, side, side, LR_SHARED));
}

}  // namespace sandglyph::player
